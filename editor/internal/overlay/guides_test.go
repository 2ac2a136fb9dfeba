package overlay_test

import (
	"slices"
	"testing"

	"diorama/editor/internal/overlay"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
)

func TestOnlySelectedLightsAndCamerasShowTheirReach(t *testing.T) {
	for _, component := range []string{`<light type="sun"/>`, `<light type="spot" range="3"/>`, `<light type="point" range="3"/>`, "<camera/>", "<emitter/>"} {
		r := NewRig(t, Element("A", "", component))
		r.Tools.Tool = tools.SelectTool
		r.Same(component+" unselected has lines", len(r.Paint(overlay.Overlays{}).Lines) > 0, false)
		r.Choose("A")
		r.Same(component+" selected has lines", len(r.Paint(overlay.Overlays{}).Lines) > 0, true)
	}
}

func TestTagsShowMaterialsAndProperties(t *testing.T) {
	r := NewRig(t, `<node id="2" name="Key" position="2 0 0"/>
<node name="Door"><model src="builtin:cube"/><material diffuse="1 0 0"/><material name="Brass"/>
<property name="health" type="number" number="2.5"/><property name="opens with" type="node" node="2"/></node>`)
	if labels := r.Paint(overlay.Overlays{}).Labels; len(labels) > 0 {
		t.Errorf("with nothing selected the labels are %q", labels)
	}
	r.Choose("Door")
	want := []string{"All materials", "Brass", "health = 2.5", "opens with = Key"}
	if labels := r.Paint(overlay.Overlays{}).Labels; !slices.Equal(labels, want) {
		t.Errorf("the labels are %q, want %q", labels, want)
	}
}
