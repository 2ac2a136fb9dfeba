// Package lines reads the text formats: a keyword and its values on each line.
//
// A [Scanner] works on the file's own bytes and allocates nothing for a line,
// because models have millions of them. Its first error sticks and ends the
// input, so a reader checks once, at the end, instead of after every number.
package lines

import (
	"bytes"

	"diorama/resources/asset"
)

// Decode returns a file's text, decoded by its byte order mark if it has one,
// with every line ended by LF or CRLF. It refuses what
// is no text, and text that a merge left in conflict.
func Decode(file string, data []byte) ([]byte, error) {
	text, err := DecodeWithConflicts(file, data)
	if p, found := Conflict(file, text); found {
		return nil, p
	}
	return text, err
}

// DecodeWithConflicts is [Decode] for a reader that judges merge conflicts itself.
func DecodeWithConflicts(file string, data []byte) ([]byte, error) {
	data, err := asset.Text(data)
	if err != nil {
		return nil, asset.ProblemOf(file, err)
	}
	// Some exporters write a C string's terminator, or the DOS end-of-file mark.
	// Line ends may follow it.
	if n := len(bytes.TrimRight(data, " \t\r\n")); n > 0 && (data[n-1] == 0 || data[n-1] == 0x1a) {
		data = append(data[:n-1], data[n:]...)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, asset.Errorf(file, 1, "the file is empty")
	}
	data = asset.EndLines(data)
	if i := bytes.IndexByte(data, 0); i >= 0 {
		return nil, asset.Errorf(file, At(data, i),
			"a zero byte: the file is damaged, binary, or UTF-16 without a byte order mark")
	}
	return data, nil
}

// Conflict returns the problem of the first merge conflict in text, if there is one.
func Conflict(file string, text []byte) (asset.Problem, bool) {
	for _, marker := range []string{"<<<<<<<", ">>>>>>>"} {
		for at := 0; ; at += len(marker) {
			i := bytes.Index(text[at:], []byte(marker))
			if i < 0 {
				break
			}
			at += i
			if at == 0 || text[at-1] == '\n' {
				return asset.Errorf(file, At(text, at), "a merge conflict marker; resolve the conflict"), true
			}
		}
	}
	return asset.Problem{}, false
}

// At returns the number of the line that holds a byte.
func At(text []byte, offset int) int {
	return 1 + bytes.Count(text[:max(0, min(offset, len(text)))], []byte{'\n'})
}
