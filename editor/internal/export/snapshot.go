package export

import (
	"context"
	"slices"

	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
)

// Snapshot is a scene as it was at one moment, for a worker to load in a world of its own.
type Snapshot struct {
	// Name is that of the scene's file on [asset.Disk], or empty.
	Name string
	File *scene.File
	// StandIns are the prefabs and sections that differ from their files, by name.
	StandIns    map[string]*scene.File
	SearchPaths []string
}

// SnapshotOf returns a document as it is now, with the unsaved changes of the prefabs and sections that are open.
func SnapshotOf(w *document.Workspace, d *document.Document) *Snapshot {
	s := &Snapshot{Name: d.World.Name, File: d.Scene.File(), StandIns: map[string]*scene.File{}}
	s.SearchPaths = slices.Clone(w.Library.SearchPaths())
	for _, other := range w.Documents {
		if other != d && other.Modified() && other.File() != "" {
			s.StandIns[other.File()] = other.Scene.File()
		}
	}
	return s
}

// Load returns the snapshot's world, fully loaded and with every section.
func (s *Snapshot) Load(ctx context.Context, progress Progress) (*engine.World, error) {
	arrived := make(chan struct{}, 1)
	library := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: true, Wake: func() {
		select {
		case arrived <- struct{}{}:
		default:
		}
	}})
	library.SetSearchPaths(s.SearchPaths)
	for name, f := range s.StandIns {
		library.StandIn(name, f)
	}
	w := engine.NewWorld(library, scene.New(s.File), s.Name)
	// This is World.Settle, except that it can be cancelled.
	for ctx.Err() == nil {
		w.Update()
		if !w.Busy() {
			return w, nil
		}
		progress(library.Progress())
		if !w.Building() {
			select {
			case <-arrived:
			case <-ctx.Done():
			}
		}
	}
	return nil, ctx.Err()
}
