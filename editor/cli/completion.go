package cli

import (
	"embed"
	"strings"
	"text/template"

	"github.com/alecthomas/kong"
)

// completionScripts has a template for each shell, which is filled in from the grammar.
//
//go:embed completion/*.tmpl
var completionScripts embed.FS

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (c *completionCommand) Run(s *session, parsed *kong.Context) error {
	name := c.Shell + ".tmpl"
	script, err := template.New(name).Funcs(template.FuncMap{
		"join":    strings.Join,
		"choices": choices,
		// Descriptions stand in single quotes, and for zsh's flags in brackets too.
		"zsh":  strings.NewReplacer(`'`, `'\''`, `[`, `\[`, `]`, `\]`).Replace,
		"fish": strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace,
	}).ParseFS(completionScripts, "completion/"+name)
	if err != nil {
		return err
	}
	return script.Execute(s.out, parsed.Model.Node)
}

// choices returns the words that a command's first argument must be one of, or none if that is a file.
func choices(command *kong.Node) []string {
	if len(command.Positional) == 0 || command.Positional[0].Enum == "" {
		return nil
	}
	return command.Positional[0].EnumSlice()
}
