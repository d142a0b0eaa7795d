// A sketch for uno-lcd that counts its runs in the EEPROM, reports each press and sends back what it receives.
// A question mark misuses the EEPROM, and an exclamation mark halts.
#include <avr/eeprom.h>
#include <avr/io.h>
#include <util/delay.h>

static void put(char c) {
	loop_until_bit_is_set(UCSR0A, UDRE0);
	UDR0 = c;
}

static void say(const char *text) {
	while (*text) put(*text++);
}

int main(void) {
	UBRR0 = 8, UCSR0B = _BV(RXEN0) | _BV(TXEN0), PORTD = _BV(2);
	uint8_t run = eeprom_read_byte(0) + 1;
	eeprom_write_byte(0, run);
	say("run "), put('0' + run), put('\n');
	for (uint8_t was = 0;; _delay_us(30)) {
		uint8_t down = bit_is_clear(PIND, 2);
		if (down && !was) say("A\n");
		was = down;
		if (bit_is_clear(UCSR0A, RXC0)) continue;
		char c = UDR0;
		if (c == '!') return 0;
		if (c == '?') GPIOR1 = eeprom_read_byte((uint8_t *)2000);
		else put(c);
	}
}
