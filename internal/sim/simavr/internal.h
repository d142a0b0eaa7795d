// Shared by the binding's C files.
#include <stddef.h>

#include <sim_avr.h>
#include <sim_core.h>

#include "core.h"

extern avr_t *avr;

void core_log(int64_t at, uint16_t address, uint8_t value);
void core_stop(void);
void core_fail(int fault);

static inline uint16_t opcode_at(uint32_t pc) { return avr->flash[pc] | avr->flash[pc + 1] << 8; }

static inline void on_write(uint16_t address, avr_io_write_t handler, void *param) {
	avr->io[AVR_DATA_TO_IO(address)].w.c = handler;
	avr->io[AVR_DATA_TO_IO(address)].w.param = param;
}

// ones_written returns the bits that the current instruction really writes as 1.
// simavr makes sbi and cbi write back the whole register, which the chip does not.
static inline uint8_t ones_written(uint8_t value) {
	uint16_t opcode = opcode_at(avr->pc);
	if (opcode >> 8 == 0x9a) return 1 << (opcode & 7);
	return opcode >> 8 == 0x98 ? 0 : value;
}

void hooks_install(int ram_start);
void hooks_after_reset(void);
void interrupts_install(void);
void interrupts_service(void);
int interrupts_waiting(void);
