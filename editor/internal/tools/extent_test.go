package tools_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/overlay"
	"diorama/editor/internal/rig"
	"diorama/scene"
)

const guardProject = `<project><type name="guard" colour="1 0 0">
	<field name="sight" kind="number" default="3" max="5" show="radius"/>
	<field name="route" kind="node"/>
</type></project>`

func declareGuards(r *rig.Rig) *rig.Rig {
	r.Write("diorama.project", guardProject)
	r.Workspace.ReloadProjects()
	r.CatchUp()
	return r
}

func TestWhatHasNoGeometryCanBeSeenAndClicked(t *testing.T) {
	r := rig.NewRig(t, rig.Element("Guard", "", `<guard route="9"/>`)+
		rig.Element("Way", `id="9"`, `<node name="Stop" position="4 0 0"/><node name="End" position="4 0 4"/>`)+
		rig.Element("Note", `position="-4 0 0"`, `<property name="a"/>`)+
		rig.Element("Post", `position="0 3 0"`, `<prefab src="post.xml"/>`))
	r.Write("post.xml", rig.Element("Sentry", "", "<guard/>"))
	r.Workspace.Library.Reload(r.Path("post.xml"))
	declareGuards(r)

	painted := r.Paint(overlay.Overlays{Icons: true})
	r.Same("icons", len(painted.Icons), 2)
	r.Same("arrowheads, for two facings, a link and a leg", painted.Fills, 4)
	r.Same("labels", slices.Sorted(slices.Values(painted.Labels)), []string{"End", "Guard", "Note", "Sentry", "Stop"})
	for _, name := range []string{"Guard", "End", "Note", "Post"} {
		r.Choose()
		r.Click(r.Pixel(r.Where(name)))
		r.Same("selected", r.Selected(), name)
	}

	r.Choose()
	hidden := r.Paint(overlay.Overlays{})
	r.Same("shapes with the markers off", len(hidden.Points)+len(hidden.Lines), 0)
	r.Click(r.Pixel(r.Where("End")))
	r.Same("selected with the markers off", r.Selected(), "")
}

func TestAHandleSetsARadiusWithinItsRange(t *testing.T) {
	r := declareGuards(rig.NewRig(t, rig.Element("Guard", `scale="2 2 2"`, "<guard/>")))
	sight := func() float64 {
		guard, _ := scene.DeclaredNamed(r.Scene.Entries(r.Node("Guard")), "guard")
		return guard.Value("sight").Number
	}
	r.Choose("Guard")
	r.Drag(r.Pixel(rig.Vec{-3, 0, 0}), r.Pixel(rig.Vec{-4.5, 0, 0}))
	r.Same("sight", sight(), 4.5)
	r.Hold(r.Pixel(rig.Vec{0, 0, -4.5}), r.Pixel(rig.Vec{0, 0, -9}))
	r.Same("sight at its limit", sight(), 5.0)
	r.Escape()
	r.Same("sight after Escape", sight(), 4.5)
	r.Same("steps", r.Steps(), "Change sight")
}

func TestAHandleMovesOneSideOfATrigger(t *testing.T) {
	gate := rig.Element("Gate", `rotation="0 90 0" scale="2 1 1"`, `<trigger size="2 2 2"/>`)
	rig.NearAndFar(t, gate, func(r *rig.Rig) {
		r.Choose("Gate")
		r.Drag(r.Pixel(rig.Vec{0, 0, 2}), r.Pixel(rig.Vec{0, 0, 4}))
		trigger, _ := scene.Get[scene.Trigger](r.Scene, r.Node("Gate"))
		r.Same("size", trigger.Size, rig.Vec{3, 2, 2})
		r.Same("how far off the centre is", r.Where("Gate").Sub(rig.Vec{0, 0, 1}).Len() < 1e-6, true)
	})
}

func tenThousandGuards(t testing.TB) *rig.Rig {
	var nodes strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&nodes, `<node id="%x" name="Guard" position="%d 0 %d"><guard route="%x"/></node>`,
			i+1, i%100-50, i/100-50, i/2+1)
	}
	r := declareGuards(rig.NewRig(t, nodes.String()))
	r.LookFrom(rig.Vec{-60, 0, 0}, 130)
	return r
}

func TestTenThousandMarkersDrawABoundedAmount(t *testing.T) {
	r := tenThousandGuards(t)
	painted := r.Paint(overlay.Overlays{Icons: true})
	lines := 0
	for _, count := range painted.Lines {
		lines += count
	}
	if len(painted.Icons) != 200 || len(painted.Points) > 2000 || lines > 3000 {
		t.Errorf("%d icons, %d points and %d lines were drawn", len(painted.Icons), len(painted.Points), lines)
	}
}

func BenchmarkTenThousandMarkers(b *testing.B) {
	r := tenThousandGuards(b)
	for b.Loop() {
		r.Paint(overlay.Overlays{Icons: true})
	}
}
