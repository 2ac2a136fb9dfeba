// Package pack copies a scene with the files that it needs into one folder.
//
// It finds the cargo by following each file's references, plans a place for every copy, and
// only then writes. Files go in batches, since a level may not fit in memory, and the
// scenes go last and together: a pack that fails or is cancelled leaves no new scene.
package pack

import (
	"cmp"
	"context"
	"maps"
	"os"
	"slices"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/scene/project"
	"diorama/xmlio"
)

// Copy copies a world's scene, and exactly the files that it needs, into the folder dir on [asset.Disk], with
// rewritten paths. It returns the name of the copy. The scene and standIns are taken as they are in memory, and
// other files as they are on disk. It never overwrites one of its inputs. The problems are those of the copy.
func Copy(
	ctx context.Context, w *engine.World, standIns map[string]*scene.File, dir string, progress export.Progress,
) (name string, problems []asset.Problem, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return "", nil, asset.Errorf(dir, 0, "is a file, not a folder")
	}
	// DiskPath follows the links among the folders of a name, so it is given a name inside dir.
	dir = slash.Dir(asset.DiskPath(slash.Join(dir, "x")))
	c := cargoOf(ctx, w, standIns)
	if err := ctx.Err(); err != nil {
		return "", nil, err
	}
	plan := c.plan(w.Name, dir)
	inputs := export.InputsOf(w, slices.AppendSeq(slices.Collect(maps.Keys(c.files)), maps.Keys(c.scenes))...)
	outputs := slices.Concat(slices.Sorted(maps.Values(plan.scenes)), slices.Sorted(maps.Values(plan.files)))
	for _, name := range outputs {
		if err := inputs.Refuse(name); err != nil {
			return "", nil, err
		}
	}
	packed, err := c.packedProject(plan)
	if err != nil {
		return "", nil, err
	}
	for _, name := range outputs {
		if err := os.MkdirAll(slash.Dir(name), 0o777); err != nil {
			return "", nil, asset.ProblemOf(slash.Dir(name), err)
		}
	}
	var copies batch
	if err := cmp.Or(c.copyFiles(plan, &copies, progress), copies.flush(), ctx.Err()); err != nil {
		return "", nil, err
	}
	if err := c.saveScenes(ctx, plan, packed); err != nil {
		return "", nil, err
	}
	problems, err = checkCopy(plan.scenes[w.Name], dir)
	return plan.scenes[w.Name], append(c.problems, problems...), err
}

func (c *cargo) copyFiles(plan layout, copies *batch, progress export.Progress) error {
	fsys, done := c.library.FS(), map[string]bool{}
	moved := func(name string) string { return plan.files[c.known(name)] }
	write := func(name string, data []byte) error {
		progress(len(done), len(c.files))
		if c.ctx.Err() != nil {
			return c.ctx.Err()
		}
		done[c.known(name)] = true
		return copies.add(moved(name), data)
	}
	for _, name := range slices.Sorted(maps.Keys(c.models)) {
		rewritten, err := formats.Relink(fsys, name, c.library.SearchPaths(), moved)
		if err != nil {
			return err
		}
		for file, data := range rewritten {
			if moved(file) == "" {
				continue
			}
			if err := write(file, data); err != nil {
				return err
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		if done[name] {
			continue
		}
		data, err := asset.ReadFile(fsys, name)
		if err != nil {
			return asset.ProblemOf(name, err)
		}
		if err := write(name, data); err != nil {
			return err
		}
	}
	return nil
}

func (c *cargo) saveScenes(ctx context.Context, plan layout, packed *project.Project) error {
	schema, err := packed.Schema()
	if err == nil && packed != nil {
		err = xmlio.SaveProject(packed)
	}
	if err != nil {
		return err
	}
	var scenes []xmlio.Named
	for _, name := range slices.Sorted(maps.Keys(c.scenes)) {
		f := new(*c.scenes[name])
		f.Nodes = slices.Clone(f.Nodes)
		for i := range f.Nodes {
			f.Nodes[i].Entries = mapFiles(f.Nodes[i].Entries, func(u use) string {
				return plan.nameFor(u, c.uses[u])
			})
		}
		// With the copy's own types, a path that is still the default is left out again.
		f = xmlio.Redeclared(f, slash.Dir(plan.scenes[name]), schema)
		scenes = append(scenes, xmlio.Named{File: f, Name: plan.scenes[name]})
	}
	_, err = xmlio.SaveAll(ctx, scenes, nil)
	return err
}

// use is a file as a component names it.
type use struct {
	name string
	// isScene says that the file is read as a scene, and so is not copied but saved.
	isScene bool
}

// useIn returns the use of a file that a field names.
func useIn(field *scene.Field, name string) use {
	return use{name, field.Asset == "scene" || field.Asset == "model or scene" && engine.IsScene(name)}
}

// mapFiles is [scene.MapAssets], but also tells f whether each file is read as a scene.
func mapFiles(entries []scene.Entry, f func(use) string) []scene.Entry {
	entries = scene.MapFields(entries, scene.AssetKind, func(field *scene.Field, v scene.Value) scene.Value {
		if v.Text != "" {
			v.Text = f(useIn(field, v.Text))
		}
		return v
	})
	return scene.MapFields(entries, scene.ListKind, func(field *scene.Field, v scene.Value) scene.Value {
		v.List = slices.Clone(v.List)
		for i, name := range v.List {
			if field.Asset != "" && name != "" {
				v.List[i] = f(useIn(field, name))
			}
		}
		return v
	})
}

// checkCopy opens a packed scene, and returns its problems. A file that it still finds elsewhere is one.
func checkCopy(name, dir string) (problems []asset.Problem, err error) {
	w, err := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: true}).Load(name)
	if err != nil {
		return nil, err
	}
	defer w.Close()
	for _, p := range w.Problems() {
		problems = append(problems, p.Problem)
	}
	for _, file := range w.Library().Files() {
		if _, err := os.Stat(file); err == nil && !within(dir, file) {
			problems = append(problems, asset.Errorf(name, 0, "still reads %s, which is outside its folder", file))
		}
	}
	return problems, nil
}
