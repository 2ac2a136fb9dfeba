//go:build cgo

package main

import (
	"diorama/editor"
	"diorama/editor/cli"
	"diorama/engine/physics"
	"diorama/internal/console"
	_ "diorama/resources/draco"
	_ "diorama/resources/exr"
	_ "diorama/resources/meshoptimizer"
	"diorama/viewport/window"
)

func hands() cli.Hands {
	return cli.Hands{
		Edit: edit, Render: window.Snapshot, TimeFrames: window.TimeFrames, Play: window.Play, Physics: physics.New,
	}
}

func edit(name string) error {
	console.Leave()
	return editor.Run(name, physics.New)
}
