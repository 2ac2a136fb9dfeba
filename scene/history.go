package scene

import "slices"

// Step is one entry of a scene's history.
type Step struct {
	Name string
	// Serial is never used again in the scene, even after the step is undone and replaced.
	Serial int
	edits  []edit
	// size is the step's share of maxHistorySize.
	size int
}

// The history's budget. Beyond it the oldest steps are forgotten.
const (
	maxSteps = 10_000
	// maxHistorySize counts edits, and the deleted nodes that they hold. Each takes up to about 200 bytes.
	maxHistorySize = 2_000_000
	// minSteps are kept however large they are.
	minSteps = 20
)

type history struct {
	steps   []Step
	done    int // how many of the steps are in effect
	size    int // the sum of the steps' sizes
	serials int
	// base is the serial of the state before the first step: 0, or that of the last step that was forgotten.
	base int
	open *Transaction
	off  bool
}

// push adds a step in place of those that were undone.
func (h *history) push(name string, edits []edit) {
	if h.off {
		return
	}
	for _, undone := range h.steps[h.done:] {
		h.size -= undone.size
	}
	clear(h.steps[h.done:])
	h.serials++
	step := Step{Name: name, Serial: h.serials, edits: edits, size: sizeOf(edits)}
	h.steps = append(h.steps[:h.done], step)
	h.size += step.size
	h.done++
	for len(h.steps) > maxSteps || h.size > maxHistorySize && len(h.steps) > minSteps {
		h.forgetOldest()
	}
}

func (h *history) forgetOldest() {
	h.base = h.steps[0].Serial
	h.size -= h.steps[0].size
	h.steps[0] = Step{}
	h.steps = h.steps[1:]
	h.done--
}

func sizeOf(edits []edit) int {
	size := len(edits)
	for _, e := range edits {
		if removal, ok := e.(*presenceEdit); ok {
			size += len(removal.absent)
		}
	}
	return size
}

func (s *Scene) revert(edits []edit) {
	for _, e := range slices.Backward(edits) {
		e.swap(s)
	}
}

// DropHistory forgets every step and keeps no more, as a running game wants.
func (s *Scene) DropHistory() { s.history = history{off: true, open: s.history.open} }

// History returns the steps, and how many of them are in effect. The rest can be redone.
// A scene keeps its last 10,000 steps. Of very large ones it keeps fewer, but at least 20.
func (s *Scene) History() (steps []Step, done int) { return s.history.steps, s.history.done }

// HistoryIsCut reports whether the oldest steps have been forgotten, so that undo cannot reach the first state.
func (s *Scene) HistoryIsCut() bool { return s.history.base != 0 }

// Serial identifies the scene's state: it is that of the last step in effect, even if that has been
// forgotten, or 0 before the first.
func (s *Scene) Serial() int {
	if s.history.done == 0 {
		return s.history.base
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
