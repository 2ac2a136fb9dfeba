package cli

import (
	"fmt"

	"diorama/editor/internal/newproject"
)

type initCommand struct {
	Dir string `arg:"" optional:"" default:"." help:"The project's folder. It is made if need be."`
}

func (c *initCommand) Run(s *session) error {
	made, err := newproject.Write(c.Dir)
	if err != nil {
		return err
	}
	fmt.Fprintln(s.out, "wrote ", localName(made.Project))
	if made.KeptLevel {
		fmt.Fprintln(s.out, "kept  ", localName(made.Level))
	} else {
		fmt.Fprintln(s.out, "wrote ", localName(made.Level))
	}
	if made.Kit != "" {
		fmt.Fprintln(s.out, "wrote ", localName(made.Kit))
	}
	for _, step := range made.Git {
		fmt.Fprintln(s.out, step)
	}
	if !made.InRepository {
		fmt.Fprintln(s.messages, "For git to merge scenes, run diorama setup-git there once it is in a repository.")
	}
	return nil
}
