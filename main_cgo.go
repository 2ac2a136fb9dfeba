//go:build cgo

package main

import (
	"diorama/editor/cli"
	"diorama/engine/physics"
	"diorama/viewport/window"
)

func hands() cli.Hands {
	return cli.Hands{Render: window.Snapshot, Play: window.Play, Physics: physics.New}
}
