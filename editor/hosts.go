package editor

import (
	"image"

	"diorama/editor/internal/picker"
	"diorama/viewport/window"

	"github.com/AllenDang/cimgui-go/imgui"
)

// This file gives the packages that have no window what they need of one.

// desktop implements [files.Desktop].
type desktop struct {
	*window.Window
	*picker.Picker
}

// commandWindow implements [command.Window].
type commandWindow struct{ app *app }

func (w commandWindow) ShowPanel(name string)   { w.app.dock.ShowPanel(name) }
func (w commandWindow) TogglePanel(name string) { w.app.dock.TogglePanel(name) }
func (w commandWindow) ResetLayout()            { w.app.dock.ResetLayout() }

func (w commandWindow) StartRenaming() {
	w.app.outliner.StartRenaming()
	w.ShowPanel(w.app.outliner.Info().Name)
}

func (w commandWindow) Picture() (image.Image, error) { return w.app.pictures.Screenshot() }

func (commandWindow) Clipboard() string        { return imgui.ClipboardText() }
func (commandWindow) SetClipboard(text string) { imgui.SetClipboardText(text) }
