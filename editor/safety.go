package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/recovery"
	"diorama/icons"
	"diorama/scene"

	"github.com/adrg/xdg"
)

// safety keeps work from being lost: to a crash, or to someone else's change of an open file.
type safety struct {
	*app
	keeper *recovery.Keeper
	// suspicious says that files have changed, among which may be those of open documents.
	suspicious bool
	// asked are the documents whose question is waiting for its answer.
	asked []*document.Document
}

func (s *safety) start(a *app) {
	s.app, s.keeper = a, recovery.Start(filepath.Join(xdg.StateHome, "diorama", "recovery"), a.window.Wake)
	for _, orphan := range s.keeper.Orphans() {
		s.notices.ask(&prompt{
			title: "Recover the unsaved changes to " + orphan.Title + "?", icon: icons.History,
			text: fmt.Sprintf("Diorama ended without saving them. They are as of %s. %s", orphan.Time.Format("2 January, 15:04:05"), orphan.Name),
			choices: []choice{{"Recover", func() error {
				s.jobs.start("Recovering "+orphan.Title, s.workspace.Restoring(orphan.Open, orphan.Name))
				s.suspect()
				return nil
			}}, {"Discard", orphan.Discard}, {label: "Later"}},
		})
	}
}

// keep has the modified documents copied in the background.
func (s *safety) keep() {
	if again := s.keeper.Update(s.workspace.Documents); again > 0 {
		s.window.WakeAfter(again)
	}
	s.notices.fail("Recovery data cannot be written, so save often", s.keeper.Err())
}

// rescue writes recovery data at once, as the editor goes down.
func (s *safety) rescue() {
	if s.keeper != nil {
		s.keeper.Flush(s.workspace.Documents)
		fmt.Fprintln(os.Stderr, "Diorama has failed. Start it again to recover your unsaved scenes.")
	}
}

func (s *safety) suspect() { s.suspicious = true }

func (s *safety) poll() {
	// The change may be that of a save under way, or one that is already being taken in.
	if s.suspicious && len(s.files.opening)+len(s.jobs.running) == 0 {
		s.suspicious = false
		for _, d := range s.workspace.Documents {
			s.check(d)
		}
	}
}

// check asks what to do if a document's file is no longer what it read or wrote.
func (s *safety) check(d *document.Document) {
	if slices.Contains(s.asked, d) || !s.workspace.ChangedOnDisk(d) {
		return
	}
	answer := func(label string, task func(*document.Document) document.Task) choice {
		return choice{label, func() error {
			s.asked = slices.DeleteFunc(s.asked, func(other *document.Document) bool { return other == d })
			if task != nil && slices.Contains(s.workspace.Documents, d) {
				s.files.exclusively("Reading "+d.Title(), func() document.Task { return task(d) }, func(err error) { s.notices.fail(d.Title()+" could not be read", err) })
			}
			return nil
		}}
	}
	reload, keep, later := answer("Reload", s.workspace.Reloading), answer("Keep mine", s.workspace.KeepingMine), answer("Later", nil)
	question := &prompt{title: d.Title() + " has changed on disk", icon: icons.Warning, text: "Reloading can be undone.", choices: []choice{reload, keep, later}}
	if _, err := os.Stat(d.File()); err != nil {
		question.title, question.text, question.choices = d.Title()+" is no longer on disk", "Keep it, and saving will write it again.", []choice{keep, later}
	} else if d.Modified() {
		question.text = "You have unsaved changes too. Merging keeps both, and it can be undone, as can reloading."
		question.choices = append([]choice{answer("Merge", s.merging)}, question.choices...)
	}
	s.asked = append(s.asked, d)
	s.notices.ask(question)
	s.window.Settle()
}

func (s *safety) merging(d *document.Document) document.Task {
	return s.workspace.Merging(d, func(conflicts []scene.Conflict) {
		var lines []string
		for _, conflict := range conflicts {
			lines = append(lines, conflict.String())
		}
		if len(lines) > 0 {
			s.list("Merged, with "+counted(len(lines), "conflict")+`. "Ours" is your version.`, lines)
		} else {
			s.notices.say("Merged the changes on disk into " + d.Title())
		}
	})
}
