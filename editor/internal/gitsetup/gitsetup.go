// Package gitsetup makes git merge scenes with Diorama.
//
// It only adds: a setting or a rule that the user already has is kept, so it is safe to run again.
package gitsetup

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// Options say what to set up.
type Options struct {
	// Folder holds the scenes, and gets the .gitattributes file.
	Folder string
	// Pattern matches the scenes in .gitattributes. If it is empty, every XML file is taken for
	// a scene, unless the file already says which are.
	Pattern string
	// Init makes Folder a repository if it is not in one.
	Init bool
}

// Step is one part of the set-up.
type Step struct {
	// Wanted is the setting or rule, as people would write it.
	Wanted string
	// Found is what was there already and has been kept. It is empty if Wanted was added.
	Found string
}

// String says what was done, in one line.
func (s Step) String() string {
	switch s.Found {
	case "":
		return "added  " + s.Wanted
	case s.Wanted:
		return "found  " + s.Wanted
	}
	return fmt.Sprintf("kept   %s (Diorama's own is: %s)", s.Found, s.Wanted)
}

// settings go into the repository's configuration, which git does not share between clones.
var settings = []struct{ key, value string }{
	{"merge.diorama.name", "Diorama scenes"},
	{"merge.diorama.driver", "diorama merge %O %A %B -o %A --label %P"},
	// With several common ancestors, git first merges those into a base. The driver would settle their conflicts
	// for one side, and the real merge would then take that side for unchanged. "binary" keeps their own base.
	{"merge.diorama.recursive", "binary"},
}

// Run sets up the repository that holds a folder. It returns the steps that it has taken, also with an error.
func Run(o Options) ([]Step, error) {
	if err := findRepository(o); err != nil {
		return nil, err
	}
	steps, err := addAttributes(o.Folder, o.Pattern)
	if err != nil {
		return nil, err
	}
	for _, s := range settings {
		step := Step{Wanted: s.key + " = " + s.value}
		found, err := git(o.Folder, "config", "--default=", "--get", s.key)
		if err != nil {
			return steps, err
		}
		if found != "" {
			step.Found = s.key + " = " + found
		} else if _, err := git(o.Folder, "config", "--local", s.key, s.value); err != nil {
			return steps, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

// RunIfPossible is [Run] for a folder that may be in no repository, or on a machine without git.
// It then writes only the attributes, and reports false.
func RunIfPossible(folder string) (steps []Step, inRepository bool, err error) {
	o := Options{Folder: folder}
	if findRepository(o) != nil {
		steps, err = addAttributes(folder, "")
		return steps, false, err
	}
	steps, err = Run(o)
	return steps, true, err
}

func findRepository(o Options) error {
	_, err := git(o.Folder, "rev-parse", "--show-toplevel")
	if err != nil && o.Init {
		_, err = git(o.Folder, "init")
	}
	return err
}

// git runs a command in a folder, and returns its output without the last line end.
func git(folder string, args ...string) (string, error) {
	out, err := exec.Command("git", append([]string{"-C", folder}, args...)...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("git %s: %s", args[0], strings.TrimSpace(string(failed.Stderr)))
	}
	if err != nil {
		return "", fmt.Errorf("git cannot be run: %w", err)
	}
	return strings.TrimRight(string(out), "\r\n"), nil
}
