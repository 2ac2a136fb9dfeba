// Package headless is the whole editor without its window, for tests. It runs the same commands, jobs and questions.
package headless

import (
	"errors"
	"image"
	"testing"
	"time"

	"diorama/editor/internal/command"
	"diorama/editor/internal/commands"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/rig"
	"diorama/editor/internal/settings"
	"diorama/engine"
)

// Editor is an editor over a rig's workspace.
type Editor struct {
	*command.Context
	Table *command.Table
	// Physics is what Settle uses. Unless a test sets it, there is none.
	Physics func() (engine.Physics, error)

	t       testing.TB
	desktop *desktop
}

// New returns an editor that keeps its recovery data and other state in the rig's folder, and uses the rig's tools.
func New(r *rig.Rig) *Editor {
	e := &Editor{t: r.T, desktop: &desktop{woken: make(chan struct{}, 1)}}
	e.Physics = func() (engine.Physics, error) { return nil, errors.New("this test has no physics") }
	e.Context = command.NewContext(command.Surroundings{
		Workspace: r.Workspace, Settings: new(settings.Default()), Themes: settings.NewThemes(r.Path("settings")),
		Notices: &notice.Board{}, Window: e.desktop, Desktop: e.desktop, StateFolder: r.Dir,
		Physics: func() (engine.Physics, error) { return e.Physics() },
	})
	e.Table = command.NewTable(e.Context, commands.All(nil))
	e.Tools.Models, e.Tools.Placer = r.Tools.Models, r.Tools.Placer
	r.Tools = e.Tools
	r.T.Cleanup(func() {
		for _, running := range e.Jobs.All() {
			running.Cancel()
		}
		e.Comparison.End()
		e.Launcher.Close()
		e.Rest()
		e.Files.Stop()
	})
	return e
}

// Start runs a command, which must succeed, and does not wait for any job that it starts.
func (e *Editor) Start(id string, args command.Args) {
	e.t.Helper()
	if err := e.Table.Run(id, args); err != nil {
		e.t.Fatalf("%s: %v", id, err)
	}
}

// Do is Start and then Rest.
func (e *Editor) Do(id string, args command.Args) {
	e.t.Helper()
	e.Start(id, args)
	e.Rest()
}

// Frame does what the editor does in a frame, but for showing anything.
func (e *Editor) Frame() {
	e.Poll()
	if e.Document() != nil {
		e.Update()
	}
}

// Until runs frames until a condition holds.
func (e *Editor) Until(condition func() bool) {
	e.t.Helper()
	// This is only how long a failing test takes to say so.
	deadline := time.Now().Add(2 * time.Minute)
	for e.Frame(); !condition(); e.Frame() {
		select {
		case <-e.desktop.woken:
		case <-time.After(5 * time.Millisecond): // The rig's library wakes nobody.
		}
		if time.Now().After(deadline) {
			e.t.Fatal("gave up waiting")
		}
	}
}

// Rest runs frames until no job is left, or an open transaction keeps them from finishing.
func (e *Editor) Rest() {
	e.t.Helper()
	e.Until(func() bool { return len(e.Jobs.All()) == 0 || e.Editing() })
}

// Question returns the title of the dialog that is showing, or "".
func (e *Editor) Question() string {
	if prompt := e.Notices.Prompt(); prompt != nil {
		return prompt.Title
	}
	return ""
}

// Press presses a button of the dialog that is showing, and does not wait for any job.
func (e *Editor) Press(button string) {
	e.t.Helper()
	if prompt := e.Notices.Prompt(); prompt != nil {
		for _, choice := range prompt.Choices {
			if choice.Label == button {
				e.Notices.Answer(choice)
				return
			}
		}
	}
	e.t.Fatalf("there is no button %q; the question is %q", button, e.Question())
}

// Answer is Press and then Rest.
func (e *Editor) Answer(button string) {
	e.t.Helper()
	e.Press(button)
	e.Rest()
}

// FileDialog returns the file dialog that was opened last.
func (e *Editor) FileDialog() notice.FileDialog { return e.desktop.dialog }

// ChooseFile answers the file dialog that is open, and rests.
func (e *Editor) ChooseFile(name string) error {
	e.t.Helper()
	then := e.desktop.chosen
	if then == nil {
		e.t.Fatal("no file dialog is open")
	}
	e.desktop.chosen = nil
	defer e.Rest()
	return then(name)
}

// desktop stands for the window and the window system.
type desktop struct {
	woken     chan struct{}
	clipboard string
	dialog    notice.FileDialog
	// chosen takes the answer of the file dialog that is open.
	chosen func(name string) error
}

func (d *desktop) Wake() {
	select {
	case d.woken <- struct{}{}:
	default:
	}
}

func (d *desktop) AskFile(dialog notice.FileDialog, then func(name string) error) {
	d.dialog, d.chosen = dialog, then
}

func (d *desktop) Clipboard() string        { return d.clipboard }
func (d *desktop) SetClipboard(text string) { d.clipboard = text }

func (*desktop) Picture() (image.Image, error) { return image.NewGray(image.Rect(0, 0, 1, 1)), nil }

func (*desktop) WakeAfter(time.Duration) {}
func (*desktop) ShowPanel(string)        {}
func (*desktop) TogglePanel(string)      {}
func (*desktop) ResetLayout()            {}
func (*desktop) StartRenaming()          {}
