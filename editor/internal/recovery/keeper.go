// Package recovery keeps copies of unsaved scenes, so that a crash loses a few seconds of work at most.
//
// Each running editor has a folder of its own and holds a lock on it. The system
// drops the lock however the process ends, so a folder that can be locked was left by
// an editor that no longer runs. The frame's goroutine only takes snapshots: a worker writes them.
package recovery

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/gofrs/flock"
)

// delay is how long after an edit its snapshot is taken. With the write, an edit is safe within five seconds.
const delay = 2 * time.Second

// Keeper keeps the recovery data of one running editor. Its methods belong to the goroutine that owns the documents.
type Keeper struct {
	root, folder string
	lock         *flock.Flock
	wake         func()
	now          func() time.Time
	copies       map[*document.Document]*safeCopy
	// flushed says that Flush was called after the last Update, so that Close must leave the data.
	flushed bool
	worker  sync.WaitGroup

	// mu guards the fields below, which the worker shares.
	mu      sync.Mutex
	queue   []*safeCopy
	working bool
	// err has yet to be reported. failing stays set until a write succeeds, so that retries do not repeat it.
	err     error
	failing bool
	opened  []opened
}

// safeCopy is the recovery file of one document.
type safeCopy struct {
	path string
	// taken is the state of the last snapshot, and due is when the next is to be taken, if one is.
	taken state
	due   time.Time

	// Keeper.mu guards these. content is what the worker is to write next; nil removes the file.
	content *content
	failed  bool
	// replaces is the orphan that the document was restored from.
	replaces string

	// Only the worker uses these. base is the last base that it wrote, and baseName the name of that file.
	base     *scene.File
	baseName string
}

// state changes whenever a document needs a new snapshot.
type state struct {
	revision int
	name     string
	base     *scene.File
}

// content is what the worker writes for one document.
type content struct {
	about
	document.Snapshot
}

// Start returns the keeper of this editor, among those that share a folder. Nothing is written until a
// document is modified. wake, which may be nil, is called from the worker when a write fails.
func Start(folder string, wake func()) *Keeper {
	own := filepath.Join(folder, rand.Text())
	return &Keeper{
		root: folder, folder: own, lock: lockOf(own), wake: wake, now: time.Now,
		copies: map[*document.Document]*safeCopy{},
	}
}

// lockOf returns a folder's lock. It lies beside the folder, so that it can be held before the folder exists.
func lockOf(folder string) *flock.Flock { return flock.New(folder + ".lock") }

// Update copies the documents that are modified, and removes the copies of those that are saved or
// closed. Call it once a frame. If again is not 0, call it after that long even if nothing happens.
func (k *Keeper) Update(docs []*document.Document) (again time.Duration) {
	k.flushed = false
	return k.update(docs, delay)
}

// Flush writes every modified document now, and waits. It is for a panic handler: a Close that follows keeps the data.
func (k *Keeper) Flush(docs []*document.Document) {
	k.flushed = true
	defer k.worker.Wait()
	k.update(docs, 0)
}

func (k *Keeper) update(docs []*document.Document, wait time.Duration) (again time.Duration) {
	k.mu.Lock()
	defer k.mu.Unlock()
	unsaved := func(d *document.Document) bool { return d.Modified() || d.Scene.Editing() }
	for d, c := range k.copies {
		if !slices.Contains(docs, d) || !unsaved(d) {
			delete(k.copies, d)
			k.send(c, nil)
		}
	}
	now := k.now()
	for _, d := range docs {
		if !unsaved(d) {
			continue
		}
		c := k.copyOf(d, now)
		current := state{d.Scene.Revision(), d.World.Name, d.Base()}
		if c.due.IsZero() && (c.taken != current || c.failed) {
			c.due = now.Add(wait)
		}
		if c.due.IsZero() {
			continue
		}
		left := min(c.due.Sub(now), wait)
		if left <= 0 {
			c.taken, c.due, c.failed = current, time.Time{}, false
			a := about{Version: version, Name: d.World.Name, Title: d.Title(), Time: now}
			k.send(c, &content{a, d.Snapshot()})
		} else if again == 0 || left < again {
			again = left
		}
	}
	return again
}

// copyOf returns a document's copy, and starts one if it has none. That of a restored document is due at once.
func (k *Keeper) copyOf(d *document.Document, now time.Time) *safeCopy {
	if c := k.copies[d]; c != nil {
		return c
	}
	c := &safeCopy{
		path:     filepath.Join(k.folder, rand.Text()+extension),
		taken:    state{revision: -1},
		replaces: k.restoredFrom(d),
	}
	if c.replaces != "" {
		c.due = now
	}
	k.copies[d] = c
	return c
}

// restoredFrom returns the file of the opened orphan that a newly modified document shows, or "".
func (k *Keeper) restoredFrom(d *document.Document) string {
	for i, o := range k.opened {
		if len(scene.Diff(o.file, d.Scene.File())) == 0 {
			k.opened = slices.Delete(k.opened, i, i+1)
			return o.path
		}
	}
	return ""
}

// send hands the worker a copy's content. It replaces any that is still waiting, so a slow disk piles nothing up.
func (k *Keeper) send(c *safeCopy, content *content) {
	c.content = content
	if !slices.Contains(k.queue, c) {
		k.queue = append(k.queue, c)
	}
	if !k.working {
		k.working = true
		k.worker.Go(k.work)
	}
}

func (k *Keeper) work() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for len(k.queue) > 0 {
		c := k.queue[0]
		content, replaces := c.content, c.replaces
		k.queue, c.content = k.queue[1:], nil
		k.mu.Unlock()
		// The keeper has a worker of its own, which a panic handler can wait for. A task turns a panic into an error.
		var write job.Task = func(context.Context, job.Progress) (func() error, error) {
			return nil, k.store(c, content)
		}
		err := write.Now()
		if err == nil && replaces != "" {
			remove(replaces) // At worst it is offered again.
		}
		k.mu.Lock()
		if content != nil {
			k.finish(c, content.Title, err)
		}
	}
	k.working = false
}

// finish records the outcome of a write.
func (k *Keeper) finish(c *safeCopy, title string, err error) {
	if err != nil && !k.failing {
		cause := asset.ProblemOf(c.path, err).Message
		k.err = fmt.Errorf("no recovery data could be kept for %s: %s: %s", title, k.root, cause)
	}
	c.failed = err != nil
	k.failing = c.failed
	if c.failed && k.wake != nil {
		go k.wake() // The next frame reports it, and plans another try.
	}
}

func (k *Keeper) store(c *safeCopy, content *content) error {
	if content == nil {
		remove(c.path) // At worst it goes with the folder.
		return nil
	}
	if err := os.MkdirAll(k.root, 0o700); err != nil {
		return err
	}
	if err := k.lock.Lock(); err != nil {
		return err
	}
	if err := os.MkdirAll(k.folder, 0o700); err != nil {
		return err
	}
	return c.write(content)
}

// write replaces the recovery file. A new base is written before it and the old one is removed after it, so that
// a crash at any moment leaves a scene with its own base.
func (c *safeCopy) write(content *content) error {
	previous, _ := readAbout(c.path) // There is none before the first write.
	if err := c.writeBase(content); err != nil {
		return err
	}
	a := content.about
	a.BaseName = c.baseName
	if err := xmlio.WriteFile(filepath.ToSlash(c.path), encode(a, content.Scene)); err != nil {
		return err
	}
	if old := previous.basePath(c.path); old != "" && previous.BaseName != a.BaseName {
		os.Remove(old)
	}
	return nil
}

// writeBase writes the content's base under a new name, unless it is the one that was written last.
func (c *safeCopy) writeBase(content *content) error {
	if content.Base == nil {
		c.base, c.baseName = nil, ""
		return nil
	}
	if content.Base == c.base {
		return nil
	}
	name := rand.Text() + baseExtension
	path := filepath.Join(filepath.Dir(c.path), name)
	if err := xmlio.WriteFile(filepath.ToSlash(path), encode(content.about, content.Base)); err != nil {
		return err
	}
	c.base, c.baseName = content.Base, name
	return nil
}

// Err returns why data could not be written, once. Writes are tried again, and a new failure
// is reported only after one has succeeded.
func (k *Keeper) Err() (err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	err, k.err = k.err, nil
	return err
}

// Close removes this editor's data, at a clean exit. What other editors left stays.
func (k *Keeper) Close() {
	if !k.flushed {
		k.update(nil, 0)
	}
	k.worker.Wait()
	if k.flushed {
		k.lock.Unlock()
	} else {
		removeLocked(k.folder, k.lock)
	}
}

func removeLocked(folder string, lock *flock.Flock) {
	os.RemoveAll(folder)
	lock.Unlock()
	os.Remove(lock.Path())
}
