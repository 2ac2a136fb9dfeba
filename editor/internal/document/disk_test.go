package document_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

const storedLevel = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0000000000000001" name="Ground">
    <terrain resolution="65"/>
  </node>
  <node id="0000000000000002" name="Bus"/>
  <node id="0000000000000003" name="Van"/>
</diorama>
`

// desk is one editor, with one scene from a folder.
type desk struct {
	testing.TB
	*document.Workspace
	doc *document.Document
}

func deskAt(t testing.TB, name string) desk {
	t.Helper()
	library := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: true})
	k := desk{TB: t, Workspace: &document.Workspace{Library: library}}
	return k.with(name)
}

// with opens another scene in the same editor.
func (k desk) with(name string) desk {
	k.Helper()
	f, err := xmlio.Read(asset.Disk{}, name)
	k.ok(err)
	k.doc = k.Add(scene.New(f), name)
	return k
}

func newDesk(t testing.TB) desk {
	name := asset.DiskPath(filepath.Join(t.TempDir(), "level.xml"))
	desk{TB: t}.ok(os.WriteFile(name, []byte(storedLevel), 0o666))
	return deskAt(t, name)
}

func (k desk) ok(err error) {
	k.Helper()
	if err != nil {
		k.Fatal(err)
	}
}

func (k desk) save() error { return k.Save(k.doc, k.doc.File()) }

func (k desk) saveAll() error {
	return k.Saving(k.Documents[0], k.Documents[0].File(), k.Documents[1:]...).Now()
}

func (k desk) merge() (conflicts []scene.Conflict, err error) {
	err = k.Merging(k.doc, func(found []scene.Conflict) { conflicts = found }).Now()
	return conflicts, err
}

func (k desk) reloading() job.Task { return k.Reloading(k.doc, func([]scene.Conflict) {}) }

func (k desk) node(id scene.ID) scene.Node { n, _ := k.doc.Scene.ByID(id); return n }

func (k desk) rename(id scene.ID, name string) {
	k.ok(k.doc.Edit("Rename", func(tx *scene.Transaction) { tx.SetName(k.node(id), name) }))
}

func (k desk) ground() scene.Terrain {
	t, _ := scene.Get[scene.Terrain](k.doc.Scene, k.node(1))
	return t
}

func (k desk) flatten(level float64) {
	k.Helper()
	dab := scene.Dab{Mode: scene.Flatten, Radius: 100, Strength: 1, Level: level}
	t := k.ground().Sculpted(k.Library.Manager, dab)
	k.ok(k.doc.Edit("Flatten", func(tx *scene.Transaction) { tx.SetComponent(k.node(1), 0, t) }))
}

func (k desk) text() string {
	raw, err := os.ReadFile(k.doc.File())
	k.ok(err)
	return string(raw)
}

// rewrite changes the file as another program would.
func (k desk) rewrite(old, new string) {
	k.ok(os.WriteFile(k.doc.File(), []byte(strings.Replace(k.text(), old, new, 1)), 0o666))
}

// want checks the nodes' names, followed by "modified" and "changed" where they hold.
func (k desk) want(state string) {
	k.Helper()
	var words []string
	for n := range k.doc.Scene.All() {
		words = append(words, k.doc.Scene.Name(n))
	}
	if k.doc.Modified() {
		words = append(words, "modified")
	}
	if k.ChangedOnDisk(k.doc) {
		words = append(words, "changed")
	}
	if got := strings.Join(words, " "); got != state {
		k.Errorf("got %q, want %q", got, state)
	}
}

func (k desk) wantRefusal() {
	k.Helper()
	before, err := k.text(), k.save()
	if !errors.Is(err, document.ErrChangedOnDisk) || !strings.HasPrefix(err.Error(), k.doc.File()+": ") ||
		k.text() != before {
		k.Errorf("saving over a changed file gave %v, and left\n%s", err, k.text())
	}
}

func TestOnlyNewContentIsAChangeOnDisk(t *testing.T) {
	k := newDesk(t)
	k.want("Ground Bus Van")
	k.rewrite("Bus", "Bus")
	k.want("Ground Bus Van")
	k.rewrite("Bus", "Cab")
	k.want("Ground Bus Van changed")
	k.rewrite("Cab", "Bus")
	k.want("Ground Bus Van")
	k.rename(2, "Coach")
	k.flatten(3)
	k.ok(k.save())
	k.want("Ground Coach Van")
}

func TestASaveSeesAChangeThatKeptTheSizeAndTime(t *testing.T) {
	k, old := newDesk(t), time.Now().Add(-time.Hour)
	k.ok(os.Chtimes(k.doc.File(), old, old))
	k.want("Ground Bus Van")
	k.rewrite("Bus", "Cab")
	k.ok(os.Chtimes(k.doc.File(), old, old))
	k.want("Ground Bus Van") // It was not read again.
	k.wantRefusal()
	k.want("Ground Bus Van changed")
}

func TestAChangeWhileASceneOpensIsNoticed(t *testing.T) {
	k := newDesk(t)
	f, err := xmlio.Read(asset.Disk{}, k.doc.File())
	k.ok(err)
	k.rewrite("Bus", "Cab")
	k.doc = k.Add(scene.New(f), k.doc.File())
	k.want("Ground Bus Van changed")
}

func TestReloadIsAStepThatKeepsTheSelection(t *testing.T) {
	k := newDesk(t)
	k.rename(3, "Lorry")
	k.doc.Selection.Set(k.node(2))
	k.rewrite("Bus", "Cab")
	k.wantRefusal()
	k.ok(k.reloading().Now())
	k.want("Ground Cab Van")
	if !slices.Equal(k.doc.Selection.Nodes(), []scene.Node{k.node(2)}) {
		t.Errorf("the selection is %v", k.doc.Selection.Nodes())
	}
	k.doc.Undo()
	k.want("Ground Bus Lorry modified")
}

func TestKeepingMineAllowsOneOverwrite(t *testing.T) {
	k := newDesk(t)
	k.rewrite("Bus", "Cab")
	k.ok(k.KeepingMine(k.doc).Now())
	k.want("Ground Bus Van modified")
	k.rewrite("Van", "Lorry")
	k.wantRefusal()
	// What was turned down once does not come back with a later merge.
	_, err := k.merge()
	k.ok(err)
	k.ok(k.save())
	k.want("Ground Bus Lorry")
}

func TestMergeFromDisk(t *testing.T) {
	k := newDesk(t)
	k.rewrite("Ground", "Field")
	_, err := k.merge()
	k.ok(err)
	k.want("Field Bus Van")

	k.rename(2, "Coach")
	k.rewrite("Bus", "Tram")
	k.rewrite("Van", "Lorry")
	conflicts, err := k.merge()
	k.ok(err)
	if len(conflicts) != 1 || conflicts[0].ID != 2 {
		t.Errorf("the conflicts are %v", conflicts)
	}
	k.want("Field Coach Lorry modified")
	k.doc.Undo()
	k.want("Field Coach Van modified")
	k.doc.Redo()
	k.ok(k.save())
	deskAt(t, k.doc.File()).want("Field Coach Lorry")
}

func TestAFileThatNoLongerOpensLeavesTheDocument(t *testing.T) {
	k := newDesk(t)
	k.rewrite("<node", "\n<<<<<<< HEAD\n<node")
	_, mergeErr := k.merge()
	for _, err := range []error{k.reloading().Now(), mergeErr} {
		if !strings.Contains(fmt.Sprint(err), "level.xml:4: the file holds conflict markers") {
			t.Errorf("got %v", err)
		}
	}
	k.want("Ground Bus Van changed")
	k.wantRefusal()
	k.ok(k.KeepingMine(k.doc).Now())
	k.ok(k.save())
	k.want("Ground Bus Van")

	k.ok(os.Remove(k.doc.File()))
	k.want("Ground Bus Van changed")
	k.ok(k.save())
	k.want("Ground Bus Van")
}

func TestAnotherEditorsSculptingIsAChange(t *testing.T) {
	k := newDesk(t)
	k.flatten(1)
	k.ok(k.save())
	text, other := k.text(), deskAt(t, k.doc.File())
	other.flatten(7)
	k.ok(other.save())
	k.ok(os.WriteFile(k.doc.File(), []byte(text), 0o666)) // Only the side file differs, as after a checkout of it.
	k.rename(2, "Coach")
	k.wantRefusal()
	conflicts, err := k.merge()
	k.ok(err)
	if len(conflicts) > 0 || !k.ground().SameSculpting(other.ground()) {
		t.Errorf("the sculpting did not arrive: %v", conflicts)
	}
	k.want("Ground Coach Van modified")
}

// mound flattens a spot of the ground at x, 32 to a height.
func (k desk) mound(x, height float64) {
	dab := scene.Dab{Mode: scene.Flatten, At: mgl64.Vec3{x, 0, 32}, Radius: 8, Strength: 1, Level: height}
	t := k.ground().Sculpted(nil, dab)
	k.ok(k.doc.Edit("Flatten", func(tx *scene.Transaction) { tx.SetComponent(k.node(1), 0, t) }))
}

func TestMergeFromDiskTakesSculptingTileByTile(t *testing.T) {
	k := newDesk(t)
	k.rewrite(` resolution="65"`, "")
	k.ok(k.reloading().Now())
	other := deskAt(t, k.doc.File())
	// mergeAndSave returns, for each terrain as it was saved, its heights in three tiles.
	mergeAndSave := func(wantConflicts int) string {
		k.ok(other.save())
		conflicts, err := k.merge()
		k.ok(err)
		if len(conflicts) != wantConflicts {
			t.Errorf("the conflicts are %v", conflicts)
		}
		k.ok(k.save())
		other = deskAt(t, k.doc.File())
		var heights [][3]float64
		for _, c := range other.doc.Scene.File().Nodes.Bulky() {
			at := c.(scene.Terrain).HeightAt
			heights = append(heights, [3]float64{at(-96, 32), at(32, 32), at(96, 32)})
		}
		return fmt.Sprint(heights)
	}
	k.mound(-96, 1)
	other.mound(96, 2)
	if got := mergeAndSave(0); got != "[[1 0 2]]" {
		t.Errorf("two tiles gave %s", got)
	}
	k.mound(32, 3)
	other.mound(32, 4)
	other.mound(96, 5)
	if got := mergeAndSave(2); got != "[[1 3 5] [1 4 5]]" {
		t.Errorf("one tile changed twice gave %s", got)
	}
	k.want("Ground Ground (theirs) Bus Van")
	if spare := k.doc.Scene.FirstChild(k.node(1)); k.doc.Scene.Shown(spare) {
		t.Error("their ground is not hidden")
	}
}

func TestSaveAllSavesAllOrNone(t *testing.T) {
	k := newDesk(t)
	section := k.with(newDesk(t).doc.File())
	k.rename(2, "Coach")
	k.flatten(2)
	section.rename(3, "Lorry")
	k.ok(os.Chmod(section.doc.File(), 0o444))
	if err := k.saveAll(); !strings.Contains(fmt.Sprint(err), "read-only") || k.text() != storedLevel {
		t.Errorf("got %v, and\n%s", err, k.text())
	}
	k.want("Ground Coach Van modified")
	k.ok(os.Chmod(section.doc.File(), 0o644))
	k.ok(k.saveAll())
	k.want("Ground Coach Van")
	section.want("Ground Bus Lorry")
}

func TestAnEditDuringASaveIsNotTakenForSaved(t *testing.T) {
	k := newDesk(t)
	k.rename(2, "Coach")
	saving := k.Saving(k.doc, k.doc.File())
	k.rename(3, "Lorry")
	k.ok(saving.Now())
	k.want("Ground Coach Lorry modified")
	deskAt(t, k.doc.File()).want("Ground Coach Van")
	k.doc.Undo()
	k.want("Ground Coach Van")
}

func TestACancelledSaveChangesNothing(t *testing.T) {
	k := newDesk(t)
	k.ok(k.doc.Edit("Add", func(tx *scene.Transaction) {
		for range 5000 {
			tx.Add(scene.Node{}, "", scene.Identity())
		}
	}))
	ctx, cancel := context.WithCancel(t.Context())
	var reports atomic.Int32 // Each core may make one before it sees the end.
	_, err := k.Saving(k.doc, k.doc.File())(ctx, func(int, int) { reports.Add(1); cancel() })
	if !errors.Is(err, context.Canceled) || int(reports.Load()) > runtime.GOMAXPROCS(0) ||
		k.text() != storedLevel || !k.doc.Modified() {
		t.Errorf("after %d reports of progress: %v", reports.Load(), err)
	}
}

func TestAnEditDuringAReloadIsKept(t *testing.T) {
	k := newDesk(t)
	k.rename(1, "Field")
	k.rewrite("Bus", "Cab")
	reloading := k.reloading()
	k.rename(3, "Lorry")
	k.ok(reloading.Now())
	k.want("Ground Cab Lorry modified")
}

func TestAnEditDuringAReloadReportsItsConflict(t *testing.T) {
	k := newDesk(t)
	k.rewrite("Bus", "Cab")
	var conflicts []scene.Conflict
	reloading := k.Reloading(k.doc, func(found []scene.Conflict) { conflicts = found })
	k.rename(2, "Coach")
	k.ok(reloading.Now())
	k.want("Ground Coach Van modified")
	if len(conflicts) != 1 || !strings.Contains(conflicts[0].String(), "Cab") {
		t.Errorf("the conflicts are %v, want the name that was lost", conflicts)
	}
}

// sculptedDesk returns an editor whose scene has a side file, and the name of that.
func sculptedDesk(t *testing.T) (desk, string) {
	k := newDesk(t)
	k.flatten(1)
	k.ok(k.save())
	return deskAt(t, k.doc.File()), strings.TrimSuffix(k.doc.File(), ".xml") + ".0000000000000001.terrain"
}

func (k desk) sculptElsewhere(level float64) {
	other := deskAt(k.TB, k.doc.File())
	other.flatten(level)
	k.ok(other.save())
}

func TestSculptingWhileASceneOpensIsNoticed(t *testing.T) {
	k, _ := sculptedDesk(t)
	f, err := xmlio.Read(asset.Disk{}, k.doc.File())
	k.ok(err)
	k.sculptElsewhere(7)
	k.Close(k.doc)
	k.doc = k.Add(scene.New(f), k.doc.File())
	k.wantRefusal()
}

func TestSculptingBeforeAReloadHasEndedIsNoticed(t *testing.T) {
	k, _ := sculptedDesk(t)
	finish, err := k.reloading()(t.Context(), nil)
	k.ok(err)
	k.sculptElsewhere(7)
	k.ok(finish())
	k.wantRefusal()
}

func TestSculptingSinceACrashIsNoticed(t *testing.T) {
	k, _ := sculptedDesk(t)
	k.rename(2, "Coach")
	snapshot := k.doc.Snapshot()
	restore := func() {
		k.Close(k.doc)
		k.ok(k.Restoring(func() (document.Snapshot, error) { return snapshot, nil }, k.doc.File()).Now())
		k.doc = k.Active
	}
	restore()
	k.want("Ground Coach Van modified")
	k.sculptElsewhere(7)
	restore()
	k.wantRefusal()
}

func TestMergingKeepsSculptingWhoseFileHasGone(t *testing.T) {
	k, side := sculptedDesk(t)
	k.ok(os.Remove(side))
	_, err := k.merge()
	k.ok(err)
	k.want("Ground Bus Van modified")
	k.ok(k.save())
	if height := deskAt(t, k.doc.File()).ground().HeightAt(0, 0); height != 1 {
		t.Errorf("the ground is at %v", height)
	}
}

func TestRestoringLeavesAStrokeThatIsUnderWay(t *testing.T) {
	k := newDesk(t)
	snapshot := k.doc.Snapshot()
	k.doc.Begin("Rename").SetName(k.node(2), "Coach")
	k.ok(k.Restoring(func() (document.Snapshot, error) { return snapshot, nil }, k.doc.File()).Now())
	k.want("Ground Coach Van")
}

func TestASaveLeavesOutADocumentThatWasClosed(t *testing.T) {
	k := newDesk(t)
	discarded := k.with(newDesk(t).doc.File())
	discarded.rename(2, "Coach")
	k.Close(discarded.doc)
	k.ok(k.Saving(k.doc, k.doc.File(), discarded.doc).Now())
	if discarded.text() != storedLevel {
		t.Errorf("its file holds\n%s", discarded.text())
	}
}

// This one is for the race detector too.
func TestTasksRunBesideEdits(t *testing.T) {
	k, _ := sculptedDesk(t)
	edits, snapshot := 0, k.doc.Snapshot()
	grounds := "Ground"
	beside := func(task job.Task) {
		done := make(chan func() error, 1)
		go func() {
			finish, err := task(t.Context(), func(int, int) {})
			if err != nil {
				finish = func() error { return err }
			}
			done <- finish
		}()
		for first := true; first || len(done) == 0; first = false {
			edits++
			k.rename(2, fmt.Sprint("Bus", edits))
			k.flatten(float64(edits))
			k.doc.Undo()
			k.doc.Redo()
			k.Update()
			k.ChangedOnDisk(k.doc)
		}
		k.ok((<-done)())
		k.want(fmt.Sprint(grounds, " Bus", edits, " Van modified"))
		if k.ground().HeightAt(0, 0) != float64(edits) {
			t.Errorf("after %d edits the ground is at %v", edits, k.ground().HeightAt(0, 0))
		}
	}
	beside(k.Saving(k.doc, k.doc.File()))
	grounds = "Ground Ground (theirs)" // The file's tile is kept, since a stroke during the reload replaced it unseen.
	beside(k.reloading())
	beside(k.Merging(k.doc, func([]scene.Conflict) {}))
	beside(k.KeepingMine(k.doc))
	beside(k.Restoring(func() (document.Snapshot, error) { return snapshot, nil }, k.doc.File()))
}

func TestRestore(t *testing.T) {
	crashed := newDesk(t)
	crashed.rename(2, "Coach")
	name, snapshot := crashed.doc.File(), crashed.doc.Snapshot()
	restored := func(k desk, name string) desk {
		k.ok(k.Restoring(func() (document.Snapshot, error) { return snapshot, nil }, name).Now())
		k.doc = k.Active
		return k
	}
	empty := func() desk { k := deskAt(t, name); k.Close(k.doc); return k }

	restored(empty(), "").want("Ground Coach Van modified")
	restored(empty(), name).want("Ground Coach Van modified")

	open := deskAt(t, name)
	if restored(open, name).doc != open.doc {
		t.Error("the file is open twice")
	}
	open.want("Ground Coach Van modified")
	if second := restored(open, name).doc; second == open.doc || second.File() != "" {
		t.Error("a document with changes was replaced")
	}

	crashed.rewrite("Van", "Lorry")
	late := restored(empty(), name)
	late.want("Ground Coach Van modified changed")
	late.wantRefusal()
}
