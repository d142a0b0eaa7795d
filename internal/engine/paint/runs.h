// The loops that read pictures and glyphs. runs.go says in Go what each one does.

#include <stdint.h>

// 6.5 cycles a byte.
static inline void flash_bytes(uint8_t *into, const uint8_t *from, uint8_t count) {
	__asm__ volatile(
		"lsr %[count]\n brcs 2f\n rjmp 3f\n"
		"1: lpm r0, Z+\n st X+, r0\n"
		"2: lpm r0, Z+\n st X+, r0\n"
		"3: subi %[count], 1\n brcc 1b\n"
		: "+x"(into), "+z"(from), [count] "+d"(count) : : "r0", "memory");
}

// 11 cycles a run.
static inline uint8_t queue_slice(uint8_t *queue, uint8_t *pending, uint8_t room, const uint8_t *data, const uint8_t *rows, uint16_t skip, uint8_t last, uint8_t height) {
	uint8_t code, length, start = (uint8_t)(uintptr_t)queue, *into = queue;
	uint16_t left;
	__asm__ volatile(
		"1: movw r30, %[rows]\n lpm r0, Z+\n lpm %[code], Z+\n movw %[rows], r30\n"
		"movw r30, %[data]\n add r30, r0\n adc r31, %[code]\n"
		"movw %[left], %[skip]\n"
		"2: lpm %[code], Z+\n mov %[length], %[code]\n andi %[length], 15\n"
		"sec\n sbc %A[left], %[length]\n sbc %B[left], r1\n brcc 2b\n"
		"com %A[left]\n mov %[length], %A[left]\n" // what is left of this run, less one
		"andi %[code], 0xf0\n or %[code], %[length]\n"
		"mov %A[left], %[last]\n rjmp 4f\n"
		"3: st X+, %[code]\n lpm %[code], Z+\n mov %[length], %[code]\n andi %[length], 15\n"
		"4: sec\n sbc %A[left], %[length]\n brcc 3b\n"
		"adc %[code], %A[left]\n st X+, %[code]\n" // the last run, less what it has too many
		"mov %[length], r26\n sub %[length], %[start]\n"
		"dec %[height]\n breq 5f\n"
		"cp %[room], %[length]\n brsh 1b\n"
		"5:\n"
		: "+&x"(into), [rows] "+&r"(rows), [height] "+&r"(height), [code] "=&d"(code), [length] "=&d"(length), [left] "=&r"(left)
		: [data] "r"(data), [skip] "r"(skip), [last] "r"(last), [room] "r"(room), [start] "r"(start)
		: "r0", "r30", "r31", "memory");
	*pending = length;
	return height;
}

// Copies %[count] bytes of flash, at least one, from Z to a place such as X+.
#define COPY_TO(place)                          \
	"subi %[count], 1\n lsr %[count]\n brcc 8f\n" \
	"7: lpm r0, Z+\n st " place ", r0\n"        \
	"8: lpm r0, Z+\n st " place ", r0\n"        \
	"subi %[count], 1\n brcc 7b\n"

// 6.5 cycles a run. Bit 6 of flip is FlipX, and bit 7 is FlipY.
static inline uint8_t queue_flipped(uint8_t *queue, uint8_t *pending, uint8_t size, const uint8_t *data, const uint8_t *row, uint8_t flip, uint8_t height) {
	uint8_t count, room = size;
	uint16_t first;
	__asm__ volatile(
		"1: movw r30, %[row]\n lpm %A[first], Z+\n lpm %B[first], Z+\n movw %[row], r30\n lpm %[count], Z+\n lpm r0, Z\n"
		"sub %[count], %A[first]\n sbc r0, %B[first]\n"
		"cp %[room], %[count]\n cpc r1, r0\n brlo 4f\n"
		"sub %[room], %[count]\n"
		"sbrc %[flip], 7\n sbiw %[row], 4\n"
		"movw r30, %[data]\n add r30, %A[first]\n adc r31, %B[first]\n"
		"sbrc %[flip], 6\n rjmp 2f\n"
		COPY_TO("X+")
		"rjmp 3f\n"
		"2: add r26, %[count]\n adc r27, r1\n movw %[first], r26\n" // a mirrored row is stored from its end
		COPY_TO("-X")
		"movw r26, %[first]\n"
		"3: dec %[height]\n brne 1b\n"
		"4:\n"
		: "+&x"(queue), [row] "+&w"(row), [height] "+&r"(height), [room] "+&r"(room), [count] "=&d"(count), [first] "=&r"(first)
		: [data] "r"(data), [flip] "r"(flip) : "r0", "r30", "r31", "memory");
	*pending = size - room;
	return height;
}

// 16 cycles a dot, and 7 more a run.
static inline uint16_t queue_dots(uint8_t *queue, uint8_t *pending, uint16_t open, uint8_t dots, uint8_t dot, uint8_t size, uint8_t width) {
	uint8_t *into = queue + *pending;
	__asm__ volatile(
		"tst %[dots]\n brne 1f\n"
		"0: cpi %[width], 17\n brsh 1f\n mov %[dot], %[width]\n" // the blank rest of a row is one wide dot
		"1: cp %[width], %[dot]\n brsh 2f\n mov %[dot], %[width]\n"
		"2: mov r0, %[dots]\n eor r0, %B[open]\n brmi 3f\n"
		"add %A[open], %[dot]\n cpi %A[open], 17\n brlo 4f\n"
		"sub %A[open], %[dot]\n"
		"3: dec %A[open]\n sbrc %B[open], 7\n ori %A[open], 0x10\n st X+, %A[open]\n"
		"mov %A[open], %[dot]\n mov %B[open], %[dots]\n"
		"4: sub %[width], %[dot]\n breq 5f\n"
		"mov %[dot], %[size]\n lsl %[dots]\n brne 1b\n rjmp 0b\n"
		"5:\n"
		: "+&x"(into), [open] "+&d"(open), [dots] "+&r"(dots), [dot] "+&r"(dot), [width] "+&d"(width)
		: [size] "r"(size) : "r0", "memory");
	*pending = into - queue;
	return open;
}
