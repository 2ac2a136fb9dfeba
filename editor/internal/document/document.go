// Package document holds the editor's open scenes, each with its world, selection, history and views.
//
// What changes a scene is elsewhere, in packages such as edit and tools. Each change is one
// transaction, which [Document.Edit] opens so that undo brings back the selection too.
package document

import (
	"errors"
	"path"

	"diorama/editor/internal/memo"
	"diorama/engine"
	"diorama/icons"
	"diorama/internal/slash"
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
	Views     Views
	Outline   Outline
	Ghost     Ghost
	// Outer is the document from which this prefab or section was entered, and Instance its node there.
	Outer    *Document
	Instance scene.ID

	// file is empty until the first save. origin is the model that the scene was made from, if any.
	file, origin string
	// madeIn is the folder whose project a scene with no file belongs to.
	madeIn string
	// saved is the serial of the state that the file holds.
	saved  int
	stored stored
	// stoodIn is the serial of the state that stands in for the file in other scenes.
	stoodIn int
	// isolated has the nodes that isolation leaves out, or is nil.
	isolated map[scene.ID]bool
	layers   LayerView
	history  history
	bare     bareSet
	// filesAt tells for which revision of the library the open instances are right.
	filesAt  int
	pointing *Pointing

	returnedLeftovers bool
}

// Outline is the list in which the user sees a document's nodes, as far as edits need to know it.
type Outline interface {
	// Expand shows or hides a node's children.
	Expand(n scene.Node, expanded bool)
	// Matches reports whether a node passes the list's filter. Without one, all do.
	Matches(n scene.Node) bool
}

// noOutline is the Outline of a document that no outliner has shown.
type noOutline struct{}

func (noOutline) Expand(scene.Node, bool) {}
func (noOutline) Matches(scene.Node) bool { return true }

// ErrNoSelection is the error of a command that needs something selected.
var ErrNoSelection = errors.New("nothing is selected")

// New returns the document of a scene that was read from a file, or from none if name is empty.
// It may run on a worker.
func New(library *engine.Library, s *scene.Scene, name string) *Document {
	name = resolved(library, name)
	d := &Document{Scene: s, World: engine.NewWorld(library, s, name), file: name}
	d.Outline = noOutline{}
	d.Ghost.library = library
	d.history.notes = map[int]stepNotes{}
	if engine.HoldsModel(library.FS(), name) || xmlio.IsDotScene(name) {
		d.file, d.origin = "", name
	} else if name != "" {
		d.stored = storedAs(s.File(), name)
	}
	d.World.Placeholders = true
	d.Selection = newSelection(s)
	d.Views = Views{Panes: defaultPanes(), doc: d, unframed: true}
	d.World.Follow(d.Views.Panes[0].Camera.Eye)
	if camera, ok := firstCamera(s); ok {
		// Streaming must start where the view will, or it would load what the camera never sees.
		d.World.Follow(s.World(camera).Col(3).Vec3())
	}
	d.Selection.prune()
	return d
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
	return slash.Dir(d.World.Name)
}

// Modified reports whether the scene differs from what was opened or last saved.
func (d *Document) Modified() bool { return d.Scene.Serial() != d.saved }

// Update brings the world, the selection and the first view up to date. Call it once a frame.
func (d *Document) Update() {
	d.followProject()
	d.World.Update()
	d.followFiles()
	d.Ghost.update()
	d.Selection.prune()
	if d.Views.unframed {
		d.Views.firstView()
	}
}

// Label returns a node's name, or what to call it if it has none.
func (d *Document) Label(n scene.Node) string {
	if name := d.Scene.Name(n); name != "" {
		return name
	}
	if c := Principal(d.Scene.Entries(n)); c != nil {
		return memo.Join("(", c.Element(), ")")
	}
	return "(node)"
}

// Icon returns the icon of a node's first component, or of a group or an empty node.
func (d *Document) Icon(n scene.Node) icons.Icon {
	if c := Principal(d.Scene.Entries(n)); c != nil {
		return scene.IconOf(c)
	}
	if d.Scene.FirstChild(n).Slot() != 0 {
		return icons.Group
	}
	return icons.Node
}
