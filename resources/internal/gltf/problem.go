package gltf

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
)

func (r *reader) jsonProblem(err error, size int) error {
	line := 0
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		line = r.lineAt(int(e.Offset) - 1)
		if int(e.Offset) >= size && strings.HasPrefix(e.Error(), "unexpected end") {
			return asset.Errorf(r.src.Name, line, "the file ends in the middle of its JSON")
		}
	} else if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// The library decodes some values on their own, which makes the offset one within the value.
		list, _, _ := strings.Cut(fieldPath(e), ".")
		line = max(r.lineAt(int(e.Offset)-1), r.line(item{list, 0}))
	}
	return asset.Errorf(r.src.Name, line, "%s", describe(err))
}

// describe puts an error of the JSON decoder in the file's terms instead of Go's.
func describe(err error) string {
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("%s cannot be a JSON %.60s", cmp.Or(fieldPath(e), "this"), e.Value)
	}
	return "bad JSON: " + strings.TrimPrefix(err.Error(), "gltf: ")
}

// fieldPath leaves out the names of embedded structs, which the file does not have.
func fieldPath(e *json.UnmarshalTypeError) string {
	return strings.NewReplacer("Document.", "", "Accessor.", "", "Primitive.", "").Replace(e.Field)
}

// lineAt returns the line of a byte of the JSON, or 0 in a GLB.
func (r *reader) lineAt(offset int) int {
	if r.text == nil {
		return 0
	}
	return lines.At(r.text, offset)
}

// line returns the line on which an item starts, or 0 in a GLB. The lines are
// found by a second pass, which a file with no problems never needs.
func (r *reader) line(at item) int {
	if r.lines == nil {
		r.lines = itemLines(r.text)
	}
	if list := r.lines[at.list]; at.index < len(list) {
		return list[at.index]
	}
	return 0
}

// itemLines returns the line of each element of each list in a JSON object. Any other value counts as one element.
func itemLines(text []byte) map[string][]int {
	found := map[string][]int{}
	d := json.NewDecoder(bytes.NewReader(text))
	line, counted := 1, 0
	// peek moves on to the next value, and returns its first byte.
	peek := func() byte {
		rest := bytes.TrimLeft(text[d.InputOffset():], " \t\r\n:,")
		line += bytes.Count(text[counted:len(text)-len(rest)], []byte("\n"))
		counted = len(text) - len(rest)
		if len(rest) == 0 {
			return 0
		}
		return rest[0]
	}
	skipToken := func() bool {
		_, err := d.Token()
		return err == nil
	}
	var raw json.RawMessage
	for ok := skipToken(); ok && d.More(); {
		token, _ := d.Token()
		key, isKey := token.(string)
		if !isKey {
			break
		}
		if peek() != '[' {
			found[key] = []int{line}
			ok = d.Decode(&raw) == nil
			continue
		}
		for ok = skipToken(); ok && d.More(); ok = d.Decode(&raw) == nil {
			peek()
			found[key] = append(found[key], line)
		}
		ok = ok && skipToken()
	}
	return found
}
