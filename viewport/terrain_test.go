package viewport_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"diorama/scene"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl64"
)

// sculpt applies dabs to the first node's terrain.
func (s *stage) sculpt(dabs ...scene.Dab) {
	n := s.world.Scene().FirstChild(scene.Node{})
	t, _ := scene.Get[scene.Terrain](s.world.Scene(), n)
	for _, d := range dabs {
		t = t.Sculpted(nil, d)
	}
	s.edit(func(tx *scene.Transaction) { tx.SetComponent(n, 0, t) })
}

func TestTerrainLayers(t *testing.T) {
	const sand = 3
	const ground = `<node><terrain size="64" resolution="65" tiling="16" ` +
		`layer1="red.png" layer2="quarters.png" layer3="green.png"/><material specular="0 0 0"/></node>`
	for _, mode := range []draw.Mode{draw.Shaded, draw.Unlit} {
		s := newStage(t, ground+dark+sunAt("-90 0 0"), fstest.MapFS{"green.png": plain(green.with(255))})
		s.options.Mode = mode
		paint := func(x, z, strength float64, layer int) scene.Dab {
			return scene.Dab{Mode: scene.Paint, At: mgl64.Vec3{x, 0, z}, Radius: 14, Strength: strength, Layer: layer}
		}
		s.sculpt(paint(-24, -24, 1, 1), paint(-20, -28, 1, 1), paint(20, -20, 0.5, 2), paint(20, 20, 1, sand))
		p := s.look(mgl64.Vec3{0, 60, 0}, -90, 0).shoot()
		want(t, "unpainted ground", p.of(0, 0, 0), red)
		want(t, "half painted ground", p.of(20, 0, -20), encoded(0.5, 0.5, 0))
		want(t, "a layer with no texture", p.of(20, 0, 20), rgb{204, 186, 140})
		for i, c := range []rgb{red, green, white} {
			x, z := float64(-28+8*(i%2)), float64(-28+8*(i/2))
			want(t, fmt.Sprint("quarter ", i, " of a tiled layer"), p.of(x, 0, z), c)
		}
	}
}

func TestTerrainWithNoTexturesIsGrassWithRockyCliffs(t *testing.T) {
	s := newStage(t, `<node><terrain size="64" resolution="65"/></node>`, nil)
	s.options.Mode = draw.Unlit
	s.sculpt(scene.Dab{Mode: scene.Flatten, Radius: 20, Strength: 1, Level: -20})
	p := s.look(mgl64.Vec3{0, 60, 0}, -90, 0).shoot()
	if grass, rock := p.middle(), p.of(15, -10, 0); grass[1] < grass[0]+20 || rock[1] > rock[0] {
		t.Errorf("level ground is %v and a cliff %v", grass, rock)
	}
}

func TestTerrainHasNoCracksBetweenLevels(t *testing.T) {
	s := newStage(t, `<node><terrain source="noise" size="500" resolution="400" roughness="0.4"/></node>`, nil)
	s.view.Width, s.view.Height = 300, 300
	p := s.look(mgl64.Vec3{-120, 60, 120}, -45, -45).shoot()
	levels := map[int]bool{}
	for _, b := range p.list.Opaque {
		levels[b.Level] = true
	}
	if holes := 300*300 - p.covered(); holes > 0 || len(levels) < 3 {
		t.Errorf("%d pixels of the backdrop show, with levels %v", holes, levels)
	}
}

func TestCoarseTerrainCastsNoShadowOnItself(t *testing.T) {
	picture := func(shadows string) shot {
		const hills = `<node><terrain source="noise" size="1000" resolution="513" height="40"/></node>`
		s := newStage(t, hills+`<node rotation="-40 20 0"><light type="sun" shadows="`+shadows+`"/></node>`, nil)
		s.view.Width, s.view.Height = 200, 200
		return s.look(mgl64.Vec3{0, 45, 300}, -15, 0).shoot()
	}
	if n := differing(picture("true"), picture("false"), 3); n > 0 {
		t.Errorf("gentle hills under a high sun shadow %d pixels", n)
	}
}
