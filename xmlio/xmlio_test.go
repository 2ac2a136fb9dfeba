package xmlio_test

import (
	_ "embed"
	"fmt"
	"os"
	"strings"
	"testing"

	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
)

// version1 is frozen: every later Diorama must read it, and write it back as it is.
//
//go:embed testdata/version1.xml
var version1 string

func Example() {
	f, err := xmlio.Decode("levels/yard.xml", []byte(`<Diorama>
		<!-- Keep by the gate. -->
		<node id="2a" position="1.50, 0, 0" name="Crate"><model src="..\models\crate.ac"/></node>
	</Diorama>`))
	if err != nil {
		fmt.Println(err)
		return
	}
	os.Stdout.Write(xmlio.Encode(f, "."))
	// Output:
	// <?xml version="1.0" encoding="UTF-8"?>
	// <diorama version="1">
	//   <!-- Keep by the gate. -->
	//   <node id="000000000000002a" name="Crate" position="1.5 0 0">
	//     <model src="models/crate.ac"/>
	//   </node>
	// </diorama>
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func open(t *testing.T, text string) *scene.Scene {
	t.Helper()
	f, err := xmlio.Decode("/level/a.xml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return scene.New(f)
}

func saved(s *scene.Scene) string { return string(xmlio.Encode(s.File(), "/level")) }

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

func find(s *scene.Scene, name string) scene.Node {
	n, _ := s.Find(name)
	return n
}

func edit(t *testing.T, s *scene.Scene, f func(*scene.Transaction)) {
	t.Helper()
	if err := s.Edit("Edit", f); err != nil {
		t.Fatal(err)
	}
}

func TestVersion1RoundTrips(t *testing.T) {
	s := open(t, version1)
	same(t, "saved", saved(s), version1)
	same(t, "saved with CRLF", saved(open(t, crlf(version1))), crlf(version1))

	crate := find(s, "Crate")
	model, _ := scene.Get[scene.Model](s, crate)
	section, _ := scene.Get[scene.Section](s, find(s, "North"))
	same(t, "model", model, scene.Model{Src: "/level/models/props.glb", Part: "Crate"})
	same(t, "section", section, scene.Section{Src: "/level/north.xml", Load: 128, Unload: 160})
	same(t, "position", s.World(crate).Col(3).Vec3(), mgl64.Vec3{10, 10, -4})
	same(t, "id", s.ID(crate), 0x94b2b8fda02f34a6)
	same(t, "lines", []int{s.Line(crate), int(s.Entries(crate)[1].Line)}, []int{14, 16})
}

func TestOneEditChangesOnlyItsLines(t *testing.T) {
	var s *scene.Scene
	const bus = "    <node id=\"795b929e9a9a80fd\" name=\"Bus\">\n      <prefab src=\"prefabs/bus.xml\"/>\n    </node>\n"
	for _, c := range []struct {
		edit     func(*scene.Transaction)
		old, new string
	}{
		{func(tx *scene.Transaction) { tx.SetName(find(s, "Sun"), "<a>\t&\n\"") }, `name="Sun"`, `name="&lt;a>&#x9;&amp;&#xA;&quot;"`},
		{func(tx *scene.Transaction) { tx.SetTransform(find(s, "Depot"), scene.At(mgl64.Vec3{0.1, 0, 3e5})) }, `"10 0 -4" scale="2 2 2"`, `"0.1 0 300000"`},
		{func(tx *scene.Transaction) { tx.SetHidden(find(s, "Bus"), true) }, `name="Bus"`, `name="Bus" hidden="true"`},
		{func(tx *scene.Transaction) { tx.SetComponent(find(s, "Camera"), 0, scene.NewCamera()) }, ` fov="50" far="5000"`, ``},
		{func(tx *scene.Transaction) { tx.SetCamera(s.ID(find(s, "Camera"))) }, `version="1">`, `version="1" camera="97b750923ceb3ffd">`},
		{func(tx *scene.Transaction) { tx.Remove(find(s, "Bus")) }, bus, ""},
	} {
		s = open(t, version1)
		edit(t, s, c.edit)
		same(t, c.old, saved(s), strings.Replace(version1, c.old, c.new, 1))
	}
}

const withUnknowns = `<?xml version="1.0" encoding="UTF-8"?>
<!-- Licence -->
<?tool keep?>
<diorama version="1" xmlns:game="urn:game" author="a &amp; b">
  <!-- The door
       opens. -->
  <node id="0000000000000001" name="Door" game:team="red" Layer="2">
    <!-- Before the model -->
    <model src="door.ac" lod="3">
      <hint>close &lt;up&gt;</hint>
    </model>
    <game:script file="door.lua"><on event="use"/> text </game:script>
    <!-- At the end -->
  </node>
  <node id="0000000000000002" name="Wall"/>
  <settings gravity="3"/>
</diorama>
<!-- Trailer -->
`

func TestUnknownContentStaysWithItsNode(t *testing.T) {
	same(t, "saved with CRLF", saved(open(t, crlf(withUnknowns))), crlf(withUnknowns))
	s := open(t, withUnknowns)
	same(t, "saved", saved(s), withUnknowns)

	door := withUnknowns[strings.Index(withUnknowns, "  <!-- The door"):strings.Index(withUnknowns, `  <node id="0000000000000002"`)]
	copied := s.Copy(find(s, "Door")).Renewed()
	edit(t, s, func(tx *scene.Transaction) { tx.SetComponent(find(s, "Door"), 0, scene.Model{Src: "/level/gate.ac"}) })
	same(t, "edited", saved(s), strings.Replace(withUnknowns, "door.ac", "gate.ac", 1))
	edit(t, s, func(tx *scene.Transaction) { tx.Remove(find(s, "Door")) })
	same(t, "removed", saved(s), strings.Replace(withUnknowns, door, "", 1))
	edit(t, s, func(tx *scene.Transaction) { tx.Insert(copied, scene.Node{}, find(s, "Wall")) })
	same(t, "pasted", saved(s), strings.Replace(withUnknowns, "0000000000000001", copied[0].ID.String(), 1))
	s.JumpTo(0)
	same(t, "undone", saved(s), withUnknowns)
}

func TestTheDeepestSceneReadsBack(t *testing.T) {
	text := "<diorama>" + strings.Repeat("<node>", scene.MaxDepth) + "<light/>" + strings.Repeat("</node>", scene.MaxDepth) + "</diorama>"
	same(t, "nodes", open(t, saved(open(t, text))).Len(), scene.MaxDepth)
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{
		version1, crlf(withUnknowns),
		`<!DOCTYPE diorama [<!ENTITY a "<b>"><!-- c -->]><diorama>a<![CDATA[<b>]]>]]&gt;<node><light/><!--c--></node><node/></diorama>d`,
		"<diorama><!-- a\r\r\nb\r --><?c d\r\n?>e&#13;\nf<g h='&#13;\n'>&#13;\n</g></diorama>",
		"<diorama>\r\n<!-- a\r\r\nb\r --><?c d\r\n?>e&#13;\nf<g h='&#13;\n'>&#13;\n</g></diorama>",
		`<diorama :a="" b:="" c:d:e=""><node :name="f"><:light/><model :src="g"/></node><:node/></diorama>`,
		`<diorama><?xml version="1.0"?><node><?xml encoding="latin1"?>é</node></diorama><?XML a?>`,
		`<diorama><node position="-0 0 0"><environment faces=" ./ ;;a/ b " panorama="./builtin:cube"/><model src="/"/><quad texture="//a/../b"/></node></diorama>`,
		`<diorama><node name="&#xD800;"><model src="a/../"/><prefab src="c:\a"/></node>&#xA0;</diorama>`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		file, err := xmlio.Decode("/level/a.xml", raw)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "/level/a.xml:") {
				t.Fatalf("the error names no file: %v", err)
			}
			return
		}
		once := saved(scene.New(file))
		same(t, "saved again", saved(open(t, once)), once)
	})
}
