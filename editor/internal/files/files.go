// Package files opens, saves, closes and recovers documents, and quits. It asks before anything would be lost.
//
// It has a part for each of those jobs. None knows the window: questions go to a [notice.Board],
// slow work to a [job.Runner], and the little that remains to a [Desktop].
package files

import (
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/outline"
	"diorama/editor/internal/projectexport"
	"diorama/editor/internal/settings"
)

// Desktop is what the package needs of the window system.
type Desktop interface {
	// Wake asks for a frame, from any goroutine. WakeAfter asks for a later one.
	Wake()
	WakeAfter(time.Duration)
	// AskFile shows a file dialog. If the user chooses a name, a later frame calls then with it.
	AskFile(dialog notice.FileDialog, then func(name string) error)
}

// Services are what every part works with.
type Services struct {
	Workspace *document.Workspace
	Jobs      *job.Runner
	Notices   *notice.Board
	Settings  *settings.Settings
	Outlines  *outline.Outlines
	Exports   *projectexport.Exporter
	Desktop   Desktop
	// CancelGesture ends any drag, so that the document is between two steps.
	CancelGesture func()
	// Playing reports whether a scene is being played. A file that has been read waits until that ends.
	Playing func() bool
}

// Files is the parts, joined up. Each uses only those listed before it.
type Files struct {
	Dialogs  *Dialogs
	Changes  *Changes
	Watcher  *Watcher
	Recovery *Recovery
	Saver    *Saver
	Mover    *Mover
	Closer   *Closer
	Opener   *Opener
}

// New returns the parts, and offers to recover what editors that have failed left in a folder.
func New(s *Services, recoveryFolder string) *Files {
	queue := &queue{jobs: s.Jobs}
	f := &Files{Dialogs: &Dialogs{Services: s}}
	f.Changes = &Changes{Services: s, queue: queue}
	f.Watcher = newWatcher(s, f.Changes)
	f.Recovery = newRecovery(s, f.Changes, recoveryFolder)
	f.Saver = &Saver{Services: s, queue: queue, dialogs: f.Dialogs, changes: f.Changes}
	f.Mover = &Mover{Services: s, queue: queue, changes: f.Changes, watcher: f.Watcher}
	f.Closer = &Closer{Services: s, queue: queue, saver: f.Saver}
	f.Opener = &Opener{Services: s, dialogs: f.Dialogs, closer: f.Closer}
	return f
}

// Poll takes in what has happened on the disk and in jobs. Call it early in each frame in which no edit is under way.
func (f *Files) Poll() {
	f.Watcher.poll()
	f.Changes.poll()
	f.Closer.poll()
}

// Upkeep does what can wait for the end of a frame.
func (f *Files) Upkeep() {
	f.Watcher.follow()
	f.Recovery.keep()
}

// Stop ends the parts at a clean exit.
func (f *Files) Stop() {
	s := f.Closer.Services
	for _, d := range s.Workspace.Documents {
		s.Settings.RememberView(d)
	}
	// The active document comes last, which puts it first among the recent files.
	if active := s.Workspace.Active; active != nil {
		s.Settings.RememberView(active)
	}
	f.Watcher.stop()
	f.Recovery.keeper.Close()
}
