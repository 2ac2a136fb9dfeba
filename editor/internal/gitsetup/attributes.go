package gitsetup

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/xmlio"
)

const (
	useDriver      = "merge=diorama"
	defaultPattern = "*.xml"
	byteOrderMark  = "\ufeff"
)

// rule is a line of .gitattributes.
type rule struct{ pattern, attributes string }

func (r rule) String() string { return r.pattern + " " + r.attributes }

// terrainRule has sculpting merged by tile. oldTerrainRule is what the first release's manual gave in its place.
var (
	terrainRule    = rule{"*.terrain", "binary " + useDriver}
	oldTerrainRule = rule{"*.terrain", "binary"}
)

// otherRules are for Diorama's files other than scenes.
var otherRules = []rule{
	terrainRule,
	{"*.forest", "binary"},
	{"*.brush", "binary"},
}

func parseRule(line string) rule {
	words := strings.Fields(line)
	if len(words) == 0 || strings.HasPrefix(words[0], "#") {
		return rule{}
	}
	return rule{words[0], strings.Join(words[1:], " ")}
}

// choosesMerging reports whether the rule says how its files are merged.
func (r rule) choosesMerging() bool {
	return slices.ContainsFunc(strings.Fields(r.attributes), func(attribute string) bool {
		name, _, _ := strings.Cut(strings.TrimLeft(attribute, "-!"), "=")
		return name == "merge" || name == "binary"
	})
}

// namesScenes reports whether the rule gives the driver files other than those of otherRules.
func (r rule) namesScenes() bool {
	isOther := slices.ContainsFunc(otherRules, func(other rule) bool { return other.pattern == r.pattern })
	return !isOther && slices.Contains(strings.Fields(r.attributes), useDriver)
}

// addAttributes adds the rules that a folder's .gitattributes lacks.
func addAttributes(folder, scenePattern string) ([]Step, error) {
	if strings.ContainsAny(scenePattern, " \t\r\n") || strings.IndexAny(scenePattern, `#!"`) == 0 {
		return nil, fmt.Errorf(`the pattern %q cannot hold a space, or start with #, ! or "; write ? in its place`,
			scenePattern)
	}
	name := asset.DiskPath(filepath.Join(folder, ".gitattributes"))
	raw, err := asset.ReadFile(asset.Disk{}, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, asset.ProblemOf(name, err)
	}
	if slices.Contains(raw, 0) {
		return nil, asset.Errorf(name, 1, "git cannot read this file, which may be UTF-16; save it as UTF-8")
	}
	text, steps := withRules(string(raw), scenePattern)
	if text == string(raw) {
		return steps, nil
	}
	return steps, xmlio.WriteFile(name, []byte(text))
}

// withRules returns the text of a .gitattributes file with the rules that it lacks.
func withRules(original, scenePattern string) (string, []Step) {
	original, upgraded := withTerrainDriver(original)
	text := strings.TrimPrefix(original, byteOrderMark)
	lineEnd := "\n"
	if strings.Contains(text, "\r\n") {
		lineEnd = "\r\n"
	}
	// Later lines win. New rules go after any that are for all files, and before the user's more exact ones.
	var existing []rule
	start := len(original) - len(text)
	insertAt, offset := start, start
	for line := range strings.Lines(text) {
		r := parseRule(line)
		existing = append(existing, r)
		offset += len(line)
		if r.pattern == "*" {
			insertAt = offset
		}
	}

	var steps []Step
	var added string
	for _, wanted := range append([]rule{sceneRule(scenePattern, existing)}, otherRules...) {
		step := Step{Wanted: wanted.String()}
		for _, r := range existing {
			if r.pattern == wanted.pattern && r.choosesMerging() {
				step.Found = r.String()
			}
		}
		if step.Found == "" {
			added += step.Wanted + lineEnd
		} else if upgraded && step.Found == terrainRule.String() {
			step.Found = ""
		}
		steps = append(steps, step)
	}
	if added != "" && insertAt > start && original[insertAt-1] != '\n' {
		added = lineEnd + added
	}
	return original[:insertAt] + added + original[insertAt:], steps
}

// withTerrainDriver adds the driver to oldTerrainRule, and reports whether the text had that rule.
func withTerrainDriver(text string) (result string, found bool) {
	for line := range strings.Lines(text) {
		if parseRule(strings.TrimPrefix(line, byteOrderMark)) == oldTerrainRule {
			line = strings.Replace(line, oldTerrainRule.attributes, terrainRule.attributes, 1)
			found = true
		}
		result += line
	}
	return result, found
}

// sceneRule returns the rule for scenes: that of the pattern, or else the user's own, or else one for all XML.
func sceneRule(pattern string, existing []rule) rule {
	if pattern != "" {
		return rule{pattern, useDriver}
	}
	if i := slices.IndexFunc(existing, rule.namesScenes); i >= 0 {
		return existing[i]
	}
	return rule{defaultPattern, useDriver}
}
