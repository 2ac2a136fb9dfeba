package watch_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"diorama/editor/internal/watch"
	"diorama/internal/disktest"
	"diorama/internal/slash"
)

// rig is a watcher and an empty folder. Its names are relative to that.
type rig struct {
	*watch.Watcher
	t     *testing.T
	dir   string
	woken chan struct{}
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{t: t, dir: filepath.ToSlash(t.TempDir()), woken: make(chan struct{}, 1)}
	var err error
	r.Watcher, err = watch.New(func() {
		select {
		case r.woken <- struct{}{}:
		default:
		}
	})
	r.must(err)
	t.Cleanup(func() { r.must(r.Close()) })
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) at(name string) string { return slash.Join(r.dir, name) }

func (r *rig) write(name string) {
	r.t.Helper()
	r.must(os.MkdirAll(slash.Dir(r.at(name)), 0o777))
	r.must(os.WriteFile(r.at(name), []byte(name), 0o666))
}

func (r *rig) link(name, target string) {
	disktest.Link(r.t, target, r.at(name))
}

// await takes changes until all the names have come, and returns every one that came.
func (r *rig) await(names ...string) (seen []string) {
	r.t.Helper()
	for slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(seen, r.at(name)) }) {
		select {
		case <-r.woken:
			seen = append(seen, r.Take()...)
		case <-time.After(time.Minute):
			r.t.Fatalf("waited for %v, and saw only %v", names, seen)
		}
	}
	return seen
}

func TestAWriteIsReportedOnce(t *testing.T) {
	r := newRig(t)
	r.write("a.obj")
	r.Watch([]string{r.at("a.obj")}, nil)
	r.write("a.obj")
	r.await("a.obj")
	r.write("b.obj")
	if seen := r.await("b.obj"); !slices.Equal(seen, []string{r.at("b.obj")}) {
		t.Errorf("the next change came as %v", seen)
	}
}

func TestEverySaveByRenameIsReported(t *testing.T) {
	r := newRig(t)
	r.write("a.obj")
	r.Watch([]string{r.at("a.obj")}, nil)
	for range 2 {
		r.write("a.tmp")
		r.must(os.Rename(r.at("a.tmp"), r.at("a.obj")))
		r.await("a.obj")
	}
}

func TestALinkChangesWithItsTarget(t *testing.T) {
	r := newRig(t)
	r.write("art/one.obj")
	r.write("other/two.obj")
	r.link("a.obj", "art/one.obj")
	r.Watch([]string{r.at("a.obj")}, nil)
	r.write("art/one.obj")
	r.await("a.obj")

	r.link("new", "other/two.obj")
	r.must(os.Rename(r.at("new"), r.at("a.obj")))
	r.await("a.obj")
	r.write("other/two.obj")
	r.await("a.obj")
}

func TestAFolderWithSeveralNames(t *testing.T) {
	r := newRig(t)
	r.write("art/a.obj")
	r.link("one", "art")
	r.link("two", "art")
	r.Watch([]string{r.at("one/a.obj"), r.at("two/b.obj")}, []string{r.at("art")})
	r.write("art/a.obj")
	r.write("art/b.obj")
	r.await("one/a.obj", "two/b.obj", "art/b.obj")
}

func TestAFileInAFolderThatAppearsLater(t *testing.T) {
	r := newRig(t)
	r.Watch([]string{r.at("art/props/a.obj")}, nil)
	r.write("art/props/a.obj")
	r.await("art/props/a.obj")
	r.write("art/props/b.obj")
	r.await("art/props/b.obj")

	err := os.RemoveAll(r.at("art"))
	if err != nil && runtime.GOOS == "windows" {
		t.Skip("Wine keeps a deleted folder for as long as it is watched:", err)
	}
	r.must(err)
	r.await("art/props/a.obj", "art/props")
	r.write("art/props/a.obj")
	r.await("art/props/a.obj")
}

func TestWatchReplacesWhatWasWatched(t *testing.T) {
	r := newRig(t)
	r.write("old/a.obj")
	r.write("new/a.obj")
	r.Watch([]string{r.at("old/a.obj")}, nil)
	r.Watch(nil, []string{r.at("new")})
	r.write("old/a.obj")
	r.write("new/a.obj")
	if seen := r.await("new/a.obj"); slices.Contains(seen, r.at("old/a.obj")) {
		t.Errorf("saw %v", seen)
	}
}
