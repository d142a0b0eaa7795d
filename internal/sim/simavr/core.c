//go:build simavr

// The run loop. It stands in for simavr's own, which sleeps in real time.
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"

enum {
	SMCR = 0x53, SLEEP_ENABLE = 1,
	MCUSR = 0x54, EXTERNAL_RESET = 2,
	WDTCSR = 0x60, WATCHDOG_RESETS = 8,
	JUMP_TO_SELF = 0xcfff, ERASED = 0xffff, INVALID_OPCODE = 0x0001,
	// Cycles between looks at the log, the PC and the stop flag. Each instruction logs at most one event.
	SLICE = 1000,
	// ELPM can name any 24-bit address, and simavr reads it unchecked.
	FLASH_ROOM = (1 << 24) + 4,
};

core_t core;
avr_t *avr;

static int stopped, fault;
static avr_run_t usual_run;

void core_log(int64_t at, uint16_t address, uint8_t value) {
	if (core.event_count < EVENT_ROOM) core.events[core.event_count++] = (event_t){at, address, value};
}

void core_stop(void) {
	stopped = 1;
	avr->run_cycle_count = 0;
}

void core_fail(int kind) {
	if (!fault) {
		fault = kind;
		core.fault_pc = avr->pc;
	}
	core_stop();
}

// simavr only logs an invalid opcode, and carries on.
static void on_log(avr_t *from, const int level, const char *format, va_list arguments) {
	if (level == LOG_ERROR && strstr(format, "Invalid Opcode")) core_fail(avr->pc == 0 ? FAULT_RESTARTED : FAULT_OPCODE);
}

static avr_cycle_count_t on_deadline(avr_t *from, avr_cycle_count_t when, void *param) {
	stopped = 1;
	return 0;
}

static void after_reset(void) {
	avr->run_cycle_limit = SLICE;
	hooks_after_reset();
}

// grow replaces a buffer that simavr would overrun by one that no address can leave.
static int grow(uint8_t **buffer, size_t used, size_t size) {
	uint8_t *larger = calloc(size, 1);
	if (!larger) return 0;
	memcpy(larger, *buffer, used);
	free(*buffer);
	*buffer = larger;
	return 1;
}

static int nothing_can_wake(void) { return !avr->sreg[S_I] && !(avr->data[WDTCSR] & WATCHDOG_RESETS); }

static void execute(void) {
	uint32_t pc = avr->pc;
	if (pc >= avr->flashend || opcode_at(pc) == ERASED) return core_fail(FAULT_ERASED);
	if (opcode_at(pc) == JUMP_TO_SELF && nothing_can_wake()) return core_fail(FAULT_HALTED);

	avr_cycle_count_t before = avr->cycle;
	if (core.profile) avr->run_cycle_count = 0;
	uint32_t next = avr_run_one(avr);
	if (core.profile) core.profile[pc / 2] += avr->cycle - before;
	if (avr->state == cpu_Crashed) return core_fail(avr->pc >= avr->flashend ? FAULT_ERASED : FAULT_ADDRESS);
	if (avr->state == cpu_Sleeping) {
		uint8_t control = avr->data[SMCR];
		if (!(control & SLEEP_ENABLE)) avr->state = cpu_Running;
		else if (nothing_can_wake()) core_fail(FAULT_HALTED);
		else if (control >> 1) core_log(avr->cycle, EVENT_DEEP_SLEEP, control >> 1);
	}
	avr->pc = next;
}

int core_start(const char *mcu, uint32_t hertz, const uint8_t *flash, uint32_t size, uint32_t reset_at, int ram_start, int profile) {
	avr_global_logger_set(on_log);
	if (!(avr = avr_make_mcu_by_name(mcu)) || avr_init(avr) != 0) return 0;
	if (!grow(&avr->data, avr->ramend + 1, DATA_SIZE) || !grow(&avr->flash, avr->flashend + 1, FLASH_ROOM)) return 0;
	if (profile && !(core.profile = calloc((avr->flashend + 1) / 2, sizeof *core.profile))) return 0;
	memcpy(avr->flash, flash, size);
	avr->frequency = hertz;
	avr->reset_pc = reset_at;
	avr_reset(avr);
	avr->data[MCUSR] = EXTERNAL_RESET;
	core.data = avr->data;
	usual_run = avr->run;
	hooks_install(ram_start);
	interrupts_install();
	after_reset();
	if (reset_at == 0) {
		// With no bootloader, coming back to address 0 is a crash. Spoiling
		// the reset vector once it has run catches that at no cost.
		avr->run_cycle_count = 0;
		execute();
		avr->flash[0] = INVALID_OPCODE & 0xff;
		avr->flash[1] = INVALID_OPCODE >> 8;
	}
	return 1;
}

// The watchdog asks for a reset by replacing avr->run.
static void watchdog_reset(void) {
	avr_cycle_count_t now = avr->cycle;
	avr->run(avr);
	avr->run = usual_run;
	avr->cycle = now;
	after_reset();
	core_log(now, EVENT_RESTART, 0);
	core_stop();
}

int core_run(int64_t until) {
	stopped = fault != FAULT_NONE;
	avr_cycle_timer_register(avr, until > (int64_t)avr->cycle ? until - avr->cycle : 1, on_deadline, NULL);
	while (!stopped && core.event_count < EVENT_ROOM - 2 * SLICE) {
		// Interrupts come first, so that a stop leaves the CPU just after the write that caused it.
		interrupts_service();
		if (avr->state == cpu_Running) execute();
		avr_cycle_count_t idle = avr_cycle_timer_process(avr);
		if (avr->run != usual_run) watchdog_reset();
		if (avr->state == cpu_Sleeping && !stopped && !interrupts_waiting()) {
			avr->cycle += idle;
			core.asleep += idle;
		}
	}
	core.now = avr->cycle;
	return fault;
}
