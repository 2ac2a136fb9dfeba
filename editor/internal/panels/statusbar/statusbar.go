// Package statusbar is the line at the bottom of the window: what is going on, and the scene's totals.
package statusbar

import (
	"fmt"

	"diorama/editor/internal/importing"
	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/picker"
	"diorama/editor/internal/problems"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the status bar.
type Panel struct {
	Kit      *ui.Kit
	View     *view.View
	Commands *panels.Commands
	Problems *problems.List

	// These are the things that may have something to say.
	Picker   *picker.Picker
	Jobs     *job.Runner
	Importer *importing.Importer
	Tools    *tools.Tools
	Notices  *notice.Board
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info { return panels.Info{Name: "Status", Place: panels.Edge} }

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	k := p.Kit
	panels.Bar(k, "status", imgui.DirDown, imgui.FrameHeight()+k.Px(2), k.Size(10, 1), func() {
		totals := p.totals()
		icon, problemCount := p.problemCount()
		start, room := imgui.CursorPos(), imgui.ContentRegionAvail().X-k.Width(totals)
		if problemCount != "" {
			room -= k.ButtonWidth(icon, problemCount) + k.Px(6)
		}
		imgui.AlignTextToFramePadding()
		if !p.showWork(room - k.Px(16)) {
			p.showMessage(room - k.Px(16))
			p.showScheme(start.X, room-k.Px(48))
		}

		imgui.SetCursorPos(start.Add(ui.Vec{X: room}))
		if problemCount != "" {
			if k.Button("problems", icon, problemCount, ui.Flat, 0) {
				p.Commands.Start("panel-problems")
			}
			imgui.SameLine()
		}
		imgui.AlignTextToFramePadding()
		k.Dim(totals)
	})
}

func (p *Panel) totals() string {
	d := p.View.Document()
	onGPU := label.Size(p.View.Memory().GPU)
	totals := memo.Join(label.Count(d.Scene.Len(), "node"), label.Separator, "GPU ", onGPU)
	if selected := d.Selection.Len(); selected > 0 {
		totals = memo.Join(label.Thousands(selected), " selected", label.Separator, totals)
	}
	return totals
}

// problemCount returns the icon of the worst problem and their number, or no text if there are none.
func (p *Panel) problemCount() (icons.Icon, string) {
	errors, warnings := p.Problems.Counts()
	switch {
	case errors > 0:
		return icons.Error, label.Count(errors+warnings, "problem")
	case warnings > 0:
		return icons.Warning, label.Count(warnings, "problem")
	}
	return icons.None, ""
}

// unknownShare is the progress of work whose end is not known.
const unknownShare = -1

// showWork shows the most pressing work that is under way, and reports whether there is any.
func (p *Panel) showWork(room float32) bool {
	running := p.Jobs.Shown()
	done, total := p.View.Library().Progress()
	switch {
	case p.Picker.Showing():
		p.Kit.Text(p.Kit.Fit(p.Picker.Title()+": waiting for the file dialog", room))
	case running != nil:
		if p.cancellableProgress(running.Title, running.Fraction(), room) {
			running.Cancel()
		}
	case total > 0 && p.Commands.Available(p.Commands.Get("cancel-import")):
		share := float32(done) / float32(total)
		if done == 0 {
			share = unknownShare
		}
		if p.cancellableProgress("Importing", share, room) {
			p.Commands.Start("cancel-import")
		}
	case total > 0 && !p.Importer.Cancelled():
		p.progress(fmt.Sprintf("Loading %d of %d", done+1, total), float32(done)/float32(total), room)
	case !p.View.Playing() && !p.Tools.Busy() && p.View.Building():
		p.progress("Placing objects", unknownShare, room)
	default:
		return false
	}
	return true
}

func (p *Panel) progress(caption string, share, room float32) {
	k, top := p.Kit, imgui.CursorPosY()
	k.Dim(k.Fit(caption, room-k.Px(170)))
	imgui.SameLine()
	imgui.SetCursorPosY(top + k.Px(9))
	k.Bar(share, k.Px(130))
	imgui.SameLine()
	imgui.SetCursorPosY(top)
}

// cancellableProgress is progress with a button, and reports a click on that.
func (p *Panel) cancellableProgress(caption string, share, room float32) (cancelled bool) {
	p.progress(caption, share, room)
	return p.Kit.IconButton(icons.Close, "Cancel", false)
}

// showMessage shows the most pressing of: the drag, the last error, what is hovered, and what to do next.
func (p *Panel) showMessage(room float32) {
	k := p.Kit
	hovered, icon := p.Tools.HoverLabel()
	message, isError := p.Notices.Status()
	cameraHint := p.Tools.CameraHint()
	switch {
	case p.View.Playing():
		p.showHint("hint", p.View.Play.Hint(), room)
	case cameraHint != "":
		p.showHint("hint", cameraHint, room)
	case p.Tools.Busy():
		k.Text(k.Fit(p.Tools.Status, room))
	case p.View.Document().Pointing() != nil:
		k.Coloured(k.Fit(memo.Join(p.View.Document().Pointing().Prompt, " Escape cancels."), room), k.Theme.Accent)
	case isError:
		k.Coloured(k.Fit(message, room), k.Theme.Error)
	case p.Tools.Status != "" && p.Tools.Cycling():
		name := p.View.Document().Label(p.View.Active())
		text := memo.Join(name, label.Separator, p.Tools.Status, label.Separator, "click again for the next")
		k.Text(k.Fit(text, room))
	case hovered != "":
		k.Icon(icon, k.Theme.TextDim, imgui.FrameHeight())
		imgui.SameLine()
		k.Text(k.Fit(hovered, room))
	case message != "":
		k.Text(k.Fit(message, room))
	default:
		p.showHint("hint", p.Tools.Kind().Help, room)
	}
}

// showHint shows one of the editor's own lines about keys.
func (p *Panel) showHint(id, hint string, room float32) {
	hint = ui.NameKeys(hint)
	p.Kit.Dim(p.Kit.Fit(hint, room))
	ui.Mark(id, hint)
}

// showScheme says how to move the camera, at the right of the room, if the message before it has left enough.
func (p *Panel) showScheme(left, room float32) {
	k, hint := p.Kit, p.Tools.Navigation.Scheme().Hint()
	start := left + room - k.Width(ui.NameKeys(hint))
	messageEnd := imgui.ItemRectMax().X - imgui.WindowPos().X
	if !p.View.Playing() && start > messageEnd+k.Px(24) {
		imgui.SameLineV(start, 0)
		p.showHint("scheme", hint, room)
	}
}
