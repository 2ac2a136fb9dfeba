package cli

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
)

// examples are command lines, each starting with its command. They work as typed, in this order, in an empty folder.
var examples = []string{
	"demo demo",
	"edit demo/demo.xml",
	"play demo/demo.xml",
	"info demo/models/bus.ac --json",
	"check demo/demo.xml",
	"pick demo/demo.xml --ray=0,50,0,0,-1,0",
	"resources demo/prefabs/bus.xml",
	"render demo/demo.xml -o demo.png --size 800x450",
	"rehearse demo/demo.xml --route Route --gpu-budget 64MiB",
	"bench demo/prefabs/bus.xml --frames 10",
	"convert demo/prefabs/bus.xml bus.glb",
	"convert demo/sections/quarry.xml base.xml",
	"simulate base.xml --seconds 5 -o ours.xml",
	"convert base.xml theirs.xml",
	"merge base.xml ours.xml theirs.xml -o merged.xml",
	"diff ours.xml merged.xml",
	"compile forest demo/sources/scenery.xml scenery.forest --cell 100",
	"compile brush demo/models/crate.ac crate.brush",
	"pack demo/demo.xml release",
	"split release/demo.xml --cell 50",
	"setup-git demo --init",
	"init game",
	"move game/levels/first.xml game/levels/harbour.xml",
	"check game",
	"export game",
	"completion bash",
}

// printHelp follows kong's help with the examples of the command asked about, or with all of them.
func printHelp(options kong.HelpOptions, parsed *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, parsed); err != nil {
		return err
	}
	text, command := "\nExamples, to try in this order:\n", ""
	if selected := parsed.Selected(); selected != nil {
		text, command = "\nExamples, with files from those of diorama --help:\n", selected.Name+" "
	}
	for _, example := range examples {
		if strings.HasPrefix(example, command) {
			text += "  diorama " + example + "\n"
		}
	}
	_, err := fmt.Fprint(parsed.Stdout, text)
	return err
}
