package scene_test

import (
	"testing"

	"diorama/scene"
	"diorama/xmlio"
)

// FuzzMerge reaches what random edits do not: any unknown content, in any place.
func FuzzMerge(f *testing.F) {
	f.Add(yard, change{`"red"`, `"blue"`, "bell", "horn", vanNode, ""}.text(f),
		change{depotNode, busNode, `"9"`, `"3"`}.text(f))
	f.Add(`<diorama><node id="1" a="1">x<b/><!--c--></node></diorama>`,
		`<diorama><node id="1" A="2"><b>y</b><node id="2"/></node></diorama>`,
		`<?p?><diorama><node id="2"><terrain file="t"/><node id="1">z</node></node></diorama>`)
	f.Fuzz(func(t *testing.T, base, ours, theirs string) {
		var files [3]*scene.File
		for i, text := range []string{base, ours, theirs} {
			var err error
			files[i], err = xmlio.Decode("a.xml", []byte(text))
			if err != nil {
				return
			}
		}
		merged, _ := scene.Merge(files[0], files[1], files[2])
		same(t, "nodes read back", len(parsed(t, written(merged)).Nodes), len(merged.Nodes))
		oneSided, conflicts := scene.Merge(files[0], files[0], files[2])
		same(t, "what a one-sided merge loses", said(scene.Diff(files[2], oneSided)), nil)
		same(t, "its conflicts", said(conflicts), nil)
		s := scene.New(files[1])
		edit(t, s, func(tx *scene.Transaction) { tx.Become(merged) })
		same(t, "what Become loses", said(scene.Diff(merged, s.File())), nil)
	})
}
