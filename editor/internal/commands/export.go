package commands

import (
	"context"
	"path"

	"diorama/editor/internal/command"
	"diorama/editor/internal/export"
	"diorama/editor/internal/files"
	"diorama/editor/internal/job"
	"diorama/editor/internal/pack"
	"diorama/engine"
	"diorama/geom"
	"diorama/icons"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/scene"
)

// exportFormats are what the scene can be exported as, each with the end of its commands' ids.
var exportFormats = []struct {
	id string
	files.Filter
}{
	{"gltf", files.Filter{Kind: "glTF", Extensions: []string{"glb", "gltf"}}},
	{"list", files.Filter{Kind: "List of Objects", Extensions: []string{"json"}}},
	{"ogre", files.Filter{Kind: "Ogre DotScene", Extensions: []string{"scene"}}},
	{"ac3d", files.Filter{Kind: "AC3D", Extensions: []string{"ac"}}},
}

var (
	forests = files.Filter{Kind: "Compiled forest", Extensions: []string{"forest"}}
	brushes = files.Filter{Kind: "Compiled brush", Extensions: []string{"brush"}}
)

// exportCommands write the scene in another form, on a worker.
func exportCommands() (all []*command.Command) {
	for _, format := range exportFormats {
		all = append(all, &command.Command{
			ID: "export-" + format.id, Label: format.Kind + "…", Menu: "File/Export Scene", Icon: icons.Export,
			Action: writingSnapshot("Export "+format.Kind, format.Filter, afterScene, snapshot, startExport),
		})
	}
	for _, format := range exportFormats {
		all = append(all, &command.Command{
			ID: "export-selection-" + format.id, Label: format.Kind + "…", Menu: "File/Export Selection",
			Icon: icons.Export, Enabled: hasSelection,
			Action: writingSnapshot(
				"Export "+format.Kind, format.Filter, afterSelection, snapshotOfSelection, startExport),
		})
	}
	return append(all,
		&command.Command{
			ID: "compile-forest", Label: "Forest…", Menu: "File/Compile", Icon: icons.Forest,
			Help:   "Compiles the selection, or else the scene, into static geometry that loads cell by cell.",
			Action: writingSnapshot("Compile Forest", forests, afterSelection, snapshotToCompile, startCompile),
		},
		&command.Command{
			ID: "compile-brush", Label: "Brush…", Menu: "File/Compile", Icon: icons.Brush,
			Help:   "Compiles the selection, or else the scene, into one object with its hull and mass.",
			Action: writingSnapshot("Compile Brush", brushes, afterSelection, snapshotForBrush, startCompile),
		},
		&command.Command{
			ID: "pack", Label: "Pack into Folder…", Menu: "File", Icon: icons.Folder,
			Help:   "Copies the scene, and exactly the files that it needs, into one folder.",
			Action: command.Takes[command.Folder]{Ask: askFolder("Pack into Folder"), Run: packScene},
		},
	)
}

// snapshotFile is a file to write from a snapshot.
type snapshotFile struct {
	command.Arguments
	Name scene.Asset `field:"file" asset:"new"`
	// source, if it is set, was taken before the file dialog opened. The selection can change behind that.
	source *export.Snapshot
}

// writingSnapshot is [writing] for a command that writes the snapshot which take returns when the user is asked.
func writingSnapshot(
	title string, filter files.Filter, propose func(*command.Context) string,
	take func(*command.Context) *export.Snapshot, start func(c *command.Context, source *export.Snapshot, name string),
) command.Action {
	return command.Takes[snapshotFile]{
		Defaults: snapshotFile{Name: scene.Asset("new." + filter.Extensions[0])},
		Ask: func(c *command.Context, run func(snapshotFile) error) error {
			source := take(c)
			c.Files.Dialogs.AskWhere(title, filter, propose(c), func(name string) error {
				return run(snapshotFile{Name: scene.Asset(name), source: source})
			})
			return nil
		},
		Run: func(c *command.Context, file snapshotFile) error {
			if file.source == nil {
				file.source = take(c)
			}
			start(c, file.source, string(file.Name))
			return nil
		},
	}
}

func snapshot(c *command.Context) *export.Snapshot {
	return export.SnapshotOf(c.Workspace, c.Document())
}

// snapshotOfSelection is snapshot with only the selected nodes, where they are in the world.
func snapshotOfSelection(c *command.Context) *export.Snapshot {
	d := c.Document()
	tops := d.Selection.Tops()
	nodes := d.Scene.Copy(tops...)
	record := 0
	for _, top := range tops {
		nodes[record].Transform = scene.Decompose(d.Scene.World(top), nodes[record].Transform)
		record = nodes.End(record)
	}
	s := snapshot(c)
	s.File = &scene.File{Nodes: nodes}
	return s
}

func startExport(c *command.Context, source *export.Snapshot, name string) {
	write := func(ctx context.Context, w *engine.World, progress job.Progress) (written, error) {
		problems, err := export.Write(ctx, w, name, export.Options{}, progress)
		return written{"Exported " + name, problems}, err
	}
	startWriting(c, "Exporting "+path.Base(name), source, write)
}

// snapshotToCompile returns the selection, or else the scene.
func snapshotToCompile(c *command.Context) *export.Snapshot {
	if hasSelection(c) {
		return snapshotOfSelection(c)
	}
	return snapshot(c)
}

func snapshotForBrush(c *command.Context) *export.Snapshot {
	d, source := c.Document(), snapshotToCompile(c)
	if tops := d.Selection.Tops(); len(tops) == 1 {
		// A brush is in its object's own space, at the size that it has now.
		world := d.Scene.World(tops[0])
		toOwn, _ := geom.Invert(new(geom.Rigid(&world)))
		source.File.Nodes[0].Transform = scene.Decompose(toOwn.Mul4(world), scene.Identity())
	}
	return source
}

func startCompile(c *command.Context, source *export.Snapshot, name string) {
	write := func(ctx context.Context, w *engine.World, progress job.Progress) (written, error) {
		err := export.Compile(ctx, w, name, compiled.Options{Progress: progress})
		return written{message: "Compiled " + name}, err
	}
	startWriting(c, "Compiling "+path.Base(name), source, write)
}

func packScene(c *command.Context, folder command.Folder) error {
	source := snapshot(c)
	write := func(ctx context.Context, w *engine.World, progress job.Progress) (written, error) {
		name, problems, err := pack.Copy(ctx, w, source.StandIns, string(folder.Name), progress)
		return written{"Packed " + name, problems}, err
	}
	startWriting(c, "Packing", source, write)
	return nil
}

// writer writes a world in some form, on a worker.
type writer func(ctx context.Context, w *engine.World, progress job.Progress) (written, error)

// written is what to tell the user of a file that was written, and what that file could not carry.
type written struct {
	message string
	leftOut []asset.Problem
}

// startWriting loads a snapshot and writes it, as a job. Each takes half of the progress bar.
func startWriting(c *command.Context, title string, source *export.Snapshot, write writer) {
	task := func(ctx context.Context, progress job.Progress) (func() error, error) {
		w, err := source.Load(ctx, func(done, total int) { progress(done, 2*total) })
		if err != nil {
			return nil, err
		}
		result, err := write(ctx, w, func(done, total int) { progress(total+done, 2*total) })
		return func() error {
			result.tell(c)
			return nil
		}, err
	}
	c.Jobs.Start(job.Job{Title: title, Task: task, BlocksQuit: true})
}

func (w written) tell(c *command.Context) {
	c.Notices.Say(w.message)
	if len(w.leftOut) == 0 {
		return
	}
	var lines []string
	for _, problem := range w.leftOut {
		problem.File = path.Base(problem.File)
		lines = append(lines, problem.Error())
	}
	c.Notices.List(w.message+", except for:", lines)
}
