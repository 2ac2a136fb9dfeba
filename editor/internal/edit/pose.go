package edit

import (
	"fmt"
	"math"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Pose is where a node was before an edit. The new transform is worked out from
// it, so that no error builds up over a drag and the numbers that did not change stay as typed.
type Pose struct {
	Local scene.Transform
	World mgl64.Mat4
}

// PoseOf returns where a node is now.
func PoseOf(d *document.Document, n scene.Node) Pose {
	return Pose{d.Scene.Transform(n), d.Scene.World(n)}
}

// in returns the transform that gives a world matrix in a parent's space, or false if that is flat.
func (p *Pose) in(space, world mgl64.Mat4) (scene.Transform, bool) {
	toSpace, ok := geom.Invert(&space)
	if !ok {
		return p.Local, false
	}
	t, old := p.Local, p.Local.Matrix()
	if space.Mul4(old).Mat3() != world.Mat3() {
		local := toSpace.Mul4(world)
		for axis := 0; axis < 3 && geom.Mirrors(&local) != geom.Mirrors(&old); axis++ {
			// The minus sign goes to the axis that was mirrored.
			if local.Col(axis).Dot(old.Col(axis)) < 0 {
				t.Scale[axis] = -t.Scale[axis]
			}
		}
		t = scene.Decompose(local, t)
		for axis, degrees := range t.Rotation {
			// Decompose stays near the old angle, so turning one way would count up for ever.
			if degrees != p.Local.Rotation[axis] {
				t.Rotation[axis] = round.Angle(degrees)
			}
		}
	}
	// Far from the origin the world's coordinates are coarse, and their noise would show in a small local position.
	position := geom.Vector(&toSpace, geom.Origin(&world).Sub(geom.Origin(&space)))
	noise := 1e-12 + 4e-15*max(geom.Origin(&world).Len(), geom.Origin(&space).Len())*mgl64.ExtractMaxScale(toSpace)
	for i, v := range position {
		short := math.Round(v*1e7)/1e7 + 0 // Adding 0 turns -0 into 0.
		if math.Abs(v-p.Local.Position[i]) <= noise {
			position[i] = p.Local.Position[i]
		} else if math.Abs(v-short) <= noise {
			position[i] = short
		}
	}
	t.Position = position
	return t, true
}

// Place gives a node a world matrix.
func Place(d *document.Document, tx *scene.Transaction, n scene.Node, from *Pose, world mgl64.Mat4) {
	parent := d.Scene.Parent(n)
	t, ok := from.in(d.Scene.World(parent), world)
	if !ok {
		tx.Fail(FlatError(d.Label(parent)))
	}
	tx.SetTransform(n, t)
}

// FlatError is the error of placing something in a node that has no volume.
func FlatError(name string) error {
	return fmt.Errorf("%q is scaled to nothing, so nothing can be placed in it", name)
}

// reparent moves a node in the tree, and not in the world.
func reparent(d *document.Document, tx *scene.Transaction, n, parent, next scene.Node) {
	from, moved := PoseOf(d, n), d.Scene.World(parent) != d.Scene.World(d.Scene.Parent(n))
	tx.Reparent(n, parent, next)
	if moved {
		Place(d, tx, n, &from, from.World)
	}
}
