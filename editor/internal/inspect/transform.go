package inspect

import (
	"cmp"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/round"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// TransformPart names a vector of a transform.
type TransformPart uint8

// The parts of a transform.
const (
	Position TransformPart = iota
	Rotation
	Scale
	Shear
)

func (p TransformPart) String() string {
	return [...]string{"Position", "Rotation", "Scale", "Shear"}[p]
}

// Of returns the part of a transform.
func (p TransformPart) Of(t *scene.Transform) *mgl64.Vec3 {
	return [...]*mgl64.Vec3{&t.Position, &t.Rotation, &t.Scale, &t.Shear}[p]
}

// ChangeTransforms passes one part of each selected node's transform through change.
// Repeating the step changes nodes by as much as the whole transaction has changed the active one.
func ChangeTransforms(d *document.Document, tx *scene.Transaction, part TransformPart, change func(*mgl64.Vec3)) {
	active, ok := d.Selection.Active()
	if !ok {
		return
	}
	// A number that is dragged is changed in every frame, all in one transaction.
	repeat, ok := d.Repeating().(transformChange)
	if !ok || repeat.part != part {
		repeat = transformChange{part: part, from: *part.Of(new(d.Scene.Transform(active)))}
	}
	changeEach(d, tx, d.Selection.Nodes(), part, change)
	repeat.to = *part.Of(new(d.Scene.Transform(active)))
	d.RepeatWith(repeat)
}

func changeEach(
	d *document.Document, tx *scene.Transaction, nodes []scene.Node, part TransformPart, change func(*mgl64.Vec3),
) {
	for _, n := range nodes {
		t := d.Scene.Transform(n)
		change(part.Of(&t))
		tx.SetTransform(n, t)
	}
}

// transformChange is the [document.Repeat] of a change to a transform's numbers.
type transformChange struct {
	part     TransformPart
	from, to mgl64.Vec3
}

func (c transformChange) Name() string { return "Change " + strings.ToLower(c.part.String()) }
func (c transformChange) Copies() bool { return false }

func (c transformChange) Do(d *document.Document, tx *scene.Transaction) {
	nodes, err := edit.Movable(d)
	tx.Fail(err)
	changeEach(d, tx, nodes, c.part, func(v *mgl64.Vec3) {
		for axis := range v {
			v[axis] = c.next(v[axis], c.from[axis], c.to[axis])
		}
	})
}

// next changes value as from was changed into to: a scale by the same factor, and the rest by the same amount.
func (c transformChange) next(value, from, to float64) float64 {
	switch {
	case from == to:
		return value
	case c.part == Scale && from == 0:
		return to
	case c.part == Scale:
		// Rounding must not scale a node to nothing.
		scaled := value * to / from
		return cmp.Or(round.Billionths(scaled), scaled)
	case c.part == Rotation:
		return round.Angle(round.Billionths(value + to - from))
	}
	return round.Billionths(value + (to - from))
}
