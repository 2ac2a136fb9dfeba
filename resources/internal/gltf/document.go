package gltf

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"

	"github.com/qmuntal/gltf"
)

// document is the library's document with some lists replaced: those in which the library would hide a mistake,
// by padding a short vector or taking an unknown type for float, and those that are decoded one by one, so that a
// mistake in a skin or an animation spoils no more than that.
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

// open returns the JSON of a file of either form.
func (r *reader) open(data []byte) (text []byte, err error) {
	if isGLB(data) {
		return r.splitGLB(data)
	}
	r.text, err = lines.Decode(r.src.Name, data)
	return r.text, err
}

func (r *reader) parse(data []byte) error {
	text, err := r.open(data)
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
	if _, isMistyped := errors.AsType[*json.UnmarshalTypeError](err); isMistyped {
		text, r.document = plainIntegers(text), document{}
		if r.text != nil {
			r.text = text
		}
		err = json.Unmarshal(text, &r.document)
	}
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
	line := r.line(item{"asset", 0})
	return asset.Errorf(r.src.Name, line, "this is glTF %.20s; Diorama reads version 2", r.Asset.Version)
}
