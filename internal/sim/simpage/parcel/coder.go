package parcel

import "encoding/binary"

// coder writes values or reads them, so that one list of fields serves both ways.
// The standard library's encoders work by reflection, which would make every page larger.
type coder struct {
	data            []byte
	reading, failed bool
}

func number[T ~int | ~int16 | ~uint8](c *coder, values ...*T) {
	for _, value := range values {
		if !c.reading {
			c.data = binary.AppendVarint(c.data, int64(*value))
		} else if read, size := binary.Varint(c.data); size > 0 {
			*value, c.data = T(read), c.data[size:]
		} else {
			c.failed = true
		}
	}
}

func truth(c *coder, values ...*bool) {
	for _, value := range values {
		var bit uint8
		if *value {
			bit = 1
		}
		number(c, &bit)
		*value = bit != 0
	}
}

// length codes that of something whose items take a byte or more each.
func length(c *coder, count int) int {
	if number(c, &count); c.reading && (count < 0 || count > len(c.data)) {
		c.failed = true
		return 0
	}
	return count
}

func text[T ~string | ~[]byte](c *coder, values ...*T) {
	for _, value := range values {
		if size := length(c, len(*value)); !c.reading {
			c.data = append(c.data, *value...)
		} else if size > 0 {
			*value, c.data = T(c.data[:size:size]), c.data[size:]
		}
	}
}

func list[T any](c *coder, items *[]T, each func(*T)) {
	if count := length(c, len(*items)); c.reading && count > 0 {
		*items = make([]T, count)
	}
	for i := range *items {
		each(&(*items)[i])
	}
}
