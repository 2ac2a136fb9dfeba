package scene_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/picking"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// plot is a world with one terrain at the origin.
type plot struct {
	*engine.World
	node scene.Node
}

func newPlot(t testing.TB, ground scene.Terrain, files fstest.MapFS) plot {
	s := scene.New(&scene.File{Nodes: scene.Tree{scene.NewRecord("Ground", scene.Identity(), ground)}})
	library := engine.NewLibrary(resources.Options{FS: files})
	p := plot{engine.NewWorld(library, s, "level.xml"), s.FirstChild(scene.Node{})}
	t.Cleanup(p.Close)
	p.Settle()
	return p
}

func (p plot) terrain() scene.Terrain {
	t, _ := scene.Get[scene.Terrain](p.Scene(), p.node)
	return t
}

func (p plot) stroke(t testing.TB, dabs ...scene.Dab) {
	tx := p.Scene().Begin("Sculpt")
	for _, d := range dabs {
		tx.SetComponent(p.node, 0, p.terrain().Sculpted(p.Library().Manager, d))
		p.Update()
	}
	if err := tx.Commit(); err != nil {
		t.Fatal(err)
	}
}

func (p plot) picked(x, z float64) float64 {
	if hit, ok := p.Pick(picking.Along(mgl64.Vec3{x, 1000, z}, mgl64.Vec3{0, -1, 0}), nil); ok {
		return hit.Point[1]
	}
	return math.NaN()
}

func hillsOf(resolution int) scene.Terrain {
	t := scene.NewTerrain()
	t.Source, t.Resolution = "noise", resolution
	return t
}

func dabAt(mode scene.BrushMode, x, z, radius float64) scene.Dab {
	return scene.Dab{Mode: mode, At: mgl64.Vec3{x, 0, z}, Radius: radius, Strength: 1}
}

func wantHeight(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestTerrainBrushes(t *testing.T) {
	flat := scene.NewTerrain()
	mound := flat.Sculpted(nil, dabAt(scene.Raise, 10, -20, 8))
	wantHeight(t, "the mound's top", mound.HeightAt(10, -20), 2, 0)
	wantHeight(t, "the mound's rim", mound.HeightAt(18, -20), 0, 0)
	wantHeight(t, "the terrain that the mound was made from", flat.HeightAt(10, -20), 0, 0)
	wantHeight(t, "a pit", flat.Sculpted(nil, dabAt(scene.Lower, 0, 0, 8)).HeightAt(0, 0), -2, 0)

	level := dabAt(scene.Flatten, 0, 0, 40)
	level.Level = 7
	hills := hillsOf(257)
	wantHeight(t, "flattened ground", hills.Sculpted(nil, level).HeightAt(13.3, -9.1), 7, 1e-5)
	level.Strength = 0.5
	wantHeight(t, "half flattened ground", hills.Sculpted(nil, level).HeightAt(0, 0), (7+hills.HeightAt(0, 0))/2, 1e-5)

	spike := flat.Sculpted(nil, dabAt(scene.Raise, 0, 0, 1))
	smoothed := spike.Sculpted(nil, dabAt(scene.Smooth, 0, 0, 5))
	wantHeight(t, "a smoothed spike", smoothed.HeightAt(0, 0), 0.25/9, 1e-6)
	wantHeight(t, "the ground beside it", smoothed.HeightAt(1, 1), 0.25/9, 1e-6)
	painted := hills.Sculpted(nil, dabAt(scene.Paint, 0, 0, 9))
	wantHeight(t, "painted ground", painted.HeightAt(1, 1), hills.HeightAt(1, 1), 0)
}

func TestTerrainIgnoresDabsThatDoNothing(t *testing.T) {
	flat := scene.NewTerrain()
	for _, d := range []scene.Dab{
		{}, dabAt(scene.Raise, 500, 0, 8), dabAt(scene.Raise, math.NaN(), 0, 8),
		dabAt(scene.Raise, 0, 0, math.Inf(1)), dabAt(scene.Raise, 0, 0, -1),
		dabAt(scene.Smooth, 128, 128, 1e9), dabAt(scene.Flatten, 0, 0, 8), dabAt(99, 0, 0, 8),
		{Mode: scene.Paint, Radius: 5, Strength: 1, Layer: 4},
	} {
		if flat.Sculpted(nil, d) != flat {
			t.Errorf("%#v changed the terrain", d)
		}
	}
}

func TestTerrainIsPickedWhereHeightAtSays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, resolution := range []int{2, 33, 66, 100, 129} {
		p := newPlot(t, hillsOf(resolution), nil)
		for range 20 {
			mode := scene.BrushMode(random.IntN(5))
			p.stroke(t, dabAt(mode, 280*random.Float64()-140, 280*random.Float64()-140, 60*random.Float64()))
		}
		if got, want := p.Measure().Triangles, 2*(resolution-1)*(resolution-1); got != want {
			t.Errorf("resolution %d has %d triangles, want %d", resolution, got, want)
		}
		for n := range 300 {
			x, z := 255*random.Float64()-127.5, 255*random.Float64()-127.5
			if n%3 == 0 {
				x = 0 // between two chunks, at resolution 129
			}
			wantHeight(t, "the picked ground", p.picked(x, z), p.terrain().HeightAt(x, z), 1e-4)
		}
	}
}

func TestTerrainStrokeIsOneUndoStep(t *testing.T) {
	p := newPlot(t, hillsOf(129), nil)
	before, held := p.picked(0, 0), p.Library().Stats().GPUBytes
	p.stroke(t, dabAt(scene.Raise, 0, 0, 8), dabAt(scene.Raise, 0, 0, 8), dabAt(scene.Paint, 4, 0, 8))
	wantHeight(t, "the sculpted ground", p.picked(0, 0), before+4, 1e-5)
	if steps, _ := p.Scene().History(); len(steps) != 1 {
		t.Errorf("the stroke made %d steps", len(steps))
	}
	p.Scene().Undo()
	p.Update()
	wantHeight(t, "the ground after undo", p.picked(0, 0), before, 0)
	p.Scene().Redo()
	p.Update()
	wantHeight(t, "the ground after redo", p.picked(0, 0), before+4, 1e-5)
	if got := p.Library().Stats().GPUBytes; got != held {
		t.Errorf("%d bytes are in use after the stroke, and %d were before", got, held)
	}
}

func TestTerrainDabRebuildsOnlyTheChunksUnderTheBrush(t *testing.T) {
	ground := scene.NewTerrain()
	ground.Size, ground.Resolution = 1024, 1025
	p := newPlot(t, ground, nil)
	for _, c := range []struct {
		dab    scene.Dab
		chunks int
	}{
		{dabAt(scene.Raise, 32, 32, 20), 1}, {dabAt(scene.Smooth, 32, 32, 20), 1},
		{dabAt(scene.Lower, 128, 32, 20), 2}, {dabAt(scene.Raise, -64, -64, 20), 4},
	} {
		old := map[*asset.Mesh]bool{}
		for id := range p.SolidsOf(p.node) {
			old[p.Solids().Solid(id).Mesh] = true
		}
		runtime.GC() // The cache must not depend on the collector being late.
		p.stroke(t, c.dab)
		rebuilt := 0
		for id := range p.SolidsOf(p.node) {
			if !old[p.Solids().Solid(id).Mesh] {
				rebuilt++
			}
		}
		log := p.Library().Log()
		if ordered := log[len(log)-1].Asked.Len(); rebuilt != c.chunks || ordered != 2*c.chunks {
			t.Errorf("%v rebuilt %d of %d chunks with an order of %d lines, want %d chunks",
				c.dab, rebuilt, len(old), ordered, c.chunks)
		}
	}
}

func TestTerrainDabsLeaveNoMeshesBehind(t *testing.T) {
	p := newPlot(t, hillsOf(257), fstest.MapFS{})
	records, stats := len(p.Library().Resources()), p.Library().Stats()
	for i := range 20 {
		p.stroke(t, dabAt(scene.Raise, float64(i), 0, 8))
	}
	if got := p.Library().Stats(); got != stats || len(p.Library().Resources()) != records {
		t.Errorf("%d resources with the totals %+v, want %d with %+v",
			len(p.Library().Resources()), got, records, stats)
	}
}

func TestADeletedTerrainComesBackWithNoRead(t *testing.T) {
	for _, dabs := range [][]scene.Dab{nil, {dabAt(scene.Raise, 0, 0, 8)}} {
		ground := scene.NewTerrain()
		ground.Source, ground.Image, ground.Layer1 = "image", "heights.png", "grass.png"
		files := fstest.MapFS{"heights.png": heightMap(t, 0, 9000, 30000, 65535), "grass.png": heightMap(t, 1, 2, 3, 4)}
		p := newPlot(t, ground, files)
		p.stroke(t, dabs...)
		height, before := p.picked(1, 1), p.Library().Stats()
		if err := p.Scene().Edit("Delete", func(tx *scene.Transaction) { tx.Remove(p.node) }); err != nil {
			t.Fatal(err)
		}
		p.Settle()
		clear(files)
		p.Scene().Undo()
		p.Settle()
		wantHeight(t, "the ground after undo", p.picked(1, 1), height, 0)
		after := p.Library().Stats()
		if after.DiskLoads != before.DiskLoads || after.GPUBytes != before.GPUBytes || after.Evictions != 0 {
			t.Errorf("the totals went from %+v to %+v", before, after)
		}
	}
}

func TestTerrainKeepsItsSculptingWhenItsFieldsChange(t *testing.T) {
	mound := scene.NewTerrain().Sculpted(nil, dabAt(scene.Raise, 64, 32, 40))
	for _, resolution := range []int{65, 300, 513} {
		changed := mound
		changed.Resolution, changed.Size = resolution, 512
		wantHeight(t, "the resized mound", newPlot(t, changed, nil).picked(128, 64), 10, 0.01)
		again := changed.Sculpted(nil, dabAt(scene.Raise, -99, 0, 8))
		wantHeight(t, "the mound after another dab", again.HeightAt(128, 64), 10, 0.01)
	}
	mound.Source = "noise"
	wantHeight(t, "the mound on hills", mound.HeightAt(64, 32), hillsOf(257).HeightAt(64, 32)+10, 1e-5)
	if mound.Unsculpted() != hillsOf(257) {
		t.Error("Unsculpted left something behind")
	}
}

// Sculpting is saved as a difference from the noise, so other noise would move every saved level's ground.
func TestTerrainNoiseIsFrozen(t *testing.T) {
	hills := hillsOf(257)
	wantHeight(t, "seed 0", hills.HeightAt(10, -70), 16.30414, 1e-4)
	hills.Seed, hills.Roughness = 7, 0.9
	wantHeight(t, "seed 7", hills.HeightAt(10, -70), 10.31528, 1e-4)
}

func TestTerrainsCompareByContent(t *testing.T) {
	a := hillsOf(65).Sculpted(nil, dabAt(scene.Raise, 0, 0, 9))
	b := hillsOf(65).Sculpted(nil, dabAt(scene.Raise, 0, 0, 9))
	newPlot(t, a, nil)
	if !reflect.DeepEqual(a, b) || !a.SameSculpting(b) {
		t.Error("the same dab gave different terrains")
	}
	b = b.Sculpted(nil, dabAt(scene.Paint, 0, 0, 9))
	if reflect.DeepEqual(a, b) || a.SameSculpting(b) {
		t.Error("paint made no difference")
	}
}

func heightMap(t *testing.T, corners ...uint16) *fstest.MapFile {
	img := image.NewGray16(image.Rect(0, 0, 2, 2))
	for i, grey := range corners {
		img.SetGray16(i%2, i/2, color.Gray16{Y: grey})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func TestTerrainFromAnImage(t *testing.T) {
	ground := scene.NewTerrain()
	ground.Source, ground.Image, ground.Height, ground.Resolution = "image", "map.png", 655.35, 129
	files := fstest.MapFS{}
	p := newPlot(t, ground, files)
	for _, c := range []struct {
		file    *fstest.MapFile
		problem string
	}{
		{nil, "level.xml: map.png: no such file"},
		{&fstest.MapFile{Data: []byte("GIF89a, not a PNG")}, "map.png: a height map must be a PNG"},
	} {
		if c.file != nil {
			files["map.png"] = c.file
			p.Library().Reload("map.png")
			p.Settle()
		}
		if problems := p.Problems(); len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), c.problem) {
			t.Errorf("the problems are %v, want %q", problems, c.problem)
		}
	}
	for _, top := range []uint16{1001, 1003} {
		files["map.png"] = heightMap(t, top, top, 1, 1)
		p.Library().Reload("map.png")
		p.Settle()
		wantHeight(t, "the ground towards -Z", p.picked(0, -64), (0.75*float64(top)+0.25)/100, 1e-5)
	}
	p.stroke(t, dabAt(scene.Raise, 64, -64, 8))
	wantHeight(t, "the sculpted ground, with no wait for a worker", p.picked(64, -64), 7.525+2, 1e-5)
	wantHeight(t, "HeightAt", p.terrain().HeightAt(64, -64), 7.525+2, 1e-5)
}

func BenchmarkTerrainDab(b *testing.B) {
	ground := hillsOf(1025)
	ground.Size = 1024
	p := newPlot(b, ground, nil)
	p.Scene().DropHistory()
	p.Library().SetBudgets(resources.Budgets{})
	b.ReportAllocs()
	for x := 0.0; b.Loop(); x = math.Mod(x+3, 400) {
		p.stroke(b, dabAt(scene.Raise, x, x/3, 16))
	}
}

func BenchmarkTerrainOpen(b *testing.B) {
	for ground := hillsOf(1025); b.Loop(); ground.Seed++ {
		ground.Load(new(resources.List))
	}
}
