package recovery

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"diorama/editor/internal/document"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

const street = `<diorama>
  <node id="1" name="Lamp"/>
  <node id="2" name="Bus"/>
  <node id="3" name="Hut"/>
</diorama>`

// openStreet opens a new file that holds street, and deletes its Lamp.
func (e *editor) openStreet() *document.Document {
	name := asset.DiskPath(e.TempDir()) + "/street.xml"
	e.must(os.WriteFile(name, []byte(street), 0o666))
	f, err := xmlio.Read(asset.Disk{}, name)
	e.must(err)
	d := e.Add(scene.New(f), name)
	lamp, _ := d.Scene.Find("Lamp")
	e.must(d.Edit("Delete", func(tx *scene.Transaction) { tx.Remove(lamp) }))
	return d
}

// pull writes street to a document's file, with pairs of old and new text replaced.
func (e *editor) pull(d *document.Document, pairs ...string) {
	e.must(os.WriteFile(d.File(), []byte(strings.NewReplacer(pairs...).Replace(street)), 0o666))
}

// merge merges a document with its file. It returns each node's name and X, and the conflicts.
func (e *editor) merge(d *document.Document) (nodes string, conflicts []scene.Conflict) {
	e.must(e.Merging(d, func(found []scene.Conflict) { conflicts = found }).Now())
	for _, r := range d.Scene.File().Nodes {
		nodes += fmt.Sprintf("%s at %v; ", r.Name, r.Transform.Position.X())
	}
	return nodes, conflicts
}

func TestRecoverThenMergeKeepsTheChangesOfBothSides(t *testing.T) {
	for crashes := 1; crashes <= 2; crashes++ {
		e := startEditor(t, t.TempDir())
		d := e.openStreet()
		e.idle()
		e.pull(d, `"Bus"`, `"Bus" position="4 0 0"`, "Hut", "Barn")
		for range crashes {
			e = e.crash()
			d = e.restore(e.onlyOrphan())
			e.idle()
		}
		if nodes, conflicts := e.merge(d); nodes != "Bus at 4; Barn at 0; " || conflicts != nil {
			t.Errorf("after %d crashes the merge has %s with %v", crashes, nodes, conflicts)
		}
	}
}

func TestTheBaseFollowsWhatTheDocumentLastSawOnDisk(t *testing.T) {
	e := startEditor(t, t.TempDir())
	d := e.openStreet()
	e.idle()
	e.pull(d, "Hut", "Barn")
	e.must(e.KeepingMine(d).Now())
	e.idle()
	e.onlyBase()

	e.pull(d, "Hut", "Barn", "Bus", "Tram")
	e = e.crash()
	if nodes, conflicts := e.merge(e.restore(e.onlyOrphan())); nodes != "Tram at 0; Hut at 0; " || conflicts != nil {
		t.Errorf("the merge has %s with %v", nodes, conflicts)
	}
}

func (e *editor) bases() []string {
	files, _ := filepath.Glob(e.keeper.root + "/*/*" + baseExtension)
	return files
}

func (e *editor) onlyBase() string {
	e.Helper()
	if len(e.bases()) != 1 {
		e.Fatalf("the bases are %v, want one", e.bases())
	}
	return e.bases()[0]
}

func TestTheBaseIsWrittenOnceAndGoesWithItsScene(t *testing.T) {
	e := startEditor(t, t.TempDir())
	d := e.openStreet()
	e.idle()
	first, err := os.Stat(e.onlyBase())
	e.must(err)
	e.add(d, "Crate")
	e.idle()
	second, err := os.Stat(e.onlyBase())
	e.must(err)
	if !os.SameFile(first, second) {
		t.Error("an edit had the base written again")
	}

	e = e.crash()
	d = e.restore(e.onlyOrphan())
	e.idle()
	e.onlyBase()
	e.must(e.Save(d, d.File()))
	e.idle()
	if left := e.bases(); left != nil {
		t.Errorf("a save left %v", left)
	}

	e.openStreet()
	e.idle()
	e = e.crash()
	e.must(e.onlyOrphan().Discard())
	if left := e.bases(); left != nil {
		t.Errorf("discarding left %v", left)
	}
}

// Version 1 kept no base. Here it is damaged, which must not stop the scene from being recovered.
func TestWithoutABaseAMergeNamesEveryDifference(t *testing.T) {
	e := startEditor(t, t.TempDir())
	d := e.openStreet()
	e.idle()
	e.pull(d, `"Bus"`, `"Bus" position="4 0 0"`, `<node id="3" name="Hut"/>`, "")
	e.must(os.WriteFile(e.onlyBase(), []byte("damaged"), 0o600))

	e = e.crash()
	nodes, conflicts := e.merge(e.restore(e.onlyOrphan()))
	if nodes != "Lamp at 0; Bus at 0; Hut at 0; " {
		t.Errorf("the merge has %s", nodes)
	}
	for _, want := range []string{"cannot tell", `"Lamp"`, "moved from 4 0 0 to 0 0 0", `"Hut"`} {
		if !strings.Contains(fmt.Sprint(conflicts), want) {
			t.Errorf("%v lacks %s", conflicts, want)
		}
	}
}

// The sample was written by the second version, and must never be written again.
func TestTheFrozenSampleWithABaseOpens(t *testing.T) {
	snapshot, err := read("testdata/version2.zip")
	if err != nil || snapshot.Base == nil {
		t.Fatalf("got %v and %v", snapshot, err)
	}
	ground, _ := scene.First[scene.Terrain](snapshot.Base.Nodes[0].Entries)
	got := fmt.Sprintf("%.1f %v", ground.HeightAt(0, 0), scene.Diff(snapshot.Base, snapshot.Scene))
	if want := `6.0 ["Lamp" (0000000000000002): removed from the top level]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheBaseRemembersWhichIDsWereMadeUp(t *testing.T) {
	e := startEditor(t, t.TempDir())
	name := asset.DiskPath(t.TempDir()) + "/wood.xml"
	pull := func(positions ...int) {
		var nodes string
		for _, x := range positions {
			nodes += fmt.Sprintf(`<node name="Tree" position="%d 0 0"/>`, x)
		}
		e.must(os.WriteFile(name, []byte("<diorama>"+nodes+"</diorama>"), 0o666))
	}
	pull(1, 2, 3, 4)
	f, err := xmlio.Read(asset.Disk{}, name)
	e.must(err)
	d := e.Add(scene.New(f), name)
	e.add(d, "Hut")
	// After this the same trees have other ids in the base than in the document.
	pull(2, 3, 4)
	e.merge(d)
	e.idle()

	pull(2, 4)
	e = e.crash()
	nodes, conflicts := e.merge(e.restore(e.onlyOrphan()))
	if nodes != "Tree at 2; Tree at 4; Hut at 0; " || conflicts != nil {
		t.Errorf("the merge has %s with %v", nodes, conflicts)
	}
}
