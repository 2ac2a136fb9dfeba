// Package assets lists the files of a folder that a scene could use, and finds out which of them it does use.
// Both can be slow, so they are plain functions for a worker to call.
package assets

import (
	"cmp"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"diorama/engine"
	"diorama/resources/formats"
)

// Listing is what a folder holds, to any depth.
type Listing struct {
	// Root is the folder that was listed.
	Root           string
	Files, Folders []string
	// Cut says that the listing stopped at maxEntries.
	Cut bool
	// Captions has what each file is called under its picture.
	Captions map[string]string
}

// A scene may lie in a home folder, so a listing limits the files that it visits and the folders that it names.
const maxEntries, maxFolders = 50_000, 300

func isShader(name string) bool {
	return strings.EqualFold(path.Ext(name), ".glsl") || strings.EqualFold(path.Ext(name), ".frag")
}

// Is reports whether a file's name is that of an asset.
func Is(name string) bool {
	return engine.IsModel(name) || engine.IsScene(name) || formats.IsImage(name) || isShader(name)
}

// List lists the assets in a folder. It passes over hidden folders, and those that cannot be read.
func List(folder string) (l Listing) {
	l.Root = folder
	entries := 0
	_ = filepath.WalkDir(folder, func(osPath string, entry fs.DirEntry, err error) error {
		switch name := filepath.ToSlash(osPath); {
		case err != nil:
		case entries >= maxEntries:
			l.Cut = true
			return fs.SkipAll
		case entry.IsDir() && osPath != folder && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir() && len(l.Folders) < maxFolders:
			l.Folders = append(l.Folders, name)
		case !entry.IsDir() && Is(name) && !strings.HasPrefix(entry.Name(), "."):
			l.Files = append(l.Files, name)
		}
		entries++
		return nil
	})
	l.Captions = captions(l.Files)
	return l
}

// captions returns each file's caption. A model's has no extension, to leave room for the end of a long name,
// unless the extension is all that tells two models apart, as with crate.ac and crate.brush.
func captions(files []string) map[string]string {
	first, mixed := map[string]string{}, map[string]bool{}
	for _, name := range files {
		short := engine.NameOf(name)
		if engine.IsModel(name) {
			first[short] = cmp.Or(first[short], path.Base(name))
			mixed[short] = mixed[short] || first[short] != path.Base(name)
		}
	}
	all := make(map[string]string, len(files))
	for _, name := range files {
		all[name] = path.Base(name)
		if engine.IsModel(name) && !mixed[engine.NameOf(name)] {
			all[name] = engine.NameOf(name)
		}
	}
	return all
}
