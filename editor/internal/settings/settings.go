// Package settings keeps what is the user's and no scene's: look, keys, layout, budgets, and the view of each file.
package settings

import (
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/tools"
	"diorama/engine"
	"diorama/resources"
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
	Tools       tools.Options      `json:"tools"`
	Overlays    overlay.Overlays   `json:"overlays"`
	Grid        bool               `json:"grid"`
	Keys        []Binding          `json:"keys"`
	// Drafts lets a moving camera's pictures be rough, where they would otherwise be slow.
	Drafts bool `json:"drafts"`
	// Files are those last opened or saved, newest first.
	Files []File `json:"files"`
	// Layout is ImGui's record of the docked panels, and Closed names those that are not showing.
	Layout string   `json:"layout"`
	Closed []string `json:"closed_panels"`
	// LayoutScale is the scale for which the sizes in Layout are right, or 0 if that is not known.
	LayoutScale float32 `json:"layout_scale,omitempty"`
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
	Layers    document.LayerView  `json:"layers,omitzero"`
}

// Default returns the settings of a new user.
func Default() Settings {
	return Settings{
		Version: version, Theme: "Dark", Rate: 30, Budgets: resources.DefaultBudgets(), Grid: true,
		Tools: tools.DefaultOptions(), Overlays: overlay.Overlays{Icons: true}, Drafts: true,
	}
}

// maxFiles is how many files' views are kept. One with bookmarks is kept for good.
const maxFiles = 50

// Remember makes a file the most recent.
func (s *Settings) Remember(f File) {
	f.limit()
	s.Files = slices.Insert(slices.DeleteFunc(s.Files, func(other File) bool { return other.Name == f.Name }), 0, f)
	if len(s.Files) > maxFiles {
		bookmarked := slices.DeleteFunc(s.Files[maxFiles:], func(old File) bool { return len(old.Bookmarks) == 0 })
		s.Files = append(s.Files[:maxFiles], bookmarked...)
	}
}

// RememberView keeps a document's camera, bookmarks and view of its layers, for the next time that its file is opened.
func (s *Settings) RememberView(d *document.Document) {
	if d.World.Name != "" {
		s.Remember(File{
			Name: d.World.Name, Camera: d.Views.Panes[0].Camera, Bookmarks: d.Views.Bookmarks, Layers: d.Layers(),
		})
	}
}

// shownRecent is how many files the lists of recent ones have.
const shownRecent = 8

// Recent returns the files that were used last, newest first.
func (s *Settings) Recent() []File { return s.Files[:min(shownRecent, len(s.Files))] }

// Recall returns how a file was last seen.
func (s *Settings) Recall(name string) (File, bool) {
	if i := slices.IndexFunc(s.Files, func(f File) bool { return f.Name == name }); i >= 0 {
		return s.Files[i], true
	}
	return File{}, false
}
