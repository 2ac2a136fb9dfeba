package files_test

import (
	"testing"

	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
)

func TestASceneBegunDuringTheLastSaveIsAskedAbout(t *testing.T) {
	r, e := withoutLamp(t)
	e.Do("quit", nil)
	e.Press("Save")
	e.Start("new-tab", nil)
	e.Do("add-cube", nil)
	r.Same("the question", e.Question(), "Save the changes to Untitled?")
	e.Answer("Don't save")
	r.Same("quitting", e.Files.Closer.Quitting(), true)
}

func TestASceneEditedAfterItsTurnToQuitIsAskedAbout(t *testing.T) {
	r := rig.NewRig(t, street)
	e := headless.New(r)
	e.Do("open-in-tab", file(r, "bus.xml"))
	e.Do("add-cube", nil)
	e.Do("quit", nil)
	e.Press("Save")
	e.Start("previous-tab", nil)
	e.Do("add-cube", nil)
	r.Same("the question", e.Question(), saveQuestion)
	r.Same("quitting", e.Files.Closer.Quitting(), false)
}

func TestQuittingTwiceDuringASaveAsksOnce(t *testing.T) {
	r, e := withoutLamp(t)
	e.Start("save", nil)
	e.Start("add-cube", nil)
	e.Start("quit", nil)
	e.Do("quit", nil)
	e.Answer("Cancel")
	r.Same("the next question", e.Question(), "")
}
