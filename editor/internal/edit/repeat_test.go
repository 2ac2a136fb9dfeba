package edit_test

import (
	"testing"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/inspect"
	. "diorama/editor/internal/rig"
	"diorama/scene"
)

// change edits a part of the selection's transforms as the inspector does: in one step, however many frames that takes.
func change(r *Rig, part inspect.TransformPart, frames ...func(*Vec)) {
	r.OK(r.Edit("Change", func(tx *scene.Transaction) {
		for _, frame := range frames {
			inspect.ChangeTransforms(r.Document, tx, part, frame)
		}
	}))
}

func TestRepeatPlacesTheNextCopyAsTheLastWasPlaced(t *testing.T) {
	addX := func(by float64) func(*Vec) { return func(v *Vec) { v[0] += by } }
	for name, place := range map[string]func(*Rig){
		"+=8":       func(r *Rig) { change(r, inspect.Position, addX(8)) },
		"8.1":       func(r *Rig) { change(r, inspect.Position, func(v *Vec) { v[0] = r.Base[0] + 8.1 }) },
		"scrubbed":  func(r *Rig) { change(r, inspect.Position, addX(3), addX(-1), addX(6)) },
		"two steps": func(r *Rig) { change(r, inspect.Position, addX(5)); change(r, inspect.Position, addX(3)) },
		"corrected": func(r *Rig) {
			change(r, inspect.Position, addX(80))
			r.Undo()
			change(r, inspect.Position,
				addX(8))
		},
		"locked and unlocked": func(r *Rig) {
			r.OK(edit.ToggleLocked(r.Document, r.Node("A 2")))
			r.OK(edit.ToggleLocked(r.Document, r.Node("A 2")))
			change(r, inspect.Position, addX(8))
		},
		"nudged": func(r *Rig) { r.OK(edit.Nudge(r.Document, r.Pane, 1, 0, 0, 8)) },
	} {
		t.Run(name, func(t *testing.T) {
			NearAndFar(t, Cube("A", "0.1 0 0"), func(r *Rig) {
				r.Choose("A")
				r.OK(edit.Duplicate(r.Document))
				place(r)
				r.OneStep("Duplicate and place", func() { r.OK(r.Again()) })
				r.OK(r.Again())
				r.At("A 2", Vec{8.1, 0, 0})
				r.At("A 3", Vec{16.1, 0, 0})
				r.At("A 4", Vec{24.1, 0, 0})
			})
		})
	}
}

func TestRepeatOfATypedTurnAndScale(t *testing.T) {
	r := NewRig(t, Cube("A", "0 0 0", "scale='2 2 2'")+Cube("B", "0 0 0")+Cube("Fixed", "0 0 0", "locked='true'"))
	r.Choose("A")
	r.OK(edit.Duplicate(r.Document))
	change(r, inspect.Rotation, func(v *Vec) { v[1] = 100.1 })
	change(r, inspect.Scale, func(v *Vec) { v[0] = 3 })
	r.OK(r.Again())
	r.Same("the third", r.Local("A 3"), scene.Transform{Rotation: Vec{0, -159.8, 0}, Scale: Vec{4.5, 2, 2}})

	// What is done to other nodes is no part of placing the copies.
	r.Choose("B")
	change(r, inspect.Position, func(v *Vec) { v[2] = 0.1 })
	r.OneStep("Change position", func() { r.OK(r.Again()) })
	r.OK(r.Again())
	r.Same("nodes and place", []any{r.Scene.Len(), r.Local("B").Position}, []any{5, Vec{0, 0, 0.3}})
	r.Choose("Fixed")
	r.Refused("locked", r.Again)
}
