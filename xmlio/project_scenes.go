package xmlio

import (
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene/project"
)

// ProjectScenes returns the names of the Diorama scenes in a folder, to any depth, in lexical order.
// It passes over hidden files and folders, links, and folders that have a project file of their own.
func ProjectScenes(fsys fs.FS, folder string) (names []string, err error) {
	err = slash.WalkDir(fsys, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return asset.ProblemOf(name, err)
		}
		if name == folder {
			return nil
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || hasProjectFile(fsys, name)) {
			return fs.SkipDir
		}
		if hidden || !entry.Type().IsRegular() || !strings.EqualFold(path.Ext(name), ".xml") {
			return nil
		}
		isScene, err := startsAsScene(fsys, name)
		if err != nil {
			return asset.ProblemOf(name, err)
		}
		if isScene {
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

func hasProjectFile(fsys fs.FS, folder string) bool {
	_, err := fs.Stat(fsys, slash.Join(folder, project.FileName))
	return err == nil
}

var sceneRoot = regexp.MustCompile(`(?i)<diorama[\s/>]`)

// startsAsScene tells a scene from other XML. It does not parse, so that a broken scene still counts as one.
func startsAsScene(fsys fs.FS, name string) (bool, error) {
	const startLength = 64 << 10
	file, err := fsys.Open(name)
	if err != nil {
		return false, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, startLength))
	if err != nil {
		return false, err
	}
	text, err := asset.Text(start)
	return sceneRoot.Match(text), err
}
