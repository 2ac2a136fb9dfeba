package edit

import (
	"errors"
	"slices"

	"diorama/editor/internal/direction"
	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// errLocked is the error of moving a selection in which every node is locked.
var errLocked = errors.New("the selection is locked")

// Movable returns the selected nodes that tools may move: those beneath no other, and not locked.
func Movable(d *document.Document) ([]scene.Node, error) {
	tops := d.Selection.Tops()
	if len(tops) == 0 {
		return nil, document.ErrNoSelection
	}
	locked := func(n scene.Node) bool { return !d.Free(n) }
	if slices.ContainsFunc(tops, locked) {
		tops = slices.DeleteFunc(slices.Clone(tops), locked)
	}
	if len(tops) == 0 {
		return nil, errLocked
	}
	return tops, nil
}

// editMovable runs f as one undo step on the movable nodes, with the world up to date.
func editMovable(d *document.Document, name string, f func(tx *scene.Transaction, nodes []scene.Node)) error {
	nodes, err := Movable(d)
	if err != nil {
		return err
	}
	d.World.Update()
	return d.Edit(name, func(tx *scene.Transaction) { f(tx, nodes) })
}

func shift(d *document.Document, tx *scene.Transaction, n scene.Node, by mgl64.Vec3) {
	from := PoseOf(d, n)
	Place(d, tx, n, &from, mgl64.Translate3D(round.Micrometres(by).Elem()).Mul4(from.World))
}

// Nudge moves the selection by a distance along the world axis that is nearest to a
// direction: right and away as a pane sees them, or straight up.
func Nudge(d *document.Document, p *document.Pane, right, away, up, distance float64) error {
	view := d.Views.View(p)
	across := direction.NearestAxis(mgl64.Vec3{view.Right()[0], 0, view.Right()[2]})
	ahead := mgl64.Vec3{0, 1, 0}.Cross(across)
	if _, ok := p.Camera.Side(); ok && p.Through == 0 {
		ahead = view.Up()
	}
	by := across.Mul(right).Add(ahead.Mul(away)).Add(mgl64.Vec3{0, up, 0}).Mul(distance)
	return perform(d, Motion{Step: "Nudge", Shift: by, Linear: mgl64.Ident3()})
}

// Turn turns the selection about the vertical.
func Turn(d *document.Document, degrees float64, each bool) error {
	turn := scene.Transform{Rotation: mgl64.Vec3{0, degrees, 0}, Scale: mgl64.Vec3{1, 1, 1}}
	return perform(d, Motion{Step: "Rotate", Linear: turn.Matrix().Mat3(), Each: each})
}

func boundsOf(d *document.Document, nodes []scene.Node) map[scene.Node]geom.Box {
	boxes := make(map[scene.Node]geom.Box, len(nodes))
	for _, n := range nodes {
		boxes[n] = d.World.Bounds(n)
	}
	return boxes
}

// CentreOf returns the middle of the box around the origins of nodes.
func CentreOf(d *document.Document, nodes []scene.Node) mgl64.Vec3 {
	box := geom.EmptyBox()
	for _, n := range nodes {
		box = box.Extend(d.Scene.World(n).Col(3).Vec3())
	}
	return box.Centre()
}
