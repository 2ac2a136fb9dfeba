package document

import (
	"cmp"

	"diorama/scene"
	"diorama/scene/project"
	"diorama/xmlio"
)

// ProjectFolder returns the folder from which the document's project is found, or "". A scene that has no file
// yet belongs to the project of the one that was active when it was made.
func (d *Document) ProjectFolder() string {
	return cmp.Or(d.Folder(), d.madeIn)
}

// Project returns the document's project, or nil if it has none. If its file is broken, the error says why, and
// the project is the last version that could be read, if any.
func (d *Document) Project() (*project.Project, error) {
	return d.World.Library().Project(d.ProjectFolder())
}

// followProject gives the scene the types that its project now declares.
func (d *Document) followProject() {
	xmlio.Redeclare(d.Scene, d.Folder(), d.World.Library().Schema(d.ProjectFolder()))
}

// Redeclared returns a file in the document's folder with the document's types, so that the two can be merged.
func (d *Document) Redeclared(f *scene.File) *scene.File {
	return xmlio.Redeclared(f, d.Folder(), d.Scene.Schema())
}

// ReloadProjects reads the project files again, and brings every document up to date with them.
func (w *Workspace) ReloadProjects() {
	w.Library.ReloadProjects()
	w.projectReloads++
	for _, d := range w.Documents {
		d.followProject()
	}
}

// ProjectReloads counts the calls of ReloadProjects, after which a world may have other problems.
func (w *Workspace) ProjectReloads() int { return w.projectReloads }

// Saves counts the scenes that have been saved.
func (w *Workspace) Saves() int { return w.saves }
