package panels

import (
	"cmp"
	"slices"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
)

// Keymap gives each command its shortcuts: the user's, or else its defaults.
type Keymap struct {
	table    *command.Table
	settings *settings.Settings
	// chords is filled as commands are asked about.
	chords map[*command.Command][]ui.Chord
}

// NewKeymap returns the shortcuts of a table's commands.
func NewKeymap(table *command.Table, s *settings.Settings) *Keymap {
	return &Keymap{table: table, settings: s, chords: map[*command.Command][]ui.Chord{}}
}

// Chords returns a command's shortcuts.
func (m *Keymap) Chords(c *command.Command) []ui.Chord {
	chords, known := m.chords[c]
	if known {
		return chords
	}
	written := strings.Fields(c.Keys)
	for _, binding := range m.settings.Keys {
		if binding.Action == c.ID {
			written = binding.Chords
		}
	}
	for _, text := range written {
		if chord, ok := ui.ParseChord(text); ok {
			chords = append(chords, chord)
		}
	}
	m.chords[c] = chords
	return chords
}

// ChordText is a chord as settings and tools spell it.
var ChordText = memo.Func(ui.Chord.String)

// chordLabel is a chord as the user is shown it.
func chordLabel(chord ui.Chord) string { return label.Modifiers(ChordText(chord)) }

// Shortcut returns a command's first shortcut as text, or "".
func (m *Keymap) Shortcut(c *command.Command) string {
	chords := m.Chords(c)
	if len(chords) == 0 {
		return ""
	}
	return chordLabel(chords[0])
}

// Shortcuts returns all of a command's shortcuts as text.
func (m *Keymap) Shortcuts(c *command.Command) string {
	text := m.Shortcut(c)
	for i, chord := range m.Chords(c) {
		if i > 0 {
			text = memo.Join(text, "  or  ", chordLabel(chord))
		}
	}
	return text
}

// Rebind replaces a command's shortcuts.
func (m *Keymap) Rebind(c *command.Command, chords ...string) {
	m.Reset(c)
	binding := settings.Binding{Action: c.ID, Chords: append([]string{}, chords...)}
	m.settings.Keys = append(m.settings.Keys, binding)
}

// Reset brings a command's default shortcuts back.
func (m *Keymap) Reset(c *command.Command) {
	m.settings.Keys = slices.DeleteFunc(m.settings.Keys, func(b settings.Binding) bool { return b.Action == c.ID })
	delete(m.chords, c)
}

// Rival returns another command that shares a shortcut with c, in a state in which both can run, or nil.
func (m *Keymap) Rival(c *command.Command) *command.Command {
	for _, other := range m.table.All() {
		if other == c || !other.Scope.Overlaps(c.Scope) {
			continue
		}
		for _, chord := range m.Chords(other) {
			if slices.Contains(m.Chords(c), chord) {
				return other
			}
		}
	}
	return nil
}

// Pressed returns an available command whose key went down in this frame and that listens to it, or nil.
// A shortcut that the user chose comes before a default, so that a new default takes no key from them.
func (m *Keymap) Pressed(listens func(*command.Command, ui.Chord) bool) (pressed *command.Command) {
	for _, c := range m.table.All() {
		for _, chord := range m.Chords(c) {
			if !chord.Pressed(c.Repeats) || !listens(c, chord) || !m.table.Available(c) {
				continue
			}
			if m.rebound(c) {
				return c
			}
			pressed = cmp.Or(pressed, c)
		}
	}
	return pressed
}

func (m *Keymap) rebound(c *command.Command) bool {
	return slices.ContainsFunc(m.settings.Keys, func(b settings.Binding) bool { return b.Action == c.ID })
}
