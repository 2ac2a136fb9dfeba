//go:build cgo

package main

import (
	"diorama/editor/cli"
	"diorama/viewport/window"
)

func hands() cli.Hands { return cli.Hands{Render: window.Snapshot} }
