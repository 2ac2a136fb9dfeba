// Package settings keeps what is the user's and no scene's: look, keys, layout, budgets, and the view of each file.
package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/adrg/xdg"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const version = 1

// Settings is the content of settings.json.
type Settings struct {
	Version int    `json:"version"`
	Theme   string `json:"theme"`
	// Scale is the size of the UI, or 0 to follow the display.
	Scale       float64            `json:"scale"`
	Present     engine.PresentMode `json:"present_mode"`
	Rate        int                `json:"rate"`
	Budgets     resources.Budgets  `json:"budgets"`
	SearchPaths []string           `json:"search_paths"`
	Tools       document.Options   `json:"tools"`
	Overlays    document.Overlays  `json:"overlays"`
	Grid        bool               `json:"grid"`
	Keys        []Binding          `json:"keys"`
	// Files are those last opened or saved, newest first.
	Files []File `json:"files"`
	// Layout is ImGui's record of the docked panels, and Closed names those that are not showing.
	Layout string   `json:"layout"`
	Closed []string `json:"closed_panels"`
}

// Binding replaces the default shortcuts of an action.
type Binding struct {
	Action string   `json:"action"`
	Chords []string `json:"chords"`
}

// File is how the user last saw a scene. Its camera is either valid or zero.
type File struct {
	Name      string              `json:"name"`
	Camera    document.Camera     `json:"camera"`
	Bookmarks []document.Bookmark `json:"bookmarks,omitempty"`
}

// Default returns the settings of a new user.
func Default() Settings {
	return Settings{
		Version: version, Theme: "Dark", Rate: 30, Budgets: resources.DefaultBudgets(), Grid: true,
		Tools: document.DefaultOptions(), Overlays: document.Overlays{Icons: true},
	}
}

// Folder returns where the settings and the user's themes are.
func Folder() string { return filepath.Join(xdg.ConfigHome, "diorama") }

// Store is a settings file.
type Store struct {
	Settings
	path    string
	written []byte
	// frozen keeps a file that could not be read, such as a newer Diorama's, from being overwritten.
	frozen bool
}

// Load reads the settings in a folder. Whatever is wrong with them, the store is
// usable: it then holds the defaults, and the error says why.
func Load(folder string) (*Store, error) {
	s := &Store{Settings: Default(), path: filepath.Join(folder, "settings.json")}
	raw, err := asset.ReadFile(asset.Disk{}, s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err != nil {
		s.frozen = true
		return s, asset.Errorf(s.path, 0, "%s. The defaults are in use, and the file is left as it is", asset.ProblemOf(s.path, err).Message)
	}
	raw, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	var header struct{ Version int }
	if err == nil && json.Unmarshal(raw, &header) == nil && header.Version > version {
		s.frozen = true
		return s, asset.Errorf(s.path, 0, "is from a newer Diorama. The defaults are in use, and the file is left as it is")
	}
	if err == nil {
		err = json.Unmarshal(raw, &s.Settings)
	}
	if err != nil {
		s.Settings = Default()
		return s, s.setAside(raw, err)
	}
	s.limit()
	return s, nil
}

func (s *Store) setAside(raw []byte, cause error) error {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](cause); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](cause); ok {
		offset, cause = mismatch.Offset, fmt.Errorf("%s cannot be a %s", mismatch.Field, mismatch.Value)
	}
	kept := "the file is kept as settings.json.damaged"
	if s.frozen = os.Rename(s.path, s.path+".damaged") != nil; s.frozen {
		kept = "the file is left as it is"
	}
	line := 1 + bytes.Count(raw[:min(offset, int64(len(raw)))], []byte("\n"))
	return asset.Errorf(s.path, line, "%v. The defaults are in use, and %s", cause, kept)
}

// The range of the UI's scale.
const MinScale, MaxScale = 0.75, 4

// limit brings values that were edited by hand into range.
func (s *Settings) limit() {
	if s.Scale != 0 {
		s.Scale = min(max(s.Scale, MinScale), MaxScale)
	}
	s.Version, s.Rate = version, min(max(s.Rate, 1), 1000)
	s.Budgets.GPU, s.Budgets.RAM = max(s.Budgets.GPU, 0), max(s.Budgets.RAM, 0)
	s.Tools.Sculpt.Layer = min(max(s.Tools.Sculpt.Layer, 0), 3)
	s.Tools.Sculpt.Mode = min(s.Tools.Sculpt.Mode, scene.Paint)
	snap, scatter, sculpt, usual := &s.Tools.Snap, &s.Tools.Scatter, &s.Tools.Sculpt, document.DefaultOptions()
	// A size that is not positive has no nearest sensible value, so it gets its default.
	for value, fallback := range map[*float64]float64{
		&snap.Move: usual.Snap.Move, &snap.Angle: usual.Snap.Angle, &snap.Scale: usual.Snap.Scale,
		&scatter.Radius: usual.Scatter.Radius, &scatter.Density: usual.Scatter.Density,
		&scatter.MinScale: usual.Scatter.MinScale, &scatter.MaxScale: usual.Scatter.MaxScale,
		&sculpt.Radius: usual.Sculpt.Radius, &sculpt.Strength: usual.Sculpt.Strength,
	} {
		if *value = min(*value, maxSize); *value <= 0 {
			*value = fallback
		}
	}
	snap.Angle, scatter.Turn, sculpt.Strength = min(snap.Angle, 360), min(max(scatter.Turn, 0), 360), min(sculpt.Strength, 1)
	scatter.MaxScale = max(scatter.MaxScale, scatter.MinScale)
	for i := range s.Files {
		s.Files[i].limit()
	}
}

// maxSize bounds the tools' steps, radii and factors.
const maxSize = 1e5

// limit leaves out the views that cannot be looked through. The zero camera stands for none.
func (f *File) limit() {
	if !f.Camera.Valid() {
		f.Camera = document.Camera{}
	}
	f.Bookmarks = slices.DeleteFunc(slices.Clone(f.Bookmarks), func(b document.Bookmark) bool { return !b.Camera.Valid() })
}

// Save writes the settings if they have changed.
func (s *Store) Save() error {
	text, err := json.MarshalIndent(s.Settings, "", "  ")
	if err != nil || s.frozen || bytes.Equal(text, s.written) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o777); err != nil {
		return asset.ProblemOf(s.path, err)
	}
	if err := xmlio.WriteFile(s.path, append(slices.Clip(text), '\n')); err != nil {
		return err
	}
	s.written = text
	return nil
}

// maxFiles is how many files' views are kept. One with bookmarks is kept for good.
const maxFiles = 50

// Remember makes a file the most recent.
func (s *Settings) Remember(f File) {
	f.limit()
	s.Files = slices.Insert(slices.DeleteFunc(s.Files, func(other File) bool { return other.Name == f.Name }), 0, f)
	if len(s.Files) > maxFiles {
		s.Files = append(s.Files[:maxFiles], slices.DeleteFunc(s.Files[maxFiles:], func(old File) bool { return len(old.Bookmarks) == 0 })...)
	}
}

// Recall returns how a file was last seen.
func (s *Settings) Recall(name string) (File, bool) {
	if i := slices.IndexFunc(s.Files, func(f File) bool { return f.Name == name }); i >= 0 {
		return s.Files[i], true
	}
	return File{}, false
}
