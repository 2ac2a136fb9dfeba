package document

import (
	"slices"

	"diorama/scene"
)

// Move is files that have been given new names on the disk, with the paths in scenes' files rewritten to match.
type Move interface {
	// NewName returns what a file is called now.
	NewName(name string) string
	// NewEntries applies NewName to a node's entries. It returns the same slice if that changes none.
	NewEntries([]scene.Entry) []scene.Entry
	// Rewritten returns the new names of the files whose content has changed.
	Rewritten() []string
}

// FollowMove brings the open documents up to date with a move. It is no edit: unsaved changes stay unsaved, and
// the history too gets the new names, so that undo never brings back a path that leads nowhere.
func (w *Workspace) FollowMove(m Move) {
	rewritten := m.Rewritten()
	for _, d := range w.Documents {
		w.Library.StandIn(d.file, nil)
		d.stoodIn = unsaved
		d.Scene.SetSchema(d.Scene.Schema(), m.NewEntries)
		if d.World.Name == "" {
			continue
		}
		d.World.Name = m.NewName(d.World.Name)
		if d.file == "" {
			d.origin = d.World.Name
			continue
		}
		moved := d.file != d.World.Name
		d.file = d.World.Name
		if moved || slices.Contains(rewritten, d.file) {
			d.stored = d.stored.after(m, d.file)
		}
	}
	w.Library.Reload(rewritten...)
	w.ReloadProjects()
}

// after returns what a document's files hold once they have been moved or rewritten.
func (s stored) after(m Move, name string) stored {
	if s.base == nil {
		// What the file held was not known, and still is not.
		s.files = slices.Clone(s.files)
		for i := range s.files {
			s.files[i].name = m.NewName(s.files[i].name)
		}
		return s
	}
	base := *s.base
	base.Nodes = slices.Clone(base.Nodes)
	for i := range base.Nodes {
		base.Nodes[i].Entries = m.NewEntries(base.Nodes[i].Entries)
	}
	// Without a digest, that of the file on disk is taken.
	clear(base.Digest[:])
	return storedAs(&base, name)
}
