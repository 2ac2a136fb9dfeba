package gltf

import (
	"encoding/json"

	"diorama/resources/asset"
	"diorama/resources/internal/pose"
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
	Weights     []float64       `json:"weights,omitempty"`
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
	r.readTransforms(parents)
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
	r.exposeLights()
	r.animate()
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
	if _, err := r.transform(at, n); err != nil {
		return err
	}
	fittings, err := r.fittings(at, n)
	if err != nil {
		return err
	}
	visibility := struct{ Visible bool }{true}
	if _, err := extension(r, at, n.Extensions, extVisibility, &visibility); err != nil {
		return err
	}
	self := push(&r.src.Model.Objects, asset.Object{
		Name:     n.Name,
		Parent:   parent,
		Local:    r.rig.Nodes[index].Local,
		Hidden:   !visibility.Visible,
		Fittings: fittings,
	})
	r.objects[index] = self
	r.rig.Nodes[index].Object = self
	if err := r.addMesh(at, n, self); err != nil {
		return err
	}
	for _, child := range n.Children {
		if err := r.place(child, self, depth+1, placed); err != nil {
			return err
		}
	}
	return nil
}

// addMesh makes a node's object show its mesh, if it has one.
func (r *reader) addMesh(at item, n *node, object int) error {
	if n.Mesh == nil {
		return nil
	}
	s, err := r.shape(at, *n.Mesh)
	if err != nil {
		return err
	}
	var use instancing
	if _, err := extension(r, at, n.Extensions, extInstancing, &use); err != nil {
		return err
	}
	if len(use.Attributes) > 0 {
		return r.addInstances(at, n, s, object, use)
	}
	return r.show(at, n, s, object)
}

// readTransforms gives the rig every node, since a joint need not be in the scene that is shown.
func (r *reader) readTransforms(parents []int) {
	r.rig.Nodes = make([]pose.Node, len(r.Nodes))
	for i, n := range r.Nodes {
		// A mistake matters only in a node that is shown, and is reported as that is placed.
		r.rig.Nodes[i], _ = r.transform(item{"nodes", i}, n)
		r.rig.Nodes[i].Parent, r.rig.Nodes[i].Object = parents[i], pose.NoObject
	}
}

// transform returns a node of the rig that has only its transform.
func (r *reader) transform(at item, n *node) (pose.Node, error) {
	out := pose.Node{Transform: pose.Identity, Local: mgl64.Ident4()}
	for _, field := range []struct {
		name       string
		given, dst []float64
	}{
		{"matrix", n.Matrix, out.Local[:]}, {"translation", n.Translation, out.Translation[:]},
		{"rotation", n.Rotation, out.Rotation[:]}, {"scale", n.Scale, out.Scale[:]},
	} {
		if err := r.checkLength(at, field.name, field.given, len(field.dst)); err != nil {
			return out, err
		}
		copy(field.dst, field.given)
	}
	if out.Local == mgl64.Ident4() {
		out.Local = out.Matrix()
		return out, nil
	}
	out.Local.SetRow(3, mgl64.Vec4{0, 0, 0, 1})
	// glTF forbids animating a node that has a matrix, but assimp does it.
	if len(r.Animations) > 0 {
		out.Transform, _, _ = decompose(out.Local)
	}
	return out, nil
}
