package compiled_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

var (
	writers = map[string]writer{
		"out/sample.forest": compiled.WriteForest,
		"out/sample.brush":  compiled.WriteBrush,
	}
	sampleOptions = compiled.Options{Dir: "out", CellSize: 8}
)

// laterSample is the sample with all that version 2 added.
func laterSample() *asset.Model {
	model := sample()
	painted := &model.Objects[0].Surfaces[0].Material
	painted.NormalScale, painted.OcclusionStrength, painted.Transmission = 0.7, 0.8, 0.9
	painted.RoughnessMap.Name, painted.MetallicMap.Name = "out/rough.png", "out/metallic.png"
	painted.TransmissionMap.Name = "out/glass.png"
	painted.OcclusionMap = asset.Texture{
		Name: "out/shade.png", WrapU: asset.Clamp, WrapV: asset.Mirror, NearestTexels: true,
		Shrinking: asset.ShrinkNoMipmaps | asset.ShrinkNearest, SecondUVs: true,
	}
	crate := &model.Objects[1].Surfaces[0]
	crate.Material = *painted
	crate.Mesh.SecondUVs = slices.Repeat([]mgl32.Vec2{{3, 4}}, len(crate.Mesh.Positions))
	crate.Mesh.Tangents = slices.Repeat([]mgl32.Vec4{{1, 0, 0, 1}}, len(crate.Mesh.Positions))
	return model
}

func checkLaterSample(t *testing.T, loaded *asset.Model) {
	t.Helper()
	checkSample(t, laterSample(), loaded)
	for _, o := range loaded.Objects {
		for _, s := range o.Surfaces {
			// The crate is mirrored along X.
			if i := slices.Index(s.Mesh.SecondUVs, mgl32.Vec2{3, 4}); i >= 0 {
				if got := s.Mesh.Tangents[i]; got != (mgl32.Vec4{-1, 0, 0, -1}) && s.MaterialName == "painted" {
					t.Errorf("the crate has the tangent %v", got)
				}
				return
			}
		}
	}
	t.Error("the second texture coordinates are gone")
}

func checkSample(t *testing.T, source, loaded *asset.Model) {
	t.Helper()
	checkAlike(t, source, loaded)
	name := source.Objects[0].Surfaces[0].Material.Texture.Name
	if !reflect.DeepEqual(loaded.Images, map[string]asset.Embedded{name: source.Images[name]}) {
		t.Errorf("images: %v", loaded.Images)
	}
	for _, o := range loaded.Objects {
		seen := map[string]bool{}
		for _, s := range o.Surfaces {
			if seen[s.MaterialName] {
				t.Errorf("%q is in two surfaces", s.MaterialName)
			}
			seen[s.MaterialName] = true
		}
	}
}

func TestRoundTrip(t *testing.T) {
	for name, write := range writers {
		checkLaterSample(t, must(readAll(name, compile(t, write, laterSample(), sampleOptions))))
		empty := must(readAll(name, compile(t, write, &asset.Model{}, compiled.Options{})))
		if n := sceneryOf(empty).totals().Triangles; n != 0 {
			t.Errorf("%s: %d triangles from nothing", name, n)
		}
	}
}

// A field that is added to materials must be added to the format, and to the sample.
func TestSampleSetsEveryMaterialField(t *testing.T) {
	material := laterSample().Objects[0].Surfaces[0].Material
	for _, v := range []reflect.Value{reflect.ValueOf(material), reflect.ValueOf(material.OcclusionMap)} {
		for field, value := range v.Fields() {
			if value.IsZero() {
				t.Errorf("%s is not set", field.Name)
			}
		}
	}
}

func TestVersion1StillReads(t *testing.T) {
	for name := range writers {
		checkSample(t, sample(), must(readAll(name, must(os.ReadFile("testdata/version1"+filepath.Ext(name))))))
	}
	b := must(compiled.ReadBrush(os.DirFS("testdata"), "version1.brush"))
	now := must(compiled.ReadBrush(holding("b", compile(t, compiled.WriteBrush, sample(), sampleOptions)), "b"))
	sameCentre := b.Centre.ApproxEqualThreshold(now.Centre, 1e-6)
	sameInertia := b.Inertia.ApproxEqualThreshold(now.Inertia, 1e-6)
	if math.Abs(b.Volume-now.Volume) > 1e-6 || !sameCentre || !sameInertia || len(b.Hull) != len(now.Hull) {
		t.Errorf("got %v, want %v", b, now)
	}
}

func TestVersion2StillReads(t *testing.T) {
	for name := range writers {
		checkLaterSample(t, must(readAll(name, must(os.ReadFile("testdata/version2"+filepath.Ext(name))))))
	}
}

func TestOutputIsRepeatable(t *testing.T) {
	model := func() *asset.Model {
		m := sample()
		m.Objects = append(m.Objects, object(ground(70), mgl64.HomogRotate3DY(1)))
		return m
	}
	for name, write := range writers {
		for _, size := range []float64{0, 8} {
			o := compiled.Options{Dir: "out", CellSize: size}
			if !bytes.Equal(compile(t, write, model(), o), compile(t, write, model(), o)) {
				t.Errorf("%s with cells of %g differs", name, size)
			}
		}
	}
}

func TestTexturesFollowTheFile(t *testing.T) {
	moved := must(readAll("game/levels/a.brush", compile(t, compiled.WriteBrush, sample(), sampleOptions)))
	m := moved.Objects[0].Surfaces[0].Material
	if m.NormalMap.Name != "game/art/bumps é.png" || m.MetalMap.Name != "game/levels/metal.png" {
		t.Errorf("%q and %q", m.NormalMap.Name, m.MetalMap.Name)
	}
}

func TestNoPrecisionLostAndNoCracksBetweenCells(t *testing.T) {
	for _, home := range []mgl64.Vec3{{}, {-20, 0, 10}, {3e5, 700, -3e5}} {
		turn := mgl64.HomogRotate3D(0.3, mgl64.Vec3{0.6, 0.8, 0})
		source := modelOf(object(ground(40), mgl64.Translate3D(home.Elem()).Mul4(turn)))
		for name, write := range writers {
			loaded := must(readAll(name, compile(t, write, source, compiled.Options{CellSize: 5})))
			checkAlike(t, source, loaded)
			corners := map[mgl64.Vec3]bool{}
			for _, p := range sceneryOf(loaded) {
				for _, position := range p.Mesh.Positions {
					corners[geom.Wide(position).Add(p.Mesh.Origin)] = true
				}
			}
			if len(corners) != 41*41 {
				t.Errorf("%s at %v: %d distinct corners", name, home, len(corners))
			}
		}
	}
}

func TestSquashedObjectsKeepUnitNormals(t *testing.T) {
	source := modelOf(object(ground(2), mgl64.Scale3D(0, 1, 1)), object(ground(2), mgl64.Scale3D(0, 0, 0)))
	loaded := must(readAll("a.brush", compile(t, compiled.WriteBrush, source, compiled.Options{})))
	for _, n := range loaded.Objects[0].Surfaces[0].Mesh.Normals {
		if !(math.Abs(float64(n.Len())-1) < 1e-6) {
			t.Fatalf("normal %v", n)
		}
	}
}

func TestChosenCellSize(t *testing.T) {
	for _, c := range []struct {
		side        int
		scale, want float64
	}{{4, 1, 256}, {40, 25, 256}, {200, 1, 64}, {100, 1000, 4096}} {
		source := modelOf(object(ground(c.side), mgl64.Scale3D(c.scale, 1, c.scale)))
		data := compile(t, compiled.WriteForest, source, compiled.Options{})
		if f := must(compiled.OpenForest(holding("f", data), "f")); f.CellSize != c.want {
			t.Errorf("%v: %d cells of %g m", c, len(f.Cells), f.CellSize)
		}
	}
}

// meter counts the bytes read from its files, and how many are open.
type meter struct {
	fs.FS
	mu          sync.Mutex
	bytes, open int
}

func (m *meter) count(bytes, open int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.bytes, m.open = m.bytes+bytes, m.open+open
}

func (m *meter) Open(name string) (fs.File, error) {
	f, err := m.FS.Open(name)
	m.count(0, 1)
	return meteredFile{f, m}, err
}

type meteredFile struct {
	fs.File
	meter *meter
}

func (f meteredFile) ReadAt(p []byte, offset int64) (int, error) {
	f.meter.count(len(p), 0)
	return f.File.(io.ReaderAt).ReadAt(p, offset)
}

func (f meteredFile) Close() error {
	f.meter.count(0, -1)
	return f.File.Close()
}

func TestACellIsReadAlone(t *testing.T) {
	source := sample()
	source.Objects = append(source.Objects, object(ground(64), mgl64.Ident4()))
	data := compile(t, compiled.WriteForest, source, sampleOptions)
	disk := &meter{FS: holding("f", data)}
	f := must(compiled.OpenForest(disk, "f"))
	last := must(f.ReadCell(len(f.Cells) - 1))
	if disk.bytes == 0 || disk.bytes > len(data)/30 || disk.open != 0 || len(last.Images) != 0 {
		t.Errorf("read %d of %d bytes and %d images, and left %d files open",
			disk.bytes, len(data), len(last.Images), disk.open)
	}
	var group sync.WaitGroup
	for i, c := range f.Cells {
		group.Go(func() {
			if got := sceneryOf(must(f.ReadCell(i))).totals(); got.Triangles != c.Triangles || got.Bounds != c.Bounds {
				t.Errorf("cell %d is %v, and the index says %v", i, got, c)
			}
		})
	}
	group.Wait()
	for _, i := range []int{-1, len(f.Cells)} {
		_, err := f.ReadCell(i)
		checkProblem(t, err, "f", "there is no cell")
	}
}

func TestReadsFromAZipArchive(t *testing.T) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	data := compile(t, compiled.WriteBrush, modelOf(object(cube(), mgl64.Ident4())), compiled.Options{})
	must(must(w.Create("a.brush")).Write(data))
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	fsys := must(zip.NewReader(bytes.NewReader(archive.Bytes()), int64(archive.Len())))
	if b := must(compiled.ReadBrush(fsys, "a.brush")); len(b.Hull) != 8 {
		t.Errorf("hull %v", b.Hull)
	}
}

type fullDisk struct{}

var errFull = errors.New("disk full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestProgressCancellingAndAFullDisk(t *testing.T) {
	for name, write := range writers {
		var steps []int
		o := sampleOptions
		o.Progress = func(done, total int) { steps = append(steps, total-done) }
		compile(t, write, sample(), o)
		descending := slices.IsSortedFunc(steps, func(a, b int) int { return b - a })
		if len(steps) < 4 || steps[0] != 34 || steps[len(steps)-1] != 0 || !descending {
			t.Errorf("%s: triangles left: %v", name, steps)
		}
		for stopAt := range steps {
			ctx, cancel := context.WithCancel(t.Context())
			calls := 0
			o.Progress = func(int, int) {
				calls++
				if calls > stopAt {
					cancel()
				}
			}
			var out bytes.Buffer
			err := write(ctx, &out, sample(), o)
			if !errors.Is(err, context.Canceled) || out.Len() > 0 || calls != stopAt+1 {
				t.Errorf("%s, cancelled at step %d: %v after %d steps", name, stopAt, err, calls)
			}
			cancel()
		}
		if err := write(t.Context(), fullDisk{}, sample(), sampleOptions); !errors.Is(err, errFull) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWhatCannotBeCompiled(t *testing.T) {
	lost := sample()
	lost.Images = nil
	huge := modelOf(slices.Repeat([]asset.Object{object(ground(100), mgl64.Ident4())}, 2501)...)
	for _, c := range []struct {
		model *asset.Model
		size  float64
		want  string
	}{
		{sample(), -1, "must be a positive"},
		{sample(), math.NaN(), "must be a positive"},
		{sample(), 1e-300, "too small"},
		{lost, 0, `object "yard": the embedded image`},
		{modelOf(object(cube(), mgl64.Scale3D(1, math.NaN(), 1))), 0, `object "thing" has a vertex at`},
		{modelOf(object(cube(), mgl64.Translate3D(1e30, 0, 0))), 0, "the limit is 1e+15 m"},
		{huge, 0, "over 50 million triangles"},
	} {
		err := compiled.WriteForest(t.Context(), io.Discard, c.model, compiled.Options{CellSize: c.size})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestCorpus(t *testing.T) {
	corpus := os.DirFS("../../../shared/corpus")
	if _, err := fs.Stat(corpus, "."); err != nil {
		t.Skip("no corpus")
	}
	models := 0
	err := fs.WalkDir(corpus, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !formats.IsModel(name) {
			return err
		}
		models++
		if models%8 != 0 {
			return nil
		}
		source, err := formats.ReadModel(corpus, name, nil)
		if err != nil {
			return nil
		}
		want := sceneryOf(source).totals()
		size := want.Bounds.Size().Len()
		for output, write := range writers {
			data := compile(t, write, source, compiled.Options{Dir: "out", CellSize: min(size/4, 100)})
			got := sceneryOf(must(readAll(output, data))).totals()
			if got.Triangles != want.Triangles || math.Abs(got.Area-want.Area) > 1e-4*want.Area ||
				got.Bounds.Min.Sub(want.Bounds.Min).Len()+got.Bounds.Max.Sub(want.Bounds.Max).Len() > 1e-5*size {
				t.Errorf("%s as %s: got %v, want %v", name, output, got, want)
			}
		}
		return nil
	})
	if err != nil || models == 0 {
		t.Fatal(models, err)
	}
}
