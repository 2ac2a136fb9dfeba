package main

import (
	"debug/buildinfo"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const preface = `Diorama contains or links the works below, each under the licence that follows its name.
It also uses the system's own libraries, such as OpenGL and, on Linux, X11 and GTK. Those are not in this
package, and come with their licences.

Dear ImGui has in it the font ProggyClean, copyright 2004 and 2005 Tristan Grimmer, under the MIT licence,
and Sean Barrett's stb libraries, which are in the public domain.
`

// licence is the file that holds the terms of a work.
type licence struct{ work, file string }

// bundled are the works inside a module that its own licence does not cover.
var bundled = map[string][]licence{
	"github.com/AllenDang/cimgui-go": {
		{"Dear ImGui", "cwrappers/imgui/LICENSE.txt"},
		{"GLFW", "thirdparty/glfw/LICENSE.md"},
		{"ImGuiColorTextEdit", "cwrappers/ImGuiColorTextEdit/LICENSE"},
		{"ImGuizmo", "cwrappers/ImGuizmo/LICENSE"},
		{"imgui_markdown", "cwrappers/imgui_markdown/License.txt"},
		{"imnodes", "cwrappers/imnodes/LICENSE.md"},
		{"ImPlot", "cwrappers/implot/LICENSE"},
	},
	"golang.org/x/exp/shiny": {{"The Material Design icons", "materialdesign/icons/LICENSE"}},
	"golang.org/x/image":     {{"The Go fonts", "font/gofont/ttfs/README"}},
}

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)
	// commonLicence is how Debian's copyright files refer to a text that they leave out.
	commonLicence = regexp.MustCompile(`/usr/share/common-licenses/[\w.-]*\w`)
)

// printLicences prints those of Go and of the modules in a program, and then some of Debian's copyright files.
func printLicences(out io.Writer, program string, copyrights []string) error {
	ofGo, err := goLicences(program)
	if err != nil {
		return err
	}
	ofDebian, err := debianLicences(copyrights)
	if err != nil {
		return err
	}
	text, rule := preface, strings.Repeat("=", 79)
	for _, l := range slices.Concat(ofGo, ofDebian) {
		terms, err := os.ReadFile(l.file)
		if err != nil {
			return err
		}
		text += fmt.Sprintf("\n%s\n%s\n%s\n\n%s", rule, l.work, rule, terms)
	}
	_, err = io.WriteString(out, text)
	return err
}

func goLicences(program string) ([]licence, error) {
	build, err := buildinfo.ReadFile(program)
	if err != nil {
		return nil, err
	}
	root, err := askGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	all := []licence{{"Go " + strings.TrimPrefix(build.GoVersion, "go"), filepath.Join(root, "LICENSE")}}
	for _, module := range build.Deps {
		folder, err := askGo("list", "-m", "-f", "{{.Dir}}", module.Path)
		if err != nil {
			return nil, err
		}
		own, err := licencesIn(folder, module.Path+" "+module.Version)
		if err != nil {
			return nil, err
		}
		all = append(all, own...)
		for _, l := range bundled[module.Path] {
			all = append(all, licence{l.work, filepath.Join(folder, l.file)})
		}
	}
	return all, nil
}

// licencesIn returns the licence files in the folder of a work. A work without any must not be handed out.
func licencesIn(folder, work string) (found []licence, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			found = append(found, licence{work, filepath.Join(folder, entry.Name())})
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s has no licence file in %s", work, folder)
	}
	return found, nil
}

// debianLicences names each copyright file after its folder, and adds the texts that they refer to.
func debianLicences(copyrights []string) (all []licence, err error) {
	var common []string
	for _, file := range copyrights {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		all = append(all, licence{filepath.Base(filepath.Dir(file)) + ", from Debian", file})
		common = append(common, commonLicence.FindAllString(string(text), -1)...)
	}
	slices.Sort(common)
	for _, file := range slices.Compact(common) {
		all = append(all, licence{file + ", which is referred to above", file})
	}
	return all, nil
}

func askGo(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Stderr = os.Stderr
	answer, err := cmd.Output()
	return strings.TrimSpace(string(answer)), err
}
