package inspect_test

import (
	"strings"
	"testing"

	"diorama/editor/internal/inspect"
	. "diorama/editor/internal/rig"
	"diorama/scene"
)

func TestCopyAndPasteComponents(t *testing.T) {
	r := NewRig(t, Element("Source", "", `<light intensity="3" note="kept"/><property name="hp"/><ai/>`)+
		Element("A", "", `<light/><property name="a"/><property name="b"/><sound/>`)+Element("B", "", ""))
	copied := func(i int) string { return inspect.CopyComponent(r.Scene.Entries(r.Node("Source"))[i]) }
	count := func(piece string) int { return strings.Count(r.Text(), piece) }
	r.Choose("A", "B")
	r.OneStep("Paste component", func() { r.OK(inspect.PasteComponents(r.Document, copied(0), nil)) })
	r.Same("lights", []int{count("<light"), count(`<light intensity="3" note="kept"/>`)}, []int{3, 3})
	r.OK(inspect.PasteComponents(r.Document, copied(2), nil))
	r.Same("unknown components", []int{count("<ai/>"), count("<sound/>")}, []int{3, 1})
	r.Choose("A")
	second, sound := &inspect.Selection(r.Document).Components[2], &inspect.Selection(r.Document).Components[3]
	r.OK(inspect.PasteComponents(r.Document, copied(1), second))
	r.Same("properties", []int{count(`name="a"`), count(`name="b"`), count(`name="hp"`)}, []int{1, 0, 2})
	r.Refused("holds no property", func() error { return inspect.PasteComponents(r.Document, copied(0), second) })
	r.Refused("holds no sound", func() error { return inspect.PasteComponents(r.Document, copied(2), sound) })
	r.Refused("holds no component", func() error { return inspect.PasteComponents(r.Document, "hello", nil) })
}

func TestInspectAndChangeSeveralNodes(t *testing.T) {
	r := NewRig(t, Element("A", "position='1 2 3' hidden='true'", `<light intensity="2"/><quad size="1 5"/><camera/>`)+
		Element("B", "position='1 9 3'", `<quad size="1 6"/><light intensity="4"/>`))
	r.Same("nothing selected", inspect.Selection(r.Document) == nil, true)
	mixed := func() map[string]inspect.Mixed {
		fields := map[string]inspect.Mixed{}
		for _, s := range inspect.Selection(r.Document).Components {
			for i, field := range s.Type.Fields {
				if s.Mixed[i] != 0 {
					fields[s.Type.Element+"."+field.Name] = s.Mixed[i]
				}
			}
		}
		return fields
	}
	r.Choose("B", "A")
	in := inspect.Selection(r.Document)
	r.Same("the node's own", []any{in.Transform, in.Hidden, in.Locked, len(in.Components)},
		[]any{[4]inspect.Mixed{inspect.Position: 0b010}, inspect.Mixed(7), inspect.Mixed(0), 2})
	r.Same("fields", mixed(), map[string]inspect.Mixed{"light.intensity": 7, "quad.size": 0b010})

	light := &in.Components[0]
	r.OneStep("Change", func() {
		r.OK(r.Edit("Change", func(tx *scene.Transaction) {
			inspect.ChangeField(r.Document, tx, light, light.Type.Field("intensity"), func(v *scene.Value) {
				v.Number++
			})
			inspect.ChangeTransforms(r.Document, tx, inspect.Position, func(v *Vec) { v[0] = 7 })
		}))
	})
	r.Holds(`intensity="3"`, `intensity="5"`, `position="7 2 3"`, `position="7 9 3"`)
	r.OneStep("Reset light", func() { r.OK(inspect.ResetComponent(r.Document, light)) })
	r.Same("fields after a reset", mixed(), map[string]inspect.Mixed{"quad.size": 0b010})
	r.OneStep("Remove light", func() { r.OK(inspect.RemoveComponent(r.Document, light)) })
	r.OneStep("Add camera", func() { r.OK(inspect.AddComponent(r.Document, scene.NewCamera())) })
	r.Same("lights and cameras", []int{strings.Count(r.Text(), "<light"), strings.Count(r.Text(), "<camera")},
		[]int{0, 2})
}
