// Launcher is "Diorama Editor.exe" of the package for Windows.
// It runs the diorama.exe beside it with no console window.
//
// One file cannot be both. A shell waits only for a console program, and before Windows 11 24H2 the system
// opens a console's window before such a program has run at all.
package main

import (
	"log"
	"os"
	"path/filepath"

	"diorama/internal/console"
)

func main() {
	self, err := os.Executable()
	if err != nil {
		log.Fatal(err)
	}
	os.Exit(console.RunHidden(filepath.Join(filepath.Dir(self), "diorama.exe"), os.Args[1:]))
}
