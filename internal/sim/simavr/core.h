// One simulated AVR for the whole process. See chip.CPU for what each call promises.
#pragma once
#include <stdint.h>

// The layout of chip.Event.
typedef struct {
	int64_t at;
	uint16_t address;
	uint8_t value;
} event_t;

enum { EVENT_TIMER2_OUTPUT = 0x200, EVENT_SERIAL_OUTPUT, EVENT_DEEP_SLEEP, EVENT_RESTART };
enum { FAULT_NONE, FAULT_OPCODE, FAULT_ERASED, FAULT_ADDRESS, FAULT_OVERFLOW, FAULT_STACK_ABOVE_RAM, FAULT_HALTED, FAULT_RESTARTED };
enum { EVENT_ROOM = 4096, DATA_SIZE = 0x10000 };

// What Go reads between runs.
typedef struct {
	event_t events[EVENT_ROOM];
	int event_count;
	int64_t now, asleep;
	int stack_top, stack_lowest;
	uint32_t fault_pc;
	uint8_t *data;
	uint64_t *profile;
} core_t;

extern core_t core;

int core_start(const char *mcu, uint32_t hertz, const uint8_t *flash, uint32_t size, uint32_t reset_at, int ram_start, int profile);
void core_watch_port(uint16_t pin_address, uint8_t urgent);
void core_watch(uint16_t address);
void core_trap(uint16_t address);
int core_run(int64_t until);
int core_receive(uint8_t value);
void core_raise(int vector);
void core_withdraw(int vector);
void core_hold(int vector, int active);
