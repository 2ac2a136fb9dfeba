package scene

import (
	"math"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// This file merges the parent and the transform of a node that was reparented. A transform means something only
// under the parent that it was made for, so all versions are brought into the new parent's space to be compared.

// placement is a parent, with a transform in that parent's space.
type placement struct {
	parent    ID
	transform Transform
}

func (v version) placement(r *Record) placement { return placement{v.parent(r), r.Transform} }

// reparented merges a node that one side or both gave a new parent. In a conflict it returns our placement, whole.
func (m *merger) reparented(base, ours, theirs placement) placement {
	switch {
	case ours == base:
		return theirs
	case theirs == base || theirs == ours:
		return ours
	case ours.parent != base.parent && theirs.parent != base.parent && ours.parent != theirs.parent:
		m.disagree("parent", m.ours.place(ours.parent), m.theirs.place(theirs.parent))
		return ours
	}
	parent := ours.parent
	if parent == base.parent {
		parent = theirs.parent
	}
	if conversion, ok := m.conversion(base.parent, parent); ok {
		transform, ok := mergeTransforms(base.in(parent, conversion), ours.in(parent, conversion),
			theirs.in(parent, conversion))
		if ok && transform.valid() {
			return placement{parent, transform}
		}
	}
	m.conflict("ours has it at %s in %s and theirs at %s in %s, and their moves cannot be combined; ours is kept",
		FormatNumbers(ours.transform.Position[:]...), m.ours.place(ours.parent),
		FormatNumbers(theirs.transform.Position[:]...), m.theirs.place(theirs.parent))
	return ours
}

// in returns the transform in the space of parent. conversion leads there from the only other parent in question.
func (p placement) in(parent ID, conversion mgl64.Mat4) Transform {
	if p.parent == parent || conversion == mgl64.Ident4() {
		return p.transform
	}
	return Decompose(conversion.Mul4(p.transform.Matrix()), p.transform)
}

// conversion returns the matrix from one parent's space to another's. There is none if the second is scaled to
// nothing, or if a side has moved one parent relative to the other, so that the versions disagree.
func (m *merger) conversion(from, to ID) (conversion mgl64.Mat4, ok bool) {
	for i, v := range []version{m.base, m.ours, m.theirs} {
		inverse, invertible := geom.Invert(new(m.world(v, to)))
		found := inverse.Mul4(m.world(v, from))
		if !invertible || i > 0 && !found.ApproxFuncEqual(conversion, nearlyEqual) {
			return conversion, false
		}
		if i == 0 {
			conversion = found
		}
	}
	return conversion, true
}

// world returns a node's matrix in a version, or in another version if that one lacks the node.
func (m *merger) world(preferred version, id ID) mgl64.Mat4 {
	for _, v := range []version{preferred, m.base, m.ours, m.theirs} {
		if r := v.record(id); r != nil {
			return m.world(preferred, v.parent(r)).Mul4(r.Transform.Matrix())
		}
	}
	return mgl64.Ident4()
}

// mergeTransforms merges three transforms in one space, part by part. ok is false if both sides changed a part.
func mergeTransforms(base, ours, theirs Transform) (merged Transform, ok bool) {
	// One pose can be written with several sets of angles, so a side that kept it is known by its matrix.
	switch {
	case samePose(base, ours):
		return theirs, true
	case samePose(base, theirs) || samePose(ours, theirs):
		return ours, true
	}
	merged = ours
	baseParts, theirParts := base.parts(), theirs.parts()
	for i, part := range merged.parts() {
		switch {
		case theirParts[i].ApproxFuncEqual(*baseParts[i], nearlyEqual):
		case part.ApproxFuncEqual(*baseParts[i], nearlyEqual):
			*part = *theirParts[i]
		case !part.ApproxFuncEqual(*theirParts[i], nearlyEqual):
			return ours, false
		}
	}
	return merged, true
}

func (t *Transform) parts() [4]*mgl64.Vec3 {
	return [...]*mgl64.Vec3{&t.Position, &t.Rotation, &t.Scale, &t.Shear}
}

func samePose(a, b Transform) bool { return a.Matrix().ApproxFuncEqual(b.Matrix(), nearlyEqual) }

// nearlyEqual allows for the rounding of a change of space.
func nearlyEqual(a, b float64) bool { return math.Abs(a-b) <= 1e-9+1e-12*math.Abs(a) }
