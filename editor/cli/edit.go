package cli

import (
	"os"

	"diorama/resources/asset"
)

type editCommand struct {
	File string `arg:"" optional:"" help:"A scene or a model to open."`
}

func (c *editCommand) Run(s *session) error {
	if c.File != "" {
		if _, err := os.Stat(c.File); err != nil {
			return asset.ProblemOf(c.File, err)
		}
		c.File = asset.DiskPath(c.File)
	}
	if s.Edit == nil {
		return lacks("editor")
	}
	return s.Edit(c.File)
}
