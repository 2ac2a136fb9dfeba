package mend

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/geom"
	"diorama/resources/internal/gltf"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl64"
)

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

const assets = "../../formats/testdata/assets/"

// The samples are what two versions of assimp make of one file. The later one turns it already.
func TestAnFBXStandsUprightWhicheverAssimpConvertedIt(t *testing.T) {
	fbx := sample(t, assets+"fbx_z_up.fbx")
	for _, name := range []string{"testdata/z_up-5.2.glb", "testdata/z_up-6.0.glb"} {
		src := source.New(nil, name, nil)
		mended, err := Output(src, sample(t, name), "a.FBX", fbx)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := Output(src, mended, "a.FBX", fbx); again != nil || err != nil {
			t.Errorf("%s is mended twice (%v)", name, err)
		}
		if err := gltf.Read(src, mended); err != nil {
			t.Fatal(err)
		}
		bounds := geom.EmptyBox()
		for i, p := range src.Model.Placements() {
			for _, s := range src.Model.Objects[i].Surfaces {
				bounds = bounds.Extend(geom.Point(&p.Matrix, s.Mesh.Bounds().Max))
			}
		}
		if bounds.Max.Sub(mgl64.Vec3{1, 3, 0}).Len() > 1e-5 {
			t.Errorf("%s reaches %v", name, bounds.Max)
		}
	}
}

func TestTheAxesOfATextFBX(t *testing.T) {
	setting := func(name string, value int) string {
		return fmt.Sprintf("P: %q, \"int\", \"Integer\", \"\",%d\r\n", name, value)
	}
	zUp := mgl64.Mat3FromRows(mgl64.Vec3{1, 0, 0}, mgl64.Vec3{0, 0, 1}, mgl64.Vec3{0, -1, 0}).Mat4()
	for settings, want := range map[string]mgl64.Mat4{
		setting("OriginalUpAxis", 2) + setting("UpAxis", 1):                           mgl64.Ident4(),
		setting("UpAxis", 2) + setting("FrontAxis", 1) + setting("FrontAxisSign", -1): zUp,
		setting("UpAxis", 2): zUp,
	} {
		if got := fbxAxes([]byte("GlobalSettings:  {\n" + settings)); got != want {
			t.Errorf("%q gives %v", settings, got)
		}
	}
}

func TestSTLColourConventions(t *testing.T) {
	const materialise = "COLOR=\x0a\x14\x1e\xff"
	for _, c := range []struct {
		header string
		bits   uint16
		want   [4]uint8
	}{
		{materialise, 31, [4]uint8{255, 0, 0, 255}},
		{materialise, 31 | stlColourFlag, [4]uint8{10, 20, 30, 255}},
		{materialise, 0, [4]uint8{10, 20, 30, 255}},
		{"VisCAM", 31 | stlColourFlag, [4]uint8{0, 0, 255, 255}},
	} {
		data := make([]byte, stlFacesStart+stlFaceSize)
		copy(data, c.header)
		data[stlHeaderSize] = 1
		binary.LittleEndian.PutUint16(data[len(data)-2:], c.bits)
		if got := stlMesh(data).Colours[0]; !hasSTLColours(data) || got != c.want {
			t.Errorf("%q with %#x gives %v, want %v", c.header, c.bits, got, c.want)
		}
	}
}

func TestAWallWithRowsOfWindows(t *testing.T) {
	square := func(x, y, side float64) []corner {
		return []corner{
			{position: mgl64.Vec3{x, y}}, {position: mgl64.Vec3{x + side, y}},
			{position: mgl64.Vec3{x + side, y + side}}, {position: mgl64.Vec3{x, y + side}},
		}
	}
	rings := [][]corner{square(0, 0, 7)}
	for i := range 9 {
		rings = append(rings, square(float64(1+i%3*2), float64(1+i/3*2), 1))
	}
	outline, err := joinHoles(rings)
	if err != nil {
		t.Fatal(err)
	}
	points, area := positionsOf(outline), 0.0
	for c := range slices.Chunk(geom.Triangulate(nil, points), 3) {
		area += points[c[1]].Sub(points[c[0]]).Cross(points[c[2]].Sub(points[c[0]])).Len() / 2
	}
	if math.Abs(area-40) > 1e-9 {
		t.Errorf("the area is %v, want 40", area)
	}
}

func FuzzMend(f *testing.F) {
	glb := sample(f, "testdata/z_up-5.2.glb")
	f.Add("a.dae", sample(f, assets+"dae_polygon_hole.dae"), glb)
	f.Add("a.stl", sample(f, assets+"stl_face_colour.stl"), glb)
	f.Add("a.fbx", sample(f, assets+"fbx_z_up.fbx")[:3000], glb)
	f.Add("a.ply", []byte("ply"), glb)
	f.Fuzz(func(t *testing.T, name string, original, glb []byte) {
		if _, err := Input(name, original); err != nil && !strings.Contains(err.Error(), "export it as triangles") {
			t.Errorf("%v names no way round", err)
		}
		src := source.New(fstest.MapFS{}, "a.glb", nil)
		if mended, _ := Output(src, glb, name, original); mended != nil && gltf.IsAsAssimpWroteIt(src, mended) {
			t.Error("it would be mended again")
		}
	})
}
