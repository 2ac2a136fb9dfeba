package editor

import (
	"os"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/picker"
	"diorama/editor/internal/settings"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
)

// files opens, saves and closes documents, and asks before anything would be lost.
type files struct {
	*app
	opening []*opening
	// busy says that a job is reading or writing the files of open documents. waiting is what must follow it.
	busy    bool
	waiting []func()
	disk    diskWatch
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

func (f *files) rememberView(d *document.Document) {
	if d.World.Name != "" {
		f.settings.Remember(settings.File{Name: d.World.Name, Camera: d.Views.Panes[0].Camera, Bookmarks: d.Views.Bookmarks})
	}
}

func (f *files) close(d *document.Document) {
	if f.wait(func() { f.close(d) }) {
		return
	}
	if d != nil && slices.Contains(f.workspace.Documents, d) {
		f.bench.tools.Cancel()
		f.rememberView(d)
		f.workspace.Close(d)
		f.outlines.Forget(d)
	}
}

func (f *files) askClose(d *document.Document) { f.guard(d, func() { f.close(d) }) }

// guard calls then once a document's changes are saved or the user has let them go.
func (f *files) guard(d *document.Document, then func(), others ...choice) {
	if f.wait(func() { f.guard(d, then, others...) }) {
		return
	}
	if f.bench.tools.Cancel(); !d.Modified() || !slices.Contains(f.workspace.Documents, d) {
		then()
		return
	}
	f.workspace.Active = d
	f.notices.ask(&prompt{
		title: "Save the changes to " + d.Title() + "?", text: "If you don't save, they will be lost.", icon: icons.Warning,
		choices: slices.Concat([]choice{
			// What is edited while the save runs is asked about in its turn.
			{"Save", do(func() { f.save(d, func() { f.guard(d, then, others...) }) })},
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
		if f.wait(func() { next(rest) }) {
			return
		}
		if len(rest) == 0 {
			f.quitting = true
			f.window.Wake()
			return
		}
		f.guard(rest[0], func() { next(rest[1:]) })
	}
	next(slices.Clone(f.workspace.Documents))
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
