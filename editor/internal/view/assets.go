package view

import (
	"cmp"

	"diorama/editor/internal/assets"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene/project"
)

// AssetsRoot returns the folder whose files the Assets panel lists, to any depth: the one that the user has chosen,
// or else that of the project, or else the scene's own. It is "" if there is none.
func (v *View) AssetsRoot() string {
	d := v.Document()
	// A broken project file is listed among the problems.
	if p, _ := d.Project(); p != nil && v.AssetsFolder == "" {
		return p.Folder()
	}
	return cmp.Or(v.AssetsFolder, d.Folder())
}

// FolderOfUsers returns the folder that holds the scenes which may use a file of the Assets panel.
func (v *View) FolderOfUsers(name string) string {
	if file, found := project.Find(asset.Disk{}, slash.Dir(name)); found {
		return slash.Dir(file)
	}
	if own := v.Document().Folder(); own != "" && assets.Within(own, name) {
		return own
	}
	if v.AssetsRoot() == "" {
		return ""
	}
	// DiskPath resolves the links in a file's folder, so it is given a file.
	return slash.Dir(asset.DiskPath(slash.Join(v.AssetsRoot(), "any")))
}
