package viewport_test

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

func TestMaterialFields(t *testing.T) {
	const ambient = `<node><environment ambient="1 1 1" sky="none"/></node><node><light intensity="0"/></node>`
	half := asset.Linear(128.0 / 255)
	redGlass, greenGlass := wall(`diffuse="1 0 0" opacity="0.5"`), wall(`diffuse="0 1 0" opacity="0.5"`)
	twoSided := wall(`two-sided="true"`)
	for _, c := range []struct {
		what, nodes string
		want        rgb
	}{
		{"white under a light of 1", headOn + wall(``), white},
		{"diffuse", headOn + wall(`diffuse="#804020"`), rgb{128, 64, 32}},
		{"light at 60°, in linear light", dark + sunAt("60 0 0") + wall(``), grey(0.5)},
		{"a texture", headOn + wall(`texture="grey.png"`), grey(half)},
		{"a texture times diffuse", headOn + wall(`texture="grey.png" diffuse="#808080"`), grey(half * half)},
		{"emissive", headOn + wall(`diffuse="0 0 0" emissive="#20c040"`), rgb{32, 192, 64}},
		{"ambient", ambient + wall(`ambient="1 0 1"`), encoded(0.75, 0, 0.75)},
		{"a mirror in the dark", dark + `<node><light intensity="0"/></node>` + wall(`reflectivity="1"`), black},
		{"opacity", headOn + wall(`diffuse="1 0 0" opacity="0.25"`), encoded(0.25, 0, 0.75)},
		{"a blended texture", headOn + wall(`texture="veil.png"`), encoded(0.5, 0, 0.5)},
		{"alpha over the cut-out", headOn + wall(`texture="veil.png" cutout="0.4"`), red},
		{"alpha under the cut-out", headOn + wall(`texture="veil.png" cutout="0.6"`), backdrop},
		{"another material's name", headOn + wall(`name="other" diffuse="1 0 0"`), white},
		{"glass over glass", headOn + at("0 0 1", redGlass) + greenGlass, encoded(0.5, 0.25, 0.25)},
		{"glass behind a wall", headOn + wall(``) + at("0 0 -1", redGlass), white},
		{"a back face", headOn + `<node rotation="0 180 0">` + wall(`two-sided="false"`) + `</node>`, backdrop},
		{"a two-sided back face", headOn + `<node rotation="0 180 0">` + twoSided + `</node>`, white},
		{"a mirrored cube", headOn + `<node scale="-1 1 1">` + cube + matte + `</node>`, white},
		{"a mirrored two-sided back face", headOn + `<node scale="1 1 -1">` + twoSided + `</node>`, white},
		{"a cube scaled flat", headOn + `<node scale="1 1 0">` + cube + matte + `</node>`, white},
	} {
		want(t, c.what, shoot(t, c.nodes).middle(), c.want)
	}
}

func TestTexturesAreUprightAndMirrorWithTheirNode(t *testing.T) {
	quarters := wall(`texture="quarters.png"`)
	shoot(t, headOn+quarters).wantQuarters("upright", red, green, white, backdrop)
	shoot(t, headOn+`<node scale="-1 1 1">`+quarters+`</node>`).wantQuarters("mirrored", green, red, backdrop, white)
}

func TestShininessNarrowsTheHighlight(t *testing.T) {
	ball := func(material string) shot {
		return shoot(t, headOn+`<node scale="3 3 3">`+sphere+`<material diffuse="0 0 0" `+material+`/></node>`)
	}
	broad, narrow := ball(`specular="1 1 1" shininess="20"`), ball(`specular="1 1 1" shininess="2000"`)
	wantBrighter(t, "the middle of the highlight", narrow.middle(), broad.middle())
	wantBrighter(t, "beside the middle", broad.of(0.6, 0, 0), narrow.of(0.6, 0, 0))
	want(t, "a red highlight", ball(`specular="1 0 0" shininess="200"`).middle(), red)
}

func TestNormalMapsHaveGreenUpAndRedRight(t *testing.T) {
	files := fstest.MapFS{
		"up.png":    plain(rgb{128, 218, 218}.with(255)),
		"right.png": plain(rgb{218, 128, 218}.with(255)),
	}
	for _, c := range []struct{ normals, scale, towards, away string }{
		{"up.png", "1 1 1", "-45 0 0", "50 0 0"},
		{"right.png", "1 1 1", "0 45 0", "0 -50 0"},
		{"right.png", "-1 1 1", "0 -45 0", "0 50 0"},
		{"up.png", "0.2 3 1", "-45 0 0", "50 0 0"},
		{"right.png", "3 0.2 1", "0 45 0", "0 -50 0"},
	} {
		for rotation, colour := range map[string]rgb{c.towards: white, c.away: black} {
			sun := `<node rotation="` + rotation + `"><light type="sun" shadows="false"/></node>`
			bumpy := `<node scale="` + c.scale + `">` + wall(`normal-map="`+c.normals+`"`) + `</node>`
			what := fmt.Sprintf("%s scaled by %s, lit from %s", c.normals, c.scale, rotation)
			want(t, what, newStage(t, dark+sun+bumpy, files).shoot().middle(), colour)
		}
	}
}

// gltfWall is one triangle over the origin, facing +Z.
func gltfWall(material string) *fstest.MapFile {
	positions, _ := binary.Append(nil, binary.LittleEndian, []float32{-2, -1, 0, 2, -1, 0, 0, 2, 0, 0, 0, 1, 0, 0, 1})
	uri := "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(positions)
	return text(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"material":0}]}],
		"materials":[` + material + `],
		"textures":[{"source":0}],"images":[{"uri":"map.png"}],
		"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","min":[-2,-1,0],"max":[2,2,0]},
			{"bufferView":0,"byteOffset":36,"componentType":5126,"count":3,"type":"VEC2"}],
		"bufferViews":[{"buffer":0,"byteLength":60}],
		"buffers":[{"byteLength":60,"uri":"` + uri + `"}]}`)
}

func TestGLTFMetallicRoughness(t *testing.T) {
	// Under a white sky with no light, metal shows the sky in its own colour, and anything else is nearly black.
	const nodes = `<node><environment ambient="0 0 0" zenith="1 1 1" horizon="1 1 1" ground="1 1 1"/>` +
		`<light intensity="0"/></node><node><model src="a.gltf"/></node>`
	const gold = `{"pbrMetallicRoughness":{"baseColorFactor":[1,0.5,0.1,1],`
	const mapped = `"metallicRoughnessTexture":{"index":0}}}`
	const glowing = `"metallicFactor":0},"emissiveFactor":[0.5,1,1],"emissiveTexture":{"index":0}}`
	for _, c := range []struct {
		material    string
		texel, want rgb
	}{
		{gold + `"metallicFactor":1,"roughnessFactor":0.2}}`, black, encoded(1, 0.5, 0.1)},
		{gold + `"metallicFactor":0,"roughnessFactor":0.2}}`, black, grey(0.04)},
		{gold + mapped, rgb{0, 50, 255}, encoded(1, 0.5, 0.1)},
		{gold + mapped, rgb{255, 50, 0}, grey(0.04)},
		{gold + mapped, rgb{0, 50, 128}, encoded(0.52, 0.27, 0.07)},
		{gold + glowing, rgb{255, 128, 0}, rgb{188, 128, 0}},
	} {
		files := fstest.MapFS{"a.gltf": gltfWall(c.material), "map.png": plain(c.texel.with(255))}
		want(t, fmt.Sprint(c.material, c.texel), newStage(t, nodes, files).shoot().middle(), c.want)
	}
}

const tintShader = `#version 410 core
uniform vec3 tint = vec3(1.0, 0.0, 0.0);
uniform float gain = 1.0;
const float FOG = 0.0, TEXTURE = 0.0; // Our own switches must not take such names.
void surface(inout Surface s) {
    s.diffuse = s.uv.x < 0.5 ? tint * gain : vec3(s.time);
}
`

func TestShaderParameters(t *testing.T) {
	above := at("0 1 0", wall(`shader="a.glsl" texture="red.png" parameters="tint 0 1 0; gain 0.5"`))
	below := at("0 -1 0", wall(`shader="a.glsl" texture="red.png"`))
	s := newStage(t, headOn+above+below, fstest.MapFS{"a.glsl": text(strings.ReplaceAll(tintShader, "\n", "\r\n"))})
	s.options.Moment.Step, s.options.Moment.Seconds = 5, 0.05
	s.shoot().wantQuarters("set above and initial below", encoded(0, 0.5, 0), grey(0.25), red, grey(0.25))
}

func TestShaderErrorsKeepTheLastGoodProgram(t *testing.T) {
	s := newStage(t, headOn+wall(`shader="a.glsl"`), fstest.MapFS{"a.glsl": text(tintShader)})
	s.shoot().wantQuarters("at first", red)
	for _, c := range []struct {
		from, to, problem string
		want              rgb
	}{
		{"tint * gain", "tint * gian", "a.glsl:6: ", red},
		{"void surface", "void main2", "a.glsl:7: the file must define", red},
		{"}\n", "\n", "a.glsl:", red},
		{"vec3(1.0, 0.0, 0.0)", "vec3(0.0, 1.0, 0.0)", "", green},
	} {
		s.files["a.glsl"] = text(strings.Replace(tintShader, c.from, c.to, 1))
		s.world.Library().Reload("a.glsl")
		s.shoot().wantQuarters("after writing "+c.to, c.want)
		problems := s.world.Problems()
		wanted := min(1, len(c.problem))
		if len(problems) != wanted || wanted == 1 && !strings.HasPrefix(problems[0].Error(), c.problem) {
			t.Errorf("after writing %q the problems are %v, want %q", c.to, problems, c.problem)
		}
	}
}

func TestAShaderThatNeverCompiledLeavesTheStandardOne(t *testing.T) {
	s := newStage(t, headOn+wall(`shader="a.glsl" diffuse="0 1 0"`), fstest.MapFS{"a.glsl": text("\n\nnonsense;")})
	want(t, "the wall", s.shoot().middle(), green)
	if p := s.world.Problems(); len(p) != 1 || p[0].Line != 3 {
		t.Errorf("the problems are %v", p)
	}
}

func TestQuads(t *testing.T) {
	quad := func(attributes string) *stage {
		return newStage(t, `<node><quad texture="quarters.png"`+twoByTwo+` `+attributes+`/></node>`, nil)
	}
	quad(``).shoot().wantQuarters("fixed", red, green, white, backdrop)
	quad(``).look(mgl64.Vec3{0, 0, -4}, 0, 180).shoot().wantQuarters("fixed, from behind", red, green, white, backdrop)
	quad(`colour="0 1 0"`).shoot().wantQuarters("tinted", black, green, green, backdrop)
	whole := quad(``).look(mgl64.Vec3{0, 0, 4}, 0, 0).shoot().covered()
	for _, c := range []struct {
		billboard  string
		from       mgl64.Vec3
		pitch, yaw float64
		want       int
	}{
		{"fixed", mgl64.Vec3{4, 0, 0}, 0, 90, 0}, {"upright", mgl64.Vec3{4, 0, 0}, 0, 90, whole},
		{"upright", mgl64.Vec3{0, 4, 0}, -90, 0, 0}, {"facing", mgl64.Vec3{0, 4, 0}, -90, 30, whole},
	} {
		p := quad(`billboard="`+c.billboard+`"`).look(c.from, c.pitch, c.yaw).shoot()
		if got := p.covered(); got != c.want {
			t.Errorf("%s from %v covers %d pixels, want %d", c.billboard, c.from, got, c.want)
		} else if got > 0 {
			want(t, c.billboard+": the top left", p.pixel(40, 40), red)
		}
	}
}

func TestEmitters(t *testing.T) {
	// Two particles stand still at the origin.
	still := func(attributes string) string {
		const emitter = `emitter rate="1" speed="0" size="2" end-size="2" opacity="0.5" end-opacity="0.5"`
		return `<node><` + emitter + ` ` + attributes + `/></node>`
	}
	const reddish = `texture="red.png"`
	glass := wall(`diffuse="0 1 0" opacity="0.5"`)
	for _, c := range []struct {
		what, nodes string
		want        rgb
	}{
		{"blended", still(reddish), encoded(0.75, 0, 0.25)},
		{"additive", still(reddish + ` additive="true"`), encoded(1, 0, 1)},
		{"a soft disc", still(``), encoded(0.75, 0.75, 1)},
		{"behind a wall", headOn + still(reddish) + at("0 0 1", wall(``)), white},
		{"additive, behind glass", headOn + still(reddish+` additive="true"`) + at("0 0 1", glass), grey(0.5)},
		{"before glass", headOn + still(reddish) + at("0 0 -1", glass), encoded(0.75, 0.125, 0.125)},
	} {
		want(t, c.what, shoot(t, c.nodes).middle(), c.want)
	}
	want(t, "the corner of a soft disc", shoot(t, still(``)).of(0.9, 0.9, 0), backdrop)
	p := shoot(t, `<node><emitter rate="500" speed="0.7"/></node>`)
	if p.list.Stats.Calls != 1 || len(p.list.Sprites[0].Items) != 1000 {
		t.Errorf("%d particles took %d calls", len(p.list.Sprites[0].Items), p.list.Stats.Calls)
	}
	wantBrighter(t, "the plume rises", p.of(0, 1, 0), p.of(0, -1, 0))
}
