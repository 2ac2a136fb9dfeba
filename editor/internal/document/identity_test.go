package document_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/scene"
)

// The ids that are made up for namesakes go by their order, so deleting the first tree passes its id to the second.
func TestMergeFromDiskFollowsNodesThatHadNoIDs(t *testing.T) {
	const firstTree = `<node name="Tree" position="1 0 0"/>`
	const level = `<diorama version="1">` + firstTree +
		`<node name="Tree" position="2 0 0"/><node name="Tree" position="3 0 0"/></diorama>`
	name := newDesk(t).doc.File()
	write := func(text string) {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write(level)
	k := deskAt(t, name)
	second := slices.Collect(k.doc.Scene.All())[1]
	k.rename(k.doc.Scene.ID(second), "Oak")

	write(strings.Replace(level, firstTree, "", 1))
	k.ok(deskAt(t, name).save())
	conflicts, err := k.merge()
	k.ok(err)

	if len(conflicts) > 0 {
		t.Errorf("the conflicts are %v", conflicts)
	}
	k.want("Oak Tree modified")
	oak := k.doc.Scene.FirstChild(scene.Node{})
	if x := k.doc.Scene.Transform(oak).Position[0]; x != 2 {
		t.Errorf("the oak stands at %v, want 2", x)
	}
}
