package viewport_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// lampGrid returns count small lamps over the floor, 3 m apart and 20 to a row.
func lampGrid(count int, attributes string) string {
	var nodes strings.Builder
	for i := range count {
		nodes.WriteString(at(fmt.Sprint(3*(i%20)-28, " 0.5 ", 3*(i/20)-28), `<light range="1.4" `+attributes+`/>`))
	}
	return nodes.String()
}

// above looks straight down on some metres of the floor.
func (s *stage) above(span float64) *stage {
	s.look(mgl64.Vec3{0, span * 0.87, 0}, -90, 0)
	return s
}

func TestEveryOneOfFourHundredLampsShines(t *testing.T) {
	s := newStage(t, level+lampGrid(400, ""), nil).above(62)
	s.view.Width, s.view.Height = 200, 200
	for _, fov := range []float64{60, 0} {
		s.view.FOV, s.view.Span = fov, 62
		p := s.shoot()
		for i := range 400 {
			x, z := float64(3*(i%20)-28), float64(3*(i/20)-28)
			wantBrighter(t, fmt.Sprint("under lamp ", i), p.of(x, 0, z), rgb{130, 130, 130})
			want(t, fmt.Sprint("beside lamp ", i), p.of(x+1.5, 0, z+1.5), black)
		}
	}
}

// Lamps that light nothing still move the slices, and fill the clusters.
func TestClustersDoNotChangeThePicture(t *testing.T) {
	lamps := at("-2 1 -3", `<light range="4" colour="1 0 0"/>`) + at("1 1 2", `<light range="6"/>`) +
		`<node position="2 2 -9" rotation="-40 100 0"><light type="spot" angle="70"/></node>`
	underground := strings.Repeat(at("0 -1 -9", `<light range="0.5"/>`)+at("0 -50 -300", `<light range="40"/>`), 20)
	picture := func(nodes string) shot {
		s := newStage(t, level+nodes, nil).look(mgl64.Vec3{0, 2, 3}, -20, 0)
		s.target.Scale = 1.5
		return s.shoot()
	}
	few, many := picture(lamps), picture(underground+lamps)
	if few.list.Clusters.SliceAt(10) == many.list.Clusters.SliceAt(10) {
		t.Fatal("the pictures should be sliced differently")
	}
	if n := differing(few, many, 1); n > 0 {
		t.Errorf("%d pixels differ", n)
	}
}

func TestAWallStopsALamp(t *testing.T) {
	for yaw := 0.0; yaw < 360; yaw += 45 {
		const screen = `<node position="0 1 -1" scale="1 2 0.05">` + cube + `</node>`
		turned := func(nodes string) string { return fmt.Sprintf(`<node rotation="0 %v 0">%s</node>`, yaw, nodes) }
		behind := mgl64.Rotate3DY(mgl64.DegToRad(yaw)).Mul3x1(mgl64.Vec3{0, 0, -2.5})
		beside := mgl64.Rotate3DY(mgl64.DegToRad(yaw)).Mul3x1(mgl64.Vec3{1.8, 0, -2.2})
		for _, kind := range []string{``, `type="spot" angle="105"`, `type="spot" angle="160"`} {
			picture := func(shadows string) shot {
				lamp := `<node position="0 1 0" rotation="-20 0 0"><light range="30" ` + kind + shadows + `/></node>`
				return newStage(t, level+turned(screen+lamp), nil).above(8).shoot()
			}
			with, without := picture(` local-shadows="true"`), picture("")
			what := fmt.Sprintf("at %v° with the lamp %q, the floor", yaw, kind)
			want(t, what+" behind the wall", with.of(behind.Elem()), black)
			wantBrighter(t, what+" without shadows", without.of(behind.Elem()), black)
			want(t, what+" beside the wall", with.of(beside.Elem()), without.of(beside.Elem()))
		}
	}
}

func TestLampShadowsHaveNoAcneOrSeams(t *testing.T) {
	const room = `<node position="0 1 0" rotation="10 25 0" scale="9 2.5 12">` + cube + matte +
		`<material two-sided="true"/></node>`
	for _, pitch := range []float64{-50, 0, 50} {
		picture := func(shadows string) shot {
			bulb := `<node position="0.4 0.6 -1" scale="0.3 0.3 0.3">` + sphere +
				`<light range="15" ` + shadows + `/></node>`
			s := newStage(t, dark+room+bulb, nil).look(mgl64.Vec3{0, 1, 1}, pitch, 0)
			s.view.FOV = 110
			return s.shoot()
		}
		with, without := picture(`local-shadows="true"`), picture("")
		// In a corner, a point steps out of its own wall and into the next.
		if n := differing(with, without, 3); n > 96*96/50 {
			t.Errorf("at a pitch of %v, a bare room shadows %d of its own pixels", pitch, n)
		}
	}
}

// draw draws the stage as the editor does, with the shadow maps that the renderer has kept.
func (s *stage) draw() shot {
	s.Helper()
	s.world.Settle()
	p := shot{T: s.T, view: s.view}
	onGL(func() {
		s.world.Library().Upload(time.Hour)
		stats, err := renderer.Draw(&s.target, s.world, s.view, &s.options)
		if err != nil {
			s.Error(err)
		}
		p.NRGBA, p.stats = s.target.Image(), stats
	})
	return p
}

func TestKeptShadowMapsFollowTheScene(t *testing.T) {
	const roof = `<node name="Roof" position="0 9 0" rotation="-90 0 0">` +
		`<quad texture="quarters.png" size="2 2"/></node>`
	s := newStage(t, level+roof+at("0 18 0", `<light range="200" local-shadows="true"/>`), nil).above(6)
	onGL(func() {
		// The maps are first drawn while nothing has been uploaded.
		if _, err := renderer.Draw(&s.target, s.world, s.view, &s.options); err != nil {
			t.Error(err)
		}
	})
	p := s.draw()
	want(t, "under the quad", p.of(-1, 0, 1), black)
	wantBrighter(t, "under its hole", p.of(1, 0, 1), black)

	s.look(mgl64.Vec3{1, 4, 3}, -60, 20)
	want(t, "under the quad from elsewhere", s.draw().of(-1, 0, 1), black)

	o, _ := s.world.Find("Roof")
	tx := s.world.Scene().Begin("Move")
	tx.SetTransform(o.Node(), scene.At(mgl64.Vec3{30, 9, 0}))
	if err := tx.Commit(); err != nil {
		t.Fatal(err)
	}
	wantBrighter(t, "where the shadow was", s.draw().of(-1, 0, 1), black)
}

func TestALedgesShadowHasNoStreaks(t *testing.T) {
	const ledge = `<node position="0 2 -0.5" scale="9 4 1">` + cube + matte + `</node>` +
		`<node position="0 3 0" scale="9 0.2 0.5">` + cube + matte + `</node>`
	const sun = `<node rotation="-50 60 0"><light type="sun" intensity="2"/></node>`
	s := newStage(t, level+ledge+sun, nil).look(mgl64.Vec3{0, 2.3, 4}, 0, 0)
	s.view.FOV = 20
	p := s.shoot()
	if p.pixel(48, 20) != black || p.pixel(48, 95)[0] < 200 {
		t.Fatalf("the shadow's edge is not in view: above is %v and below %v", p.pixel(48, 20), p.pixel(48, 95))
	}
	// The edge is level, so each row should be even. Four lookups of the map leave streaks of 70.
	for y := 20; y < 96; y++ {
		var row []uint8
		for x := range 96 {
			row = append(row, p.pixel(x, y)[0])
		}
		if streaks := slices.Max(row) - slices.Min(row); streaks > 35 {
			t.Fatalf("row %d varies by %d", y, streaks)
		}
	}
}

// A normal map, a shader or smooth shading may bend a surface's normal far from its triangles'.
func TestBentNormalsLeaveNoStreaksInTheSun(t *testing.T) {
	const bend = `void surface(inout Surface s) { s.normal = normalize(vec3(1, 0.05, 0)); }`
	files := fstest.MapFS{"bend.glsl": text(bend)}
	const ground = dark + `<node scale="400 1 400">` + plane + matte + `<material shader="bend.glsl"/></node>`
	picture := func(shadows string) shot {
		sun := `<node rotation="-20 70 0"><light type="sun" shadows="` + shadows + `"/></node>`
		return newStage(t, ground+sun, files).look(mgl64.Vec3{0, 4, 0}, -40, 0).shoot()
	}
	if n := differing(picture("true"), picture("false"), 2); n > 0 {
		t.Errorf("bare ground shadows %d of its own pixels", n)
	}
}

func TestAUsersShaderKeepsItsNamesUnderEveryKindOfLight(t *testing.T) {
	files := fstest.MapFS{"own.glsl": text(`
		#define size 3.0
		#define depth 1.0
		uniform float exposure = 1.0;
		struct Lamp { float shadow; };
		float face(float light) { return light * size / 3.0 * depth; }
		void surface(inout Surface s) { s.diffuse = vec3(0); s.specular = vec3(0); s.emissive.g = face(exposure); }`)}
	air := `<node><environment sky-light="true" ambient-occlusion="1" exposure="-1"/></node>`
	lamps := strings.Repeat(at("0 0 1", `<light local-shadows="true"/>`), 9)
	p := newStage(t, air+lamps+sunAt("0 0 0")+wall(`shader="own.glsl"`), files).shoot()
	want(t, "the wall", p.middle(), encoded(0, 0.5, 0))
}
