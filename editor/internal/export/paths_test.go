package export_test

import (
	"math"
	"testing"

	"diorama/editor/internal/export"
	"diorama/resources/compiled"
)

func TestWhatPathsMakeIsExportedAndCompiled(t *testing.T) {
	f := newFolder(t, texts{
		"main.xml": line("Land", "0 0 0", `<terrain size="64" resolution="65"/>`) +
			line("Way", "0 3 0", prefab("road.xml")),
		"road.xml": `<node name="Road"><path/><sweep height="0.2"/><grade/>
			<repeat src="post.xml" offset="3 0 0" ground="true"/>
			<repeat src="builtin:cube" fit="between" offset="-3 0 0"/>
			<node position="-20 0 0"/><node position="0 2 9"/><node position="20 0 0"/></node>`,
		"post.xml": line("Post", "0 1 0", `<model src="builtin:cylinder"/>`),
	})
	w := f.load("main.xml")
	want := w.Measure()
	for _, name := range []string{"out.glb", "out.ac", "out.scene", "out.forest"} {
		if name == "out.forest" {
			f.must(export.Compile(t.Context(), w, f.dir+"/"+name, compiled.Options{}))
		} else {
			_, err := f.write(w, f.dir+"/"+name)
			f.must(err)
		}
		got := f.load(name).Measure()
		if got.Triangles != want.Triangles || math.Abs(got.Area-want.Area) > 0.1 {
			t.Errorf("%s shows %+v, want %+v", name, got, want)
		}
	}
}
