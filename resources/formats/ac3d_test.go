package formats_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// roofAC is two smooth triangles that meet at 90 degrees.
const roofAC = `AC3Db
MATERIAL "grey" rgb 0.5 0.5 0.5  amb 0.2 0.2 0.2  emis 0 0 1  spec 1 1 1  shi 30  trans 0.25
MATERIAL red rgb 1 0 0
OBJECT world
kids 1
OBJECT poly
name "roof top"
data 8
a
kids 7
crease 100
numvert 4
0 1 0
0 1 1
1 0 0
-1 0 0
numsurf 2
SURF 0x10
mat 0
refs 3
0 0 0
1 1 0
2 0 1
SURF 0x10
mat 0
refs 3
1 1 0
0 0 0
3 0 1
kids 0
`

func TestAC3DMaterial(t *testing.T) {
	want := asset.DefaultMaterial()
	want.Diffuse = mgl32.Vec3{0.21404, 0.21404, 0.21404}
	want.Emissive = mgl32.Vec3{0, 0, 1}
	want.Specular = mgl32.Vec3{1, 1, 1}
	want.Roughness, want.Opacity = 0.5, 0.75
	same(t, "material", firstSurface(read(t, "m.ac", roofAC)).Material, want)

	bare := strings.ReplaceAll(roofAC, "MATERIAL", "unknown")
	same(t, "with no materials", firstSurface(read(t, "m.ac", bare)).Material, asset.DefaultMaterial())
}

func TestAC3DCrease(t *testing.T) {
	smooth := firstSurface(read(t, "m.ac", roofAC)).Mesh
	same(t, "vertices when smooth", len(smooth.Positions), 4)
	same(t, "ridge normal", smooth.Normals[0], mgl32.Vec3{0, 1, 0})

	sharp := firstSurface(read(t, "m.ac", edit(t, roofAC, "crease 100\n", ""))).Mesh
	same(t, "vertices at the default crease", len(sharp.Positions), 6)
	same(t, "ridge normal", sharp.Normals[0], mgl32.Vec3{math.Sqrt2 / 2, math.Sqrt2 / 2, 0})
}

func TestAC3DSurfacesSplitButSmoothTogether(t *testing.T) {
	for _, change := range [][2]string{{"mat 0", "mat 1"}, {"SURF 0x10", "SURF 0x30"}} {
		surfaces := read(t, "m.ac", edit(t, roofAC, change[0], change[1])).Objects[0].Surfaces
		same(t, "surfaces", len(surfaces), 2)
		for _, s := range surfaces {
			same(t, "ridge normal", s.Mesh.Normals[0], mgl32.Vec3{0, 1, 0})
		}
	}
}

func TestAC3DHierarchy(t *testing.T) {
	const text = "AC3Db\nOBJECT world\nkids 2\n" +
		"OBJECT group\nname a\nloc 1 2 3\nhidden\nkids 1\n" +
		"OBJECT poly\nkids 0\n" +
		"OBJECT poly\nname a\nkids 0\n"
	same(t, "objects", read(t, "m.ac", text).Objects, []asset.Object{
		{Name: "a", Parent: -1, Local: mgl64.Translate3D(1, 2, 3), Hidden: true},
		{Parent: 0, Local: mgl64.Ident4()},
		{Name: "a", Parent: -1, Local: mgl64.Ident4()},
	})
	same(t, "a moved world is kept", len(read(t, "m.ac", edit(t, text, "world\n", "world\nloc 0 1 0\n")).Objects), 4)
	same(t, "a lone nameless object", names(read(t, "dir/shed.ac", "AC3Db\nOBJECT poly\nkids 0")), []string{"shed"})
	same(t, "Latin-1", names(read(t, "m.ac", edit(t, roofAC, "roof top", "t\xfcr"))), []string{"t\xfcr"})
}

func TestAC3DTexture(t *testing.T) {
	text := edit(t, roofAC, "crease", "texture \"tree.png\"\ntexoff 0.5 0.25\ntexrep 2 3\ncrease")
	s := firstSurface(read(t, "m.ac", text, "tree.png", "x"))
	same(t, "UVs", s.Mesh.UVs[:3], []mgl32.Vec2{{0.5, 0.75}, {2.5, 0.75}, {0.5, -2.25}})
	same(t, "alpha", s.Material.Alpha, asset.AlphaAuto)
	same(t, "alpha in TORCS", firstSurface(read(t, "m.acc", text, "tree.png", "x")).Material.Alpha, asset.AlphaCutout)
}

func TestAC3DWarnsOnceOfWhatItSkips(t *testing.T) {
	text := strings.ReplaceAll(edit(t, roofAC, "crease 100", "subdiv 2"), "SURF 0x10", "SURF 0x2")
	same(t, "problems", problems(read(t, "m.ac", text)), []string{
		"warning m.ac:11: subdivision is skipped; the control mesh is shown", "warning m.ac:18: lines are skipped",
	})
}

func TestAC3DConflictInSettingsIsReported(t *testing.T) {
	const conflict = "<<<<<<< HEAD\nloc 1 0 0\n=======\nloc 2 0 0\n>>>>>>> other\n"
	model := read(t, "m.ac", edit(t, roofAC, "crease", conflict+"crease"))
	same(t, "position", model.Objects[0].Local, mgl64.Translate3D(2, 0, 0))
	same(t, "problems", problems(model), []string{
		"error m.ac:11: a merge conflict marker; resolve the conflict (its later side is shown)",
	})
}

func TestAC3DErrors(t *testing.T) {
	for _, c := range [][3]string{
		{"AC3Db", "solid", "1: not an AC3D file"},
		{"0 1 1", "0 nan 1", `14: "nan" is not a finite number`},
		{"0 1 1", "0 1.#INF 1", `14: "1.#INF" is not a finite number`},
		{"0 1 1", "0 1e99 1", `14: "1e99" is too large`},
		{"0 1 1", "0 1,5 1", `14: "1,5" has a comma`},
		{"0 1 1", "0 1", "14: a vertex needs 3"},
		{"0 1 1", "0 1 1 1", "14: a vertex needs 3"},
		{"0 1 1", "<<<<<<< a\n0 1 1\n=======\n0 1 2\n>>>>>>> b", "14: a merge conflict marker"},
		{"crease 100", "rot 1 0 0", "11: rot needs 9 numbers, not 3"},
		{"numvert 4", "numvert 5", "17: only 4 of the 5 vertices that line 12 promises"},
		{"numvert 4", "numvert 4000000000", "12: the file ends before the 4000000000 vertices"},
		{"numvert 4", "numvert -4", "12: the number of vertices must be a whole number"},
		{"numsurf 2", "numsurf 3", "30: only 2 of the 3 surfaces"},
		{"numsurf 2", "numsurf 1", "24: a surface more than numsurf counts"},
		{"refs 3", "refs 4", "24: only 3 of the 4 refs"},
		{"refs 3", "refs 2", "23: a ref more than refs counts"},
		{"2 0 1", "4 0 1", "23: vertex 4 does not exist"},
		{"mat 0", "mat 2", "19: material 2 does not exist"},
		{"SURF 0x10", "SURF x", "18: SURF needs flags"},
		{"data 8", "data 8000", "8: the file ends within these 8000 bytes"},
		{"kids 1\n", "", "5: the OBJECT of line 4 has no kids line"},
		{"MATERIAL red", "MATERIAL\u00a0red", `3: "MATERIAL\u00a0red" holds a no-break space`},
		{"rgb 1 0 0", "rgb 1 0", "3: a number is missing"},
	} {
		refuse(t, "m.ac:"+c[2], "m.ac", edit(t, roofAC, c[0], c[1]))
	}
}

func TestAC3DCutAnywhereIsAnError(t *testing.T) {
	for n := range len(roofAC) - 1 {
		refuse(t, "m.ac:", "m.ac", roofAC[:n])
		refuse(t, "m.acc:", "m.acc", roofAC[:n])
	}
}

func TestAC3DLimits(t *testing.T) {
	refuse(t, "m.ac:2002: too many levels", "m.ac", "AC3Db\n"+strings.Repeat("OBJECT group\nkids 1\n", 1001))
	manyRefs := "refs 100001\n" + strings.Repeat("0 0 0\n", 99998)
	refuse(t, "m.ac:20: too many corners", "m.ac", edit(t, roofAC, "refs 3\n", manyRefs))
	const stretch = "OBJECT group\nrot 1e30 0 0 0 1 0 0 0 1\nkids 1\n"
	huge := fmt.Sprintf("AC3Db\n%sOBJECT poly\nkids 0\n", strings.Repeat(stretch, 20))
	refuse(t, "m.ac: the transforms", "m.ac", huge)
}
