package pack

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"diorama/editor/internal/assets"
	"diorama/engine"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/scene/project"
	"diorama/xmlio"
)

// cargo is all that a scene needs. It is found by following the files, since
// a library also holds what other worlds need, and lacks what is not streamed in.
type cargo struct {
	ctx      context.Context
	library  *engine.Library
	standIns map[string]*scene.File
	scenes   map[string]*scene.File
	// files are to be copied, and models are those of them whose references can be rewritten.
	files, models map[string]bool
	// rigid has a group for each model whose references cannot be rewritten: the model and the files that it needs.
	// The files of a group must keep their places beside each other.
	rigid [][]string
	// uses has, for each file as a component names it, its key in scenes or files, or "" if it is missing.
	uses map[use]string
	// ordered are the files that a world loads, and so reports if they are missing.
	ordered  map[string]bool
	problems []asset.Problem
	// project is nil if the scene has none. elements are the names of the components in use.
	project  *project.Project
	elements map[string]bool
}

func cargoOf(ctx context.Context, w *engine.World, standIns map[string]*scene.File) *cargo {
	c := &cargo{
		ctx: ctx, library: w.Library(), standIns: standIns,
		scenes: map[string]*scene.File{}, files: map[string]bool{}, models: map[string]bool{},
		uses: map[use]string{}, ordered: map[string]bool{}, elements: map[string]bool{},
	}
	for _, name := range w.Library().Files() {
		c.ordered[name] = true
	}
	c.addScene(w.Name, w.Scene().File())
	c.addProject(w.Name)
	return c
}

func (c *cargo) addScene(name string, f *scene.File) {
	f = new(*f)
	f.Nodes = slices.Clone(f.Nodes)
	c.scenes[name] = f
	// Saving the copy writes the side files, and names them. One that cannot be read is copied as it is.
	f.Nodes.ReplaceBulky(func(_ *scene.Record, bulky scene.Bulky) scene.Bulky {
		bulky, _ = bulky.ReadFiles(c.library.FS())
		side := bulky.SideFile()
		if side.Content != nil {
			side.Name = ""
		}
		return bulky.WithSideFile(side)
	})
	for i := range f.Nodes {
		mapFiles(f.Nodes[i].Entries, func(u use) string {
			c.use(u)
			return u.name
		})
		for _, e := range f.Nodes[i].Entries {
			c.elements[e.Component.Element()] = true
		}
	}
}

// use follows a file, unless that has been done.
func (c *cargo) use(u use) {
	if _, done := c.uses[u]; !done {
		c.uses[u] = "" // This ends the search in a scene that holds itself.
		c.uses[u] = c.follow(u)
	}
}

// follow adds a file with all that it needs, and returns its one name, or "" if there is no such file.
func (c *cargo) follow(u use) string {
	if strings.HasPrefix(u.name, "builtin:") || c.ctx.Err() != nil {
		return ""
	}
	fsys := c.library.FS()
	name := asset.Resolve(fsys, u.name)
	// An Ogre mesh is read from its XML form if there is no other. Looking for a file that is not there
	// lists its folder, so that is not done for every model.
	if engine.IsModel(name) && !c.exists(name) {
		if twin := asset.Resolve(fsys, u.name+".xml"); engine.IsModel(twin) && c.exists(twin) {
			name = twin
		}
	}
	if u.isScene && c.scenes[name] == nil {
		f := c.standIns[name]
		if f == nil {
			// One that cannot be read is copied as it is, and the copy says what is wrong with it.
			f, _ = xmlio.Read(fsys, name)
		}
		if f != nil {
			c.addScene(name, f)
		}
	}
	switch {
	case u.isScene && c.scenes[name] != nil:
		return name
	case !c.exists(name):
		if !c.ordered[name] {
			c.problems = append(c.problems, asset.Warnf(name, 0, "is not packed, since there is no such file"))
		}
		return ""
	case engine.HoldsModel(fsys, name):
		return c.addModel(name)
	}
	c.files[name] = true
	return name
}

func (c *cargo) exists(name string) bool {
	info, err := fs.Stat(c.library.FS(), name)
	return err == nil && info.Mode().IsRegular()
}

// known returns the name under which the cargo has a file that a model found.
func (c *cargo) known(name string) string {
	if c.files[name] {
		return name
	}
	return asset.Resolve(c.library.FS(), name)
}

func (c *cargo) addModel(name string) string {
	needs, err := assets.Needs(c.library.FS(), name, c.library.SearchPaths())
	// What assimp made of a model is all that the copy needs, and needs no assimp.
	if converted, ok := formats.Converted(name); ok && err == nil {
		name, needs = converted, slices.DeleteFunc(needs, func(need string) bool { return need == converted })
	}
	c.files[name] = true
	needs = slices.DeleteFunc(needs, func(need string) bool { return !c.exists(need) })
	if err == nil && formats.CanRelink(name) {
		c.models[name] = true
		for i := range needs {
			needs[i] = asset.Resolve(c.library.FS(), needs[i])
		}
	} else {
		c.rigid = append(c.rigid, append(needs, name))
	}
	for _, need := range needs {
		c.files[need] = true
	}
	return name
}
