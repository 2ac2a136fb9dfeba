package overlay_test

import (
	"slices"
	"testing"

	"diorama/editor/internal/overlay"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/icons"
	"diorama/scene"
	"diorama/themes"
)

func TestOnlySelectedLightsAndCamerasShowTheirReach(t *testing.T) {
	for _, component := range []string{`<light type="sun"/>`, `<light type="spot" range="3"/>`,
		`<light type="point" range="3"/>`, "<camera/>", "<emitter/>"} {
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

// zone is a game's own component.
type zone struct {
	Radius float64 `field:"radius"`
}

func init() { scene.Register(zone{Radius: 1}, scene.Info{Icon: icons.Camera}) }

func (zone) Element() string { return "zone" }

func (z zone) Guide(g scene.Guides) {
	origin := g.Matrix().Col(3).Vec3()
	g.Line(origin, origin.Add(Vec{z.Radius, 0, 0}))
	g.TagField("Reach", "radius")
}

func TestAGamesComponentHasGuides(t *testing.T) {
	r := NewRig(t, Element("A", "", `<zone radius="2"/>`)+Element("B", "", `<zone radius="3"/>`))
	r.Tools.Tool = tools.SelectTool
	r.Choose("A", "B")
	painted := r.Paint(overlay.Overlays{})
	r.Same("lines, in the colour of its icon", painted.Lines, map[themes.Colour]int{DarkTheme.Camera: 2})
	r.Same("the active node's tags", painted.Labels, []string{"Reach = 3"})
	r.Choose("A")
	r.Same("another node's", r.Paint(overlay.Overlays{}).Labels, []string{"Reach = 2"})
	r.OK(r.Edit("Grow", func(tx *scene.Transaction) { tx.SetComponent(r.Node("A"), 0, zone{5}) }))
	r.Same("after an edit", r.Paint(overlay.Overlays{}).Labels, []string{"Reach = 5"})
}
