package panels

import (
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/commands"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/ui"
)

func defaultKeys() (*command.Table, *Keymap) {
	table := command.NewTable(nil, commands.All(nil))
	return table, NewKeymap(table, new(settings.Default()))
}

func TestDefaultKeysAreReadAndNotShared(t *testing.T) {
	table, keys := defaultKeys()
	for _, c := range table.All() {
		if len(keys.Chords(c)) != len(strings.Fields(c.Keys)) {
			t.Errorf("%s has the keys %q, which read as %v", c.ID, c.Keys, keys.Chords(c))
		}
		if rival := keys.Rival(c); rival != nil {
			t.Errorf("%s and %s share a shortcut", c.ID, rival.ID)
		}
	}
}

func TestDefaultControls(t *testing.T) {
	table, keys := defaultKeys()
	for text, id := range map[string]string{
		"Ctrl+A": "select-all", "F": "frame", "W": "tool-move", "E": "tool-rotate", "R": "tool-scale", "End": "drop",
		"Ctrl+Z": "undo", "Ctrl+Shift+Z": "redo", "Ctrl+Y": "redo", "Ctrl+X": "cut", "Ctrl+C": "copy",
		"Ctrl+V": "paste", "Ctrl+D": "duplicate", "Ctrl+G": "group", "Delete": "delete", "F2": "rename", "H": "hide",
		"Ctrl+N": "new", "Ctrl+O": "open", "Ctrl+S": "save", "Ctrl+Shift+S": "save-as", "Ctrl+Q": "quit",
		"F5": "play", "Ctrl+Shift+P": "palette", "F3": "palette",
	} {
		chord, ok := ui.ParseChord(text)
		if !ok || chord.String() != text || !slices.Contains(keys.Chords(table.Get(id)), chord) {
			t.Errorf("%s does not run %s", text, id)
		}
	}
}

func TestRebindingShowsConflictsAndResets(t *testing.T) {
	table, keys := defaultKeys()
	frame := table.Get("frame")
	keys.Rebind(frame, "ctrl + s")
	if rival := keys.Rival(frame); rival != table.Get("save") {
		t.Errorf("Ctrl+S conflicts with %v, want save", rival)
	}
	keys.Rebind(frame)
	if got := keys.Shortcut(frame); got != "" {
		t.Errorf("unbound, the shortcut is %q", got)
	}
	keys.Reset(frame)
	if got := keys.Shortcut(frame); got != "F" || len(keys.settings.Keys) != 0 {
		t.Errorf("reset, the shortcut is %q and the settings hold %v", got, keys.settings.Keys)
	}
}
