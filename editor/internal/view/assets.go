package view

import (
	"cmp"
	"path"

	"diorama/editor/internal/assets"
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
	if file, found := project.Find(asset.Disk{}, path.Dir(name)); found {
		return path.Dir(file)
	}
	if own := v.Document().Folder(); own != "" && assets.Within(own, name) {
		return own
	}
	if v.AssetsRoot() == "" {
		return ""
	}
	// DiskPath resolves the links in a file's folder, so it is given a file.
	return path.Dir(asset.DiskPath(v.AssetsRoot() + "/any"))
}
