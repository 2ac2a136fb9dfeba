package cli

import (
	"path"
	"strings"

	"diorama/resources/asset"
	"diorama/xmlio"
)

type convertCommand struct {
	input
	Output string `arg:"" help:"The file to write: a scene (.xml)."`
}

func (c *convertCommand) Run(s *session) error {
	name := asset.DiskPath(c.Output)
	if !strings.EqualFold(path.Ext(name), ".xml") {
		return asset.Errorf(name, 0, "cannot be written: the output's extension must be .xml")
	}
	w, err := s.open(&c.input, geometryOnly)
	if err != nil {
		return err
	}
	// A scene may be written over itself, to bring it into the saved form.
	if name != w.Name {
		if name, err = output(w, c.Output); err != nil {
			return err
		}
	}
	return xmlio.Save(w.Scene().File(), name)
}
