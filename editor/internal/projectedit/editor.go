// Package projectedit changes the active document's project, with undo.
//
// Each step is written to the project's file at once. So a scene is never saved with a field that the file lacks,
// and there is nothing to ask at quitting.
package projectedit

import (
	"bytes"
	"errors"

	"diorama/editor/internal/document"
	"diorama/resources/asset"
	"diorama/scene/project"
	"diorama/xmlio"
)

// Editor changes projects, and keeps the history of each.
type Editor struct {
	Workspace *document.Workspace
	// Written is told the name of a project's file after each step.
	Written func(name string)

	histories map[string]*history // by the name of the project's file
}

// history is the steps that this editor has made to one file.
type history struct {
	undone, done []step
	// text is what the last step left in the file. If that holds anything else, the history is of no use.
	text []byte
}

// step holds the version of the project that undoing or redoing it brings.
type step struct {
	name  string
	other *project.Project
	// saves is the workspace's count of saves when the project was last like other.
	saves int
}

var errChangedOnDisk = errors.New("the project's file has changed on disk, and has been read again")

// current returns the active document's project, after making sure that its file still holds that.
func (e *Editor) current() (*project.Project, error) {
	d := e.Workspace.Active
	known, _ := d.Project()
	e.Workspace.ReloadProjects()
	p, err := d.Project()
	switch {
	case err != nil:
		return nil, err
	case p == nil:
		return nil, errors.New("the scene is in no project")
	case p != known:
		return nil, errChangedOnDisk
	}
	return p, nil
}

// historyOf returns a project's history. It is empty if someone else has changed the file since the last step,
// since undoing would then take their work away.
func (e *Editor) historyOf(p *project.Project) *history {
	if e.histories == nil {
		e.histories = map[string]*history{}
	}
	if h := e.histories[p.Name]; h == nil || !bytes.Equal(h.text, xmlio.EncodeProject(p)) {
		e.histories[p.Name] = &history{}
	}
	return e.histories[p.Name]
}

// Edit replaces the active document's project with what change makes of it, as one step. If the result would
// not be a sound project, it says why and changes nothing.
func (e *Editor) Edit(name string, change Change) error {
	before, err := e.current()
	if err != nil {
		return err
	}
	after := change(before)
	if err := after.Check(); err != nil {
		return errors.New(asset.ProblemOf("", err).Message)
	}
	if bytes.Equal(xmlio.EncodeProject(after), xmlio.EncodeProject(before)) {
		return nil
	}
	h := e.historyOf(before)
	if err := e.write(h, after); err != nil {
		return err
	}
	h.done, h.undone = append(h.done, step{name, before, e.Workspace.Saves()}), nil
	return nil
}

func (e *Editor) write(h *history, p *project.Project) error {
	if err := xmlio.SaveProject(p); err != nil {
		return err
	}
	h.text = xmlio.EncodeProject(p)
	e.Workspace.ReloadProjects()
	e.Written(p.Name)
	return nil
}

// UndoName returns the name of the step that Undo would take back, or "".
func (e *Editor) UndoName() string { return lastName(e.activeHistory().done) }

// RedoName returns the name of the step that Redo would repeat, or "".
func (e *Editor) RedoName() string { return lastName(e.activeHistory().undone) }

func (e *Editor) activeHistory() history {
	p, _ := e.Workspace.Active.Project()
	if p == nil || e.histories[p.Name] == nil {
		return history{}
	}
	return *e.histories[p.Name]
}

func lastName(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].name
}

// Undo takes back the last step.
func (e *Editor) Undo() error {
	return e.move(func(h *history) (from, to *[]step) { return &h.done, &h.undone })
}

// Redo repeats the last step that was undone.
func (e *Editor) Redo() error {
	return e.move(func(h *history) (from, to *[]step) { return &h.undone, &h.done })
}

// move takes the last step of one of a history's lists, and puts its reverse on the other.
func (e *Editor) move(lists func(*history) (from, to *[]step)) error {
	now, err := e.current()
	if err != nil {
		return err
	}
	h := e.historyOf(now)
	from, to := lists(h)
	if len(*from) == 0 {
		return errors.New("the project has no such step, or its file was changed elsewhere since")
	}
	last := (*from)[len(*from)-1]
	wanted := last.other
	if last.saves != e.Workspace.Saves() {
		wanted = keepingNames(wanted, now) // Scenes may have been saved with the present names.
	}
	if err := e.write(h, wanted); err != nil {
		return err
	}
	*from = (*from)[:len(*from)-1]
	*to = append(*to, step{last.name, now, e.Workspace.Saves()})
	return nil
}
