package commands

import (
	"diorama/editor/internal/command"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/label"
	"diorama/editor/internal/notice"
	"diorama/icons"
)

type namingArgs struct {
	command.Arguments
	Pattern string `field:"pattern" label:"New name"`
	First   int    `field:"first" label:"Count from" min:"0" max:"1e9" step:"1"`
	Find    string `field:"find" label:"In the old name, replace"`
	With    string `field:"with"`
}

var defaultNaming = namingArgs{Pattern: "{name}", First: 1}

func (a namingArgs) naming() edit.Naming {
	return edit.Naming{Pattern: a.Pattern, Find: a.Find, With: a.With, First: a.First}
}

func renameAllCommand() *command.Command {
	rename := func(c *command.Context, args namingArgs) error { return edit.RenameAll(c.Document(), args.naming()) }
	return &command.Command{
		ID: "rename-all", Label: "Rename by Pattern…", Menu: "Edit", Icon: icons.Rename, Keys: "Shift+F2",
		Help:    "Renames every selected node, as in Torch {nn}.",
		Enabled: hasSelection,
		Action:  command.Takes[namingArgs]{Defaults: defaultNaming, Ask: askNaming, Run: rename},
	}
}

func askNaming(c *command.Context, run func(namingArgs) error) error {
	d := c.Document()
	prompt := &notice.Prompt{
		Title: "Rename " + label.Count(d.Selection.Len(), "node"), Icon: icons.Rename,
		Text: "{name} is the old name. {n} counts, and {nnn} does in three digits. " +
			"There are also {model}, {type} and {parent}.",
	}
	command.AskForm(c, prompt, "Rename", defaultNaming, run)
	prompt.Form.Changed = func() { prompt.Lines = previewNames(d, prompt.Form.Values.(namingArgs).naming()) }
	prompt.Form.Changed()
	return nil
}

// previewNames lists the first few old and new names.
func previewNames(d *document.Document, naming edit.Naming) (lines []string) {
	const shown = 4
	names, err := naming.Names(d)
	if err != nil {
		return []string{err.Error()}
	}
	for _, renamed := range names[:min(len(names), shown)] {
		lines = append(lines, d.Label(renamed.Node)+"  →  "+renamed.Name)
	}
	if len(names) > shown {
		lines = append(lines, "and "+label.Thousands(len(names)-shown)+" more")
	}
	return lines
}
