package files_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"diorama/editor/internal/command"
	"diorama/editor/internal/headless"
	"diorama/editor/internal/job"
	"diorama/editor/internal/rig"
	"diorama/scene"
)

const (
	saveQuestion = "Save the changes to main.xml?"
	jobQuestion  = "Quit before this is done?"
)

var street = rig.Element("Lamp", "id='1'") + rig.Element("Bus", "id='2'") + rig.Element("Hut", "id='3'")

// withoutLamp returns an editor whose scene has the unsaved deletion of its first node.
func withoutLamp(t *testing.T) (*rig.Rig, *headless.Editor) {
	r := rig.NewRig(t, street)
	e := headless.New(r)
	r.Choose("Lamp")
	e.Do("delete", nil)
	return r, e
}

func hasLamp(r *rig.Rig, file string) bool { return strings.Contains(r.Read(file), "Lamp") }

func titles(e *headless.Editor) string {
	var all []string
	for _, d := range e.Workspace.Documents {
		all = append(all, d.Title())
	}
	return strings.Join(all, " ")
}

func file(r *rig.Rig, name string) command.File { return command.File{Name: scene.Asset(r.Path(name))} }

func TestQuittingAsksAboutChanges(t *testing.T) {
	for answer, want := range map[string]struct{ quits, keepsLamp bool }{
		"Save":       {quits: true},
		"Don't save": {quits: true, keepsLamp: true},
		"Cancel":     {keepsLamp: true},
	} {
		r, e := withoutLamp(t)
		e.Do("quit", nil)
		e.Do("quit", nil) // A second request must not ask twice.
		r.Same("the question", e.Question(), saveQuestion)
		e.Answer(answer)
		r.Same("the next question", e.Question(), "")
		r.Same("quitting after "+answer, e.Files.Closer.Quitting(), want.quits)
		r.Same("the lamp after "+answer, hasLamp(r, "main.xml"), want.keepsLamp)
	}
}

func TestAnEditDuringTheLastSaveIsAskedAbout(t *testing.T) {
	r, e := withoutLamp(t)
	e.Do("quit", nil)
	e.Press("Save")
	e.Do("add-cube", nil)
	r.Same("the question", e.Question(), saveQuestion)
	r.Same("quitting", e.Files.Closer.Quitting(), false)
}

// startWriter starts a job that ends with what is sent to it, or when it is cancelled.
func startWriter(e *headless.Editor) (end chan error, ended *error) {
	end, ended = make(chan error, 1), new(errors.New("it is still running"))
	e.Jobs.Start(job.Job{
		Title: "Exporting", BlocksQuit: true,
		Task: func(ctx context.Context, _ job.Progress) (func() error, error) {
			select {
			case err := <-end:
				return nil, err
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		},
		Ended: func(err error) {
			*ended = err
			e.Jobs.Report("Exporting", err)
		},
	})
	return end, ended
}

func TestQuittingWaitsForAWriterOrStopsIt(t *testing.T) {
	for answer, want := range map[string]error{"Finish, then quit": nil, "Stop it and quit": context.Canceled} {
		r := rig.NewRig(t, street)
		e := headless.New(r)
		end, ended := startWriter(e)
		e.Start("quit", nil)
		r.Same("the question", e.Question(), jobQuestion)
		e.Press(answer)
		r.Same("quitting while the job runs", e.Files.Closer.Quitting(), false)
		if want == nil {
			e.Frame()
			r.Same("quitting a frame later", e.Files.Closer.Quitting(), false)
			end <- nil
		}
		e.Rest()
		if !errors.Is(*ended, want) {
			t.Errorf("after %q the job ended with %v, want %v", answer, *ended, want)
		}
		r.Same("quitting after "+answer, e.Files.Closer.Quitting(), true)
	}
}

func TestAWritersFailureIsSeenBeforeQuitting(t *testing.T) {
	r := rig.NewRig(t, street)
	e := headless.New(r)
	end, _ := startWriter(e)
	e.Start("quit", nil)
	end <- errors.New("the disk is full")
	e.Answer("Finish, then quit")
	r.Same("the message", e.Question(), "Exporting failed")
	r.Same("quitting", e.Files.Closer.Quitting(), false)
	e.Answer("OK")
	r.Same("quitting afterwards", e.Files.Closer.Quitting(), true)
}

func TestOpeningReplacesTheSceneOnlyOnceItHasBeenRead(t *testing.T) {
	r, e := withoutLamp(t)
	r.Write("bad.xml", "<node>")
	e.Do("open", file(r, "bad.xml"))
	e.Answer("Don't save")
	r.Same("the message", e.Question(), "bad.xml could not be opened")
	e.Answer("OK")
	r.Same("after a bad file", titles(e), "main.xml")

	e.Start("open", file(r, "bus.xml"))
	e.Press("Don't save")
	e.Jobs.Shown().Cancel()
	e.Rest()
	r.Same("after cancelling", titles(e), "main.xml")

	e.Do("open", nil)
	e.Answer("Don't save")
	r.OK(e.ChooseFile(r.Path("pair.obj")))
	r.Same("after a model", titles(e), "pair.obj")
}

func TestAnEditWhileAnotherFileOpensKeepsTheScene(t *testing.T) {
	r, e := withoutLamp(t)
	e.Start("open", file(r, "bus.xml"))
	e.Press("Don't save")
	e.Do("add-cube", nil)
	r.Same("the tabs", titles(e), "main.xml bus.xml")
}

func TestSavingAsAsksBeforeItsExtensionReplacesAFile(t *testing.T) {
	r, e := withoutLamp(t)
	r.Write("other.xml", street)
	e.Do("save-as", nil)
	r.OK(e.ChooseFile(r.Path("other")))
	r.Same("the question", e.Question(), "Replace other.xml?")
	e.Answer("Replace")
	r.Same("the lamp in the new file", hasLamp(r, "other.xml"), false)
	r.Same("the lamp in the old file", hasLamp(r, "main.xml"), true)
}

func TestSavingOverSomeoneElsesChangeOffersAMerge(t *testing.T) {
	r, e := withoutLamp(t)
	r.Write("main.xml", strings.Replace(street, "Hut", "Shed", 1))
	e.Do("save", nil)
	r.Same("the question", e.Question(), "main.xml has changed on disk")
	e.Answer("Merge")
	r.Same("the nodes", r.Tree(), "Bus Shed")
}

func TestRecoveredChangesMergeWithAPull(t *testing.T) {
	r, failed := withoutLamp(t)
	failed.Files.Recovery.Rescue()
	failed.Files.Stop()
	failed.Files.Closer.Discard(r.Document)
	r.Write("main.xml", strings.Replace(street, "Hut", "Shed", 1))

	e := headless.New(r)
	r.Same("the question", e.Question(), "Recover the unsaved changes to main.xml?")
	e.Answer("Recover")
	e.Answer("Merge")
	r.Document = e.Document()
	r.Same("the nodes", r.Tree(), "Bus Shed")
}
