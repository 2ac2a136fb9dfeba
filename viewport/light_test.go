package viewport_test

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"
)

func TestASceneWithNoLightShowsShape(t *testing.T) {
	for _, yaw := range []float64{30, 210} {
		sin, cos := math.Sincos(mgl64.DegToRad(yaw))
		p := newStage(t, `<node>`+cube+`</node>`, nil).look(mgl64.Vec3{2 * sin, 2, 2 * cos}, -45, yaw).shoot()
		side := p.of(0, 0, math.Copysign(0.5, cos))
		wantBrighter(t, "a side", side, rgb{60, 60, 60})
		wantBrighter(t, "the top", p.of(0, 0.5, 0), rgb{0, side[1] - 10, 0})
	}
}

func TestLamps(t *testing.T) {
	large := `<node scale="2 2 2">` + wall(``) + `</node>`
	yellow := at("0 0 0.2", `<light range="1.5" colour="1 1 0"/>`)
	point := shoot(t, dark+large+yellow)
	wantBrighter(t, "under a point light", point.middle(), point.of(0.5, 0, 0))
	wantBrighter(t, "within its range", point.of(0.5, 0, 0), black)
	want(t, "beyond its range", point.of(1.6, 0, 0), black)
	if c := point.middle(); c[0] < 230 || c[2] != 0 {
		t.Errorf("the light is %v, not yellow", c)
	}
	want(t, "a light behind the wall", shoot(t, dark+large+at("0 0 -0.2", `<light/>`)).middle(), black)

	spot := shoot(t, dark+large+at("0 0 1", `<light type="spot" angle="90" softness="0.5" range="100"/>`))
	want(t, "the middle of a spot", spot.middle(), white)
	wantBrighter(t, "its soft edge", spot.of(0.5, 0, 0), spot.of(0.85, 0, 0))
	wantBrighter(t, "its soft edge", spot.of(0.85, 0, 0), black)
	want(t, "outside its cone", spot.of(1.1, 0, 0), black)

	crowd := strings.Repeat(at("0 0 -100", `<light range="1"/>`), 300)
	want(t, "one of 301 lamps", shoot(t, dark+large+crowd+yellow).middle(), point.middle())
}

const level = dark + `<node scale="4000 1 4000">` + plane + matte + `</node>`

func sunAt(rotation string) string {
	return `<node rotation="` + rotation + `"><light type="sun"/></node>`
}

func TestShadowsReachAcrossALargeLevel(t *testing.T) {
	for _, far := range []float64{4, 25, 100, 400} {
		roof := fmt.Sprintf(`<node position="0 %v %v" scale="%v 0.1 %[3]v">%s</node>`, far, -far, far/2, cube)
		s := newStage(t, level+sunAt("-90 0 0")+roof, nil).look(mgl64.Vec3{0, 2, 0}, -10, 0)
		s.view.FOV, s.view.Height, s.view.Width = 50, 1500, 1500*0.8
		if far < 100 {
			s.view.Height, s.view.Width = 200, 200
		}
		p := s.shoot()
		want(t, fmt.Sprint("the ground under a roof at ", far), p.of(0, 0, -far), black)
		want(t, fmt.Sprint("the ground beside it at ", far), p.of(far*0.34, 0, -far), white)
	}
}

func TestShadowsHaveNoAcne(t *testing.T) {
	for _, c := range []struct{ ground, sun string }{
		{level, "-60 20 0"}, {level, "-5 70 0"}, {level, "-15 180 0"},
		{dark + `<node><terrain size="2000"/></node>`, "-20 45 0"},
	} {
		picture := func(light string) shot {
			s := newStage(t, c.ground+light, nil).look(mgl64.Vec3{0, 8, 0}, -20, 10)
			s.view.Width, s.view.Height = 200, 200
			return s.shoot()
		}
		with := picture(sunAt(c.sun))
		without := picture(strings.Replace(sunAt(c.sun), `type=`, `shadows="false" type=`, 1))
		if n := differing(with, without, 2); n > 0 {
			t.Errorf("with the sun at %s, bare ground shadows %d of its own pixels", c.sun, n)
		}
	}
}

func differing(a, b shot, tolerance int) (n int) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.pixel(x, y).distance(b.pixel(x, y)) > tolerance {
				n++
			}
		}
	}
	return n
}

func TestShadowEdgesAreSoftAndStayPut(t *testing.T) {
	s := newStage(t, level+sunAt("-90 0 0")+`<node position="0 20 0" rotation="0 25 0">`+cube+`</node>`, nil)
	above := func(pixels float64) shot {
		s.look(mgl64.Vec3{pixels * s.view.PixelSize(2), 2, 0}, -90, 0)
		return s.shoot()
	}
	s.view.FOV = 60
	first := above(0)
	if soft := first.count(func(c rgb) bool { return c[0] > 30 && c[0] < 240 }); soft < 150 || first.middle() != black {
		t.Errorf("the shadow is %v with %d soft pixels", first.middle(), soft)
	}
	// Moving by whole pixels must give the same picture, shifted.
	moved := above(3)
	for y := range 96 {
		for x := range 93 {
			if moved.pixel(x, y).distance(first.pixel(x+3, y)) > 12 {
				t.Fatalf("at %d, %d the shadow went from %v to %v", x, y, first.pixel(x+3, y), moved.pixel(x, y))
			}
		}
	}
}

func TestHolesLetTheSunThrough(t *testing.T) {
	const roof = `<node position="0 9 0" rotation="-90 0 0"><quad texture="quarters.png" size="2 2"/></node>`
	s := newStage(t, level+sunAt("-90 0 0")+roof, nil)
	p := s.look(mgl64.Vec3{0, 3, 0}, -90, 0).shoot()
	want(t, "under the quad", p.of(-0.5, 0, 0.5), black)
	want(t, "under its hole", p.of(0.5, 0, 0.5), white)
}

func TestFog(t *testing.T) {
	seen := func(distance float64) rgb {
		nodes := `<node><environment fog="100" fog-colour="0 1 0" sky="none"/></node>` +
			`<node scale="99 99 99"><quad colour="1 0 0"` + twoByTwo + `/></node>`
		return newStage(t, nodes, nil).look(mgl64.Vec3{0, 0, distance}, 0, 0).shoot().middle()
	}
	want(t, "close by", seen(0.5), red)
	want(t, "half way", seen(50), encoded(0.417, 0.583, 0))
	want(t, "at the fog's distance", seen(100), encoded(0.03, 0.97, 0))
}

func TestGradientSkyAndItsReflection(t *testing.T) {
	const sky = `<node><environment ambient="0 0 0" zenith="1 0 0" horizon="0 1 0" ground="1 1 1"/>` +
		`<light intensity="0"/></node>`
	s := newStage(t, sky, nil)
	want(t, "the zenith", s.look(mgl64.Vec3{}, 90, 0).shoot().middle(), red)
	want(t, "the ground", s.look(mgl64.Vec3{}, -30, 0).shoot().middle(), white)
	if c := s.look(mgl64.Vec3{}, 1, 0).shoot().middle(); c[1] < 240 || c[2] > 0 {
		t.Errorf("the horizon is %v", c)
	}
	for reflectivity, colour := range map[string]rgb{"1": red, "0.5": encoded(0.5, 0, 0), "0": black} {
		s = newStage(t, sky+`<node>`+plane+matte+`<material reflectivity="`+reflectivity+`"/></node>`, nil)
		want(t, "a floor of reflectivity "+reflectivity, s.look(mgl64.Vec3{0, 1, 0}, -90, 0).shoot().middle(), colour)
	}
}

// compass is a sky whose colour is its direction, so that any turn, flip or seam shows.
func compass(direction mgl64.Vec3) (c rgb) {
	for i, n := range direction.Normalize() {
		c[i] = uint8(140 + 100*n)
	}
	return c
}

func TestImageSkies(t *testing.T) {
	files := fstest.MapFS{"all.png": painted(512, 256, func(u, v float64) color.NRGBA {
		east, ahead := math.Sincos(2 * math.Pi * (u - 0.5))
		out, up := math.Sincos(math.Pi * v)
		return compass(mgl64.Vec3{east * out, up, -ahead * out}).with(255)
	})}
	// These are the faces as OpenGL defines them, and so as ready-made skies come. Their +Z is ahead.
	for i, direction := range []func(s, t float64) mgl64.Vec3{
		func(s, t float64) mgl64.Vec3 { return mgl64.Vec3{1, -t, -s} },
		func(s, t float64) mgl64.Vec3 { return mgl64.Vec3{-1, -t, s} },
		func(s, t float64) mgl64.Vec3 { return mgl64.Vec3{s, 1, t} },
		func(s, t float64) mgl64.Vec3 { return mgl64.Vec3{s, -1, -t} },
		func(s, t float64) mgl64.Vec3 { return mgl64.Vec3{s, -t, 1} },
		func(s, t float64) mgl64.Vec3 { return mgl64.Vec3{-s, -t, -1} },
	} {
		files[fmt.Sprint(i, ".png")] = painted(64, 64, func(u, v float64) color.NRGBA {
			d := direction(2*u-1, 2*v-1)
			return compass(mgl64.Vec3{d[0], d[1], -d[2]}).with(255)
		})
	}
	for _, sky := range []string{
		`sky="panorama" panorama="all.png"`,
		`sky="faces" faces="0.png; 1.png; 2.png; 3.png; 4.png; 5.png"`,
	} {
		air := `<node><environment ambient="0 0 0" ` + sky + `/><light intensity="0"/></node>`
		s := newStage(t, air, files)
		for _, turn := range [][2]float64{{0, 0}, {0, 90}, {0, 180}, {0, 270}, {90, 0}, {-90, 0}} {
			s.look(mgl64.Vec3{}, turn[0], turn[1]).view.FOV = 110
			p, worst := s.shoot(), 0
			for y := range 96 {
				for x := range 96 {
					ray, _ := s.view.Ray(mgl64.Vec2{float64(x) + 0.5, float64(y) + 0.5})
					worst = max(worst, p.pixel(x, y).distance(compass(ray.Dir)))
				}
			}
			if worst > 4 {
				t.Errorf("%s, turned by %v, is wrong by up to %d", sky, turn, worst)
			}
		}
		mirror := newStage(t, air+wall(`reflectivity="1"`), files).look(mgl64.Vec3{3, 0, 3}, 0, 45)
		want(t, sky+" in a mirror", mirror.shoot().middle(), compass(mgl64.Vec3{-1, 0, 1}))
	}
}
