package editor

import (
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/settings"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
)

func testActions() *actions {
	b := &bench{app: &app{settings: &settings.Store{Settings: settings.Default()}}, tools: tools.New(tools.DefaultOptions())}
	b.actions.start(b, b.table())
	return &b.actions
}

func TestEveryActionIsWellFormed(t *testing.T) {
	table, seen := testActions(), map[string]bool{}
	for _, a := range table.all {
		if seen[a.id] || a.id == "" || a.label == "" || a.run == nil {
			t.Errorf("%q repeats an id, or lacks an id, a label or something to run", a.path())
		}
		seen[a.id] = true
		if top, _, _ := strings.Cut(a.menu, "/"); top != "" && !slices.Contains(menus, top) {
			t.Errorf("%s is in %q, which the menu bar does not have", a.id, top)
		}
		if len(a.chords) != len(strings.Fields(a.keys)) {
			t.Errorf("%s has the keys %q, which read as %v", a.id, a.keys, a.chords)
		}
		if rival := table.rival(a); rival != nil {
			t.Errorf("%s and %s share a shortcut", a.id, rival.id)
		}
	}
}

func TestDefaultControls(t *testing.T) {
	table := testActions()
	for keys, id := range map[string]string{
		"Ctrl+A": "select-all", "F": "frame", "W": "tool-move", "E": "tool-rotate", "R": "tool-scale", "End": "drop",
		"Ctrl+Z": "undo", "Ctrl+Shift+Z": "redo", "Ctrl+Y": "redo", "Ctrl+X": "cut", "Ctrl+C": "copy", "Ctrl+V": "paste",
		"Ctrl+D": "duplicate", "Ctrl+G": "group", "Delete": "delete", "F2": "rename", "H": "hide",
		"Ctrl+N": "new", "Ctrl+O": "open", "Ctrl+S": "save", "Ctrl+Shift+S": "save-as", "Ctrl+Q": "quit",
		"F5": "play", "Ctrl+Shift+P": "palette", "F3": "palette",
	} {
		if chord, ok := ui.ParseChord(keys); !ok || chord.String() != keys || !slices.Contains(table.byID(id).chords, chord) {
			t.Errorf("%s does not run %s", keys, id)
		}
	}
}

func TestRebindingShowsConflictsAndResets(t *testing.T) {
	table := testActions()
	frame := table.byID("frame")
	table.rebind(frame, []string{"ctrl + s"})
	if rival := table.rival(frame); rival != table.byID("save") {
		t.Errorf("Ctrl+S conflicts with %v, want save", rival)
	}
	if table.rebind(frame, []string{}); frame.shortcut() != "" {
		t.Errorf("unbound, the shortcut is %q", frame.shortcut())
	}
	if table.rebind(frame, nil); frame.shortcut() != "F" || len(table.bench.settings.Keys) != 0 {
		t.Errorf("reset, the shortcut is %q and the settings hold %v", frame.shortcut(), table.bench.settings.Keys)
	}
}
