package document

import (
	"errors"
	"slices"

	"diorama/scene"
)

// Repeat is a step in a form that can be made again, on whatever is selected then.
type Repeat interface {
	// Name returns the name of the undo step.
	Name() string
	// Copies reports whether the step copies the selection, and leaves only the copies selected.
	Copies() bool
	Do(d *Document, tx *scene.Transaction)
}

// RepeatWith says how [Document.Again] repeats the open transaction, once that has been committed.
func (d *Document) RepeatWith(r Repeat) { d.history.next = []Repeat{r} }

// Repeating returns what the open transaction has last given to [Document.RepeatWith], or nil.
func (d *Document) Repeating() Repeat {
	if len(d.history.next) == 0 {
		return nil
	}
	return d.history.next[0]
}

// Again repeats the last move, turn, scale, duplication or array on what is selected now.
// A duplication is repeated together with the moves, turns and scales that then placed its copies.
func (d *Document) Again() error {
	repeats := d.history.again
	if len(repeats) == 0 {
		return errors.New("there is no step to repeat")
	}
	name := repeats[0].Name()
	if len(repeats) > 1 {
		name = "Duplicate and place"
	}
	return d.EditSelection(name, func(tx *scene.Transaction, _ []scene.Node) {
		for _, r := range repeats {
			r.Do(d, tx)
		}
		d.history.next = repeats
	})
}

// note keeps the notes on a step that has followed the one with the serial previous, and updates what Again does.
func (h *history) note(previous, serial int, notes stepNotes) {
	last := h.notes[previous]
	switch {
	case len(h.next) > 0 && h.next[0].Copies():
		notes.copying = h.next
	case last.copying != nil && slices.Equal(last.after, notes.before) && slices.Equal(last.after, notes.after):
		notes.copying = slices.Concat(last.copying, h.next)
	}
	h.notes[serial] = notes
	switch {
	case len(h.next) == 0:
	case notes.copying != nil:
		h.again = notes.copying
	default:
		h.again = h.next
	}
}
