// A sketch for mega-tft that writes no marks: a blue screen, a beep, and a yellow square wherever it is touched.
#include <avr/io.h>
#include <util/delay.h>

static void send(uint16_t word) {
	PORTA = word >> 8;
	PORTC = word;
	PORTG &= ~_BV(2);
	__builtin_avr_delay_cycles(2);
	PORTG |= _BV(2);
}

static void set(uint8_t index, uint16_t value) {
	PORTD &= ~_BV(7);
	send(index);
	PORTD |= _BV(7);
	send(value);
}

static void fill(uint16_t x, uint16_t y, uint16_t width, uint16_t height, uint16_t colour) {
	set(0x44, (y + height - 1) << 8 | y);
	set(0x45, 320 - x - width);
	set(0x46, 319 - x);
	set(0x4e, y);
	set(0x4f, 320 - x - width);
	set(0x22, colour);
	for (uint32_t left = (uint32_t)width * height - 1; left; left--) send(colour);
}

static uint16_t convert(uint8_t command) {
	uint16_t bits = 0;
	PORTE &= ~_BV(3);
	for (uint8_t clock = 0; clock < 24; clock++, command <<= 1) {
		if (command & 0x80) PORTG |= _BV(5);
		else PORTG &= ~_BV(5);
		_delay_us(1);
		PORTH |= _BV(3);
		bits = bits << 1 | (PINE >> 5 & 1);
		_delay_us(1);
		PORTH &= ~_BV(3);
	}
	PORTE |= _BV(3);
	return bits >> 3;
}

int main(void) {
	static const uint16_t start[][2] = {
		{0x00, 1}, {0x03, 0xa8a4}, {0x0c, 0}, {0x0d, 0x080c}, {0x0e, 0x2b00}, {0x1e, 0xb7},
		{0x01, 0x2b3f}, {0x10, 0}, {0x11, 0x6070}, {0x07, 0x0233},
	};
	PORTG = 7, PORTE = _BV(3) | _BV(4);
	DDRA = DDRC = 0xff, DDRD = _BV(7), DDRG = 7 | _BV(5), DDRE = _BV(3), DDRH = _BV(3), DDRB = _BV(4);
	_delay_ms(5);
	PORTG &= ~_BV(0);
	_delay_ms(15);
	PORTG |= _BV(0);
	_delay_ms(15);
	PORTG &= ~_BV(1);
	for (uint8_t i = 0; i < sizeof start / sizeof *start; i++) set(start[i][0], start[i][1]);
	fill(0, 0, 320, 240, 0x001f);
	OCR2A = 124, TCCR2B = _BV(CS22);
	convert(0x90);
	for (;;) {
		uint8_t touched = !(PINE & _BV(4));
		TCCR2A = touched ? _BV(WGM21) | _BV(COM2A0) : _BV(WGM21);
		if (touched) {
			uint16_t x = ((convert(0x90) - 341L) * 319 + 1756) / 3512, y = ((convert(0xd0) - 222L) * 239 + 1860) / 3720;
			if (x <= 312 && y <= 232) fill(x, y, 8, 8, 0xffe0);
		}
		_delay_ms(5);
	}
}
