package projectexport

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"diorama/editor/internal/export"
	"diorama/editor/internal/job"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene/project"
	"diorama/xmlio"
)

// pass brings the exports of one project up to date, on a worker.
type pass struct {
	projectFile string
	// saved are the scenes that have been saved since the last pass. Their stamps are not trusted, since some
	// file systems give two saves within two seconds the same time.
	saved []string
	// all asks for every level, whatever its record says.
	all         bool
	searchPaths []string
	records     records
	latest      *latest
	// overtaken is set when another pass waits. This one then ends after the level that it is writing.
	overtaken atomic.Bool
	// cancelled says that the user has cancelled the pass, or the one before it while this one waited.
	// It still finds out what is out of date.
	cancelled bool
}

// report is how a project's exports stand after a pass.
type report struct {
	// problems are those of the project's file.
	problems []asset.Problem
	// results has each level's, by scene. That of a level which was up to date has only its losses.
	results map[string]Result
}

func (turn *pass) run(ctx context.Context, progress job.Progress) report {
	p, err := xmlio.FindProject(asset.Disk{}, slash.Dir(turn.projectFile))
	if err != nil {
		problem := asset.ProblemOf(turn.projectFile, err)
		problem.Message += "; so nothing was exported"
		return report{problems: []asset.Problem{problem}}
	}
	if p == nil {
		return report{} // It has been removed.
	}
	levels, problems := Levels(p)
	r := report{problems: problems, results: map[string]Result{}}
	settings := settingsDigest(p, turn.searchPaths)
	// What the user has just changed comes first.
	var changed, others []Level
	for _, l := range levels {
		last := turn.records.read(l)
		switch {
		case slices.Contains(turn.saved, l.Scene) || last.uses(turn.saved):
			changed = append(changed, l)
		case turn.all || !last.holds(settings):
			others = append(others, l)
		default:
			r.results[l.Scene] = Result{Losses: last.Losses}
			continue
		}
		turn.records.remove(l) // So the level stays due, if this pass does not get to it.
	}
	due := append(changed, others...)
	for i, l := range due {
		if i > 0 && turn.overtaken.Load() {
			break
		}
		if ctx.Err() != nil {
			r.results[l.Scene] = failed(l, ctx.Err())
			continue
		}
		const steps = 1000 // of progress, for each level
		share := func(done, total int) { progress(i*steps+steps*done/max(total, 1), len(due)*steps) }
		r.results[l.Scene] = turn.export(ctx, p, l, settings, share)
	}
	return r
}

// export brings one level's outputs up to date, and records what they were made from.
func (turn *pass) export(
	ctx context.Context, p *project.Project, l Level, settings string, progress export.Progress,
) Result {
	began := time.Now()
	source, err := read(ctx, p, l.Scene, turn.searchPaths)
	if err != nil {
		return failed(l, err)
	}
	result := turn.latest.result
	isAmended := !turn.all && turn.latest.canAmend(l, settings, turn.saved) && turn.latest.amend(ctx, l, source)
	if !isAmended {
		result = writeWhole(ctx, source, l, progress)
	}
	if len(result.Failures) > 0 {
		*turn.latest = latest{}
		return result
	}
	made := newRecord(settings, result, began)
	turn.records.write(l, made)
	if slices.Contains(turn.saved, l.Scene) || turn.latest.name == l.Scene {
		*turn.latest = latest{file: source.File, name: l.Scene, record: made, result: result}
	}
	return result
}

func isError(p asset.Problem) bool { return p.Severity == asset.Error }

// errors returns those of the project's file.
func (r report) errors() []asset.Problem {
	return slices.DeleteFunc(slices.Clone(r.problems), func(p asset.Problem) bool { return !isError(p) })
}

// failures returns all that has kept any output from being written.
func (r report) failures() []asset.Problem {
	all := r.errors()
	for _, scene := range slices.Sorted(maps.Keys(r.results)) {
		all = append(all, r.results[scene].Failures...)
	}
	return all
}
