// Diorama is a desktop 3D scene editor, with commands for its scenes. Run diorama --help for them.
package main

import (
	"os"

	"diorama/editor/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, hands())) }
