package dock

import (
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

// ResetLayout brings the default layout back, in the next frame.
func (d *Dock) ResetLayout() { d.arranged = false }

// RememberLayout puts the layout in the settings.
func (d *Dock) RememberLayout() {
	if d.arranged {
		d.settings.Layout, d.settings.LayoutScale = imgui.SaveIniSettingsToMemory(), d.scale
	}
}

func (d *Dock) showDockSpace() {
	id, theme := imgui.IDStr("dock"), &d.kit.Theme
	if !d.arranged {
		d.arranged, d.scale = true, 0
		d.arrange(id)
	}
	d.followScale(id)
	// The gaps between panels show the backdrop, unless that looks no different from them.
	gap := theme.Backdrop
	if theme.Backdrop == theme.Panel {
		gap = theme.Border.Fade(0.5)
	}
	ui.Tinted(imgui.ColBorder, gap, func() {
		ui.Tinted(imgui.ColSeparator, gap, func() {
			imgui.DockSpaceOverViewportV(id, imgui.MainViewport(), 0, &imgui.WindowClass{})
		})
	})
}

// arrange makes the default layout.
func (d *Dock) arrange(id imgui.ID) {
	size, k := imgui.MainViewport().WorkSize(), d.kit
	imgui.InternalDockBuilderRemoveNode(id)
	imgui.InternalDockBuilderAddNodeV(id, imgui.DockNodeFlags(imgui.DockNodeFlagsDockSpace))
	imgui.InternalDockBuilderSetNodeSize(id, size)

	nodes := map[panels.Place]imgui.ID{panels.Centre: id}
	split := func(from, part panels.Place, side imgui.Dir, share float32) {
		var partNode, restNode imgui.ID
		imgui.InternalDockBuilderSplitNode(nodes[from], side, share, &partNode, &restNode)
		nodes[part], nodes[from] = partNode, restNode
	}
	leftWidth, rightWidth := min(k.Px(290), size.X*0.23), min(k.Px(340), size.X*0.3)
	lowerShare := min(k.Px(236)/size.Y, 0.36)
	split(panels.Centre, panels.Left, imgui.DirLeft, leftWidth/size.X)
	split(panels.Centre, panels.Right, imgui.DirRight, rightWidth/(size.X-leftWidth))
	split(panels.Centre, panels.Bottom, imgui.DirDown, lowerShare)
	split(panels.Left, panels.LowerLeft, imgui.DirDown, lowerShare)

	// The first panel at the bottom is the tab in front there, and the centre ends up with the keyboard.
	var firstAtBottom, centre string
	for _, p := range d.panels {
		info := p.Info()
		if node, ok := nodes[info.Place]; ok {
			imgui.InternalDockBuilderDockWindow(info.Name, node)
		}
		if info.Place == panels.Bottom && firstAtBottom == "" {
			firstAtBottom = info.Name
		} else if info.Place == panels.Centre {
			centre = info.Name
		}
	}
	imgui.InternalDockBuilderFinish(id)
	d.settings.Closed, d.toFront = nil, []string{firstAtBottom, centre}
}
