package help

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/commands"
	"diorama/editor/internal/tools"
)

var update = flag.Bool("update", false, "rewrite docs/shortcuts.md")

const (
	pageName = "../../../../docs/shortcuts.md"
	remake   = "go test ./editor/internal/panels/help -update"
)

func shortcutsPage() string {
	var page strings.Builder
	fmt.Fprintf(&page, "# Controls and shortcuts\n\n<!-- Made from the editor's tables by: %s -->\n\n", remake)
	page.WriteString("These are the defaults. Change any key in Edit > Keyboard Shortcuts. ")
	page.WriteString("F3 finds a command by a few of its letters.\nThe Window menu also opens each panel. ")
	page.WriteString("See [keyboards](editor.md#keyboards) for Macs and other layouts.\n")
	page.WriteString(schemesTable())
	for _, group := range Gestures {
		fmt.Fprintf(&page, "\n## %s\n\n| Input | Does |\n|---|---|\n", group.Title)
		for _, g := range group.Rows {
			fmt.Fprintf(&page, "| %s | %s |\n", g.Input, g.Does)
		}
	}
	for _, menu := range Menus {
		fmt.Fprintf(&page, "\n## %s\n\n| Command | Keys | Does |\n|---|---|---|\n", Heading(menu))
		for _, c := range commands.All(nil) {
			if top, submenu, _ := strings.Cut(c.Menu, "/"); top == menu && c.Listed() {
				page.WriteString(row(c, submenu))
			}
		}
	}
	return page.String()
}

func schemesTable() string {
	table := "\n## Camera schemes\n\nChoose one in Edit > Settings. The first is the default.\n\n" +
		"| Scheme | Orbit | Pan | Zoom | Orbits about |\n|---|---|---|---|---|\n"
	for _, s := range tools.Schemes {
		cells := []string{s.Label}
		for _, motion := range tools.Motions {
			cells = append(cells, strings.Join(s.Inputs(motion), ", "))
		}
		table += "| " + strings.Join(append(cells, pivotOf(&s)), " | ") + " |\n"
	}
	return table
}

func row(c *command.Command, submenu string) string {
	keys := strings.Fields(c.Keys)
	for i := range keys {
		keys[i] = "`" + keys[i] + "`"
	}
	name := strings.TrimPrefix(submenu+" > "+c.Label, " > ")
	return fmt.Sprintf("| %s | %s | %s |\n", name, strings.Join(keys, " or "), c.Help)
}

func TestShortcutsPageIsCurrent(t *testing.T) {
	want := shortcutsPage()
	if *update {
		if err := os.WriteFile(pageName, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(pageName)
	if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is stale (%v); run: %s", pageName, err, remake)
	}
}
