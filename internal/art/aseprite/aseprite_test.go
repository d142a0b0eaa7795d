package aseprite

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// The files are put together here from the specification, with its numbers written out.

func words(numbers ...int) (data []byte) {
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint16(data, uint16(n))
	}
	return data
}

func block(parts ...[]byte) []byte {
	data := slices.Concat(parts...)
	return append(binary.LittleEndian.AppendUint32(nil, uint32(len(data)+4)), data...)
}

// spriteOf is 2x1 pixels, and its see-through index is 1.
func spriteOf(depth, flags int, frames ...[]byte) []byte {
	header := make([]byte, 124)
	copy(header, words(0xa5e0, len(frames), 2, 1, depth, flags))
	header[24] = 1
	return block(header, slices.Concat(frames...))
}

func frameOf(chunks ...[]byte) []byte {
	return block(words(0xf1fa, len(chunks), 100, 0, len(chunks), 0), slices.Concat(chunks...))
}

func layerOf(flags, kind, level, blend, opacity int) []byte {
	return block(words(0x2004, flags, kind, level, 0, 0, blend, opacity, 0, 3), []byte("Ink"))
}

type celOf struct{ layer, x, y, fade, z int }

func (c celOf) with(kind int, rest ...[]byte) []byte {
	return block(words(0x2005, c.layer, c.x, c.y), []byte{byte(255 - c.fade)}, words(kind, c.z), make([]byte, 5), slices.Concat(rest...))
}

func (c celOf) raw(width, height int, pixels string) []byte {
	return c.with(0, words(width, height), []byte(pixels))
}

var packer = zlib.NewWriter(nil)

func (c celOf) packed(width, height int, pixels string) []byte {
	var out bytes.Buffer
	packer.Reset(&out)
	_, _ = packer.Write([]byte(pixels)) // a buffer takes everything
	_ = packer.Close()
	return c.with(2, words(width, height), out.Bytes())
}

func (c celOf) link(frame int) []byte { return c.with(1, words(frame)) }

const red, green, blue = "\xff\x00\x00\xff", "\x00\xff\x00\xff", "\x00\x00\xff\xff"

var (
	plain      = layerOf(1, 0, 0, 0, 255)
	inGroup    = layerOf(1, 0, 1, 0, 255)
	twoRed     = celOf{}.packed(2, 1, red+red)
	newPalette = block(words(0x2019, 2, 0, 0, 0, 1, 0, 0, 0, 0, 0), words(1), []byte(red), words(1), []byte("R"), words(0), []byte(green))
	oldPalette = block(words(0x0004, 1), []byte{0, 2, 0, 0, 255, 9, 9, 9})
	bothInks   = celOf{}.packed(2, 1, "\x00\x01")
)

func oneFrame(chunks ...[]byte) []byte { return spriteOf(32, 1, frameOf(chunks...)) }

func greenOn(layer int) []byte { return celOf{layer: layer}.packed(1, 1, green) }

var sprites = map[string]struct {
	file []byte
	want string
}{
	"layers":       {oneFrame(plain, plain, greenOn(1), twoRed, block(words(0x2018, 0))), "00ff00ff ff0000ff"},
	"raw, clipped": {oneFrame(plain, celOf{x: -1, y: -1}.raw(2, 3, red+red+red+blue+red+red)), "0000ffff 00000000"},
	"hidden":       {oneFrame(plain, layerOf(0, 0, 0, 1, 255), layerOf(65, 0, 0, 0, 255), twoRed, greenOn(1), greenOn(2)), "ff0000ff ff0000ff"},
	"hidden group": {
		oneFrame(layerOf(0, 1, 0, 0, 0), layerOf(1, 1, 1, 0, 0), layerOf(1, 0, 2, 0, 255), layerOf(1, 1, 0, 0, 0), inGroup,
			greenOn(2), celOf{layer: 4, x: 1}.packed(1, 1, blue)), "00000000 0000ffff",
	},
	"layer opacity":   {oneFrame(plain, layerOf(1, 0, 0, 0, 51), twoRed, greenOn(1)), "cc3300ff ff0000ff"},
	"cel opacity":     {oneFrame(plain, celOf{fade: 55}.packed(1, 1, "\x01\x02\x03\xff")), "010203c8 00000000"},
	"before opacity":  {spriteOf(32, 0, frameOf(layerOf(1, 0, 0, 0, 0), twoRed)), "ff0000ff ff0000ff"},
	"z-index":         {oneFrame(plain, plain, celOf{z: 1}.packed(2, 1, red+red), greenOn(1)), "ff0000ff ff0000ff"},
	"linked":          {spriteOf(32, 1, frameOf(plain, greenOn(0)), frameOf(), frameOf(celOf{x: 1}.link(0))), "00ff00ff 00000000 00000000 00000000 00000000 00ff00ff"},
	"grey":            {spriteOf(16, 1, frameOf(plain, celOf{}.packed(2, 1, "\x40\xff\x80\x00"))), "404040ff 00000000"},
	"indexed":         {spriteOf(8, 1, frameOf(newPalette, oldPalette, plain, bothInks)), "ff0000ff 00000000"},
	"background":      {spriteOf(8, 1, frameOf(newPalette, layerOf(9, 0, 0, 0, 0), bothInks)), "ff0000ff 00ff00ff"},
	"six-bit palette": {spriteOf(8, 1, frameOf(block(words(0x0011, 1), []byte{0, 1, 63, 0, 63}), plain, bothInks)), "ff00ffff 00000000"},
	"palette changes": {spriteOf(8, 1, frameOf(oldPalette, plain, bothInks), frameOf(newPalette, celOf{}.link(0))), "0000ffff 00000000 ff0000ff 00000000"},
}

func decode(file []byte) ([]image.Image, error) {
	sprite, err := Open(file)
	if err != nil {
		return nil, err
	}
	if sprite.Size.X*sprite.Size.Y*sprite.Frames > 1<<12 {
		return nil, fmt.Errorf("%v is too large for this test", sprite.Size)
	}
	return sprite.Draw()
}

func TestFramesLookAsTheyDoInAseprite(t *testing.T) {
	for name, c := range sprites {
		frames, err := decode(c.file)
		var got []string
		for _, frame := range frames {
			for pixel := range slices.Chunk(frame.(*image.NRGBA).Pix, 4) {
				got = append(got, fmt.Sprintf("%x", pixel))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, %v; want %s", name, got, err, c.want)
		}
	}
}

func TestWhatCannotBeDrawnIsRefusedByName(t *testing.T) {
	wide, badSum := oneFrame(plain), oneFrame(plain, twoRed)
	wide[34], wide[35] = 2, 1
	badSum[len(badSum)-1]++
	half := celOf{}.packed(4096, 2049, "")
	for _, c := range []struct {
		file []byte
		want string
	}{
		{oneFrame(layerOf(1, 2, 0, 0, 255), celOf{}.with(3)), `the layer "Ink" is a tilemap`},
		{oneFrame(layerOf(1, 0, 0, 1, 255), twoRed), `the layer "Ink" has the blend mode Multiply`},
		{oneFrame(layerOf(1, 0, 0, 19, 255), twoRed), "has blend mode 19"},
		{spriteOf(32, 3, frameOf(layerOf(1, 1, 0, 0, 100), inGroup, greenOn(1))), "is a group that is partly see-through"},
		{spriteOf(32, 3, frameOf(layerOf(1, 1, 0, 0, 255), inGroup, celOf{layer: 1, z: 1}.raw(1, 1, red))), "a z-index is not supported"},
		{wide, "its pixels have the shape 2:1"},
		{badSum, `frame 1, layer "Ink": the file is damaged`},
		{oneFrame(plain, celOf{}.packed(1, 1, red+red)), "cannot be unpacked"},
		{oneFrame(plain, celOf{}.link(0)), "linked to one that is not there"},
		{oneFrame(twoRed), "a cel has no layer"},
		{oneFrame(inGroup), "a group that is not there"},
		{spriteOf(8, 1, frameOf(plain, bothInks)), "no palette"},
		{spriteOf(24, 1, frameOf()), "its header"},
		{oneFrame(slices.Repeat([][]byte{plain}, MaxLayers+1)...), "more than 1000 layers"},
		// These cels have no pixels, so a reader that unpacked before it counted would report damage.
		{oneFrame(plain, celOf{}.packed(65535, 65535, "")), "more than 16777216 pixels"},
		{spriteOf(32, 1, frameOf(plain, half), frameOf(celOf{}.link(0))), "more than 16777216 pixels"},
	} {
		if _, err := decode(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAFileCutAtAnyByteIsRefused(t *testing.T) {
	for name, c := range sprites {
		for length := range len(c.file) {
			if _, err := decode(c.file[:length]); err == nil {
				t.Fatalf("%s: the first %d bytes were accepted", name, length)
			}
		}
	}
}

func checkAnyFile(t *testing.T, file []byte) {
	frames, err := decode(file)
	if err != nil {
		return
	}
	if sprite, _ := Open(file); len(frames) != sprite.Frames || frames[0].Bounds().Size() != sprite.Size {
		t.Fatalf("% x gave %d frames of %v", file, len(frames), frames[0].Bounds())
	}
}

func TestDamagedFilesAreDrawnOrRefused(t *testing.T) {
	for _, c := range sprites {
		random := rand.New(rand.NewPCG(1, 2))
		for range 200 {
			file := slices.Clone(c.file)
			file[128+random.IntN(len(file)-128)] = byte(random.IntN(256) >> random.IntN(8))
			checkAnyFile(t, file)
		}
	}
}

func FuzzDraw(f *testing.F) {
	for _, c := range sprites {
		f.Add(c.file)
	}
	f.Fuzz(checkAnyFile)
}
