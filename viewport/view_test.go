package viewport_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"testing"

	"diorama/engine"
	"diorama/scene"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

func TestCameras(t *testing.T) {
	for _, c := range []struct {
		camera   string
		distance float64
		side     int
	}{
		{`fov="90"`, 2, 48}, {`fov="90"`, 4, 24},
		{`projection="orthographic" size="8"`, 2, 24}, {`projection="orthographic" size="8"`, 50, 24},
		{`near="3"`, 2, 0}, {`far="3"`, 4, 0},
	} {
		viewer := at(fmt.Sprint("0 0 ", c.distance), `<camera `+c.camera+`/>`)
		s := newStage(t, viewer+`<node><quad`+twoByTwo+`/></node>`, nil)
		o, camera, _ := engine.First[scene.Camera](s.world, nil)
		s.view = camera.View(o.Matrix(), 160, 96)
		if got := s.shoot().covered(); got != c.side*c.side {
			t.Errorf("%s at %v m sees %d pixels, want a square of side %d", c.camera, c.distance, got, c.side)
		}
	}
}

func TestFarFromTheOriginLooksTheSame(t *testing.T) {
	picture := func(east float64) shot {
		const tiny = `<node scale="0.01 0.01 0.01" rotation="20 30 0">` + cube + `</node>`
		s := newStage(t, at(scene.FormatNumbers(east, 0, east), tiny), nil)
		s.look(mgl64.Vec3{east + 0.001, 0, east + 0.02}, 0, 0).view.Near = 0.001
		return s.shoot()
	}
	if near := picture(0); near.covered() < 1000 || differing(near, picture(300000), 1) > 0 {
		t.Error("a centimetre cube looks different at 300 km")
	}
}

func TestViewModes(t *testing.T) {
	const ball = `<node scale="2 2 2">` + sphere + `<material diffuse="0 1 0"/></node>`
	s := newStage(t, dark+sunAt("90 0 0")+ball, nil)
	s.view.Width, s.view.Height = 400, 400
	shaded := s.shoot()
	want(t, "shaded, away from the sun", shaded.of(0, 0.5, 0), black)
	s.options.Mode = draw.Unlit
	want(t, "unlit", s.shoot().of(0, 0.5, 0), green)
	s.options.Mode = draw.Wireframe
	if wires := s.shoot().covered(); wires < shaded.covered()/10 || wires > shaded.covered()*3/4 {
		t.Errorf("the wireframe covers %d of %d pixels", wires, shaded.covered())
	}
	s.options.Mode = draw.Bounds
	if got := s.shoot().covered(); math.Abs(float64(got)-4*200) > 8 {
		t.Errorf("the bounds cover %d pixels, want the rim of a square of side 200", got)
	}
}

func TestGrid(t *testing.T) {
	s := newStage(t, `<node position="-1.5 0 -1.5" rotation="-90 0 0"><quad colour="0 0 0"`+twoByTwo+`/></node>`, nil)
	s.options.Grid = &draw.Grid{Normal: 1, Colour: mgl32.Vec3{1, 1, 1}, Axes: [3]mgl32.Vec3{{1, 0, 0}, {}, {0, 1, 0}}}
	s.view.Width, s.view.Height = 201, 201
	p := s.look(mgl64.Vec3{0, 10, 0}, -90, 0).shoot()
	if x, z := p.of(2.5, 0, 0), p.of(0, 0, 2.5); x[0] < 200 || x[1] > 100 || z[1] < 200 || z[0] > 100 {
		t.Errorf("the X axis is %v and the Z axis %v", x, z)
	}
	wantBrighter(t, "a line", p.of(2, 0, 2.5), p.of(2.5, 0, 2.5))
	want(t, "a floor that lies on the grid", p.of(-2, 0, -1.5), black)
}

func TestOutlinesShowThroughWhatIsInFront(t *testing.T) {
	inFront := at("1 0 1", `<quad colour="0 0 0" unlit="true"/>`)
	s := newStage(t, `<node name="Marked"><quad`+twoByTwo+`/></node>`+inFront, nil)
	s.options.Marks = []draw.Mark{{Colour: mgl32.Vec3{1, 0, 0}, Fill: 0.5}}
	s.options.MarkOf = func(o engine.Object) int { return min(1, len(o.Name())) }
	p := s.shoot()
	want(t, "the outline", p.of(-1.02, 0, 0), red)
	want(t, "the outline behind the other quad", p.of(1.02, 0, 0), red)
	want(t, "the fill", p.middle(), rgb{255, 128, 128})
	want(t, "outside", p.of(-1.2, 0, 0), backdrop)
	s.options.MarkOf = nil
	want(t, "the outline once unmarked", s.shoot().of(-1.02, 0, 0), backdrop)
}

func TestTargetSamplesAndScale(t *testing.T) {
	s := newStage(t, `<node rotation="0 0 20"><quad colour="#808080"`+twoByTwo+`/></node>`, nil)
	edge := func(c rgb) bool { return c[0] > 10 && c[0] < 120 }
	if n := s.shoot().count(edge); n > 0 {
		t.Errorf("%d pixels are blended without multisampling", n)
	}
	s.target.Samples, s.target.Scale = 4, 2
	p := s.shoot()
	want(t, "the multisampled quad", p.middle(), rgb{128, 128, 128})
	if p.Rect.Dx() != 192 || p.count(edge) < 100 {
		t.Errorf("the picture is %d wide, with %d smoothed pixels", p.Rect.Dx(), p.count(edge))
	}
}

func TestMarksChangeWithoutDrawingTheSceneAgain(t *testing.T) {
	s := newStage(t, `<node name="Marked"><quad`+twoByTwo+`/></node>`, nil)
	s.shoot()
	s.options.Marks = []draw.Mark{{Colour: mgl32.Vec3{1, 0, 0}, Fill: 0.5}}
	s.options.MarkOf = func(engine.Object) int { return 1 }
	marked, _ := s.world.Find("Marked")
	var remarked *image.NRGBA
	onGL(func() {
		solids := s.world.SolidsOf(marked.Node())
		if err := renderer.DrawMarks(&s.target, s.world, s.view, &s.options, solids); err != nil {
			t.Error(err)
		}
		remarked = s.target.Image()
	})
	if !bytes.Equal(remarked.Pix, s.shoot().Pix) {
		t.Error("the picture differs from one that was drawn whole")
	}
}
