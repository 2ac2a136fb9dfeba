//go:build !cgo

package main

import "diorama/editor/cli"

func hands() cli.Hands { return cli.Hands{} }
