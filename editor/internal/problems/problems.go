// Package problems keeps the list of what is missing or broken in the scene that the viewport shows,
// and in its project's exports.
package problems

import (
	"path"
	"strings"
	"sync"

	"diorama/editor/internal/projectexport"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
)

// List looks for problems again after each step and each load.
type List struct {
	View    *view.View
	Exports *projectexport.Exporter

	found []engine.Problem
	at    stamp
	// missing has, for each problem that was found, the file that does not exist, or "".
	missing []string
}

// stamp is the state for which problems were found.
type stamp struct {
	world                              *engine.World
	library, serial, projects, exports int
}

// All returns the problems. While a world loads, they stay as they were.
func (l *List) All() []engine.Problem {
	w, d, library := l.View.World(), l.View.Document(), l.View.Library()
	now := stamp{w, library.Revision(), d.Scene.Serial(), l.View.Workspace.ProjectReloads(), l.Exports.Revision()}
	if now == l.at || w == l.at.world && w.Busy() {
		return l.found
	}
	l.found = w.Problems()
	for _, p := range l.Exports.Problems(library.ProjectFile(d.ProjectFolder()), d.File()) {
		l.found = append(l.found, engine.Problem{Problem: p})
	}
	l.missing = missingFiles(l.found, library)
	if !w.Busy() {
		l.at = now
	}
	return l.found
}

// Missing returns the file whose absence is the problem at an index of All, or "".
func (l *List) Missing(index int) string { return l.missing[index] }

func missingFiles(found []engine.Problem, library *engine.Library) []string {
	missing := make([]string, len(found))
	textures := sync.OnceValue(func() []string { return MissingTextures(library) })
	for i, problem := range found {
		missing[i] = problem.Missing
		if problem.Missing != "" || !strings.HasSuffix(problem.Message, "was not found") {
			continue
		}
		// A model's problem quotes the texture as the model spells it.
		for _, name := range textures() {
			if strings.Contains(problem.Message, path.Base(name)+`"`) {
				missing[i] = name
			}
		}
	}
	return missing
}

// Counts returns how many of the problems are errors, and how many warnings.
func (l *List) Counts() (errors, warnings int) {
	for _, problem := range l.All() {
		if problem.Severity == asset.Error {
			errors++
		} else {
			warnings++
		}
	}
	return errors, warnings
}

// MissingTextures returns the images that a library's models ask for and that do not exist.
func MissingTextures(library *engine.Library) (missing []string) {
	for _, name := range library.Files() {
		// An image that has a resource of its own is named by a scene, and is relinked there.
		if !formats.IsImage(name) || library.Find(resources.Key{Type: resources.Texture, Name: name}) != nil {
			continue
		}
		if _, found := asset.Locate(asset.Disk{}, name); !found {
			missing = append(missing, name)
		}
	}
	return missing
}
