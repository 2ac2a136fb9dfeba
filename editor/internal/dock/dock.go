// Package dock puts the panels in their windows, and keeps the user's arrangement of them.
package dock

import (
	"slices"
	"time"

	"diorama/editor/internal/panels"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
	"diorama/engine"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Dock shows some panels, in their order.
type Dock struct {
	kit      *ui.Kit
	settings *settings.Settings
	panels   []panels.Panel

	// arranged is false until the docked layout has been loaded or made.
	arranged bool
	// scale is the one for which the docks' sizes are right. See followScale.
	scale float32
	// toFront is the panels that have yet to be brought before the others in their docks.
	toFront []string
	// floating holds the floating panels that are open, and floatingFocused says that one has the keyboard.
	floating        map[string]bool
	floatingFocused bool
	// staysOpen is where ImGui says that a panel has been closed. A local would escape to the heap.
	staysOpen bool
}

// New returns a dock with the layout that the settings hold, or else the default one.
func New(k *ui.Kit, s *settings.Settings, all []panels.Panel) *Dock {
	d := &Dock{kit: k, settings: s, panels: all, floating: map[string]bool{}, arranged: s.Layout != ""}
	if d.arranged {
		imgui.LoadIniSettingsFromMemory(withNewPanels(s.Layout, all))
		d.scale = s.LayoutScale
	}
	return d
}

// Show builds the whole window.
func (d *Dock) Show(f *engine.Frame) {
	// The bars come first, because the docks take the room that they leave.
	for _, p := range d.panels {
		if p.Info().Place == panels.Edge {
			p.Show(f)
		}
	}
	d.showDockSpace()
	d.floatingFocused = false
	for _, p := range d.panels {
		switch p.Info().Place {
		case panels.Edge:
		case panels.Free:
			p.Show(f)
		case panels.Floating:
			d.showFloating(p, f)
		default:
			d.showDocked(p, f)
		}
	}
	d.bringToFront()
	for _, p := range d.panels {
		if finisher, ok := p.(panels.Finisher); ok {
			finisher.FinishFrame()
		}
	}
}

// ShowPanel opens a panel, and brings it to the front. It panics if there is none of that name.
func (d *Dock) ShowPanel(name string) {
	i := slices.IndexFunc(d.panels, func(p panels.Panel) bool { return p.Info().Name == name })
	if i < 0 {
		panic("dock: no panel is named " + name)
	}
	p := d.panels[i]
	if opener, ok := p.(panels.Opener); ok {
		opener.Open()
	}
	if p.Info().Place == panels.Floating {
		d.floating[name] = true
	} else if p.Info().Place.Docked() {
		d.settings.Closed = slices.DeleteFunc(d.settings.Closed, func(closed string) bool { return closed == name })
		d.toFront = append(d.toFront, name)
	}
	d.kit.Redraw()
}

// TogglePanel opens or closes a floating panel.
func (d *Dock) TogglePanel(name string) { d.floating[name] = !d.floating[name] }

// TakenKeys returns the keys that the panels need for themselves in this frame.
func (d *Dock) TakenKeys() panels.Keys {
	// Escape closes the floating panel that has the keyboard.
	if d.floatingFocused && panels.Escaped() {
		return panels.AllKeys
	}
	taken := panels.NoKeys
	for _, p := range d.panels {
		if taker, ok := p.(panels.KeyTaker); ok {
			taken = max(taken, taker.TakenKeys())
		}
	}
	return taken
}

// FrameTook tells the panels that want to know how long a frame's work took.
func (d *Dock) FrameTook(f *engine.Frame, work time.Duration) {
	for _, p := range d.panels {
		if timed, ok := p.(panels.Timed); ok {
			timed.FrameTook(f, work)
		}
	}
}

// Arranging reports whether panels are still waiting to come to the front.
func (d *Dock) Arranging() bool { return len(d.toFront) > 0 }

func (d *Dock) bringToFront() {
	// A dock must exist for a frame before one of its tabs can be chosen.
	if len(d.toFront) > 0 && imgui.InternalFindWindowByName(d.toFront[0]).WasActive() {
		imgui.SetWindowFocusStr(d.toFront[0])
		d.toFront = d.toFront[1:]
		d.kit.Redraw()
	}
}

func (d *Dock) showDocked(p panels.Panel, f *engine.Frame) {
	k, info := d.kit, p.Info()
	if info.Place != panels.Centre && slices.Contains(d.settings.Closed, info.Name) {
		return
	}
	flags := imgui.WindowFlagsNoCollapse | imgui.WindowFlagsNoFocusOnAppearing
	docking := imgui.DockNodeFlags(imgui.DockNodeFlagsNoCloseButton)
	closable, padding := &d.staysOpen, k.Size(8, 8)
	if info.Place == panels.Centre {
		flags |= imgui.WindowFlagsNoScrollbar | imgui.WindowFlagsNoScrollWithMouse
		docking |= imgui.DockNodeFlags(imgui.DockNodeFlagsNoTabBar | imgui.DockNodeFlagsNoDockingOverMe)
		closable, padding = nil, ui.Vec{}
	}
	class := imgui.NewWindowClass()
	defer class.Destroy()
	class.SetDockNodeFlagsOverrideSet(docking)
	imgui.SetNextWindowClass(class)
	imgui.SetNextWindowSizeV(k.Size(420, 300), imgui.CondFirstUseEver)

	var visible bool
	d.staysOpen = true
	ui.Padded(padding, func() { visible = imgui.BeginV(info.Name, closable, flags) })
	if visible {
		p.Show(f)
	}
	imgui.End()
	if !d.staysOpen {
		d.settings.Closed = append(d.settings.Closed, info.Name)
	}
}

func (d *Dock) showFloating(p panels.Panel, f *engine.Frame) {
	k, info, screen := d.kit, p.Info(), imgui.MainViewport()
	if !d.floating[info.Name] {
		return
	}
	room := screen.Size().Sub(k.Size(30, 30))
	size := ui.Vec{X: min(k.Px(info.Width), room.X), Y: min(k.Px(info.Height), room.Y)}
	imgui.SetNextWindowPosV(screen.Center(), imgui.CondAppearing, ui.Vec{X: 0.5, Y: 0.5})
	imgui.SetNextWindowSizeV(size, imgui.CondAppearing)

	const flags = imgui.WindowFlagsNoDocking | imgui.WindowFlagsNoCollapse | imgui.WindowFlagsNoSavedSettings
	var visible bool
	d.staysOpen = true
	ui.Tinted(imgui.ColWindowBg, k.Theme.Popup, func() {
		ui.Padded(k.Size(16, 12), func() { visible = imgui.BeginV(info.Name, &d.staysOpen, flags) })
	})
	if visible {
		if imgui.IsWindowFocusedV(imgui.FocusedFlagsChildWindows) {
			d.floatingFocused = true
			d.staysOpen = d.staysOpen && !escapeCloses(p)
		}
		p.Show(f)
	}
	imgui.End()
	d.floating[info.Name] = d.staysOpen
}

// escapeCloses reports whether Escape was pressed, and nothing within a panel has a use for it.
func escapeCloses(p panels.Panel) bool {
	if taker, ok := p.(panels.KeyTaker); ok && taker.TakenKeys() == panels.AllKeys {
		return false
	}
	return panels.Escaped() && !panels.PopupIsOpen() && !imgui.CurrentIO().WantTextInput()
}
