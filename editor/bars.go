package editor

import (
	"fmt"
	"path"

	"diorama/editor/internal/document"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources"

	"github.com/AllenDang/cimgui-go/imgui"
)

var menus = []string{"File", "Edit", "Add", "Select", "Object", "Arrange", "View", "Play", "Window", "Help"}

func (b *bench) menuBar() {
	k := b.kit
	imgui.PushStyleVarVec2(imgui.StyleVarFramePadding, k.Size(8, 7))
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 0)
	open := imgui.BeginMainMenuBar()
	imgui.PopStyleVarV(2)
	if !open {
		return
	}
	for _, name := range menus {
		imgui.SetCursorPosX(imgui.CursorPosX() + k.Px(4))
		k.Popup(func() bool { return imgui.BeginMenu(name) }, imgui.EndMenu, func() { b.actions.menu(name) })
	}
	imgui.EndMainMenuBar()
}

// submenu shows a submenu, whose name is ours, in line with the items around it.
func (b *bench) submenu(name string, enabled bool, content func()) {
	imgui.SetCursorPosY(imgui.CursorPosY() + b.kit.Px(2))
	b.kit.Popup(func() bool { return imgui.BeginMenuV(ui.Gutter+name, enabled) }, imgui.EndMenu, content)
	imgui.SetCursorPosY(imgui.CursorPosY() + b.kit.Px(2))
	imgui.PushStyleVarY(imgui.StyleVarItemSpacing, 0)
	imgui.Dummy(ui.Vec{})
	imgui.PopStyleVar()
}

// menuAfter adds the submenus that list the user's own things, after the action that they belong with.
func (b *bench) menuAfter(a *action) {
	switch a.id {
	case "open-in-tab":
		b.submenu("Open Recent", len(b.settings.Files) > 0 && b.player == nil, func() { b.files.recentItems(b.kit.Item) })
	case "add-bookmark":
		b.submenu("Bookmarks", len(b.doc().Bookmarks) > 0 && b.player == nil, b.bookmarkItems)
	case "reset-layout":
		b.submenu("Theme", true, b.themeItems)
	}
}

// labelOf returns an action's label, with the step that it would undo or redo.
func (b *bench) labelOf(a *action) string {
	if b.doc() == nil {
		return a.label
	}
	switch steps, done := b.doc().Scene.History(); {
	case a.id == "undo" && done > 0:
		return "Undo " + steps[done-1].Name
	case a.id == "redo" && done < len(steps):
		return "Redo " + steps[done].Name
	}
	return a.label
}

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
	text := "Search  " + a.shortcut()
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

// numberField is a number that is a setting, and so no edit.
type numberField struct {
	value             *float64
	unit              string
	least, most, step float64
	width             float32
}

// number shows a setting's field, and reports a change.
func (b *bench) number(id string, f numberField) bool {
	old := *f.value
	edit := b.kit.Number(ui.Number{ID: id, Value: old, Unit: f.unit, Width: f.width})
	if edit.Typed != "" {
		change, err := document.ParseEntry(edit.Typed)
		if b.notices.report(err); err == nil {
			*f.value = change(old)
		}
	} else if edit.Dragging {
		*f.value = ui.Stepped(old, edit.Pixels, f.step)
	}
	*f.value = min(max(*f.value, f.least), f.most)
	return *f.value != old
}

func (b *bench) statusBar() {
	k := b.kit
	b.bar("status", imgui.DirDown, imgui.FrameHeight()+k.Px(2), k.Size(10, 1), func() {
		d := b.doc()
		summary := fmt.Sprintf("%s   ·   %v in use", counted(d.Scene.Len(), "node"), resources.Size(b.library().Stats().GPUBytes))
		if selected := d.Selection.Len(); selected > 0 {
			summary = thousands(selected) + " selected   ·   " + summary
		}
		errs, warnings := b.problems.counts()
		right := k.Width(summary)
		if errs+warnings > 0 {
			right += k.ButtonWidth(icons.Error, counted(errs+warnings, "problem")) + k.Px(6)
		}
		start, room := imgui.CursorPos(), imgui.ContentRegionAvail().X-right
		b.statusText(room - k.Px(16))
		imgui.SetCursorPos(start.Add(ui.Vec{X: room}))
		if errs+warnings > 0 {
			icon := icons.Warning
			if errs > 0 {
				icon = icons.Error
			}
			if k.Button("problems", icon, counted(errs+warnings, "problem"), ui.Flat, 0) {
				b.setOpen("Problems", true)
			}
			imgui.SameLine()
		}
		imgui.AlignTextToFramePadding()
		k.Dim(summary)
	})
}

// statusText shows the most pressing of: work in progress, the drag, the last error, what is hovered, and what to do next.
func (b *bench) statusText(room float32) {
	k := b.kit
	imgui.AlignTextToFramePadding()
	progress := func(fraction float32, caption string, cancel func()) {
		top := imgui.CursorPosY()
		k.Dim(k.Fit(caption, room-k.Px(170)))
		imgui.SameLine()
		imgui.SetCursorPosY(top + k.Px(9))
		k.Bar(fraction, k.Px(130))
		if imgui.SameLine(); cancel != nil {
			if imgui.SetCursorPosY(top); k.IconButton(icons.Close, "Cancel", false) {
				cancel()
			}
		}
	}
	hovered, icon := b.tools.HoverLabel()
	switch done, total := b.library().Progress(); {
	case b.picker.Showing():
		k.Text(k.Fit(b.picker.Title()+": waiting for the file dialog", room))
	case len(b.files.opening) > 0:
		progress(float32(b.files.opening[0].Progress()), "Opening "+path.Base(b.files.opening[0].name), b.files.cancelOpening)
	case len(b.jobs.running) > 0:
		job := b.jobs.running[0]
		progress(job.progress(), job.title, job.cancel)
	case total > 0:
		progress(float32(done)/float32(total), fmt.Sprintf("Loading %d of %d", done+1, total), nil)
	case b.player != nil:
		k.Dim(k.Fit(b.player.hint(), room))
	case b.tools.Busy():
		k.Text(k.Fit(b.tools.Status, room))
	case b.notices.failed:
		k.Coloured(k.Fit(b.notices.message, room), k.Theme.Error)
	case b.tools.Status != "" && b.tools.Cycling():
		active, _ := b.doc().Selection.Active()
		k.Text(k.Fit(b.doc().Label(active)+"   ·   "+b.tools.Status+"   ·   click again for the next", room))
	case hovered != "":
		k.Icon(icon, k.Theme.TextDim, imgui.FrameHeight())
		imgui.SameLine()
		k.Text(k.Fit(hovered, room))
	case b.notices.message != "":
		k.Text(k.Fit(b.notices.message, room))
	default:
		k.Dim(k.Fit(b.toolAction().help, room))
	}
}

func thousands(n int) string {
	if n >= 1000 {
		return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
	}
	return fmt.Sprint(n)
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return thousands(n) + " " + noun + "s"
}
