package editor

import (
	"context"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/picker"
	"diorama/engine"
	"diorama/geom"
	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// This file has the actions that write the scene in another form, on a worker.

// snapshot is a scene as it was at one moment, for a worker to load in a world of its own.
type snapshot struct {
	name        string
	file        *scene.File
	standIns    map[string]*scene.File
	searchPaths []string
}

// snapshot returns the active scene or, if selection, only its selected nodes where they are in the world.
func (b *bench) snapshot(selection bool) *snapshot {
	d := b.doc()
	s := &snapshot{name: d.World.Name, file: d.Scene.File(), standIns: map[string]*scene.File{}, searchPaths: slices.Clone(b.settings.SearchPaths)}
	if selection {
		tops := d.Selection.Tops()
		s.file = &scene.File{Nodes: d.Scene.Copy(tops...)}
		for i, top := 0, 0; i < len(s.file.Nodes); i, top = s.file.Nodes.End(i), top+1 {
			s.file.Nodes[i].Transform = scene.Decompose(d.Scene.World(tops[top]), s.file.Nodes[i].Transform)
		}
	}
	for _, other := range b.workspace.Documents {
		if other != d && other.Modified() && other.File() != "" {
			s.standIns[other.File()] = other.Scene.File()
		}
	}
	return s
}

// load returns the snapshot's world, with every section.
func (s *snapshot) load() *engine.World {
	library := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: true})
	library.SetSearchPaths(s.searchPaths)
	for name, f := range s.standIns {
		library.StandIn(name, f)
	}
	w := engine.NewWorld(library, scene.New(s.file), s.name)
	w.Settle()
	return w
}

func (b *bench) askCompile(kind string) {
	source := b.snapshot(b.selected())
	if tops := b.doc().Selection.Tops(); kind == "brush" && len(tops) == 1 {
		// A brush is in its object's own space, at the size that it has now.
		world := b.doc().Scene.World(tops[0])
		own, _ := geom.Invert(new(geom.Rigid(&world)))
		source.file.Nodes[0].Transform = scene.Decompose(own.Mul4(world), scene.Identity())
	}
	b.files.askWhere("Compile "+strings.ToUpper(kind[:1])+kind[1:], "Compiled "+kind, []string{kind}, b.fileNameFor(), func(name string) error {
		b.jobs.start("Compiling "+path.Base(name), func(ctx context.Context, progress func(done, total int)) (func() error, error) {
			w := source.load()
			if slices.Contains(w.Library().Files(), name) {
				return nil, asset.Errorf(name, 0, "is one of the inputs, and will not be overwritten")
			}
			err := w.Compile(ctx, name, compiled.Options{Progress: progress})
			return do(func() { b.notices.say("Compiled " + name) }), err
		})
		return nil
	})
}

// exporter returns the action that exports the scene, or the selection, in one format.
func (b *bench) exporter(selection bool, format string, extensions ...string) func() error {
	return do(func() {
		source := b.snapshot(selection)
		b.files.askWhere("Export "+format, format, extensions, pick(selection, b.fileNameFor(), engine.NameOf(b.doc().Title())), func(name string) error {
			b.jobs.start("Exporting "+path.Base(name), func(ctx context.Context, _ func(int, int)) (func() error, error) {
				w := source.load()
				if ctx.Err() != nil {
					return nil, ctx.Err()
				}
				problems, err := w.Export(name)
				return do(func() { b.wrote("Exported "+name, problems) }), err
			})
			return nil
		})
	})
}

func (b *bench) askPack() {
	source := b.snapshot(false)
	b.picker.Ask(picker.Request{Mode: picker.Folder, Title: "Pack into Folder", Folder: b.files.folder()}, func(folder string) error {
		b.jobs.start("Packing", func(ctx context.Context, _ func(int, int)) (func() error, error) {
			w := source.load()
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			name, problems, err := w.Pack(folder)
			return do(func() { b.wrote("Packed "+name, problems) }), err
		})
		return nil
	})
}

// wrote tells that a file was written, and lists what it could not carry.
func (b *bench) wrote(message string, problems []asset.Problem) {
	if b.notices.say(message); len(problems) == 0 {
		return
	}
	var lines []string
	for _, p := range problems {
		p.File = path.Base(p.File)
		lines = append(lines, p.Error())
	}
	b.list(message+", except for:", lines)
}

// list shows lines of text in a dialog.
func (a *app) list(title string, lines []string) {
	k := a.kit
	a.notices.ask(&prompt{title: title, icon: icons.Info, choices: []choice{{label: "OK"}}, form: func() {
		imgui.SetNextWindowSizeConstraints(k.Size(0, 0), k.Size(1e4, 260))
		imgui.BeginChildStrV("lines", k.Size(0, 0), imgui.ChildFlagsAutoResizeY, 0)
		for _, line := range lines[:min(len(lines), 500)] {
			k.Paragraph(line, k.Theme.Text)
		}
		if len(lines) > 500 {
			k.Dim("and " + thousands(len(lines)-500) + " more")
		}
		imgui.EndChild()
	}})
}
