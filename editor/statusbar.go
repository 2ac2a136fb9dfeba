package editor

import (
	"fmt"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

func (b *bench) statusBar() {
	k := b.kit
	b.bar("status", imgui.DirDown, imgui.FrameHeight()+k.Px(2), k.Size(10, 1), func() {
		d := b.doc()
		summary := memo.Join(counted(d.Scene.Len(), "node"), apart, sizeText(b.library().Stats().GPUBytes), " in use")
		if selected := d.Selection.Len(); selected > 0 {
			summary = memo.Join(thousands(selected), " selected", apart, summary)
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
	job, working := b.underWay()
	switch done, total := b.library().Progress(); {
	case b.picker.Showing():
		k.Text(k.Fit(b.picker.Title()+": waiting for the file dialog", room))
	case working:
		progress(job.fraction, job.caption, job.cancel)
	case total > 0 && b.importing():
		progress(pick(done == 0, -1, float32(done)/float32(total)), "Importing", b.cancelImport)
	case total > 0 && !b.imported.cancelled:
		progress(float32(done)/float32(total), fmt.Sprintf("Loading %d of %d", done+1, total), nil)
	case b.player != nil:
		k.Dim(k.Fit(b.player.hint(), room))
	case b.building:
		progress(-1, "Placing objects", nil)
	case b.tools.Busy():
		k.Text(k.Fit(b.tools.Status, room))
	case b.notices.failed:
		k.Coloured(k.Fit(b.notices.message, room), k.Theme.Error)
	case b.tools.Status != "" && b.tools.Cycling():
		active, _ := b.doc().Selection.Active()
		k.Text(k.Fit(memo.Join(b.doc().Label(active), apart, b.tools.Status, apart, "click again for the next"), room))
	case hovered != "":
		k.Icon(icon, k.Theme.TextDim, imgui.FrameHeight())
		imgui.SameLine()
		k.Text(k.Fit(hovered, room))
	case b.notices.message != "":
		k.Text(k.Fit(b.notices.message, room))
	default:
		k.Dim(k.Fit(b.tools.Kind().Help, room))
	}
}
