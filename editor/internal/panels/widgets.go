package panels

import (
	"diorama/editor/internal/label"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Bar shows a strip along the top or the bottom of the window.
func Bar(k *ui.Kit, name string, side imgui.Dir, height float32, padding ui.Vec, content func()) {
	const flags = imgui.WindowFlagsNoScrollbar | imgui.WindowFlagsNoScrollWithMouse |
		imgui.WindowFlagsNoSavedSettings | imgui.WindowFlagsNoFocusOnAppearing
	var open bool
	imgui.PushStyleVarFloat(imgui.StyleVarWindowBorderSize, 0)
	ui.Tinted(imgui.ColWindowBg, k.Theme.Backdrop, func() {
		ui.Padded(padding, func() {
			open = imgui.InternalBeginViewportSideBar(name, imgui.MainViewport(), side, height, flags)
		})
	})
	imgui.PopStyleVar()
	if open {
		content()
	}
	imgui.End()
}

// SeverityLook returns the icon and the colour of an error or a warning.
func SeverityLook(severity asset.Severity, theme *themes.Theme) (icons.Icon, themes.Colour) {
	if severity == asset.Error {
		return icons.Error, theme.Error
	}
	return icons.Warning, theme.Warning
}

// Problem shows a problem as a paragraph, with its file named from a folder.
func Problem(k *ui.Kit, problem asset.Problem, folder string) {
	problem.File = label.Path(folder, problem.File)
	_, colour := SeverityLook(problem.Severity, &k.Theme)
	k.Paragraph(label.Problem(problem), colour)
}

// Arrow returns the icon of a branch that is open or closed.
func Arrow(expanded bool) icons.Icon {
	if expanded {
		return icons.Expanded
	}
	return icons.Collapsed
}

// Eye returns the icon of a node that is hidden or not.
func Eye(hidden bool) icons.Icon {
	if hidden {
		return icons.Hidden
	}
	return icons.Visible
}

// Padlock returns the icon of a node that is locked or not.
func Padlock(locked bool) icons.Icon {
	if locked {
		return icons.Locked
	}
	return icons.Unlocked
}

// Ink returns the colour of text that matters, or else of dim text.
func Ink(matters bool, theme *themes.Theme) themes.Colour {
	if matters {
		return theme.Text
	}
	return theme.TextDim
}

// Escaped reports whether Escape went down in this frame.
func Escaped() bool { return imgui.IsKeyPressedBoolV(imgui.KeyEscape, false) }

// PopupIsOpen reports whether any menu, list or dialog is open.
func PopupIsOpen() bool { return imgui.IsPopupOpenStrV("", imgui.PopupFlagsAnyPopup) }
