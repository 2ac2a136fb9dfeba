package edit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// kitSteps are the grids on which kits are built, in metres, from the coarsest.
var kitSteps = []float64{2, 1, 0.5}

// Footing returns the middle of the underside of the selection, which is where a group or a prefab is best held.
// If the selection is a kit that lies on a grid, the point lies on that grid too.
func Footing(d *document.Document) mgl64.Vec3 {
	box := d.SelectionBounds()
	if box.Empty() {
		return mgl64.Vec3{}
	}
	footing := mgl64.Vec3{box.Centre()[0], box.Min[1], box.Centre()[2]}
	origins := pieceOrigins(d, d.Selection.Tops())
	for _, step := range kitSteps {
		if mostlyOnGrid(origins, 0, step) && mostlyOnGrid(origins, 2, step) {
			// Floor tiles reach a little below the floor, so the underside is not quite on the grid.
			height := round.Multiple(footing[1], slices.Min(kitSteps))
			footing = OnGrid(footing, step)
			footing[1] = height
			break
		}
	}
	return round.Millimetres(footing)
}

// OnGrid returns the nearest point of a grid. A step of 0 is no grid.
func OnGrid(p mgl64.Vec3, step float64) mgl64.Vec3 {
	return mgl64.Vec3{round.Multiple(p[0], step), round.Multiple(p[1], step), round.Multiple(p[2], step)}
}

// GridAnchor returns the point that a snapped drag of nodes brings onto the grid. That is their leader's origin,
// except along an axis on which their pieces are on the grid already, by their middles or their edges.
// There it is a point of the grid, so that the pieces move by whole steps.
func GridAnchor(d *document.Document, nodes []scene.Node, leader mgl64.Vec3, step float64) mgl64.Vec3 {
	anchor, origins := leader, pieceOrigins(d, nodes)
	for axis := range anchor {
		if mostlyOnGrid(origins, axis, step/2) {
			anchor[axis] = round.Multiple(anchor[axis], step)
		}
	}
	return anchor
}

// pieceOrigins returns the origins of the nodes that have components, among tops and their descendants.
func pieceOrigins(d *document.Document, tops []scene.Node) (origins []mgl64.Vec3) {
	for _, top := range tops {
		for n := range d.Scene.Walk(top) {
			if len(d.Scene.Entries(n)) > 0 {
				origins = append(origins, d.Scene.World(n).Col(3).Vec3())
			}
		}
	}
	return origins
}

// mostlyOnGrid reports whether at least half of some points lie on a grid along one axis.
// It does not ask for all, because a room has props as well as walls.
func mostlyOnGrid(points []mgl64.Vec3, axis int, step float64) bool {
	on := 0
	for _, p := range points {
		if math.Abs(math.Remainder(p[axis], step)) < 1e-6 {
			on++
		}
	}
	return on > 0 && 2*on >= len(points)
}

// MovePivot moves the origin of each selected group to a point of the world. What is in the group stays where it is.
func MovePivot(d *document.Document, to mgl64.Vec3) error {
	return editMovable(d, "Move pivot", func(tx *scene.Transaction, groups []scene.Node) {
		for _, group := range groups {
			tx.Fail(whyNoPivot(d, group))
			world := d.Scene.World(group)
			world.SetCol(3, to.Vec4(1))
			PlaceAlone(d, tx, group, world)
		}
	})
}

// PlaceAlone gives a node a world matrix, and leaves its children where they are in the world.
func PlaceAlone(d *document.Document, tx *scene.Transaction, n scene.Node, world mgl64.Mat4) {
	children := slices.Collect(d.Scene.Children(n))
	poses := make([]Pose, len(children))
	for i, child := range children {
		poses[i] = PoseOf(d, child)
	}
	Place(d, tx, n, new(PoseOf(d, n)), world)
	for i, child := range children {
		Place(d, tx, child, &poses[i], poses[i].World)
	}
}

// whyNoPivot returns why a node's origin cannot move without changing what the scene shows, or nil.
func whyNoPivot(d *document.Document, n scene.Node) error {
	if d.Scene.FirstChild(n).Slot() == 0 {
		return errors.New("only a group's pivot can be moved: group the selection first")
	}
	for _, e := range d.Scene.Entries(n) {
		switch e.Component.(type) {
		case scene.Property, scene.Material:
		default:
			element := e.Component.Element()
			return fmt.Errorf("the %s of %q would move with its pivot: group it first", element, d.Label(n))
		}
	}
	return nil
}
