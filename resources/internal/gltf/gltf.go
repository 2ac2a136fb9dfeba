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
	"diorama/resources/internal/pose"
	"diorama/resources/internal/source"

	"github.com/qmuntal/gltf"
)

// The extensions that are read.
const (
	extUnlit        = "KHR_materials_unlit"
	extEmissive     = "KHR_materials_emissive_strength"
	extGlossiness   = "KHR_materials_pbrSpecularGlossiness"
	extTransmission = "KHR_materials_transmission"
	extQuantization = "KHR_mesh_quantization"
	extDraco        = "KHR_draco_mesh_compression"
	extMeshopt      = "KHR_meshopt_compression"
	extOldMeshopt   = "EXT_meshopt_compression"
	extInstancing   = "EXT_mesh_gpu_instancing"
	extVisibility   = "KHR_node_visibility"
	extTransform    = "KHR_texture_transform"
	extWebP         = "EXT_texture_webp"
	extDDS          = "MSFT_texture_dds"
	extLights       = "KHR_lights_punctual"
)

// The extensions that are written for other engines. Our own files have the same in their extras, which are read.
const (
	extBody  = "OMI_physics_body"
	extShape = "OMI_physics_shape"
)

// extBasis is not read, but common enough to deserve advice of its own.
const extBasis = "KHR_texture_basisu"

var knownExtensions = []string{
	extUnlit, extEmissive, extGlossiness, extTransmission, extQuantization, extDraco, extMeshopt, extOldMeshopt,
	extInstancing, extVisibility, extTransform, extWebP, extDDS, extLights,
}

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
	views      map[int][]byte
	shapes     map[int]*shape
	materials  map[int]*material
	images     map[int]string
	files      map[string][]byte
	meshes     map[meshKey]*geometry
	skins      map[int]*pose.Skin
	baked      map[baking][2]string
	objects    map[int]int
	lights     []*light
	compactor  polygons.Compactor

	// physicalLights are the lights that nodes have.
	physicalLights []physicalLight
	// rig has an element for each node, and says how its mesh is deformed.
	rig pose.Rig
	// lacksDraco is set once a mesh has been skipped because the build has no Draco.
	lacksDraco bool

	// What has been spent of each limit.
	bufferBytes, imageBytes, expandedBytes, values, deformedValues, vertices, triangles, shown, instances int
}

func newReader(src *source.Source) *reader {
	return &reader{
		src:        src,
		buffers:    map[int][]byte{},
		attributes: map[attributeKey][]float32{},
		views:      map[int][]byte{},
		shapes:     map[int]*shape{},
		skins:      map[int]*pose.Skin{},
		baked:      map[baking][2]string{},
		materials:  map[int]*material{},
		images:     map[int]string{},
		files:      map[string][]byte{},
		meshes:     map[meshKey]*geometry{},
		objects:    map[int]int{},
	}
}

// Read fills in the model of src from the file's content.
func Read(src *source.Source, data []byte) error {
	r := newReader(src)
	if err := r.parse(data); err != nil {
		return err
	}
	lacking := r.checkExtensions()
	err := r.readScene()
	if err != nil && lacking != nil {
		return lacking // It is the likely cause.
	}
	return err
}

// checkExtensions reports the extensions that are not read. It returns the problem of those that the file
// requires, if there are any: the file is still shown as far as it can be.
func (r *reader) checkExtensions() (lacking error) {
	isKnown := func(name string) bool { return slices.Contains(knownExtensions, name) }
	required := slices.DeleteFunc(slices.Clone(r.ExtensionsRequired), isKnown)
	if len(required) > 0 {
		advice := "export it without"
		if slices.Equal(required, []string{extBasis}) {
			advice = "its KTX2 textures are left out; make them PNG, as with: gltf-transform ktxdecompress"
		}
		line := r.line(item{"extensionsRequired", slices.Index(r.ExtensionsRequired, required[0])})
		problem := asset.Errorf(r.src.Name, line,
			"the file requires the extension %.200s, which Diorama does not read; %s",
			strings.Join(required, ", "), advice)
		r.src.Report(problem)
		lacking = problem
	}
	optional := slices.DeleteFunc(slices.Clone(r.ExtensionsUsed), func(name string) bool {
		isRepeated := r.Asset.Generator == generator && (name == extBody || name == extShape)
		return isKnown(name) || isRepeated || slices.Contains(required[:min(len(required), maxNamed)], name)
	})
	if len(optional) > 0 {
		r.warnf(item{"extensionsUsed", 0}, SkippedExtensions+"%.500s", strings.Join(optional, ", "))
	}
	return lacking
}

// maxNamed is more extensions than a message has room to name.
const maxNamed = 100

// skip reports that an error spoils only a part of the model, which is left out. Only the first for each part counts.
func (r *reader) skip(consequence string, err error) {
	p := asset.ProblemOf(r.src.Name, err)
	r.src.Warnf(source.Place{File: p.File, Line: p.Line}, "%s; "+consequence, p.Message)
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
		err = decodeJSON(raw, dst)
	}
	if err != nil {
		return false, r.errorf(at, "%s: %s", name, describe(err))
	}
	return true, nil
}
