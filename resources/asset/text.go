package asset

import (
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns data decoded by its byte order mark. Where there is none, it returns data itself.
func Text(data []byte) ([]byte, error) {
	// Unlike Bytes, String makes no copy of what it leaves alone, and a model may be a gigabyte.
	raw := unsafe.String(unsafe.SliceData(data), len(data))
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), raw)
	if text != raw {
		data = []byte(text)
	}
	return data, err
}
