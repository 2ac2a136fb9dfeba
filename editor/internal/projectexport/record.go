package projectexport

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"diorama/resources/asset"
	"diorama/scene/project"
	"diorama/xmlio"
)

// records is a folder of the user's, with a record for each level that was exported without a failure. They only
// spare work: a level whose record is missing or cannot be read is exported again.
type records string

// record is what a level's outputs were made from.
type record struct {
	// Settings is the [settingsDigest].
	Settings string
	// Files has the inputs and the outputs.
	Files  []stamp
	Losses []asset.Problem
}

// stamp tells one version of a file from another. A missing file has only its name.
type stamp struct {
	Name           string
	Size, Modified int64
}

func stampOf(name string) stamp {
	stored, _ := asset.Locate(asset.Disk{}, name)
	info, err := os.Stat(stored)
	if err != nil {
		return stamp{Name: name}
	}
	return stamp{Name: name, Size: info.Size(), Modified: info.ModTime().UnixNano()}
}

// settingsDigest stands for all but the scenes and assets that decides what a project's exports hold.
func settingsDigest(p *project.Project, searchPaths []string) string {
	items := slices.DeleteFunc(slices.Clone(p.Items), func(item project.Item) bool {
		_, isRun := item.Component.(project.Run)
		return isRun
	})
	self, _ := os.Executable() // Without it, only a change of Diorama's version goes unnoticed.
	all := fmt.Appendf(xmlio.EncodeProject(p.With(items)), "%q %v", searchPaths, stampOf(filepath.ToSlash(self)))
	return fmt.Sprintf("%x", sha256.Sum256(all))
}

// newRecord returns the record of an export that began at some time.
func newRecord(settings string, r Result, began time.Time) record {
	made := record{Settings: settings, Losses: r.Losses}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(r.inputs))) {
		input := stampOf(name)
		if input.Modified > began.UnixNano() {
			input.Size = -1 // It may have been read before that change, so this stamp must match none.
		}
		made.Files = append(made.Files, input)
	}
	for _, name := range r.Written {
		made.Files = append(made.Files, stampOf(name))
	}
	return made
}

// holds reports whether the outputs are still what an export would give.
func (r record) holds(settings string) bool {
	return r.Settings == settings && !slices.ContainsFunc(r.Files, func(s stamp) bool { return s != stampOf(s.Name) })
}

// uses reports whether one of some resolved names is that of an input.
func (r record) uses(names []string) bool {
	return len(names) > 0 && slices.ContainsFunc(r.Files, func(s stamp) bool {
		return slices.Contains(names, asset.Resolve(asset.Disk{}, s.Name))
	})
}

func (folder records) file(l Level) string {
	sum := sha256.Sum256([]byte(l.Scene))
	return filepath.Join(string(folder), fmt.Sprintf("%x.json", sum[:16]))
}

// read returns a level's record, or the zero one.
func (folder records) read(l Level) (r record) {
	text, err := os.ReadFile(folder.file(l))
	if err != nil || json.Unmarshal(text, &r) != nil {
		return record{}
	}
	return r
}

func (folder records) write(l Level, r record) {
	text, err := json.Marshal(r)
	if err == nil && os.MkdirAll(string(folder), 0o777) == nil {
		_ = xmlio.WriteFile(folder.file(l), text)
	}
}

func (folder records) remove(l Level) { _ = os.Remove(folder.file(l)) }
