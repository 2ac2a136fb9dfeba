package scene

import "slices"

// Step is one entry of a scene's history.
type Step struct {
	Name string
	// Serial is never used again in the scene, even after the step is undone and replaced.
	Serial int
	edits  []edit
}

type history struct {
	steps   []Step
	done    int // how many of the steps are in effect
	serials int
	open    *Transaction
	off     bool
}

func (h *history) push(name string, edits []edit) {
	if !h.off {
		h.serials++
		clear(h.steps[h.done:])
		h.steps = append(h.steps[:h.done], Step{name, h.serials, edits})
		h.done++
	}
}

func (s *Scene) revert(edits []edit) {
	for _, e := range slices.Backward(edits) {
		e.swap(s)
	}
}

// DropHistory forgets every step and keeps no more, as a running game wants.
func (s *Scene) DropHistory() { s.history = history{off: true, open: s.history.open} }

// History returns the steps, and how many of them are in effect. The rest can be redone.
func (s *Scene) History() (steps []Step, done int) { return s.history.steps, s.history.done }

// Serial identifies the scene's state: it is that of the last step in effect, or 0 before the first.
func (s *Scene) Serial() int {
	if s.history.done == 0 {
		return 0
	}
	return s.history.steps[s.history.done-1].Serial
}

// Editing reports whether a transaction is open.
func (s *Scene) Editing() bool { return s.history.open != nil }

// Undo takes back the last step, and reports whether there was one.
func (s *Scene) Undo() bool { return s.JumpTo(s.history.done - 1) }

// Redo repeats the last step that was undone, and reports whether there was one.
func (s *Scene) Redo() bool { return s.JumpTo(s.history.done + 1) }

// JumpTo undoes or redoes until done steps are in effect. It cancels an open transaction.
func (s *Scene) JumpTo(done int) bool {
	h := &s.history
	if done < 0 || done > len(h.steps) {
		return false
	}
	if h.open != nil {
		h.open.Cancel()
	}
	for ; h.done > done; h.done-- {
		s.revert(h.steps[h.done-1].edits)
	}
	for ; h.done < done; h.done++ {
		for _, e := range h.steps[h.done].edits {
			e.swap(s)
		}
	}
	return true
}
