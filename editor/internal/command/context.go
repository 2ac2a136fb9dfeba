package command

import (
	"image"
	"path/filepath"

	"diorama/editor/internal/compare"
	"diorama/editor/internal/document"
	"diorama/editor/internal/files"
	"diorama/editor/internal/importing"
	"diorama/editor/internal/job"
	"diorama/editor/internal/launch"
	"diorama/editor/internal/layers"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/outline"
	"diorama/editor/internal/playmode"
	"diorama/editor/internal/projectedit"
	"diorama/editor/internal/projectexport"
	"diorama/editor/internal/rehearsal"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/settle"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/view"
	"diorama/engine"

	"github.com/go-gl/mathgl/mgl64"
)

// Context is the whole editor but its window: what commands work on. Panels are handed only parts of it.
type Context struct {
	Workspace *document.Workspace
	Settings  *settings.Settings
	Themes    *settings.Themes
	Notices   *notice.Board
	Jobs      *job.Runner
	Files     *files.Files
	View      *view.View
	Tools     *tools.Tools
	Outlines  *outline.Outlines
	Layers    *layers.List
	Play      *playmode.Mode

	Projects   *projectedit.Editor
	Exports    *projectexport.Exporter
	Launcher   *launch.Launcher
	Importer   *importing.Importer
	Comparison *compare.Comparison
	Rehearsal  *rehearsal.Flight
	Settler    *settle.Settler

	Window Window
}

// Window is what commands need of the window.
type Window interface {
	// ShowPanel opens a panel and brings it to the front. TogglePanel closes one that is open.
	ShowPanel(name string)
	TogglePanel(name string)
	ResetLayout()
	// StartRenaming lets the user type a new name for the active node.
	StartRenaming()
	// Picture draws the current pane without the editor's overlays.
	Picture() (image.Image, error)
	Clipboard() string
	SetClipboard(text string)
}

// Document returns the active document. It is nil only on the start page.
func (c *Context) Document() *document.Document { return c.Workspace.Active }

// Placement returns where something new goes.
func (c *Context) Placement() mgl64.Vec3 { return c.View.Placement(c.Tools.Snap) }

// Surroundings are what a context is made from.
type Surroundings struct {
	Workspace *document.Workspace
	Settings  *settings.Settings
	Themes    *settings.Themes
	Notices   *notice.Board
	Window    Window
	Desktop   files.Desktop
	// Physics makes a physics world, or says why it cannot.
	Physics func() (engine.Physics, error)
	// StateFolder is where the editor keeps what it notes for the user, such as recovery data.
	StateFolder string
}

// NewContext joins the editor's parts up.
func NewContext(s Surroundings) *Context {
	c := &Context{Workspace: s.Workspace, Settings: s.Settings, Themes: s.Themes, Notices: s.Notices, Window: s.Window}
	c.Jobs = job.NewRunner(s.Desktop.Wake, c.Notices)
	c.Tools = tools.New(s.Settings.Tools)
	c.Outlines = &outline.Outlines{}
	c.Play = &playmode.Mode{}
	c.View = &view.View{Workspace: c.Workspace, Play: c.Play, Shading: view.Shaded}
	c.Exports = &projectexport.Exporter{
		Workspace: c.Workspace, Jobs: c.Jobs, Notices: c.Notices, Settings: c.Settings,
		RecordFolder: filepath.Join(s.StateFolder, "exports"),
	}
	c.Projects = &projectedit.Editor{Workspace: c.Workspace, Written: c.Exports.Changed}
	c.Layers = &layers.List{View: c.View}
	c.Importer = &importing.Importer{View: c.View}
	c.Comparison = &compare.Comparison{View: c.View, Jobs: c.Jobs}
	c.Rehearsal = &rehearsal.Flight{Workspace: c.Workspace, Notices: c.Notices}
	c.Settler = &settle.Settler{View: c.View, Jobs: c.Jobs, Notices: c.Notices, Physics: s.Physics}
	c.Files = files.New(&files.Services{
		Workspace: c.Workspace, Outlines: c.Outlines, Jobs: c.Jobs, Notices: c.Notices, Settings: c.Settings,
		Exports: c.Exports, Desktop: s.Desktop, CancelGesture: c.Tools.Cancel, Playing: c.Play.Playing,
	}, filepath.Join(s.StateFolder, "recovery"))
	c.Launcher = &launch.Launcher{
		Workspace: c.Workspace, Saver: c.Files.Saver, Exports: c.Exports, Notices: c.Notices,
		ConsentFile: filepath.Join(s.StateFolder, "consent.json"),
		Wake:        s.Desktop.Wake, ShowOutput: func() { c.Window.ShowPanel("Output") },
	}
	return c
}

// Poll takes in what workers and the disk have brought, and reports whether a job has ended. Call it early in a frame.
func (c *Context) Poll() (ended bool) {
	if !c.Editing() {
		ended = c.Jobs.Poll()
		c.Files.Poll()
	}
	c.Comparison.Update()
	c.Launcher.Poll()
	return ended
}

// Editing reports whether a drag or a form has a transaction open. Whatever else would edit must wait for its end.
func (c *Context) Editing() bool { return c.Document() != nil && c.Document().Scene.Editing() }

// Update brings the active document, and what follows it, up to date. Call it once in each frame of editing.
func (c *Context) Update() {
	d := c.Document()
	d.Views.Stream(&d.Views.Panes[0])
	d.World.ShowTypeModels(c.Settings.Overlays.Icons)
	c.Workspace.Update()
	c.Outlines.Of(d).Update()
	c.Importer.Update()
}
