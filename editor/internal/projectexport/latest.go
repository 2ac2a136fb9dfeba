package projectexport

import (
	"context"
	"slices"

	"diorama/editor/internal/export"
	"diorama/scene"
)

// latest is the level that was saved last. While the user only moves things in it, its outputs are amended, which
// takes a fraction of the time. Only the pass that is running uses it.
type latest struct {
	// file is the scene as it was exported, or nil. The record and the result are those of that export.
	file   *scene.File
	name   string
	record record
	result Result
}

// canAmend reports whether nothing but a level's own scene has changed since it was exported.
// saved are the scenes that have been saved since then.
func (last *latest) canAmend(l Level, settings string, saved []string) bool {
	if last.file == nil || last.name != l.Scene {
		return false
	}
	rest := last.record
	rest.Files = slices.DeleteFunc(slices.Clone(rest.Files), func(s stamp) bool { return s.Name == l.Scene })
	return rest.holds(settings) && !rest.uses(saved)
}

// amend reports whether it could bring all of a level's outputs up to date with its scene.
func (last *latest) amend(ctx context.Context, l Level, now *export.Snapshot) bool {
	for _, output := range l.Outputs {
		if !export.Amend(ctx, last.file, now, output.Name, output.Options) {
			return false
		}
	}
	return true
}
