package rig

import (
	"cmp"
	"strings"

	"github.com/pocketcade/pocketcade/internal/engine/device"
)

// ButtonLines are the lines of the part Button, in the order of their bits in device.Controls.
var ButtonLines = [...]string{"A", "B", "Up", "Down", "Left", "Right", "Pause"}

// StickAxes says how a stick's two potentiometers are read as the four arrows.
type StickAxes struct {
	// Unless an axis is flipped, a higher voltage is right on X and down on Y.
	FlipX, FlipY bool
	// DeadZone is how far the stick must move to count, as a percentage of its travel from the centre.
	DeadZone int
}

// KeypadVersion says which resistors the LCD keypad shield's five keys have.
type KeypadVersion string

// The versions, as printed on the shield.
const (
	Keypad10 KeypadVersion = "1.0"
	Keypad11 KeypadVersion = "1.1"
)

// keypadBacklight must never be driven high: many shields short it to ground.
var keypadBacklight = Wire{Keypad, "backlight", 10}

// Controls returns what a player can press.
func (r Rig) Controls() (controls device.Controls) {
	for bit, line := range ButtonLines {
		if _, wired := r.Pin(Button, line); wired {
			controls |= 1 << bit
		}
	}
	if r.Has(Stick) {
		controls |= device.Arrows
	}
	if r.Has(Keypad) {
		controls |= device.Arrows | device.A
	}
	if r.Touch != NoTouch {
		controls |= device.Touch
	}
	return controls
}

// fitTouch reads the touch chip of an SPI TFT. The parallel TFTs come with their own.
func (p *parser) fitTouch(root *entry) error {
	touch := root.get("touch")
	if err := touch.allow("part", "pins"); err != nil || touch.isEmpty() {
		return err
	}
	if part := touch.get("part"); part != nil {
		if _, err := part.choose("touch part", []string{"xpt2046", "ads7843"}); err != nil {
			return err
		}
	}
	if p.Display.Bus != SPI || p.Display.Controller != ILI9341 {
		return cmp.Or(touch.inFile(), root.get("display")).errorf("only an ili9341 on spi takes a [touch] table: leave that table empty, or out")
	}
	if p.Board.Key == Arduboy.Key {
		return touch.errorf(`an Arduboy cannot keep a touch calibration, because that would overwrite the settings in its EEPROM: write board = "leonardo"`)
	}
	bus := p.Board.SPI
	reply := user{Wire{Touch, "DOUT", bus.MISO}, touch.line}
	if err := p.claim(reply); err != nil {
		return err
	}
	p.Touch, p.Wires = ADS7843, append(p.Wires, Wire{Touch, "CLK", bus.SCK}, Wire{Touch, "DIN", bus.MOSI}, reply.wire)
	pins := cmp.Or(touch.get("pins"), &entry{key: "pins", line: touch.line, kind: touch.kind})
	return p.connectLines(pins, Touch, "touch chip", []line{{"CS", false}, {"IRQ", false}})
}

func (p *parser) fitButtons(root *entry) error {
	var keys []string
	for _, line := range ButtonLines {
		keys = append(keys, strings.ToLower(line))
	}
	buttons := root.get("buttons")
	err := buttons.allow(keys...)
	for i := 0; err == nil && i < len(keys); i++ {
		err = p.connect(buttons.get(keys[i]), Button, ButtonLines[i])
	}
	return err
}

func (p *parser) fitStick(root *entry) error {
	stick := root.get("stick")
	if err := stick.allow("x", "y", "flip_x", "flip_y", "dead_zone"); err != nil || stick.isEmpty() {
		return err
	}
	if stick.get("x") == nil || stick.get("y") == nil {
		return stick.errorf(`a stick needs two analog pins, as in x = "A0" and y = "A1"`)
	}
	flipX, errX := stick.get("flip_x").truth()
	flipY, errY := stick.get("flip_y").truth()
	deadZone, errZone := stick.get("dead_zone").number(10, 80, 40)
	p.Stick = StickAxes{flipX, flipY, deadZone}
	return cmp.Or(errX, errY, errZone, p.connect(stick.get("x"), Stick, "X"), p.connect(stick.get("y"), Stick, "Y"))
}

func (p *parser) fitKeypad(root *entry) error {
	keypad := root.get("keypad")
	if err := keypad.allow("pin", "ladder"); err != nil || keypad.isEmpty() {
		return err
	}
	if keypad.get("pin") == nil {
		return keypad.errorf(`the keypad needs its analog pin, which on the shield is pin = "A0"`)
	}
	p.Keypad = Keypad10
	if ladder := keypad.get("ladder"); ladder != nil {
		if p.Keypad = KeypadVersion(strings.TrimLeft(ladder.text, "vV")); p.Keypad != Keypad10 && p.Keypad != Keypad11 {
			return ladder.errorf("ladder is the version number that is printed on the keypad shield: %q or %q", Keypad10, Keypad11)
		}
	}
	return cmp.Or(p.claim(user{keypadBacklight, keypad.line}), p.connect(keypad.get("pin"), Keypad, "keys"))
}

func (p *parser) fitOutputs(root *entry) error {
	autoplay, piezo := root.get("autoplay"), root.get("piezo")
	if err := cmp.Or(autoplay.allow("pin"), piezo.allow("pin", "return")); err != nil {
		return err
	}
	if piezo.get("pin") == nil && piezo.get("return") != nil {
		return piezo.errorf("the piezo needs a pin as well as a return: add a line such as pin = 5")
	}
	return cmp.Or(p.connect(autoplay.get("pin"), Autoplay, "out"), p.connect(piezo.get("pin"), Piezo, "+"), p.connect(piezo.get("return"), Piezo, "-"))
}

func (p *parser) checkControls(root *entry) error {
	if p.Controls() == 0 {
		p.warn(cmp.Or(root.get("buttons"), root.get("display")), "there is no button, so a game gets no input: add a [buttons] table with a line such as a = 2")
	}
	return nil
}
