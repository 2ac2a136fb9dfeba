// Package launch is the Run button: it saves, exports, and starts the project's program on the level.
//
// A project file comes from other people, so a program starts only once the user has agreed to its command.
// One program runs at a time.
package launch

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/files"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/program"
	"diorama/editor/internal/projectexport"
	"diorama/icons"
	"diorama/scene/project"
)

// Launcher runs the programs of the active document's project. Its methods belong to the frames' goroutine.
type Launcher struct {
	Workspace *document.Workspace
	Saver     *files.Saver
	Exports   *projectexport.Exporter
	Notices   *notice.Board
	// ConsentFile keeps the commands that the user has agreed to.
	ConsentFile string
	// Wake asks for a frame, from any goroutine. ShowOutput brings the program's output into view.
	Wake, ShowOutput func()

	// Last is the program that was started last, or nil.
	Last *Launch

	// chosen is the label of the run that was asked for last.
	chosen string
	// pending is the launch that waits for the exports, or once it is ready for the end of Last.
	pending *Launch
}

// Launch is one run of a program.
type Launch struct {
	// Label is what the project calls the program, and CommandLine its command, for reading.
	Label, CommandLine string
	Process            *program.Process
	// Ending says how it ended, or is empty while it runs. Failed says that this was in an error.
	Ending string
	Failed bool

	command program.Command
	ready   bool
}

// Label returns what menus call a run.
func Label(run project.Run) string { return cmp.Or(run.Name, run.Program, "Program") }

// ErrNoProgram is the error of Run in a project that names none.
var ErrNoProgram = errors.New("the project has no program to run; add one under Run in the Project window")

var errNoProject = errors.New("the scene is in no project, so there is no program to run; Play walks through it here")

// Run runs the program with a label. Given "", it takes the one that it ran last, or else the project's first.
// While a prefab is being edited in place, the level is the scene that it was entered from.
func (l *Launcher) Run(label string) error {
	level := l.Workspace.Active
	for level.Outer != nil {
		level = level.Outer
	}
	l.chosen = cmp.Or(label, l.chosen)
	if _, _, err := l.runOf(level); err != nil {
		return err
	}
	// Saving may give the level its first file, or take long, so the project is looked at again.
	l.Saver.SaveProject(level, func() { l.Notices.Fail("The program was not started", l.ask(level)) })
	return nil
}

// runOf returns a level's project as its file has it now, and the run that is chosen there.
func (l *Launcher) runOf(level *document.Document) (*project.Project, project.Run, error) {
	l.Workspace.ReloadProjects()
	p, err := level.Project()
	runs := project.All[project.Run](p)
	switch {
	case err != nil:
		return nil, project.Run{}, err
	case p == nil:
		return nil, project.Run{}, errNoProject
	case len(runs) == 0:
		return nil, project.Run{}, ErrNoProgram
	}
	for _, run := range runs {
		if Label(run) == l.chosen {
			return p, run, nil
		}
	}
	return p, runs[0], nil
}

// ask gets the user's consent, unless they have given it before, and goes on with just that command.
func (l *Launcher) ask(level *document.Document) error {
	p, run, err := l.runOf(level)
	if err != nil {
		return err
	}
	scene := level.File()
	command, err := commandFor(p, run, scene)
	if err != nil {
		return err
	}
	shown := words(command)
	launch := &Launch{Label: Label(run), CommandLine: strings.Join(shown, " "), command: command}
	given, needed := consents(l.ConsentFile), consentTo(p, run)
	if given.has(needed) {
		l.export(launch, p.Name, scene)
		return nil
	}
	agree := notice.Do("Run", func() {
		if err := given.add(needed); err != nil {
			l.Notices.Fail("Your answer could not be kept, so you will be asked again", err)
		}
		l.export(launch, p.Name, scene)
	})
	l.Notices.Ask(&notice.Prompt{
		Title: "Run this command?", Icon: icons.Warning, Lines: []string{launch.CommandLine},
		Text: "It comes from the project in " + command.Folder + ", and can do all that you can on this computer. " +
			"Run it only if you trust that project. You will be asked again if the command changes.",
		Choices: []notice.Choice{agree, notice.Cancel},
	})
	return nil
}

// export readies a launch once the level's exports are up to date.
func (l *Launcher) export(launch *Launch, projectFile, scene string) {
	l.pending = launch
	l.Exports.Changed(projectFile)
	l.Exports.CatchUp(func() {
		if l.pending != launch {
			return
		}
		if failures := l.Exports.FailuresOf(projectFile, scene); len(failures) > 0 {
			l.pending = nil
			l.Notices.Fail(launch.Label+" was not started", errors.New(strings.Join(failures, "\n")))
			return
		}
		launch.ready = true
		l.stopLast()
		l.Poll()
	})
}

// Poll takes in the end of the program, and starts one that has waited for that. Call it once a frame.
func (l *Launcher) Poll() {
	if l.running() && l.Last.Process.Ended() {
		l.ended(l.Last)
	}
	if l.pending != nil && l.pending.ready && !l.running() {
		launch := l.pending
		l.pending = nil
		l.Notices.Fail(launch.Label+" was not started", l.start(launch))
	}
}

func (l *Launcher) start(launch *Launch) (err error) {
	launch.Process, err = program.Start(launch.command, l.Wake)
	if err != nil {
		return err
	}
	l.Last = launch
	l.Notices.Say("Started " + launch.Label)
	l.ShowOutput()
	return nil
}

func (l *Launcher) ended(launch *Launch) {
	switch outcome := launch.Process.Wait(); {
	case outcome.Stopped:
		launch.Ending = launch.Label + " was stopped"
	case outcome.Err != nil:
		launch.Ending, launch.Failed = fmt.Sprintf("%s failed: %v", launch.Label, outcome.Err), true
		l.Notices.Warn(launch.Ending)
		return
	default:
		launch.Ending = launch.Label + " has ended"
	}
	l.Notices.Say(launch.Ending)
}

func (l *Launcher) running() bool { return l.Last != nil && l.Last.Ending == "" }

// Active reports whether a program runs, or is about to.
func (l *Launcher) Active() bool { return l.running() || l.pending != nil }

// Stop ends the program with all that it has started, and calls off one that has yet to start.
func (l *Launcher) Stop() {
	l.pending = nil
	l.stopLast()
}

func (l *Launcher) stopLast() {
	if l.running() {
		l.Last.Process.Stop()
	}
}

// Close is Stop for the editor's exit: it waits.
func (l *Launcher) Close() {
	l.Stop()
	if l.running() {
		l.Last.Process.Wait()
	}
}

// ForgetConsent makes every command be asked about again.
func (l *Launcher) ForgetConsent() error { return consents(l.ConsentFile).clear() }
