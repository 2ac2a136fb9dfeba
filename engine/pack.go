package engine

import (
	"maps"
	"os"
	"path"
	"slices"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/xmlio"
)

// Pack copies the scene, and exactly the files that it needs, into the folder dir on [asset.Disk], with
// rewritten paths. It returns the name of the copy. Scenes are taken as they are in memory, and other
// files as they are on disk. It never overwrites one of its inputs. The problems are those of the copy.
func (w *World) Pack(dir string) (scene string, problems []asset.Problem, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return "", nil, asset.Errorf(dir, 0, "is a file, not a folder")
	}
	dir = path.Dir(asset.DiskPath(path.Join(dir, "x")))
	c := cargoOf(w)
	plan := c.plan(w.Name, dir)
	inputs := inputsOf(slices.Concat(w.inputNames(), slices.Collect(maps.Keys(c.files)), slices.Collect(maps.Keys(c.scenes))))
	outputs := slices.Concat(slices.Sorted(maps.Values(plan.scenes)), slices.Sorted(maps.Values(plan.files)))
	for _, name := range outputs {
		if err := inputs.refuse(name); err != nil {
			return "", nil, err
		}
	}
	for _, name := range outputs {
		if err := os.MkdirAll(path.Dir(name), 0o777); err != nil {
			return "", nil, asset.ProblemOf(path.Dir(name), err)
		}
	}
	if err := c.copyFiles(plan); err != nil {
		return "", nil, err
	}
	if err := c.saveScenes(plan); err != nil {
		return "", nil, err
	}
	problems, err = checkCopy(plan.scenes[w.Name], dir)
	return plan.scenes[w.Name], append(c.problems, problems...), err
}

func (c *cargo) copyFiles(plan packPlan) error {
	fsys, done := c.library.FS(), map[string]bool{}
	moved := func(name string) string { return plan.files[c.known(name)] }
	for _, name := range slices.Sorted(maps.Keys(c.models)) {
		rewritten, err := formats.Relink(fsys, name, c.library.SearchPaths(), moved)
		if err != nil {
			return err
		}
		for file, data := range rewritten {
			if to := moved(file); to != "" {
				if err := xmlio.WriteFile(to, data); err != nil {
					return err
				}
				done[c.known(file)] = true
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
		if err := xmlio.WriteFile(plan.files[name], data); err != nil {
			return err
		}
	}
	return nil
}

func (c *cargo) saveScenes(plan packPlan) error {
	var scenes []xmlio.Named
	for _, name := range slices.Sorted(maps.Keys(c.scenes)) {
		f := new(*c.scenes[name])
		f.Nodes = slices.Clone(f.Nodes)
		for i := range f.Nodes {
			f.Nodes[i].Entries = mapFiles(f.Nodes[i].Entries, func(u use) string {
				return plan.nameFor(u, c.uses[u])
			})
		}
		scenes = append(scenes, xmlio.Named{File: f, Name: plan.scenes[name]})
	}
	_, err := xmlio.SaveAll(scenes)
	return err
}

// use is a file as a component names it.
type use struct {
	name string
	// isScene says that the file is read as a scene, and so is not copied but saved.
	isScene bool
}

// mapFiles is [scene.MapAssets] for one who must tell scenes from other files.
func mapFiles(entries []scene.Entry, f func(use) string) []scene.Entry {
	entries = scene.MapFields(entries, scene.AssetKind, func(field *scene.Field, v scene.Value) scene.Value {
		if v.Text != "" {
			v.Text = f(use{v.Text, field.Asset == "scene"})
		}
		return v
	})
	return scene.MapFields(entries, scene.ListKind, func(field *scene.Field, v scene.Value) scene.Value {
		v.List = slices.Clone(v.List)
		for i, name := range v.List {
			if field.Asset != "" && name != "" {
				v.List[i] = f(use{name, field.Asset == "scene"})
			}
		}
		return v
	})
}

// checkCopy opens a packed scene, and returns its problems. A file that it still finds elsewhere is one.
func checkCopy(name, dir string) (problems []asset.Problem, err error) {
	w, err := NewLibrary(resources.Options{FS: asset.Disk{}, Headless: true}).Load(name)
	if err != nil {
		return nil, err
	}
	defer w.Close()
	for _, p := range w.Problems() {
		problems = append(problems, p.Problem)
	}
	for _, file := range w.library.Files() {
		if _, err := os.Stat(file); err == nil && !within(dir, file) {
			problems = append(problems, asset.Errorf(name, 0, "still reads %s, which is outside its folder", file))
		}
	}
	return problems, nil
}
