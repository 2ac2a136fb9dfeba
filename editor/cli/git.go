package cli

import (
	"fmt"

	"diorama/editor/internal/gitsetup"
)

type setupGitCommand struct {
	Dir     string `arg:"" optional:"" default:"." help:"The folder that holds the scenes. It gets a .gitattributes."`
	Pattern string `placeholder:"PATTERN" help:"Which files in DIR are scenes, if not all of *.xml."`
	Init    bool   `help:"Make DIR a git repository if it is not in one."`
}

func (c *setupGitCommand) Run(s *session) error {
	steps, err := gitsetup.Run(gitsetup.Options{Folder: c.Dir, Pattern: c.Pattern, Init: c.Init})
	for _, step := range steps {
		fmt.Fprintln(s.out, step)
	}
	return err
}
