// Package sceneview is the Viewport panel: the scene tabs, over one or four panes.
// It hands input to the tools, and draws the pictures that lie under them.
package sceneview

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/rehearsal"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/viewport/window"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// Panel is the Viewport.
type Panel struct {
	Kit       *ui.Kit
	Window    *window.Window
	View      *view.View
	Commands  *panels.Commands
	Notices   *notice.Board
	Settings  *settings.Settings
	Tools     *tools.Tools
	Rehearsal *rehearsal.Flight
	Drag      *panels.Drag
	Pictures  *Pictures
	// Asking reports whether a dialog waits for the user, who then needs the mouse.
	Asking func() bool

	tabs tabs
	menu contextMenu
	// painter and toolForm are lent to the tools through interfaces. Locals would escape to the heap.
	painter    ui.Painter
	toolForm   toolForm
	lastCursor mgl64.Vec2
	// carrying says that, in this frame, a file is being dragged over a pane.
	carrying bool
}

// pane is one of the document's panes, where it is on the screen in this frame.
type pane struct {
	*document.Pane
	index        int
	origin, size ui.Vec
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Viewport", Icon: icons.Panes, Place: panels.Centre}
}

// Show implements [panels.Panel].
func (p *Panel) Show(f *engine.Frame) {
	ui.Disabled(p.View.Playing(), p.showTabs)
	origin, size, gap := imgui.CursorScreenPos(), imgui.ContentRegionAvail(), p.Kit.Px(2)
	count := 1
	if p.View.FourPanes && !p.View.Playing() {
		count, size = 4, ui.Vec{X: float32(int(size.X-gap) / 2), Y: float32(int(size.Y-gap) / 2)}
	}
	if size.X < 1 || size.Y < 1 {
		count = 0
	}
	p.Pictures.showing, p.carrying = count, false
	for i := range count {
		offset := ui.Vec{X: float32(i%2) * (size.X + gap), Y: float32(i/2) * (size.Y + gap)}
		imgui.PushIDInt(int32(i))
		p.showPane(f, pane{&p.View.Document().Views.Panes[i], i, origin.Add(offset), size})
		imgui.PopID()
	}
	if !p.carrying {
		p.Tools.StopCarrying()
	}
	p.showContextMenu()
	// Files that were dropped on no pane land in the middle of the view.
	if dropped := p.Window.Dropped(); len(dropped) > 0 {
		p.dropFromDesktop(dropped, p.View.Placement(p.Tools.Snap))
	}
}

func (p *Panel) showPane(f *engine.Frame, n pane) {
	const anyButton = imgui.ButtonFlagsMouseButtonLeft | imgui.ButtonFlagsMouseButtonMiddle |
		imgui.ButtonFlagsMouseButtonRight
	list := imgui.WindowDrawList()
	n.Width, n.Height = float64(n.size.X), float64(n.size.Y)
	p.Pictures.showPane(n)
	imgui.SetCursorScreenPos(n.origin)
	imgui.SetNextItemAllowOverlap()
	imgui.InvisibleButtonV("pane", n.size, anyButton)
	ui.Mark("pane", "")
	// ImGui calls an item that allows overlap hovered only from its second frame, by when a quick click is over.
	const evenIfOverlapped = imgui.HoveredFlagsAllowWhenOverlappedByItem
	within := imgui.IsItemHoveredV(evenIfOverlapped)
	draggedOver := imgui.IsItemHoveredV(evenIfOverlapped | imgui.HoveredFlagsAllowWhenBlockedByActiveItem)

	p.painter = ui.Painter{Kit: p.Kit, List: list, Origin: n.origin}
	list.PushClipRectV(n.origin, n.origin.Add(n.size), true)
	defer list.PopClipRect()
	if p.View.Playing() {
		p.feedPlayer(within)
		p.paintPlay(n)
		return
	}
	// The tools are painted under the pane's buttons, but must know first whether the cursor is on one.
	const toolsLayer, buttonsLayer = 0, 1
	list.ChannelsSplit(2)
	list.ChannelsSetCurrent(buttonsLayer)
	onAxes := p.showAxes(n)
	onButton := p.showControls(n)
	list.ChannelsSetCurrent(toolsLayer)
	p.feedTools(f, n, within, onButton, onAxes)
	if draggedOver {
		p.receive(n)
	}
	p.Tools.Paint(p.View.Document(), n.Pane, &p.painter, &p.Kit.Theme, p.Settings.Overlays)
	list.ChannelsMerge()
}

// cursor returns the middle of the pixel under the mouse, from the pane's corner.
func (n pane) cursor() mgl64.Vec2 {
	mouse := imgui.MousePos().Sub(n.origin)
	return mgl64.Vec2{float64(mouse.X) + 0.5, float64(mouse.Y) + 0.5}
}

// receive takes what is dragged from the Assets panel or dropped from the desktop, on the surface under the cursor.
func (p *Panel) receive(n pane) {
	fromDesktop := p.Window.Dropped()
	if len(fromDesktop) == 0 && !p.Drag.Active() || p.receiveTexture(n, fromDesktop) {
		return
	}
	if len(fromDesktop) == 0 && p.carry(n) {
		return
	}
	views := &p.View.Document().Views
	at := p.View.Snapped(views.Surface(n.Pane, n.cursor(), nil).Point, p.Tools.Snap)
	seen := views.View(n.Pane)
	if pixel, ok := seen.Project(at); ok {
		p.painter.Disc(pixel, float64(p.Kit.Px(7)), p.Kit.Theme.Backdrop)
		p.painter.Disc(pixel, float64(p.Kit.Px(5)), p.Kit.Theme.Accent)
	}
	if len(fromDesktop) > 0 {
		p.dropFromDesktop(fromDesktop, at)
	} else if names := p.Drag.Take(); names != nil {
		p.Commands.Call("import", command.Files{Names: names, At: at})
		imgui.SetWindowFocus()
	} else if parts := p.Drag.TakeParts(); parts != nil {
		p.Commands.Call("add-parts", command.Parts{Parts: parts, At: &at})
		imgui.SetWindowFocus()
	}
}

func (p *Panel) dropFromDesktop(osPaths []string, at mgl64.Vec3) {
	dropped := command.Files{At: at}
	for _, osPath := range osPaths {
		dropped.Names = append(dropped.Names, asset.DiskPath(osPath))
	}
	p.Commands.Call("drop-files", dropped)
}
