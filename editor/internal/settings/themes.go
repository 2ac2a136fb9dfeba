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
