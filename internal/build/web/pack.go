package web

import (
	"bytes"
	"compress/gzip"
	"strings"
)

// maxSqueezed is the largest file that is squeezed. A browser would take seconds over a program from Go.
const maxSqueezed = 400_000

// pack returns a file as unpack.js reads it. That knows gzip by its first byte, which in a squeezed file is 0.
func pack(content []byte, maySqueeze bool) (string, error) {
	if maySqueeze && len(content) <= maxSqueezed {
		return asText(squeeze(content)), nil
	}
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return "", err
	}
	if _, err := packer.Write(content); err != nil {
		return "", err
	}
	err = packer.Close()
	return asText(packed.Bytes()), err
}

// unsafeInHTML escapes the characters that a parser would change or act on, and the escape itself.
var unsafeInHTML = strings.NewReplacer("\x00", "\x7f@", "\r", "\x7fM", "<", "\x7f|", "\x7f", "\x7f?")

// asText puts seven bits in each character of ASCII, where base 64 puts six.
func asText(content []byte) string {
	var text []byte
	bits, count := 0, 0
	for _, b := range content {
		for bits, count = bits<<8|int(b), count+8; count >= 7; count -= 7 {
			text = append(text, byte(bits>>(count-7)&127))
		}
	}
	if count > 0 {
		text = append(text, byte(bits<<(7-count)&127))
	}
	return unsafeInHTML.Replace(string(text))
}
