package pack

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
)

// layout has the name of each copy, by the name of its original. A model that was opened as a scene is in both maps.
type layout struct {
	// dir is the folder of the copies, and home the folder of originals that it mirrors.
	dir, home     string
	scenes, files map[string]string
	// taken has the places in use and their folders, in lower case for file systems that ignore case.
	taken map[string]bool
}

// plan lays out the copies of the scene called root in dir. Files in the scene's folder keep their
// places. The others go under "external", and keep their places among themselves, so no two get one name.
func (c *cargo) plan(root, dir string) layout {
	files, scenes := slices.Sorted(maps.Keys(c.files)), slices.Sorted(maps.Keys(c.scenes))
	names := slices.DeleteFunc(slices.Concat(files, scenes), func(name string) bool { return name == "" })
	p := layout{dir, slash.Dir(root), map[string]string{}, map[string]string{}, map[string]bool{}}
	if root == "" {
		p.home = commonFolder(names)
	}
	outside := map[string]bool{}
	for _, name := range names {
		if !within(p.home, name) {
			outside[name] = true
		}
	}
	c.keepGroupsTogether(outside)
	for _, name := range names {
		if !outside[name] {
			p.take(below(p.home, name))
		}
	}
	external, top := p.free("external", ""), commonFolder(slices.Collect(maps.Keys(outside)))
	place := func(name string) string {
		if outside[name] {
			return slash.Join(external, strings.ReplaceAll(below(top, name), ":", ""))
		}
		return below(p.home, name)
	}
	for _, name := range names {
		p.take(place(name))
	}
	for _, name := range files {
		p.files[name] = p.take(place(name))
	}
	for _, name := range scenes {
		switch {
		case name == "":
			p.scenes[name] = p.take(p.free("scene", ".xml"))
		case strings.EqualFold(path.Ext(name), ".xml") && !engine.HoldsModel(asset.Disk{}, name):
			p.scenes[name] = p.take(place(name))
		case name == root:
			// A scene that came from another format is saved in Diorama's.
			p.scenes[name] = p.take(p.free(engine.NameOf(name), ".xml"))
		default:
			p.scenes[name] = p.take(p.free(slash.Join(slash.Dir(place(name)), engine.NameOf(name)), ".xml"))
		}
	}
	return p
}

// keepGroupsTogether adds to outside every rigid group that has a file there. Groups may share files,
// so it repeats until nothing is added.
func (c *cargo) keepGroupsTogether(outside map[string]bool) {
	for count := -1; count != len(outside); {
		count = len(outside)
		for _, group := range c.rigid {
			if slices.ContainsFunc(group, func(name string) bool { return outside[name] }) {
				for _, name := range group {
					outside[name] = true
				}
			}
		}
	}
}

// take marks a place as used, and returns its full name.
func (p layout) take(place string) string {
	for at := place; at != slash.Dir(at); at = slash.Dir(at) {
		p.taken[strings.ToLower(at)] = true
	}
	return slash.Join(p.dir, place)
}

// free returns a place that is not taken: stem and extension, with a number between them if need be.
func (p layout) free(stem, extension string) string {
	place := stem + extension
	for n := 2; p.taken[strings.ToLower(place)]; n++ {
		place = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return place
}

// nameFor returns what a copied scene says for a use of the original name.
// A missing file gets a name inside the copy, where it is missing too.
func (p layout) nameFor(u use, name string) string {
	switch {
	case strings.HasPrefix(u.name, "builtin:") || strings.Contains(u.name, "://"):
		return u.name
	case name == "" && within(p.home, u.name):
		return slash.Join(p.dir, below(p.home, u.name))
	case name == "":
		return slash.Join(p.dir, p.free("missing", ""), path.Base(u.name))
	case p.scenes[name] != "" && (u.isScene || p.files[name] == p.scenes[name]):
		return p.scenes[name]
	}
	return p.files[name]
}

func within(folder, name string) bool {
	return folder == "." && !path.IsAbs(name) || slash.IsBelow(folder, name)
}

// below returns the part of a name that follows a folder which it is within.
func below(folder, name string) string {
	rest, _ := slash.Below(folder, name)
	return rest
}

// commonFolder returns the deepest folder that holds all the files.
func commonFolder(names []string) string {
	if len(names) == 0 {
		return "."
	}
	folder := slash.Dir(names[0])
	for _, name := range names {
		for !within(folder, name) && folder != slash.Dir(folder) {
			folder = slash.Dir(folder)
		}
	}
	return folder
}
