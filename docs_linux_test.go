package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// shellPrelude also refuses what would change the system that runs the tests.
const shellPrelude = `set -o pipefail
expect() { (($1 == $2)) || { echo "line $3: exit status $1, want $2"; exit 1; }; }
for refused in sudo su apt apt-get dpkg; do
	eval "$refused() { echo 'a command that changes the system needs a not run mark'; exit 1; }"
done
ln -s "$(command -v diorama)" diorama
printf '#!/bin/sh\nexec "$CHECKOUT/dev" "$@"\n' >dev
chmod +x dev
`

// follow runs the commands of a page of Markdown. shellblocks_linux_test.go says how to mark them.
func (m *machine) follow(t *testing.T, page string) error {
	script := shellPrelude
	for _, block := range shellBlocks(page) {
		commands, err := block.script()
		if err != nil {
			return err
		}
		script += commands
	}

	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	var closer sync.WaitGroup
	closer.Go(func() { m.closeWindows(ctx) })
	defer closer.Wait()
	defer cancel()

	shell := m.command(ctx, "bash", "-c", script)
	shell.Dir, shell.Env = t.TempDir(), append([]string{"CHECKOUT=" + m.checkout}, m.env...)
	if out, err := shell.CombinedOutput(); err != nil {
		return fmt.Errorf("%w:\n%s", err, out[max(0, len(out)-3000):])
	}
	return nil
}

func TestDocumentedCommands(t *testing.T) {
	m := newMachine(t)
	pages, _ := filepath.Glob("docs/*.md")
	if len(pages) == 0 {
		t.Fatal("the docs were not found")
	}
	for _, name := range append(pages, "README.md") {
		t.Run(filepath.Base(name), func(t *testing.T) {
			page, err := os.ReadFile(name)
			if err == nil {
				err = m.follow(t, string(page))
			}
			if err != nil {
				const advice = "shellblocks_linux_test.go says how to mark a command that cannot run here."
				t.Errorf("%s: %v\n%s", name, err, advice)
			}
		})
	}

	t.Run("help", func(t *testing.T) {
		_, examples, found := strings.Cut(m.must(t, m.program, "--help"), "in this order:\n")
		if err := m.follow(t, "```sh\n"+examples+"```"); err != nil || !found {
			t.Errorf("the examples of --help (found: %v): %v", found, err)
		}
	})

	t.Run("marks", func(t *testing.T) {
		sh := func(commands string) string { return "```sh\n" + commands + "\n```\n" }
		for page, fault := range map[string]string{
			sh("true\ndiorama check missing.xml\ntrue"):                      "line 3: exit status 2, want 0",
			sh("diorama check missing.xml # exits with 2"):                   "",
			sh("true # exits with 1"):                                        "status 0, want 1",
			sh("false && true\ntrue"):                                        "status 1",
			sh("false | true"):                                               "status 1",
			sh("no-such-program"):                                            "status 127",
			sh("sudo true"):                                                  "needs a not run mark",
			sh("cat >a <<EOF\nfalse\nEOF") + sh("grep false a"):              "",
			"1. In a list:\n\n   ```sh\r\n   false\r\n   ```\r\n":            "line 4",
			"<!-- not run: it fails -->\n" + sh("false"):                     "",
			"<!-- not run: it fails -->\n" + sh("false") + sh("false"):       "line 6",
			"<!-- not run -->\n" + sh("false"):                               "unknown mark",
			"<!-- not run `false`: it fails -->\n" + sh("false\ncat a"):      "line 4",
			"<!-- not run `gone`: it fails -->\n" + sh("true"):               "no command has",
			"<!-- first: touch a -->\n" + sh("cat a"):                        "",
			"<!-- in the checkout -->\n" + sh("ls go.mod") + sh("ls go.mod"): "line 6",
		} {
			err := m.follow(t, page)
			if (err == nil) != (fault == "") || err != nil && !strings.Contains(err.Error(), fault) {
				t.Errorf("%s\ngave %v, want %q", page, err, fault)
			}
		}
	})
}
