package gltf

import (
	"encoding/json"
	"math"
	"net/url"
	"path"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/pose"
	"diorama/resources/internal/sink"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// written is the library's document with other types for cameras, and for nodes, whose scale of zero it would drop.
type written struct {
	gltf.Document
	Nodes   []*node   `json:"nodes,omitempty"`
	Cameras []*camera `json:"cameras,omitempty"`
}

type writer struct {
	*sink.Sink
	doc    written
	packed bool
	data   []byte
	lights []*light

	// What has been written, and its index in the document.
	meshes     map[string]int
	geometries map[*asset.Mesh]gltf.Primitive
	blankUVs   map[*asset.Mesh]int
	materials  map[namedMaterial]int
	textures   map[writtenTexture]int
	images     map[imageKey]*writtenImage
}

// WriteGLB returns a model as one binary file.
func WriteGLB(s *sink.Sink) ([]byte, error) {
	w, err := write(s, true)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(&w.doc)
	if err != nil {
		return nil, err
	}
	if int64(len(text))+int64(len(w.data)) > math.MaxUint32-64 {
		return nil, asset.Errorf(s.Name, 0, "would be larger than the 4 GiB that a GLB can hold; write a .gltf")
	}
	return joinGLB(text, w.data), nil
}

// Write returns a model as JSON, and puts its buffer and its images beside it.
func Write(s *sink.Sink) ([]byte, error) {
	w, err := write(s, false)
	if err != nil {
		return nil, err
	}
	if len(w.data) > 0 {
		base := path.Base(s.Name)
		w.doc.Buffers[0].URI = uriOf(s.Beside(strings.TrimSuffix(base, path.Ext(base))+".bin", w.data))
	}
	text, err := json.MarshalIndent(&w.doc, "", "  ")
	return append(text, '\n'), err
}

func uriOf(relative string) string { return (&url.URL{Path: relative}).String() }

func write(s *sink.Sink, packed bool) (*writer, error) {
	w := &writer{
		Sink:       s,
		packed:     packed,
		meshes:     map[string]int{},
		geometries: map[*asset.Mesh]gltf.Primitive{},
		blankUVs:   map[*asset.Mesh]int{},
		materials:  map[namedMaterial]int{},
		textures:   map[writtenTexture]int{},
		images:     map[imageKey]*writtenImage{},
	}
	w.doc.Asset = gltf.Asset{Version: "2.0", Generator: generator}
	w.doc.Scene, w.doc.Scenes = new(0), []*gltf.Scene{{}}
	// Object i is node i. Extra nodes, for shear and for far meshes, are added after these.
	for _, o := range s.Model.Objects {
		w.doc.Nodes = append(w.doc.Nodes, &node{Name: o.Name})
	}
	for i := range s.Model.Objects {
		if err := w.object(i); err != nil {
			return nil, err
		}
	}
	if w.lights != nil {
		w.doc.Extensions = w.extend(nil, extLights, lightList{w.lights})
	}
	if len(w.data) > 0 {
		w.doc.Buffers = []*gltf.Buffer{{ByteLength: len(w.data)}}
	}
	return w, nil
}

// push appends to one of the document's lists, and returns the index.
func push[T any](list *[]T, element T) int {
	*list = append(*list, element)
	return len(*list) - 1
}

// extend adds an extension's object to all, and notes that the document uses the extension.
func (w *writer) extend(all gltf.Extensions, name string, object any) gltf.Extensions {
	if !slices.Contains(w.doc.ExtensionsUsed, name) {
		w.doc.ExtensionsUsed = append(w.doc.ExtensionsUsed, name)
	}
	if all == nil {
		all = gltf.Extensions{}
	}
	all[name] = object
	return all
}

func (w *writer) object(index int) (err error) {
	o, n := &w.Model.Objects[index], w.doc.Nodes[index]
	outer, turn, sheared := decompose(o.Local)
	if sheared {
		helper := &node{Name: o.Name + " shear", Children: []int{index}}
		helper.place(outer)
		n.place(pose.Transform{Rotation: turn, Scale: mgl64.Vec3{1, 1, 1}})
		index = push(&w.doc.Nodes, helper)
	} else {
		n.place(outer)
	}
	if o.Parent < 0 {
		push(&w.doc.Scenes[0].Nodes, index)
	} else {
		push(&w.doc.Nodes[o.Parent].Children, index)
	}
	// A mesh far from its origin keeps its precision in a node of its own.
	var origins []mgl64.Vec3
	byOrigin := map[mgl64.Vec3][]asset.Surface{}
	for _, s := range o.Surfaces {
		if s.Mesh.Triangles() == 0 {
			continue
		}
		if byOrigin[s.Mesh.Origin] == nil {
			origins = append(origins, s.Mesh.Origin)
		}
		byOrigin[s.Mesh.Origin] = append(byOrigin[s.Mesh.Origin], s)
	}
	for _, origin := range origins {
		mesh := w.mesh(o.Name, byOrigin[origin])
		if origin == (mgl64.Vec3{}) {
			n.Mesh = &mesh
		} else {
			push(&n.Children, push(&w.doc.Nodes, &node{Name: o.Name + " mesh", Translation: origin[:], Mesh: &mesh}))
		}
	}
	if o.Fittings == nil {
		return nil
	}
	if c := o.Fittings.Camera; c != nil {
		n.Camera = new(push(&w.doc.Cameras, cameraOf(o.Name, c)))
	}
	if l := o.Fittings.Light; l != nil {
		n.Extensions = w.extend(nil, extLights, lightUse{push(&w.lights, lightOf(o.Name, l))})
	}
	n.Extras, err = w.extras(o)
	return err
}

// view adds bytes to the buffer.
func (w *writer) view(data []byte, target gltf.Target) *int {
	w.data = append(w.data, make([]byte, -len(w.data)&3)...)
	view := &gltf.BufferView{ByteOffset: len(w.data), ByteLength: len(data), Target: target}
	w.data = append(w.data, data...)
	return new(push(&w.doc.BufferViews, view))
}
