// Package view says what the user is looking at: which document, through which pane, and drawn how.
// Commands change it, and panels read it.
package view

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/playmode"
	"diorama/editor/internal/tools"
	"diorama/engine"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Shading is how surfaces are drawn.
type Shading string

// The shadings, by the names that menus show.
const (
	Shaded    Shading = "Shaded"
	Unlit     Shading = "Unlit"
	Wireframe Shading = "Wireframe"
	Bounds    Shading = "Bounds"
	// DefaultLight is the viewport's own light in place of the scene's, for working in a dark level.
	DefaultLight Shading = "Default Light"
)

// View is the state of the viewport that lasts from frame to frame.
type View struct {
	Workspace *document.Workspace
	Play      *playmode.Mode

	// FourPanes shows all of the document's panes. Current is the one that commands act on.
	FourPanes bool
	Current   int
	Shading   Shading
	// Animate runs every emitter and shader, instead of only the selected emitters.
	Animate    bool
	Statistics bool
	// MenuPoint is where in the scene the context menu was opened, or nil if it is not open.
	MenuPoint *mgl64.Vec3
	// Cursor is where the mouse last was over a pane.
	Cursor Cursor
	// AssetsFolder is the folder that the Assets panel shows, if it is not the scene's own.
	AssetsFolder string
	// Ctrl says that the key is held, which turns snapping the other way.
	Ctrl bool

	memory memoryCount
}

// Cursor is a pixel of a pane. Over says that the mouse is still there.
type Cursor struct {
	Pane  int
	Pixel mgl64.Vec2
	Over  bool
}

// Document returns the active document, or nil.
func (v *View) Document() *document.Document { return v.Workspace.Active }

// Library returns the resources that all documents share.
func (v *View) Library() *engine.Library { return v.Workspace.Library }

// Playing reports whether the scene is being played instead of edited.
func (v *View) Playing() bool { return v.Play.Playing() }

// World returns the world that the viewport shows.
func (v *View) World() *engine.World {
	if v.Playing() {
		return v.Play.Session.World()
	}
	return v.Document().World
}

// Building reports whether the edited scene has more new objects than one frame can place.
func (v *View) Building() bool {
	d := v.Document()
	return d.World.Building() || d.Outer != nil && d.Outer.World.Building()
}

// Pane returns the pane that commands act on.
func (v *View) Pane() *document.Pane { return &v.Document().Views.Panes[v.Current] }

// Camera returns the current pane's camera, to be moved. The pane stops looking through a camera of the scene.
func (v *View) Camera() *document.Camera { return v.Document().Views.Steer(v.Pane()) }

// Active returns the node that was selected last, or the root if nothing is selected.
func (v *View) Active() scene.Node {
	n, _ := v.Document().Selection.Active()
	return n
}

// Frame fits the selection into the current pane.
func (v *View) Frame() { v.Document().Views.Frame(v.Pane()) }

// Reveal selects a node and frames it.
func (v *View) Reveal(n scene.Node) {
	v.Document().Selection.Set(n)
	v.Frame()
}

// ToggleFourPanes switches between one pane and four.
func (v *View) ToggleFourPanes() {
	v.FourPanes, v.Current = !v.FourPanes, 0
	if v.FourPanes {
		v.Document().Views.AlignPanes()
	}
}

// Placement returns where something new goes: where the context menu was opened, or else in the middle of the view.
func (v *View) Placement(snap tools.Snap) mgl64.Vec3 {
	if v.MenuPoint != nil {
		return v.Snapped(*v.MenuPoint, snap)
	}
	pane := v.Pane()
	middle := mgl64.Vec2{pane.Width / 2, pane.Height / 2}
	return v.Snapped(v.Document().Views.Surface(pane, middle, nil).Point, snap)
}

// UnderCursor is Placement, except that it takes the surface under the mouse if that is over a pane.
func (v *View) UnderCursor(snap tools.Snap) mgl64.Vec3 {
	// Ctrl is held as part of a shortcut here, and so does not turn snapping the other way.
	snap.Steps = snap.Steps != v.Ctrl
	if v.MenuPoint != nil || !v.Cursor.Over {
		return v.Placement(snap)
	}
	views := &v.Document().Views
	return v.Snapped(views.Surface(&views.Panes[v.Cursor.Pane], v.Cursor.Pixel, nil).Point, snap)
}

// Snapped returns a point on the grid's X and Z, if snapping is in effect.
func (v *View) Snapped(at mgl64.Vec3, snap tools.Snap) mgl64.Vec3 {
	if snap.Steps != v.Ctrl {
		at[0] = mgl64.Round(at[0]/snap.Move, 0) * snap.Move
		at[2] = mgl64.Round(at[2]/snap.Move, 0) * snap.Move
	}
	return at
}
