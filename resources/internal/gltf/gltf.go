// Package gltf reads and writes glTF 2.0 models, as JSON or GLB.
//
// The document's types are those of github.com/qmuntal/gltf. Its decoder and
// accessor readers are not used: they trust the lengths and indices that a file
// states, so a damaged one makes them panic or allocate gigabytes. Here every
// index is checked where it is followed, and only what the shown scene uses is read.
package gltf

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/qmuntal/gltf"
)

// The extensions that are read.
const (
	extUnlit        = "KHR_materials_unlit"
	extEmissive     = "KHR_materials_emissive_strength"
	extGlossiness   = "KHR_materials_pbrSpecularGlossiness"
	extQuantization = "KHR_mesh_quantization"
	extTransform    = "KHR_texture_transform"
	extWebP         = "EXT_texture_webp"
	extLights       = "KHR_lights_punctual"
)

var knownExtensions = []string{extUnlit, extEmissive, extGlossiness, extQuantization, extTransform, extWebP, extLights}

// SkippedExtensions starts the warning about all other extensions.
const SkippedExtensions = "these extensions are skipped: "

type reader struct {
	document
	src *source.Source
	// text is the JSON of a .gltf, and binary the data chunk of a GLB.
	text, binary []byte
	lines        map[string][]int

	// What has been read, by its index in the document.
	buffers    map[int][]byte
	attributes map[attributeKey][]float32
	surfaces   map[int][]asset.Surface
	materials  map[int]*material
	images     map[int]string
	files      map[string][]byte
	meshes     map[meshKey]*asset.Mesh
	objects    map[int]int
	lights     []*light
	compactor  polygons.Compactor

	// What has been spent of each limit.
	bufferBytes, imageBytes, values, vertices, triangles, shown int
}

// Read fills in the model of src from the file's content.
func Read(src *source.Source, data []byte) error {
	r := &reader{
		src:        src,
		buffers:    map[int][]byte{},
		attributes: map[attributeKey][]float32{},
		surfaces:   map[int][]asset.Surface{},
		materials:  map[int]*material{},
		images:     map[int]string{},
		files:      map[string][]byte{},
		meshes:     map[meshKey]*asset.Mesh{},
		objects:    map[int]int{},
	}
	if err := r.parse(data); err != nil {
		return err
	}
	if err := r.checkExtensions(); err != nil {
		return err
	}
	if len(r.Animations) > 0 {
		r.warnf(item{"animations", 0}, "animations are skipped")
	}
	return r.readScene()
}

func (r *reader) checkExtensions() error {
	for i, name := range r.ExtensionsRequired {
		if !slices.Contains(knownExtensions, name) {
			return asset.Errorf(r.src.Name, r.line(item{"extensionsRequired", i}),
				"the file requires the extension %.80s, which Diorama does not read; export it without", name)
		}
	}
	isKnown := func(name string) bool { return slices.Contains(knownExtensions, name) }
	unknown := slices.DeleteFunc(slices.Clone(r.ExtensionsUsed), isKnown)
	if len(unknown) > 0 {
		r.warnf(item{"extensionsUsed", 0}, SkippedExtensions+"%.500s", strings.Join(unknown, ", "))
	}
	return nil
}

// item identifies an element of one of the document's lists, for messages.
type item struct {
	list  string
	index int
}

func (r *reader) errorf(at item, format string, args ...any) error {
	return asset.Errorf(r.src.Name, r.line(at), "%s[%d]: %s", at.list, at.index, fmt.Sprintf(format, args...))
}

// warnf reports a warning, but only the first one with each format string.
func (r *reader) warnf(at item, format string, args ...any) {
	r.src.Warnf(r.src.At(r.line(at)), format, args...)
}

// follow returns list[index], which from refers to, or an error if it does not exist.
func follow[T any](r *reader, from item, name string, list []*T, index int) (*T, item, error) {
	if index < 0 || index >= len(list) || list[index] == nil {
		return nil, item{}, r.errorf(from, "%s[%d] does not exist; the file has %d", name, index, len(list))
	}
	return list[index], item{name, index}, nil
}

// checkLength fails if a vector is there, but has another length.
func (r *reader) checkLength(at item, name string, vector []float64, length int) error {
	if vector != nil && len(vector) != length {
		return r.errorf(at, "%s needs %d numbers, not %d", name, length, len(vector))
	}
	return nil
}

// spend adds to what has been used of a limit.
func (r *reader) spend(at item, used *int, amount, limit int, what string) error {
	if amount > limit-*used {
		return r.errorf(at, "%s", source.TooMany(what, limit))
	}
	*used += amount
	return nil
}

// extension decodes an extension's object into dst, and reports whether it is there.
func extension[T any](r *reader, at item, all gltf.Extensions, name string, dst *T) (bool, error) {
	value, ok := all[name]
	if !ok {
		return false, nil
	}
	// The value is raw JSON, or a struct if another package has registered the extension.
	raw, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(raw, dst)
	}
	if err != nil {
		return false, r.errorf(at, "%s: %s", name, describe(err))
	}
	return true, nil
}
