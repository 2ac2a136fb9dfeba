package cli

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"diorama/editor/internal/projectexport"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"
	"diorama/xmlio"
)

// projectFolder returns the folder that a path names, by itself or by its project file. Otherwise it reports false.
func projectFolder(osPath string) (string, bool) {
	if filepath.Base(osPath) != project.FileName {
		osPath = filepath.Join(osPath, project.FileName)
	}
	folder := slash.Dir(asset.DiskPath(osPath))
	info, err := fs.Stat(asset.Disk{}, folder)
	return folder, err == nil && info.IsDir()
}

// checkFolder checks the project of a folder, and every scene in that folder. Each problem is listed once.
func checkFolder(library *engine.Library, folder string) (result checkResult, err error) {
	names, err := xmlio.ProjectScenes(asset.Disk{}, folder)
	if err != nil {
		return result, err
	}
	p, broken := library.Project(folder)
	if p == nil && broken == nil && len(names) == 0 {
		return result, asset.Errorf(folder, 0, "holds no scenes and no %s", project.FileName)
	}
	result.Problems = []asset.Problem{}
	if broken != nil {
		result.Problems = append(result.Problems, local(asset.ProblemOf(folder, broken)))
	}
	_, ofExports := projectexport.Levels(p)
	for _, problem := range slices.Concat(p.Warnings(), missingProjectFiles(p), ofExports) {
		result.Problems = append(result.Problems, local(problem))
	}
	result.Problems = append(result.Problems, unportableProjectPaths(p)...)
	for _, found := range checkScenes(library, names) {
		result.Problems = append(result.Problems, found.Problems...)
		result.Unchecked = append(result.Unchecked, found.Unchecked...)
	}
	result.Problems, result.Unchecked = firstOfEach(result.Problems), firstOfEach(result.Unchecked)
	slices.SortStableFunc(result.Problems, func(a, b asset.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return result, nil
}

// checkScenes checks each scene by itself. One that another uses as a prefab may leave required fields to
// its instances, so those are judged only where it is used.
func checkScenes(library *engine.Library, names []string) []checkResult {
	results, isPrefab := make([]checkResult, len(names)), map[string]bool{}
	for i, name := range names {
		w, err := library.Load(name)
		if err != nil {
			results[i].Problems = []asset.Problem{local(asset.ProblemOf(name, err))}
			continue
		}
		results[i] = checkWorld(w)
		for _, r := range inUse(w) {
			if k := r.Key(); k.Type == resources.Prefab && k.Name != name {
				isPrefab[k.Name] = true
			}
		}
		w.Close()
	}
	for i, name := range names {
		results[i].Problems = slices.DeleteFunc(results[i].Problems, func(p asset.Problem) bool {
			return isPrefab[name] && strings.HasSuffix(p.Message, scene.UnsetFault)
		})
	}
	return results
}

func firstOfEach[T comparable](items []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

func isMissing(name string) bool {
	_, found := asset.Locate(asset.Disk{}, name)
	return !found && !strings.HasPrefix(name, "builtin:")
}

// missingProjectFiles warns of the models, defaults and search paths of a project that do not exist. p may be nil.
func missingProjectFiles(p *project.Project) (problems []asset.Problem) {
	if p == nil {
		return nil
	}
	for _, item := range p.Items {
		p.With([]project.Item{item}).MapAssets(func(name string) string {
			if isMissing(name) {
				written := asset.Relative(p.Folder(), name)
				problems = append(problems, asset.Warnf(p.Name, int(item.Line), "%s is missing", written))
			}
			return name
		})
	}
	return problems
}

// unportableProjectPaths is [unportablePaths] for a project's own file. p may be nil.
func unportableProjectPaths(p *project.Project) []asset.Problem {
	if p == nil {
		return nil
	}
	var used []string
	p.MapAssets(func(name string) string {
		used = append(used, name)
		return name
	})
	return unportablePaths(p.Name, used)
}

// missingDeclaredFiles reports the files that nodes give to declared fields and that do not exist.
// A world cannot, since it does not load them.
func missingDeclaredFiles(w *engine.World) (problems []asset.Problem) {
	missing := map[string]bool{}
	check := func(o engine.Object, e scene.Entry, name string) {
		if _, known := missing[name]; !known {
			missing[name] = isMissing(name)
		}
		if missing[name] {
			written := asset.Relative(slash.Dir(o.File()), name)
			problems = append(problems, local(asset.Errorf(o.File(), int(e.Line),
				"%s of %q: %s is missing", e.Component.Element(), o.Name(), written)))
		}
	}
	for _, t := range w.DeclaredTypes() {
		for o := range w.With(t) {
			for _, e := range o.Entries() {
				for _, name := range givenFiles(t, e.Component) {
					check(o, e, name)
				}
			}
		}
	}
	return firstOfEach(problems)
}

// givenFiles returns the files that a component names other than by default, if it is of the declared type t.
func givenFiles(t *scene.Type, c scene.Component) (names []string) {
	if scene.TypeOf(c) != t {
		return nil
	}
	for _, given := range c.(scene.Declared).Given() {
		if given.Field.Asset != "" && given.Fault == "" {
			names = append(append(names, given.Value.Text), given.Value.List...)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
