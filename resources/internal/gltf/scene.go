package gltf

import (
	"encoding/json"
	"math"

	"diorama/resources/asset"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

type node struct {
	Name        string          `json:"name,omitempty"`
	Children    []int           `json:"children,omitempty"`
	Mesh        *int            `json:"mesh,omitempty"`
	Skin        *int            `json:"skin,omitempty"`
	Camera      *int            `json:"camera,omitempty"`
	Matrix      []float64       `json:"matrix,omitempty"`
	Translation []float64       `json:"translation,omitempty"`
	Rotation    []float64       `json:"rotation,omitempty"`
	Scale       []float64       `json:"scale,omitempty"`
	Extensions  gltf.Extensions `json:"extensions,omitempty"`
	Extras      json.RawMessage `json:"extras,omitempty"`
}

const noParent = -1

// readScene makes an object of each node of the default scene.
func (r *reader) readScene() error {
	// A file with no nodes is a library of meshes. Show each of them rather than nothing.
	if len(r.Nodes) == 0 && len(r.Scenes) == 0 {
		for i, mesh := range r.Meshes {
			if mesh != nil {
				r.Nodes = append(r.Nodes, &node{Name: mesh.Name, Mesh: &i})
			}
		}
	}
	if len(r.Nodes) > source.MaxObjects {
		return r.errorf(item{"nodes", source.MaxObjects}, "%s", source.TooMany("objects", source.MaxObjects))
	}
	parents, err := r.parents()
	if err != nil {
		return err
	}
	roots, err := r.roots()
	if err != nil {
		return err
	}
	// Some exporters list children among the roots. Placing the true roots first puts those under their parents.
	placed := make([]bool, len(r.Nodes))
	for _, orphans := range []bool{true, false} {
		for _, i := range roots {
			if (parents[i] == noParent) == orphans {
				if err := r.place(i, noParent, 1, placed); err != nil {
					return err
				}
			}
		}
	}
	r.linkProperties()
	return nil
}

// parents returns each node's parent, having checked that the nodes form trees.
func (r *reader) parents() ([]int, error) {
	parents := make([]int, len(r.Nodes))
	for i := range parents {
		parents[i] = noParent
	}
	var twice error
	for i, n := range r.Nodes {
		at := item{"nodes", i}
		if n == nil {
			return nil, r.errorf(at, "is null")
		}
		for _, child := range n.Children {
			if _, _, err := follow(r, at, "nodes", r.Nodes, child); err != nil {
				return nil, err
			}
			if parents[child] != noParent && twice == nil {
				twice = r.errorf(at, "nodes[%d] is already a child of nodes[%d]; a node has one parent, and no cycles",
					child, parents[child])
			}
			parents[child] = i
		}
	}
	// Climb from each node towards its root, marking the way. Meeting this climb's own mark means a cycle;
	// meeting an earlier climb's mark means that the rest has been checked.
	trail := make([]int, len(parents))
	for start := range parents {
		i := start
		for ; i != noParent && trail[i] == 0; i = parents[i] {
			trail[i] = start + 1
		}
		if i != noParent && trail[i] == start+1 {
			return nil, r.errorf(item{"nodes", i}, "is its own ancestor; nodes must not form a cycle")
		}
	}
	return parents, twice
}

// roots returns the nodes of the default scene, or all nodes if there is no scene.
func (r *reader) roots() ([]int, error) {
	if len(r.Scenes) == 0 && r.Scene == nil {
		all := make([]int, len(r.Nodes))
		for i := range all {
			all[i] = i
		}
		return all, nil
	}
	index := 0
	if r.Scene != nil {
		index = *r.Scene
	}
	if index < 0 || index >= len(r.Scenes) || r.Scenes[index] == nil {
		line := r.line(item{"scene", 0})
		return nil, asset.Errorf(r.src.Name, line, "scenes[%d] does not exist; the file has %d", index, len(r.Scenes))
	}
	at := item{"scenes", index}
	if len(r.Scenes) > 1 {
		r.warnf(at, "only the default scene of the file's %d is read", len(r.Scenes))
	}
	for _, i := range r.Scenes[index].Nodes {
		if _, _, err := follow(r, at, "nodes", r.Nodes, i); err != nil {
			return nil, err
		}
	}
	return r.Scenes[index].Nodes, nil
}

// place adds a node and its descendants to the model.
func (r *reader) place(index, parent, depth int, placed []bool) error {
	if placed[index] {
		return nil
	}
	placed[index] = true
	n, at := r.Nodes[index], item{"nodes", index}
	if depth > source.MaxDepth {
		return r.errorf(at, "%s", source.TooMany("levels of nested objects", source.MaxDepth))
	}
	object := asset.Object{Name: n.Name, Parent: parent}
	var err error
	object.Local, err = r.transform(at, n)
	if err != nil {
		return err
	}
	if n.Mesh != nil {
		object.Surfaces, err = r.mesh(at, *n.Mesh)
		if err != nil {
			return err
		}
		if err := r.spend(at, &r.shown, len(object.Surfaces), source.MaxSurfaces, "surfaces"); err != nil {
			return err
		}
	}
	if n.Skin != nil {
		r.warnf(at, "skinning is skipped; meshes are shown as they were bound")
	}
	object.Fittings, err = r.fittings(at, n)
	if err != nil {
		return err
	}
	self := len(r.src.Model.Objects)
	r.objects[index] = self
	r.src.Model.Objects = append(r.src.Model.Objects, object)
	for _, child := range n.Children {
		if err := r.place(child, self, depth+1, placed); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) transform(at item, n *node) (mgl64.Mat4, error) {
	matrix, translation, rotation, scale := mgl64.Ident4(), mgl64.Vec3{}, mgl64.Vec4{0, 0, 0, 1}, mgl64.Vec3{1, 1, 1}
	for _, field := range []struct {
		name       string
		given, dst []float64
	}{
		{"matrix", n.Matrix, matrix[:]}, {"translation", n.Translation, translation[:]},
		{"rotation", n.Rotation, rotation[:]}, {"scale", n.Scale, scale[:]},
	} {
		if err := r.checkLength(at, field.name, field.given, len(field.dst)); err != nil {
			return matrix, err
		}
		copy(field.dst, field.given)
	}
	if matrix != mgl64.Ident4() {
		matrix.SetRow(3, mgl64.Vec4{0, 0, 0, 1})
		return matrix, nil
	}
	// Quat.Normalize would leave alone the rounding of a quaternion written as float32.
	if length := math.Sqrt(rotation.Dot(rotation)); length > 0 {
		q := rotation.Mul(1 / length)
		matrix = mgl64.Quat{W: q[3], V: q.Vec3()}.Mat4()
	}
	for axis := range 3 {
		matrix.SetCol(axis, matrix.Col(axis).Mul(scale[axis]))
	}
	matrix.SetCol(3, translation.Vec4(1))
	return matrix, nil
}
