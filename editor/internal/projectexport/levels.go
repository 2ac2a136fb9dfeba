// Package projectexport writes the exports that a project file asks for. Package export makes each file: this one
// decides which there are, which are out of date, and when the editor writes them.
//
// Exports are made from the files on disk, never from open documents. So the editor and the command line give the
// same bytes, and a worker shares nothing with the window.
package projectexport

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"diorama/editor/internal/export"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene/project"
	"diorama/xmlio"

	"github.com/bmatcuk/doublestar/v4"
)

// Level is a scene that a project exports.
type Level struct {
	Scene   string
	Outputs []Output
}

// Output is a file that a level is exported to.
type Output struct {
	Name    string
	Options export.Options
	// Item is the index of its export among the project's items.
	Item int
}

// Levels returns a project's levels in the order of their names, and what is wrong with its exports.
// An export with an error gives no outputs. p may be nil.
func Levels(p *project.Project) (levels []Level, problems []asset.Problem) {
	outputs := map[string][]Output{}
	// writers has the scene of each output, by its name in lower case, for file systems that ignore case.
	writers := map[string]string{}
	for _, r := range rulesOf(p) {
		scenes, err := r.scenes()
		if err == nil {
			err = r.claim(scenes, writers)
		}
		switch {
		case err != nil:
			problems = append(problems, asset.Errorf(p.Name, r.line, "export: %v", err))
			continue
		case len(scenes) == 0:
			problems = append(problems, asset.Warnf(p.Name, r.line, "export: no scene matches %s", r.Scenes))
		}
		for _, scene := range scenes {
			outputs[scene] = append(outputs[scene], r.output(scene))
		}
	}
	for _, scene := range slices.Sorted(maps.Keys(outputs)) {
		levels = append(levels, Level{Scene: scene, Outputs: outputs[scene]})
	}
	return levels, problems
}

// FirstOutput returns the name of the first file that a project exports a scene to. It does not read the disk.
func FirstOutput(p *project.Project, scene string) (name string, found bool) {
	for _, r := range rulesOf(p) {
		if r.matches(scene) {
			return r.output(scene).Name, true
		}
	}
	return "", false
}

// rule is one export of a project.
type rule struct {
	project.Export
	// folder is the project's, and pattern is Scenes in the form that is matched.
	folder, pattern string
	item, line      int
}

func rulesOf(p *project.Project) (rules []rule) {
	if p == nil {
		return nil
	}
	for i, item := range p.Items {
		if e, ok := item.Component.(project.Export); ok {
			e.Scenes, e.To = strings.TrimSpace(e.Scenes), strings.TrimSpace(e.To)
			pattern := slash.Clean(strings.ReplaceAll(e.Scenes, `\`, "/"))
			rules = append(rules, rule{Export: e, folder: p.Folder(), pattern: pattern, item: i, line: int(item.Line)})
		}
	}
	return rules
}

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

func (r rule) check() error {
	for _, word := range placeholder.FindAllString(r.To, -1) {
		if word != "{name}" && word != "{path}" {
			return fmt.Errorf("%s has %s, which is neither {name} nor {path}", r.To, word)
		}
	}
	switch {
	case r.Scenes == "":
		return errors.New("it needs scenes, such as levels/*.xml")
	case !doublestar.ValidatePattern(r.pattern):
		return fmt.Errorf("%s is not a pattern", r.Scenes)
	case !fs.ValidPath(r.pattern) || asset.Join(r.folder, r.pattern) == r.pattern:
		return fmt.Errorf("%s must be a path from the project's folder, and within it", r.Scenes)
	case r.To == "":
		return errors.New("it needs a file to write to, such as build/{name}.glb")
	case !export.CanWrite(r.To):
		return fmt.Errorf("%s must end in .glb, .gltf, .json, .scene or .ac", r.To)
	}
	return nil
}

// base returns the folders at the start of the pattern that have no wildcard.
func (r rule) base() string {
	base, _ := doublestar.SplitPattern(r.pattern)
	return base
}

// scenes returns the scenes on disk that the rule matches.
func (r rule) scenes() ([]string, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	// Only the base is searched, as a game's folder may hold a great many other files.
	base, found := asset.Locate(asset.Disk{}, slash.Join(r.folder, r.base()))
	if !found {
		return nil, nil
	}
	all, err := xmlio.ProjectScenes(asset.Disk{}, base)
	return slices.DeleteFunc(all, func(scene string) bool { return !r.matches(scene) }), err
}

func (r rule) matches(scene string) bool {
	pattern, name := strings.ToLower(r.pattern), strings.ToLower(asset.Relative(r.folder, scene))
	// A plain name may have brackets in it.
	return name == pattern || doublestar.MatchUnvalidated(pattern, name)
}

// output returns the file for a scene that the rule matches.
func (r rule) output(scene string) Output {
	steps := strings.Split(asset.Relative(r.folder, strings.TrimSuffix(scene, path.Ext(scene))), "/")
	if base := r.base(); base != "." {
		steps = steps[min(strings.Count(base, "/")+1, len(steps)-1):]
	}
	to := r.To
	if strings.HasPrefix(to, "{") {
		to = "./" + to // A name with a colon would be taken for a drive.
	}
	to = strings.NewReplacer("{name}", steps[len(steps)-1], "{path}", strings.Join(steps, "/")).Replace(to)
	return Output{Name: asset.Join(r.folder, to), Options: export.OptionsOf(r.Export), Item: r.item}
}

// claim notes the outputs of some scenes in writers, unless one of them would be written twice.
func (r rule) claim(scenes []string, writers map[string]string) error {
	own := map[string]string{}
	for _, scene := range scenes {
		name := r.output(scene).Name
		key := strings.ToLower(name)
		short := func(name string) string { return asset.Relative(r.folder, name) }
		if other, taken := own[key]; taken {
			return fmt.Errorf("%s and %s would both be written to %s; tell them apart with {name} or {path}",
				short(other), short(scene), short(name))
		}
		if _, taken := writers[key]; taken {
			return fmt.Errorf("an earlier export writes %s already", short(name))
		}
		own[key] = scene
	}
	maps.Copy(writers, own)
	return nil
}
