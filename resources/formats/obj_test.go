package formats_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

const (
	// roofVertices and roofFaces are two triangles that meet at 90 degrees.
	roofVertices = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\n"
	roofFaces    = "f 1 2 3\nf 2 1 4\n"

	wallOBJ = `mtllib m.mtl
o wall
v 0 0 0
v 2.5 0 0
v 0 1 0
vt 0 0
vt 1 0
vt 0 1
vn 0 0 2
usemtl brick
f 1/1/1 2/2/1 3/3/1
`
	wallMTL = "newmtl brick\nKd 0.5 0.25 0\nNs 30\nd 0.5\nmap_Kd brick.png\n"
)

func TestOBJSmoothing(t *testing.T) {
	flat := firstSurface(read(t, "m.obj", roofVertices+"s off\n"+roofFaces)).Mesh
	same(t, "flat mesh", flat, &asset.Mesh{
		Positions: []mgl32.Vec3{{0, 1, 0}, {0, 1, 1}, {1, 0, 0}, {-1, 0, 0}},
		Indices:   []uint32{0, 1, 2, 1, 0, 3},
	})

	smooth := firstSurface(read(t, "m.obj", roofVertices+"s 1\n"+roofFaces)).Mesh
	same(t, "vertices of one group", len(smooth.Positions), 4)
	same(t, "ridge normal", smooth.Normals[0], mgl32.Vec3{0, 1, 0})

	for _, second := range []string{"s 2", "s 0"} {
		sharp := firstSurface(read(t, "m.obj", roofVertices+"s 1\nf 1 2 3\n"+second+"\nf 2 1 4\n")).Mesh
		same(t, "vertices of two groups", len(sharp.Positions), 6)
		same(t, "ridge normal", sharp.Normals[3], mgl32.Vec3{-math.Sqrt2 / 2, math.Sqrt2 / 2, 0})
	}

	const oneNormalIsZero = "vn 0 0 0\nvn 0 0 3\nf 1//1 2//1 3//1\nf 2//2 1//2 4//2\n"
	mixed := firstSurface(read(t, "m.obj", roofVertices+oneNormalIsZero)).Mesh
	same(t, "a made normal", mixed.Normals[0], mgl32.Vec3{math.Sqrt2 / 2, math.Sqrt2 / 2, 0})
	same(t, "a given normal", mixed.Normals[3], mgl32.Vec3{0, 0, 1})
}

func TestOBJObjects(t *testing.T) {
	const face = "f 1 2 3\n"
	for text, want := range map[string][]string{
		face: {"shed"},
		"o a b\ng x\n" + face + "g y\n" + face + "o a b\n" + face:     {"a b", "a b"},
		"g default\ng x\n" + face + "g y\n" + face + "g x\n" + face:   {"x", "y"},
		face + "o Box #2 # the second\n" + face + "o t\xfcr\n" + face: {"", "Box #2", "t\xfcr"},
	} {
		same(t, text, names(read(t, "shed.obj", roofVertices+text)), want)
	}
	const backToA = "usemtl a\n" + face + "usemtl b\n" + face + "usemtl a\nf 2 1 4\n"
	var triangles []int
	for _, s := range read(t, "m.obj", roofVertices+backToA).Objects[0].Surfaces {
		triangles = append(triangles, s.Mesh.Triangles())
	}
	same(t, "triangles by material", triangles, []int{2, 1})
}

func TestOBJSpellings(t *testing.T) {
	want := read(t, "m.obj", wallOBJ, "m.mtl", wallMTL, "brick.png", "x")
	for _, c := range [][2]string{
		{"f 1/1/1 2/2/1 3/3/1", "f -3/-3/-1 -2/-2/-1 -1/-1/-1"},
		{"f 1/1/1 2/2/1", "f 1/1/1\\\r\n2/2/1 \\\n"},
		{"3/3/1", "3/3/1 3/3/1 # repeated"},
		{"3/3/1\n", "3/3/1"},
		{"v 2.5 0 0", "v +25e-1 -.0 0. 1#weight"},
		{"v 2.5", "v 2.50000000000000000000000"},
		{"o wall", "# from C:\\models\\\no wall"},
		{"vt 1 0", "vt 1"},
		{"m.mtl", `"m.mtl"`},
		{"m.mtl", `.\M.MTL`},
	} {
		same(t, c[1], read(t, "m.obj", edit(t, wallOBJ, c[0], c[1]), "m.mtl", wallMTL, "brick.png", "x"), want)
	}
}

func TestOBJColours(t *testing.T) {
	want := [][4]uint8{{255, 255, 255, 255}, {255, 0, 51, 255}, {0, 0, 0, 255}}
	for _, colour := range []string{"1 0 0.2", "255 0 51"} {
		s := firstSurface(read(t, "m.obj", "v 0 0 0\nv 1 0 0 "+colour+"\nv 0 1 0 0 0 0\nf 1 2 3\n"))
		same(t, "colours", s.Mesh.Colours, want)
		same(t, "diffuse", s.Material.Diffuse, mgl32.Vec3{1, 1, 1})
	}
}

func TestOBJFarFromTheOriginKeepsMillimetres(t *testing.T) {
	model := read(t, "m.obj", "v 300000.001 0 5\nv 300001.002 0 5\nv 300000.001 1 5\nf 1 2 3\n")
	bounds := measure(model).Bounds
	same(t, "bounds", []mgl64.Vec3{bounds.Min, bounds.Max}, []mgl64.Vec3{{300000.001, 0, 5}, {300001.002, 1, 5}})
	near := firstSurface(read(t, "m.obj", "v 90 0 0\nv 91 0 0\nv 90 1 0\nf 1 2 3\n")).Mesh
	same(t, "origin of a near mesh", near.Origin, mgl64.Vec3{})
}

func TestMTL(t *testing.T) {
	base := asset.DefaultMaterial()
	base.Diffuse, base.Roughness, base.Opacity, base.Texture.Name = mgl32.Vec3{0.5, 0.25, 0}, 0.5, 0.5, "brick.png"
	for extra, change := range map[string]func(*asset.Material){
		"":                                   func(*asset.Material) {},
		"Tr 1":                               func(*asset.Material) {},
		"Kd 0 0 0":                           func(m *asset.Material) { m.Diffuse = mgl32.Vec3{1, 1, 1} },
		"Ks 0.1":                             func(m *asset.Material) { m.Specular = mgl32.Vec3{0.1, 0.1, 0.1} },
		"illum 1":                            func(m *asset.Material) { m.Specular = mgl32.Vec3{} },
		"Pr 0.2\nPm 1\nNs 5":                 func(m *asset.Material) { m.Roughness, m.Metallic = 0.2, 1 },
		"map_Bump -bm 1 2  normal.png":       func(m *asset.Material) { m.NormalMap.Name = "2  normal.png" },
		"map_Kd -mm 0 1 -texres 8 BRICK.png": func(*asset.Material) {},
		"map_Ke brick.png": func(m *asset.Material) {
			m.Emissive, m.EmissiveMap.Name = mgl32.Vec3{1, 1, 1}, "brick.png"
		},
		"map_Kd brick.png -s 1 -clamp on": func(m *asset.Material) {
			m.Texture.WrapU, m.Texture.WrapV = asset.Clamp, asset.Clamp
		},
	} {
		model, want := read(t, "m.obj", wallOBJ, "m.mtl", wallMTL+extra, "brick.png", "x", "2  normal.png", "x"), base
		change(&want)
		same(t, extra, firstSurface(model).Material, want)
		same(t, extra, problems(model), nil)
	}
	tr := read(t, "m.obj", wallOBJ, "m.mtl", "newmtl brick\nTr 0.25\n")
	same(t, "Tr", firstSurface(tr).Material.Opacity, 0.75)
}

func TestOBJLibraries(t *testing.T) {
	late := edit(t, wallOBJ, "mtllib m.mtl\n", "") + "mtllib a.mtl sub/my bricks.mtl\n"
	model := read(t, "m.obj", late, "a.mtl", "newmtl other\n", "sub/my bricks.mtl", wallMTL, "sub/brick.png", "x")
	same(t, "files", model.Files, []string{"a.mtl", "sub/my bricks.mtl"})
	same(t, "texture", firstSurface(model).Material.Texture.Name, "sub/brick.png")

	missing := read(t, "m.obj", wallOBJ)
	same(t, "files", missing.Files, []string{"m.mtl"})
	same(t, "problems", problems(missing), []string{`error m.obj:1: material library "m.mtl" was not found`})

	same(t, "renamed pair", problems(read(t, "n.obj", wallOBJ, "n.mtl", "newmtl brick\n")),
		[]string{`warning n.obj:1: material library "m.mtl" was not found; "n.mtl" is used instead`})

	for mtl, want := range map[string]string{
		"":               "error m.mtl: the file is empty",
		"newmtl other\n": `warning m.obj:10: material "brick" is in no material library`,
		"newmtl brick\nKd 1 0": "error m.mtl:2: a colour needs 1 or 3 numbers, not 2; " +
			"the file ends here, and may be cut short",
		"newmtl brick\nd 0,5\n": `error m.mtl:2: "0,5" has a comma; ` +
			`write decimals with a point, and put spaces between numbers`,
		"newmtl brick\nmap_Kd -s nan a.png\n": `error m.mtl:2: a map option needs a finite number, not "nan"`,
		wallMTL:                               `error m.mtl:5: texture "brick.png" was not found`,
	} {
		same(t, mtl, problems(read(t, "m.obj", wallOBJ, "m.mtl", mtl)), []string{want})
	}
}

func TestOBJReadsEveryLibraryOfALineWithFolders(t *testing.T) {
	m := read(t,
		"m.obj", "mtllib ./a.mtl ./b.mtl\nusemtl a\n"+roofVertices+roofFaces,
		"a.mtl", "newmtl a\nKd 1 0 0\n",
		"b.mtl", "newmtl b\n")
	same(t, "files", m.Files, []string{"a.mtl", "b.mtl"})
	same(t, "colour", firstSurface(m).Material.Diffuse, mgl32.Vec3{1, 0, 0})
}

func TestOBJWarnings(t *testing.T) {
	model := read(t, "m.obj", roofVertices+"v 1 2 3.1+e2\nl 1 2\np 1\nwibble 1\n"+roofFaces)
	same(t, "problems", problems(model), []string{
		`warning m.obj:5: "3.1+e2" is not a number, but no face uses its vertex`,
		"warning m.obj:6: lines and points are skipped",
		`warning m.obj:8: unknown statements such as "wibble" are skipped`,
	})
	cloud := read(t, "m.obj", "# Faces: 0\n"+roofVertices)
	same(t, "a declared point cloud", problems(cloud), []string{
		"warning m.obj:5: lines and points are skipped, so nothing can be shown; make a mesh of them first",
	})
}

func TestOBJErrors(t *testing.T) {
	for _, c := range [][3]string{
		{"v 2.5 0 0", "v 2,5 0 0", `4: "2,5" has a comma`},
		{"v 2.5 0 0", "v,2,0,0", `4: "v,2,0,0": put spaces`},
		{"v 2.5 0 0", "v -inf 0 0", `4: "-inf" is not a finite number`},
		{"v 2.5 0 0", "v -nan(ind) 0 0", `4: "-nan(ind)" is not a finite number`},
		{"v 2.5 0 0", "v 2.5x 0 0", `4: "2.5x" is not a number`},
		{"v 2.5 0 0", "v 2.5+e1 0 0", `4: "2.5+e1" is not a number`},
		{"v 2.5 0 0", "v 2.5 0", "4: v needs 3 numbers"},
		{"v 2.5 0 0", "<<<<<<< HEAD", "4: a merge conflict marker"},
		{"v 2.5 0 0", "v\x00", "4: a zero byte"},
		{"vn 0 0 2", "vn 0 1", "9: vn needs 3 numbers, not 2"},
		{"3/3/1", "4/3/1", "11: vertex 4 does not exist"},
		{"1/1/1 2/2/1 3/3/1", "1 2 4", "11: vertex 4 does not exist"},
		{"1/1/1 2/2/1 3/3/1", "0 1 2", "11: vertex 0 does not exist"},
		{"3/3/1", "0/3/1", "11: vertex 0 does not exist"},
		{"3/3/1", "-4/3/1", "11: vertex -4 does not exist"},
		{"3/3/1", "3/4/1", "11: texture coordinate 4 does not exist"},
		{"3/3/1", "3/3/2", "11: normal 2 does not exist"},
		{"3/3/1", "99999999999999999999", `11: "99999999999999999999" is not the number of a vertex`},
		{"3/3/1", "3.0", `11: unexpected ".0" in a face`},
		{"3/3/1", "", "11: a face needs at least 3 corners, not 2"},
		{"3/3/1", strings.Repeat("1 ", 100_000), "11: too many corners"},
		{"3/3/1\n", "3/3/1\nv 1 2 3", "12: the file ends in the middle of its vertices"},
	} {
		refuse(t, "m.obj:"+c[2], "m.obj", edit(t, wallOBJ, c[0], c[1]))
	}
}

func TestOBJCutBeforeItsFirstFaceEndsIsAnError(t *testing.T) {
	for n := range len(wallOBJ) - 1 {
		refuse(t, "m.obj:", "m.obj", wallOBJ[:n])
	}
}

// gridOBJ returns about that many triangles. With attributes they are quads with UVs and normals.
func gridOBJ(triangles int, attributes bool) string {
	var b strings.Builder
	side := int(math.Sqrt(float64(triangles)/2)) + 1
	for i := range side * side {
		x, z := float64(i%side)/float64(side), float64(i/side)/float64(side)
		fmt.Fprintf(&b, "v %.6f %.6f %.6f\n", x, math.Sin(9*x)*math.Sin(7*z), z)
		if attributes {
			fmt.Fprintf(&b, "vt %.6f %.6f\nvn %.4f 1.0000 %.4f\n", x, z, x, z)
		}
	}
	for i := 1; i <= side*(side-1); i++ {
		if i%side != 0 && attributes {
			const quad = "f %[1]d/%[1]d/%[1]d %[2]d/%[2]d/%[2]d %[3]d/%[3]d/%[3]d %[4]d/%[4]d/%[4]d\n"
			fmt.Fprintf(&b, quad, i, i+side, i+side+1, i+1)
		} else if i%side != 0 {
			fmt.Fprintf(&b, "f %d %d %d\nf %d %d %d\n", i, i+side, i+1, i+1, i+side, i+side+1)
		}
	}
	return b.String()
}

func TestOBJAllocatesNothingPerLine(t *testing.T) {
	for _, attributes := range []bool{false, true} {
		fsys := files("m.obj", gridOBJ(20_000, attributes))
		allocations := testing.AllocsPerRun(1, func() {
			if _, err := formats.ReadModel(fsys, "m.obj", nil); err != nil {
				t.Fatal(err)
			}
		})
		if allocations > 200 {
			t.Errorf("%v allocations for 20,000 triangles", allocations)
		}
	}
}
