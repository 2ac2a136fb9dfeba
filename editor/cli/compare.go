package cli

import (
	"bytes"
	"cmp"
	"fmt"

	"diorama/resources/asset"
	"diorama/scene"
)

// versionCommands work on versions of one scene.
type versionCommands struct {
	Diff  diffCommand  `cmd:"" help:"List what differs between two scenes, by node and field."`
	Merge mergeCommand `cmd:"" help:"Merge two versions of a scene, by node and field, or of a terrain file, by tile. It works as a git merge driver."`
}

type diffCommand struct {
	A string `arg:"" help:"The earlier scene."`
	B string `arg:"" help:"The later scene."`
}

func (c *diffCommand) Run(s *session) error {
	schema := s.schemaOfVersions(c.B, c.A)
	a, err := readVersion(c.A, schema)
	if err != nil {
		return err
	}
	b, err := readVersion(c.B, schema)
	if err != nil {
		return err
	}
	readSideFiles([]*scene.File{a, b}, []string{c.A, c.B})
	differences := scene.Diff(a, b)
	if len(differences) == 0 {
		return nil
	}
	var text bytes.Buffer
	for _, d := range differences {
		fmt.Fprintln(&text, d)
	}
	if _, err := text.WriteTo(s.out); err != nil {
		return err
	}
	return errFinding
}

type mergeCommand struct {
	Base   string `arg:"" help:"The version that both sides started from. It may be an empty file."`
	Ours   string `arg:"" help:"Our version, which wins a conflict."`
	Theirs string `arg:"" help:"Their version."`
	Output string `short:"o" required:"" placeholder:"OUT" help:"The scene to write, even if there are conflicts. It may be ours."`
	Label  string `placeholder:"NAME" help:"The scene's real name, if not OUT. For git, that is %P."`
}

func (c *mergeCommand) Run(s *session) error {
	if kind, ok := sideFileKind(c.Base, c.Ours, c.Theirs); ok {
		return c.mergeSideFiles(s, kind)
	}
	schema := s.schemaOfVersions(c.Label, c.Output, c.Ours, c.Theirs, c.Base)
	var versions [3]*scene.File
	for i, name := range []string{c.Base, c.Ours, c.Theirs} {
		// git hands over an empty base when both sides added the file.
		if i == 0 && isEmptyFile(name) {
			continue
		}
		f, err := readVersion(name, schema)
		if err != nil {
			return c.blame(err, [...]string{"base", "ours", "theirs"}[i])
		}
		versions[i] = f
	}
	readSideFiles(versions[:], []string{c.Base, c.Ours, c.Theirs})
	merged, conflicts := scene.Merge(versions[0], versions[1], versions[2])
	if err := writeVersion(merged, asset.DiskPath(c.Output)); err != nil {
		return err
	}
	for _, conflict := range conflicts {
		fmt.Fprintf(s.messages, "%s: conflict: %v\n", cmp.Or(c.Label, c.Output), conflict)
	}
	if len(conflicts) > 0 {
		return errFinding
	}
	return nil
}

// blame returns err with the label and the side as its file, since git's temporary names mean nothing to people.
func (c *mergeCommand) blame(err error, side string) error {
	problem := asset.ProblemOf("", err)
	if c.Label != "" {
		problem.File = c.Label + " (" + side + ")"
	}
	return problem
}
