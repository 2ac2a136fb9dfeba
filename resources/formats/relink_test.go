package formats_test

import (
	"path"
	"testing"

	"diorama/resources/formats"
)

func TestRelinkFindsNamesAsTheReaderDoes(t *testing.T) {
	fsys := files(
		"m/m.obj", "mtllib ../my art/a.mtl ../my art/b.mtl # two\n"+roofVertices+roofFaces,
		"my art/a.mtl", "newmtl a\nmap_Kd -s 2 2 img/a.png # the wall\r\n",
		"my art/b.mtl", "newmtl b\nmap_Kd \"img/b #2.png\" -clamp on\n",
		"my art/img/a.png", "x", "my art/img/b #2.png", "x")
	rewritten, err := formats.Relink(fsys, "m/m.obj", nil, func(name string) string { return "out/" + path.Base(name) })
	if err != nil {
		t.Fatal(err)
	}
	same(t, "model", string(rewritten["m/m.obj"]), "mtllib a.mtl b.mtl # two\n"+roofVertices+roofFaces)
	same(t, "a comment", string(rewritten["my art/a.mtl"]), "newmtl a\nmap_Kd -s 2 2 a.png # the wall\r\n")
	same(t, "quotes", string(rewritten["my art/b.mtl"]), "newmtl b\nmap_Kd \"b #2.png\" -clamp on\n")
}
