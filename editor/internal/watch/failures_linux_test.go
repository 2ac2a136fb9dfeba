package watch

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newWatcher(t *testing.T) *Watcher {
	w, err := New(func() {})
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

func TestAChangeWhoseEventIsLostIsStillReported(t *testing.T) {
	limit, err := os.ReadFile("/proc/sys/fs/inotify/max_queued_events")
	must(t, err)
	queueSize, err := strconv.Atoi(strings.TrimSpace(string(limit)))
	must(t, err)
	w, dir := newWatcher(t), t.TempDir()
	wanted, beside := dir+"/a.obj", dir+"/diorama.project"
	must(t, os.WriteFile(wanted, nil, 0o666))
	w.Watch([]string{wanted}, nil)

	// While the lock is held, the watcher reads at most one buffer of events.
	const buffered = 4096
	w.mu.Lock()
	var noise [2]*os.File // The system joins a run of writes to one file.
	for i := range noise {
		noise[i], err = os.Create(fmt.Sprint(dir, "/noise", i))
		must(t, err)
		defer noise[i].Close()
	}
	for i := range queueSize + buffered {
		_, err := noise[i%2].WriteString(".")
		must(t, err)
	}
	must(t, os.Remove(wanted))
	must(t, os.WriteFile(beside, nil, 0o666))
	w.mu.Unlock()

	var seen []string
	deadline := time.Now().Add(time.Minute)
	for !slices.Contains(seen, wanted) || !slices.Contains(seen, beside) {
		if time.Now().After(deadline) {
			t.Fatalf("saw only %v", seen)
		}
		time.Sleep(10 * time.Millisecond)
		seen = append(seen, w.Take()...)
	}
}

func TestARefusalIsReportedOnceAndAMissingFolderNever(t *testing.T) {
	w, dir := newWatcher(t), t.TempDir()
	w.Watch([]string{dir + "/not/yet/a.obj"}, nil)
	must(t, w.TakeRefusal())

	// A test cannot use up the system's watches, and root may read any folder. But a closed watcher refuses all.
	must(t, w.events.Close())
	w.Watch(nil, []string{dir})
	if err := w.TakeRefusal(); err == nil || !strings.Contains(err.Error(), dir+" will not reload") {
		t.Errorf("got %v", err)
	}
	w.Watch(nil, []string{dir, t.TempDir()})
	must(t, w.TakeRefusal())

	w.refused(dir, syscall.ENOSPC)
	if err := w.TakeRefusal(); err == nil || !strings.Contains(err.Error(), "max_user_watches") {
		t.Errorf("at the limit, got %v", err)
	}
}
