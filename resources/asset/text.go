package asset

import (
	"bytes"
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

// EndLines returns text with a line feed in place of each lone carriage return, so that every line ends in LF or
// CRLF and lines can be counted by their line feeds. Where there is none, it returns text itself.
func EndLines(text []byte) []byte {
	ended, copied := text, false
	for at := 0; ; {
		next := bytes.IndexByte(text[at:], '\r')
		if next < 0 {
			return ended
		}
		at += next + 1
		if at < len(text) && text[at] == '\n' {
			continue
		}
		if !copied {
			ended, copied = bytes.Clone(text), true
		}
		ended[at-1] = '\n'
	}
}
