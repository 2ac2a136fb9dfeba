package history

import (
	"testing"

	"diorama/scene"
)

func TestTheFirstRowSaysWhenStepsHaveBeenForgotten(t *testing.T) {
	s := scene.New(nil)
	addNode := func(tx *scene.Transaction) { tx.Add(scene.Node{}, "", scene.Identity()) }
	addNodes := func(steps int, want string) {
		t.Helper()
		for range steps {
			if err := s.Edit("Add", addNode); err != nil {
				t.Fatal(err)
			}
		}
		if got := oldestState(s); got != want {
			t.Errorf("with %d nodes the first row says %q, want %q", s.Len(), got, want)
		}
	}
	addNodes(1, "As opened")
	s.Undo()
	addNodes(10_000, "As opened")
	addNodes(1, "Oldest state kept")
}
