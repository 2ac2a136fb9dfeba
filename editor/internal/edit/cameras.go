package edit

import (
	"errors"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

var errNoCamera = errors.New("select a camera first")

// MoveToView gives the active node, usually a camera or a light, the place and direction of a pane's view.
func MoveToView(d *document.Document, p *document.Pane) error {
	n, ok := d.Selection.Active()
	if !ok {
		return document.ErrNoSelection
	}
	if !d.Free(n) {
		return errLocked
	}
	from, world := PoseOf(d, n), d.Views.View(p).Pose
	x, y, z := mgl64.Extract3DScale(from.World)
	if geom.Mirrors(&from.World) {
		x = -x
	}
	world.SetCol(3, round.Micrometres(geom.Origin(&world)).Vec4(1))
	world = world.Mul4(mgl64.Scale3D(x, y, z))
	return d.Edit("Move to view", func(tx *scene.Transaction) { Place(d, tx, n, &from, world) })
}

// MakeCameraActive makes the selected camera the one that the scene is played and rendered from.
func MakeCameraActive(d *document.Document) error {
	n, ok := d.SelectedCamera()
	if !ok {
		return errNoCamera
	}
	return d.Edit("Set active camera", func(tx *scene.Transaction) { tx.SetActiveCamera(d.Scene.Address(n)) })
}
