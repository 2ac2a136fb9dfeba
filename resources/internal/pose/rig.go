// Package pose works out how a model with joints, morph targets and clips stands at one moment.
// The result is plain objects and meshes, so nothing that draws, picks or exports knows of animation.
package pose

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// Rig is a model with all that moves it. It implements [asset.Poser].
type Rig struct {
	// Objects have their meshes as they were modelled.
	Objects []asset.Object
	// Nodes form trees. A parent may come after its child.
	Nodes    []Node
	Deformed []Deformed
	Clips    []Clip
}

// Node is something that a clip can move.
type Node struct {
	// Parent is an index into the nodes, or -1. Object is one into the objects, or NoObject.
	Parent, Object int
	// Local is the node's matrix at rest. A clip replaces parts of Transform, and the matrix then follows from that.
	Local mgl64.Mat4
	Transform
	// Weights say how much of each morph target applies.
	Weights []float64
}

// NoObject is the object of a node that is not shown.
const NoObject = -1

// Deformed is an object whose meshes are moved by joints or morph targets.
type Deformed struct {
	// Node is the one whose weights apply.
	Object, Node int
	// Skin may be nil.
	Skin *Skin
	// Deformers has an element for each surface, which is nil if that is rigid.
	Deformers []*Deformer
}

// Skin lists the nodes that are a mesh's joints.
type Skin struct {
	Joints []int
	// InverseBinds lead from the mesh's space to that of each joint, as it stood when the mesh was bound.
	InverseBinds []mgl64.Mat4
}

// Work returns about how many numbers are read to deform the object's surfaces.
func (d *Deformed) Work(surfaces []asset.Surface) (numbers int) {
	if d.Skin != nil {
		numbers = 16 * len(d.Skin.Joints)
	}
	for i, deformer := range d.Deformers {
		if deformer != nil {
			numbers += 10*len(surfaces[i].Mesh.Positions) + len(deformer.Targets) + deformer.numbers()
		}
	}
	return numbers
}

// Bytes implements [asset.Poser].
func (r *Rig) Bytes() (size int64) {
	for _, clip := range r.Clips {
		for _, channel := range clip {
			size += 4 * int64(len(channel.Values))
		}
	}
	for i := range r.Deformed {
		size += 4 * int64(r.Deformed[i].Work(r.Objects[r.Deformed[i].Object].Surfaces))
	}
	return size
}

// Rest returns the objects as they stand when no clip plays.
func (r *Rig) Rest() []asset.Object { return r.objectsFor(r.Nodes) }

// Pose implements [asset.Poser].
func (r *Rig) Pose(clip int, seconds float64) []asset.Object {
	nodes := slices.Clone(r.Nodes)
	for _, channel := range r.Clips[clip] {
		n, value := &nodes[channel.Node], channel.at(seconds)
		if channel.Property != Weights {
			n.Set(channel.Property, value)
			n.Local = n.Matrix()
			continue
		}
		n.Weights = make([]float64, len(value))
		widen(n.Weights, value)
	}
	posed := asset.Model{Objects: r.objectsFor(nodes)}
	// Readers refuse a model whose transforms overflow at rest. A clip must not make them do so either.
	if slices.ContainsFunc(posed.Placements(), overflows) {
		return r.Rest()
	}
	return posed.Objects
}

func overflows(p asset.Placement) bool {
	return slices.ContainsFunc(p.Matrix[:], func(x float64) bool { return !(math.Abs(x) <= math.MaxFloat32) })
}

func (r *Rig) objectsFor(nodes []Node) []asset.Object {
	model := asset.Model{Objects: slices.Clone(r.Objects)}
	for _, n := range nodes {
		if n.Object != NoObject {
			model.Objects[n.Object].Local = n.Local
		}
	}
	if r.Deformed == nil {
		return model.Objects
	}
	placements, worlds := model.Placements(), worldMatrices(nodes)
	for _, d := range r.Deformed {
		var joints []mgl64.Mat4
		if d.Skin != nil {
			joints = d.Skin.matrices(worlds, &placements[d.Object].Matrix)
		}
		surfaces := slices.Clone(r.Objects[d.Object].Surfaces)
		for i, deformer := range d.Deformers {
			if deformer != nil {
				surfaces[i].Mesh = deformer.apply(surfaces[i].Mesh, nodes[d.Node].Weights, joints)
			}
		}
		model.Objects[d.Object].Surfaces = surfaces
	}
	return model.Objects
}

// worldMatrices returns each node's matrix in the model's space.
func worldMatrices(nodes []Node) []mgl64.Mat4 {
	worlds, known := make([]mgl64.Mat4, len(nodes)), make([]bool, len(nodes))
	var unknown []int
	for start := range nodes {
		unknown = unknown[:0]
		for i := start; i >= 0 && !known[i]; i = nodes[i].Parent {
			unknown = append(unknown, i)
		}
		for _, i := range slices.Backward(unknown) {
			worlds[i], known[i] = nodes[i].Local, true
			if parent := nodes[i].Parent; parent >= 0 {
				worlds[i] = worlds[parent].Mul4(nodes[i].Local)
			}
		}
	}
	return worlds
}

// matrices returns how each joint moves a vertex. The joints alone place a skinned mesh, so the matrices also undo
// the placement of its object, which is applied again when the object is shown.
func (s *Skin) matrices(worlds []mgl64.Mat4, object *mgl64.Mat4) []mgl64.Mat4 {
	toObject, ok := geom.Invert(object)
	if !ok {
		return nil
	}
	joints := make([]mgl64.Mat4, len(s.Joints))
	for i, node := range s.Joints {
		joints[i] = toObject.Mul4(worlds[node]).Mul4(s.InverseBinds[i])
	}
	return joints
}
