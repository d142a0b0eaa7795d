package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pocketcade/pocketcade/internal/base/suggest"
	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/source"
	"github.com/pocketcade/pocketcade/internal/host"
	"github.com/pocketcade/pocketcade/internal/host/controls"
	"github.com/pocketcade/pocketcade/internal/host/replay"
	"github.com/pocketcade/pocketcade/internal/host/ui"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/sim/crash"
	"github.com/pocketcade/pocketcade/internal/sim/part/tft"
	"github.com/pocketcade/pocketcade/internal/sim/part/touch"
	"github.com/pocketcade/pocketcade/internal/sim/play"
)

type simFlags struct {
	firmware                firmwareFlags
	show                    showFlags
	setup                   play.Setup
	controller, replay, png string
	turn, serialIn          string
	wiring, orientation     int
	web                     bool
	output                  string
}

func newSimCommand(tree source.Tree) *cobra.Command {
	var f simFlags
	cmd := &cobra.Command{
		Use:   "sim GAME|FILE.hex --rig RIG",
		Short: "Run firmware on a simulated board",
		Long: "Run a game's firmware, or any .hex or .arduboy for the same wiring, on a simulated board.\n" +
			"A click of the mouse touches the screen or presses the button, and so does Space. Esc quits.\n" +
			"The board's serial port reads what you type in the terminal, and prints there.\n" +
			"A game that calls print or println is built with --debug, unless you give --debug=false.\n" +
			"With --replay it opens no window, and leaves the saved EEPROM alone.\n" +
			"With --web it writes one HTML file that runs the board in a browser.",
		Example: "  pocketcade sim flappy --rig mega-tft\n" +
			"  pocketcade sim sketch.hex --rig uno-lcd --replay taps.replay --png end.png\n" +
			"  pocketcade sim snake --rig uno-oled --web -o snake.html",
		Args:              oneArgument("what to run: a shipped game, selftest, a folder or a .hex"),
		ValidArgsFunction: completeFirmware,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, tree, args[0]) },
	}
	f.firmware.addTo(cmd)
	f.show.addTo(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&f.web, "web", false, "write a page that runs the board in a browser")
	flags.StringVarP(&f.output, "output", "o", "", "the `file` that --web writes (default: NAME-RIG.html)")
	flags.StringVar(&f.replay, "replay", "", "run with no window, and take the input from this replay `file`")
	flags.StringVar(&f.png, "png", "", "write the replay's last picture to this `file`")
	flags.StringVar(&f.serialIn, "serial-in", "", "send this `file` or FIFO to the serial port (default: standard input)")
	flags.StringVar(&f.turn, "turn", "", "turn the view clockwise by 90, 180 or 270 `degrees`, as for a portrait sketch")
	flags.StringVar(&f.controller, "controller", "", "the display `chip` to simulate (default: the one that --panel names, or the rig's usual one)")
	flags.IntVar(&f.wiring, "wiring", 1, "which of the four known ways a shield's touch panel is wired, 1 to 4")
	flags.IntVar(&f.orientation, "orientation", 0, "how the touch panel is mounted, 0 to 7")
	flags.BoolVar(&f.setup.Board.Noise, "noise", false, "make touches jitter and buttons bounce, as real ones do")
	flags.BoolVar(&f.setup.Board.AutoplayLink, "autoplay", false, "link the autoplay pin to the button, so that the runner plays itself")
	flags.BoolVar(&f.setup.BlankEEPROM, "blank-eeprom", false, "start like a new board, with no calibration and no records")
	flags.StringVar(&f.setup.EEPROMFile, "eeprom", "", "keep the EEPROM in this `file` (default: a file in the folder of your saves)")
	_ = cmd.RegisterFlagCompletionFunc("controller", cobra.FixedCompletions(
		controllerNames(append(append(tft.Controllers8(), tft.SSD1289), oledControllers...)), cobra.ShellCompDirectiveNoFileComp))
	_ = cmd.RegisterFlagCompletionFunc("turn", cobra.FixedCompletions([]string{"90", "180", "270"}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (f *simFlags) run(cmd *cobra.Command, tree source.Tree, argument string) error {
	r, options, err := f.firmware.parse(cmd)
	if err != nil {
		return err
	}
	if err := f.checkWeb(cmd); err != nil {
		return err
	}
	if err := cmp.Or(f.parseBoard(r), f.parseTurn(r), f.parseReplay(argument), f.checkShow(), f.chooseDebug(cmd, r, &options)); err != nil {
		return err
	}
	f.setup.SerialIn, f.setup.SerialOut = play.SerialFrom(cmd.InOrStdin()), cmd.OutOrStdout()
	if f.serialIn != "" {
		in, file, err := play.OpenSerial(f.serialIn)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		f.setup.SerialIn = in
	}
	var firmware *build.Firmware
	if f.setup.Board.Flash, firmware, err = loadFirmware(cmd, tree, argument, r, options); err != nil {
		return err
	}
	if firmware != nil {
		f.setup.Layout = firmware.Layout
	}
	name := build.Folder(argument).Name()
	title := fmt.Sprintf("%s on a simulated %s", name, r.Name)
	if r.File != "" {
		title = fmt.Sprintf("%s on a simulated %s, wired as in %s", name, r.Board.Name, filepath.Base(r.File))
	}
	if f.web {
		return f.writePage(cmd, tree, name, title, firmware)
	}
	session, err := play.Start(f.setup)
	if err != nil {
		return err
	}
	if f.setup.Replay != nil {
		err = session.Play(cmd.Context(), f.setup.Replay, f.png, cmd.OutOrStdout(), cmd.ErrOrStderr())
	} else {
		fmt.Fprintln(cmd.ErrOrStderr(), controls.NewFilter(r).Describe())
		err = ui.Show(cmd.Context(), session.Machine(title), f.show.options)
	}
	return errors.Join(crash.Explain(err, firmware), session.Close(cmd.ErrOrStderr()))
}

func (f *simFlags) checkShow() error {
	if f.replay != "" || f.web {
		return nil
	}
	err := f.show.options.Check()
	if errors.Is(err, ui.ErrNowhere) {
		return fmt.Errorf("%w; to run it with no window, add --replay FILE --png PICTURE.png", err)
	}
	return err
}

func (f *simFlags) parseBoard(r rig.Rig) error {
	board := &f.setup.Board
	f.setup.Rig, board.Wiring, board.Orientation, board.Bounce = r, f.wiring-1, touch.Orientation(f.orientation), board.Noise
	switch wirings := len(rig.TouchWirings()); {
	case f.wiring < 1 || f.wiring > wirings:
		return fmt.Errorf("--wiring %d: a shield's wiring is 1 to %d", f.wiring, wirings)
	case f.wiring != 1 && r.Display.Bus != rig.Parallel8:
		return fmt.Errorf("--wiring is for the shields, and %s has none", r.Name)
	case f.orientation < 0 || f.orientation >= touch.Orientations:
		return fmt.Errorf("--orientation %d: an orientation is 0 to %d", f.orientation, touch.Orientations-1)
	case board.AutoplayLink && (!r.Has(rig.Autoplay) || r.KeysOf(rig.Button)&rig.KeyA == 0):
		return fmt.Errorf("--autoplay is for rigs like %s: %s has no autoplay pin, or no button to link it to", rig.UnoLCD.Name, r.Name)
	case r.Display.Characters() && (f.controller != "" || f.orientation != 0):
		return fmt.Errorf("%s has a character screen: --controller and --orientation are for the TFT rigs", r.Name)
	case f.controller == "":
		return nil
	}
	controllers := tft.Controllers8()
	if r.Display.Bus == rig.Parallel16 {
		controllers = tft.Controllers16()
	}
	if r.Display.Mono() {
		controllers = oledControllers
	}
	i, err := suggest.Find(r.Name+" controller", f.controller, controllerNames(controllers))
	board.Controller = controllers[i]
	return err
}

func (f *simFlags) parseTurn(r rig.Rig) error {
	turn, known := map[string]host.Turn{"90": host.Quarter, "180": host.Half, "270": host.ThreeQuarters}[f.turn]
	switch {
	case f.turn == "":
		return nil
	case !known:
		return fmt.Errorf("--turn %s: a turn is 90, 180 or 270 degrees clockwise", f.turn)
	case r.Display.Characters():
		return fmt.Errorf("%s has a character screen: --turn is for the TFT rigs", r.Name)
	}
	f.setup.Turn = turn
	return nil
}

var oledControllers = []tft.Controller{tft.Controller(rig.SSD1306), tft.Controller(rig.SH1106)}

func controllerNames(controllers []tft.Controller) (names []string) {
	for _, controller := range controllers {
		names = append(names, string(controller))
	}
	return names
}

func (f *simFlags) parseReplay(argument string) (err error) {
	switch {
	case f.replay == "" && f.png != "":
		return errors.New("--png takes the last picture of a replay: add --replay FILE")
	case f.replay == "":
		return nil
	case f.show.options != ui.Options{}:
		return errors.New("--replay opens no window, so leave out --ui and --speed")
	}
	if _, err := os.Stat(f.png); err == nil && !strings.EqualFold(filepath.Ext(f.png), ".png") {
		return fmt.Errorf("a picture would replace %s: name a .png file", f.png)
	}
	if f.setup.Replay, err = replay.ReadFile(f.replay); err != nil {
		return err
	}
	if name, err := findShipped(argument); err == nil {
		return f.setup.Replay.CheckGame(name)
	}
	return nil
}
