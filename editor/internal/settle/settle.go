// Package settle lets the selected nodes fall into place with physics, on a worker, while the viewport shows them fall.
package settle

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/export"
	"diorama/editor/internal/job"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// longestFall is how many seconds things are left to fall. Some never come to rest.
	longestFall = 20
	// speedUp is how many times faster than life a fall is shown, if the machine can keep up.
	speedUp = 2
)

var (
	errNothingFalls = errors.New(
		"nothing selected can fall: it must be unlocked, show a model, and have something beneath it")
	errEdited = errors.New("the scene was edited while things fell, so they are where they were")
)

// Settler runs one fall at a time.
type Settler struct {
	View    *view.View
	Jobs    *job.Runner
	Notices *notice.Board
	// Physics makes a physics world, or says why it cannot.
	Physics func() (engine.Physics, error)

	// fall is nil unless one is under way.
	fall *fall
}

// fall is some nodes of a document on their way down.
type fall struct {
	doc *document.Document
	// serial is the step of the document that the worker has a snapshot of.
	serial  int
	running *job.Running
	// isolate hides, in the worker's world, what the user's isolation leaves out. Things fall through that.
	isolate func(*engine.World)
	// latest is where the worker has got the nodes to, or nil.
	latest atomic.Pointer[[]pose]
}

// pose is a node's world matrix. It names the node by id, because the worker has a scene of its own.
type pose struct {
	id     scene.ID
	matrix mgl64.Mat4
}

// Settling reports whether a fall is under way.
func (s *Settler) Settling() bool { return s.fall != nil }

// Cancel stops the fall that is under way, and leaves the scene as it was.
func (s *Settler) Cancel() { s.fall.running.Cancel() }

// Start lets go of the selected nodes of the active document.
func (s *Settler) Start() error {
	physics, err := s.Physics()
	if err != nil {
		return err
	}
	d := s.View.Document()
	var ids []scene.ID
	for _, n := range d.Selection.Tops() {
		if d.Selectable(n) {
			ids = append(ids, d.Scene.ID(n))
		}
	}
	source := export.SnapshotOf(s.View.Workspace, d)
	f := &fall{doc: d, serial: d.Scene.Serial(), isolate: d.Isolation()}
	s.fall = f
	f.running = s.Jobs.Start(job.Job{
		Title: "Settling",
		Task: func(ctx context.Context, progress job.Progress) (func() error, error) {
			poses, err := f.simulate(ctx, source, ids, physics, progress)
			return func() error {
				if ctx.Err() != nil {
					return ctx.Err()
				}
				return f.commit(poses)
			}, err
		},
		EachFrame: func() { s.stopIfStale(f) },
		Ended:     func(err error) { s.ended(f, err) },
	})
	return nil
}

// stale reports whether the document is no longer what the worker has a snapshot of.
func (f *fall) stale() bool { return f.doc.Scene.Serial() != f.serial }

func (s *Settler) stopIfStale(f *fall) {
	if f.stale() || !s.View.Workspace.Has(f.doc) {
		f.running.Cancel()
	}
}

func (s *Settler) ended(f *fall, err error) {
	s.fall = nil
	switch {
	case err != nil && f.stale():
		s.Notices.Report(errEdited)
	case !errors.Is(err, context.Canceled):
		s.Notices.Report(err)
	}
}

// simulate runs on the worker, in a world of its own. It returns where the nodes came to rest.
func (f *fall) simulate(
	ctx context.Context, source *export.Snapshot, ids []scene.ID, physics engine.Physics, progress job.Progress,
) ([]pose, error) {
	w, err := source.Load(ctx, func(int, int) {})
	if err != nil {
		return nil, err
	}
	f.isolate(w)
	var nodes []scene.Node
	for _, id := range ids {
		n, _ := w.Scene().ByID(id)
		nodes = append(nodes, n)
	}
	falling := engine.NewFall(w, physics, nodes)
	defer falling.Close()

	var poses []pose
	began := time.Now()
	for {
		poses = nil
		for _, rest := range falling.Rests() {
			poses = append(poses, pose{w.Scene().ID(rest.Node), rest.Matrix})
		}
		if falling.Done() || falling.Seconds() >= longestFall || ctx.Err() != nil {
			return poses, ctx.Err()
		}
		f.latest.Store(new(poses))
		progress(int(falling.Seconds()*1000), longestFall*1000)
		falling.Step()
		due := time.Duration(falling.Seconds() / speedUp * float64(time.Second))
		time.Sleep(due - time.Since(began))
	}
}

func (f *fall) commit(poses []pose) error {
	switch {
	case f.stale():
		return errEdited
	case len(poses) == 0:
		return errNothingFalls
	}
	return f.doc.Edit("Settle", func(tx *scene.Transaction) { f.place(tx, poses) })
}

func (f *fall) place(tx *scene.Transaction, poses []pose) {
	for _, p := range poses {
		if n, ok := f.doc.Scene.ByID(p.id); ok {
			tx.SetWorld(n, p.matrix)
		}
	}
}

// Showing calls draw with the falling nodes where they have got to, and then puts them back.
// So the fall is seen, yet a save, an undo or any other command finds the scene untouched.
func (s *Settler) Showing(draw func()) {
	f := s.fall
	if f == nil || f.doc != s.View.Document() || f.stale() || f.doc.Scene.Editing() || f.latest.Load() == nil {
		draw()
		return
	}
	preview := f.doc.Scene.Begin("Settle")
	defer preview.Cancel()
	f.place(preview, *f.latest.Load())
	draw()
}
