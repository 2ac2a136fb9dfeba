package engine_test

import (
	"testing"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

func TestFindReturnsANodeWithNoComponents(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml":  line("Instance", origin, prefab("inner.xml")) + line("Spawn", "1 2 3", ""),
		"inner.xml": line("Spawn", "9 9 9", panel),
	})
	n := r.node("Spawn")
	spawn, ok := r.Find("Spawn")
	if !ok || spawn.Expanded() || spawn.Node() != n {
		t.Fatalf("found is %v, or it is not the scene's own node", ok)
	}
	same(t, "position", spawn.Matrix().Col(3).Vec3(), mgl64.Vec3{1, 2, 3})
	same(t, "shown", spawn.Shown(), true)
	same(t, "busy after finding", r.Busy(), false)
	again, _ := r.Find("Spawn")
	same(t, "found twice alike", again == spawn, true)
	_, hasObject := r.ObjectOf(n)
	same(t, "ObjectOf has it", hasObject, false)

	r.edit(func(tx *scene.Transaction) { tx.SetWorld(n, mgl64.Translate3D(4, 5, 6)) })
	same(t, "valid after a move", spawn.Valid(), true)
	same(t, "position after a move", spawn.Matrix().Col(3).Vec3(), mgl64.Vec3{4, 5, 6})
	r.edit(func(tx *scene.Transaction) { tx.AddComponent(n, scene.Model{Src: "panel.obj"}) })
	same(t, "seen with a model", r.seenAt(4, 5), "Spawn 4")
	same(t, "components", len(spawn.Entries()), 1)
	r.edit(func(tx *scene.Transaction) { tx.Remove(n) })
	same(t, "valid after removal", spawn.Valid(), false)
}

func TestFindBeforeAnUpdateDoesNotReturnTheSlotsLastNode(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": line("Old", origin, panel)})
	err := r.Scene().Edit("Replace", func(tx *scene.Transaction) {
		tx.Remove(r.node("Old"))
		tx.Add(scene.Node{}, "New", scene.Identity(), scene.Model{Src: "panel.obj"})
	})
	found, ok := r.Find("New")
	if err != nil || !ok || found.Name() != "New" {
		t.Fatalf("got %v and %v", err, ok)
	}
	r.Settle()
	same(t, "seen", r.seenAt(0, 0), "New 10")
	same(t, "valid", found.Valid(), true)
}
