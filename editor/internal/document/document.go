// Package document is the editor without its window: open scenes, selection,
// history, commands, cameras and the tools of the viewport.
//
// Tools take plain [Input] and paint through a [Painter], so they know no UI
// toolkit and are tested with made-up input. Every command is one transaction.
package document

import (
	"errors"
	"path"
	"sync"

	"diorama/editor/internal/memo"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"
	"diorama/xmlio"
)

// Document is one open scene, with its own history, selection and views.
type Document struct {
	// Number tells the document from any other that its workspace has had.
	Number    int
	Scene     *scene.Scene
	World     *engine.World
	Selection Selection
	Rows      *Rows
	// Panes are the viewport's cameras. The first is the one of the single-pane layout.
	Panes     [4]Pane
	Bookmarks []Bookmark
	// LoadAll loads every section, instead of those around the camera.
	LoadAll bool
	// Outer is the document from which this prefab or section was entered, and Instance its node there.
	Outer    *Document
	Instance scene.ID

	// file is empty until the first save. origin is the model that the scene was made from, if any.
	file, origin string
	saved        int
	stored       stored
	// stoodIn is the serial of the state that stands in for the file in other scenes.
	stoodIn  int
	unframed bool
	isolated map[scene.ID]bool

	// selections holds, by serial, what was selected around each step, for undo to bring back.
	selections map[int][2][]scene.ID
	before     []scene.ID
	// again repeats the last step that can be repeated. The open transaction's is next, once that has been committed.
	again, next func() error
	inspection  inspectionCache
}

// errNoSelection is the error of a command that needs something selected.
var errNoSelection = errors.New("nothing is selected")

// New returns the document of a scene that was read from a file, or from none if name is empty.
// It may run on a worker.
func New(library *engine.Library, s *scene.Scene, name string) *Document {
	name = resolved(library, name)
	d := &Document{Scene: s, World: engine.NewWorld(library, s, name), Rows: newRows(s), file: name, selections: map[int][2][]scene.ID{}}
	var beside sync.WaitGroup
	if engine.IsModel(name) || xmlio.IsDotScene(name) {
		d.file, d.origin = "", name
	} else if name != "" {
		beside.Go(func() { d.stored = storedAs(s.File(), name) })
	}
	d.Rows.Update() // It too only reads the scene.
	beside.Wait()
	d.World.Placeholders, d.Selection, d.Panes, d.unframed = true, newSelection(s), defaultPanes(), true
	d.World.Follow(d.Panes[0].Camera.Eye)
	if camera, ok := firstCamera(s); ok {
		// Streaming must start where the view will, or it would load what the camera never sees.
		d.World.Follow(s.World(camera).Col(3).Vec3())
	}
	d.Selection.prune()
	return d
}

func firstCamera(s *scene.Scene) (scene.Node, bool) {
	if n, ok := s.ByID(s.Camera()); ok {
		if _, ok := scene.Get[scene.Camera](s, n); ok {
			return n, true
		}
	}
	for n := range s.All() {
		if _, ok := scene.Get[scene.Camera](s, n); ok {
			return n, true
		}
	}
	return scene.Node{}, false
}

// File returns the name of the scene's file, or "" if it has never been saved.
func (d *Document) File() string { return d.file }

// Title returns the name that tabs and the window show.
func (d *Document) Title() string {
	if d.World.Name == "" {
		return "Untitled"
	}
	return path.Base(d.World.Name)
}

// Folder returns the folder of the scene's file or of the model that it was opened from, or "".
func (d *Document) Folder() string {
	if d.World.Name == "" {
		return ""
	}
	return path.Dir(d.World.Name)
}

// Modified reports whether the scene differs from what was opened or last saved.
func (d *Document) Modified() bool { return d.Scene.Serial() != d.saved }

// Update brings the world, the selection and the rows up to date. Call it once a frame.
func (d *Document) Update() {
	d.World.Update()
	d.Selection.prune()
	d.Rows.Update()
	if d.unframed {
		d.firstView()
	}
}

// Stream loads sections around a pane's camera, or all of them if LoadAll is set.
func (d *Document) Stream(p *Pane) {
	switch view := d.View(p); {
	case d.LoadAll:
		d.World.LoadAll()
	case d.unframed:
	case view.FOV == 0 && p.Through == 0:
		d.World.Follow(p.Camera.Target())
	default:
		d.World.Follow(view.Eye())
	}
}

// Label returns a node's name, or what to call it if it has none.
func (d *Document) Label(n scene.Node) string {
	if name := d.Scene.Name(n); name != "" {
		return name
	}
	if entries := d.Scene.Entries(n); len(entries) > 0 {
		return memo.Join("(", entries[0].Component.Element(), ")")
	}
	return "(node)"
}

// Icon returns the icon of a node's first component, or of a group or an empty node.
func (d *Document) Icon(n scene.Node) icons.Icon {
	if entries := d.Scene.Entries(n); len(entries) > 0 {
		return scene.IconOf(entries[0].Component)
	}
	if d.Scene.FirstChild(n).Slot() != 0 {
		return icons.Group
	}
	return icons.Node
}
