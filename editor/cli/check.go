package cli

import (
	"fmt"
	"slices"

	"diorama/editor/internal/portable"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
)

type checkCommand struct {
	File string `arg:"" help:"A scene, a model, or a project's folder."`
	searchFlags
	JSON bool `help:"Print JSON."`
}

type checkResult struct {
	Problems  []asset.Problem `json:"problems"`
	Unchecked []uncheckedFile `json:"unchecked,omitempty"`
}

// uncheckedFile is a file that may have errors which check cannot find.
type uncheckedFile struct {
	File    string `json:"file"`
	Message string `json:"message"`
}

func (c *checkCommand) Run(s *session) error {
	result, err := c.check()
	if err != nil {
		return err
	}
	if !c.JSON {
		result.print(s)
	} else if err := printJSON(s, result); err != nil {
		return err
	}
	if slices.ContainsFunc(result.Problems, func(p asset.Problem) bool { return p.Severity == asset.Error }) {
		return errFinding
	}
	return nil
}

func (c *checkCommand) check() (checkResult, error) {
	library := c.library(checkingTextures)
	if folder, ok := projectFolder(c.File); ok {
		return checkFolder(library, folder)
	}
	w, err := library.Load(asset.DiskPath(c.File))
	if err != nil {
		return checkResult{}, err
	}
	return checkWorld(w), nil
}

func checkWorld(w *engine.World) checkResult {
	problems := append(problemsOf(w), missingDeclaredFiles(w)...)
	problems = append(problems, straySideFiles(w)...)
	used := slices.Concat(w.Files(), w.Library().Files())
	problems = append(problems, unportablePaths(w.Name, used)...)
	return checkResult{Problems: problems, Unchecked: uncheckedShaders(w)}
}

// unportablePaths warns of the paths, in a scene or project and in the files that it uses, that some systems lack.
func unportablePaths(root string, used []string) (problems []asset.Problem) {
	for _, p := range portable.Check(asset.Disk{}, root, used) {
		problems = append(problems, local(p))
	}
	return problems
}

func (r checkResult) print(s *session) {
	for _, p := range r.Problems {
		if p.Severity == asset.Warning {
			p.Message = "warning: " + p.Message
		}
		fmt.Fprintln(s.out, p)
	}
	for _, u := range r.Unchecked {
		fmt.Fprintf(s.messages, "%s: %s\n", u.File, u.Message)
	}
	switch {
	case len(r.Problems) > 0:
	case len(r.Unchecked) > 0:
		fmt.Fprintln(s.messages, "No problems in the rest.")
	default:
		fmt.Fprintln(s.messages, "No problems.")
	}
}

// uncheckedShaders lists the scene's own shaders. Only a graphics driver can compile one.
func uncheckedShaders(w *engine.World) (files []uncheckedFile) {
	const message = "not checked: check cannot tell whether a shader compiles; " +
		"diorama render and the editor compile it, and report its errors"
	for _, r := range inUse(w) {
		if shader, ok := resources.DataOf[*resources.ShaderData](r); ok && shader.Source != "" {
			files = append(files, uncheckedFile{localName(shader.Name), message})
		}
	}
	return files
}
