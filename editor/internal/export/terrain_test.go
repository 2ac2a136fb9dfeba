package export_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"diorama/editor/internal/export"
	"diorama/resources/asset"
	"diorama/resources/formats"
)

// quartersPNG is red at the top left, green at the top right, blue at the bottom left, and else white.
func quartersPNG() string {
	img := image.NewNRGBA(image.Rect(0, 0, 32, 32))
	for i := range 32 * 32 {
		img.SetNRGBA(i%32, i/32, quarterColours[i%32/16+i/32/16*2])
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, img)
	return encoded.String()
}

var quarterColours = [4]color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}}

// eachGroundColour visits each vertex of an exported terrain, with the texel of its texture there.
func (f folder) eachGroundColour(name string, visit func(m *asset.Mesh, vertex int, texel [4]uint8)) {
	f.Helper()
	model, err := formats.ReadModel(asset.Disk{}, f.dir+"/"+name, nil)
	f.must(err)
	same(f, "images", len(model.Images), 1)
	for _, s := range model.Objects[0].Surfaces {
		img, err := formats.DecodeImage("", model.Images[s.Material.Texture.Name].Encoded)
		f.must(err)
		same(f, "vertex colours", s.Mesh.Colours, nil)
		for i, uv := range s.Mesh.UVs {
			x, y := int(uv[0]*float32(img.Width)), int(uv[1]*float32(img.Height))
			visit(s.Mesh, i, [4]uint8(img.Pix[4*(y*img.Width+x):]))
		}
	}
}

// jpegError is how far a JPEG's channels may be off near an edge between pure colours.
const jpegError = 32

func isWithin(a, b [4]uint8, tolerance uint8) bool {
	for i := range a {
		if max(a[i], b[i])-min(a[i], b[i]) > tolerance {
			return false
		}
	}
	return true
}

func TestATerrainsLayersAreBakedWhereTheyLie(t *testing.T) {
	f := newFolder(t, texts{
		"quarters.png": quartersPNG(),
		"main.xml":     `<node><terrain size="80" resolution="81" layer1="quarters.png" tiling="8"/></node>`,
	})
	// For raylib the picture is a PNG, which loses nothing.
	for engine, tolerance := range map[string]uint8{"raylib": 0, "any": jpegError} {
		same(t, "problems", f.exportAs("out.glb", export.Options{Engine: engine}), "")
		checked := 0
		f.eachGroundColour("out.glb", func(m *asset.Mesh, vertex int, texel [4]uint8) {
			x, z := int(m.Positions[vertex][0]+40.5)%8, int(m.Positions[vertex][2]+40.5)%8
			if x%4 != 2 || z%4 != 2 {
				return
			}
			checked++
			want := quarterColours[x/4+z/4*2]
			if !isWithin(texel, [4]uint8{want.R, want.G, want.B, want.A}, tolerance) {
				t.Fatalf("for %s, the ground at %v is %v, want %v", engine, m.Positions[vertex], texel, want)
			}
		})
		same(t, "vertices checked", checked, 400)
	}
}

func TestCliffsAreBakedWithTheirOwnLayer(t *testing.T) {
	for layers, want := range map[string][2][4]uint8{
		"":                 {{102, 135, 66, 255}, {128, 122, 105, 255}},
		`layer3="red.png"`: {{102, 135, 66, 255}, {255, 0, 0, 255}},
	} {
		var red bytes.Buffer
		_ = png.Encode(&red, &image.NRGBA{Pix: []byte{255, 0, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
		f := newFolder(t, texts{
			"red.png":  red.String(),
			"main.xml": `<node><terrain size="64" resolution="65" source="noise" height="20" ` + layers + `/></node>`,
		})
		f.exportAs("out.glb", export.Options{})
		// Level ground is counted first, and then steep ground.
		var all, right [2]int
		f.eachGroundColour("out.glb", func(m *asset.Mesh, vertex int, texel [4]uint8) {
			for kind, isOfKind := range []bool{m.Normals[vertex][1] > 0.95, m.Normals[vertex][1] < 0.65} {
				if isOfKind {
					all[kind]++
				}
				if isOfKind && isWithin(texel, want[kind], 20) {
					right[kind]++
				}
			}
		})
		// A JPEG blurs the colour where the two meet.
		if min(all[0], all[1]) < 20 || right[0] < all[0]*3/4 || right[1] < all[1]*3/4 {
			t.Errorf("with %q, %v of %v vertices have their layer's colour", layers, right, all)
		}
	}
}

func TestALayerIsBakedFromWhereTheWorldFindsIt(t *testing.T) {
	f := newFolder(t, texts{
		"main.xml": `<node><terrain size="8" resolution="9" layer1="Art\Quarters.png" tiling="8"/></node>`,
	})
	f.must(os.Mkdir(f.dir+"/art", 0o777))
	f.must(os.WriteFile(f.dir+"/art/quarters.png", []byte(quartersPNG()), 0o666))
	same(t, "problems", f.exportAs("out.glb", export.Options{Engine: "raylib"}), "")
	hasBlue := false
	f.eachGroundColour("out.glb", func(_ *asset.Mesh, _ int, texel [4]uint8) {
		hasBlue = hasBlue || texel == [4]uint8{0, 0, 255, 255}
	})
	same(t, "the layer shows", hasBlue, true)
}
