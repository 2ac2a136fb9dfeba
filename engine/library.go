package engine

import (
	"context"
	"slices"
	"sync"

	"diorama/resources"
	"diorama/scene"
	"diorama/xmlio"
)

// Library is a resource manager that can also load scenes, as prefabs and
// sections. Any number of worlds may share one.
type Library struct {
	*resources.Manager
	wake     func()
	projects projects
	settings settings

	mu       sync.Mutex
	standIns map[string]*scene.File
}

// NewLibrary returns a library over the file system in o. It sets o.Scenes itself.
func NewLibrary(o resources.Options) *Library {
	l := &Library{wake: o.Wake, standIns: map[string]*scene.File{}}
	if l.wake == nil {
		l.wake = func() {}
	}
	o.Scenes = l.loadScene
	l.Manager = resources.NewManager(o)
	l.projects.names, l.projects.byName = map[string]string{}, map[string]loadedProject{}
	l.settings.budgets = l.Budgets()
	return l
}

// StandIn makes every prefab and section of a file show f instead of what is on disk. Nil ends that.
func (l *Library) StandIn(name string, f *scene.File) {
	l.mu.Lock()
	_, had := l.standIns[name]
	if f == nil {
		delete(l.standIns, name)
	} else {
		l.standIns[name] = f
	}
	l.mu.Unlock()
	if had || f != nil {
		l.Reload(name)
	}
}

func (l *Library) loadScene(k resources.Key) (loaded resources.Loaded, err error) {
	l.mu.Lock()
	f := l.standIns[k.Name]
	l.mu.Unlock()
	schema := l.Schema(folderOf(k.Name))
	if f == nil {
		f, err = xmlio.ReadWith(context.Background(), l.FS(), k.Name, schema, nil)
		if err != nil {
			return loaded, err
		}
	}
	f = xmlio.Redeclared(f, folderOf(k.Name), schema)
	for i := range f.Nodes {
		addNeeds(&loaded.Needs, f.Nodes[i].Entries)
	}
	loaded.Data, loaded.Files = newSceneData(f.Nodes), f.Sources
	loaded.Problems = slices.Concat(f.Problems, l.projectProblems(k.Name), brokenReferencesIn(k.Name, f))
	loaded.LineOf = func(name string) int { return lineNaming(f.Nodes, name) }
	return loaded, nil
}

// lineNaming returns the line of the first component that names a file, or 0.
func lineNaming(nodes scene.Tree, file string) int {
	for i := range nodes {
		for n, e := range nodes[i].Entries {
			if namesFile(nodes[i].Entries[n:n+1], file) {
				return int(e.Line)
			}
		}
	}
	return 0
}

func addNeeds(list *resources.List, entries []scene.Entry) {
	for _, e := range entries {
		if loadable, ok := e.Component.(scene.Loadable); ok {
			loadable.Load(list)
		}
	}
}

func addInstances(list *resources.List, entries []scene.Entry) {
	for _, e := range entries {
		if instancer, ok := e.Component.(scene.Instancer); ok {
			file, _, _ := instancer.Instance()
			list.Add(file.Type, file.Name, 1)
		}
	}
}
