//go:build linux

package editor_test

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

// awaitText waits for a file to hold some text.
func (d *desktop) awaitText(name, text string) {
	d.t.Helper()
	d.await(text+" in "+name, func() bool {
		saved, _ := os.ReadFile(d.path(name))
		return strings.Contains(string(saved), text)
	})
}

func inProject(row, name string) widget { return widget{"Project", row, name} }
func inOutput(name string) widget       { return widget{panel: "Output", name: name} }

// talkativeGame prints more lines than the panel shows, and holds a lock for as long as it or its child runs.
const talkativeGame = `#!/bin/sh
exec 9>lock
flock 9
seq 100
echo "$# arguments: $1, $(head -c 4 "$2") 100%s ##id"
sleep 300
`

func TestExportsAndAProgramAreSetUpAndRunWithoutXML(t *testing.T) {
	d := newDesktop(t)
	d.write("level/diorama.project", "<project/>")
	d.write("level/my level.xml", `<diorama version="1"/>`)
	d.write("level/my game", talkativeGame)
	if err := os.Chmod(d.path("level/my game"), 0o777); err != nil {
		t.Fatal(err)
	}
	d.start("level/my level.xml")
	const projectFile = "level/diorama.project"

	d.key("F8") // With no program, this opens the Project window.
	d.click(d.at(inProject("", "Exports")))
	d.click(d.at(inProject("", "Add Export")))
	d.enter(inProject("To", "to"), "out/{name}.png")
	d.box(inProject("", "out/{name}.png must end in .glb, .gltf, .json, .scene or .ac"))
	d.key("ctrl+z")
	d.box(inProject("", "Writes build/my level.glb"))
	d.click(d.at(inProject("", "Run")))
	d.click(d.at(inProject("", "Add Program")))
	d.enter(inProject("Program", "program"), "./my game")
	d.enter(inProject("Arguments", "arguments"), `-a "b c"; {export}`)
	d.awaitText(projectFile, `<run name="Game" program="./my game" arguments="-a &quot;b c&quot;; {export}"/>`)
	d.key("Escape")

	d.run("add cube")
	d.click(d.at(widget{panel: "toolbar", name: "run"}))
	d.click(d.at(dialog("", "Run")))
	printed := inOutput(`2 arguments: -a "b c", glTF 100%s ##id`)
	d.box(printed)
	d.awaitTitle("my level.xml - Diorama")
	d.awaitText("level/build/my level.glb", `"Cube"`)
	isRunning := func() bool {
		lock, err := os.Open(d.path("level/lock"))
		if err != nil {
			t.Fatal(err)
		}
		defer lock.Close()
		return syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil
	}
	if !isRunning() {
		t.Fatal("the game has ended by itself")
	}
	d.click(d.at(inOutput("stop-program")))
	d.box(inOutput("Game was stopped"))
	d.await("the game's end", func() bool { return !isRunning() })

	// The second run asks nothing, and ends with the editor.
	d.key("F8")
	d.box(inOutput("Game is running"))
	d.box(printed)
	d.send("key", "ctrl+q")
	if err := d.ended(); err != nil {
		t.Fatal(err, &d.output)
	}
	d.await("the game's end", func() bool { return !isRunning() })
}
