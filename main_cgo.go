//go:build cgo

package main

import (
	"diorama/editor"
	"diorama/editor/cli"
	"diorama/engine/physics"
	_ "diorama/resources/draco"
	_ "diorama/resources/exr"
	_ "diorama/resources/meshoptimizer"
	"diorama/viewport/window"
)

func hands() cli.Hands {
	edit := func(name string) error { return editor.Run(name, physics.New) }
	return cli.Hands{Edit: edit, Render: window.Snapshot, TimeFrames: window.TimeFrames, Play: window.Play, Physics: physics.New}
}
