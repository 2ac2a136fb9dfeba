// Package sidefile does for any [scene.Bulky] component what the editor and the commands need of side files.
package sidefile

import (
	"io/fs"

	"diorama/resources/asset"
	"diorama/scene"
)

// Read returns the content of a side file for components of the same type as kind.
func Read(fsys fs.FS, name string, kind scene.Bulky) (scene.SideContent, error) {
	// The type's default names no other file, which could be slow to read or be missing.
	blank := scene.TypeOf(kind).Default.(scene.Bulky)
	read, err := blank.WithSideFile(scene.SideFile{Name: scene.Asset(name)}).ReadFiles(fsys)
	return read.SideFile().Content, err
}

// Holds reports whether a file on [asset.Disk] has the content that a component has.
func Holds(name string, c scene.Bulky) bool {
	content, _ := Read(asset.Disk{}, name, c)
	return c.SideFile().SameContent(scene.SideFile{Content: content})
}
