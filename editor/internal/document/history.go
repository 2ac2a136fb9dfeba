package document

import "diorama/scene"

// history is what a document adds to its scene's undo steps.
type history struct {
	// notes are by a step's serial.
	notes map[int]stepNotes
	// oldest is a serial below which there are no notes.
	oldest int
	// before is what was selected when the open transaction began.
	before []scene.ID
	// again is what [Document.Again] does, and next is how to repeat the open transaction.
	again, next []Repeat
	// cuts has the id of the first node of each cut.
	cuts []scene.ID
}

// stepNotes are what a document knows of one step.
type stepNotes struct {
	// before and after are what was selected, for undo and redo to bring back.
	before, after []scene.ID
	// copying is how the selected nodes were made as copies and then placed, up to this step, or nil.
	copying []Repeat
}

// Begin opens the transaction of a command or a gesture.
func (d *Document) Begin(name string) *scene.Transaction {
	d.history.before, d.history.next = d.Selection.ids(), nil
	return d.Scene.Begin(name)
}

// Commit ends a transaction from Begin. If that fails, the selection too is as it was.
func (d *Document) Commit(tx *scene.Transaction) error { return d.record(d.history.before, tx.Commit) }

// record calls commit, and notes what was selected before and after the step that it makes.
func (d *Document) record(before []scene.ID, commit func() error) error {
	serial := d.Scene.Serial()
	steps, done := d.Scene.History()
	var undone []int
	for _, step := range steps[done:] {
		undone = append(undone, step.Serial)
	}
	err := commit()
	d.Selection.prune()
	if err != nil {
		d.Selection.setIDs(before)
	} else if d.Scene.Serial() != serial {
		d.history.note(serial, d.Scene.Serial(), stepNotes{before: before, after: d.Selection.ids()})
		for _, replaced := range undone {
			delete(d.history.notes, replaced)
		}
		d.forgetOldNotes()
	}
	return err
}

// forgetOldNotes drops the notes on the steps that the scene's history has forgotten.
func (d *Document) forgetOldNotes() {
	steps, _ := d.Scene.History()
	h := &d.history
	for len(steps) > 0 && h.oldest < steps[0].Serial {
		delete(h.notes, h.oldest)
		h.oldest++
	}
}

// Cancel ends a transaction from Begin, and restores the scene and the selection.
func (d *Document) Cancel(tx *scene.Transaction) {
	if tx.Open() {
		tx.Cancel()
		d.Selection.setIDs(d.history.before)
	}
}

// Edit runs f as one undo step. As with [scene.Scene.Edit], one inside another joins it, and a panic cancels it.
func (d *Document) Edit(name string, f func(*scene.Transaction)) error {
	before, returned := d.Selection.ids(), false
	defer func() {
		if !returned {
			d.Selection.setIDs(before)
		}
	}()
	d.history.next = nil
	err := d.record(before, func() error { return d.Scene.Edit(name, f) })
	returned = true
	return err
}

// EditSelection runs f as one undo step on the selected nodes that lie beneath no other.
func (d *Document) EditSelection(name string, f func(tx *scene.Transaction, tops []scene.Node)) error {
	tops := d.Selection.Tops()
	if len(tops) == 0 {
		return ErrNoSelection
	}
	return d.Edit(name, func(tx *scene.Transaction) { f(tx, tops) })
}

// Undo takes back the last step.
func (d *Document) Undo() {
	_, done := d.Scene.History()
	d.JumpTo(done - 1)
}

// Redo repeats the last step that was undone.
func (d *Document) Redo() {
	_, done := d.Scene.History()
	d.JumpTo(done + 1)
}

// JumpTo undoes or redoes until done steps are in effect, and selects what was selected then.
func (d *Document) JumpTo(done int) {
	steps, was := d.Scene.History()
	if done == was || !d.Scene.JumpTo(done) {
		return
	}
	if done < was {
		d.Selection.setIDs(d.history.notes[steps[done].Serial].before)
	} else {
		d.Selection.setIDs(d.history.notes[steps[done-1].Serial].after)
	}
}

// become makes the scene equal to f as one undo step, by the fewest edits, so the selection stays.
func (d *Document) become(step string, f *scene.File) error {
	return d.Edit(step, func(tx *scene.Transaction) { tx.Become(f) })
}
