package cli

import (
	"context"
	"fmt"
	"path"
	"slices"

	"diorama/editor/internal/label"
	"diorama/editor/internal/projectexport"
	"diorama/resources/asset"
	"diorama/scene/project"
	"diorama/xmlio"
)

type exportCommand struct {
	Dir string `arg:"" optional:"" default:"." help:"The project's folder, or one within it."`
	searchFlags
}

func (c *exportCommand) Run(s *session) error {
	p, err := c.project()
	if err != nil {
		return err
	}
	levels, problems := projectexport.Levels(p)
	s.list(problems)
	failures := len(slices.DeleteFunc(problems, func(p asset.Problem) bool { return p.Severity != asset.Error }))
	for _, level := range levels {
		bar := newProgress(s, "Exporting "+path.Base(level.Scene))
		result := projectexport.Write(context.Background(), p, level, c.folders(), bar.set)
		bar.clear()
		s.list(slices.Concat(result.Faults, result.Losses, result.Failures))
		for _, name := range result.Written {
			fmt.Fprintln(s.out, localName(name))
		}
		failures += len(result.Failures)
	}
	if failures > 0 {
		return fmt.Errorf("%s failed", label.Count(failures, "export"))
	}
	return nil
}

// project returns the project of the folder. It has at least one export.
func (c *exportCommand) project() (*project.Project, error) {
	folder, isFolder := projectFolder(c.Dir)
	if !isFolder {
		return nil, asset.Errorf(asset.DiskPath(c.Dir), 0, "is not a folder; diorama convert exports one scene")
	}
	p, err := xmlio.FindProject(asset.Disk{}, folder)
	switch {
	case err != nil:
		return nil, err
	case p == nil:
		return nil, asset.Errorf(folder, 0, "is in no project; diorama init starts one")
	case len(project.All[project.Export](p)) == 0:
		return nil, asset.Errorf(p.Name, 0,
			`has no exports, such as <export scenes="levels/*.xml" to="build/{name}.glb"/>`)
	}
	return p, nil
}
