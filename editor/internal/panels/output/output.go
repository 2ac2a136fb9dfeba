// Package output is the panel that shows what the project's program prints.
package output

import (
	"diorama/editor/internal/label"
	"diorama/editor/internal/launch"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/program"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/icons"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Panel is the Output panel.
type Panel struct {
	Kit      *ui.Kit
	Commands *panels.Commands
	Launcher *launch.Launcher

	// shown is the launch of the last frame. seen is how many lines it had printed then, and dropped how many of
	// those its log had let go.
	shown         *launch.Launch
	seen, dropped int
	// scrolling says that the last frame has asked for the end of the list, which ImGui takes a frame to reach.
	scrolling bool
}

// Info implements [panels.Panel].
func (*Panel) Info() panels.Info {
	return panels.Info{Name: "Output", Icon: icons.Output, Place: panels.Bottom}
}

// Show implements [panels.Panel].
func (p *Panel) Show(*engine.Frame) {
	last := p.Launcher.Last
	if last == nil {
		p.Kit.Empty(icons.Run, "Run saves, exports and starts the project's program. What that prints will show here.")
		return
	}
	text := last.Process.Output.Text()
	p.bar(last, text)
	imgui.Separator()
	imgui.BeginChildStrV("lines", ui.Vec{}, 0, imgui.WindowFlagsHorizontalScrollbar)
	ui.Clipped(text.Len(), imgui.TextLineHeightWithSpacing(), func(i int) {
		p.Kit.Text(text.Line(i))
		ui.Mark("line", text.Line(i))
	})
	p.follow(last, text)
	imgui.EndChild()
}

func (p *Panel) bar(last *launch.Launch, text program.Text) {
	k := p.Kit
	p.Commands.Button("run", 0)
	imgui.SameLine()
	p.Commands.Button("stop-program", 0)
	imgui.SameLine()
	p.Commands.IconButton("copy-output")
	imgui.SameLine()
	state, colour := last.Ending, k.Theme.Text
	if state == "" {
		state, colour = memo.Join(last.Label, " is running"), k.Theme.Accent
	} else if last.Failed {
		colour = k.Theme.Error
	}
	imgui.AlignTextToFramePadding()
	k.Coloured(k.Fit(state, imgui.ContentRegionAvail().X), colour)
	ui.Mark("state", state)
	imgui.SameLineV(0, k.Px(16))
	details := last.CommandLine
	if text.Dropped > 0 {
		details = memo.Join(label.Count(text.Dropped, "earlier line"), " not kept", label.Separator, details)
	}
	k.Dim(k.Fit(details, imgui.ContentRegionAvail().X))
	k.Tip("", "", last.CommandLine)
}

// follow keeps the newest line in view. If the user has scrolled up, it keeps the lines that they are reading.
func (p *Panel) follow(last *launch.Launch, text program.Text) {
	printed := text.Dropped + text.Len()
	atEnd := p.scrolling || imgui.ScrollY() >= imgui.ScrollMaxY()
	p.scrolling = last != p.shown || atEnd && printed != p.seen
	switch {
	case p.scrolling:
		imgui.SetScrollHereYV(1)
		p.Kit.Redraw()
	case text.Dropped != p.dropped:
		imgui.SetScrollYFloat(imgui.ScrollY() - float32(text.Dropped-p.dropped)*imgui.TextLineHeightWithSpacing())
		p.Kit.Redraw()
	}
	p.shown, p.seen, p.dropped = last, printed, text.Dropped
}
