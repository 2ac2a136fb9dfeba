package engine

import (
	"slices"
	"sync"
	"unsafe"

	"diorama/resources"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// Library is a resource manager that can also load scenes, as prefabs and
// sections. Any number of worlds may share one.
type Library struct {
	*resources.Manager
	wake func()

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

// SceneData is a prefab or section resource: a scene that nothing changes.
type SceneData struct {
	Nodes  scene.Tree
	locals []mgl64.Mat4
	// instances counts those of each prefab and section, to judge the size of an expansion before making it.
	instances resources.List
}

// Bytes implements [resources.Data].
func (d *SceneData) Bytes() int64 {
	return int64(len(d.Nodes)) * int64(unsafe.Sizeof(scene.Record{})+unsafe.Sizeof(mgl64.Mat4{}))
}

func (l *Library) loadScene(k resources.Key) (loaded resources.Loaded, err error) {
	l.mu.Lock()
	f := l.standIns[k.Name]
	l.mu.Unlock()
	if f == nil {
		f, err = xmlio.Read(l.FS(), k.Name)
		if err != nil {
			return loaded, err
		}
	}
	data := &SceneData{Nodes: f.Nodes, locals: make([]mgl64.Mat4, len(f.Nodes))}
	for i := range f.Nodes {
		data.locals[i] = f.Nodes[i].Transform.Matrix()
		addNeeds(&loaded.Needs, f.Nodes[i].Entries)
		addInstances(&data.instances, f.Nodes[i].Entries)
	}
	loaded.Data, loaded.Files = data, f.Sources
	loaded.Problems = slices.Concat(f.Problems, brokenReferencesIn(k.Name, f))
	return loaded, nil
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
