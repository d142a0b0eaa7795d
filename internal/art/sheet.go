package art

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
)

// Sheet says how to cut an image into frames.
type Sheet struct {
	// Frame is the size of a frame. If it is zero, the image is left whole.
	Frame image.Point
	// Gap is the number of pixels between frames, and Margin the number round them all.
	Gap, Margin int
	// Pick, unless nil, has the frames to keep, counted from 0 in reading order.
	Pick []int

	// likeTiled drops whatever is left over at the right and the bottom.
	likeTiled bool
}

// MaxSpace is the widest gap or margin.
const MaxSpace = 9999

var (
	sizePattern  = regexp.MustCompile(`^(\d{1,5})[xX](\d{1,5})$`)
	rangePattern = regexp.MustCompile(`^(\d{1,7})(?:-(\d{1,7}))?$`)
)

// ParseSize reads a frame size such as 35x30.
func ParseSize(text string) (image.Point, error) {
	if match := sizePattern.FindStringSubmatch(text); match != nil {
		if size := sizeOf(match[1], match[2]); size.X > 0 && size.Y > 0 {
			return size, nil
		}
	}
	return image.Point{}, fmt.Errorf("%q is not a frame size; give the width and height in pixels, such as 16x16", text)
}

// ParseSpace reads the width of a gap or a margin.
func ParseSpace(text string) (int, error) {
	pixels, err := strconv.Atoi(text)
	if err != nil || pixels < 0 || pixels > MaxSpace {
		return 0, fmt.Errorf("%.20q is not a number of pixels from 0 to %d", text, MaxSpace)
	}
	return pixels, nil
}

// ParsePick reads a list of frames such as 0-3,17.
func ParsePick(text string) ([]int, error) {
	var pick []int
	for item := range strings.SplitSeq(text, ",") {
		match := rangePattern.FindStringSubmatch(strings.TrimSpace(item))
		if match == nil {
			return nil, fmt.Errorf("%.40q is not a list of frames; give numbers and ranges with commas between them, such as 0-3,17", text)
		}
		first, last := numberOf(match[1]), numberOf(cmp.Or(match[2], match[1]))
		if first > last {
			return nil, fmt.Errorf("the range %s runs backwards; write %d-%d", match[0], last, first)
		}
		if len(pick)+last-first >= MaxFrames {
			return nil, fmt.Errorf("%.40q picks more than %d frames, the most that a picture holds", text, MaxFrames)
		}
		for number := first; number <= last; number++ {
			pick = append(pick, number)
		}
	}
	return pick, nil
}

// numberOf takes digits that a pattern has already matched.
func numberOf(digits string) int {
	number, _ := strconv.Atoi(digits)
	return number
}

func sizeOf(width, height string) image.Point { return image.Pt(numberOf(width), numberOf(height)) }

func sizeText(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

func (s Sheet) cuts() bool { return s.Frame != image.Point{} }

func (s Sheet) isSpaced() bool { return s.Gap != 0 || s.Margin != 0 }

// or fills in what a sheet does not say from another.
func (s Sheet) or(other Sheet) Sheet {
	s.Frame, s.Gap, s.Margin = cmp.Or(s.Frame, other.Frame), cmp.Or(s.Gap, other.Gap), cmp.Or(s.Margin, other.Margin)
	if s.Pick == nil {
		s.Pick = other.Pick
	}
	return s
}

// grid returns the size and the spacing as a file's name gives them, such as 8x8.gap1.
func (s Sheet) grid() string {
	text := sizeText(s.Frame)
	if s.Gap != 0 {
		text += fmt.Sprint(".gap", s.Gap)
	}
	if s.Margin != 0 {
		text += fmt.Sprint(".margin", s.Margin)
	}
	return text
}

// count returns the columns and rows of frames in an image, if they fit it exactly.
func (s Sheet) count(size image.Point) (columns, rows int, fit bool) {
	along := func(length, frame int) int {
		room, step := length-s.Margin+s.Gap, frame+s.Gap
		if s.likeTiled {
			return room / step
		}
		// Tools differ over whether the last frame has a margin or a gap after it.
		for _, end := range []int{s.Margin, s.Margin + s.Gap, 0, s.Gap} {
			if room > end && (room-end)%step == 0 {
				return (room - end) / step
			}
		}
		return 0
	}
	columns, rows = along(size.X, s.Frame.X), along(size.Y, s.Frame.Y)
	return columns, rows, columns > 0 && rows > 0
}

// part is one frame of a sheet.
type part struct {
	image.Image
	bounds image.Rectangle
}

func (p part) Bounds() image.Rectangle { return p.bounds }

// cut divides images of one size into frames, in reading order.
func (s Sheet) cut(images []image.Image) ([]image.Image, error) {
	bounds := images[0].Bounds()
	columns, rows, fit := s.count(bounds.Size())
	if !fit {
		return nil, s.misfit(bounds.Size())
	}
	count, pick := len(images)*columns*rows, s.Pick
	if pick == nil {
		if count > MaxFrames {
			return nil, fmt.Errorf("it has %d frames, and a picture holds at most %d; choose the ones that you need with --pick 0-15,32, "+
				"or put .pick0-15,32 after the size in the file's name", count, MaxFrames)
		}
		for number := range count {
			pick = append(pick, number)
		}
	}
	var frames []image.Image
	for _, number := range pick {
		if number >= count {
			return nil, fmt.Errorf("frame %d is picked, but the sheet has only frames 0 to %d, in rows of %d", number, count-1, columns)
		}
		column, row := number%columns, number/columns%rows
		corner := bounds.Min.Add(image.Pt(s.Margin+column*(s.Frame.X+s.Gap), s.Margin+row*(s.Frame.Y+s.Gap)))
		frames = append(frames, part{images[number/columns/rows], image.Rectangle{corner, corner.Add(s.Frame)}})
	}
	return frames, nil
}

func (s Sheet) misfit(size image.Point) error {
	if s.isSpaced() {
		return fmt.Errorf("%s does not divide into frames of %s with a gap of %d and a margin of %d; check these numbers in an image editor",
			sizeText(size), sizeText(s.Frame), s.Gap, s.Margin)
	}
	return fmt.Errorf("%s does not divide into frames of %s; if there is space between the frames or round them, say how many pixels "+
		"with --gap and --margin, or in the file's name, as in tiles.%[2]s.gap1.margin2.png", sizeText(size), sizeText(s.Frame))
}
