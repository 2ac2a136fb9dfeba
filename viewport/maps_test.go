package viewport_test

import (
	"fmt"
	"image/color"
	"testing"
	"testing/fstest"
)

func TestTheMapsOfATextureSet(t *testing.T) {
	files := fstest.MapFS{
		"black.png": plain(color.NRGBA{A: 255}),
		"white.png": plain(white.with(255)),
		"grey.png":  plain(color.NRGBA{128, 128, 128, 255}),
		"pair.png": painted(2, 1, func(u, _ float64) color.NRGBA {
			return [2]color.NRGBA{red.with(255), green.with(255)}[int(2*u)]
		}),
	}
	const air = `<node><environment sky="none" ambient="0.5 0.5 0.5"/><light type="sun" intensity="%g"/></node>`
	shown := func(sun float64, attributes string) shot {
		card := `<node><quad size="4 4"/><material ` + attributes + `/></node>`
		return newStage(t, fmt.Sprintf(air, sun)+card, files).shoot()
	}
	// A shininess of 29.5 is the roughness of the grey.
	for attributes, twin := range map[string]string{
		`metal-map="grey.png"`:                           `metallic="0.502"`,
		`roughness-map="grey.png" metal-map="white.png"`: `shininess="29.5" metallic="1"`,
		`emissive-map="red.png"`:                         `emissive="1 0 0"`,
		`occlusion-map="white.png"`:                      ``,
	} {
		want(t, attributes, shown(0.02, attributes).middle(), shown(0.02, twin).middle())
	}
	want(t, "fully occluded", shown(0, `occlusion-map="black.png"`).middle(), rgb{})
	const glow = `diffuse="0 0 0" specular="0 0 0" emissive-map="pair.png"`
	want(t, "a sharp texel beside its neighbour", shown(0, glow+` sharp="true"`).of(-0.1, 0, 0), red)
	if blurred := shown(0, glow).of(-0.1, 0, 0); blurred[1] < 100 {
		t.Errorf("without sharp it is %v", blurred)
	}
}

func TestASkyOfFloatsKeepsWhatIsBrighterThanWhite(t *testing.T) {
	// The one texel is 8, and the metal mirrors a twentieth of it.
	files := fstest.MapFS{"sky.hdr": text("#?RADIANCE\n\n-Y 1 +X 1\n\x80\x80\x80\x84")}
	picture := newStage(t, `<node><environment sky="panorama" panorama="sky.hdr"/>
		<light type="sun" intensity="0"/></node>
		<node><quad size="4 4"/><material metallic="1" diffuse="0.2478 0.2478 0.2478"/></node>`, files).shoot()
	want(t, "the reflection", picture.middle(), grey(0.4))
}

func TestTangentsTurnANormalMap(t *testing.T) {
	// The map leans along its red, and the tangents say that red points up, whatever the coordinates do.
	const card = `{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
		"meshes": [{"primitives": [{"material": 0, "attributes": {"POSITION": 0, "NORMAL": 1, "TANGENT": 2}}]}],
		"materials": [{"normalTexture": {"index": 0}, "pbrMetallicRoughness": {"metallicFactor": 0}}],
		"textures": [{"source": 0}], "images": [{"uri": "lean.png"}],
		"accessors": [{"bufferView": 0, "componentType": 5120, "count": 3, "type": "VEC3"},
			{"bufferView": 0, "byteOffset": 9, "componentType": 5120, "count": 3, "type": "VEC3"},
			{"bufferView": 0, "byteOffset": 18, "componentType": 5120, "count": 3, "type": "VEC4"}],
		"bufferViews": [{"buffer": 0, "byteLength": 30}], "buffers": [{"byteLength": 30, "uri": "card.bin"}]}`
	files := fstest.MapFS{
		"card.gltf": text(card),
		"card.bin": text("\xff\xff\x00\x01\xff\x00\x00\x01\x00" + "\x00\x00\x01\x00\x00\x01\x00\x00\x01" +
			"\x00\x01\x00\x01\x00\x01\x00\x01\x00\x01\x00\x01"),
		"lean.png": plain(color.NRGBA{218, 128, 218, 255}),
	}
	lit := func(pitch int) rgb {
		sun := fmt.Sprintf(`<node rotation="%d 0 0"><light type="sun" shadows="false"/></node>`, pitch)
		return newStage(t, sun+`<node><model src="card.gltf"/></node>`, files).shoot().middle()
	}
	wantBrighter(t, "lit from above", lit(-45), lit(45))
}
