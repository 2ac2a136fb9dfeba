package gltf

import (
	"bytes"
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

// written is the library's document with another type for cameras. It lacks the nodes.
type written struct {
	gltf.Document
	Cameras []*camera `json:"cameras,omitempty"`
}

type writer struct {
	*sink.Sink
	doc    written
	nodes  []writtenNode
	packed bool
	data   []byte
	lights []*light
	physics

	// What has been written, and its index in the document.
	meshes     map[string]int
	lists      map[surfaceList]int
	geometries map[*asset.Mesh]gltf.Primitive
	blankUVs   map[*asset.Mesh]int
	materials  map[namedMaterial]int
	textures   map[writtenTexture]int
	images     map[imageKey]*writtenImage
}

// WriteGLB returns a model as one binary file.
func WriteGLB(s *sink.Sink) ([]byte, error) {
	w := write(s, true)
	text, err := w.text()
	if err != nil {
		return nil, err
	}
	size := int64(len(w.data))
	for _, part := range text {
		size += int64(len(part))
	}
	if size > math.MaxUint32-64 {
		return nil, asset.Errorf(s.Name, 0, "would be larger than the 4 GiB that a GLB can hold; write a .gltf")
	}
	return joinGLB(w.data, text...), nil
}

// Write returns a model as JSON, and puts its buffer and its images beside it.
func Write(s *sink.Sink) ([]byte, error) {
	w := write(s, false)
	if len(w.data) > 0 {
		base := path.Base(s.Name)
		w.doc.Buffers[0].URI = uriOf(s.Beside(strings.TrimSuffix(base, path.Ext(base))+".bin", w.data))
	}
	text, err := w.text()
	if err != nil {
		return nil, err
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, slices.Concat(text...), "", "  ")
	return append(indented.Bytes(), '\n'), err
}

// text returns the document's JSON, in parts.
func (w *writer) text() ([][]byte, error) {
	head, err := json.Marshal(&w.doc)
	if err != nil || len(w.nodes) == 0 {
		return [][]byte{head}, err
	}
	nodes, err := encodeNodes(w.nodes)
	head = append(bytes.TrimSuffix(head, []byte("}")), `,"nodes":[`...)
	return slices.Concat([][]byte{head}, nodes, [][]byte{[]byte("]}")}), err
}

func uriOf(relative string) string { return (&url.URL{Path: relative}).String() }

func write(s *sink.Sink, packed bool) *writer {
	w := &writer{
		Sink:       s,
		packed:     packed,
		meshes:     map[string]int{},
		lists:      map[surfaceList]int{},
		geometries: map[*asset.Mesh]gltf.Primitive{},
		blankUVs:   map[*asset.Mesh]int{},
		materials:  map[namedMaterial]int{},
		textures:   map[writtenTexture]int{},
		images:     map[imageKey]*writtenImage{},
	}
	w.doc.Asset = gltf.Asset{Version: "2.0", Generator: generator}
	w.doc.Scene, w.doc.Scenes = new(0), []*gltf.Scene{{}}
	// Object i is node i. Extra nodes, for shear, for far meshes and for shapes, are added after these.
	w.nodes = make([]writtenNode, len(s.Model.Objects), len(s.Model.Objects)+countShapes(s.Model))
	for i := range s.Model.Objects {
		w.nodes[i] = writtenNode{object: &s.Model.Objects[i]}
		w.placeObject(i)
		w.addSurfaces(i)
		w.addFittings(i)
	}
	w.addPhysics()
	if w.lights != nil {
		w.doc.Extensions = w.extend(w.doc.Extensions, extLights, lightList{w.lights})
	}
	if len(w.data) > 0 {
		w.doc.Buffers = []*gltf.Buffer{{ByteLength: len(w.data)}}
	}
	return w
}

// push appends to one of the document's lists, and returns the index.
func push[T any](list *[]T, element T) int {
	*list = append(*list, element)
	return len(*list) - 1
}

// use notes that the document uses an extension.
func (w *writer) use(extension string) {
	if !slices.Contains(w.doc.ExtensionsUsed, extension) {
		w.doc.ExtensionsUsed = append(w.doc.ExtensionsUsed, extension)
	}
}

// extend adds an extension's object to all, and notes that the document uses the extension.
func (w *writer) extend(all gltf.Extensions, name string, object any) gltf.Extensions {
	w.use(name)
	if all == nil {
		all = gltf.Extensions{}
	}
	all[name] = object
	return all
}

// placeObject gives an object's node its transform and its parent.
func (w *writer) placeObject(index int) {
	o := &w.Model.Objects[index]
	outer, turn, sheared := pose.Identity, mgl64.Vec4{}, false
	if o.Local != mgl64.Ident4() {
		outer, turn, sheared = decompose(o.Local)
	}
	w.nodes[index].transform = outer
	if sheared {
		w.nodes[index].transform = pose.Transform{Rotation: turn, Scale: mgl64.Vec3{1, 1, 1}}
		index = push(&w.nodes, writtenNode{object: o, suffix: " shear", transform: outer, children: []int{index}})
	}
	if o.Parent < 0 {
		push(&w.doc.Scenes[0].Nodes, index)
	} else {
		push(&w.nodes[o.Parent].children, index)
	}
}

// addChild adds an extra node under that of an object, and returns its index.
func (w *writer) addChild(object int, child writtenNode) int {
	child.object = &w.Model.Objects[object]
	index := push(&w.nodes, child)
	push(&w.nodes[object].children, index)
	return index
}

// surfaceList identifies a slice of surfaces. Objects that show the same model often share one.
type surfaceList struct {
	first  *asset.Surface
	length int
}

func (w *writer) addSurfaces(index int) {
	o := &w.Model.Objects[index]
	if len(o.Surfaces) == 0 {
		return
	}
	list := surfaceList{&o.Surfaces[0], len(o.Surfaces)}
	if mesh, known := w.lists[list]; known {
		w.nodes[index].mesh = some(mesh)
		return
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
		if origin != (mgl64.Vec3{}) {
			far := writtenNode{suffix: " mesh", transform: pose.Identity, mesh: some(mesh)}
			far.transform.Translation = origin
			w.addChild(index, far)
			continue
		}
		w.nodes[index].mesh = some(mesh)
		if len(origins) == 1 {
			w.lists[list] = mesh
		}
	}
}

func (w *writer) addFittings(index int) {
	o, n := &w.Model.Objects[index], &w.nodes[index]
	if o.Fittings == nil {
		return
	}
	if c := o.Fittings.Camera; c != nil {
		n.camera = some(push(&w.doc.Cameras, cameraOf(o.Name, c)))
	}
	if l := o.Fittings.Light; l != nil {
		w.extendNode(n, extLights, lightUse{push(&w.lights, lightOf(o.Name, l))})
	}
	if len(o.Fittings.Copies) > 0 {
		w.extendNode(n, extInstancing, w.copies(o.Fittings.Copies))
	}
	w.checkProperties(o)
}

// extendNode adds an extension's object to a node.
func (w *writer) extendNode(n *writtenNode, name string, object any) {
	w.use(name)
	if n.extensions != "" {
		n.extensions += ","
	}
	n.extensions += member(name, object)
}

// member returns a member of a JSON object. The value's numbers must be finite.
func member(name string, value any) string {
	text, _ := json.Marshal(value)
	return `"` + name + `":` + string(text)
}

// view adds bytes to the buffer.
func (w *writer) view(data []byte, target gltf.Target) *int {
	w.data = append(w.data, make([]byte, -len(w.data)&3)...)
	view := &gltf.BufferView{ByteOffset: len(w.data), ByteLength: len(data), Target: target}
	w.data = append(w.data, data...)
	return new(push(&w.doc.BufferViews, view))
}
