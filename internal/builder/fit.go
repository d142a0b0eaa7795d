package builder

import "fmt"

func (f *Firmware) checkFit() error {
	board := f.Rig.Board
	if len(f.Flash) > board.UsableFlash() || f.Stack() < 128 || f.artEnd > 64<<10 {
		return fmt.Errorf("%s does not fit an %s: flash %d of %d bytes, RAM %d of %d", f.Name, board.Name, len(f.Flash), board.UsableFlash(), f.StaticRAM, board.RAM)
	}
	return nil
}
