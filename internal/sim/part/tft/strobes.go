package tft

// slowStrobe is about how long UTFT holds WR low and then high, which suits every panel that is known to work with it.
var slowStrobe = ns(750)

// HurriedCommands lists the commands that were sent, or given data, or read, with a strobe quicker than
// slowStrobe. The chips accept such a strobe, but a poor panel or a long wire may lose it.
func (p *Panel) HurriedCommands() (commands []byte) {
	for command, hurried := range p.hurried {
		if hurried {
			commands = append(commands, byte(command))
		}
	}
	return commands
}
