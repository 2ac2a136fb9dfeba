package document

import (
	"testing"

	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
)

func TestSelectionsAreKeptOnlyForStepsThatExist(t *testing.T) {
	d := New(engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: true}), scene.New(nil), "")
	add := func() {
		if err := d.Edit("Add", func(tx *scene.Transaction) { tx.Add(scene.Node{}, "A", scene.Identity()) }); err != nil {
			t.Fatal(err)
		}
	}
	add()
	add()
	d.JumpTo(0)
	add()
	if kept := len(d.history.notes); kept != 1 {
		t.Errorf("%d selections are kept for one step", kept)
	}
}
