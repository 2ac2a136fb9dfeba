package edit_test

import (
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
)

func TestMoveToViewAndMakeActive(t *testing.T) {
	NearAndFar(t, TwoCameras, func(r *Rig) {
		r.Choose("A")
		r.Refused("select a camera", r.On(edit.MakeCameraActive))
		r.Choose("Second")
		r.OneStep("Move to view", func() { r.OK(edit.MoveToView(r.Document, r.Pane)) })
		r.At("Second", r.Eye())
		r.Same("rotation and scale", []Vec{r.Local("Second").Rotation, r.Local("Second").Scale},
			[]Vec{{-30, 35, 0}, {2, 2, 2}})
		r.OneStep("Set active camera", func() { r.OK(edit.MakeCameraActive(r.Document)) })
		r.OK(r.Workspace.Save(r.Document, r.Path("copy.xml")))
		r.Workspace.Close(r.Document)
		r.Near("the first view, next time", r.Open("copy.xml").Eye(), r.Pane.Camera.Eye, 1e-6)
	})
}
