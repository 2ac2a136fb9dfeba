package engine

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync/atomic"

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

// HoldsModel is [IsModel] for a caller that can wait for the disk. It also knows FlightGear's wrappers, which have
// the names of scenes.
func HoldsModel(fsys fs.FS, name string) bool { return IsModel(name) || formats.IsWrapper(fsys, name) }

// IsScene reports whether a file's name is that of a scene, which a prefab or a section can show.
func IsScene(name string) bool {
	return strings.EqualFold(path.Ext(name), ".xml") && !IsModel(name) || xmlio.IsDotScene(name)
}

// Opening is a scene or model that is being read on a worker. A model becomes a scene with a node for each object.
type Opening struct {
	library *Library
	name    string
	// model is the order that keeps a model loaded until a world has taken it over.
	model  resources.List
	cancel context.CancelFunc
	// thousandths is the progress, or negative if that is not known.
	thousandths atomic.Int32
	// done is nil until the worker that makes the scene has started.
	done  chan struct{}
	scene *scene.Scene
	err   error
}

// Open starts to read a scene or a model. Close the opening once a world shows its scene.
func (l *Library) Open(name string) *Opening {
	ctx, cancel := context.WithCancel(context.Background())
	o := &Opening{library: l, name: name, cancel: cancel}
	o.thousandths.Store(-1)
	if err := o.begin(ctx); err != nil {
		o.start(func() (*scene.File, error) { return nil, err })
	}
	return o
}

// begin finds the file's project, and then orders the model or starts to read the scene.
func (o *Opening) begin(ctx context.Context) (err error) {
	defer o.recoverInto(&err)
	l := o.library
	loaded := l.projectOf(folderOf(asset.Resolve(l.FS(), o.name)))
	l.UseProject(loaded.project)
	if HoldsModel(l.FS(), o.name) {
		scene.Model{Src: scene.Asset(o.name)}.Load(&o.model)
		l.Order("Open "+path.Base(o.name), &o.model)
	} else {
		o.start(func() (*scene.File, error) { return o.read(ctx, loaded.schema) })
	}
	return nil
}

// recoverInto, when it is deferred, turns a panic into an error. A panic while reading a file would otherwise end
// the program and lose its unsaved scenes.
func (o *Opening) recoverInto(err *error) {
	if fault := recover(); fault != nil {
		*err = asset.Errorf(o.name, 0, "could not be read: %v", fault)
	}
}

func (o *Opening) start(content func() (*scene.File, error)) {
	o.done = make(chan struct{})
	go func() {
		o.scene, o.err = o.sceneOf(content)
		close(o.done)
		o.library.wake()
	}()
}

func (o *Opening) sceneOf(content func() (*scene.File, error)) (_ *scene.Scene, err error) {
	defer o.recoverInto(&err)
	f, err := content()
	if err != nil {
		return nil, asset.ProblemOf(o.name, err)
	}
	return scene.New(f), nil
}

func (o *Opening) read(ctx context.Context, schema *scene.Schema) (*scene.File, error) {
	f, err := xmlio.ReadWith(ctx, o.library.FS(), o.name, schema, func(done, total int) {
		now := int32(1000 * int64(done) / int64(total))
		before := o.thousandths.Swap(now)
		// The window is woken only at each tenth of the way.
		if before/100 < now/100 {
			o.library.wake()
		}
	})
	if err == nil || IsScene(o.name) {
		return f, err
	}
	if p := asset.ProblemOf(o.name, err); p.Line > 0 {
		err = asset.Errorf(o.name, 0,
			"is neither a scene nor a model that Diorama reads (.%s); as a scene, line %d: %s",
			strings.Join(formats.ModelExtensions(), ", ."), p.Line, p.Message)
	}
	return nil, err
}

// unpack starts to make the scene of a model, once that has loaded or failed.
func (o *Opening) unpack() {
	o.library.Pump()
	r := o.library.Find(resources.ModelKey(o.name))
	if r.Tier() == resources.Loading {
		return
	}
	failed, problems := r.Tier() == resources.Failed, r.Problems()
	data, _ := resources.DataOf[*resources.ModelData](r)
	hasParts := data != nil && r.Key().Type == resources.Model
	o.start(func() (*scene.File, error) {
		if failed {
			return nil, problems[0]
		}
		whole := scene.NewRecord(NameOf(o.name), scene.Identity(), scene.Model{Src: scene.Asset(o.name)})
		whole.ID = scene.IDFrom(whole.Name)
		if !hasParts {
			return &scene.File{Nodes: scene.Tree{whole}}, nil
		}
		schema := o.library.Schema(folderOf(asset.Resolve(o.library.FS(), o.name)))
		nodes := scene.UnpackWith(scene.Asset(o.name), data, schema)
		// A world lists the problems of only the files that it shows, and one of these may say why nothing shows.
		hasPieces := func(object resources.ModelObject) bool { return len(object.Pieces) > 0 }
		if slices.ContainsFunc(problems, explainsEmptiness) && !slices.ContainsFunc(data.Objects, hasPieces) {
			whole.ID = scene.IDFrom("\x00whole") // No part has such a name.
			nodes = append(nodes, whole)
		}
		// Nodes that fail Check could be saved, but not read back. If the model's own path cannot
		// be stored in a scene, Check fails on that, which is no reason to refuse the model.
		if err := nodes.Check(); err != nil && scene.Storable(o.name) == o.name {
			return nil, asset.Errorf(o.name, 0, "cannot be opened as a scene: %v", err)
		}
		missing := dropMissingPictures(o.library.FS(), o.name, nodes)
		return &scene.File{Nodes: nodes, Schema: schema, Problems: missing}, nil
	})
}

// explainsEmptiness reports whether a problem may be why a model has no triangles.
func explainsEmptiness(p asset.Problem) bool {
	return p.Severity == asset.Error || strings.Contains(p.Message, "nothing can be shown")
}

// Ready reports whether Scene would return without waiting.
func (o *Opening) Ready() bool {
	if o.done == nil {
		o.unpack()
	}
	select {
	case <-o.done:
		return true
	default:
		return false
	}
}

// Progress returns the share of the file that has been read, or a negative number if that is not known.
func (o *Opening) Progress() float64 { return float64(o.thousandths.Load()) / 1000 }

// Scene waits for the scene. Its error is an [asset.Problem].
func (o *Opening) Scene() (*scene.Scene, error) {
	for !o.Ready() && o.done == nil {
		o.library.Wait()
	}
	<-o.done
	return o.scene, o.err
}

// Close lets go of what the opening holds, and stops a read that is still under way.
func (o *Opening) Close() {
	o.cancel()
	var release resources.List
	for e := range o.model.All() {
		release.Add(e.Type, e.Name, -1)
	}
	o.library.Order("Opened "+path.Base(o.name), &release)
	o.model.Reset()
	if o.done == nil {
		o.done, o.err = make(chan struct{}), asset.Errorf(o.name, 0, "was closed before it was opened")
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
	if !IsModel(name) {
		name = asset.Resolve(l.FS(), name)
	}
	opening := l.Open(name)
	defer opening.Close()
	s, err := opening.Scene()
	if err != nil {
		return nil, err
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

// damagedCell returns the first fault among the cells of the forest called name, or nil if it is no forest.
// A damaged asset of a scene is only a problem, but damage in the very file that is being loaded is an error.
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
