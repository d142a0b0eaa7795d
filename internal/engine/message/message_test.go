package message

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestAPageFormatsAsFmtDoes(t *testing.T) {
	for format, args := range map[string][]any{
		"nothing":            nil,
		"%s has %d of %v":    {"a %d", -3, time.Second},
		"%dx%d, %d and %d.":  {int16(-320), uint8(255), uint16(65535), uint32(math.MaxUint32)},
		"%.5q and %.40q":     {"игра и game", "a\"b\\c\x00\xff"},
		"because %v; run it": {io.EOF},
	} {
		if got, want := plainText(format, args), fmt.Sprintf(format, args...); got != want {
			t.Errorf("%q gave %q, want %q", format, got, want)
		}
	}
}

func TestOnlyTheVerbWWraps(t *testing.T) {
	if err := plainError("line %d: %w", []any{3, io.EOF}); err.Error() != "line 3: EOF" || !errors.Is(err, io.EOF) {
		t.Errorf("%q does not wrap its cause", err)
	}
	if errors.Is(plainError("%v", []any{io.EOF}), io.EOF) {
		t.Error("a cause that was only shown is wrapped")
	}
}

func TestQuotedTextReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := string(rapid.SliceOf(rapid.Byte()).Draw(t, "text"))
		if back, err := strconv.Unquote(quote(text, len(text))); err != nil || back != text {
			t.Fatalf("%q came back as %q (%v)", text, back, err)
		}
	})
}
