package files

import (
	"context"
	"os"
	"path"
	"slices"

	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/move"
	"diorama/resources/asset"
)

// Mover moves and renames files on a worker, and takes the open documents and the user's settings along.
type Mover struct {
	*Services
	queue   *queue
	changes *Changes
	watcher *Watcher
}

// Move makes a move among the scenes under root. then, which may be nil, follows if it succeeds.
func (m *Mover) Move(root string, renames []move.Rename, then func(*move.Plan)) {
	const failure = "Nothing was moved"
	m.queue.whenFree(func() {
		request := move.Request{Root: root, Renames: renames, SearchPaths: slices.Clone(m.Settings.SearchPaths)}
		// After the move, someone else's change to a file could not be told from the move's own.
		for _, d := range m.Workspace.Documents {
			if m.Workspace.ChangedOnDisk(d) {
				m.Notices.Warn(failure + ": settle the change to " + d.Title() + " on disk first")
				m.changes.check(d)
				return
			}
			// A file that the user knows to be gone has nothing to rewrite.
			if _, err := os.Stat(d.File()); err == nil {
				request.Others = append(request.Others, d.File())
			}
		}
		ended := func(err error) { m.Notices.Fail(failure, err) }
		m.queue.start("Moving "+path.Base(renames[0].From), m.moving(request, then), ended)
	})
}

func (m *Mover) moving(request move.Request, then func(*move.Plan)) job.Task {
	return func(ctx context.Context, _ job.Progress) (func() error, error) {
		plan, err := move.NewPlan(ctx, request)
		if err == nil {
			err = plan.Do()
		}
		if err != nil {
			return nil, err
		}
		return func() error {
			m.follow(plan)
			m.tell(request.Root, plan)
			if name := m.Workspace.Library.ProjectFile(request.Root); name != "" {
				m.Exports.Changed(name)
			}
			if then != nil {
				then(plan)
			}
			return nil
		}, nil
	}
}

func (m *Mover) follow(plan *move.Plan) {
	s := m.Settings
	for i := range s.Files {
		s.Files[i].Name = plan.NewName(s.Files[i].Name)
	}
	searchPaths := slices.Clone(s.SearchPaths)
	for i, folder := range searchPaths {
		searchPaths[i] = plan.NewName(folder)
	}
	if !slices.Equal(searchPaths, s.SearchPaths) {
		s.SearchPaths = searchPaths
		m.Workspace.Library.SetSearchPaths(searchPaths)
	}
	m.Workspace.FollowMove(plan)
	// A folder may be one of more than can be watched.
	changed := plan.Rewritten()
	for _, r := range plan.Renames {
		changed = append(changed, r.From, r.To)
	}
	m.watcher.announce(changed)
}

func (m *Mover) tell(root string, plan *move.Plan) {
	first := plan.Renames[0]
	message := "Moved " + path.Base(first.From) + " to " + asset.Relative(root, first.To)
	if others := len(plan.Renames) - 1; others > 0 {
		message += ", with " + label.Count(others, "other file")
	}
	if count := len(plan.Rewritten()); count > 0 {
		message += ", and rewrote " + label.Count(count, "file")
	}
	m.Notices.Say(message)
	var lines []string
	for _, warning := range plan.Warnings {
		warning.File = asset.Relative(root, warning.File)
		lines = append(lines, warning.Error())
	}
	if lines != nil {
		m.Notices.List(message+". Check these:", lines)
	}
}
