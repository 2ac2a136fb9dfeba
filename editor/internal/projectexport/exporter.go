package projectexport

import (
	"context"
	"maps"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/job"
	"diorama/editor/internal/label"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/settings"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene/project"
)

// Exporter keeps the exports of the editor's projects up to date, with one job at a time.
// Projects are named by their files.
type Exporter struct {
	Workspace *document.Workspace
	Jobs      *job.Runner
	Notices   *notice.Board
	Settings  *settings.Settings
	// RecordFolder is where it notes what each export was made from.
	RecordFolder string

	// reports has an entry for each project that has been changed or exported.
	reports  map[string]report
	revision int
	running  *pass
	waiting  []*pass
	latest   latest
	// followers are called once no pass runs or waits.
	followers []func()
}

// Saved exports what is out of date, now that some scenes have been saved. It looks at the project of each open
// document, since a level may use a prefab from outside its project.
func (e *Exporter) Saved(scenes ...string) {
	for _, d := range e.Workspace.Documents {
		if p, _ := d.Project(); p != nil && d.File() != "" {
			e.Changed(p.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(e.reports)) {
		if turn := e.ask(name); turn != nil {
			turn.saved = append(turn.saved, scenes...)
		}
	}
	e.next()
}

// Changed notes that a project's exports may be out of date, for the next call of Saved or CatchUp.
// A project is edited in many small steps, and each would otherwise export every level.
func (e *Exporter) Changed(projectFile string) {
	if e.reports == nil {
		e.reports = map[string]report{}
	}
	if _, known := e.reports[projectFile]; !known {
		e.reports[projectFile] = report{}
	}
}

// ExportAll writes every export of a project.
func (e *Exporter) ExportAll(projectFile string) {
	e.Changed(projectFile)
	if turn := e.ask(projectFile); turn != nil {
		turn.all = true
	}
	e.next()
}

// CatchUp exports what is out of date in the projects that have been changed, and then calls then,
// whether that has worked or not.
func (e *Exporter) CatchUp(then func()) {
	for _, name := range slices.Sorted(maps.Keys(e.reports)) {
		e.ask(name)
	}
	e.followers = append(e.followers, then)
	e.next()
}

// ask returns the waiting pass of a project, which it adds if need be. It returns nil if there are no exports.
func (e *Exporter) ask(projectFile string) *pass {
	p, _ := e.Workspace.Library.Project(slash.Dir(projectFile)) // The pass reports a broken one.
	if len(project.All[project.Export](p)) == 0 {
		e.setReport(projectFile, report{})
		return nil
	}
	if e.running != nil && e.running.projectFile == projectFile {
		e.running.overtaken.Store(true)
	}
	for _, turn := range e.waiting {
		if turn.projectFile == projectFile {
			return turn
		}
	}
	turn := &pass{projectFile: projectFile, records: records(e.RecordFolder), latest: &e.latest}
	e.waiting = append(e.waiting, turn)
	return turn
}

// next starts the pass whose turn it is. If there is none, it calls the followers.
func (e *Exporter) next() {
	if e.running != nil {
		return
	}
	if len(e.waiting) > 0 {
		e.running, e.waiting = e.waiting[0], e.waiting[1:]
		e.start(e.running)
		return
	}
	followers := e.followers
	e.followers = nil
	for _, then := range followers {
		then()
	}
}

func (e *Exporter) start(turn *pass) {
	turn.searchPaths = slices.Clone(e.Settings.SearchPaths)
	var made report
	task := func(ctx context.Context, progress job.Progress) (func() error, error) {
		made = turn.run(ctx, progress)
		turn.cancelled = ctx.Err() != nil
		return nil, nil
	}
	ended := func(err error) {
		if err != nil {
			made.problems = []asset.Problem{asset.Errorf(turn.projectFile, 0, "exporting failed: %v", err)}
		}
		// One click on Cancel is for all that is due.
		for _, waiting := range e.waiting {
			waiting.cancelled = turn.cancelled
		}
		e.running = nil
		e.setReport(turn.projectFile, made)
		e.tell(slash.Dir(turn.projectFile), made)
		e.next()
	}
	cancelled := turn.cancelled
	started := e.Jobs.Start(job.Job{Title: "Exporting the project", Task: task, Ended: ended})
	if cancelled {
		started.Cancel()
	}
}

func (e *Exporter) setReport(projectFile string, r report) {
	e.reports[projectFile] = r
	e.revision++
}

func (e *Exporter) tell(folder string, r report) {
	var written []string
	for _, result := range r.results {
		written = append(written, result.Written...)
	}
	switch failures := r.failures(); {
	case len(failures) > 0:
		e.Notices.Warn(lines(folder, failures)[0])
	case len(written) == 1:
		e.Notices.Say("Exported " + asset.Relative(folder, written[0]))
	case len(written) > 1:
		e.Notices.Say("Exported " + label.Count(len(written), "file"))
	}
}

// Revision changes whenever the problems may have.
func (e *Exporter) Revision() int { return e.revision }

// Problems returns what is wrong with a project's exports, and what those of one of its scenes could not carry.
func (e *Exporter) Problems(projectFile, scene string) []asset.Problem {
	r := e.reports[projectFile]
	warnings := slices.DeleteFunc(slices.Clone(r.problems), isError)
	return slices.Concat(r.failures(), warnings, r.results[scene].Losses)
}

// Failures returns why any exports, of any project, are out of date.
func (e *Exporter) Failures() (all []string) {
	for _, name := range slices.Sorted(maps.Keys(e.reports)) {
		all = append(all, lines(slash.Dir(name), e.reports[name].failures())...)
	}
	return all
}

// FailuresOf returns why the exports of one scene are out of date.
func (e *Exporter) FailuresOf(projectFile, scene string) []string {
	r := e.reports[projectFile]
	return lines(slash.Dir(projectFile), append(r.errors(), r.results[scene].Failures...))
}

// lines words problems, with their files named from a folder.
func lines(folder string, problems []asset.Problem) (all []string) {
	for _, p := range problems {
		p.File = asset.Relative(folder, p.File)
		all = append(all, p.Error())
	}
	return all
}
