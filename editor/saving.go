package editor

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/document"
)

// save saves a document, with the prefabs and sections that were entered from it. then may be nil.
func (f *files) save(d *document.Document, then func()) {
	if f.wait(func() { f.save(d, then) }) {
		return
	}
	if d.File() == "" {
		f.saveAs(d, then)
	} else {
		f.write(d, d.File(), then)
	}
}

func (f *files) saveAll() {
	if f.wait(f.saveAll) {
		return
	}
	modified := slices.DeleteFunc(slices.Clone(f.workspace.Documents), func(d *document.Document) bool { return !d.Modified() })
	if i := slices.IndexFunc(modified, func(d *document.Document) bool { return d.File() == "" }); i >= 0 {
		f.workspace.Active = modified[i]
		f.saveAs(modified[i], f.saveAll)
	} else if len(modified) > 0 {
		f.store(modified, modified[0].File(), nil)
	}
}

func (f *files) saveAs(d *document.Document, then func()) {
	proposal := strings.TrimSuffix(d.Title(), path.Ext(d.Title()))
	f.askWhere("Save As", "Diorama scenes", []string{"xml"}, proposal, func(name string) error {
		f.write(d, name, then)
		return nil
	})
}

func (f *files) write(d *document.Document, name string, then func()) {
	inside := slices.DeleteFunc(f.workspace.Inside(d), func(inner *document.Document) bool { return !inner.Modified() })
	f.store(append([]*document.Document{d}, inside...), name, then)
}

// store saves documents together on a worker, the first under a name. then, which may be nil, follows if that succeeds.
func (f *files) store(docs []*document.Document, name string, then func()) {
	if f.wait(func() { f.store(docs, name, then) }) || !slices.Contains(f.workspace.Documents, docs[0]) {
		return
	}
	f.exclusively("Saving "+path.Base(name), func() document.Task { return f.workspace.Saving(docs[0], name, docs[1:]...) }, func(err error) {
		switch {
		case errors.Is(err, document.ErrChangedOnDisk):
			for _, d := range docs {
				f.safety.check(d)
			}
		case err != nil:
			f.notices.fail(docs[0].Title()+" was not saved", err)
		default:
			f.rememberView(docs[0])
			f.notices.say("Saved " + docs[0].File() + pick(len(docs) > 1, ", and "+counted(len(docs)-1, "other file"), ""))
			if then != nil {
				then()
			}
		}
	})
}

// exclusively runs a task on the files of open documents, one such at a time. Unless the user cancels it, ended is told how it went.
func (f *files) exclusively(title string, task func() document.Task, ended func(error)) {
	if f.wait(func() { f.exclusively(title, task, ended) }) {
		return
	}
	f.busy = true
	f.jobs.start(title, task()).ended = func(err error) {
		waiting := f.waiting
		if f.busy, f.waiting = false, nil; !errors.Is(err, context.Canceled) {
			ended(err)
		}
		for _, next := range waiting {
			next()
		}
	}
}

// wait puts off a step while documents' files are being read or written, and reports whether it has.
func (f *files) wait(step func()) bool {
	if f.busy {
		f.waiting = append(f.waiting, step)
	}
	return f.busy
}
