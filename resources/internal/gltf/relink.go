package gltf

import (
	"encoding/json"

	"diorama/resources/internal/source"
)

// Relink returns a file with the paths of its buffers and images replaced, or nil if none changes.
// replace is given a path, and the file that it was found to mean or "".
func Relink(src *source.Source, data []byte, replace func(ref, found string) string) ([]byte, error) {
	r := &reader{src: src}
	text, err := r.open(data)
	// Raw values keep whatever this package does not know.
	var doc map[string]json.RawMessage
	if err == nil {
		err = json.Unmarshal(text, &doc)
	}
	if err != nil {
		return nil, err
	}
	changed := false
	for _, list := range []string{"buffers", "images"} {
		var items []map[string]json.RawMessage
		if json.Unmarshal(doc[list], &items) != nil {
			continue
		}
		for _, fields := range items {
			var uri string
			if json.Unmarshal(fields["uri"], &uri) != nil || uri == "" || isData(uri) {
				continue
			}
			refs, found := spellings(uri), ""
			if list == "images" {
				found = src.Texture(src.At(0), refs...)
			}
			for i := 0; found == "" && i < len(refs); i++ {
				found = src.Find(src.At(0), refs[i])
			}
			if ref := replace(refs[0], found); ref != refs[0] {
				fields["uri"], _ = json.Marshal(uriOf(ref)) // Text always encodes.
				changed = true
			}
		}
		doc[list], err = json.Marshal(items)
		if err != nil {
			return nil, err
		}
	}
	if !changed {
		return nil, nil
	}
	if !isGLB(data) {
		return json.MarshalIndent(doc, "", "  ")
	}
	text, err = json.Marshal(doc)
	return joinGLB(r.binary, text), err
}
