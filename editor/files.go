package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"diorama/editor/internal/demo"
	"diorama/editor/internal/document"
	"diorama/editor/internal/picker"
	"diorama/editor/internal/settings"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/adrg/xdg"
)

// files opens, saves and closes documents, and asks before anything would be lost.
type files struct {
	*app
	opening []*opening
	disk    diskWatch
}

type opening struct {
	*engine.Opening
	name string
	// then gets the document once it is open. It may be nil.
	then func(*document.Document) error
}

func (f *files) start(a *app) {
	f.app = a
	f.disk.start(a)
}

func (f *files) stop() {
	for _, d := range f.workspace.Documents {
		if d != f.doc() {
			f.rememberView(d)
		}
	}
	if f.doc() != nil {
		f.rememberView(f.doc())
	}
	f.disk.stop()
}

// folder returns where a file dialog should start.
func (f *files) folder() string {
	if d := f.doc(); d != nil && d.Folder() != "" {
		return d.Folder()
	}
	if len(f.settings.Files) > 0 {
		return path.Dir(f.settings.Files[0].Name)
	}
	return path.Dir(asset.DiskPath("here"))
}

func modelExtensions() []string { return append(formats.ModelExtensions(), "forest", "brush") }

func sceneExtensions() []string { return []string{"xml", "scene"} }

// newScene starts an empty scene, in place of the active one unless inTab.
func (f *files) newScene(inTab bool) {
	f.instead(inTab, func(replaced *document.Document) {
		f.workspace.Add(scene.New(nil), "")
		f.close(replaced)
	})
}

// instead calls do with the document that a new one is to replace, or nil, once the user has said what becomes of its changes.
func (f *files) instead(inTab bool, do func(replaced *document.Document)) {
	d := f.doc()
	if inTab || d == nil {
		do(nil)
		return
	}
	f.guard(d, func() { do(d) }, choice{"Keep in a tab", func() error { do(nil); return nil }})
}

func (f *files) askOpen(inTab bool) {
	f.instead(inTab, func(replaced *document.Document) {
		request := picker.Request{Title: "Open", Kind: "Scenes and models", Extensions: append(sceneExtensions(), modelExtensions()...), Folder: f.folder()}
		then := f.replacing(replaced)
		f.picker.Ask(request, func(name string) error {
			f.open(name, then)
			return nil
		})
	})
}

// openHere opens a file in place of the active document.
func (f *files) openHere(name string) {
	if d := f.workspace.Find(name); d != nil {
		f.workspace.Active = d
		return
	}
	f.instead(false, func(replaced *document.Document) { f.open(name, f.replacing(replaced)) })
}

// replacing returns what closes a document once another has opened, unless it has been edited since the user let it go.
func (f *files) replacing(old *document.Document) func(*document.Document) error {
	if old == nil {
		return nil
	}
	serial := old.Scene.Serial()
	return func(opened *document.Document) error {
		switch {
		case old.Scene.Serial() != serial:
		case old != opened:
			f.close(old)
		case old.Modified():
			// Opening a file over itself, without saving, goes back to what is on disk.
			name := old.World.Name
			f.close(old)
			f.open(name, nil)
		}
		return nil
	}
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
		f.opening = append(f.opening, &opening{f.library().Open(name), name, then})
		f.window.Wake()
	}
}

func (f *files) cancelOpening() {
	for _, o := range f.opening {
		o.Close()
	}
	f.opening = nil
}

func (f *files) poll() {
	f.disk.poll()
	for len(f.opening) > 0 && f.opening[0].Ready() && f.bench.player == nil {
		o := f.opening[0]
		f.opening = f.opening[1:]
		if s, err := o.Scene(); err != nil {
			f.notices.fail(path.Base(o.name)+" could not be opened", err)
		} else if d := f.adopt(s, o.name); o.then != nil {
			f.notices.report(o.then(d))
		}
		o.Close()
	}
}

// smallScene is the most nodes that a scene may have for its outliner to start expanded.
const smallScene = 30

func (f *files) adopt(s *scene.Scene, name string) *document.Document {
	d := f.workspace.Add(s, name)
	seen, _ := f.settings.Recall(name)
	if d.Bookmarks = seen.Bookmarks; seen.Camera.Valid() {
		*d.Steer(&d.Panes[0]) = seen.Camera
		d.AlignPanes()
		d.Stream(&d.Panes[0])
	}
	if s.Len() <= smallScene {
		d.Rows.ExpandAll(scene.Node{}, true)
	}
	seen.Name = name
	f.settings.Remember(seen)
	f.notices.say("Opened " + d.Title())
	f.window.Settle()
	return d
}

func (f *files) rememberView(d *document.Document) {
	if d.World.Name != "" {
		f.settings.Remember(settings.File{Name: d.World.Name, Camera: d.Panes[0].Camera, Bookmarks: d.Bookmarks})
	}
}

func (f *files) close(d *document.Document) {
	if d != nil && slices.Contains(f.workspace.Documents, d) {
		f.bench.tools.Cancel()
		f.rememberView(d)
		f.workspace.Close(d)
	}
}

func (f *files) askClose(d *document.Document) { f.guard(d, func() { f.close(d) }) }

// guard calls then once a document's changes are saved or the user has let them go.
func (f *files) guard(d *document.Document, then func(), others ...choice) {
	if f.bench.tools.Cancel(); !d.Modified() {
		then()
		return
	}
	f.workspace.Active = d
	f.notices.ask(&prompt{
		title: "Save the changes to " + d.Title() + "?", text: "If you don't save, they will be lost.", icon: icons.Warning,
		choices: slices.Concat([]choice{
			{"Save", func() error { f.save(d, then); return nil }},
			{"Don't save", func() error { then(); return nil }},
		}, others, []choice{{label: "Cancel"}}),
	})
}

// quit asks about each document with changes, and then ends the editor.
func (f *files) quit() {
	if f.notices.asking() && len(f.notices.prompts[0].choices) > 1 {
		return
	}
	if f.bench.player != nil {
		f.leaving = f.edit
	}
	var next func(rest []*document.Document)
	next = func(rest []*document.Document) {
		if len(rest) == 0 {
			f.quitting = true
			f.window.Wake()
			return
		}
		f.guard(rest[0], func() { next(rest[1:]) })
	}
	next(slices.Clone(f.workspace.Documents))
}

// save saves a document, with the prefabs and sections that were entered from it. then may be nil.
func (f *files) save(d *document.Document, then func()) {
	if d.File() == "" {
		f.saveAs(d, then)
	} else {
		f.write(d, d.File(), then)
	}
}

func (f *files) saveAll() {
	modified := slices.DeleteFunc(slices.Clone(f.workspace.Documents), func(d *document.Document) bool { return !d.Modified() })
	if i := slices.IndexFunc(modified, func(d *document.Document) bool { return d.File() == "" }); i >= 0 {
		f.workspace.Active = modified[i]
		f.saveAs(modified[i], f.saveAll)
	} else if len(modified) > 0 {
		f.saved(modified, f.workspace.SaveAll(modified))
	}
}

func (f *files) saveAs(d *document.Document, then func()) {
	proposal := strings.TrimSuffix(d.Title(), path.Ext(d.Title()))
	f.askWhere("Save As", "Diorama scenes", []string{"xml"}, proposal, func(name string) error {
		if slices.Contains(f.workspace.Documents, d) {
			f.write(d, name, then)
		}
		return nil
	})
}

// askWhere asks for a file to write. The first extension is added to a name that has none of them.
func (f *files) askWhere(title, kind string, extensions []string, proposal string, write func(name string) error) {
	request := picker.Request{Mode: picker.Save, Title: title, Kind: kind, Extensions: extensions, Folder: f.folder(), Name: proposal + "." + extensions[0]}
	f.picker.Ask(request, func(name string) error {
		if slices.Contains(extensions, strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))) {
			return write(name)
		}
		name += "." + extensions[0]
		if _, err := os.Lstat(name); err != nil {
			return write(name)
		}
		// The dialog asked about the name as it was typed, not about this one.
		f.notices.ask(&prompt{
			title: "Replace " + path.Base(name) + "?", text: "A file of that name is already in " + path.Dir(name) + ".", icon: icons.Warning,
			choices: []choice{{"Replace", func() error { return write(name) }}, {label: "Cancel"}},
		})
		return nil
	})
}

func (f *files) write(d *document.Document, name string, then func()) {
	together := slices.DeleteFunc(f.workspace.Inside(d), func(inner *document.Document) bool { return !inner.Modified() })
	together = append([]*document.Document{d}, together...)
	var err error
	if name == d.File() {
		err = f.workspace.SaveAll(together)
	} else if err = f.workspace.Save(d, name); err == nil && len(together) > 1 {
		err = f.workspace.SaveAll(together[1:])
	}
	if f.saved(together, err) && then != nil {
		then()
	}
}

// saved tells how a save of documents went, and reports whether it succeeded.
func (f *files) saved(docs []*document.Document, err error) bool {
	switch {
	case errors.Is(err, document.ErrChangedOnDisk):
		for _, d := range docs {
			f.safety.check(d)
		}
	case err != nil:
		f.notices.fail(docs[0].Title()+" was not saved", err)
	default:
		f.rememberView(docs[0])
		f.notices.say("Saved " + docs[0].File() + pick(len(docs) > 1, ", and "+counted(len(docs)-1, "other file"), ""))
	}
	return err == nil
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
