package edit

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/resources/asset"
	"diorama/scene"
)

// MissingFiles returns the files that the scene's own components name and that do not exist.
func MissingFiles(d *document.Document) (missing []string) {
	seen := map[string]bool{}
	for n := range d.Scene.All() {
		scene.MapAssets(d.Scene.Entries(n), func(name string) string {
			if !seen[name] && !strings.HasPrefix(name, "builtin:") {
				seen[name] = true
				if _, found := asset.Locate(d.World.Library().FS(), name); !found {
					missing = append(missing, name)
				}
			}
			return name
		})
	}
	return missing
}

// FindIn searches a folder, to any depth, for files with the names of missing ones, in any letter case.
// Of several it takes the one whose folders are most like those of the old path. It may run on any goroutine.
func FindIn(folder string, missing []string) map[string]string {
	wanted, found := map[string][]string{}, map[string]string{}
	for _, name := range missing {
		base := strings.ToLower(path.Base(name))
		wanted[base] = append(wanted[base], name)
	}
	// A folder that cannot be read is passed over.
	_ = filepath.WalkDir(folder, func(osPath string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() {
			return nil
		}
		candidate := filepath.ToSlash(osPath)
		for _, name := range wanted[strings.ToLower(file.Name())] {
			if likeness(name, candidate) > likeness(name, found[name]) {
				found[name] = candidate
			}
		}
		return nil
	})
	return found
}

// likeness counts the names at the end of two paths that are the same.
func likeness(a, b string) (same int) {
	x, y := strings.Split(a, "/"), strings.Split(b, "/")
	slices.Reverse(x)
	slices.Reverse(y)
	for same < min(len(x), len(y)) && strings.EqualFold(x[same], y[same]) {
		same++
	}
	return same
}

// Relink points every reference to a file among the keys of found at its new place, in one undo step.
func Relink(d *document.Document, found map[string]string) error {
	return d.Edit("Relink assets", func(tx *scene.Transaction) {
		for n := range d.Scene.All() {
			changed := false
			entries := scene.MapAssets(d.Scene.Entries(n), func(name string) string {
				if moved, ok := found[name]; ok {
					changed = true
					return moved
				}
				return name
			})
			if changed {
				tx.SetEntries(n, entries)
			}
		}
	})
}
