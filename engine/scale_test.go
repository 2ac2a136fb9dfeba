package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/picking"
	"diorama/resources"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// crowd is a field of shapes in groups of a hundred, as dense at any size.
type crowd struct {
	*engine.World
	shapes []scene.Node
	side   float64
	random *rand.Rand
}

func newCrowd(count int) *crowd {
	c := &crowd{side: 4 * math.Sqrt(float64(count)), random: rand.New(rand.NewPCG(1, 1))}
	var file scene.File
	for i := range count {
		if i%100 == 0 {
			file.Nodes = append(file.Nodes, scene.NewRecord(fmt.Sprint("Group ", i/100), scene.Identity()))
		}
		shape := scene.NewRecord(fmt.Sprint("Shape ", i), c.place(), scene.Model{Src: []scene.Asset{scene.Cube, scene.Sphere, scene.Cylinder}[i%3]})
		shape.Parent = int32(i / 100 * 101)
		file.Nodes = append(file.Nodes, shape)
	}
	s := scene.New(&file)
	c.shapes = slices.DeleteFunc(slices.Collect(s.All()), func(n scene.Node) bool { return s.Entries(n) == nil })
	c.World = engine.NewWorld(engine.NewLibrary(resources.Options{FS: fstest.MapFS{}}), s, "crowd.xml")
	c.Settle()
	c.Pick(c.ray(), nil)
	return c
}

func (c *crowd) place() scene.Transform {
	number := func(limit float64) float64 { return math.Round(c.random.Float64()*limit*1e4) / 1e4 }
	t := scene.At(mgl64.Vec3{number(c.side), number(2), number(c.side)})
	t.Rotation = mgl64.Vec3{number(90), number(180), number(180)}
	return t
}

func (c *crowd) ray() picking.Query {
	eye := mgl64.Vec3{c.side / 2, c.side, c.side * 1.3}
	return picking.Along(eye, mgl64.Vec3{c.random.Float64() * c.side, 1, c.random.Float64() * c.side}.Sub(eye))
}

// moveAndPick moves a shape, and reports whether a ray from above finds something there.
func (c *crowd) moveAndPick() bool {
	to := c.place()
	err := c.Scene().Edit("Move", func(tx *scene.Transaction) { tx.SetTransform(c.shapes[c.random.IntN(len(c.shapes))], to) })
	c.Update()
	_, found := c.Pick(picking.Along(to.Position.Add(mgl64.Vec3{0, 50, 0}), mgl64.Vec3{0, -1, 0}), nil)
	return found && err == nil
}

func TestWorkDoesNotGrowWithTheScene(t *testing.T) {
	work := func(count int) int {
		c := newCrowd(count)
		before := c.Work()
		c.Update()
		same(t, "work of an idle update", c.Work(), before)
		for range 200 {
			same(t, "found", c.moveAndPick(), true)
		}
		return c.Work() - before
	}
	if small, large := work(1000), work(50_000); large > 2*small {
		t.Errorf("moving and picking took %d units of work among 1,000 nodes, and %d among 50,000", small, large)
	}
}

const benchmarkNodes = 100_000

func BenchmarkOpen(b *testing.B) {
	files := fstest.MapFS{"crowd.xml": {Data: xmlio.Encode(newCrowd(benchmarkNodes).Scene().File(), ".")}}
	for b.Loop() {
		w, err := engine.Load(files, "crowd.xml")
		if err != nil {
			b.Fatal(err)
		}
		w.Pick(picking.Along(mgl64.Vec3{}, mgl64.Vec3{1, 0, 1}), nil)
	}
}

func BenchmarkSave(b *testing.B) {
	s, name := newCrowd(benchmarkNodes).Scene(), b.TempDir()+"/crowd.xml"
	for b.Loop() {
		if err := xmlio.Save(s.File(), name); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMoveAndPick(b *testing.B) {
	c := newCrowd(benchmarkNodes)
	c.Scene().DropHistory()
	for b.Loop() {
		c.moveAndPick()
	}
}

func BenchmarkRay(b *testing.B) {
	c := newCrowd(benchmarkNodes)
	for b.Loop() {
		c.Pick(c.ray(), nil)
	}
}

func TestAnIdleUpdateAllocatesNothing(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml":  line("Near", origin, section("inner.xml")) + line("Instance", origin, prefab("inner.xml")),
		"inner.xml": line("Wall", origin, panel),
	})
	idle := func() {
		r.Follow(mgl64.Vec3{})
		r.Update()
	}
	same(t, "allocations", testing.AllocsPerRun(100, idle), 0)
}
