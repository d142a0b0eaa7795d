package art

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

var inks = color.Palette{color.NRGBA{}, from565(1), from565(2), from565(3)}

// stripGIF is one row of pixels. Each patch is a starting column and then indexes into inks.
func stripGIF(t *testing.T, size image.Point, disposal []byte, patches ...[]byte) []byte {
	t.Helper()
	animation := gif.GIF{Disposal: disposal, Delay: make([]int, len(patches)), Config: image.Config{Width: size.X, Height: size.Y}}
	for _, patch := range patches {
		frame := image.NewPaletted(image.Rect(int(patch[0]), 0, int(patch[0])+len(patch)-1, 1), inks)
		copy(frame.Pix, patch[1:])
		animation.Image = append(animation.Image, frame)
	}
	var out bytes.Buffer
	if err := gif.EncodeAll(&out, &animation); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestGIFDisposal(t *testing.T) {
	frames, err := decodeImage(stripGIF(t, image.Pt(4, 1),
		[]byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground, 0},
		[]byte{0, 1, 1, 1}, []byte{1, 2, 0, 2}, []byte{0, 3, 0}, []byte{3, 3}))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, frame := range frames {
		row := ""
		for c := range pixels(frame) {
			row += fmt.Sprint(inks.Index(c))
		}
		got = append(got, row)
	}
	if want := []string{"1110", "1212", "3110", "0013"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLimitsHoldBeforeAllocating(t *testing.T) {
	hugePNG := fixture(t, "colour/clean.png")
	binary.BigEndian.PutUint64(hugePNG[16:], 30000<<32|30000)
	binary.BigEndian.PutUint32(hugePNG[29:], crc32.ChecksumIEEE(hugePNG[12:29]))
	hugeBMP := func(name string) []byte {
		const widthAt = 18
		data := fixture(t, name)
		binary.LittleEndian.PutUint64(data[widthAt:], 9000<<32|9000)
		return data
	}
	hugeSprite, overhang := fixture(t, "found/dot.aseprite"), fixture(t, "found/overhang.gif")
	binary.LittleEndian.PutUint32(hugeSprite[8:], 9000<<16|9000)
	binary.LittleEndian.PutUint32(overhang[0x4f:], 9000<<16|9000)
	dots := func(count int) [][]byte { return slices.Repeat([][]byte{{0, 1}}, count) }
	longFile := tempFile(t, "long.png", nil)
	if err := os.Truncate(longFile, MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		longFile:                      "larger than 32 MiB",
		tempFile(t, "a.png", hugePNG): "1 frame of 30000x30000",
		tempFile(t, "b.bmp", hugeBMP("colour/24-bit.bmp")):                         "1 frame of 9000x9000",
		tempFile(t, "c.bmp", hugeBMP("colour/rle8.bmp")):                           "1 frame of 9000x9000",
		tempFile(t, "d.gif", stripGIF(t, image.Pt(1000, 1000), nil, dots(200)...)): "200 frames of 1000x1000",
		tempFile(t, "e.gif", stripGIF(t, image.Pt(1, 1), nil, dots(256)...)):       "256 frames",
		tempFile(t, "g.ase", hugeSprite):                                           "1 frame of 9000x9000",
		tempFile(t, "h.gif", overhang):                                             "81000064 pixels",
		tempFile(t, "f.c", []byte("// Dimensions: 99999x99999\nint a[]={1};")):     "not 99999x99999 pixels",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Convert([]string{file}, Options{})
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), file) {
			t.Errorf("got %v, want %q", err, want)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
			t.Errorf("refusing %s took %d bytes", filepath.Base(file), used)
		}
	}
}

func TestHalfAFileIsRefused(t *testing.T) {
	files, _, err := Expand([]string{"testdata/colour", "testdata/animation", "testdata/*.jpg"})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		data := fixture(t, strings.TrimPrefix(file, "testdata"))
		if _, err := Convert([]string{tempFile(t, filepath.Base(file), data[:len(data)/2])}, Options{}); err == nil {
			t.Errorf("half of %s was accepted", file)
		}
	}
}

// FuzzImage covers the walk through a GIF, and what is done to a GIF or BMP around its decoder.
func FuzzImage(f *testing.F) {
	for _, name := range []string{"animation/optimised.gif", "colour/rle4.bmp", "colour/rle8.bmp", "colour/rgb565.bmp", "cutout/32-bit.bmp", "found/os2.bmp", "found/overhang.gif"} {
		f.Add(fixture(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		frames, err := decodeImage(data)
		if err != nil {
			return
		}
		if err := checkPixels(frames[0].Bounds().Size(), len(frames)); err != nil {
			t.Errorf("accepted, though %v", err)
		}
		if count, _ := measureGIF(data); bytes.HasPrefix(data, []byte("GIF8")) && count != len(frames) {
			t.Errorf("counted %d frames of %d", count, len(frames))
		}
	})
}
