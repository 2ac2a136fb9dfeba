package editor

import (
	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// bar shows a strip along the top or bottom of the window.
func (b *bench) bar(name string, side imgui.Dir, height float32, padding ui.Vec, content func()) {
	var open bool
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 0)
	ui.Tinted(imgui.ColWindowBg, b.kit.Theme.Backdrop, func() {
		ui.Padded(padding, func() {
			open = imgui.InternalBeginViewportSideBar(name, imgui.MainViewport(), side, height,
				imgui.WindowFlagsNoScrollbar|imgui.WindowFlagsNoScrollWithMouse|imgui.WindowFlagsNoSavedSettings|imgui.WindowFlagsNoFocusOnAppearing)
		})
	})
	if imgui.PopStyleVar(); open {
		content()
	}
	imgui.End()
}

// The groups of the toolbar.
const (
	fileGroup = iota + 1
	undoGroup
	toolGroup
	brushGroup
	spaceGroup
	snapGroup
	playGroup
)

func (b *bench) toolbar() {
	k := b.kit
	b.bar("toolbar", imgui.DirUp, imgui.FrameHeight()+k.Px(9), k.Size(8, 3), func() {
		imgui.PushStyleVarX(imgui.StyleVarItemSpacing, k.Px(2))
		defer imgui.PopStyleVar()
		roomy := imgui.WindowWidth() > k.Px(1060)
		for group := fileGroup; group <= playGroup; group++ {
			if group > fileGroup {
				k.Divider()
			}
			for _, a := range b.actions.all {
				if a.bar == group && (a.scope != playing || b.player != nil) && (a.id != "play" || b.player == nil) {
					b.actions.button(a.id, false)
					imgui.SameLine()
					if a.id == "snap-steps" && b.player == nil {
						b.snapSteps(roomy)
					}
				}
			}
		}
		if b.player != nil {
			b.player.controls(roomy)
		} else if room := imgui.ContentRegionAvail().X; room > k.Px(30) {
			b.paletteButton(room)
		}
	})
}

func (b *bench) paletteButton(room float32) {
	a, k := b.actions.byID("palette"), b.kit
	text := memo.Join("Search  ", a.shortcut())
	if room < k.ButtonWidth(icons.Search, text)+k.Px(8) {
		text = ""
	}
	imgui.SetCursorPosX(imgui.CursorPosX() + room - k.ButtonWidth(icons.Search, text))
	if k.Button("search", icons.Search, text, ui.Plain, 0) {
		b.actions.run(a)
	}
	k.Tip(a.label, a.shortcut(), a.help)
}

// snapSteps shows the three steps of snapping, or in a narrow window a button for them.
func (b *bench) snapSteps(roomy bool) {
	k, snap := b.kit, &b.tools.Snap
	fields := func() {
		for _, step := range []struct {
			title string
			field numberField
		}{
			{"Grid step", numberField{value: &snap.Move, unit: "m", least: 0.001, most: 1e4, step: 0.01}},
			{"Angle step", numberField{value: &snap.Angle, unit: "°", least: 0.1, most: 180, step: 0.25}},
			{"Scale step", numberField{value: &snap.Scale, unit: "×", least: 0.001, most: 10, step: 0.005}},
		} {
			step.field.width = k.Px(60)
			b.number(step.title, step.field)
			k.Tip(step.title, "", "")
			imgui.SameLineV(0, k.Px(3))
		}
	}
	if roomy {
		fields()
		return
	}
	if k.IconButton(icons.Expanded, "Snapping steps", false) {
		imgui.OpenPopupStr("steps")
	}
	k.Menu("steps", fields)
	imgui.SameLine()
}
