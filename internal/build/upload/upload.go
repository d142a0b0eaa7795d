package upload

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/pocketcade/pocketcade/internal/build/ihex"
	"github.com/pocketcade/pocketcade/internal/rig"
)

const (
	usualBaud   = 115200
	oldNanoBaud = 57600
	// patience is how many unanswered calls end an attempt. avrdude itself would go on for a minute.
	patience = 3
)

// What avrdude 6, 7 and 8 print.
var (
	unanswered = regexp.MustCompile(`(?i)not in sync|timeout|getsync\(\) failed`)
	answered   = regexp.MustCompile(`(?i)device initialized|device signature|\bwriting\b`)
	// avrdude 8 ends with "unable to open port" even when the port opened and the board was silent.
	notOpened = regexp.MustCompile(`(?i)(can't|cannot) open (device|port)|(can't|cannot|unable to) set com-state`)
	wrongChip = regexp.MustCompile(`(?i)expected signature`)
	mismatch  = regexp.MustCompile(`(?i)verif\w+ (error|mismatch)`)
	noise     = regexp.MustCompile(`TIOCMGET|avrdude done|^\s*$`)
)

var errNoSync = errors.New("the board does not answer (no sync)")

// Job is one program on its way to one board.
type Job struct {
	Avrdude Avrdude
	Port    Port
	Rig     rig.Rig
	Flash   []byte
	Note    func(message string) // tells the user why this is taking longer
	// List is Ports. A board with its own USB changes its port on the way to its bootloader.
	List func(context.Context) ([]Port, error)
}

// Run uploads and verifies. Its errors say what to do.
func (j Job) Run(ctx context.Context) error {
	board := j.Rig.Board
	if err := checkSize(len(j.Flash), board); err != nil {
		return err
	}
	d, _ := j.Port.device()
	if d.mcu != "" && d.mcu != board.MCU {
		return fmt.Errorf("this is an %s, and %s needs an %s; check --rig and --port", d.name, j.Rig.Name, board.Name)
	}
	if board.OwnUSB() {
		return j.runOnCaterina(ctx)
	}
	mayBeNano := d.mcu == "" && board.MCU == rig.Nano.MCU

	err := j.attempt(ctx, usualBaud, true, mayBeNano)
	if errors.Is(err, errNoSync) && mayBeNano {
		j.Note("no answer yet, so trying again at the slower speed that older Nanos use")
		tooLarge := checkSize(len(j.Flash), rig.Nano)
		if err = j.attempt(ctx, oldNanoBaud, tooLarge == nil, mayBeNano); err == nil {
			return tooLarge
		}
	}
	pressReset := "press its reset button just as the upload starts"
	if errors.Is(err, errNoSync) && board.MCU == rig.Mega.MCU {
		pressReset = "flash again, and press its reset button when you are asked to"
		if err = j.awaitMegaReset(ctx); err == nil {
			err = j.attempt(ctx, usualBaud, true, false)
		}
	}
	if errors.Is(err, errNoSync) {
		advice := "Close any serial monitor, check that --rig names this board (" + board.Name + "), and take off whatever is wired to pins 0 and 1"
		if pin, linked := j.Rig.Pin(rig.Autoplay, "out"); linked && pin <= rig.TransmitPin {
			advice += ", such as the autoplay link"
		}
		return fmt.Errorf("%w. %s. If that fails, %s", err, advice, pressReset)
	}
	return err
}

// attempt runs avrdude once. Unless write is set, it only greets the bootloader.
func (j Job) attempt(ctx context.Context, baud int, write, mayBeNano bool) error {
	// avrdude runs beside the file, since on Windows it cannot open every path.
	dir, err := os.MkdirTemp("", "pocketcade-upload-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	args := j.arguments(baud)
	if write {
		if err := os.WriteFile(filepath.Join(dir, "firmware.hex"), ihex.Encode(j.Flash), 0o644); err != nil {
			return err
		}
		args = append(args, "-U", "flash:w:firmware.hex:i")
	}

	transcript, err := j.converse(ctx, dir, args)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case notOpened.MatchString(transcript):
		return explainUnopened(j.Port.Name, transcript)
	case wrongChip.MatchString(transcript):
		return fmt.Errorf("the chip is not the %s of an %s; check --rig", j.Rig.Board.MCU, j.Rig.Board.Name)
	case mismatch.MatchString(transcript):
		if tooLarge := checkSize(len(j.Flash), rig.Nano); mayBeNano && tooLarge != nil {
			return fmt.Errorf("verifying failed, as it would on a Nano: %w", tooLarge)
		}
		return errors.New("what the board holds differs from what was sent; try again with a short cable and no hub")
	case j.Rig.Board.OwnUSB() && caterinaGone.MatchString(transcript):
		return errNoSync
	case unanswered.MatchString(transcript) && !answered.MatchString(transcript):
		return errNoSync
	}
	return fmt.Errorf("avrdude failed (%w); check the cable and try again. It said:\n%s", err, transcript)
}

func (j Job) arguments(baud int) []string {
	programmer := "arduino"
	if j.Rig.Board.MCU == rig.Mega.MCU {
		programmer = "wiring"
	} else if j.Rig.Board.OwnUSB() {
		programmer = "avr109"
	}
	port := j.Port.Name
	if absolute, err := filepath.Abs(port); err == nil && strings.Contains(port, "/") {
		port = absolute
	}
	// -D skips the chip erase, which the Mega's bootloader refuses.
	args := []string{"-p", j.Rig.Board.MCU, "-c", programmer, "-b", strconv.Itoa(baud), "-P", port, "-D"}
	if j.Avrdude.Config != "" {
		args = append(args, "-C", j.Avrdude.Config)
	}
	return args
}

// converse runs avrdude and returns what it said, stopping it if the board never answers.
func (j Job) converse(ctx context.Context, dir string, args []string) (string, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cmd := exec.CommandContext(ctx, j.Avrdude.Path, args...)
	cmd.Dir = dir
	said, err := cmd.StderrPipe()
	if err != nil {
		return "", err
	}
	cmd.Stdout = cmd.Stderr
	if err := cmd.Start(); err != nil {
		return "", err
	}
	var transcript []string
	silences, greeted := 0, false
	for lines := bufio.NewScanner(said); lines.Scan(); {
		line := lines.Text()
		if !noise.MatchString(line) {
			transcript = append(transcript, line)
		}
		greeted = greeted || answered.MatchString(line)
		if unanswered.MatchString(line) {
			silences++
		}
		// A board unplugged in mid-upload would be waited for page after page.
		if silences >= patience && !greeted || silences >= 2*patience || j.Rig.Board.OwnUSB() && caterinaGone.MatchString(line) {
			stop()
			break
		}
	}
	return strings.Join(transcript, "\n"), cmd.Wait()
}
