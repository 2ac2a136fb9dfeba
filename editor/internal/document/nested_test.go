package document_test

import (
	"errors"
	"testing"

	"diorama/editor/internal/rig"
	"diorama/scene"
)

func TestNestedEditsAreOneStepOrNone(t *testing.T) {
	for _, ending := range []string{"success", "refusal", "panic"} {
		r := rig.NewRig(t, rig.Cube("A", "0 0 0")+rig.Cube("B", "2 0 0"))
		a, _ := r.Scene.Find("A")
		b, _ := r.Scene.Find("B")
		r.Selection.Set(a)
		original := r.Text()
		func() {
			defer func() { r.Same("panicked", recover() != nil, ending == "panic") }()
			err := r.Edit("Outer", func(tx *scene.Transaction) {
				tx.SetName(a, "First")
				r.Selection.Set(b)
				r.OK(r.Edit("Inner", func(tx *scene.Transaction) { tx.SetName(b, "Second") }))
				switch ending {
				case "refusal":
					tx.Fail(errors.New("refused"))
				case "panic":
					panic("a fault")
				}
			})
			r.Same("refused", err != nil, ending == "refusal")
		}()
		if ending == "success" {
			r.Same("names", []string{r.Scene.Name(a), r.Scene.Name(b)}, []string{"First", "Second"})
			r.Undo()
		}
		r.Same("the scene after "+ending, r.Text(), original)
		r.Same("the selection after "+ending, r.Selected(), "A")
		r.Same("editing after "+ending, r.Scene.Editing(), false)
	}
}
