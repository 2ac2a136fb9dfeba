// Package themes holds the editor's colours and metrics.
//
// A theme is plain data, with no UI toolkit in it, so that its contrast can be
// tested without a window and the viewport can share it with the panels.
// Colours are named for their role rather than for a widget: a user's theme
// stays short, and goes on working when a panel is added.
package themes

// Theme is one complete look.
type Theme struct {
	Name string // shown in the list of themes

	Backdrop    Colour // bars, and the gaps between panels
	Panel       Colour // background of a panel
	Popup       Colour // menus, tooltips and dialogs
	Field       Colour // text boxes and other inputs
	FieldHover  Colour // an input under the cursor
	Button      Colour // a button at rest
	ButtonHover Colour // a button or row under the cursor
	Header      Colour // section headers
	Border      Colour // borders and separators
	Selection   Colour // background of a selected row

	Text     Colour // ordinary text and icons
	TextDim  Colour // hints, units and shortcuts
	Accent   Colour // the active tool, check marks and primary buttons
	OnAccent Colour // text on Accent
	Error    Colour // error messages
	Warning  Colour // warnings
	Success  Colour // confirmations

	// The axes serve both as text on Field and as gizmo handles.
	AxisX, AxisY, AxisZ Colour

	SkyTop, SkyBottom Colour // the viewport's background gradient
	Grid              Colour // the ground grid
	Outline           Colour // outline of a selected object
	Hover             Colour // outline of the object under the cursor

	// Tints of node icons.
	Camera, Light, Model, Prefab Colour

	Rounding    float32 // corner radius, in pixels at 100% scale
	BorderWidth float32 // border of fields and buttons, in pixels at 100% scale
}
