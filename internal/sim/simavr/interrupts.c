//go:build simavr

// Interrupts as the chip has them, where simavr differs: flags are cleared by
// writing 1, a waiting flag fires once enabled, and some interrupts are levels.
#include "internal.h"

enum { FIRST_FLAG_REGISTER = 0x35, LAST_FLAG_REGISTER = 0x3c, VECTORS = 64 };

static avr_int_vector_t *by_number[VECTORS];
static uint64_t held;

void core_raise(int vector) { avr_raise_interrupt(avr, by_number[vector]); }

// simavr leaves a cleared interrupt in its queue, where it keeps the CPU from sleeping.
void core_withdraw(int number) {
	avr_int_vector_t *vector = by_number[number];
	if (vector->raised.reg) avr_regbit_clear(avr, vector->raised);
	if (!vector->pending) return;
	vector->pending = 0;
	avr_int_pending_t *queue = &avr->interrupts.pending;
	int last = avr_int_pending_fifo_size - 1, kept = queue->read;
	for (int i = queue->read; i != queue->write; i = (i + 1) & last) {
		if (queue->buffer[i] == vector) continue;
		queue->buffer[kept] = queue->buffer[i];
		kept = (kept + 1) & last;
	}
	queue->write = kept;
	if (queue->read == kept && avr->interrupt_state > 0) avr->interrupt_state = 0;
}

void core_hold(int vector, int active) {
	uint64_t bit = 1ull << vector;
	if (!active && held & bit) core_withdraw(vector);
	held = active ? held | bit : held & ~bit;
}

static void raise_held(void) {
	for (uint64_t rest = held; rest; rest &= rest - 1) {
		avr_int_vector_t *vector = by_number[__builtin_ctzll(rest)];
		if (!vector->pending && avr_regbit_get(avr, vector->enable)) avr_raise_interrupt(avr, vector);
	}
}

int interrupts_waiting(void) {
	raise_held();
	return avr_has_pending_interrupts(avr);
}

void interrupts_service(void) {
	if (interrupts_waiting() && avr->state == cpu_Sleeping) avr->state = cpu_Running;
	// One instruction runs after sei. simavr lets two, so that "sei; sleep; cli" would starve every handler.
	if (avr->interrupt_state < 0) avr_service_interrupts(avr);
	if (avr->interrupt_state > 0) avr_service_interrupts(avr);
}

static void on_flag_write(avr_t *from, avr_io_addr_t address, uint8_t value, void *param) {
	uint8_t ones = ones_written(value);
	for (int number = 0; number < VECTORS; number++) {
		avr_int_vector_t *vector = by_number[number];
		if (vector && vector->raised.reg == address && ones >> vector->raised.bit & 1) core_withdraw(number);
	}
}

static void on_enable_write(avr_t *from, avr_io_addr_t address, uint8_t value, void *param) {
	avr->data[address] = value;
	for (int number = 0; number < VECTORS; number++) {
		avr_int_vector_t *vector = by_number[number];
		if (vector && vector->enable.reg == address && avr_regbit_get(avr, vector->raised)) core_raise(number);
	}
	raise_held();
}

void interrupts_install(void) {
	for (int i = 0; i < avr->interrupts.vector_count; i++) {
		avr_int_vector_t *vector = avr->interrupts.vector[i];
		by_number[vector->vector] = vector;
		if (vector->raised.reg < FIRST_FLAG_REGISTER || vector->raised.reg > LAST_FLAG_REGISTER) continue;
		on_write(vector->raised.reg, on_flag_write, NULL);
		on_write(vector->enable.reg, on_enable_write, NULL);
	}
}
