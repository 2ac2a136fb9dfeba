package files

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"diorama/editor/internal/demo"
	"diorama/editor/internal/document"
	"diorama/editor/internal/notice"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/adrg/xdg"
)

// Opener makes documents: new ones, and from files. Until a file has been read, nothing that is open changes.
type Opener struct {
	*Services
	dialogs *Dialogs
	closer  *Closer
	// pending are the files that are being read, in the order in which they were asked for.
	pending []*opening
}

// Opened is told of a document once it is open.
type Opened func(*document.Document) error

// NewTab starts an empty scene beside those that are open.
func (o *Opener) NewTab() { o.Workspace.Add(scene.New(nil), "") }

// New starts an empty scene in place of the active one.
func (o *Opener) New() {
	o.makeRoom(func(replaced *document.Document) {
		o.NewTab()
		o.closer.Discard(replaced)
	})
}

// makeRoom asks what becomes of the active document's changes. It calls then with the document to close, or nil.
func (o *Opener) makeRoom(then func(replaced *document.Document)) {
	active := o.Workspace.Active
	if active == nil {
		then(nil)
		return
	}
	o.closer.letGo(active, func() { then(active) }, notice.Do("Keep in a tab", func() { then(nil) }))
}

// AskFile asks for a file to open.
func (o *Opener) AskFile(then func(name string) error) {
	dialog := notice.FileDialog{Title: "Open", Kind: AnyOpenable.Kind, Extensions: AnyOpenable.Extensions}
	dialog.Folder = o.dialogs.Folder()
	o.Desktop.AskFile(dialog, then)
}

// AskAndOpen is Open for a file that is yet to be chosen. It asks about the active document's changes first.
func (o *Opener) AskAndOpen() {
	o.makeRoom(func(replaced *document.Document) {
		closeReplaced := o.replacing(replaced)
		o.AskFile(func(name string) error {
			o.OpenInTab(name, closeReplaced)
			return nil
		})
	})
}

// Open opens a file in place of the active document.
func (o *Opener) Open(name string) {
	if d := o.Workspace.Find(name); d != nil {
		o.Workspace.Active = d
		return
	}
	o.makeRoom(func(replaced *document.Document) { o.OpenInTab(name, o.replacing(replaced)) })
}

// replacing returns what closes old once another document has opened.
func (o *Opener) replacing(old *document.Document) Opened {
	if old == nil {
		return nil
	}
	givenUp := old.Scene.Serial()
	return func(opened *document.Document) error {
		switch {
		case old.Scene.Serial() != givenUp:
			// It has been edited since the user gave up its changes, so it stays.
		case old != opened:
			o.closer.Discard(old)
		case old.Modified():
			// Opening a file over itself, without saving, goes back to what is on disk.
			name := old.World.Name
			o.closer.Discard(old)
			o.OpenInTab(name, nil)
		}
		return nil
	}
}

// OpenDemo opens the built-in level from the user's data folder. A copy that the user has changed opens as it is.
func (o *Opener) OpenDemo() error {
	folder := filepath.Join(xdg.DataHome, "diorama", "demo")
	if err := demo.Write(folder); err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("the demo cannot be written: %w", err)
	}
	o.Open(asset.DiskPath(filepath.Join(folder, "demo.xml")))
	return nil
}
