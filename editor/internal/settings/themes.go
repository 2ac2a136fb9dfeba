package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"diorama/resources/asset"
	"diorama/themes"
)

// Themes are the built-in themes and the user's own.
type Themes struct {
	folder string
	all    []themes.Theme
	// read is when the folder was last read, and reported what was wrong then.
	read     time.Time
	reported string
}

// NewThemes returns the themes of a settings folder. Until Refresh is called they are the built-in ones.
func NewThemes(folder string) *Themes { return &Themes{folder: folder, all: themes.Builtin()} }

// Refresh reads the user's themes, but at most once a second. It returns what is wrong with them, if that is news.
func (t *Themes) Refresh() error {
	if time.Since(t.read) < time.Second {
		return nil
	}
	all, problems := readThemes(t.folder)
	t.all, t.read = all, time.Now()
	err, before := errors.Join(problems...), t.reported
	t.reported = fmt.Sprint(err)
	if t.reported == before {
		return nil
	}
	return err
}

// All returns the themes, the built-in ones first.
func (t *Themes) All() []themes.Theme { return t.all }

// Named returns a theme, or the first if none has the name. A user's theme wins over a built-in namesake.
func (t *Themes) Named(name string) themes.Theme {
	for _, theme := range slices.Backward(t.all) {
		if theme.Name == name {
			return theme
		}
	}
	return t.all[0]
}

// readThemes returns the built-in themes and those in the themes folder within a folder, with what is wrong with any.
func readThemes(folder string) (all []themes.Theme, problems []error) {
	all = themes.Builtin()
	files, _ := os.ReadDir(filepath.Join(folder, "themes")) // Most users have no such folder.
	for _, file := range files {
		if !strings.EqualFold(filepath.Ext(file.Name()), ".json") {
			continue
		}
		name := filepath.Join(folder, "themes", file.Name())
		data, err := asset.ReadFile(asset.Disk{}, name)
		var theme themes.Theme
		if err == nil {
			theme, err = themes.Parse(name, data)
		}
		if err != nil {
			problems = append(problems, err)
		} else {
			all = append(all, theme)
		}
	}
	return all, problems
}
