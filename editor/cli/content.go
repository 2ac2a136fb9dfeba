package cli

import (
	"context"
	"fmt"
	"path/filepath"

	"diorama/editor/internal/demo"
	"diorama/editor/internal/export"
	"diorama/editor/internal/extract"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/compiled"
)

// contentCommands make a level's files.
type contentCommands struct {
	Init    initCommand    `cmd:"" help:"Start a project, with an example type and a first level."`
	Compile compileCommand `cmd:"" help:"Compile a model or a scene into a forest or a brush."`
	Split   splitCommand   `cmd:"" help:"Split a large scene into a grid of sections."`
	Demo    demoCommand    `cmd:"" help:"Write the built-in level to DIR/demo.xml, with its assets."`
	versionCommands
	SetupGit setupGitCommand `cmd:"" help:"Make git merge the scenes in a folder with Diorama."`
}

type compileCommand struct {
	Kind string `arg:"" enum:"forest,brush" help:"forest for a level's static geometry, or brush for one object."`
	input
	Output string  `arg:"" help:"The file to write, ending in .forest or .brush."`
	Cell   float64 `placeholder:"METRES" help:"The size of a forest's cells. The default suits the geometry."`
}

func (c *compileCommand) Run(s *session) error {
	if resources.ModelKey(c.Output).Type.String() != c.Kind {
		return asset.Errorf(c.Output, 0, "must end in .%s, which is how a scene knows a %[1]s", c.Kind)
	}
	w, err := s.open(&c.input, geometryOnly)
	if err != nil {
		return err
	}
	bar := newProgress(s, "Compiling")
	defer bar.clear()
	options := compiled.Options{CellSize: c.Cell, Progress: bar.set}
	return export.Compile(context.Background(), w, asset.DiskPath(c.Output), options)
}

type splitCommand struct {
	input
	Cell float64 `default:"100" placeholder:"METRES" help:"The side of a section (${default})."`
}

func (c *splitCommand) Run(s *session) error {
	workspace, err := c.workspace(geometryOnly)
	if err != nil {
		return err
	}
	d, name := workspace.Active, asset.DiskPath(c.File)
	plan, err := extract.PlanSplit(workspace, d, c.Cell)
	if err == nil {
		err = plan.Writing().Now()
	}
	if err != nil {
		return asset.ProblemOf(name, err)
	}
	for _, sentence := range plan.Broken {
		fmt.Fprintln(s.messages, asset.Warnf(c.File, 0, "%s", oneLine(sentence)))
	}
	if err := workspace.Save(d, name); err != nil {
		return err
	}
	_, err = fmt.Fprintf(s.out, "%d sections\n", plan.Sections())
	return err
}

type demoCommand struct {
	Dir string `arg:"" help:"The folder to write to. It is made if need be."`
}

func (c *demoCommand) Run(s *session) error {
	if err := demo.Write(c.Dir); err != nil {
		return err
	}
	_, err := fmt.Fprintln(s.out, filepath.Join(c.Dir, "demo.xml"))
	return err
}
