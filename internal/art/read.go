package art

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // registers the format
	_ "image/png"  // likewise
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/art/aseprite"
	"github.com/pocketcade/pocketcade/internal/base/infile"
)

// Limits on a file. The largest picture that the format holds is about a million pixels.
const (
	MaxFileBytes = 32 << 20
	MaxPixels    = 4 << 20 // over all frames
)

var (
	errFileTooLarge = fmt.Errorf("it is larger than %d MiB, the limit for an image; shrink it", MaxFileBytes>>20)
	errSpreadsheet  = errors.New("it is a spreadsheet's own file; save the sheet as CSV to make a map of it")
)

// drawing is an image or an animation from a file.
type drawing struct {
	name    string        // only if the file holds several
	frames  []image.Image // all of one size
	notices []string
}

// readFile returns what a file holds. A C array that does not state its size is taken to be frames of the given size.
func readFile(path string, frame image.Point) ([]drawing, error) {
	data, err := infile.Read(path, MaxFileBytes)
	switch ext := extension(path); {
	case errors.Is(err, infile.ErrTooLarge):
		return nil, errFileTooLarge
	case err != nil:
		return nil, err
	case ext == ".c" || ext == ".h":
		return decodeCArrays(data, frame)
	case slices.Contains(spreadsheetExtensions, ext):
		return nil, errSpreadsheet
	}
	frames, err := decodeImage(data)
	return []drawing{{frames: frames}}, err
}

func decodeImage(data []byte) ([]image.Image, error) {
	if aseprite.HasMagic(data) {
		return decodeSprite(data)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("it is not a PNG, GIF, BMP, JPEG or Aseprite image, or a C array in a .c or .h file; save it as a PNG")
	}
	if err != nil {
		return nil, unreadable(format, err)
	}
	size := image.Pt(config.Width, config.Height)
	if err := checkPixels(size, 1); err != nil {
		return nil, err
	}
	var img image.Image
	switch format {
	case "gif":
		return decodeGIF(data, size)
	case "bmp":
		img, err = bmpFile(data).decode()
	default:
		img, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, unreadable(format, err)
	}
	return []image.Image{img}, nil
}

// isSprite passes over Adobe's palettes, which are also named .ase.
func isSprite(file string) bool {
	data, _ := infile.Read(file, MaxFileBytes) // converting it reports why it cannot be read
	return !bytes.HasPrefix(data, []byte("ASEF"))
}

func decodeSprite(data []byte) ([]image.Image, error) {
	sprite, err := aseprite.Open(data)
	if err != nil {
		return nil, err
	}
	if err := checkPixels(sprite.Size, sprite.Frames); err != nil {
		return nil, err
	}
	return sprite.Draw()
}

func unreadable(format string, cause error) error {
	return fmt.Errorf("cannot read this %s (%w); open it in an image editor and save it again as a PNG", strings.ToUpper(format), cause)
}

func checkPixels(size image.Point, frames int) error {
	if size.X < 1 || size.Y < 1 {
		return errNoPixels
	}
	if frames > MaxFrames {
		return tooManyFrames(frames)
	}
	if size.X > MaxPixels/size.Y/frames {
		return fmt.Errorf("it has %s of %s, and the limit is %d pixels in all; shrink it", plural(frames, "frame"), sizeText(size), MaxPixels)
	}
	return nil
}

// lineError is a fault on one line of a text file.
type lineError struct {
	line  int
	cause string
}

func (e lineError) Error() string { return fmt.Sprintf("%d: %s", e.line, e.cause) }

func inFile(file string, err error) error {
	if _, ok := errors.AsType[lineError](err); ok {
		return fmt.Errorf("%s:%w", file, err)
	}
	return fmt.Errorf("%s: %w", file, err)
}
