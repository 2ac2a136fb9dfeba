package projectexport

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene/project"
	"diorama/xmlio"
)

// Result says how the export of a level went.
type Result struct {
	// Written are the outputs that were written. Failures say why any others were not.
	Written  []string
	Failures []asset.Problem
	// Faults are the scene's own problems, and Losses what its outputs could not carry.
	Faults, Losses []asset.Problem

	// inputs are the files that the outputs were made from, and those that were looked for and missing.
	inputs []string
}

// Write exports one of a project's levels to each of its outputs. searchPaths are the user's own.
func Write(ctx context.Context, p *project.Project, l Level, searchPaths []string, progress export.Progress) Result {
	source, err := read(ctx, p, l.Scene, searchPaths)
	if err != nil {
		return failed(l, err)
	}
	return writeWhole(ctx, source, l, progress)
}

// writeWhole loads a level's scene with all that it uses, and writes each output anew.
func writeWhole(ctx context.Context, source *export.Snapshot, l Level, progress export.Progress) Result {
	var r Result
	// Loading takes as much of the progress as each output does.
	during := func(step int) export.Progress {
		return func(done, total int) { progress(step*total+done, (len(l.Outputs)+1)*total) }
	}
	w, err := source.Load(ctx, during(0))
	if err != nil {
		return failed(l, err)
	}
	defer w.Close()
	isFault := map[asset.Problem]bool{}
	for _, fault := range w.Problems() {
		r.Faults, isFault[fault.Problem] = append(r.Faults, fault.Problem), true
	}
	for i, output := range l.Outputs {
		problems, err := writeOutput(ctx, w, output, during(i+1))
		if err != nil {
			r.Failures = append(r.Failures, failure(output, err))
			continue
		}
		r.Written = append(r.Written, output.Name)
		r.Losses = append(r.Losses, slices.DeleteFunc(problems, func(p asset.Problem) bool { return isFault[p] })...)
	}
	r.inputs = slices.Concat(w.Library().Files(), w.Files(), []string{l.Scene})
	return r
}

func read(ctx context.Context, p *project.Project, scene string, searchPaths []string) (*export.Snapshot, error) {
	schema, err := p.Schema()
	if err != nil {
		return nil, err
	}
	scene = asset.Resolve(asset.Disk{}, scene)
	f, err := xmlio.ReadWith(ctx, asset.Disk{}, scene, schema, func(int, int) {})
	if err != nil {
		return nil, err
	}
	return &export.Snapshot{Name: scene, File: f, SearchPaths: slices.Concat(searchPaths, p.SearchPaths())}, nil
}

func writeOutput(ctx context.Context, w *engine.World, o Output, progress export.Progress) ([]asset.Problem, error) {
	if err := mayReplace(o.Name); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(slash.Dir(o.Name), 0o777); err != nil {
		return nil, err
	}
	return export.Write(ctx, w, o.Name, o.Options, progress)
}

// mayReplace refuses a file that is not an earlier export. Whoever saves a level has not chosen the name, and
// may not know that the project's pattern leads to an artist's model, or to the game's package.json.
func mayReplace(name string) error {
	old, err := asset.ReadFile(asset.Disk{}, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && len(old) > 0 && !export.IsMarked(name, old):
		return errors.New("a file that Diorama did not export has that name; remove it, or export to another")
	}
	return err
}

// failed returns the result of a level of which nothing was written.
func failed(l Level, cause error) (r Result) {
	for _, output := range l.Outputs {
		r.Failures = append(r.Failures, failure(output, cause))
	}
	return r
}

func failure(o Output, cause error) asset.Problem {
	if errors.Is(cause, context.Canceled) {
		cause = errors.New("it was cancelled")
	}
	p := asset.ProblemOf(o.Name, cause)
	if p.File == o.Name {
		return asset.Errorf(o.Name, 0, "was not exported: %s", p.Message)
	}
	p.Severity, p.Message = asset.Error, p.Message+"; so "+path.Base(o.Name)+" was not exported"
	return p
}
