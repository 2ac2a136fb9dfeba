package demo

import (
	"bytes"
	"path"
	"slices"
	"testing"

	"diorama/editor/internal/route"
	"diorama/engine"
	"diorama/picking"
	"diorama/resources"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

func load(t *testing.T) *engine.World {
	t.Helper()
	w, err := engine.Load(level, "level/demo.xml")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func TestLevelLoadsWithoutProblems(t *testing.T) {
	for _, p := range load(t).Problems() {
		t.Error(p.Problem)
	}
}

func TestLevelStaysSmall(t *testing.T) {
	size := 0
	for _, data := range embedded(t) {
		size += len(data)
	}
	if size > 2<<20 {
		t.Errorf("the files add %d bytes to the binary, over 2 MiB", size)
	}
	// Window tests draw the level with software GL.
	if triangles := load(t).Measure().Triangles; triangles > 64_000 {
		t.Errorf("the level has %d triangles", triangles)
	}
}

func TestScenesAreInTheSavedForm(t *testing.T) {
	for name, data := range embedded(t) {
		if path.Ext(name) != ".xml" {
			continue
		}
		file, err := xmlio.Decode(name, data)
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(xmlio.Encode(file, path.Dir(name)), data) {
			t.Errorf("opening and saving changes %s", name)
		}
	}
}

func TestLevelUsesEveryElement(t *testing.T) {
	w := load(t)
	for _, kind := range scene.Types() {
		if len(slices.Collect(w.With(kind))) == 0 {
			t.Errorf("no node has a %s", kind.Element)
		}
	}
}

func TestUseCounts(t *testing.T) {
	library := load(t).Library()
	for key, want := range map[resources.Key]int{
		{Type: resources.Prefab, Name: "level/prefabs/bus.xml"}:         3,
		{Type: resources.Prefab, Name: "level/prefabs/truck.xml"}:       1,
		{Type: resources.Model, Name: "level/models/wheel.ac"}:          2,
		{Type: resources.Brush, Name: "level/compiled/crate.brush"}:     11,
		{Type: resources.Forest, Name: "level/compiled/scenery.forest"}: 1,
		{Type: resources.Shader, Name: "level/shaders/water.glsl"}:      2,
	} {
		if r := library.Find(key); r == nil {
			t.Errorf("%v is not loaded", key)
		} else if r.Count() != want {
			t.Errorf("%v counts %d, want %d", key, r.Count(), want)
		}
	}
}

func TestCameraStandsOnTheGroundAndFacesTheDepot(t *testing.T) {
	w := load(t)
	view := w.View(1600, 900)
	if hit, ok := w.Pick(picking.Under(&view, mgl64.Vec2{800, 450}), nil); !ok || hit.Object.Name() != "Hall" {
		t.Errorf("the centre of the first view is at %v, not on the hall", hit.Point)
	}
	hit, ok := w.Pick(picking.Along(view.Pose.Col(3).Vec3(), mgl64.Vec3{0, -1, 0}), nil)
	if !ok || hit.Object.Name() != "Ground" || hit.Distance < 1.5 || hit.Distance > 2.5 || hit.Normal.Y() < 0.95 {
		t.Errorf("the camera is %.2f m above a surface that faces %v", hit.Distance, hit.Normal)
	}
}

func TestRouteStreamsEverySection(t *testing.T) {
	w := load(t)
	loadedAt := func(viewer mgl64.Vec3) (names []string) {
		w.Follow(viewer)
		w.Settle()
		for o := range engine.Each[scene.Section](w) {
			if o.SectionState() == engine.Loaded {
				names = append(names, o.Name())
			}
		}
		slices.Sort(names)
		return names
	}
	loadedAt(mgl64.Vec3{0, 1e4, 0})
	if got, want := loadedAt(w.View(1, 1).Pose.Col(3).Vec3()), []string{"Farm", "Village"}; !slices.Equal(got, want) {
		t.Errorf("the first view has %v, want %v", got, want)
	}

	node, _ := w.Scene().Find("Route")
	way := route.Through(w.Scene(), node)
	stops, present := 0, map[string]int{}
	for distance := range way.Walk(10) {
		stops++
		for _, name := range loadedAt(way.At(distance)) {
			present[name]++
		}
	}
	for o := range engine.Each[scene.Section](w) {
		if n := present[o.Name()]; n == 0 || n == stops {
			t.Errorf("%s is loaded at %d of %d stops, so it does not stream", o.Name(), n, stops)
		}
	}
	if gap := way.At(0).Sub(way.At(way.Length())).Len(); gap > 5 {
		t.Errorf("the route ends %.0f m from its start", gap)
	}
}
