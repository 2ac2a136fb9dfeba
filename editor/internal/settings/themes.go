package settings

import (
	"os"
	"path/filepath"
	"strings"

	"diorama/resources/asset"
	"diorama/themes"
)

// Themes returns the built-in themes and those in the themes folder within a folder, with what is wrong with any.
func Themes(folder string) (all []themes.Theme, problems []error) {
	all = themes.Builtin()
	entries, _ := os.ReadDir(filepath.Join(folder, "themes")) // Most users have no such folder.
	for _, entry := range entries {
		if !strings.EqualFold(filepath.Ext(entry.Name()), ".json") {
			continue
		}
		name := filepath.Join(folder, "themes", entry.Name())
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
