package gametest

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pocketcade/pocketcade/internal/base/atomicfile"
)

// Golden fails the test unless the screen is the same as testdata/NAME.png.
// "go test -update" writes that file: look at it before you keep it. If
// your tests declare an -update flag of their own, Golden follows that one.
// "go test -gametest.update" writes the pictures and leaves your flag unset.
func (p *Player) Golden(name string) {
	if p.t != nil {
		p.t.Helper()
	}
	path, got := filepath.Join("testdata", filepath.FromSlash(name)+".png"), p.Picture()
	err := compareWithFile(got, path)
	switch {
	case err == nil:
	case updating():
		p.must(os.MkdirAll(filepath.Dir(path), 0o777))
		p.must(writePNG(path, got))
	case p.t == nil:
		panic(err)
	default:
		p.t.Errorf("%v\n%sif the screen is right, run: go test -update", err, keep(got))
	}
}

// keep writes a picture where it outlasts the test, and says where.
func keep(picture image.Image) string {
	dir, err := os.MkdirTemp("", "gametest-")
	path := filepath.Join(dir, "screen.png")
	if err != nil || writePNG(path, picture) != nil {
		return ""
	}
	return "the screen is in " + path + "\n"
}

func writePNG(path string, picture image.Image) error {
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return atomicfile.Stream(path, func(w io.Writer) error { return encoder.Encode(w, picture) })
}

func compareWithFile(got *image.RGBA, path string) error {
	want, err := readPNG(path, got.Rect.Size())
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s yet", path)
	} else if err != nil {
		return fmt.Errorf("cannot read %s: %w", path, err)
	}
	count, box := 0, image.Rectangle{}
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if color.RGBAModel.Convert(want.At(x, y)) != got.RGBAAt(x, y) {
				count, box = count+1, box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if count != 0 {
		return fmt.Errorf("the screen differs from %s in %d pixels, in x %d to %d, y %d to %d",
			path, count, box.Min.X, box.Max.X-1, box.Min.Y, box.Max.Y-1)
	}
	return nil
}

// readPNG checks the size before it decodes any pixels.
func readPNG(path string, size image.Point) (image.Image, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	config, err := png.DecodeConfig(file)
	if err != nil {
		return nil, err
	}
	if image.Pt(config.Width, config.Height) != size {
		return nil, fmt.Errorf("it is %dx%d, and the screen is %dx%d", config.Width, config.Height, size.X, size.Y)
	}
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	return png.Decode(file)
}
