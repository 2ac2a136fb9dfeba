package editor

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"diorama/editor/internal/settings"
	"diorama/editor/internal/tools"
)

var update = flag.Bool("update", false, "rewrite what is generated for the docs")

func shortcutsPage() string {
	b := &bench{app: &app{settings: &settings.Store{}}, tools: tools.New(tools.Options{})}
	b.panels = b.allPanels()
	var page strings.Builder
	page.WriteString("# Controls and shortcuts\n\n<!-- Made from the editor's tables by: go test ./editor -run Shortcuts -update -->\n\n")
	page.WriteString("These are the defaults. Change any key in Edit > Keyboard Shortcuts. F3 finds a command by a few of its letters.\n")
	for _, group := range gestures {
		fmt.Fprintf(&page, "\n## %s\n\n| Input | Does |\n|---|---|\n", group.title)
		for _, g := range group.rows {
			fmt.Fprintf(&page, "| %s | %s |\n", g.input, g.does)
		}
	}
	all := b.table()
	for _, menu := range menusAndNone {
		fmt.Fprintf(&page, "\n## %s\n\n| Command | Keys | Does |\n|---|---|---|\n", menuTitle(menu))
		for _, a := range all {
			if top, rest, _ := strings.Cut(a.menu, "/"); top == menu {
				keys := strings.Fields(a.keys)
				for i := range keys {
					keys[i] = "`" + keys[i] + "`"
				}
				fmt.Fprintf(&page, "| %s | %s | %s |\n", strings.TrimPrefix(rest+" > "+a.label, " > "), strings.Join(keys, " or "), a.help)
			}
		}
	}
	return page.String()
}

func TestShortcutsPageIsCurrent(t *testing.T) {
	const name = "../docs/shortcuts.md"
	want := shortcutsPage()
	if *update {
		if err := os.WriteFile(name, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(name); strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is stale (%v); run: go test ./editor -run Shortcuts -update", name, err)
	}
}
