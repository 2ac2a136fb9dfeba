package files

import (
	"fmt"

	"diorama/editor/internal/job"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/recovery"
	"diorama/icons"
)

// Recovery keeps copies of unsaved documents, and offers those that an editor left when it failed.
type Recovery struct {
	*Services
	changes *Changes
	keeper  *recovery.Keeper
}

func newRecovery(s *Services, changes *Changes, folder string) *Recovery {
	r := &Recovery{Services: s, changes: changes, keeper: recovery.Start(folder, s.Desktop.Wake)}
	for _, orphan := range r.keeper.Orphans() {
		r.offer(orphan)
	}
	return r
}

func (r *Recovery) offer(orphan recovery.Orphan) {
	restore := func() {
		task := r.Workspace.Restoring(orphan.Open, orphan.Name)
		r.Jobs.Start(job.Job{Title: "Recovering " + orphan.Title, Task: task})
		// The file may have changed since the editor failed.
		r.changes.suspect()
	}
	when := orphan.Time.Format("2 January, 15:04:05")
	r.Notices.Ask(&notice.Prompt{
		Title: "Recover the unsaved changes to " + orphan.Title + "?",
		Text:  fmt.Sprintf("Diorama ended without saving them. They are as of %s. %s", when, orphan.Name),
		Icon:  icons.History,
		Choices: []notice.Choice{
			notice.Do("Recover", restore), {Label: "Discard", Run: orphan.Discard}, {Label: "Later"},
		},
	})
}

// keep has the modified documents copied in the background.
func (r *Recovery) keep() {
	if again := r.keeper.Update(r.Workspace.Documents); again > 0 {
		r.Desktop.WakeAfter(again)
	}
	r.Notices.Fail("Recovery data cannot be written, so save often", r.keeper.Err())
}

// Rescue writes recovery data at once. It is for a panic, as the editor goes down.
func (r *Recovery) Rescue() { r.keeper.Flush(r.Workspace.Documents) }
