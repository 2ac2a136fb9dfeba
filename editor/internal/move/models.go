package move

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"diorama/editor/internal/assets"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/xmlio"
)

// Models and Ogre scenes have their own ways of finding their files, and only some formats can be rewritten.
// So each one that a move touches is read again afterwards, and the move is taken back if it has lost a file.

// check is a model and the files that it found, by their names before the move.
type check struct {
	model string
	needs []string
}

func (p *Plan) planModels(ctx context.Context) error {
	// No model but a wrapper needs another model or a scene, so most moves spare reading those that stay.
	mayBeNeeded := slices.ContainsFunc(p.Renames, func(r Rename) bool {
		return isFolder(r.From) || !engine.IsModel(r.From) && !engine.IsScene(r.From)
	})
	return slash.WalkDir(asset.Disk{}, p.root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return asset.ProblemOf(name, err)
		}
		moves := p.renamed(name) != name
		holdsMoved := func(r Rename) bool { return assets.Within(name, r.From) }
		hidden := strings.HasPrefix(entry.Name(), ".") && !moves && !slices.ContainsFunc(p.Renames, holdsMoved)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || !entry.Type().IsRegular():
		case xmlio.IsDotScene(name), formats.IsWrapper(asset.Disk{}, name),
			engine.IsModel(name) && (moves || mayBeNeeded):
			return p.planModel(name)
		}
		return nil
	})
}

func (p *Plan) planModel(name string) error {
	newName := p.NewName(name)
	leavesFolder := slices.ContainsFunc(p.Renames, func(r Rename) bool {
		return r.From == name && slash.Dir(r.To) != slash.Dir(name)
	})
	// What it was converted to is a model of its own, and is rewritten as one.
	if _, isConverted := formats.Converted(name); isConverted {
		if leavesFolder {
			p.warn(newName, 0, "is in a format that cannot be rewritten; if it names textures, check their paths")
		}
		return nil
	}
	needs, err := foundBy(name, p.searchPaths)
	if err != nil {
		if leavesFolder {
			p.warn(newName, 0, "cannot be read, so any paths in it are left as they are")
		}
		return nil
	}
	moves := func(file string) bool { return p.NewName(file) != file }
	if len(needs) == 0 || !moves(name) && !slices.ContainsFunc(needs, moves) {
		return nil
	}
	p.checks = append(p.checks, check{name, needs})
	shifts := func(need string) bool {
		return asset.Relative(slash.Dir(name), need) != asset.Relative(slash.Dir(newName), p.NewName(need))
	}
	if formats.CanRelink(name) && slices.ContainsFunc(needs, shifts) {
		return p.relink(name)
	}
	return nil
}

// relink plans the rewrites of a model and its material libraries.
func (p *Plan) relink(name string) error {
	rewritten, err := formats.Relink(asset.Disk{}, name, p.searchPaths, p.NewName)
	if err != nil {
		return err
	}
	for _, file := range slices.Sorted(maps.Keys(rewritten)) {
		stored := asset.Resolve(asset.Disk{}, file)
		// Several models may share a library.
		if slices.ContainsFunc(p.models, func(r rewrite) bool { return r.name == stored }) {
			continue
		}
		before, err := asset.ReadFile(asset.Disk{}, stored)
		if err != nil {
			return asset.ProblemOf(stored, err)
		}
		p.models = append(p.models, rewrite{stored, before, rewritten[file]})
	}
	return nil
}

// foundBy returns the files that a model or an Ogre scene needs and that exist.
func foundBy(name string, searchPaths []string) (found []string, err error) {
	needs, err := needsOf(name, searchPaths)
	for _, need := range needs {
		stored := assets.Stored(need)
		if info, err := os.Stat(stored); err == nil && !info.IsDir() && stored != name {
			found = append(found, stored)
		}
	}
	return found, err
}

func needsOf(name string, searchPaths []string) ([]string, error) {
	if !xmlio.IsDotScene(name) {
		return assets.Needs(asset.Disk{}, name, searchPaths)
	}
	f, err := xmlio.Read(asset.Disk{}, name)
	if err != nil {
		return nil, err
	}
	return append(slices.Sorted(maps.Keys(assets.Named(f))), f.Sources...), nil
}

// checkModels returns an error if a model no longer finds one of its files.
func (p *Plan) checkModels() error {
	var searchPaths []string
	for _, folder := range p.searchPaths {
		searchPaths = append(searchPaths, p.NewName(folder))
	}
	for _, c := range p.checks {
		// A model that no longer reads has found nothing, and the message names what it lacks.
		found, _ := foundBy(p.renamed(c.model), searchPaths)
		for _, need := range c.needs {
			if !slices.Contains(found, p.renamed(need)) {
				return asset.Errorf(c.model, 0, "would no longer find %s, and its path there cannot be rewritten; "+
					"move a folder that holds both", asset.Relative(slash.Dir(c.model), need))
			}
		}
	}
	return nil
}
