package files

import (
	"errors"
	"path"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/label"
	"diorama/engine"
	"diorama/scene"
)

// Saver writes documents to their files, on a worker.
type Saver struct {
	*Services
	queue   *queue
	dialogs *Dialogs
	changes *Changes
}

// Save saves a document, and asks for a name if it has none. then, which may be nil, follows if it succeeds.
func (s *Saver) Save(d *document.Document, then func()) {
	s.queue.whenFree(func() {
		if d.File() == "" {
			s.saveUnnamed(d, then)
		} else {
			s.SaveAs(d, d.File(), then)
		}
	})
}

// SaveAs saves a document under a name, with the prefabs and sections that were entered from it and changed.
func (s *Saver) SaveAs(d *document.Document, name string, then func()) {
	s.store(d, name, modified(s.Workspace.Inside(d)), then)
}

func (s *Saver) saveUnnamed(d *document.Document, then func()) {
	s.dialogs.AskWhere("Save As", NewScenes, engine.NameOf(d.Title()), func(name string) error {
		s.SaveAs(d, name, then)
		return nil
	})
}

// SaveAll saves every document that has changes. Those without a name are asked about first, one by one.
func (s *Saver) SaveAll() {
	s.queue.whenFree(func() {
		all := modified(s.Workspace.Documents)
		for _, d := range all {
			if d.File() == "" {
				s.Workspace.Active = d
				s.saveUnnamed(d, s.SaveAll)
				return
			}
		}
		if len(all) > 0 {
			s.store(all[0], all[0].File(), all[1:], nil)
		}
	})
}

// SaveProject saves a level, and with it the changes to its project's other scenes. If that succeeds, or there is
// nothing to save, then follows.
func (s *Saver) SaveProject(level *document.Document, then func()) {
	s.queue.whenFree(func() {
		if level.File() == "" {
			s.saveUnnamed(level, func() { s.SaveProject(level, then) })
			return
		}
		library, inside := s.Workspace.Library, s.Workspace.Inside(level)
		due := slices.DeleteFunc(modified(s.Workspace.Documents), func(d *document.Document) bool {
			inProject := d.File() != "" && library.ProjectFile(d.Folder()) == library.ProjectFile(level.Folder())
			return !inProject && !slices.Contains(inside, d)
		})
		if len(due) == 0 {
			then()
			return
		}
		s.store(due[0], due[0].File(), due[1:], then)
	})
}

func modified(documents []*document.Document) (found []*document.Document) {
	for _, d := range documents {
		if d.Modified() {
			found = append(found, d)
		}
	}
	return found
}

// store saves d under a name, and others under their own, all or none.
func (s *Saver) store(d *document.Document, name string, others []*document.Document, then func()) {
	oldFolder := d.Folder()
	ended := func(err error) {
		switch {
		case errors.Is(err, document.ErrChangedOnDisk):
			s.changes.check(d)
			for _, other := range others {
				s.changes.check(other)
			}
		case err != nil:
			s.Notices.Fail(d.Title()+" was not saved", err)
		default:
			s.saved(d, len(others))
			s.warnOfUnknownPaths(d, oldFolder)
			s.Exports.Saved(filesOf(append(others, d))...)
			if then != nil {
				then()
			}
		}
	}
	s.queue.whenFree(func() {
		if s.Workspace.Has(d) {
			s.queue.start("Saving "+path.Base(name), s.Workspace.Saving(d, name, others...), ended)
		}
	})
}

func filesOf(documents []*document.Document) (names []string) {
	for _, d := range documents {
		names = append(names, d.File())
	}
	return names
}

func (s *Saver) saved(d *document.Document, others int) {
	s.Settings.RememberView(d)
	message := "Saved " + d.File()
	if others > 0 {
		message += ", and " + label.Count(others, "other file")
	}
	s.Notices.Say(message)
}

// warnOfUnknownPaths follows a save to another folder, in which the paths of unknown elements were not rewritten.
func (s *Saver) warnOfUnknownPaths(d *document.Document, oldFolder string) {
	if oldFolder == "" || oldFolder == d.Folder() {
		return
	}
	for _, unknown := range engine.Each[scene.Unknown](d.World) {
		s.Notices.Say("Saved " + d.File() + ". Any paths in unknown elements, such as <" + unknown.Name +
			">, still count from the old folder.")
		return
	}
}
