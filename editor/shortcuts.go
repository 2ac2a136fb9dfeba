package editor

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"

	"github.com/AllenDang/cimgui-go/imgui"
)

// shortcuts starts the command whose key has gone down, unless something else has a use for the key.
type shortcuts struct {
	commands *panels.Commands
	kit      *ui.Kit
	// waiting starts a frame later, when the text field that it interrupted has been committed.
	waiting *command.Command
}

// take reads the frame's keys. taken are those that the panels need, and toolTakes says which the tool does.
func (s *shortcuts) take(taken panels.Keys, toolTakes func(shortcut string) bool) {
	if s.waiting != nil {
		s.commands.Start(s.waiting.ID)
		s.waiting = nil
	}
	if taken == panels.AllKeys || panels.PopupIsOpen() || s.kit.Scrubbing() {
		return
	}
	typing := imgui.CurrentIO().WantTextInput()
	pressed := s.commands.Keys.Pressed(func(c *command.Command, chord ui.Chord) bool {
		if typing {
			return c.WhileTyping
		}
		isNudge := c.Repeats && c.Menu == ""
		return !(isNudge && taken == panels.ArrowKeys) && !toolTakes(panels.ChordText(chord))
	})
	switch {
	case pressed == nil:
	case typing:
		imgui.InternalClearActiveID()
		s.waiting = pressed
		s.kit.Redraw()
	default:
		s.commands.Start(pressed.ID)
	}
}
