package cli

import (
	"os"

	"diorama/editor/internal/document"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
)

// input is the argument that most commands share.
type input struct {
	File        string   `arg:"" help:"A scene or a model."`
	SearchPaths []string `name:"search-path" sep:"none" placeholder:"DIR" help:"Another folder in which to look for models' textures."`
}

// How much of a file a command needs.
const (
	geometryOnly = true
	withTextures = false
)

func (in *input) library(headless bool) *engine.Library {
	library := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: headless})
	var folders []string
	for _, folder := range in.SearchPaths {
		folders = append(folders, asset.DiskPath(folder))
	}
	library.SetSearchPaths(folders)
	return library
}

func (in *input) load(headless bool) (*engine.World, error) {
	return in.library(headless).Load(asset.DiskPath(in.File))
}

// workspace opens the input as the editor would, as the active document.
func (in *input) workspace(headless bool) (*document.Workspace, error) {
	w, name := &document.Workspace{Library: in.library(headless)}, asset.DiskPath(in.File)
	opening := w.Library.Open(name)
	defer opening.Close()
	level, err := opening.Scene()
	if err == nil {
		w.Add(level, name)
	}
	return w, err
}

// open loads the input, and warns of its problems.
func (s *session) open(in *input, headless bool) (*engine.World, error) {
	w, err := in.load(headless)
	if err == nil {
		s.warn(w)
	}
	return w, err
}

// output returns the name of a file to write, unless it is one of those that the world was read from.
func output(w *engine.World, osPath string) (string, error) {
	name := asset.DiskPath(osPath)
	if written, err := os.Stat(osPath); err == nil {
		for _, read := range append(w.Library().Files(), w.Name) {
			if info, err := os.Stat(read); err == nil && os.SameFile(info, written) {
				return "", asset.Errorf(name, 0, "is one of the inputs, and will not be overwritten")
			}
		}
	}
	return name, nil
}
