package engine

import (
	"bytes"
	"maps"
	"reflect"
	"slices"
	"sync"

	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"
	"diorama/xmlio"
)

// projects has the project files that a library has read, so that all the scenes of one share its types.
// Workers use it too.
type projects struct {
	mu sync.Mutex
	// names has the project file of each folder that was asked about, or "" if it has none.
	names  map[string]string
	byName map[string]loadedProject
}

// loadedProject is the last version of a project file that could be read, and why a later one could not.
type loadedProject struct {
	project *project.Project
	schema  *scene.Schema
	err     error
}

// settings are the search paths and budgets that the program gave, and the project whose own go with them.
type settings struct {
	searchPaths []string
	budgets     resources.Budgets
	project     *project.Project
}

// Project returns the project of the scenes in a folder, or nil if they have none. If its file is broken, the
// error says why, and the project is the last version that could be read, if any. Any goroutine may call it.
func (l *Library) Project(folder string) (*project.Project, error) {
	loaded := l.projectOf(folder)
	return loaded.project, loaded.err
}

// Schema returns the types that the project of a folder declares. It may be nil. Any goroutine may call it.
func (l *Library) Schema(folder string) *scene.Schema { return l.projectOf(folder).schema }

// ProjectFile returns the name of the project file of the scenes in a folder, even if it is broken, or "".
// Any goroutine may call it.
func (l *Library) ProjectFile(folder string) string {
	l.projects.mu.Lock()
	defer l.projects.mu.Unlock()
	name, asked := l.projects.names[folder]
	if !asked {
		name, _ = project.Find(l.FS(), folder)
		l.projects.names[folder] = name
	}
	return name
}

func (l *Library) projectOf(folder string) loadedProject {
	name := l.ProjectFile(folder)
	l.projects.mu.Lock()
	defer l.projects.mu.Unlock()
	loaded, read := l.projects.byName[name]
	if !read && name != "" {
		loaded = l.readProject(name, loadedProject{})
		l.projects.byName[name] = loaded
	}
	return loaded
}

// readProject keeps as much of the last version as still holds, since a new schema makes every scene be read again.
func (l *Library) readProject(name string, last loadedProject) loadedProject {
	p, err := xmlio.ReadProject(l.FS(), name)
	switch {
	case err != nil:
		return loadedProject{last.project, last.schema, err}
	case last.project != nil && reflect.DeepEqual(p, last.project):
		return loadedProject{last.project, last.schema, nil}
	case last.project != nil && bytes.Equal(typesText(p), typesText(last.project)):
		return loadedProject{p, last.schema, nil}
	}
	schema, err := p.Schema()
	return loadedProject{p, schema, err}
}

// typesText returns a text that is equal for projects that declare the same types.
func typesText(p *project.Project) []byte {
	return xmlio.EncodeProject(p.With(slices.DeleteFunc(slices.Clone(p.Items), func(item project.Item) bool {
		_, isType := item.Component.(scene.TypeDeclaration)
		return !isType
	})))
}

// ReloadProjects looks for project files anew and reads them again, with the prefabs and sections whose types have
// changed. The scene of a world is not the library's: bring that up to date with [xmlio.Redeclare].
func (l *Library) ReloadProjects() {
	schemas := map[string]*scene.Schema{} // by the names of the scenes
	for _, r := range l.Resources() {
		if k := r.Key(); k.Type == resources.Prefab || k.Type == resources.Section {
			schemas[k.Name] = l.Schema(folderOf(k.Name))
		}
	}
	l.projects.mu.Lock()
	clear(l.projects.names)
	for name, last := range l.projects.byName {
		l.projects.byName[name] = l.readProject(name, last)
	}
	l.projects.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(schemas)) {
		if l.Schema(folderOf(name)) != schemas[name] {
			l.Reload(name)
		}
	}
}

// folderOf returns the folder of a scene's file, or "" for a scene that has none.
func folderOf(name string) string {
	if name == "" {
		return ""
	}
	return slash.Dir(name)
}

// projectProblems returns what is wrong with the project of a scene's file.
func (l *Library) projectProblems(name string) []asset.Problem {
	p, err := l.Project(folderOf(name))
	if err != nil {
		return []asset.Problem{asset.ProblemOf(name, err)}
	}
	return p.Warnings()
}

// UseProject puts a project's search paths and budgets into effect, in place of the last one's. p may be nil.
// [Library.Open] and [Library.Load] call it.
func (l *Library) UseProject(p *project.Project) {
	if p != l.settings.project {
		l.settings.project = p
		l.applySettings()
	}
}

// SetSearchPaths sets the program's own folders in which to look for models' textures. The project's follow them.
func (l *Library) SetSearchPaths(folders []string) {
	l.settings.searchPaths = slices.Clone(folders)
	l.Manager.SetSearchPaths(slices.Concat(folders, l.settings.project.SearchPaths()))
}

// SetBudgets sets the budgets that hold where the project sets none.
func (l *Library) SetBudgets(b resources.Budgets) {
	l.settings.budgets = b
	l.Manager.SetBudgets(l.settings.project.Budgets(b))
}

func (l *Library) applySettings() {
	s := &l.settings
	l.SetBudgets(s.budgets)
	// Setting the paths reloads models, so it is done only for a change.
	if !slices.Equal(l.SearchPaths(), slices.Concat(s.searchPaths, s.project.SearchPaths())) {
		l.SetSearchPaths(s.searchPaths)
	}
}
