package engine

import (
	"io/fs"
	"slices"

	"diorama/resources/asset"
	"diorama/scene"
)

// dropMissingPictures gives a sky or an emitter that was restored from a model its plain look, if a picture of its
// is missing. An export only names those pictures, and must still open whole when it is sent somewhere alone.
// It returns a warning for each picture.
func dropMissingPictures(fsys fs.FS, model string, nodes scene.Tree) (problems []asset.Problem) {
	isMissing := func(picture scene.Asset) bool {
		if _, found := asset.Locate(fsys, string(picture)); found || picture == "" {
			return false
		}
		problem := asset.Warnf(model, 0, "the picture %s is not in the file or beside it, and is left out", picture)
		if !slices.Contains(problems, problem) {
			problems = append(problems, problem)
		}
		return true
	}
	for _, node := range nodes {
		for i, e := range node.Entries {
			switch c := e.Component.(type) {
			case scene.Environment:
				if slices.ContainsFunc(c.Images(), isMissing) {
					c.Sky, c.Panorama, c.Faces = scene.NewEnvironment().Sky, "", nil
					node.Entries[i].Component = c
				}
			case scene.Emitter:
				if isMissing(c.Texture) {
					c.Texture = ""
					node.Entries[i].Component = c
				}
			}
		}
	}
	return problems
}
