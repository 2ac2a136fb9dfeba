package scene

import "testing"

func TestLargeStepsShortenTheHistory(t *testing.T) {
	stepsLeft := func(size int) int {
		var h history
		large := []edit{&presenceEdit{absent: make(Tree, size)}}
		for range 300 {
			h.push("Delete", large)
		}
		// Steps that are undone and replaced give their share back.
		h.done -= 10
		for range 10 {
			h.push("Delete", large)
		}
		return len(h.steps)
	}
	if got := stepsLeft(maxHistorySize/100 - 1); got != 100 {
		t.Errorf("%d steps of a hundredth of the budget are kept", got)
	}
	if got := stepsLeft(maxHistorySize / 10); got != minSteps {
		t.Errorf("%d huge steps are kept, want %d", got, minSteps)
	}
}
