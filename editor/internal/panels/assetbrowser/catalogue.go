package assetbrowser

import (
	"context"
	"path"
	"slices"

	"diorama/editor/internal/assets"
	"diorama/editor/internal/files"
	"diorama/editor/internal/job"
	"diorama/editor/internal/settings"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
)

// Catalogue knows the files in a folder, and which of them a scene uses. Jobs keep it up to date, one at a time.
type Catalogue struct {
	jobs     *job.Runner
	watcher  *files.Watcher
	settings *settings.Settings
	running  *job.Running
	// revision counts the jobs that have finished.
	revision int

	// listing is of the folder listed.
	listed  string
	listing assets.Listing
	// used is what roots lead to. Those are the files that a world names, as of rootsAt.
	used    map[string]bool
	roots   []string
	rootsAt worldState
	// scene is the name of the world's own file.
	scene string
	usage assets.Usage
}

type worldState struct {
	world   *engine.World
	library int
}

// NewCatalogue returns an empty catalogue, which looks again whenever the watcher sees a change.
func NewCatalogue(jobs *job.Runner, watcher *files.Watcher, s *settings.Settings) *Catalogue {
	c := &Catalogue{jobs: jobs, watcher: watcher, settings: s}
	watcher.Listen(func([]string) {
		c.listed, c.roots, c.rootsAt = "", nil, worldState{}
		c.usage.Forget()
	})
	return c
}

// unused reports whether the scene is known not to use a file.
func (c *Catalogue) unused(name string) bool {
	return c.used != nil && !c.used[name] && name != c.scene
}

// refresh starts a job for whatever is out of date.
func (c *Catalogue) refresh(folder string, w *engine.World) {
	now := worldState{w, w.Library().Revision()}
	c.scene = w.Name
	switch {
	case c.running != nil:
	case c.listed != folder:
		c.list(folder)
	case c.rootsAt != now && !w.Busy():
		c.rootsAt = now
		if roots := w.Files(); c.roots == nil || !slices.Equal(roots, c.roots) {
			c.trace(roots)
		}
	}
}

func (c *Catalogue) list(folder string) {
	c.listed = folder
	c.start("Listing "+path.Base(folder), func() (keep func()) {
		// DiskPath resolves the links in a file's folder, so it is given a file.
		listing := assets.List(slash.Dir(asset.DiskPath(slash.Join(folder, "any"))))
		return func() { c.listing, c.watcher.Folders = listing, listing.Folders }
	})
}

func (c *Catalogue) trace(roots []string) {
	c.roots = append([]string{}, roots...)
	searchPaths := slices.Clone(c.settings.SearchPaths)
	c.start("Finding the files in use", func() (keep func()) {
		used := c.usage.Closure(roots, searchPaths)
		return func() { c.used = used }
	})
}

// start runs work on a worker, and what that returns in a frame.
func (c *Catalogue) start(title string, work func() (keep func())) {
	task := func(context.Context, job.Progress) (func() error, error) {
		keep := work()
		return func() error {
			keep()
			return nil
		}, nil
	}
	c.running = c.jobs.Start(job.Job{Title: title, Task: task, Quiet: true, Ended: func(err error) {
		c.running = nil
		c.revision++
		c.jobs.Report(title, err)
	}})
}
