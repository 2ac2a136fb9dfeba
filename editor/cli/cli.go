// Package cli is Diorama's command line. It imports nothing that needs cgo:
// main hands it the parts that need a window or physics, where a build has them.
package cli

import (
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"diorama/engine"
	"diorama/engine/play"
	"diorama/geom"
	"diorama/resources/asset"

	"github.com/alecthomas/kong"
)

// Hands are the jobs that need cgo. A build that lacks one leaves it nil.
type Hands struct {
	// Edit runs the editor, on a file if name is not empty.
	Edit func(name string) error
	// Render draws a view of a world.
	Render func(w *engine.World, view geom.View) (image.Image, error)
	// TimeFrames draws frames of a world, and returns the mean time of one.
	TimeFrames func(w *engine.World, view geom.View, frames int) (time.Duration, error)
	// Play runs a session in a window.
	Play func(*play.Session) error
	// Physics returns new physics, or says why there is none.
	Physics func() (engine.Physics, error)
}

// The exit statuses.
const (
	success = 0
	finding = 1
	failure = 2
)

// errFinding is returned by a command that did its job and has already reported what it found wrong.
var errFinding = errors.New("finding")

// lacks explains a nil field of Hands.
func lacks(feature string) error {
	if builtWithCgo {
		return fmt.Errorf(
			"this program has no %s, because it does not set one in its cli.Hands; use diorama itself", feature)
	}
	return fmt.Errorf(
		"this build has no %s, because it was made with CGO_ENABLED=0; build it with ./dev build", feature)
}

type commands struct {
	Version kong.VersionFlag `help:"Show the version."`

	Edit      editCommand      `cmd:"" default:"withargs" help:"Open the editor. The word edit may be left out."`
	Info      infoCommand      `cmd:"" help:"Count and bound the triangles of a scene or model."`
	Pick      pickCommand      `cmd:"" help:"List the nodes on a ray."`
	Resources resourcesCommand `cmd:"" help:"Show what a scene loads, and who holds it."`
	Check     checkCommand     `cmd:"" help:"List the problems of a scene or project, and fail if any is an error."`
	Render    renderCommand    `cmd:"" help:"Draw a scene to a PNG."`
	Convert   convertCommand   `cmd:"" help:"Convert a scene or model, by the output's extension."`
	Export    exportCommand    `cmd:"" help:"Write a project's exports, as saving in the editor does."`
	Pack      packCommand      `cmd:"" help:"Copy a scene and the files that it needs into one folder."`
	Move      moveCommand      `cmd:"" help:"Move or rename a file or folder, and rewrite the project's paths."`
	Rehearse  rehearseCommand  `cmd:"" help:"Walk a route through a scene, and check its memory against a budget."`
	Simulate  simulateCommand  `cmd:"" help:"Run a scene's physics, and save where things came to rest."`
	Play      playCommand      `cmd:"" help:"Walk through a scene, without the editor."`
	contentCommands
	Bench      benchCommand      `cmd:"" help:"Time opening, saving, picking, moving and drawing a scene."`
	Completion completionCommand `cmd:"" help:"Print a script that completes these commands in a shell."`
}

// session is what every command is given.
type session struct {
	Hands
	out, messages io.Writer
}

func newParser(options ...kong.Option) *kong.Kong {
	return kong.Must(&commands{}, append(options,
		kong.Name("diorama"), kong.Description("A 3D scene editor, and tools for its scenes."),
		kong.Vars{"version": "diorama " + version()}, kong.WithHyphenPrefixedParameters(true),
		kong.Help(printHelp), kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}))...)
}

// Run runs a command line, without the program's name, and returns the exit status.
func Run(args []string, stdout, stderr io.Writer, hands Hands) int {
	// kong asks to exit after it has printed help or the version.
	exited := -1
	parser := newParser(kong.Writers(stdout, stderr), kong.Exit(func(status int) { exited = status }))
	parsed, err := parser.Parse(args)
	if exited >= 0 {
		return exited
	}
	if err != nil {
		fmt.Fprintf(stderr, "diorama: %v\nSee diorama --help.\n", err)
		return failure
	}
	err = parsed.Run(&session{hands, stdout, stderr})
	switch {
	case err == nil:
		return success
	case errors.Is(err, errFinding):
		return finding
	}
	if problem, ok := errors.AsType[asset.Problem](err); ok {
		fmt.Fprintln(stderr, local(problem))
	} else {
		fmt.Fprintln(stderr, "diorama:", err)
	}
	return failure
}
