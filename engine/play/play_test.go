//go:build cgo && !nobullet

package play_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"diorama/engine"
	"diorama/engine/physics"
	"diorama/engine/play"
	"diorama/resources"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	cube      = `<model src="builtin:cube"/>`
	floor     = `<node scale="400 1 400"><model src="builtin:plane"/></node>`
	eyeHeight = 1.65
)

var forward = engine.Input{Move: mgl64.Vec3{0, 0, 1}}

func sceneFile(nodes string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte(`<diorama version="1">` + nodes + `</diorama>`)}
}

func block(position, scale string) string {
	return fmt.Sprintf(`<node position=%q scale=%q>%s</node>`, position, scale, cube)
}

func crate(name, position string) string {
	return fmt.Sprintf(`<node name=%q position=%q scale="0.6 0.6 0.6">%s<body mass="8"/></node>`, name, position, cube)
}

// counted knows how many bodies a physics holds.
type counted struct {
	engine.Physics
	bodies map[engine.BodyID]bool
}

func (c counted) Add(b engine.RigidBody) engine.BodyID {
	id := c.Physics.Add(b)
	c.bodies[id] = true
	return id
}

func (c counted) Remove(id engine.BodyID) {
	delete(c.bodies, id)
	c.Physics.Remove(id)
}

type game struct {
	*play.Session
	physics counted
	// jobs are the loads that no worker has run yet.
	jobs []func()
}

// begin starts a level with the eye over the origin. The test's end checks that closing it releases everything.
func begin(t *testing.T, nodes string) *game {
	t.Helper()
	files := fstest.MapFS{
		"level.xml":    sceneFile(nodes),
		"barrel.xml":   sceneFile(`<node scale="0.5 0.8 0.5"><model src="builtin:cylinder"/></node>`),
		"deck.xml":     sceneFile(block("0 0.5 0", "8 1 8") + crate("Cargo", "2 3 0") + `<node position="-2 4 0"><section src="hold.xml" load="15" unload="18"/></node>`),
		"hold.xml":     sceneFile(crate("Deep", "0 0 0") + `<node position="0.3 2 0"><prefab src="barrel.xml"/><body mass="3" bounce="0.4"/></node>`),
		"tri.mesh.xml": {Data: []byte(triangleMesh)},
		"ogre.scene":   {Data: []byte(`<scene><nodes><node><entity meshFile="tri.mesh"/></node></nodes></scene>`)},
		"broken.obj":   {Data: []byte("f 1 2 3\n")},
	}
	f, err := xmlio.Read(files, "level.xml")
	if err != nil {
		t.Fatal(err)
	}
	p, _ := physics.New()
	g := &game{physics: counted{p, map[engine.BodyID]bool{}}}
	library := engine.NewLibrary(resources.Options{FS: files, Start: func(job func()) { g.jobs = append(g.jobs, job) }})
	g.Session = play.Start(library, f, "level.xml", g.physics, mgl64.Translate3D(0, eyeHeight, 0))
	t.Cleanup(func() {
		g.Close()
		for _, r := range library.Resources() {
			if r.Count() != 0 {
				t.Errorf("%s still has %d holders", r.Label(), r.Count())
			}
		}
		if n := len(g.physics.bodies); n > 0 {
			t.Errorf("%d bodies are left", n)
		}
	})
	return g
}

func (g *game) work(i int) {
	job := g.jobs[i]
	g.jobs = slices.Delete(g.jobs, i, i+1)
	job()
}

// run feeds one input, and makes the steps of some seconds.
func (g *game) run(seconds float64, in engine.Input) {
	g.Feed(in)
	for end := g.Moment().Step + int64(math.Round(seconds*60)); g.Moment().Step < end; {
		for len(g.jobs) > 0 {
			g.work(0)
		}
		g.Step(1.0 / 60)
		g.Update(1)
	}
}

func (g *game) eye() mgl64.Vec3 { return g.View(4, 3).Pose.Col(3).Vec3() }

func (g *game) at(t *testing.T, name string) mgl64.Vec3 {
	t.Helper()
	o, ok := g.World().Find(name)
	if !ok {
		t.Fatalf("%s is not in the world", name)
	}
	return o.Matrix().Col(3).Vec3()
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.3f, want %.3f", what, got, want)
	}
}

func TestWalking(t *testing.T) {
	ramp := func(degrees int) string {
		return fmt.Sprintf(`<node position="0 0 -2" rotation="%d 0 0" scale="9 1 90"><model src="builtin:plane"/></node>`, degrees)
	}
	rising := func(shape string) string {
		return fmt.Sprintf(`<node position="0 1.5 -4.5"><block shape=%q size="2 3 5"/></node>`, shape) +
			`<node position="0 1.5 -17"><block size="2 3 20"/></node>`
	}
	var stairs string
	for i := range 5 {
		stairs += block(fmt.Sprint("0 0 ", -22-0.3*float64(i)), fmt.Sprint("9 ", 0.5*float64(i+1), " 40"))
	}
	for _, c := range []struct {
		name, level           string
		ahead, height, spread float64
	}{
		{"flat", ``, 11.8, 0, 0.1},
		{"wall", block("0 0 -5.5", "9 9 1"), 4.7, 0, 0.03},
		{"ledge", block("0 0 -25", "9 1.6 40"), 4.7, 0, 0.03},
		{"kerb", block("0 0 -25", "9 0.7 40"), 11.8, 0.35, 0.15},
		{"stairs", stairs, 11.6, 1.25, 0.4},
		{"ramp", ramp(30), 11.8, 5.7, 0.3},
		{"cliff", ramp(60), 1.9, 0, 0.3},
		{"block stairs", rising("stairs"), 11.6, 3, 0.4},
		{"block wedge", rising("wedge"), 11.8, 3, 0.2},
		{"block wall", `<node position="0 0 -5.5"><block size="9 9 1"/></node>`, 4.7, 0, 0.03},
		{"block arch", `<node position="0 1.5 -5"><block shape="arch" size="2 3 1"/></node>`, 11.8, 0, 0.1},
		{"cut", `<node position="0 1 -5"><block size="9 9 1"/><node><block size="1 2 2" cut="true"/></node></node>`,
			11.8, 0, 0.1},
		{"doorway", block("0 3 -5", "9 2 1") + block("-2.4 0 -5", "4 4 1") + block("2.4 0 -5", "4 4 1"), 11.8, 0, 0.1},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := begin(t, floor+c.level)
			g.run(3, forward)
			near(t, "the distance", -g.eye()[2], c.ahead, c.spread)
			near(t, "the height", g.eye()[1]-eyeHeight, c.height, c.spread)
		})
	}
}

func TestAJumpIsOnePressAndClearsALedge(t *testing.T) {
	g := begin(t, floor+block("0 0 -21", "9 2 40"))
	g.run(1, forward)
	g.Feed(engine.Input{Jump: true})
	g.run(3, forward)
	near(t, "the height", g.eye()[1], 1+eyeHeight, 0.01)
}

func TestFlying(t *testing.T) {
	g := begin(t, floor+block("0 0 -5", "9 9 1"))
	g.run(1, engine.Input{ToggleFly: true, Move: forward.Move})
	g.run(1, engine.Input{Look: mgl64.Vec2{90, 0}, Move: forward.Move})
	g.run(1, engine.Input{Move: mgl64.Vec3{0, 1, 0}})
	near(t, "the distance from the goal", g.eye().Sub(mgl64.Vec3{10, 10 + eyeHeight, -10}).Len(), 0, 0.01)
	g.run(3, engine.Input{ToggleFly: true})
	near(t, "the height after landing", g.eye()[1], eyeHeight, 0.01)

	g = begin(t, block("50 0 0", "1 1 1"))
	g.run(1, engine.Input{})
	if !g.Flying() {
		t.Error("a player with nothing beneath does not fly")
	}
}

func TestAWalkerWhoFallsOutStartsAgain(t *testing.T) {
	g := begin(t, block("0 -0.5 0", "3 1 3"))
	g.run(1, forward)
	g.run(6, engine.Input{})
	near(t, "the distance from the start", g.eye().Sub(mgl64.Vec3{0, eyeHeight, 0}).Len(), 0, 0.01)
}

func TestPickUpCarryAndThrow(t *testing.T) {
	g := begin(t, floor+crate("Crate", "0 0.3 -2")+block("12 0 0", "1 20 20"))
	g.run(0.5, engine.Input{Grab: true})
	if g.Holding() {
		t.Fatal("thin air is held")
	}
	g.run(0.5, engine.Input{Look: mgl64.Vec2{0, -34}, Grab: true})
	g.run(1, engine.Input{Look: mgl64.Vec2{90, 34}})
	if !g.Holding() {
		t.Fatal("nothing is held")
	}
	near(t, "its distance from the hands", g.at(t, "Crate").Sub(mgl64.Vec3{1.52, eyeHeight - 0.62, 0}).Len(), 0, 0.05)
	g.run(4, engine.Input{Look: mgl64.Vec2{0, 20}, Throw: true})
	if at := g.at(t, "Crate"); g.Holding() || at[0] < 9 || at[0] > 11.25 || at[1] > 0.31 {
		t.Errorf("it lies at %v, not at the foot of the wall", at)
	}
}

func TestSpawnedObjectsAreOrderedAndReleased(t *testing.T) {
	g := begin(t, block("0 -0.5 0", "8 1 8"))
	holders := func() int {
		return g.World().Library().Find(resources.Key{Type: resources.Prefab, Name: "barrel.xml"}).Count()
	}
	spawn := func() {
		if err := g.Spawn("barrel.xml"); err != nil {
			t.Fatal(err)
		}
	}
	spawn()
	g.Step(1.0 / 60)
	if !g.Waiting() || g.Moment().Step != 0 {
		t.Error("a step was made while the prefab was loading")
	}
	g.run(4, engine.Input{})
	near(t, "its height", g.at(t, "barrel")[1], 0.4, 0.01)
	g.SetFlying(true)
	g.run(2, forward)
	spawn()
	if g.Spawned() != 2 || holders() != 2 {
		t.Errorf("%d are spawned, with %d holders", g.Spawned(), holders())
	}
	g.run(5, engine.Input{})
	if g.Spawned() != 1 || holders() != 1 {
		t.Errorf("after one fell, %d are spawned, with %d holders", g.Spawned(), holders())
	}
	g.RemoveSpawned()
	g.Update(0)
	if g.Spawned() != 0 || holders() != 0 {
		t.Errorf("after removal, %d are spawned, with %d holders", g.Spawned(), holders())
	}
}

const triangleMesh = `<mesh><submeshes><submesh usesharedvertices="false"><faces><face v1="0" v2="1" v3="2"/></faces>
	<geometry><vertexbuffer positions="true"><vertex><position x="0" y="0" z="0"/></vertex><vertex><position x="1" y="0" z="0"/></vertex>
	<vertex><position x="0" y="1" z="0"/></vertex></vertexbuffer></geometry></submesh></submeshes></mesh>`

func TestOgreFilesAreSpawnedAsWhatTheyAre(t *testing.T) {
	for _, file := range []string{"tri.mesh.xml", "ogre.scene"} {
		g := begin(t, "")
		if err := g.Spawn(file); err != nil {
			t.Fatal(err)
		}
		g.run(0.1, engine.Input{})
		if g.World().Solids().Len() != 1 {
			t.Errorf("%s shows nothing: %v", file, g.World().Problems())
		}
	}
}

func TestWhatCannotBeSpawnedSaysWhy(t *testing.T) {
	g := begin(t, floor)
	for file, cause := range map[string]string{"gone.xml": "no such file", "notes.txt": "not a brush", "woods.forest": "not a brush"} {
		if err := g.Spawn(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", file, err)
		}
	}
	if err := g.Spawn("broken.obj"); err != nil {
		t.Fatal(err)
	}
	g.run(1, engine.Input{})
	if len(g.World().Problems()) == 0 {
		t.Error("a broken model is no problem")
	}
}

const deck = `<node position="0 0 -60"><section src="deck.xml" load="20" unload="25"/></node>`

func TestBodiesWaitForTheirGroundAndGoWithTheirSection(t *testing.T) {
	g := begin(t, floor+deck+crate("Waiting", "0 2 -62"))
	g.SetFlying(true)
	g.run(3, engine.Input{})
	near(t, "the height before its ground has come", g.at(t, "Waiting")[1], 2, 0)
	for range 2 {
		g.run(5, forward)
		g.run(3, engine.Input{})
		for _, name := range []string{"Waiting", "Cargo", "Deep"} {
			near(t, name, g.at(t, name)[1], 1.3, 0.01)
		}
		g.run(5, engine.Input{Move: mgl64.Vec3{0, 0, -1}})
		g.run(3, engine.Input{})
		near(t, "the height after its ground has gone", g.at(t, "Waiting")[1], 1.3, 0.01)
		if _, ok := g.World().Find("Cargo"); ok || len(g.physics.bodies) > 2 {
			t.Errorf("%d bodies are left of the section", len(g.physics.bodies))
		}
	}
}

func TestOnlyNearSceneryGetsColliders(t *testing.T) {
	var tiles strings.Builder
	for i := range 2000 {
		tiles.WriteString(block(fmt.Sprint(i%10*4-20, " -0.5 ", -i/10*4), "4 1 4"))
	}
	g := begin(t, tiles.String())
	g.run(20, engine.Input{Move: forward.Move, Run: true})
	near(t, "the distance", -g.eye()[2], 159, 1)
	if len(g.physics.bodies) > 40 {
		t.Errorf("the physics holds %d bodies", len(g.physics.bodies))
	}
}

// replay plays one script of inputs through a loop, and returns where everything ends up.
func replay(t *testing.T, mode engine.PresentMode, frame func() time.Duration, workers func(*game)) (state []string, waited int) {
	g := begin(t, floor+deck+crate("A", "0 0.3 -2")+crate("B", "0.2 1 -9")+crate("C", "0.3 2 -9.2")+crate("Waiting", "1.8 5 -60"))
	script := map[int64]engine.Input{
		10: {Look: mgl64.Vec2{0, -34}}, 20: {Grab: true}, 40: {Look: mgl64.Vec2{0, 40}}, 70: {Throw: true},
		90: {Move: forward.Move, Run: true}, 200: {Move: forward.Move, Run: true, Jump: true}, 510: {Look: mgl64.Vec2{5, 0}},
	}
	const last = 700
	var now time.Duration
	var loop *engine.Loop
	fed := int64(-1)
	loop = engine.NewLoop(func() time.Duration { return now }, nil, func(*engine.Scope) []engine.Stage {
		return []engine.Stage{loop.TimerStage, loop.IteratorStage, loop.LogicStage(func(seconds float64) {
			step := g.Moment().Step
			if in, ok := script[step]; ok && step != fed {
				g.Feed(in)
				if step == 510 || step == 90 {
					if err := g.Spawn("barrel.xml"); err != nil {
						t.Error(err)
					}
				}
			}
			fed = step
			if step < last {
				g.Step(seconds)
				if g.Waiting() && step > 0 {
					waited++
				}
			}
		}), loop.GraphicsStage(func(f *engine.Frame) { g.Update(f.Fraction) })}
	})
	loop.SetPresentMode(mode, 7)
	for g.Moment().Step < last {
		now += frame()
		workers(g)
		loop.Step()
	}
	g.Update(1)
	for o := range engine.Each[scene.Body](g.World()) {
		state = append(state, fmt.Sprintf("%v %.9f", o.Path(), [16]float64(o.Matrix().Add(mgl64.Mat4{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}))))
	}
	slices.Sort(state)
	return append(state, fmt.Sprint(g.eye())), waited
}

func TestTheSameInputsGiveTheSameResult(t *testing.T) {
	every := func(d time.Duration) func() time.Duration { return func() time.Duration { return d } }
	prompt := func(g *game) {
		for len(g.jobs) > 0 {
			g.work(0)
		}
	}
	random := rand.New(rand.NewPCG(5, 6))
	slow := func(g *game) {
		if len(g.jobs) > 0 && random.IntN(60) == 0 {
			g.work(random.IntN(len(g.jobs)))
		}
	}
	jitter := func() time.Duration { return time.Duration(random.IntN(50)) * time.Millisecond }
	want, promptWaits := replay(t, engine.VSync, every(time.Second/60), prompt)
	if len(want) != 10 {
		t.Fatalf("the level ended with %d bodies", len(want)-1)
	}
	mostWaits := 0
	for _, mode := range []engine.PresentMode{engine.VSync, engine.Immediate, engine.FixedRate} {
		for _, frame := range []func() time.Duration{every(time.Second / 3), every(time.Second / 24), every(time.Second / 500), jitter} {
			for _, workers := range []func(*game){prompt, slow} {
				got, waits := replay(t, mode, frame, workers)
				mostWaits = max(mostWaits, waits)
				if !slices.Equal(got, want) {
					t.Fatalf("at %v with frames of %v:\n%s\nwant\n%s", mode, frame(), strings.Join(got, "\n"), strings.Join(want, "\n"))
				}
			}
		}
	}
	if mostWaits < promptWaits+100 {
		t.Errorf("slow workers held only %d steps", mostWaits)
	}
}
