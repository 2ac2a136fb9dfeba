package viewport_test

import (
	"flag"
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/resources/asset"
	_ "diorama/resources/meshoptimizer"
	"diorama/viewport/internal/draw"
)

func TestDistantCrowdLosesTrianglesButNotItsLook(t *testing.T) {
	var crowd strings.Builder
	for i := range 900 {
		x, y := float64(i%30)*0.1031-1.5, float64(i/30)*0.0977-1.5
		const ball = `<node position="%g %g 0" rotation="%d %d 0" scale="0.07 0.07 0.07">` + sphere + `</node>`
		fmt.Fprintf(&crowd, ball, x, y, i*37%360, i*53%360)
	}
	s := newStage(t, crowd.String(), nil)
	s.target.Samples = 4
	coarse, full := s.shootBothDetails()
	drawn, whole := coarse.list.Stats.Triangles, full.list.Stats.Triangles
	if whole != 900*s.world.LookOf(0).Mesh.Triangles() || drawn > whole/10 {
		t.Errorf("%d of %d triangles are drawn, want under a tenth", drawn, whole)
	}
	if difference, brightness := compare(coarse, full); difference > 0.025 || math.Abs(brightness-1) > 0.03 {
		t.Errorf("the crowd differs by %.1f%% from full detail, and is %.2f times as bright",
			100*difference, brightness)
	}
}

func TestACrowdOfSpecksDoesNotVisiblyChange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var crowd strings.Builder
	for range 2000 {
		const speck = `<node position="%g %g 0" rotation="%d %d 0" scale="%g %[5]g %[5]g">` + sphere + `</node>`
		x, y, size := 4*random.Float64()-2, 4*random.Float64()-2, 0.01+0.02*random.Float64()
		fmt.Fprintf(&crowd, speck, x, y, random.IntN(360), random.IntN(360), size)
	}
	s := newStage(t, crowd.String(), nil)
	s.target.Samples, s.view.Width, s.view.Height, s.options = 4, 200, 200, draw.Options{}
	if drawn := s.wantDetailNotToShow(); drawn > 0.1 {
		t.Errorf("%.0f%% of the triangles are drawn", 100*drawn)
	}
}

// shootBothDetails draws the stage as it is once its meshes are simplified, and then in full detail.
func (s *stage) shootBothDetails() (coarse, full shot) {
	s.world.Settle()
	var simplifier draw.Simplifier
	simplifier.Ask(new(draw.Builder).Build(s.world, s.view, &s.options))
	simplifier.Wait()
	coarse = s.shoot()
	s.options.FullDetail = true
	defer func() { s.options.FullDetail = false }()
	return coarse, s.shoot()
}

// visiblyDifferent returns the share of two pictures' red, green and blue values that differ by more than 24.
func visiblyDifferent(a, b shot) float64 {
	count := 0
	for i := range a.Pix {
		if i%4 != 3 && max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 24 {
			count++
		}
	}
	return float64(count) / float64(len(a.Pix)*3/4)
}

// compare returns the mean difference of two pictures, as a share of white, and the ratio of their brightness.
func compare(a, b shot) (difference, brightness float64) {
	var lightA, lightB float64
	for i := range a.Pix {
		if i%4 != 3 {
			difference += math.Abs(float64(a.Pix[i]) - float64(b.Pix[i]))
			lightA, lightB = lightA+float64(a.Pix[i]), lightB+float64(b.Pix[i])
		}
	}
	return difference / 255 / float64(len(a.Pix)*3/4), lightA / lightB
}

// ring returns an OBJ of a torus one metre across, with a tube of some thickness.
func ring(thickness float64) string {
	const around, across = 24, 8
	var obj strings.Builder
	for i := range around * across {
		u, v := 2*math.Pi*float64(i/across)/around, 2*math.Pi*float64(i%across)/across
		radius := 0.5 - thickness/2*(1-math.Cos(v))
		fmt.Fprintln(&obj, "v", radius*math.Cos(u), thickness/2*math.Sin(v), radius*math.Sin(u))
	}
	at := func(i, j int) int { return i%around*across + j%across + 1 }
	for i := range around {
		for j := range across {
			fmt.Fprintln(&obj, "f", at(i, j), at(i, j+1), at(i+1, j+1), at(i+1, j))
		}
	}
	return obj.String()
}

func TestNoObjectLargerThanAPixelDisappears(t *testing.T) {
	// Each object has a square of its own. A metre is a pixel.
	const side, count = 16, 40
	random := rand.New(rand.NewPCG(1, 2))
	models := []string{"builtin:sphere", "builtin:cylinder", "fat.obj", "thin.obj"}
	var crowd strings.Builder
	for i := range count * count {
		size := math.Pow(12, random.Float64())
		place := func(cell int) float64 { return side*(float64(cell)-count/2+0.5) + random.Float64() }
		x, y := place(i%count), place(i/count)
		pitch, yaw := random.IntN(360), random.IntN(360)
		thickness := size * []float64{1, 0.3}[i/4%2]
		fmt.Fprintf(&crowd, `<node position="%g %g -20" rotation="%d %d 0" scale="%g %g %[5]g">`,
			x, y, pitch, yaw, size, thickness)
		fmt.Fprintf(&crowd, `<model src=%q/><material diffuse="1 1 1"/></node>`, models[i%4])
	}
	// An object's size is taken from the light that it returns, so the lights are part of the measure.
	const lights = `<node rotation="-52.7 35 0"><light type="sun" shadows="false" intensity="0.62"/></node>` +
		`<node><light type="sun" shadows="false" intensity="0.24"/></node>`
	rings := fstest.MapFS{"fat.obj": text(ring(0.4)), "thin.obj": text(ring(0.1))}
	s := newStage(t, dark+lights+crowd.String(), rings)
	s.target.Samples, s.view.Width, s.view.Height, s.view.Span = 4, side*count, side*count, side*count
	coarse, full := s.shootBothDetails()
	covered := func(p shot, cell int) (pixels float32) {
		for i := range side * side {
			pixels += asset.Linear(float64(p.NRGBAAt(cell%count*side+i%side, cell/count*side+i/side).R) / 255)
		}
		return pixels
	}
	large := 0
	for cell := range count * count {
		if whole := covered(full, cell); whole > 1 {
			large++
			if covered(coarse, cell) == 0 {
				t.Errorf("an object of %.1f pixels has gone from square %d", whole, cell)
			}
		}
	}
	if large < count*count/2 || coarse.list.Stats.Triangles > full.list.Stats.Triangles/2 {
		t.Errorf("only %d objects are large, or %d of %d triangles are too many",
			large, coarse.list.Stats.Triangles, full.list.Stats.Triangles)
	}
}

var detailScene = flag.String("scene", "../editor/internal/demo/level/demo.xml",
	"the scene that TestDetailLevelsDoNotShow draws")

func TestDetailLevelsDoNotShow(t *testing.T) {
	w, err := engine.Load(asset.Disk{}, asset.DiskPath(*detailScene))
	if err != nil {
		t.Fatal(err)
	}
	s := stageOf(t, w)
	s.target.Samples, s.view, s.options = 4, w.View(1280, 720), draw.Options{}
	s.wantDetailNotToShow()
}

// wantDetailNotToShow compares the stage's picture with full detail.
// It returns the share of the triangles that are drawn.
func (s *stage) wantDetailNotToShow() float64 {
	coarse, full := s.shootBothDetails()
	drawn, whole, different := coarse.list.Stats.Triangles, full.list.Stats.Triangles, visiblyDifferent(coarse, full)
	s.Logf("with %d of %d triangles, %.3f%% of the values differ by more than 24", drawn, whole, 100*different)
	if different >= 0.005 {
		s.Error("want under 0.5%")
	}
	return float64(drawn) / float64(whole)
}

func TestAFineTextureFadesToItsMeanInLinearLight(t *testing.T) {
	for _, size := range [][2]int{{512, 512}, {601, 375}, {1, 900}} {
		stripes := painted(size[0], size[1], func(_, v float64) color.NRGBA {
			return []rgb{black, white}[int(v*float64(size[1]))%2].with(255)
		})
		quad := at("0 0 0", `<quad texture="stripes.png"`+twoByTwo+`/>`)
		p := newStage(t, dark+quad, fstest.MapFS{"stripes.png": stripes}).shoot()
		if got := p.NRGBAAt(48, 48); grey(0.5).distance(rgb{got.R, got.G, got.B}) > 6 {
			t.Errorf("stripes of %v texels are %v from afar, want %v", size, got, grey(0.5))
		}
	}
}
