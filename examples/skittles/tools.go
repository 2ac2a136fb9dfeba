package main

import (
	"io"

	"diorama/editor"
	"diorama/editor/cli"
	"diorama/engine/physics"
)

// tools is Diorama's editor and command line. Built into the game, they know whatever components it registers.
func tools(args []string, stdout, stderr io.Writer) (status int) {
	edit := func(name string) error { return editor.Run(name, physics.New) }
	return cli.Run(args, stdout, stderr, cli.Hands{Edit: edit, Physics: physics.New})
}
