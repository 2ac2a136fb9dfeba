// Package portable finds the paths of a level that would not work on both Linux and Windows, or on another computer.
package portable

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
)

// Check warns of the names of a scene or project file, called root, and of the files that it uses.
// A path that is written in root or in one of those scenes is reported at its line, and any other at its file.
func Check(fsys fs.FS, root string, used []string) (problems []asset.Problem) {
	used = slices.DeleteFunc(slices.Clone(used), func(name string) bool { return strings.HasPrefix(name, "builtin:") })
	slices.Sort(used)
	used = slices.Compact(used)
	c := checker{fsys: fsys, spellings: map[string]map[string][]string{}, judged: map[string]bool{}}
	finder := newFinder(used)
	for _, file := range scenesAmong(fsys, root, used) {
		for _, ref := range finder.referencesIn(fsys, file) {
			if fault := c.faultOfReference(slash.Dir(file), ref.written); fault != "" {
				problems = append(problems, asset.Warnf(file, ref.line, "the path %s %s", ref.written, fault))
			}
		}
	}
	for _, name := range append(used, root) {
		stored, exists := asset.Locate(fsys, name)
		if !exists || c.judged[stored] {
			continue
		}
		if fault := c.faultOfFile(slash.Dir(root), stored); fault != "" {
			problems = append(problems, asset.Warnf(stored, 0, "its path %s", fault))
		}
	}
	return problems
}

// scenesAmong returns root, unless it is a model, and then each scene that it uses, once.
func scenesAmong(fsys fs.FS, root string, used []string) (scenes []string) {
	if !engine.IsModel(root) {
		scenes = append(scenes, root)
	}
	isListed := map[string]bool{root: true}
	for _, name := range used {
		if !engine.IsScene(name) {
			continue
		}
		if name = asset.Resolve(fsys, name); !isListed[name] {
			scenes, isListed[name] = append(scenes, name), true
		}
	}
	return scenes
}

type checker struct {
	fsys fs.FS
	// spellings holds, for each folder that has been listed, its entries by their names in lower case.
	spellings map[string]map[string][]string
	// judged holds the stored names of the files that need no further warning.
	judged map[string]bool
}

// faultOfReference says what is wrong with a path as a file in a folder has it, or returns "".
func (c *checker) faultOfReference(folder, written string) string {
	name := asset.Join(folder, written)
	stored, _ := asset.Locate(c.fsys, name)
	if fault := faultOfRoot(written); fault != "" {
		c.judged[stored] = true
		return fault
	}
	if fault := c.faultOfFile(folder, stored); fault != "" || stored == name {
		return fault
	}
	return fmt.Sprintf("is stored as %s; on Linux, other programs will not find it in another letter case",
		asset.Relative(folder, stored))
}

// faultOfFile says what is wrong with the part of a stored name that is not also a folder's, or returns "".
func (c *checker) faultOfFile(folder, stored string) string {
	c.judged[stored] = true
	for at := stored; at != folder && at != slash.Dir(at) && !slash.IsBelow(at, folder); at = slash.Dir(at) {
		part := path.Base(at)
		if fault := faultOnWindows(part); fault != "" {
			return "cannot exist on Windows, " + fault
		}
		if twin := c.twin(at); twin != "" {
			return fmt.Sprintf("would clash on Windows, where %s and %s are the same name", part, twin)
		}
	}
	return ""
}

// twin returns the entry of a name's folder that differs from it only in letter case, if both exist.
func (c *checker) twin(name string) string {
	folder, base := slash.Dir(name), path.Base(name)
	if c.spellings[folder] == nil {
		c.spellings[folder] = map[string][]string{}
		entries, _ := fs.ReadDir(c.fsys, folder) // A folder that cannot be listed shows no twins.
		for _, entry := range entries {
			lower := strings.ToLower(entry.Name())
			c.spellings[folder][lower] = append(c.spellings[folder][lower], entry.Name())
		}
	}
	alike := c.spellings[folder][strings.ToLower(base)]
	own := slices.Index(alike, base)
	if own < 0 || len(alike) == 1 {
		return ""
	}
	return alike[(own+1)%len(alike)]
}
