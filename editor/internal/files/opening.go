package files

import (
	"context"
	"errors"
	"path"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/editor/internal/outline"
	"diorama/engine"
	"diorama/scene"
)

// opening is a file on its way to becoming a document.
type opening struct {
	name    string
	reader  *engine.Opening
	running *job.Running
	// read is closed once the reader has its scene, or its error.
	read   chan struct{}
	isRead bool
}

// OpenInTab opens a file beside the documents that are open. then may be nil.
func (o *Opener) OpenInTab(name string, then Opened) {
	if d := o.Workspace.Find(name); d != nil {
		o.Workspace.Active = d
		o.tell(then, d)
		return
	}
	if slices.ContainsFunc(o.pending, func(other *opening) bool { return other.name == name }) {
		return
	}
	o.Workspace.ReloadProjects() // The file may be of a project that nothing has been watching.
	library := o.Workspace.Library
	file := &opening{name: name, reader: library.Open(name), read: make(chan struct{})}
	o.pending = append(o.pending, file)
	file.running = o.Jobs.Start(job.Job{
		Title:     "Opening " + path.Base(name),
		EachFrame: file.watchReader,
		Held:      func() bool { return o.pending[0] != file || o.Playing() },
		Ended:     func(err error) { o.ended(file, err) },
		Task: func(ctx context.Context, _ job.Progress) (func() error, error) {
			d, err := file.document(ctx, library)
			if err != nil {
				return nil, err
			}
			rows := outline.New(d)
			return func() error {
				if ctx.Err() == nil {
					o.tell(then, o.adopt(d, rows, name))
				}
				return ctx.Err()
			}, nil
		},
	})
}

// watchReader passes on the reader's progress and its end.
// A model loads through the library, which only a frame may ask.
func (file *opening) watchReader() {
	if file.isRead {
		return
	}
	if share := file.reader.Progress(); share >= 0 {
		file.running.Report(int(share*1000), 1000)
	}
	if file.reader.Ready() {
		file.isRead = true
		close(file.read)
	}
}

// document waits for the reader and makes the document, on a worker.
func (file *opening) document(ctx context.Context, library *engine.Library) (*document.Document, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-file.read:
	}
	s, err := file.reader.Scene()
	if err != nil {
		return nil, err
	}
	return document.New(library, s, file.name), nil
}

func (o *Opener) ended(file *opening, err error) {
	file.reader.Close()
	o.pending = slices.DeleteFunc(o.pending, func(other *opening) bool { return other == file })
	if !errors.Is(err, context.Canceled) {
		o.Notices.Fail(path.Base(file.name)+" could not be opened", err)
	}
}

func (o *Opener) tell(then Opened, d *document.Document) {
	if then != nil {
		o.Notices.Report(then(d))
	}
}

// smallScene is the most nodes that a scene may have for its outliner to start expanded.
const smallScene = 30

// adopt adds a document to the workspace, seen as its file was last time. It returns the file's document.
func (o *Opener) adopt(d *document.Document, rows *outline.Rows, name string) *document.Document {
	// The file may have been recovered while it was being read.
	if recovered := o.Workspace.Find(name); recovered != nil {
		o.Workspace.Active = recovered
		return recovered
	}
	o.Workspace.Take(d)
	o.Outlines.Keep(d, rows)
	if d.Scene.Len() <= smallScene {
		rows.ExpandAll(scene.Node{}, true)
	}
	seen, _ := o.Settings.Recall(name)
	d.Views.Bookmarks = seen.Bookmarks
	d.SetLayers(seen.Layers)
	if seen.Camera.Valid() {
		*d.Views.Steer(&d.Views.Panes[0]) = seen.Camera
		d.Views.AlignPanes()
		d.Views.Stream(&d.Views.Panes[0])
	}
	seen.Name = name
	o.Settings.Remember(seen)
	o.Notices.Say("Opened " + d.Title())
	return d
}
