package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers is the import order: a package imports only from its own row and those above.
// A sub-package that is not named belongs with its parent, except as rowOf says.
var layers = []struct {
	packages []string
	cgo      bool
}{
	{[]string{"geom", "internal"}, false},
	{[]string{"themes", "icons"}, false},
	{[]string{"resources/..."}, false},
	{[]string{"resources/draco", "resources/exr", "resources/meshoptimizer"}, true},
	{[]string{"resources"}, false},
	{[]string{"scene"}, false},
	{[]string{"xmlio", "picking"}, false},
	{[]string{"engine"}, false},
	{[]string{"editor/internal/job", "editor/internal/sidefile"}, false},
	{[]string{"engine/physics"}, true},
	{[]string{"editor/internal/document", "viewport/internal/draw"}, false},
	{[]string{"editor/internal/arithmetic", "editor/internal/direction", "editor/internal/round"}, false},
	{[]string{"editor/internal/assets", "editor/internal/portable", "editor/internal/query"}, false},
	{[]string{"editor/internal/override"}, false},
	{[]string{"editor/internal/edit", "editor/internal/outline", "editor/internal/overlay"}, false},
	{[]string{"editor/internal/placing"}, false},
	{[]string{"editor/internal/inspect", "editor/internal/tools"}, false},
	{[]string{"editor/internal/rig"}, false},
	{[]string{"editor/internal/export", "editor/internal/pack", "editor/internal/route", "editor/internal/demo"}, false},
	{[]string{"editor/internal/extract", "editor/internal/move"}, false},
	{[]string{"editor/internal/gitsetup", "editor/internal/newproject", "editor/internal/projectedit"}, false},
	{[]string{"editor/internal/files", "editor/internal/notice", "editor/internal/view"}, false},
	{[]string{"editor/internal/program", "editor/internal/projectexport", "editor/internal/launch"}, false},
	{[]string{"editor/internal/layers"}, false},
	{[]string{"editor/internal/command", "editor/internal/commands"}, false},
	{[]string{"viewport/internal/pacing"}, false},
	{[]string{"viewport"}, true},
	{[]string{"viewport/window"}, true},
	{[]string{"editor"}, true},
	{[]string{"editor/cli"}, false},
	{[]string{".", "examples"}, true},
}

// cgoLibraries are the imports that need cgo, each with the only rows that may import it.
var cgoLibraries = map[string][]string{
	"C": {
		"resources/draco", "resources/exr", "resources/meshoptimizer",
		"engine/physics", "viewport", "viewport/window", "editor",
	},
	"github.com/go-gl/gl":            {"viewport"},
	"github.com/AllenDang/giu":       {"viewport/window", "editor"},
	"github.com/AllenDang/cimgui-go": {"viewport/window", "editor"},
	"github.com/sqweek/dialog":       {"editor"},
}

// rowOf returns a folder's row, or -1, and the name under which the row lists it.
func rowOf(dir string) (int, string) {
	if strings.HasPrefix(dir, "resources/") && !slices.Contains(cgoLibraries["C"], dir) {
		dir = "resources/..."
	}
	for {
		for row, layer := range layers {
			if slices.Contains(layer.packages, dir) {
				return row, dir
			}
		}
		if dir = path.Dir(dir); dir == "." {
			return -1, ""
		}
	}
}

// ignored reports whether git leaves a folder out of the project.
func ignored(dir string) bool {
	return !strings.Contains(dir, "/") && exec.Command("git", "check-ignore", "-q", dir).Run() == nil
}

// sourceFiles returns the project's Go files, under every build tag at once, without tests.
func sourceFiles(t *testing.T) (names []string) {
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.' || ignored(name)):
			return fs.SkipDir
		case path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
			names = append(names, name)
		}
		return nil
	})
	if err != nil || !slices.Contains(names, "main.go") {
		t.Fatalf("the source was not found: %v", err)
	}
	return names
}

// readImports returns each folder's imports. Tests may import what they like.
func readImports(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	for _, name := range sourceFiles(t) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		all := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			all = append(all, imported)
		}
		slices.Sort(all)
		imports[path.Dir(name)] = slices.Compact(all)
	}
	return imports
}

func importersOf(imported string) (rows []string, needsCgo bool) {
	for library, rows := range cgoLibraries {
		if imported == library || strings.HasPrefix(imported, library+"/") {
			return rows, true
		}
	}
	return nil, false
}

// cgoChain returns the imports by which a folder comes to need cgo, or nil.
func cgoChain(imports map[string][]string, dir string, seen map[string]bool) []string {
	if seen[dir] {
		return nil
	}
	seen[dir] = true
	for _, imported := range imports[dir] {
		if _, needsCgo := importersOf(imported); needsCgo {
			return []string{dir, imported}
		}
		if own, ok := strings.CutPrefix(imported, "diorama/"); ok {
			if chain := cgoChain(imports, own, seen); chain != nil {
				return append([]string{dir}, chain...)
			}
		}
	}
	return nil
}

func TestImportOrder(t *testing.T) {
	for dir, imports := range readImports(t) {
		row, _ := rowOf(dir)
		if row < 0 {
			t.Errorf("%s is in no layer", dir)
			continue
		}
		for _, imported := range imports {
			own, ok := strings.CutPrefix(imported, "diorama/")
			// The editor's internal packages serve all of editor/. TestCgoStaysInItsLayers keeps cgo out of the rest.
			if !ok || strings.HasPrefix(own, "editor/internal/") && strings.HasPrefix(dir, "editor/") {
				continue
			}
			if other, _ := rowOf(own); other > row {
				t.Errorf("%s imports %s, which is in a later layer", dir, own)
			}
		}
	}
}

func TestCgoStaysInItsLayers(t *testing.T) {
	imports := readImports(t)
	for dir := range imports {
		if row, _ := rowOf(dir); row >= 0 && !layers[row].cgo {
			if chain := cgoChain(imports, dir, map[string]bool{}); chain != nil {
				t.Errorf("%s must build without cgo: %s", dir, strings.Join(chain, " > "))
			}
		}
	}
}

func TestWhoImportsGLAndTheUI(t *testing.T) {
	for dir, imports := range readImports(t) {
		_, listedAs := rowOf(dir)
		for _, imported := range imports {
			// Another version of the binding compiles, but its functions are never loaded.
			if strings.HasPrefix(imported, "github.com/go-gl/gl/") && imported != "github.com/go-gl/gl/v4.1-core/gl" {
				t.Errorf("%s imports %s, not OpenGL 4.1 core", dir, imported)
			}
			if rows, limited := importersOf(imported); limited && !slices.Contains(rows, listedAs) {
				t.Errorf("%s imports %s, which is only for %s", dir, imported, strings.Join(rows, " and "))
			}
		}
	}
}

func TestNoPanelImportsAnother(t *testing.T) {
	const panels = "editor/internal/panels/"
	found := 0
	for dir, imports := range readImports(t) {
		if strings.HasPrefix(dir, panels) {
			found++
		}
		for _, imported := range imports {
			if dir != "editor" && strings.HasPrefix(imported, "diorama/"+panels) {
				t.Errorf("%s imports the panel %s; only editor/ may", dir, imported)
			}
		}
	}
	if found == 0 {
		t.Errorf("there is no panel in %s", panels)
	}
}
