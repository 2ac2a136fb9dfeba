package editor

import (
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

// utilityWindows are the floating windows: settings, shortcuts and help.
type utilityWindows struct {
	listed               []*action
	bench                *bench
	settings, keys, help bool
	query                string
	focused              bool
	// rebinding is the action that the next key goes to, or nil.
	rebinding *action
}

func (w *utilityWindows) show() {
	w.focused = false
	w.window("Settings", &w.settings, 520, 420, w.showSettings)
	w.window("Keyboard Shortcuts", &w.keys, 620, 520, w.showKeys)
	w.window("Controls", &w.help, 640, 620, w.showHelp)
	if !w.keys {
		w.rebinding = nil
	}
}

func (w *utilityWindows) window(title string, open *bool, width, height float32, content func()) {
	if !*open {
		return
	}
	k, screen := w.bench.kit, imgui.MainViewport()
	imgui.SetNextWindowPosV(screen.Center(), imgui.CondAppearing, ui.Vec{X: 0.5, Y: 0.5})
	imgui.SetNextWindowSizeV(ui.Vec{X: min(k.Px(width), screen.Size().X-k.Px(30)), Y: min(k.Px(height), screen.Size().Y-k.Px(30))}, imgui.CondAppearing)
	var visible bool
	ui.Tinted(imgui.ColWindowBg, k.Theme.Popup, func() {
		ui.Padded(k.Size(16, 12), func() {
			visible = imgui.BeginV(title, open, imgui.WindowFlagsNoDocking|imgui.WindowFlagsNoCollapse|imgui.WindowFlagsNoSavedSettings)
		})
	})
	if visible {
		focused := imgui.IsWindowFocusedV(imgui.FocusedFlagsChildWindows)
		w.focused = w.focused || focused
		escaped := focused && imgui.IsKeyPressedBoolV(imgui.KeyEscape, false) && !imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup)
		*open = *open && !(escaped && w.rebinding == nil && !imgui.CurrentIO().WantTextInput())
		content()
	}
	imgui.End()
}

func (w *utilityWindows) heading(text string) {
	k := w.bench.kit
	imgui.Dummy(k.Size(0, 4))
	k.Strong(func() { k.Coloured(text, k.Theme.Accent) })
}
