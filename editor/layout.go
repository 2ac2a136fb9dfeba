package editor

import (
	"slices"

	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

type panel struct {
	name string
	icon icons.Icon
	show func()
	// bare has no padding and no scrollbar.
	bare bool
}

func (b *bench) allPanels() []panel {
	// The inspector comes first, so that what is typed in it is committed before a click elsewhere changes the selection.
	return []panel{
		{"Inspector", icons.Inspector, b.inspector.show, false},
		{"Outliner", icons.Outliner, b.outliner.show, false},
		{"Viewport", icons.Panes, b.viewport.show, true},
		{"Resources", icons.Resources, b.resources.show, false},
		{"Assets", icons.Folder, b.assets.show, false},
		{"Problems", icons.Warning, b.problems.show, false},
		{"History", icons.History, b.history.show, false},
		{"Timing", icons.Timing, b.timing.show, false},
	}
}

func (b *bench) isOpen(name string) bool { return !slices.Contains(b.settings.Closed, name) }

func (b *bench) setOpen(name string, open bool) {
	b.outliner.focused = false
	if b.settings.Closed = slices.DeleteFunc(b.settings.Closed, func(closed string) bool { return closed == name }); open {
		b.front = append(b.front, name)
		b.window.Settle()
	} else {
		b.settings.Closed = append(b.settings.Closed, name)
	}
}

func (b *bench) showPanels() {
	k := b.kit
	class := imgui.NewWindowClass()
	defer class.Destroy()
	for _, p := range b.panels {
		flags, padding := imgui.WindowFlagsNoCollapse|imgui.WindowFlagsNoFocusOnAppearing, k.Size(8, 8)
		b.staysOpen = true
		closable, docking := &b.staysOpen, imgui.DockNodeFlags(imgui.DockNodeFlagsNoCloseButton)
		if p.bare {
			closable, padding = nil, ui.Vec{}
			flags |= imgui.WindowFlagsNoScrollbar | imgui.WindowFlagsNoScrollWithMouse
			docking |= imgui.DockNodeFlags(imgui.DockNodeFlagsNoTabBar | imgui.DockNodeFlagsNoDockingOverMe)
		} else if !b.isOpen(p.name) || b.doc() == nil {
			continue
		}
		class.SetDockNodeFlagsOverrideSet(docking)
		imgui.SetNextWindowClass(class)
		imgui.SetNextWindowSizeV(k.Size(420, 300), imgui.CondFirstUseEver)
		var visible bool
		ui.Padded(padding, func() { visible = imgui.BeginV(p.name, closable, flags) })
		open := b.staysOpen
		if visible && b.doc() != nil {
			p.show()
		} else if p.name == "Outliner" {
			b.outliner.focused = false
		}
		if imgui.End(); !open {
			b.setOpen(p.name, false)
		}
	}
	// A dock must exist for a frame before one of its tabs can be chosen.
	if len(b.front) > 0 && imgui.InternalFindWindowByName(b.front[0]).WasActive() {
		imgui.SetWindowFocusStr(b.front[0])
		b.front = b.front[1:]
		b.window.Settle()
	}
}

func (b *bench) dock() {
	id := imgui.IDStr("dock")
	if !b.arranged {
		b.arranged = true
		b.arrange(id)
	}
	// The gaps between panels show the backdrop, unless that looks no different from them.
	gap := pick(b.kit.Theme.Backdrop == b.kit.Theme.Panel, b.kit.Theme.Border.Fade(0.5), b.kit.Theme.Backdrop)
	ui.Tinted(imgui.ColBorder, gap, func() {
		ui.Tinted(imgui.ColSeparator, gap, func() { imgui.DockSpaceOverViewportV(id, imgui.MainViewport(), 0, &imgui.WindowClass{}) })
	})
}

// arrange makes the default layout.
func (b *bench) arrange(id imgui.ID) {
	size, k := imgui.MainViewport().WorkSize(), b.kit
	imgui.InternalDockBuilderRemoveNode(id)
	imgui.InternalDockBuilderAddNodeV(id, imgui.DockNodeFlags(imgui.DockNodeFlagsDockSpace))
	imgui.InternalDockBuilderSetNodeSize(id, size)
	var left, right, bottom, history imgui.ID
	centre := id
	leftWidth, rightWidth := min(k.Px(290), size.X*0.23), min(k.Px(340), size.X*0.3)
	imgui.InternalDockBuilderSplitNode(centre, imgui.DirLeft, leftWidth/size.X, &left, &centre)
	imgui.InternalDockBuilderSplitNode(centre, imgui.DirRight, rightWidth/(size.X-leftWidth), &right, &centre)
	imgui.InternalDockBuilderSplitNode(centre, imgui.DirDown, min(k.Px(236)/size.Y, 0.36), &bottom, &centre)
	imgui.InternalDockBuilderSplitNode(left, imgui.DirDown, min(k.Px(236)/size.Y, 0.36), &history, &left)
	for _, place := range []struct {
		name string
		node imgui.ID
	}{{"Viewport", centre}, {"Outliner", left}, {"History", history}, {"Inspector", right}, {"Resources", bottom}, {"Assets", bottom}, {"Problems", bottom}, {"Timing", bottom}} {
		imgui.InternalDockBuilderDockWindow(place.name, place.node)
	}
	imgui.InternalDockBuilderFinish(id)
	b.settings.Closed, b.front = nil, []string{"Resources", "Viewport"}
}

func (b *bench) rememberLayout() {
	if b.arranged {
		b.settings.Layout = imgui.SaveIniSettingsToMemory()
	}
}
