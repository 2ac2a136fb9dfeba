package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/picking"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

func ExampleLoad() {
	files := fstest.MapFS{
		"yard.xml":  {Data: []byte(`<diorama><node name="Stack" position="0 0 -5"><prefab src="stack.xml"/></node></diorama>`)},
		"stack.xml": {Data: []byte(`<diorama><node name="Crate"><model src="builtin:cube"/></node></diorama>`)},
	}
	world, err := engine.Load(files, "yard.xml")
	if err != nil {
		fmt.Println(err)
		return
	}
	defer world.Close()
	if hit, ok := world.Pick(picking.Along(mgl64.Vec3{}, mgl64.Vec3{0, 0, -1}), nil); ok {
		fmt.Println(hit.Object.Name(), hit.Distance)
	}
	// Output: Stack 4.5
}

func busesAndTruck() texts {
	const wheel = `<model src="wheel.ac"/>`
	return texts{
		"main.xml":  strings.Repeat(line("Bus", origin, prefab("bus.xml")), 3) + line("Truck", "9 0 0", prefab("truck.xml")),
		"bus.xml":   strings.Repeat(line("Wheel", origin, wheel), 4),
		"truck.xml": strings.Repeat(line("Wheel", origin, wheel), 6) + line("Door", origin, panel),
		"wheel.ac": "AC3Db\nMATERIAL \"tyre\" rgb 0 0 0 amb 0 0 0 emis 0 0 0 spec 0 0 0 shi 1 trans 0\n" +
			"OBJECT poly\nnumvert 3\n0 0 0\n1 0 0\n0 1 0\nnumsurf 1\nSURF 0\nmat 0\nrefs 3\n0 0 0\n1 0 0\n2 0 0\nkids 0\n",
	}
}

func TestThreeBusesAndATruck(t *testing.T) {
	r := settledWorld(t, busesAndTruck())
	same(t, "counts", r.counts(), map[string]int{"bus.xml": 3, "truck.xml": 1, "wheel.ac": 2, "panel.obj": 1})
	same(t, "reads", r.takeReads(), []string{"bus.xml", "paint.mtl", "panel.obj", "truck.xml", "wheel.ac"})
	same(t, "orders", len(r.Library().Log()), 1)
	same(t, "nodes and triangles", []int{r.Measure().Nodes, r.Measure().Triangles}, []int{4 + 3*4 + 7, 3*4 + 6 + 2})
	same(t, "nodes that hold the bus", len(r.Holders(r.Library().Find(resources.Key{Type: resources.Prefab, Name: "bus.xml"}))), 3)
	same(t, "nodes that hold the wheel", len(r.Holders(r.Library().Find(resources.ModelKey("wheel.ac")))), 0)
}

func TestDeletingFreesWhatWasForetoldAndUndoRevivesIt(t *testing.T) {
	r := settledWorld(t, busesAndTruck())
	counts, measured, inUse := r.counts(), r.Measure(), r.Library().Stats().GPUBytes
	foretold := r.Library().WouldFree(r.Held([]scene.Node{r.node("Truck"), r.node("Bus")}))
	r.takeReads()
	r.edit(func(tx *scene.Transaction) {
		tx.Remove(r.node("Truck"))
		tx.Remove(r.node("Bus"))
	})
	same(t, "counts", r.counts(), map[string]int{"bus.xml": 2, "wheel.ac": 1})
	same(t, "bytes freed", inUse-r.Library().Stats().GPUBytes, foretold)
	r.Scene().Undo()
	r.Update()
	same(t, "counts one update after undoing", r.counts(), counts)
	same(t, "measurements", r.Measure(), measured)
	same(t, "reads", r.takeReads(), nil)
}

func TestTheDungeonsModelsLoadOneTexture(t *testing.T) {
	const dir = "../../shared/corpus/gltf/kaykit-dungeon"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no corpus beside the checkout")
	}
	names, _ := filepath.Glob(dir + "/*.glb")
	var file scene.File
	for _, name := range names {
		file.Nodes = append(file.Nodes, scene.NewRecord("", scene.Identity(), scene.Model{Src: scene.Asset(asset.DiskPath(name))}))
	}
	w := engine.NewWorld(engine.NewLibrary(resources.Options{FS: asset.Disk{}}), scene.New(&file), "")
	w.Settle()
	loaded := map[resources.Type]int{}
	for _, r := range w.Library().Resources() {
		if r.Tier() == resources.OnGPU {
			loaded[r.Key().Type]++
		}
	}
	same(t, "models and textures", []int{loaded[resources.Model], loaded[resources.Texture]}, []int{203, 1})
	w.Close()
	same(t, "counts after closing", countsOf(w, resources.Texture), map[string]int{})
}

func TestProblemsHaveFileAndLine(t *testing.T) {
	r := newWorld(t, texts{
		"main.xml": line("A", origin, `<model src="gone.ac"/>`) + line("B", origin, `<model src="gone.ac"/>`) +
			line("Part", "5 0 0", "<material texture=\"fence.png\"/>\n<model src=\"panel.obj\" part=\"Lid\"/>") +
			line("Sign", "9 0 0", panel+"\n"+`<material texture="tex/gone.png"/>`) +
			line("Sky", origin, `<environment sky="faces"/>`) +
			line("Shed", "20 0 0", prefab("parts/shed.xml")) + line("Cut", "30 0 0", section("cut.xml")),
		"parts/shed.xml": "\n" + line("Roof", origin, `<model src="roof.ac"/>`) + line("Wall", origin, `<model src="../bad.obj"/>`),
		"cut.xml":        "\n\n<node>",
		"bad.obj":        "v 0 0 0\nv 1 0 x\n",
	})
	r.Placeholders = true
	r.Settle()
	var places []string
	for _, p := range r.Problems() {
		places = append(places, fmt.Sprintf("%s:%d %s %s", p.File, p.Line, r.Scene().Name(p.Node), p.Missing))
	}
	same(t, "place, node and missing file", places, []string{
		"bad.obj:2 Shed ", "cut.xml:3 Cut ", "main.xml:1 A gone.ac", "main.xml:4 Part ", "main.xml:6 Sign tex/gone.png", "main.xml:7 Sky ",
		"parts/shed.xml:2 Shed parts/roof.ac",
	})
	same(t, "message", r.Problems()[2].Message, "the model gone.ac is missing (2 nodes use it)")
	same(t, "a placeholder can be clicked", r.seenAt(5, 0), "Part 9.5")
	same(t, "triangles, without placeholders", r.Measure().Triangles, 2)

	r.change("parts/roof.ac", busesAndTruck()["wheel.ac"])
	same(t, "problems once a file appears", len(r.Problems()), 6)
}

func (r *worldRig) shadingOf(name string) scene.Shading {
	return r.LookOf(slices.Collect(r.SolidsOf(r.node(name)))[0]).Surface.Shading
}

func TestATerrainsMissingFileIsBlamedOnItsLine(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": line("A", origin, panel) + line("Ground", origin, `<terrain source="image" image="maps/gone.png"/>`)})
	same(t, "problems", messagesOf(r.World), []string{"main.xml:2: maps/gone.png: no such file"})
	same(t, "what to relink", r.Problems()[0].Missing, "maps/gone.png")
}

func TestMaterialOverrides(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml": line("Plain", origin, panel) + line("Other", origin, panel+`<material name="glass" diffuse="1 0 0"/>`) +
			line("Named", origin, panel+`<material name="paint" diffuse="1 0 0"/><material opacity="0.5"/>`+line("Child", origin, panel)) +
			line("Instance", origin, prefab("door.xml")+`<material diffuse="0 0 1"/>`),
		"door.xml": line("Door", origin, panel+`<material diffuse="0 1 0" two-sided="true"/>`),
	})
	plain := r.shadingOf("Plain")
	same(t, "an override of another name", r.shadingOf("Other"), plain)
	same(t, "a child", r.shadingOf("Child"), plain)
	want := plain
	want.Diffuse, want.Opacity, want.Alpha = mgl32.Vec3{1, 0, 0}, 0.5, asset.AlphaBlend
	same(t, "two overrides", r.shadingOf("Named"), want)
	want = plain
	want.Diffuse, want.TwoSided = mgl32.Vec3{0, 0, 1}, true
	same(t, "the instance's comes after the prefab's", r.shadingOf("Instance"), want)
	r.edit(func(tx *scene.Transaction) { tx.RemoveComponent(r.node("Instance"), 1) })
	same(t, "once it is removed", r.shadingOf("Instance").Diffuse, mgl32.Vec3{0, 1, 0})
}

func TestIsolatingIsNoEdit(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": line("A", origin, panel) + line("B", "0 0 1", panel)})
	r.Isolate(func(n scene.Node) bool { return n == r.node("A") })
	r.Update()
	same(t, "isolated", r.seenAt(0, 0), "A 10")
	r.Isolate(nil)
	r.Update()
	same(t, "afterwards", r.seenAt(0, 0), "B 9, A 10")
	same(t, "the scene's serial", r.Scene().Serial(), 0)
}

func TestTheActiveCamera(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml": line("Rig", origin, prefab("rig.xml")) + line("First", "0 1 0", "<camera/>") + line("Second", "0 2 0", "<camera/>"),
		"rig.xml":  line("Inner", "0 3 0", "<camera/>"),
	})
	active := func() string {
		camera, _ := r.ActiveCamera()
		return camera.Name()
	}
	same(t, "unnamed", active(), "First")
	r.edit(func(tx *scene.Transaction) { tx.SetCamera(r.Scene().ID(r.node("Second"))) })
	same(t, "named", new(r.View(4, 3)).Eye(), mgl64.Vec3{0, 2, 0})
	r.edit(func(tx *scene.Transaction) { tx.Remove(r.node("Second")) })
	same(t, "named, but deleted", active(), "First")
	r.edit(func(tx *scene.Transaction) { tx.Remove(r.node("First")) })
	same(t, "only in a prefab", active(), "Inner")
}

func TestASceneWithNoCameraIsFramed(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": line("A", "-40 0 0", panel) + line("B", "9 30 7", panel)})
	frustum := new(r.View(300, 900)).Frustum()
	for i := range 8 {
		same(t, fmt.Sprint("corner ", i), frustum.Holds(r.Measure().Bounds.Corner(i)), true)
	}
}

func TestAModelOpensAsANodeForEachObject(t *testing.T) {
	r := newWorld(t, texts{"main.xml": "", "two.obj": panelOBJ + "o Lid\nf 1 2 3\n"})
	w, err := r.Library().Load("two.obj")
	if err != nil {
		t.Fatal(err)
	}
	lid, _ := w.Find("Lid")
	same(t, "the lid", lid.Entries()[0].Component, scene.Component(scene.Model{Src: "two.obj", Part: "Lid"}))
	same(t, "counts", r.counts(), map[string]int{"two.obj": 2})
	same(t, "reads", r.takeReads(), []string{"paint.mtl", "two.obj"})
	w.Close()
	_, err = r.Library().Load("gone.obj")
	same(t, "error", fmt.Sprint(err), "gone.obj: no such file")
}

// randomPlace is often mirrored or sheared.
func randomPlace(random *rand.Rand) (t scene.Transform) {
	for i := range 3 {
		t.Position[i], t.Rotation[i] = random.Float64()*4-2, random.Float64()*360
		t.Scale[i], t.Shear[i] = (0.7+random.Float64())*float64(1-2*random.IntN(2)), random.Float64()*float64(random.IntN(3)/2)
	}
	return t
}

// editAtRandom makes one step, or undoes or redoes one. New components come from the choices.
func editAtRandom(s *scene.Scene, random *rand.Rand, choices []scene.Component) {
	nodes := append(slices.Collect(s.All()), scene.Node{})
	n, other, c := nodes[random.IntN(len(nodes))], nodes[random.IntN(len(nodes))], choices[random.IntN(len(choices))]
	tx := s.Begin("Edit")
	switch random.IntN(12) {
	case 0, 1, 2:
		tx.Add(n, fmt.Sprint("Node ", random.Uint32()), randomPlace(random), c)
	case 3, 4:
		tx.SetTransform(n, randomPlace(random))
	case 5:
		tx.Reparent(n, other, scene.Node{})
	case 6:
		tx.SetHidden(n, !s.Hidden(n) && random.IntN(2) == 0)
	case 7:
		tx.Remove(n)
	case 8:
		tx.AddComponent(n, c)
	case 9:
		tx.SetEntries(n, []scene.Entry{{Component: c}}[:random.IntN(2)])
	case 10:
		s.Undo()
	case 11:
		s.Redo()
	}
	_ = tx.Commit() // What is refused leaves the scene as it was.
}

// summary is what must not depend on how a world came to be.
func summary(w *engine.World) []string {
	m := w.Measure()
	lines := []string{fmt.Sprintf("%d nodes, %d triangles, %.6g m², %.6g", m.Nodes, m.Triangles, m.Area, m.Bounds)}
	for _, r := range w.Library().Resources() {
		if r.Count() > 0 {
			lines = append(lines, fmt.Sprint(r.Key(), r.Count(), r.Tier()))
		}
	}
	for n := range w.Scene().All() {
		for id := range w.SolidsOf(n) {
			look := w.LookOf(id)
			lines = append(lines, fmt.Sprint(w.ObjectAt(id).Path(), w.Solids().Solid(id).Matrix, look.Surface.Shading, look.Resource != nil, look.Surface.Textures[0] != nil))
		}
	}
	slices.Sort(lines)
	return append(lines, fmt.Sprint(w.Solids().Len(), " solids"), fmt.Sprint("problems: ", len(w.Problems()) > 0))
}

func TestAnUpdatedWorldEqualsAFreshOne(t *testing.T) {
	choices := []scene.Component{
		scene.Model{Src: "panel.obj"}, scene.Model{Src: "panel.obj", Part: "Lid"}, scene.Model{Src: "gone.obj"}, scene.Model{Src: scene.Cube},
		scene.Prefab{Src: "outer.xml"}, scene.Prefab{Src: "inner.xml"}, scene.Prefab{Src: "INNER.xml"}, scene.NewQuad("fence.png"),
		scene.Section{Src: "north.xml", Load: 4}, scene.Section{Src: "south.xml", Load: 3}, scene.Material{Texture: "fence.png"},
	}
	versions := map[string][]string{
		"panel.obj": {panelOBJ, panelOBJ + "o Lid\nf 1 2 3\n"},
		"inner.xml": {line("A", "1 0 0", panel), line("A", origin, `<quad texture="fence.png"/>`+line("B", "0 1 0", panel)), ""},
		"outer.xml": {line("A", origin, prefab("inner.xml")) + line("B", "0 1 0", prefab("inner.xml")), line("A", origin, section("south.xml"))},
		"north.xml": {line("A", origin, prefab("outer.xml")), line("A", "9 0 0", section("south.xml")+panel), line("A", origin, section("north.xml"))},
		"south.xml": {line("A", origin, panel), line("A", origin, prefab("inner.xml")+`<material opacity="0.5"/>`)},
	}
	names := slices.Sorted(maps.Keys(versions))
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			files, random := texts{"main.xml": ""}, rand.New(rand.NewPCG(seed, 0))
			for _, name := range names {
				// With no gap between a section's radii, what is loaded depends on the viewer alone.
				for i, text := range versions[name] {
					versions[name][i] = strings.ReplaceAll(text, `unload="20"`, `unload="0"`)
				}
				files[name] = versions[name][0]
			}
			r := newWorld(t, files)
			r.Placeholders = true
			r.Library().SetBudgets(resources.Budgets{RAM: int64(seed%3) * 1500})
			follow := (*engine.World).LoadAll
			for step := range 200 {
				editAtRandom(r.Scene(), random, choices)
				switch random.IntN(8) {
				case 0:
					name := names[random.IntN(len(names))]
					r.write(name, versions[name][random.IntN(len(versions[name]))])
					r.Library().Reload(name)
				case 1:
					viewer := randomPlace(random).Position.Mul(2)
					follow = func(w *engine.World) { w.Follow(viewer) }
					if random.IntN(4) == 0 {
						follow = (*engine.World).LoadAll
					}
					follow(r.World)
				case 2:
					r.Library().Pump()
				case 3, 4, 5:
					r.Update()
					r.Problems()
				}
				if step%20 == 19 {
					fresh := engine.NewWorld(r.newLibrary(), scene.New(r.Scene().File()), r.Name)
					fresh.Placeholders = true
					follow(fresh)
					fresh.Settle()
					r.Settle()
					same(t, fmt.Sprint("step ", step), summary(r.World), summary(fresh))
					if t.Failed() {
						return
					}
				}
			}
		})
	}
}
