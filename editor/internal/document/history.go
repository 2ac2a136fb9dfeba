package document

import (
	"errors"

	"diorama/scene"
)

// Begin opens the transaction of a command or a gesture.
func (d *Document) Begin(name string) *scene.Transaction {
	d.before, d.next = d.Selection.ids(), nil
	return d.Scene.Begin(name)
}

// Commit ends a transaction from Begin. If that fails, the selection too is as it was.
func (d *Document) Commit(tx *scene.Transaction) error {
	serial := d.Scene.Serial()
	steps, done := d.Scene.History()
	var undone []int
	for _, step := range steps[done:] {
		undone = append(undone, step.Serial)
	}
	err := tx.Commit()
	if d.Selection.prune(); err != nil {
		d.Selection.setIDs(d.before)
	} else if d.Scene.Serial() != serial {
		d.selections[d.Scene.Serial()] = [2][]scene.ID{d.before, d.Selection.ids()}
		for _, replaced := range undone {
			delete(d.selections, replaced)
		}
		if d.next != nil {
			d.again = d.next
		}
	}
	return err
}

// Cancel ends a transaction from Begin, and restores the scene and the selection.
func (d *Document) Cancel(tx *scene.Transaction) {
	if tx.Open() {
		tx.Cancel()
		d.Selection.setIDs(d.before)
	}
}

// Edit runs f as one undo step.
func (d *Document) Edit(name string, f func(*scene.Transaction)) error {
	tx := d.Begin(name)
	f(tx)
	return d.Commit(tx)
}

// editSelection runs f as one undo step on the selected nodes that lie beneath no other.
func (d *Document) editSelection(name string, f func(tx *scene.Transaction, tops []scene.Node)) error {
	tops := d.Selection.Tops()
	if len(tops) == 0 {
		return errNoSelection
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
		d.Selection.setIDs(d.selections[steps[done].Serial][0])
	} else {
		d.Selection.setIDs(d.selections[steps[done-1].Serial][1])
	}
}

// Again repeats the last move, turn, scale, duplication or array on what is selected now.
func (d *Document) Again() error {
	if d.again == nil {
		return errors.New("there is no step to repeat")
	}
	return d.again()
}

// become makes the scene equal to f as one undo step, by the fewest edits, so the selection stays.
func (d *Document) become(step string, f *scene.File) error {
	return d.Edit(step, func(tx *scene.Transaction) { tx.Become(f) })
}
