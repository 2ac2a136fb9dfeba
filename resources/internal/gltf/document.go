package gltf

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"

	"github.com/qmuntal/gltf"
)

// document overrides the lists in which the library would hide a mistake, by
// padding a short vector or taking an unknown type for float, and those that are skipped.
type document struct {
	gltf.Document
	Nodes      []*node            `json:"nodes"`
	Materials  []*checkedMaterial `json:"materials"`
	Meshes     []*mesh            `json:"meshes"`
	Accessors  []*accessor        `json:"accessors"`
	Animations []json.RawMessage  `json:"animations"`
	Cameras    []*camera          `json:"cameras"`
	Skins      []json.RawMessage  `json:"skins"`
}

// A few bytes of JSON become hundreds in memory, so its size alone is no bound.
const (
	maxJSONObjects = 2_000_000
	maxJSONValues  = 16_000_000
)

func (r *reader) parse(data []byte) error {
	var text []byte
	var err error
	if bytes.HasPrefix(data, []byte("glTF")) {
		text, err = r.splitGLB(data)
	} else {
		text, err = lines.Decode(r.src.Name, data)
		r.text = text
	}
	if err != nil {
		return err
	}
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return asset.Errorf(r.src.Name, r.lineAt(0), "not a glTF file: it is neither a JSON object nor a GLB")
	}
	objects := bytes.Count(text, []byte("{"))
	if objects > maxJSONObjects {
		return asset.Errorf(r.src.Name, 0, "%s", source.TooMany("JSON objects", maxJSONObjects))
	}
	if bytes.Count(text, []byte(","))+bytes.Count(text, []byte("[")) > maxJSONValues {
		return asset.Errorf(r.src.Name, 0, "%s", source.TooMany("JSON values", maxJSONValues))
	}
	err = json.Unmarshal(text, &r.document)
	// Version 1 has objects where version 2 has lists, so its version says more than the error.
	if err != nil {
		var head struct{ Asset struct{ Version json.Number } }
		if json.Unmarshal(text, &head) != nil || !strings.HasPrefix(string(head.Asset.Version), "1") {
			return r.jsonProblem(err, len(text))
		}
		r.Asset.Version = string(head.Asset.Version)
	}
	switch major, _, _ := strings.Cut(r.Asset.Version, "."); major {
	case "2":
		return nil
	case "":
		return asset.Errorf(r.src.Name, r.lineAt(0), `not a glTF file: it has no "asset" with a version`)
	}
	return asset.Errorf(r.src.Name, r.line(item{"asset", 0}), "this is glTF %.20s; Diorama reads version 2", r.Asset.Version)
}

// splitGLB returns the JSON chunk, and keeps the binary one.
func (r *reader) splitGLB(data []byte) ([]byte, error) {
	const headerSize, chunkHeaderSize = 12, 8
	fail := func(format string, args ...any) ([]byte, error) {
		return nil, asset.Errorf(r.src.Name, 0, format, args...)
	}
	if len(data) < headerSize+chunkHeaderSize {
		return fail("the file ends within its header")
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return fail("this is GLB version %d; Diorama reads version 2", version)
	}
	length := int64(binary.LittleEndian.Uint32(data[8:]))
	if length > int64(len(data)) {
		return fail("the file ends after %d of the %d bytes that its header promises", len(data), length)
	}
	var text []byte
	for rest := data[headerSize:max(headerSize, length)]; len(rest) >= chunkHeaderSize; {
		size, kind := int64(binary.LittleEndian.Uint32(rest)), string(rest[4:chunkHeaderSize])
		if rest = rest[chunkHeaderSize:]; size > int64(len(rest)) {
			return fail("a chunk of %d bytes reaches past the end of the file", size)
		}
		if kind == "JSON" && text == nil {
			text = rest[:size]
		} else if kind == "BIN\x00" && r.binary == nil {
			r.binary = rest[:size]
		}
		rest = rest[size:]
	}
	if text == nil {
		return fail("the GLB has no JSON chunk")
	}
	// Some exporters pad with zeros where spaces belong.
	return bytes.TrimPrefix(bytes.TrimRight(text, "\x00"), []byte("\xef\xbb\xbf")), nil
}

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

// itemLines returns the line of each entry of each list in a JSON object. Any other value counts as one entry.
func itemLines(text []byte) map[string][]int {
	found := map[string][]int{}
	d := json.NewDecoder(bytes.NewReader(text))
	line, counted := 1, 0
	// peek moves on to the next value, and returns its first byte.
	peek := func() byte {
		rest := bytes.TrimLeft(text[d.InputOffset():], " \t\r\n:,")
		line += bytes.Count(text[counted:len(text)-len(rest)], []byte("\n"))
		if counted = len(text) - len(rest); len(rest) == 0 {
			return 0
		}
		return rest[0]
	}
	skipToken := func() bool { _, err := d.Token(); return err == nil }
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
