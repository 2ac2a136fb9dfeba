// Package tools turns the mouse and keys over the viewport into selection, camera moves and edits.
//
// [Tools] takes plain [Input] and paints through an [overlay.Painter], so the package knows no UI
// toolkit and is tested with made-up input. It moves the camera itself, and leaves the left button
// to the [Tool] that has been chosen from [Table].
package tools

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/placing"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
)

// Tool is what the left button does in the viewport.
type Tool interface {
	// Hover follows the cursor and takes keys while no gesture is under way: a tool finds here what it will show,
	// such as a ghost of what a press would add. It is called when the input, the view or the scene has changed.
	Hover(c *Context, in Input)
	// Press starts a gesture, or says why it cannot. A tool whose press is the whole of its work returns nil.
	Press(c *Context, in Input) (Gesture, error)
	// Paint draws the tool over a pane. It is called for every pane in every frame, so it should allocate nothing.
	Paint(c *Context, p Picture)
}

// Preparer is a tool that has something to do when it is chosen.
type Preparer interface {
	Prepare(c *Context, d *document.Document)
}

// Configurable is a tool with settings of its own, which the viewport shows while it is chosen.
type Configurable interface {
	// Configure describes the settings to a form. It is called in every frame, so it should allocate nothing.
	Configure(c *Context, form Form)
}

// KeyTaker is a tool that has keys of its own while it hovers, such as one to turn its ghost.
type KeyTaker interface {
	// TakenKeys returns the shortcuts, written as in [Kind], that are the tool's for now and no command's.
	TakenKeys() []string
}

// Gesture lasts from a button's press to its release or to Enter. Escape cancels it.
// One that edits keeps a transaction open meanwhile, so that it is one undo step.
type Gesture interface {
	// Update takes each frame's input, the last one included.
	Update(in Input)
	End(in Input) error
	// Cancel undoes all that the gesture did.
	Cancel()
}

// Staged is a gesture that outlasts a release of the button, such as a block's base and then its height.
type Staged interface {
	// NextStage is called at each release. It reports whether the gesture goes on.
	NextStage() bool
}

// Continuous is a gesture that may change things while the mouse rests, and so needs frames.
type Continuous interface {
	Moving() bool
}

// Painted is a gesture that draws over the pane in which it began.
type Painted interface {
	Paint(canvas *overlay.Canvas)
}

// Picture is a pane that is being painted.
type Picture struct {
	*overlay.Canvas
	Doc *document.Document
	// HasInput says that this is the pane of the [Context].
	HasInput bool
}

// Context is what tools work on and with, and where they say what they have found.
type Context struct {
	Options
	// Scale is the size of the UI, which handles and icons follow.
	Scale float64
	// Models are what the scatter tool paints.
	Models []scene.Component
	// Fence has the models that the path tool makes fences of.
	Fence []scene.Component
	// Placer has what the place tool places.
	Placer placing.Placer

	// Hovered is what a click would select.
	Hovered Candidate
	// Status says how the last click or the current gesture stands, such as "2 of 4".
	Status string

	// doc and pane are where input goes. They stay the same throughout a gesture.
	doc  *document.Document
	pane *document.Pane
	// onHandle says that the cursor is on a handle of the tool, which then gets a press even with Alt.
	onHandle bool
	clicks   clickCycle
	// finished says that the tool has been put down, so that Move is chosen again.
	finished bool
	// noIcons says that the last picture had no icons. What is not drawn is not picked.
	noIcons bool
}

func (c *Context) view() *geom.View { return new(c.doc.Views.View(c.pane)) }

// dragThreshold is how far the cursor must go, in pixels, before a press is a drag and not a click.
const dragThreshold = 4

func (c *Context) dragged(from, to mgl64.Vec2) bool {
	return to.Sub(from).Len() >= dragThreshold*c.Scale
}

// hotInk is the colour of what the cursor is on.
var hotInk = themes.Colour{R: 255, G: 214, B: 51, A: 255}
