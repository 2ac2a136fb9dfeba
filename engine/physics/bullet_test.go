//go:build cgo && !nobullet

package physics

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	cube     = `<model src="builtin:cube"/>`
	ball     = `<model src="builtin:sphere"/>`
	cylinder = `<model src="builtin:cylinder"/>`
	boxFloor = `<node position="0 -0.5 0" scale="100 1 100">` + cube + `<body shape="box"/></node>`
	// meshFloor is two triangles.
	meshFloor = `<node scale="100 1 100"><model src="builtin:plane"/><body/></node>`
)

func sceneFile(nodes string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte(`<diorama version="1">` + nodes + `</diorama>`)}
}

func load(t testing.TB, nodes string) *engine.World {
	t.Helper()
	w, err := engine.Load(fstest.MapFS{
		"level.xml": sceneFile(nodes),
		"crate.xml": sceneFile(`<node name="Inner" position="0 1 0">` + cube + `<body mass="5"/><node name="Label" position="0 1 0"/></node>`),
		"pair.xml":  sceneFile(`<node position="-1 0 0">` + cube + `<body mass="5"/></node><node position="1 0 0">` + cube + `<body mass="5"/></node>`),
		"wedge.obj": {Data: []byte("v 0 0 0\nv 3 0 0\nv 0 0 2\nv 0 0.6 0\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n")},
	}, "level.xml")
	if err != nil {
		t.Fatal(err)
	}
	if problems := w.Problems(); len(problems) > 0 {
		t.Fatal(problems)
	}
	return w
}

// newPhysics checks at the end of the test that nothing is left in Bullet.
func newPhysics(t testing.TB) engine.Physics {
	p, _ := New()
	t.Cleanup(func() {
		if b := p.(*bullet); b.space != nil || len(b.bodies)+len(b.meshes) > 0 {
			t.Errorf("%d bodies and %d meshes are left", len(b.bodies), len(b.meshes))
		}
	})
	return p
}

type rig struct {
	*engine.Simulation
	world   *engine.World
	physics engine.Physics
}

func start(t testing.TB, nodes string) rig {
	t.Helper()
	return startWorld(t, load(t, nodes))
}

func startWorld(t testing.TB, w *engine.World) rig {
	p := newPhysics(t)
	s := engine.NewSimulation(w, p, engine.GroundOnly)
	t.Cleanup(s.Close)
	return rig{s, w, p}
}

func (r rig) run(seconds float64) {
	for range int(math.Round(seconds * 60)) {
		for !r.Ready() {
			r.world.Settle()
		}
		r.Step(1.0 / 60)
	}
	r.Show(1)
}

func (r rig) at(name string) mgl64.Vec3 {
	if n, ok := r.world.Scene().Find(name); ok {
		return r.world.Scene().World(n).Col(3).Vec3()
	}
	o, _ := r.world.Find(name)
	return o.Matrix().Col(3).Vec3()
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func TestEveryShapeRestsAtItsHeight(t *testing.T) {
	for _, c := range []struct {
		shape, model, place string
		height              float64
	}{
		{"auto", cube, ``, 0.5},
		{"box", ball, `scale="2 0.5 3"`, 0.25},
		{"box", cube, `scale="-1 0.4 1" rotation="20 30 0"`, 0.2},
		{"box", cube, `scale="0.05 0.05 0.05"`, 0.025},
		{"sphere", ball, `scale="3 3 3"`, 1.5},
		{"sphere", cube, ``, 0.5},
		{"capsule", cylinder, `scale="0.5 2 0.5" rotation="0 0 40"`, 0.25},
		{"capsule", cube, `scale="3 0.6 0.6"`, 0.3},
		{"hull", cylinder, `scale="2 0.6 2" rotation="10 0 0"`, 0.3},
		{"auto", ball, ``, 0.495},
		{"hull", `<model src="wedge.obj"/>`, ``, 0},
		{"mesh", cube, `scale="1 0.5 1" rotation="10 0 5"`, 0.25},
		{"mesh", cylinder, `scale="2 1 2"`, 0.5},
		{"auto", `<prefab src="crate.xml"/>`, `scale="2 2 2"`, -1},
		{"auto", `<node position="0 2 0">` + cube + `</node>`, ``, -1.5},
	} {
		for name, floor := range map[string]string{"box": boxFloor, "mesh": meshFloor} {
			t.Run(c.shape+" on "+name, func(t *testing.T) {
				r := start(t, fmt.Sprintf(`%s<node name="It" position="3 3 1" %s><body shape=%q mass="4"/>%s</node>`, floor, c.place, c.shape, c.model))
				r.run(12)
				near(t, c.model+c.place, r.at("It")[1], c.height, 0.008)
				if !r.Asleep() {
					t.Errorf("%s %s still moves", c.model, c.place)
				}
			})
		}
	}
}

func TestWhatIsDroppedFlatLandsBeneathItself(t *testing.T) {
	for _, model := range []string{cube, cylinder} {
		for _, floor := range []string{boxFloor, meshFloor} {
			for _, height := range []float64{0.6, 2, 5, 10} {
				for _, z := range []float64{0, 2} {
					r := start(t, fmt.Sprintf(`%s<node name="It" position="0 %v %v">%s<body mass="20"/></node>`, floor, height, z, model))
					r.run(8)
					near(t, fmt.Sprintf("the drift of %s from %v m on %s", model, height, floor), r.at("It").Sub(mgl64.Vec3{0, 0.5, z}).Len(), 0, 0.05)
				}
			}
		}
	}
}

func TestAFallFollowsGravityAndIsShownBetweenSteps(t *testing.T) {
	r := start(t, `<node name="It" position="0 100 0">`+cube+`<body mass="1"/><node name="Child" position="2 0 0"/></node>`)
	r.run(2)
	end := r.at("It")[1]
	near(t, "the height", end, 100-2*engine.Gravity, 0.1)
	r.Show(0.5)
	near(t, "the height half a step before", r.at("It")[1], end+2*engine.Gravity/120, 0.005)
	near(t, "the child's distance", r.at("Child").Sub(r.at("It")).Len(), 2, 1e-9)
}

func TestStacksStayUpEvenFarApart(t *testing.T) {
	var nodes string
	for _, x := range []int{0, 300_000} {
		nodes += fmt.Sprintf(`<node position="%d 0 0">%s`, x, meshFloor)
		for i := range 10 {
			nodes += fmt.Sprintf(`<node name="%d %d" position="0 %v 0">%s<body mass="10"/></node>`, x, i, 0.5+float64(i)*1.01, cube)
		}
		nodes += `</node>`
	}
	r := start(t, nodes)
	r.run(15)
	for _, x := range []int{0, 300_000} {
		near(t, "the top's drift", r.at(fmt.Sprint(x, 9)).Sub(mgl64.Vec3{float64(x), 9.5, 0}).Len(), 0, 0.06)
	}
	if !r.Asleep() {
		t.Error("the stacks still move")
	}
}

func TestBounce(t *testing.T) {
	for _, size := range []float64{1, 0.1} {
		for _, bounce := range []float64{0, 0.5, 0.9} {
			r := start(t, fmt.Sprintf(`%s<node name="It" position="0 %v 0" scale="%v %[3]v %[3]v">%s<body shape="sphere" mass="1" bounce="%v"/></node>`, boxFloor, 5+size/2, size, ball, bounce))
			r.run(1.1)
			peak := 0.0
			for range 90 {
				r.run(1.0 / 60)
				peak = max(peak, r.at("It")[1]-size/2)
			}
			near(t, fmt.Sprintf("the rebound of a %v m ball at %v", size, bounce), peak, 5*bounce*bounce, 0.2)
		}
	}
}

func TestFrictionOnASlope(t *testing.T) {
	sin, cos := math.Sincos(mgl64.DegToRad(20))
	for _, friction := range []float64{0, 0.2, 0.6} {
		r := start(t, fmt.Sprintf(`<node rotation="0 0 20">
			<node position="0 -0.5 0" scale="100 1 100">%s<body shape="box" friction="%v"/></node>
			<node name="It" position="0 0.5 0">%[1]s<body mass="3" friction="%[2]v"/></node></node>`, cube, friction))
		from := r.at("It")
		r.run(2)
		near(t, fmt.Sprint("the slide at ", friction), r.at("It").Sub(from).Len(), max(0, 2*engine.Gravity*(sin-friction*cos)), 0.1)
	}
}

func TestAFastSmallBodyPassesThroughNoThinFloor(t *testing.T) {
	for _, shape := range []string{"box", "sphere", "hull"} {
		r := start(t, fmt.Sprintf(`%s<node name="It" position="2 150 1" scale="0.1 0.1 0.1">%s<body shape=%q mass="1"/></node>`, meshFloor, cylinder, shape))
		r.run(9)
		near(t, shape, r.at("It")[1], 0.05, 0.01)
	}
}

func TestOnlyBodiesCollideWithGroundOnly(t *testing.T) {
	r := start(t, `<node scale="9 1 9">`+cube+`</node><node hidden="true" scale="9 1 9">`+cube+`<body/></node>
		<node position="0 -5 0" scale="9 2 9"><body shape="box"/></node><node name="It" position="0 3 0">`+cube+`<body mass="1"/></node>`)
	r.run(4)
	near(t, "the height on the invisible box", r.at("It")[1], -3.5, 0.01)
}

func TestABlockIsGroundAndCanFall(t *testing.T) {
	r := start(t, `<node><block size="9 1 9"/></node>
		<node name="It" position="0 3 0"><block size="1 2 1"/><body mass="1"/></node>`)
	r.run(4)
	near(t, "the height", r.at("It")[1], 1.5, 0.01)
}

func TestBodiesInsidePrefabs(t *testing.T) {
	r := start(t, boxFloor+`<node name="Crate" position="0 4 0"><prefab src="crate.xml"/></node><node position="9 4 0"><prefab src="pair.xml"/></node>`)
	r.run(4)
	near(t, "the body", r.at("Inner")[1], 0.5, 0.01)
	near(t, "its child", r.at("Label")[1], 1.5, 0.01)

	r = start(t, boxFloor+`<node name="Crate" position="0 4 0"><prefab src="crate.xml"/></node><node position="9 4 0"><prefab src="pair.xml"/></node>`)
	for r.Ready(); !r.Asleep(); {
		r.Step(1.0 / 60)
	}
	rests, unplaced := r.Rests()
	if len(rests) != 1 || unplaced != 2 {
		t.Fatalf("%d rests and %d unplaced, want 1 and 2", len(rests), unplaced)
	}
	near(t, "the instance", rests[0].Matrix[13], -0.5, 0.01)
}

func TestAGameMayMoveAndRemoveBodies(t *testing.T) {
	r := start(t, boxFloor+`<node name="Low" position="0 0.5 0">`+cube+`<body mass="1"/></node><node name="High" position="0 1.5 0">`+cube+`<body mass="1"/></node>`)
	r.run(4)
	s := r.world.Scene()
	low, _ := s.Find("Low")
	high, _ := s.Find("High")
	if err := s.Edit("Remove", func(tx *scene.Transaction) { tx.Remove(low) }); err != nil {
		t.Fatal(err)
	}
	r.run(2)
	near(t, "the height with nothing beneath", r.at("High")[1], 0.5, 0.01)
	if err := s.Edit("Move", func(tx *scene.Transaction) { tx.SetTransform(high, scene.At(mgl64.Vec3{7, 2, 0})) }); err != nil {
		t.Fatal(err)
	}
	r.run(2)
	near(t, "the distance from beneath its new place", r.at("High").Sub(mgl64.Vec3{7, 0.5, 0}).Len(), 0, 0.02)
}

func TestSettleBodies(t *testing.T) {
	w := load(t, `<node scale="20 1 20"><model src="builtin:plane"/></node>
		<node name="Floating" position="0 2 0" scale="3 1 3">`+cube+`<body mass="1"/></node>
		<node name="OnFloating" position="0 6 0">`+cube+`</node>
		<node name="Group" position="5 4 0"><node position="0 1 0">`+cylinder+`</node></node>
		<node name="OverNothing" position="90 4 0">`+cube+`</node><node name="Lamp"><light/></node>`)
	s, revision := w.Scene(), w.Scene().Revision()
	var nodes []scene.Node
	for name := range strings.FieldsSeq("OnFloating Group OverNothing Lamp") {
		n, _ := s.Find(name)
		nodes = append(nodes, n)
	}
	rests := engine.SettleBodies(w, newPhysics(t), nodes, 10)
	if len(rests) != 2 || rests[0].Node != nodes[0] || rests[1].Node != nodes[1] || s.Revision() != revision {
		t.Fatalf("got %v, and %d changes", rests, s.Revision()-revision)
	}
	near(t, "the cube", rests[0].Matrix[13], 3, 0.01)
	near(t, "the group", rests[1].Matrix[13], -0.5, 0.01)
}

func TestColliderLines(t *testing.T) {
	for shape, size := range map[string]mgl64.Vec3{"box": {1, 4, 2}, "sphere": {4, 4, 4}, "capsule": {2, 4, 2}, "hull": {1, 4, 2}, "mesh": {1, 4, 2}, "": {}} {
		body := fmt.Sprintf(`<body shape=%q mass="1"/>`, shape)
		if shape == "" {
			body = ""
		}
		o, _ := load(t, `<node name="It" position="5 6 7" scale="1 4 2">`+cylinder+body+`</node>`).Find("It")
		lines, box := engine.ColliderLines(o), geom.Box{Min: mgl64.Vec3{5, 6, 7}, Max: mgl64.Vec3{5, 6, 7}}
		for _, l := range lines {
			box = box.Extend(l[0]).Extend(l[1])
		}
		if box.Size().Sub(size).Len() > 1e-5 || box.Centre().Sub(mgl64.Vec3{5, 6, 7}).Len() > 1e-5 || (lines == nil) != (shape == "") {
			t.Errorf("the outline of %q spans %v", shape, box)
		}
	}
}

func BenchmarkAStepOfAThousandBoxes(b *testing.B) {
	var nodes strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&nodes, `<node position="%d %v %d">%s<body mass="10"/></node>`, i/10%10*3, 0.5+float64(i%10)*1.01, i/100*3, cube)
	}
	r := start(b, boxFloor+nodes.String())
	for b.Loop() {
		r.run(1.0 / 60)
		if r.Asleep() {
			b.StopTimer()
			r = start(b, boxFloor+nodes.String())
			b.StartTimer()
		}
	}
}

func TestShowingBodiesLeavesTheHistoryAlone(t *testing.T) {
	loaded := load(t, boxFloor+`<node name="Crate" position="0 5 0">`+cube+`<body mass="1"/></node>`)
	// Unlike Load, this way of making a world keeps the scene's history.
	s := scene.New(loaded.Scene().File())
	r := startWorld(t, engine.NewWorld(loaded.Library(), s, "level.xml"))
	tx := s.Begin("A drag")
	for range 20 {
		r.run(0.1)
	}
	near(t, "the crate", r.at("Crate")[1], 0.5, 0.01)
	if steps, _ := s.History(); len(steps) > 0 || !tx.Open() {
		t.Errorf("there are %d steps, and whether the drag is open is %v", len(steps), tx.Open())
	}
}

func TestAFallRunsOnAWorkerAndShowsItsProgress(t *testing.T) {
	shown := load(t, meshFloor+`<node name="Group">
		<node name="Crate" position="0 5 0">`+cube+`<body mass="1"/></node>
		<node name="Locked" position="5 5 0" locked="true">`+cube+`<body/></node>
		<node name="OverNothing" position="90 5 0">`+cube+`</node></node>`).Scene()
	group, _ := shown.Find("Group")
	crate, _ := shown.Find("Crate")
	snapshot, groupID, crateID, p := shown.File(), shown.ID(group), shown.ID(crate), newPhysics(t)

	poses := make(chan map[scene.ID]mgl64.Mat4)
	go func() {
		defer close(poses)
		s := scene.New(snapshot)
		w := engine.NewWorld(engine.NewLibrary(resources.Options{FS: fstest.MapFS{}}), s, "level.xml")
		defer w.Close()
		w.Settle()
		group, _ := s.ByID(groupID)
		fall := engine.NewFall(w, p, []scene.Node{group})
		defer fall.Close()
		for fall.Seconds() < 20 && !fall.Done() {
			fall.Step()
			now := map[scene.ID]mgl64.Mat4{}
			for _, rest := range fall.Rests() {
				now[s.ID(rest.Node)] = rest.Matrix
			}
			poses <- now
		}
	}()
	var steps []map[scene.ID]mgl64.Mat4
	for now := range poses {
		steps = append(steps, now)
		if err := shown.SetWorldUnrecorded(crate, now[crateID]); err != nil {
			t.Error(err)
		}
	}
	near(t, "the crate after half a second", steps[29][crateID][13], 5-engine.Gravity/8, 0.05)
	near(t, "the crate at the end", shown.World(crate)[13], 0.5, 0.01)
	if first, last := len(steps[0]), len(steps[len(steps)-1]); first != 2 || last != 1 {
		t.Errorf("%d nodes fall and %d come to rest, want 2 and 1", first, last)
	}
	if len(steps) > 300 {
		t.Errorf("it took %d steps: what has left the world must not keep it going", len(steps))
	}
}

// TestHeavyBodiesRestOnLightOnes holds the ratios that docs/physics.md calls safe.
func TestHeavyBodiesRestOnLightOnes(t *testing.T) {
	for _, c := range []struct{ light, ratio int }{{1, 100}, {4, 30}} {
		nodes := boxFloor
		for i := range c.light {
			nodes += fmt.Sprintf(`<node position="0 %d.5 0">%s<body mass="1"/></node>`, i, cube)
		}
		nodes += fmt.Sprintf(`<node name="Heavy" position="0 %d.5 0">%s<body mass="%d"/></node>`, c.light, cube, c.ratio)
		r := start(t, nodes)
		r.run(10)
		drift := r.at("Heavy").Sub(mgl64.Vec3{0, float64(c.light) + 0.5, 0}).Len()
		near(t, fmt.Sprintf("the drift of %d kg on %d light cubes", c.ratio, c.light), drift, 0, 0.02)
	}
}
