package cli_test

import (
	"fmt"
	"os"
	"path/filepath"

	"diorama/editor/cli"
)

// A program that registers components of its own gets every command for them by calling Run.
func ExampleRun() {
	dir, _ := os.MkdirTemp("", "levels")
	defer os.RemoveAll(dir)
	before, after := filepath.Join(dir, "before.xml"), filepath.Join(dir, "after.xml")
	_ = os.WriteFile(before, []byte(`<diorama><node id="1" name="Lamp"><light range="5"/></node></diorama>`), 0o666)
	_ = os.WriteFile(after, []byte(`<diorama><node id="1" name="Lamp"><light range="8"/></node></diorama>`), 0o666)

	status := cli.Run([]string{"diff", before, after}, os.Stdout, os.Stderr, cli.Hands{})
	fmt.Println("status", status)
	// Output:
	// "Lamp" (0000000000000001): light range changed from 5 to 8
	// status 1
}
