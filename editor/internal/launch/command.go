package launch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"diorama/editor/internal/program"
	"diorama/editor/internal/projectexport"
	"diorama/resources/asset"
	"diorama/scene/project"
)

// self stands for the editor's own program.
const self = "{diorama}"

// commandFor returns the command that a project's run gives for one of its scenes.
func commandFor(p *project.Project, run project.Run, scene string) (program.Command, error) {
	file, err := find(p.Folder(), strings.TrimSpace(run.Program))
	if err != nil {
		return program.Command{}, err
	}
	exported, isExported := projectexport.FirstOutput(p, scene)
	name := strings.TrimSuffix(path.Base(scene), path.Ext(scene))
	// Paths are absolute, so none can start with a dash. What a name brings in is not looked at again.
	fill := strings.NewReplacer(
		"{export}", filepath.FromSlash(exported), "{scene}", filepath.FromSlash(scene),
		"{project}", filepath.FromSlash(p.Folder()), "{name}", name)
	c := program.Command{Path: file, Folder: filepath.FromSlash(p.Folder())}
	for _, argument := range run.Arguments {
		switch {
		case strings.Contains(argument, "{export}") && !isExported:
			return c, fmt.Errorf("the program needs {export}, and none of the project's exports has %s",
				asset.Relative(p.Folder(), scene))
		case strings.HasPrefix(argument, "{name}") && strings.HasPrefix(name, "-"):
			return c, fmt.Errorf("the program would take the name %s for an option; rename the scene, "+
				"or put something before {name}", name)
		}
		c.Arguments = append(c.Arguments, fill.Replace(argument))
	}
	return c, nil
}

// find returns the file of a program. A bare name is looked for only in PATH, so that a file in the project
// cannot pass for a program that the user knows.
func find(folder, written string) (string, error) {
	switch {
	case written == "":
		return "", errors.New("the project names no program to run")
	case written == self:
		return os.Executable()
	case !strings.ContainsAny(written, `/\`):
		file, err := exec.LookPath(written)
		if err != nil {
			return "", fmt.Errorf("%s is not in PATH; for a program in the project's folder, write ./%[1]s", written)
		}
		return file, nil
	}
	name := filepath.FromSlash(asset.Join(folder, written))
	file, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("%s does not exist, or is not a program", name)
	}
	return file, nil
}

// words returns a command's program and arguments, each so that a reader can tell where it starts and ends.
func words(c program.Command) []string {
	all := slices.Concat([]string{c.Path}, c.Arguments)
	for i, word := range all {
		switch {
		case strings.ContainsRune(word, '"') || strings.ContainsFunc(word, isUnseen):
			all[i] = strconv.Quote(word)
		case word == "" || strings.Contains(word, " "):
			all[i] = `"` + word + `"` // Quote would double the backslashes of a Windows path.
		}
	}
	return all
}

func isUnseen(r rune) bool { return !unicode.IsPrint(r) }
