package viewport_test

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// exposed returns an environment with no light of its own, and a sun that shines along the view.
func exposed(attributes string, intensity float64) string {
	return fmt.Sprintf(`<node><environment ambient="0 0 0" sky="none" %s/></node>`+
		`<node><light type="sun" shadows="false" intensity="%v"/></node>`, attributes, intensity)
}

func TestExposureAndToneMaps(t *testing.T) {
	// The tone maps' values are worked out by hand from their published formulas.
	for _, c := range []struct {
		environment, material string
		intensity             float64
		want                  rgb
	}{
		{`exposure="1"`, ``, 0.25, grey(0.5)},
		{`exposure="-3"`, ``, 4, grey(0.5)},
		{`exposure="-20"`, ``, 1 << 18, grey(0.25)},
		{`tonemap="neutral"`, ``, 0.54, grey(0.5)},
		{`tonemap="neutral"`, ``, 1, grey(0.869)},
		{`tonemap="neutral"`, `diffuse="1 0 0"`, 4, encoded(0.983, 0.306, 0.306)},
		{`tonemap="agx"`, ``, 0.18, grey(0.2145)},
		{`tonemap="agx"`, ``, 1, grey(0.59)},
		{`tonemap="agx"`, ``, 0, black},
	} {
		p := shoot(t, exposed(c.environment, c.intensity)+wall(c.material))
		want(t, fmt.Sprintf("%s under a light of %v", c.environment, c.intensity), p.middle(), c.want)
	}
}

func TestLightBrighterThanWhiteShowsThroughGlass(t *testing.T) {
	glass := at("0 0 1", wall(`diffuse="0 0 0" opacity="0.9"`))
	want(t, "the wall", shoot(t, exposed(`exposure="1"`, 2.5)+wall(``)+glass).middle(), grey(0.5))
}

func TestOverlaysKeepTheirColours(t *testing.T) {
	const block = `<node name="Marked" position="-2.5 0.5 0" scale="2 1 2">` + cube +
		`<material diffuse="0 0 0" specular="0 0 0"/></node>`
	for _, samples := range []int{0, 4} {
		picture := func(environment string) shot {
			s := newStage(t, exposed(environment, 1)+block, nil).look(mgl64.Vec3{0, 10, 0}, -90, 0)
			s.target.Samples, s.options.Top = samples, mgl32.Vec3{0.8, 0.9, 0.2}
			axes := [3]mgl32.Vec3{{1, 0, 0}, {}, {0, 1, 0}}
			s.options.Grid = &draw.Grid{Normal: 1, Colour: mgl32.Vec3{1, 1, 1}, Axes: axes}
			s.options.Marks = []draw.Mark{{Colour: mgl32.Vec3{1, 0.5, 0}}}
			s.options.MarkOf = func(o engine.Object) int { return min(1, len(o.Name())) }
			return s.shoot()
		}
		// Only where the block's edge crosses a line may a multisampled picture differ.
		if n := differing(picture(``), picture(`exposure="-4" tonemap="agx" bloom="1"`), 3); n > 5*samples {
			t.Errorf("with %d samples, %d pixels of the background, grid and outline differ", samples, n)
		}
	}
}

func TestOnlyWhatIsBrightBlooms(t *testing.T) {
	picture := func(intensity float64) shot {
		s := newStage(t, exposed(`bloom="0.5"`, intensity)+wall(``), nil)
		s.options.Top, s.options.Bottom = mgl32.Vec3{0, 0, 1e-6}, mgl32.Vec3{}
		return s.shoot()
	}
	bright, dim := picture(4), picture(0.7)
	wantBrighter(t, "just beside a bright wall", bright.of(1.1, 0, 0), bright.of(1.4, 0, 0))
	wantBrighter(t, "farther from it", bright.of(1.4, 0, 0), black)
	want(t, "its other side", bright.of(-1.11, 0, 0), bright.of(1.11, 0, 0))
	want(t, "beside a dim wall", dim.of(1.1, 0, 0), black)
	want(t, "the dim wall", dim.middle(), grey(0.7))
}

func TestDistantSurfacesDoNotFightWhileOrbitingSomethingClose(t *testing.T) {
	sheet := func(z float64, colour string) string {
		return fmt.Sprintf(`<node position="0 0 %v" rotation="0 20 0">`+
			`<quad size="90 90" unlit="true" colour=%q/></node>`, z, colour)
	}
	trinket := `<node position="0.3 0 -1" scale="0.1 0.1 0.1">` + cube +
		`<material diffuse="0 0 1"/></node>`
	s := newStage(t, sheet(-100, "0 1 0")+sheet(-100.05, "1 0 0")+trinket, nil).look(mgl64.Vec3{}, 0, 0)
	s.view.Near, s.view.Far = 0.001, 11000
	p := s.shoot()
	if n := p.count(func(c rgb) bool { return c == red }); n > 0 || p.middle() != green {
		t.Errorf("%d pixels of the sheet behind show through, and the middle is %v", n, p.middle())
	}
}

// litFloor returns a glTF of a floor that is 10 m square, under one light that points down from 2 m.
func litFloor(light string) *fstest.MapFile {
	corners := []float32{-5, 0, -5, -5, 0, 5, 5, 0, 5, -5, 0, -5, 5, 0, 5, 5, 0, -5}
	data, _ := binary.Append(nil, binary.LittleEndian, corners)
	return text(`{"asset": {"version": "2.0"}, "extensions": {"KHR_lights_punctual": {"lights": [` + light + `]}},
		"nodes": [{"mesh": 0}, {"translation": [0, 2, 0], "rotation": [-0.70710678, 0, 0, 0.70710678],
			"extensions": {"KHR_lights_punctual": {"light": 0}}}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
		"materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.4, 0.4, 0.4, 1], "metallicFactor": 0}}],
		"accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"}],
		"bufferViews": [{"buffer": 0, "byteLength": 72}],
		"buffers": [{"byteLength": 72, "uri": "data:application/octet-stream;base64,` +
		base64.StdEncoding.EncodeToString(data) + `"}]}`)
}

func TestAGLTFInPhysicalUnitsOpensWellExposed(t *testing.T) {
	for _, light := range []string{
		`{"type": "directional", "intensity": 100000}`,
		`{"type": "directional", "intensity": 40}`,
		`{"type": "point", "intensity": 54351}`,
		`{"type": "point", "intensity": 800}`,
		`{"type": "point", "intensity": 1000, "range": 10}`,
		`{"type": "point", "intensity": 5435, "range": 40}`,
		`{"type": "spot", "intensity": 20000, "spot": {}}`,
	} {
		w, err := engine.Load(fstest.MapFS{"a.gltf": litFloor(light)}, "a.gltf")
		if err != nil {
			t.Fatal(err)
		}
		under := anyStageOf(t, w).above(10).shoot().middle()
		if under[1] < 165 || under[1] > 235 {
			t.Errorf("under %s a grey floor is %v", light, under)
		}
	}
}
