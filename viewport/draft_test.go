package viewport_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"diorama/viewport"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl64"
)

// grit returns cubes of a few centimetres, stretched and sheared, in the air above four metres of the floor.
func grit(count int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var nodes strings.Builder
	for range count {
		x, y, z := 4*random.Float64()-2, random.Float64(), 4*random.Float64()-2
		size := 0.002 * math.Pow(10, random.Float64())
		fmt.Fprintf(&nodes, `<node position="%g %g %g" scale="%g %g %[5]g"><node rotation="%d %d 0">%s</node></node>`,
			x, y, z, 2*size, size, random.IntN(360), random.IntN(360), cube)
	}
	return nodes.String()
}

func differingValues(a, b shot) (count int) {
	for i := range a.Pix {
		if a.Pix[i] != b.Pix[i] {
			count++
		}
	}
	return count
}

func TestLeavingOutWhatFallsBetweenPixelsChangesNone(t *testing.T) {
	const count = 3000
	s := newStage(t, grit(count), nil).look(mgl64.Vec3{0.1, 2.5, 2}, -50, 0)
	s.view.Width, s.view.Height = 121, 90
	for _, fov := range []float64{0, 60, 110} {
		for _, draft := range []viewport.Draft{0, 2} {
			s.view.FOV, s.options.Draft = fov, draft
			all := s.shoot()
			sifted := s.draw()
			stats := sifted.stats
			if all.covered() < 20 || stats.Drawn > all.list.Stats.Drawn*2/3 || stats.Drawn+stats.Culled != count {
				t.Errorf("at %g°, %+v of %+v are left, and cover %d pixels", fov, stats, all.list.Stats, all.covered())
			}
			if differing := differingValues(all, sifted); differing > 0 {
				t.Errorf("at %g°, %d values of draft %d differ", fov, differing, draft)
			}
		}
	}
	s.target.Samples, s.options.Draft = 4, 0
	if stats := s.draw().stats; stats != s.shoot().list.Stats {
		t.Errorf("with multisampling, only %+v are left", stats)
	}
}

func TestLeavingOutWhatFallsBetweenAShadowsTexelsChangesNone(t *testing.T) {
	const floor = `<node scale="60 1 60">` + plane + `</node>`
	s := newStage(t, sunAt("-50 30 0")+floor+grit(3000), nil).look(mgl64.Vec3{0, 9, 9}, -45, 0)
	s.view.Width, s.view.Height, s.view.FOV = 300, 300, 20
	casters := func(p shot) (count int) {
		for _, cascade := range p.list.Shadows {
			for _, b := range cascade.Casters {
				count += b.Count
			}
		}
		return count
	}
	sifted := s.shoot()
	s.options.FullDetail = true
	all := s.shoot()
	if differing := differingValues(all, sifted); differing > 0 || casters(sifted) > casters(all)*3/4 {
		t.Errorf("with %d of %d casters, %d values differ", casters(sifted), casters(all), differing)
	}
}

func TestEachDraftIsLessWorkAndShowsTheSameScene(t *testing.T) {
	const floor = `<node scale="20 1 20">` + plane + `</node>`
	balls := strings.Repeat(at("0 1 0", sphere), 2)
	s := newStage(t, sunAt("-90 0 0")+floor+balls, nil).look(mgl64.Vec3{0, 3, 3}, -45, 0)
	s.view.Width, s.view.Height, s.target.Samples = 200, 200, 4
	full, _ := s.shootBothDetails()
	finer := full
	for s.options.Draft = 1; s.options.Draft <= draw.RoughestDraft; s.options.Draft++ {
		p, side := s.shoot(), int(200*draw.Resolution(s.options.Draft))
		if p.Rect.Size() != image.Pt(side, side) || p.list.Stats.Triangles > finer.list.Stats.Triangles {
			t.Errorf("draft %d has %v pixels and %+v", s.options.Draft, p.Rect.Size(), p.list.Stats)
		}
		p.view.Width, p.view.Height = float64(side), float64(side)
		want(t, "the shadow", p.of(0, 0, 0.1), full.of(0, 0, 0.1))
		want(t, "the floor", p.of(1.5, 0, 0), full.of(1.5, 0, 0))
		finer = p
	}
	s.options.Draft = 0
	if differing := differingValues(s.shoot(), full); differing > 0 {
		t.Errorf("after the drafts, %d values of the full picture differ", differing)
	}
}
