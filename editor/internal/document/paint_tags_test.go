package document

import (
	"slices"
	"testing"
)

func TestTagsShowMaterialsAndProperties(t *testing.T) {
	r := newRig(t, `<node id="2" name="Key" position="2 0 0"/>
<node name="Door"><model src="builtin:cube"/><material diffuse="1 0 0"/><material name="Brass"/>
<property name="health" type="number" number="2.5"/><property name="opens with" type="node" node="2"/></node>`)
	if labels := r.paint(Overlays{}).labels; len(labels) > 0 {
		t.Errorf("with nothing selected the labels are %q", labels)
	}
	r.choose("Door")
	want := []string{"All materials", "Brass", "health = 2.5", "opens with = Key"}
	if labels := r.paint(Overlays{}).labels; !slices.Equal(labels, want) {
		t.Errorf("the labels are %q, want %q", labels, want)
	}
}
