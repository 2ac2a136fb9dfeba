package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"diorama/engine"
	"diorama/resources/asset"
	"diorama/scene"
)

// local returns a problem with the [localName] of its file.
func local(p asset.Problem) asset.Problem {
	p.File = localName(p.File)
	return p
}

// localName names a file from the working folder, if it lies within.
func localName(name string) string {
	workingFolder := filepath.Dir(asset.DiskPath("x"))
	if rel, err := filepath.Rel(workingFolder, filepath.FromSlash(name)); err == nil && filepath.IsLocal(rel) {
		return rel
	}
	return name
}

func (s *session) warn(w *engine.World) {
	for _, p := range problemsOf(w) {
		fmt.Fprintln(s.messages, p)
	}
}

func problemsOf(w *engine.World) []asset.Problem {
	problems := []asset.Problem{}
	for _, p := range w.Problems() {
		problems = append(problems, local(p.Problem))
	}
	return problems
}

func printJSON[T any](s *session, result T) error {
	encoder := json.NewEncoder(s.out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}

func (s *session) list(problems []asset.Problem) {
	for _, p := range problems {
		fmt.Fprintln(s.messages, local(p))
	}
}

func (s *session) warnOnce(w *engine.World, warned map[asset.Problem]bool) {
	for _, p := range problemsOf(w) {
		if !warned[p] {
			warned[p] = true
			fmt.Fprintln(s.messages, p)
		}
	}
}

// oneLine escapes the tabs and line ends in a name, which would break the lines and columns around it.
var oneLine = strings.NewReplacer("\t", `\t`, "\n", `\n`, "\r", `\r`).Replace

// metres prints lengths to the micrometre, or to six digits where they are smaller.
func metres(lengths ...float64) string {
	words := make([]string, len(lengths))
	for i, n := range lengths {
		// Adding 0 turns -0 into 0.
		if math.Abs(n) < 0.1 {
			words[i] = fmt.Sprintf("%.6g", math.Round(n*1e12)/1e12+0)
		} else {
			words[i] = scene.FormatNumbers(math.Round(n*1e6)/1e6 + 0)
		}
	}
	return strings.Join(words, " ")
}
