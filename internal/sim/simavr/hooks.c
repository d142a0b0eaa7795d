//go:build simavr

// Handlers on the registers that the parts, the stack gauge and the serial port need.
#include <string.h>

#include <avr_timer.h>
#include <avr_uart.h>

#include "_cgo_export.h"
#include "internal.h"

enum { UCSR0B = 0xc1, LOW_WRITTEN = 1, HIGH_WRITTEN = 2 };

static struct {
	avr_io_write_t handler;
	void *param;
} replaced[MAX_IOs];

static int ram_start, stack_halves, stack_placed, receiver_full;
static avr_irq_t *receiver;

static int is_out(void) { return opcode_at(avr->pc) >> 11 == 0x17; }

// A write reaches the pins as its instruction ends: out takes one cycle, and every other store two.
static void log_write(uint16_t address, uint8_t value) { core_log(avr->cycle + (is_out() ? 1 : 2), address, value); }

static void on_port_write(avr_t *from, avr_io_addr_t address, uint8_t value, void *urgent) {
	uint8_t changed = avr->data[address] ^ value;
	if (!changed) return;
	avr->data[address] = value;
	log_write(address, value);
	if (changed & (uintptr_t)urgent) core_stop();
}

// Writing to PIN toggles PORT.
static void on_pin_write(avr_t *from, avr_io_addr_t address, uint8_t value, void *urgent) {
	on_port_write(avr, address + 2, avr->data[address + 2] ^ ones_written(value), urgent);
}

// The input synchroniser shows a pin as it was a cycle before.
static uint8_t on_pin_read(avr_t *from, avr_io_addr_t address, void *param) {
	int is_sbi_or_cbi = (opcode_at(avr->pc) & 0xfd00) == 0x9800;
	return is_sbi_or_cbi ? 0 : readPins(avr->cycle - 1, address);
}

void core_watch_port(uint16_t pin_address, uint8_t urgent) {
	void *param = (void *)(uintptr_t)urgent;
	on_write(pin_address, on_pin_write, param);
	on_write(pin_address + 1, on_port_write, param);
	on_write(pin_address + 2, on_port_write, param);
	avr->io[AVR_DATA_TO_IO(pin_address)].r.c = on_pin_read;
}

static void on_trapped_write(avr_t *from, avr_io_addr_t address, uint8_t value, void *param) {
	log_write(address, value);
	core_stop();
}

static void on_watched_write(avr_t *from, avr_io_addr_t address, uint8_t value, void *param) {
	int io = AVR_DATA_TO_IO(address);
	if (replaced[io].handler) replaced[io].handler(avr, address, value, replaced[io].param);
	else avr->data[address] = value;
	on_trapped_write(avr, address, value, NULL);
}

void core_watch(uint16_t address) {
	int io = AVR_DATA_TO_IO(address);
	replaced[io].handler = avr->io[io].w.c;
	replaced[io].param = avr->io[io].w.param;
	on_write(address, on_watched_write, NULL);
}

void core_trap(uint16_t address) {
	on_write(address, on_trapped_write, NULL);
	avr->io[AVR_DATA_TO_IO(address)].r.c = NULL;
}

// Between the writes of its two halves the stack pointer can be anything.
static void on_stack_write(avr_t *from, avr_io_addr_t address, uint8_t value, void *param) {
	avr->data[address] = value;
	stack_halves |= address == R_SPL ? LOW_WRITTEN : HIGH_WRITTEN;
	if (stack_halves != (LOW_WRITTEN | HIGH_WRITTEN)) return;
	stack_halves = 0;
	int pointer = avr->data[R_SPL] | avr->data[R_SPH] << 8;
	if (!stack_placed) {
		stack_placed = 1;
		if (is_out()) core.stack_top = core.stack_lowest = pointer;
	}
	if (pointer < core.stack_lowest) core.stack_lowest = pointer;
	if (pointer < ram_start - 1) core_fail(FAULT_OVERFLOW);
	if (pointer > avr->ramend) core_fail(FAULT_STACK_ABOVE_RAM);
}

static void on_output(avr_irq_t *irq, uint32_t value, void *event) { core_log(avr->cycle, (uintptr_t)event, value); }

static void on_flow(avr_irq_t *irq, uint32_t value, void *full) {
	if (value) receiver_full = full != NULL;
}

int core_receive(uint8_t value) {
	if (receiver_full) return 0;
	avr_raise_irq(receiver, value);
	return 1;
}

static void hook_serial_port(void) {
	uint32_t no_printing_or_sleeping = 0, uart = AVR_IOCTL_UART_GETIRQ('0');
	avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_printing_or_sleeping);
	receiver = avr_io_getirq(avr, uart, UART_IRQ_INPUT);
	avr_irq_register_notify(avr_io_getirq(avr, uart, UART_IRQ_OUTPUT), on_output, (void *)EVENT_SERIAL_OUTPUT);
	avr_irq_register_notify(avr_io_getirq(avr, uart, UART_IRQ_OUT_XON), on_flow, NULL);
	avr_irq_register_notify(avr_io_getirq(avr, uart, UART_IRQ_OUT_XOFF), on_flow, &receiver_full);
}

// simavr's timer toggles a bit of PORT, which the chip's does not. With no pin it only reports the level.
static void hook_timer2(void) {
	for (avr_io_t *io = avr->io_port; io; io = io->next) {
		avr_timer_t *timer = (avr_timer_t *)io;
		if (strcmp(io->kind, "timer") != 0 || timer->name != '2') continue;
		timer->comp[AVR_TIMER_COMPA].com_pin.reg = 0;
		avr_irq_register_notify(io->irq + TIMER_IRQ_OUT_COMP, on_output, (void *)EVENT_TIMER2_OUTPUT);
	}
}

void hooks_install(int first_ram_address) {
	ram_start = first_ram_address;
	on_write(R_SPL, on_stack_write, NULL);
	on_write(R_SPH, on_stack_write, NULL);
	hook_serial_port();
	hook_timer2();
}

void hooks_after_reset(void) {
	avr->data[UCSR0B] = 0; // simavr turns the transmitter on
	core.stack_top = core.stack_lowest = avr->ramend;
	stack_halves = stack_placed = receiver_full = 0;
}
