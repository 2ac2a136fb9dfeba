package document

import (
	"math"
	"strings"
	"testing"

	"diorama/scene"
)

func TestInspectAndChangeSeveralNodes(t *testing.T) {
	r := newRig(t, element("A", "position='1 2 3' hidden='true'", `<light intensity="2"/><quad size="1 5"/><camera/>`)+
		element("B", "position='1 9 3'", `<quad size="1 6"/><light intensity="4"/>`))
	r.same("nothing selected", r.Inspect() == nil, true)
	mixed := func() map[string]Mixed {
		fields := map[string]Mixed{}
		for _, s := range r.Inspect().Components {
			for i, field := range s.Type.Fields {
				if s.Mixed[i] != 0 {
					fields[s.Type.Element+"."+field.Name] = s.Mixed[i]
				}
			}
		}
		return fields
	}
	r.choose("B", "A")
	in := r.Inspect()
	r.same("the node's own", []any{in.Transform, in.Hidden, in.Locked, len(in.Components)}, []any{[4]Mixed{Position: 0b010}, Mixed(7), Mixed(0), 2})
	r.same("fields", mixed(), map[string]Mixed{"light.intensity": 7, "quad.size": 0b010})

	light := &in.Components[0]
	r.oneStep("Change", func() {
		r.ok(r.Edit("Change", func(tx *scene.Transaction) {
			r.ChangeField(tx, light, light.Type.Field("intensity"), func(v *scene.Value) { v.Number++ })
			r.ChangeTransforms(tx, Position, func(v *vec) { v[0] = 7 })
		}))
	})
	r.holds(`intensity="3"`, `intensity="5"`, `position="7 2 3"`, `position="7 9 3"`)
	r.oneStep("Reset light", func() { r.ok(r.ResetComponent(light)) })
	r.same("fields after a reset", mixed(), map[string]Mixed{"quad.size": 0b010})
	r.oneStep("Remove light", func() { r.ok(r.RemoveComponent(light)) })
	r.oneStep("Add camera", func() { r.ok(r.AddComponent(scene.NewCamera())) })
	r.same("lights and cameras", []int{strings.Count(r.text(), "<light"), strings.Count(r.text(), "<camera")}, []int{0, 2})
}

func TestParseEntry(t *testing.T) {
	for text, want := range map[string]float64{
		" 2.5 ": 2.5, "2*1.5": 3, "0.1+0.2": 0.3, "-(1+2)/4": -0.75, "1e3": 1000, ".5": 0.5, "Pi": math.Pi, "-3": -3, "2*-3": -6,
		"+=2": 12, "-= 2*2": 6, "*=0.5": 5, "/=4": 2.5, "1--2": 3, "1---2": -1, "08+1": 9, "100+0.08": 100.08, "−2×3": -6, "-0": 0, "*=-0": 0,
	} {
		change, err := ParseEntry(text)
		if err != nil {
			t.Error(err)
		} else if got := change(10); math.Float64bits(got) != math.Float64bits(want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
	for message, texts := range map[string][]string{
		"not a number": {"", "two", "2*", "+=", "nan", "8//2", "8/*2*/", "5%2", "f(1)", "'a'", "1 2"},
		"comma":        {"1,5"},
		"finite":       {"1/0", "/=0", "inf", "1e308*10"},
	} {
		for _, text := range texts {
			if _, err := ParseEntry(text); err == nil || !strings.Contains(err.Error(), message) {
				t.Errorf("%q: got %v, want %q", text, err, message)
			}
		}
	}
}
