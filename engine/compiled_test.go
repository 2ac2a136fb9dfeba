package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/picking"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// compile returns the bytes of a forest or a brush with the meshes that a world shows.
func compile(t testing.TB, w *engine.World, name string) string {
	t.Helper()
	var model asset.Model
	for n := range w.Scene().All() {
		for id := range w.SolidsOf(n) {
			solid := w.Solids().Solid(id)
			model.Objects = append(model.Objects, asset.Object{
				Parent: -1, Local: solid.Matrix.Mul4(mgl64.Translate3D(solid.Mesh.Origin.Mul(-1).Elem())),
				Surfaces: []asset.Surface{{Mesh: solid.Mesh, Material: w.LookOf(id).Surface.Shading.Material}},
			})
		}
	}
	write := compiled.WriteForest
	if path.Ext(name) == ".brush" {
		write = compiled.WriteBrush
	}
	var out strings.Builder
	if err := write(t.Context(), &out, &model, compiled.Options{CellSize: 50}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestCompiledFilesPickAsTheirSource(t *testing.T) {
	source, random := newWorld(t, texts{"main.xml": ""}), rand.New(rand.NewPCG(3, 3))
	var centres []mgl64.Vec3
	source.edit(func(tx *scene.Transaction) {
		for i := range 60 {
			place := randomPlace(random)
			place.Position[0] += float64(i / 10 * 40)
			centres = append(centres, place.Position)
			tx.Add(scene.Node{}, "Shape", place, scene.Model{Src: []scene.Asset{scene.Cube, scene.Plane, "panel.obj"}[i%3]})
		}
	})
	for _, name := range []string{"level.forest", "level.brush"} {
		r := settledWorld(t, texts{"main.xml": line("Level", origin, fmt.Sprintf("<model src=%q/>", name)), name: compile(t, source.World, name)})
		same(t, "nodes and triangles", []int{r.Measure().Nodes, r.Measure().Triangles}, []int{1, source.Measure().Triangles})
		for i := range 600 {
			from := centres[i%60].Add(randomPlace(random).Position.Mul(3))
			query := picking.Along(from, centres[i%60].Add(randomPlace(random).Position.Mul(0.2)).Sub(from))
			want, wanted := source.Pick(query, nil)
			got, found := r.Pick(query, nil)
			if found != wanted || math.Abs(got.Distance-want.Distance) > 1e-3 || found && got.Object.Name() != "Level" {
				t.Fatalf("%s, ray %d: got %+v, want %+v", name, i, got, want)
			}
		}
	}
}

func TestAForestsCellsFollowItsContent(t *testing.T) {
	forest := func(position string) string {
		return compile(t, settledWorld(t, texts{"main.xml": line("A", position, panel)}).World, "a.forest")
	}
	first, second := forest(origin), forest("0 0 4")
	same(t, "sizes", len(second), len(first))
	r := settledWorld(t, texts{"main.xml": line("Level", origin, `<model src="a.forest"/>`), "a.forest": first})
	replace := func(content string) string {
		r.files["a.forest"].Data = []byte(content)
		r.Library().Reload("a.forest")
		r.Settle()
		return r.seenAt(0, 0)
	}
	reads := r.Library().Stats().DiskLoads
	r.change("a.forest", first)
	same(t, "reads after a change of time alone", r.Library().Stats().DiskLoads, reads+1)
	same(t, "compiled again, with the same size and time", replace(second), "Level 6")
	third := forest("0 0 7")
	same(t, "with a damaged cell", replace(third[:len(third)-8]+"damaged!"), "")
	same(t, "mended", replace(third), "Level 3")
	same(t, "problems", messagesOf(r.World), nil)
}

func TestADamagedForestIsRefusedAloneAndReportedInAScene(t *testing.T) {
	whole := compile(t, settledWorld(t, texts{"main.xml": line("A", origin, panel) + line("B", "200 0 0", panel)}).World, "a.forest")
	r := settledWorld(t, texts{"main.xml": line("Level", origin, `<model src="a.forest"/>`), "a.forest": whole[:len(whole)-8] + "damaged!"})
	const message = "a.forest: cell 2 is damaged: its checksum is wrong"
	same(t, "problems", messagesOf(r.World), []string{message})
	same(t, "the other cell", r.seenAt(0, 0), "Level 10")
	_, err := r.Library().Load("a.forest")
	same(t, "error", fmt.Sprint(err), message)
}

func TestAForestsCellsLoadByDistance(t *testing.T) {
	forest := func(last string) string {
		return compile(t, settledWorld(t, texts{"main.xml": line("A", origin, panel) + line("B", "200 0 0", panel) + line("C", last, panel)}).World, "a.forest")
	}
	r := newWorld(t, texts{"main.xml": line("Level", "0 0 1", `<model src="a.forest" range="40"/>`), "a.forest": forest("400 0 0")})
	seenFrom := func(x float64) string {
		r.Follow(mgl64.Vec3{x, 0, 1})
		r.Settle()
		return fmt.Sprintf("%q", []string{r.seenAt(0, 0), r.seenAt(200, 0), r.seenAt(400, 0)})
	}
	same(t, "at the first", seenFrom(0), `["Level 9" "" ""]`)
	same(t, "the index and one cell", r.Library().Stats().DiskLoads, 2)
	same(t, "beyond its range, but not by a quarter", seenFrom(50), `["Level 9" "" ""]`)
	same(t, "between cells", seenFrom(52), `["" "" ""]`)
	same(t, "near the second", seenFrom(160), `["" "Level 9" ""]`)
	same(t, "back at the first", seenFrom(0), `["Level 9" "" ""]`)
	same(t, "the index and two cells", r.Library().Stats().DiskLoads, 3)
	same(t, "at the last", seenFrom(400), `["" "" "Level 9"]`)
	r.change("a.forest", forest("400 0 4"))
	same(t, "compiled again", seenFrom(400), `["" "" "Level 5"]`)
	same(t, "problems", messagesOf(r.World), nil)
}
