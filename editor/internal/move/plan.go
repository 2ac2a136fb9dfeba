// Package move moves and renames a project's files, and rewrites every path that leads to them or from them.
//
// A [Plan] reads all that it needs and makes every new text in memory, without changing the disk.
// [Plan.Do] then takes steps that can each be taken back, so a move that fails leaves the files as they were.
package move

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/assets"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"
	"diorama/xmlio"
)

// Request is what is to be moved. Its names are on [asset.Disk].
type Request struct {
	// Root is the folder whose scenes and models are rewritten: that of the project, if there is one.
	Root    string
	Renames []Rename
	// Others are further scenes to rewrite, wherever they are.
	Others []string
	// SearchPaths are the user's own folders for textures. The project's follow them.
	SearchPaths []string
}

// Plan is a move that has been worked out.
type Plan struct {
	// Renames are those that were asked for, and then those of the files that go along, such as a terrain's.
	Renames []Rename
	// Warnings are about paths that may need changing and cannot be.
	Warnings []asset.Problem

	root        string
	searchPaths []string
	// newNames remembers the answers of NewName, which it finds by looking at the disk before the move.
	newNames map[string]string
	// models has the rewrites of models and their material libraries, and scenes those of scenes and the project.
	models, scenes []rewrite
	checks         []check
}

// rewrite is a file's content before and after. Its name is the one from before.
type rewrite struct {
	name          string
	before, after []byte
}

// NewPlan works out a move, or says why it cannot be made. A scene or a project file that cannot be read
// prevents any move, since it may name what is moved.
func NewPlan(ctx context.Context, r Request) (*Plan, error) {
	p := &Plan{root: r.Root, newNames: map[string]string{}}
	for _, rename := range r.Renames {
		if err := p.addRename(rename); err != nil {
			return nil, err
		}
	}
	settings, err := xmlio.FindProject(asset.Disk{}, r.Root)
	if err != nil {
		return nil, err
	}
	p.searchPaths = slices.Concat(r.SearchPaths, settings.SearchPaths())
	if err := p.addCompanions(); err != nil {
		return nil, err
	}
	if err := p.planScenes(ctx, r.Others); err != nil {
		return nil, err
	}
	if err := p.planProject(settings); err != nil {
		return nil, err
	}
	return p, p.planModels(ctx)
}

// Rewritten returns the new names of the files whose content changes.
func (p *Plan) Rewritten() (names []string) {
	for _, r := range slices.Concat(p.scenes, p.models) {
		names = append(names, p.NewName(r.name))
	}
	return names
}

// NewName returns what a name becomes. It may be written as a scene may have it, such as in another letter case.
func (p *Plan) NewName(name string) string {
	if moved, known := p.newNames[name]; known {
		return moved
	}
	moved := p.renamed(name)
	if moved == name && !strings.HasPrefix(name, "builtin:") {
		stored := assets.Stored(name)
		if storedMoved := p.renamed(stored); storedMoved != stored {
			moved = storedMoved
		}
	}
	p.newNames[name] = moved
	return moved
}

// renamed is NewName for a name that is spelled exactly as on the disk.
func (p *Plan) renamed(name string) string {
	for _, r := range p.Renames {
		if assets.Within(r.From, name) {
			return r.To + name[len(r.From):]
		}
	}
	return name
}

// NewEntries returns a node's entries with every file under its new name. It returns the same slice if none has one.
func (p *Plan) NewEntries(entries []scene.Entry) []scene.Entry {
	mapped := scene.MapAssets(entries, p.NewName)
	if len(entries) == 0 || &mapped[0] == &entries[0] {
		return entries
	}
	// A declared field that is left at its default stays so, since the default moves in the project file.
	for i, e := range entries {
		if before, ok := e.Component.(scene.Declared); ok {
			given := slices.Clone(before.Given())
			for n, g := range given {
				if g.Fault == "" {
					given[n].Value = g.Field.Get(mapped[i].Component)
				}
			}
			mapped[i].Component = scene.NewDeclared(scene.TypeOf(before), given)
		}
	}
	return mapped
}

// sceneNames returns the scenes under the root, and any others that move.
func (p *Plan) sceneNames() ([]string, error) {
	names, err := xmlio.ProjectScenes(asset.Disk{}, p.root)
	if err != nil {
		return nil, err
	}
	// The root's list leaves out what is hidden.
	for _, r := range p.Renames {
		if isFolder(r.From) {
			inside, err := xmlio.ProjectScenes(asset.Disk{}, r.From)
			if err != nil {
				return nil, err
			}
			names = append(names, inside...)
		} else if readScene(r.From) != nil {
			names = append(names, r.From)
		}
	}
	return names, nil
}

func (p *Plan) planScenes(ctx context.Context, others []string) error {
	names, err := p.sceneNames()
	if err != nil {
		return err
	}
	names = append(names, others...)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if err := p.planScene(ctx, name); err != nil {
			return err
		}
	}
	return nil
}

func (p *Plan) planScene(ctx context.Context, name string) error {
	before, err := asset.ReadFile(asset.Disk{}, name)
	if err != nil {
		return asset.ProblemOf(name, err)
	}
	f, err := xmlio.ReadContext(ctx, asset.Disk{}, name, nil)
	if err != nil {
		return err
	}
	newName := p.NewName(name)
	if newName != name && projectOf(newName) != projectOf(name) {
		p.warn(newName, 0, "has left its project, whose types and later moves no longer reach it")
	}
	moved := *f
	moved.Nodes = slices.Clone(f.Nodes)
	for i := range moved.Nodes {
		moved.Nodes[i].Entries = p.NewEntries(f.Nodes[i].Entries)
		p.warnOfUnknown(newName, &f.Nodes[i])
	}
	// A scene whose paths stay the same is left alone, however it is laid out.
	after := xmlio.Encode(&moved, slash.Dir(newName))
	if !bytes.Equal(after, xmlio.Encode(f, slash.Dir(name))) || hasAbsolutePath(before, p.Renames) {
		p.scenes = append(p.scenes, rewrite{name, before, after})
	}
	return nil
}

// hasAbsolutePath reports whether a text names something that moves by its whole path. Saving makes paths
// relative, so comparing saved forms does not show that.
func hasAbsolutePath(text []byte, renames []Rename) bool {
	return slices.ContainsFunc(renames, func(r Rename) bool { return bytes.Contains(text, []byte(r.From)) })
}

// warnOfUnknown points out the elements of no known type that seem to name something that moves.
func (p *Plan) warnOfUnknown(file string, node *scene.Record) {
	for _, e := range node.Entries {
		unknown, ok := e.Component.(scene.Unknown)
		if !ok {
			continue
		}
		for _, r := range p.Renames {
			if base := path.Base(r.From); strings.Contains(string(unknown.Markup), base) {
				p.warn(file, int(node.Line), "<%s> mentions %s, and is left as it is, since its type is not declared",
					unknown.Name, base)
			}
		}
	}
}

// planProject rewrites the project's models, defaults, search paths and exports. settings may be nil.
func (p *Plan) planProject(settings *project.Project) error {
	if settings == nil {
		return nil
	}
	moved := settings.MapAssets(p.NewName)
	newPattern := func(pattern string) string {
		name := asset.Join(settings.Folder(), pattern)
		if p.renamed(name) == name {
			return pattern
		}
		return asset.Relative(settings.Folder(), p.renamed(name))
	}
	for i, item := range moved.Items {
		if export, ok := item.Component.(project.Export); ok {
			export.Scenes, export.To = newPattern(export.Scenes), newPattern(export.To)
			moved = moved.Replacing(i, export)
		}
	}
	after := xmlio.EncodeProject(moved)
	if bytes.Equal(after, xmlio.EncodeProject(settings)) {
		return nil
	}
	before, err := asset.ReadFile(asset.Disk{}, settings.Name)
	if err != nil {
		return asset.ProblemOf(settings.Name, err)
	}
	p.scenes = append(p.scenes, rewrite{settings.Name, before, after})
	return nil
}

// projectOf returns the name of the project file that a file belongs to, or "".
func projectOf(name string) string {
	file, _ := project.Find(asset.Disk{}, slash.Dir(name))
	return file
}

func (p *Plan) warn(file string, line int, format string, args ...any) {
	p.Warnings = append(p.Warnings, asset.Warnf(file, line, format, args...))
}
