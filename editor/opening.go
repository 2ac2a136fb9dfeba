package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"diorama/editor/internal/demo"
	"diorama/editor/internal/document"
	"diorama/editor/internal/outline"
	"diorama/engine"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/adrg/xdg"
)

// opening is a file on its way to becoming a document.
type opening struct {
	*engine.Opening
	name string
	// made gets the document from a worker. It is nil until the scene has been read.
	made chan *document.Document
	rows *outline.Rows
	// then gets the document once it is open. It may be nil.
	then func(*document.Document) error
}

// open reads a file on a worker. Until that has succeeded, nothing that is open changes.
func (f *files) open(name string, then func(*document.Document) error) {
	if d := f.workspace.Find(name); d != nil {
		if f.workspace.Active = d; then != nil {
			f.notices.report(then(d))
		}
		return
	}
	if !slices.ContainsFunc(f.opening, func(o *opening) bool { return o.name == name }) {
		f.opening = append(f.opening, &opening{Opening: f.library().Open(name), name: name, then: then})
		f.window.Wake()
	}
}

func (f *files) cancelOpening() {
	for _, o := range f.opening {
		o.Close()
	}
	f.opening = nil
}

// pollOpening takes in the files that are ready, in the order in which they were asked for.
func (f *files) pollOpening() {
	for len(f.opening) > 0 && f.opening[0].Ready() && f.bench.player == nil {
		o := f.opening[0]
		s, err := o.Scene()
		if err == nil && o.made == nil {
			o.made = make(chan *document.Document, 1)
			go func() {
				d := document.New(f.library(), s, o.name)
				o.rows = outline.New(d)
				o.made <- d
				f.window.Wake()
			}()
		}
		if err == nil && len(o.made) == 0 {
			return
		}
		if f.opening = f.opening[1:]; err != nil {
			f.notices.fail(path.Base(o.name)+" could not be opened", err)
		} else if d := f.adopt(<-o.made, o); o.then != nil {
			f.notices.report(o.then(d))
		}
		o.Close()
	}
}

// smallScene is the most nodes that a scene may have for its outliner to start expanded.
const smallScene = 30

func (f *files) adopt(d *document.Document, o *opening) *document.Document {
	name := o.name
	if recovered := f.workspace.Find(name); recovered != nil {
		f.workspace.Active = recovered
		return recovered
	}
	f.workspace.Take(d)
	f.outlines.Keep(d, o.rows)
	seen, _ := f.settings.Recall(name)
	if d.Views.Bookmarks = seen.Bookmarks; seen.Camera.Valid() {
		*d.Views.Steer(&d.Views.Panes[0]) = seen.Camera
		d.Views.AlignPanes()
		d.Views.Stream(&d.Views.Panes[0])
	}
	if d.Scene.Len() <= smallScene {
		f.outlines.Of(d).ExpandAll(scene.Node{}, true)
	}
	seen.Name = name
	f.settings.Remember(seen)
	f.notices.say("Opened " + d.Title())
	f.window.Settle()
	return d
}

// openDemo opens the built-in level from the user's data folder. A copy that the user has changed opens as it is.
func (f *files) openDemo() error {
	folder := filepath.Join(xdg.DataHome, "diorama", "demo")
	if err := demo.Write(folder); err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("the demo cannot be written: %w", err)
	}
	f.openHere(asset.DiskPath(filepath.Join(folder, "demo.xml")))
	return nil
}
