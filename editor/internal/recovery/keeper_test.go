package recovery

import (
	"archive/zip"
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// editor is a workspace with a keeper, on a clock that the test moves.
type editor struct {
	*testing.T
	document.Workspace
	keeper *Keeper
	clock  time.Time
}

func startEditor(t *testing.T, folder string) *editor {
	e := &editor{T: t, keeper: Start(folder, nil), clock: time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)}
	e.Library = engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: true})
	e.keeper.now = func() time.Time { return e.clock }
	t.Cleanup(e.keeper.Close)
	return e
}

func (e *editor) must(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

// idle draws the frames that the keeper asks for, and returns how long they took.
func (e *editor) idle() (waited time.Duration) {
	for again := e.keeper.Update(e.Documents); again > 0; again = e.keeper.Update(e.Documents) {
		e.clock, waited = e.clock.Add(again), waited+again
	}
	e.keeper.worker.Wait()
	return waited
}

func (e *editor) add(d *document.Document, name string, components ...scene.Component) {
	e.must(d.Edit("Add", func(tx *scene.Transaction) { tx.Add(scene.Node{}, name, scene.Identity(), components...) }))
}

func (e *editor) untitled(node string) *document.Document {
	d := e.Add(scene.New(nil), "")
	e.add(d, node)
	return d
}

// crash lets go of the lock as the system does, and returns the next editor.
func (e *editor) crash() *editor {
	e.keeper.worker.Wait()
	e.must(e.keeper.lock.Unlock())
	return startEditor(e.T, e.keeper.root)
}

// wantKept checks the number of recovery files, of all editors.
func (e *editor) wantKept(want int) []string {
	e.Helper()
	files, _ := filepath.Glob(e.keeper.root + "/*/*")
	if len(files) != want {
		e.Fatalf("the recovery files are %v, want %d", files, want)
	}
	return files
}

func (e *editor) onlyOrphan() Orphan {
	e.Helper()
	orphans := e.keeper.Orphans()
	if len(orphans) != 1 {
		e.Fatalf("the orphans are %v, want one", orphans)
	}
	return orphans[0]
}

func (e *editor) restore(o Orphan) *document.Document {
	e.Helper()
	e.must(e.Restoring(o.Open, o.Name).Now())
	return e.Active
}

func hill() scene.Terrain {
	t := scene.NewTerrain()
	t.Resolution = 33
	return t.Sculpted(nil, scene.Dab{Mode: scene.Flatten, Radius: 50, Strength: 1, Level: 6})
}

func TestAnEditIsKeptWithinSecondsAndComesBackWhole(t *testing.T) {
	e, name := startEditor(t, t.TempDir()), asset.DiskPath(t.TempDir())+"/level.xml"
	f, err := xmlio.Decode(name,
		[]byte("<diorama>\r\n<!-- note --><node own='1'><model src='../bus.ac'/></node></diorama>"))
	e.must(err)
	d := e.Add(scene.New(f), "")
	e.must(e.Save(d, name))
	if e.idle() != 0 {
		t.Error("a saved scene asks for frames")
	}
	e.add(d, "Ground", hill())
	if waited := e.idle(); waited > 3*time.Second {
		t.Errorf("the write began %v after the edit", waited)
	}
	if beside, _ := filepath.Glob(filepath.Dir(name) + "/*"); len(beside) != 1 {
		t.Errorf("the user's folder holds %v", beside)
	}

	next := e.crash()
	o := next.onlyOrphan()
	if o.Name != name || o.Title != "level.xml" || !o.Time.Equal(e.clock) {
		t.Errorf("the orphan is %v", o)
	}
	restored := next.restore(o)
	differences := scene.Diff(d.Scene.File(), restored.Scene.File())
	if differences != nil || !restored.Scene.File().CRLF {
		t.Errorf("it came back with %v", differences)
	}
	if !restored.Modified() || next.ChangedOnDisk(restored) {
		t.Error("it should be modified, and free to save")
	}
}

func TestSteadyEditingIsKeptEveryFewSeconds(t *testing.T) {
	e := startEditor(t, t.TempDir())
	d := e.Add(scene.New(nil), "")
	stroke := d.Begin("Scatter")
	for second := 1; second <= 20; second++ {
		stroke.Add(scene.Node{}, "Tree", scene.Identity())
		e.keeper.Update(e.Documents)
		e.clock = e.clock.Add(time.Second)
		if second > 3 {
			e.keeper.worker.Wait()
			kept, err := read(e.wantKept(1)[0])
			e.must(err)
			if len(kept.Scene.Nodes) < second-3 {
				t.Errorf("after %d seconds the copy has the edits of %d", second, len(kept.Scene.Nodes))
			}
		}
	}
	d.Cancel(stroke)
	e.idle()
	e.wantKept(0)
}

func TestDataGoesWithASaveAnUndoOrAClose(t *testing.T) {
	e := startEditor(t, t.TempDir())
	saved, undone, closed, _ := e.untitled("A"), e.untitled("B"), e.untitled("C"), e.untitled("D")
	e.idle()
	e.wantKept(4)
	if orphans := startEditor(t, e.keeper.root).keeper.Orphans(); orphans != nil {
		t.Errorf("a running editor's scenes are offered: %v", orphans)
	}
	e.must(e.Save(saved, asset.DiskPath(t.TempDir())+"/a.xml"))
	undone.Undo()
	e.Close(closed)
	e.idle()
	e.wantKept(1)
	e.keeper.Close()
	if left, _ := os.ReadDir(e.keeper.root); len(left) > 0 {
		t.Errorf("a clean exit left %v", left)
	}
}

func TestAnOrphanStaysUntilItIsRewrittenOrDiscarded(t *testing.T) {
	e := startEditor(t, t.TempDir())
	e.untitled("Work")
	e.idle()
	first := e.wantKept(1)[0]

	// Opened, but never restored, while another scene is kept.
	e = e.crash()
	_, err := e.onlyOrphan().Open()
	e.must(err)
	e.untitled("Other work")
	e.idle()
	e.keeper.Close()

	e = e.crash()
	e.restore(e.onlyOrphan())
	e.wantKept(1)
	if e.idle() != 0 || e.wantKept(1)[0] == first {
		t.Error("a restored scene was not rewritten at once")
	}

	e = e.crash()
	e.must(e.onlyOrphan().Discard())
	e.keeper.Orphans()
	if left, _ := os.ReadDir(e.keeper.root); len(left) > 0 {
		t.Errorf("after discarding there is still %v", left)
	}
}

func TestAFailedWriteIsReportedOnceAndTriedAgain(t *testing.T) {
	e := startEditor(t, filepath.Join(t.TempDir(), "recovery"))
	woken := make(chan bool, 10)
	e.keeper.wake = func() { woken <- true }
	e.must(os.WriteFile(e.keeper.root, nil, 0o666))
	e.untitled("Work")
	e.idle()
	<-woken
	if err := e.keeper.Err(); !strings.Contains(fmt.Sprint(err), "no recovery data could be kept for Untitled") {
		t.Errorf("got %v", err)
	}
	if e.idle() == 0 || e.keeper.Err() != nil {
		t.Error("it should try again, and not report again")
	}
	e.must(os.Remove(e.keeper.root))
	e.idle()
	e.wantKept(1)
}

func TestACloseAfterAFlushKeepsTheData(t *testing.T) {
	e := startEditor(t, t.TempDir())
	e.untitled("Work")
	e.keeper.Flush(e.Documents)
	e.keeper.Close()
	startEditor(t, e.keeper.root).onlyOrphan()
}

func TestAKilledEditorLeavesAnOrphan(t *testing.T) {
	const variable = "DIORAMA_TEST_RECOVERY"
	if folder := os.Getenv(variable); folder != "" {
		e := startEditor(t, folder)
		e.untitled("Work")
		e.idle()
		fmt.Println("kept")
		time.Sleep(time.Minute)
	}
	e := startEditor(t, t.TempDir())
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+e.keeper.root)
	out, err := child.StdoutPipe()
	e.must(err)
	e.must(child.Start())
	bufio.NewScanner(out).Scan()
	if orphans := e.keeper.Orphans(); orphans != nil {
		t.Errorf("while it runs, its scenes are offered: %v", orphans)
	}
	e.must(child.Process.Kill())
	child.Wait()
	if _, ok := e.restore(e.onlyOrphan()).Scene.Find("Work"); !ok {
		t.Error("the work is lost")
	}
}

// leave puts a file where a dead editor would have.
func (e *editor) leave(data []byte) Orphan {
	folder := filepath.Join(e.keeper.root, "dead")
	e.must(os.MkdirAll(folder, 0o700))
	e.must(os.WriteFile(folder+".lock", nil, 0o600))
	e.must(os.WriteFile(filepath.Join(folder, "scene"+extension), data, 0o600))
	return e.onlyOrphan()
}

func sample(t testing.TB) []byte {
	raw, err := os.ReadFile("testdata/version1.zip")
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

// The sample was written by the first version, and must never be written again.
func TestTheFrozenSampleOpens(t *testing.T) {
	e := startEditor(t, t.TempDir())
	o := e.leave(sample(t))
	snapshot, err := o.Open()
	e.must(err)
	f := snapshot.Scene
	ground, _ := scene.First[scene.Terrain](f.Nodes[0].Entries)
	got := fmt.Sprintf("%s %s %v %x %.1f %v", o.Name, o.Title, o.Time.UTC(), f.Digest[:2], ground.HeightAt(0, 0),
		f.Nodes[1].Entries[0].Component.(scene.Model).Src)
	if want := "/levels/depot.xml depot.xml 2026-03-04 05:06:07 +0000 UTC abcd 6.0 /levels/models/bus.ac"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestDamagedAndNewerDataIsRefusedAndStays(t *testing.T) {
	e, whole := startEditor(t, t.TempDir()), sample(t)
	newer := encode(about{Version: version + 1}, &scene.File{})
	for cause, data := range map[string][]byte{
		zip.ErrFormat.Error():   whole[:len(whole)/2],
		zip.ErrChecksum.Error(): []byte(strings.Replace(string(whole), "bus.ac", "van.ac", 1)),
		"use a newer Diorama":   newer,
	} {
		if _, err := e.leave(data).Open(); !strings.HasSuffix(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
		e.onlyOrphan()
	}
}
