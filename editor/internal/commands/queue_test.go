package commands_test

import (
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
	"diorama/scene"
)

// One click can end the typing of a name in the outliner and begin a drag in the viewport.
func TestAQueuedCommandWaitsForADrag(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Box", "0 0 0"))
	e := headless.New(r)
	box := r.Node("Box")
	e.Table.Call("rename-node", command.NodeName{ID: r.Scene.ID(box), Name: "Crate"})
	drag := r.Begin("Move")
	e.Table.Flush()
	drag.SetTransform(box, scene.At(rig.Vec{2, 0, 0}))
	r.OK(r.Commit(drag))
	e.Table.Flush()
	r.At("Crate", rig.Vec{2, 0, 0})
}

func TestFilesDroppedOnTheArrayFormLeaveItAPreview(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Box", "0 0 0"))
	e := headless.New(r)
	r.Choose("Box")
	e.Do("array", nil)
	e.Table.Call("drop-files", command.Files{Names: []string{r.Path("pair.obj")}})
	// A request to quit is answered at once, and a question that is showing refuses it.
	e.Table.Start("quit")
	e.Table.Flush()
	e.Answer("Cancel")
	e.Table.Flush()
	r.Same("the nodes", r.Tree(), "Box pair")
	r.Same("the question", e.Question(), "")
}
