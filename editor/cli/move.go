package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"diorama/editor/internal/move"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene/project"
)

type moveCommand struct {
	Old string `arg:"" help:"The file or folder to move."`
	New string `arg:"" help:"Its new name, or a folder to move it into. Folders are made if need be."`
}

func (c *moveCommand) Run(s *session) error {
	rename := move.Rename{From: asset.DiskPath(filepath.Clean(c.Old)), To: asset.DiskPath(filepath.Clean(c.New))}
	if _, err := os.Lstat(rename.From); err != nil {
		return asset.ProblemOf(rename.From, err)
	}
	// A slash after a folder's own new name is only a habit of shells.
	old, err := os.Stat(rename.From)
	if err == nil && !old.IsDir() && c.New != "" && os.IsPathSeparator(c.New[len(c.New)-1]) {
		rename.To += "/"
	}
	file, found := project.Find(asset.Disk{}, rename.From)
	if !found {
		return asset.Errorf(rename.From, 0,
			"has no %s above it, so the scenes that use it are not known; make one with diorama init", project.FileName)
	}
	request := move.Request{Root: slash.Dir(file), Renames: []move.Rename{rename}}
	plan, err := move.NewPlan(context.Background(), request)
	if err == nil {
		err = plan.Do()
	}
	if err != nil {
		return err
	}
	s.list(plan.Warnings)
	for _, r := range plan.Renames {
		fmt.Fprintf(s.out, "moved %s to %s\n", localName(r.From), localName(r.To))
	}
	for _, name := range plan.Rewritten() {
		fmt.Fprintln(s.out, "rewrote", localName(name))
	}
	return nil
}
