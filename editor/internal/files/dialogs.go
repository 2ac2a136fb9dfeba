package files

import (
	"errors"
	"os"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/notice"
	"diorama/icons"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/formats"
)

// Filter is the kind of file that a dialog lists. Its extensions have no dots.
type Filter struct {
	Kind       string
	Extensions []string
}

// The kinds of file that the editor opens and saves.
var (
	Models      = Filter{"Models", append(formats.ModelExtensions(), "forest", "brush")}
	Scenes      = Filter{"Scenes", []string{"xml", "scene"}}
	NewScenes   = Filter{"Diorama scenes", []string{"xml"}}
	AnyOpenable = Filter{"Scenes and models", slices.Concat(Scenes.Extensions, Models.Extensions)}
)

// Has reports whether a file is of the kind. A filter without extensions has every file.
func (f Filter) Has(name string) bool {
	name = strings.ToLower(name)
	isOf := func(extension string) bool { return strings.HasSuffix(name, "."+extension) }
	return len(f.Extensions) == 0 || slices.ContainsFunc(f.Extensions, isOf)
}

// Dialogs asks the user for files and folders, starting each dialog in a sensible place.
type Dialogs struct {
	*Services
	// lastUsed is the folder in which a file was last chosen for a scene to use.
	lastUsed string
}

// Folder returns the folder that the user is working in.
func (g *Dialogs) Folder() string {
	if d := g.Workspace.Active; d != nil && d.Folder() != "" {
		return d.Folder()
	}
	if len(g.Settings.Files) > 0 {
		return slash.Dir(g.Settings.Files[0].Name)
	}
	return slash.Dir(asset.DiskPath("here"))
}

// AskFolder asks for a folder.
func (g *Dialogs) AskFolder(title string, then func(name string) error) {
	g.AskFolderFrom(g.Folder(), title, then)
}

// AskFolderFrom is AskFolder with a dialog that starts in a given folder.
func (g *Dialogs) AskFolderFrom(start, title string, then func(name string) error) {
	g.Desktop.AskFile(notice.FileDialog{Mode: notice.Folder, Title: title, Folder: start}, then)
}

// AskToUse asks for a file that the active document is to use.
func (g *Dialogs) AskToUse(title string, filter Filter, then func(name string) error) {
	dialog := notice.FileDialog{Title: title, Kind: filter.Kind, Extensions: filter.Extensions, Folder: g.lastUsed}
	if dialog.Folder == "" {
		dialog.Folder = g.Folder()
	}
	g.Desktop.AskFile(dialog, func(name string) error {
		g.lastUsed = slash.Dir(name)
		return then(name)
	})
}

// AskWhere asks for a file to write. The filter's first extension is added to a name that has none of them.
func (g *Dialogs) AskWhere(title string, filter Filter, proposal string, write func(name string) error) {
	extension := "." + filter.Extensions[0]
	dialog := notice.FileDialog{
		Mode: notice.NewFile, Title: title, Kind: filter.Kind, Extensions: filter.Extensions,
		Folder: g.Folder(), Name: proposal + extension,
	}
	g.Desktop.AskFile(dialog, func(name string) error {
		if filter.Has(name) {
			return write(name)
		}
		name += extension
		if _, err := os.Lstat(name); errors.Is(err, os.ErrNotExist) {
			return write(name)
		}
		// The dialog asked about replacing the name as it was typed, not about this one.
		g.Notices.Ask(&notice.Prompt{
			Title:   "Replace " + path.Base(name) + "?",
			Text:    "A file of that name is already in " + slash.Dir(name) + ".",
			Icon:    icons.Warning,
			Choices: []notice.Choice{{Label: "Replace", Run: func() error { return write(name) }}, notice.Cancel},
		})
		return nil
	})
}
