package editor

import (
	"context"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/export"
	"diorama/editor/internal/pack"
	"diorama/editor/internal/picker"
	"diorama/engine"
	"diorama/geom"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// This file has the actions that write the scene in another form, on a worker.

// snapshot returns the active scene or, if selection, only its selected nodes where they are in the world.
func (b *bench) snapshot(selection bool) *export.Snapshot {
	d := b.doc()
	s := &export.Snapshot{Name: d.World.Name, File: d.Scene.File(), StandIns: map[string]*scene.File{}, SearchPaths: slices.Clone(b.settings.SearchPaths)}
	if selection {
		tops := d.Selection.Tops()
		s.File = &scene.File{Nodes: d.Scene.Copy(tops...)}
		for i, top := 0, 0; i < len(s.File.Nodes); i, top = s.File.Nodes.End(i), top+1 {
			s.File.Nodes[i].Transform = scene.Decompose(d.Scene.World(tops[top]), s.File.Nodes[i].Transform)
		}
	}
	for _, other := range b.workspace.Documents {
		if other != d && other.Modified() && other.File() != "" {
			s.StandIns[other.File()] = other.Scene.File()
		}
	}
	return s
}

// writer writes a world in some form. It returns what to tell the user, and what could not be carried.
type writer func(ctx context.Context, w *engine.World, progress export.Progress) (message string, problems []asset.Problem, err error)

// startWriting loads a snapshot and writes it, on a worker. Each takes half of the job's progress bar.
func (b *bench) startWriting(title string, source *export.Snapshot, write writer) {
	b.jobs.start(title, func(ctx context.Context, progress func(done, total int)) (func() error, error) {
		w, err := source.Load(ctx, func(done, total int) { progress(done, 2*total) })
		if err != nil {
			return nil, err
		}
		message, problems, err := write(ctx, w, func(done, total int) { progress(total+done, 2*total) })
		return do(func() { b.wrote(message, problems) }), err
	})
}

func (b *bench) askCompile(kind string) {
	source := b.snapshot(b.selected())
	if tops := b.doc().Selection.Tops(); kind == "brush" && len(tops) == 1 {
		// A brush is in its object's own space, at the size that it has now.
		world := b.doc().Scene.World(tops[0])
		own, _ := geom.Invert(new(geom.Rigid(&world)))
		source.File.Nodes[0].Transform = scene.Decompose(own.Mul4(world), scene.Identity())
	}
	b.files.askWhere("Compile "+strings.ToUpper(kind[:1])+kind[1:], "Compiled "+kind, []string{kind}, b.fileNameFor(), func(name string) error {
		b.startWriting("Compiling "+path.Base(name), source, func(ctx context.Context, w *engine.World, progress export.Progress) (string, []asset.Problem, error) {
			return "Compiled " + name, nil, export.Compile(ctx, w, name, compiled.Options{Progress: progress})
		})
		return nil
	})
}

// exporter returns the action that exports the scene, or the selection, in one format.
func (b *bench) exporter(selection bool, format string, extensions ...string) func() error {
	return do(func() {
		source := b.snapshot(selection)
		b.files.askWhere("Export "+format, format, extensions, pick(selection, b.fileNameFor(), engine.NameOf(b.doc().Title())), func(name string) error {
			b.startWriting("Exporting "+path.Base(name), source, func(ctx context.Context, w *engine.World, progress export.Progress) (string, []asset.Problem, error) {
				problems, err := export.Write(ctx, w, name, progress)
				return "Exported " + name, problems, err
			})
			return nil
		})
	})
}

func (b *bench) askPack() {
	source := b.snapshot(false)
	b.picker.Ask(picker.Request{Mode: picker.Folder, Title: "Pack into Folder", Folder: b.files.folder()}, func(folder string) error {
		b.startWriting("Packing", source, func(ctx context.Context, w *engine.World, progress export.Progress) (string, []asset.Problem, error) {
			name, problems, err := pack.Copy(ctx, w, source.StandIns, folder, progress)
			return "Packed " + name, problems, err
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
