package engine

import (
	"io/fs"
	"path"
	"strings"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/xmlio"
)

// IsModel reports whether a file's name is that of something that a model component can show.
func IsModel(name string) bool {
	return formats.IsModel(name) || resources.ModelKey(name).Type != resources.Model
}

// Opening is a scene or model that is being read on a worker. A model becomes a scene with a node for each object.
type Opening struct {
	library *Library
	name    string
	// model is the order that keeps a model loaded until a world has taken it over.
	model resources.List
	done  chan struct{}
	scene *scene.Scene
	err   error
}

// Open starts to read a scene or a model. Close the opening once a world shows its scene.
func (l *Library) Open(name string) *Opening {
	o := &Opening{library: l, name: name, done: make(chan struct{})}
	if IsModel(name) {
		scene.Model{Src: scene.Asset(name)}.Load(&o.model)
		l.Order("Open "+path.Base(name), &o.model)
		return o
	}
	go func() {
		var f *scene.File
		if f, o.err = xmlio.Read(l.FS(), name); o.err == nil {
			o.scene = scene.New(f)
		} else if p := asset.ProblemOf(name, o.err); p.Line > 0 && !xmlio.IsDotScene(name) && !strings.EqualFold(path.Ext(name), ".xml") {
			o.err = asset.Errorf(name, 0, "is neither a scene nor a model that Diorama reads (.%s); as a scene, line %d: %s",
				strings.Join(formats.ModelExtensions(), ", ."), p.Line, p.Message)
		}
		if close(o.done); l.wake != nil {
			l.wake()
		}
	}()
	return o
}

// Ready reports whether Scene would return without waiting.
func (o *Opening) Ready() bool {
	if o.model.Len() > 0 {
		o.library.Pump()
		return o.library.Find(resources.ModelKey(o.name)).Tier() != resources.Loading
	}
	select {
	case <-o.done:
		return true
	default:
		return false
	}
}

// Scene waits for the scene. Its error is an [asset.Problem].
func (o *Opening) Scene() (*scene.Scene, error) {
	if o.model.Len() == 0 {
		<-o.done
		return o.scene, o.err
	}
	if !o.Ready() {
		o.library.Wait()
	}
	r := o.library.Find(resources.ModelKey(o.name))
	if r.Tier() == resources.Failed {
		return nil, r.Problems()[0]
	}
	if data, ok := resources.DataOf[*resources.ModelData](r); ok && r.Key().Type == resources.Model {
		nodes := scene.Unpack(scene.Asset(o.name), data)
		// What an edit would refuse could be saved, but not read back. An odd path is no fault of the model's.
		if err := nodes.Check(); err != nil && scene.Storable(o.name) == o.name {
			return nil, asset.Errorf(o.name, 0, "cannot be opened as a scene: %v", err)
		}
		return scene.New(&scene.File{Nodes: nodes}), nil
	}
	whole := scene.NewRecord(NameOf(o.name), scene.Identity(), scene.Model{Src: scene.Asset(o.name)})
	whole.ID = scene.IDFrom(whole.Name)
	return scene.New(&scene.File{Nodes: scene.Tree{whole}}), nil
}

// Close lets go of what the opening holds. A read that is still under way is dropped.
func (o *Opening) Close() {
	var release resources.List
	for e := range o.model.All() {
		release.Add(e.Type, e.Name, -1)
	}
	o.library.Order("Opened "+path.Base(o.name), &release)
	if o.model.Len() > 0 {
		o.model.Reset()
		o.err = asset.Errorf(o.name, 0, "was closed before it was opened")
		close(o.done)
	}
}

// NameOf returns the name for a node that shows a file: the file's own, without its extensions.
func NameOf(file string) string {
	name := path.Base(strings.TrimPrefix(file, "builtin:"))
	name = strings.TrimSuffix(name, path.Ext(name))
	if formats.IsModel(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return scene.Storable(name)
}

// Load reads a scene or model from a file system, and returns its world with every
// section loaded. The scene keeps no history. It is the short way for a game or a tool.
func Load(fsys fs.FS, name string) (*World, error) {
	return NewLibrary(resources.Options{FS: fsys}).Load(name)
}

// Load is like the function [Load], with resources that other worlds may share.
func (l *Library) Load(name string) (*World, error) {
	opening := l.Open(name)
	defer opening.Close()
	s, err := opening.Scene()
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	s.DropHistory()
	w := NewWorld(l, s, name)
	w.Settle()
	if err := l.damagedCell(name); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// damagedCell returns the first fault among the cells of a forest. A scene can do
// without a part of an asset, but a part of the very file that was asked for is no answer.
func (l *Library) damagedCell(name string) error {
	forest, ok := resources.DataOf[*resources.ForestData](l.Find(resources.ModelKey(name)))
	if !ok {
		return nil
	}
	for _, cell := range forest.Cells {
		if r := l.Find(cell.Entry.Key); r != nil && r.Tier() == resources.Failed {
			return r.Problems()[0]
		}
	}
	return nil
}
