package scene_test

import (
	"strings"
	"testing"

	"diorama/scene"
	"diorama/xmlio"
)

func torchWith(t *testing.T, overrides ...string) *scene.File {
	t.Helper()
	text := `<diorama><node id="a1" name="Torch"><prefab src="torch.xml"/>`
	for _, attributes := range overrides {
		text += "<override " + attributes + "/>"
	}
	f, err := xmlio.Decode("/a.xml", []byte(text+"</node></diorama>"))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestOverridesMergeOneByOne(t *testing.T) {
	colour := func(value string) string { return `node="f1" component="light" field="colour" value="` + value + `"` }
	const reach, lift, gone = `node="f1" component="light" field="range" value="3"`,
		`node="f1" field="position" value="0 1 0"`, `node="f2" remove="true"`
	base := torchWith(t, colour("0 0 1"), gone)
	ours, theirs := torchWith(t, colour("0 1 0"), gone, reach), torchWith(t, colour("0 0 1"), lift)
	merged, conflicts := scene.Merge(base, ours, theirs)
	same(t, "conflicts", len(conflicts), 0)
	want := torchWith(t, colour("0 1 0"), reach, lift)
	for _, d := range scene.Diff(merged, want) {
		same(t, "only the order may differ", d.What, "components reordered")
	}
	_, conflicts = scene.Merge(torchWith(t), torchWith(t, colour("0 1 0")), torchWith(t, colour("1 0 0")))
	same(t, "both added it", len(conflicts), 1)
	same(t, "diff", scene.Diff(base, torchWith(t, colour("1 0 0"), gone))[0].What,
		`override of 00000000000000f1 light colour value changed from "0 0 1" to "1 0 0"`)
}

func TestACopysOverridesKeepTheirTargetsAndFollowTheirReferences(t *testing.T) {
	copied := torchWith(t, `node="a1" component="property" name="p" field="node" value="a1/f2"`).Nodes.Renewed()
	o := copied[0].Entries[1].Component.(scene.Override)
	same(t, "target", o.Node, scene.AddressOf(0xa1))
	same(t, "reference", o.Value, scene.AddressOf(copied[0].ID, 0xf2).String())
}

func TestAnUnknownComponentTakesOverrides(t *testing.T) {
	prefab := scene.Tree{scene.NewRecord("", scene.Identity(), scene.Unknown{Name: "orc", Markup: `<orc HP="1"/>`})}
	prefab[0].ID = 0xf1
	instance := torchWith(t, `node="f1" component="orc" field="hp" value="&lt;2"`, `node="f1" component="elf"`).Nodes[0]
	nodes, misfits := prefab.Overridden(instance.ID, instance.Entries)
	same(t, "markup", nodes[0].Entries[0].Component.(scene.Unknown).Markup, `<orc HP="&lt;2"/>`)
	same(t, "a name that nothing has", len(misfits) == 1 && strings.Contains(misfits[0].Err.Error(), "<elf>"), true)
}
