package cli

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
)

// input is the argument that most commands share.
type input struct {
	File string `arg:"" help:"A scene or a model."`
	searchFlags
}

type searchFlags struct {
	SearchPaths []string `name:"search-path" sep:"none" placeholder:"DIR" help:"Another folder in which to look for models' textures."`
}

// loading is how much of a scene's files a command loads.
type loading struct {
	headless bool
	textures resources.TextureMode
}

var (
	geometryOnly     = loading{headless: true}
	checkingTextures = loading{textures: resources.CheckedTextures}
	withTextures     = loading{textures: resources.StreamedTextures}
)

func (f *searchFlags) library(how loading) *engine.Library {
	library := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Headless: how.headless, Textures: how.textures})
	library.SetSearchPaths(f.folders())
	return library
}

// folders returns the search paths as names on [asset.Disk].
func (f *searchFlags) folders() (names []string) {
	for _, folder := range f.SearchPaths {
		names = append(names, asset.DiskPath(folder))
	}
	return names
}

func (in *input) load(how loading) (*engine.World, error) {
	return in.library(how).Load(asset.DiskPath(in.File))
}

// workspace opens the input as the editor would, as the active document.
func (in *input) workspace(how loading) (*document.Workspace, error) {
	w, name := &document.Workspace{Library: in.library(how)}, asset.DiskPath(in.File)
	opening := w.Library.Open(name)
	defer opening.Close()
	level, err := opening.Scene()
	if err == nil {
		w.Add(level, name)
	}
	return w, err
}

// open loads the input, and warns of its problems.
func (s *session) open(in *input, how loading) (*engine.World, error) {
	w, err := in.load(how)
	if err == nil {
		s.warn(w)
	}
	return w, err
}

// mayReplace refuses to save a world's scene over one of its inputs, other than the scene's own file.
func mayReplace(w *engine.World, name string) error {
	if asset.Resolve(asset.Disk{}, name) == w.Name && !engine.HoldsModel(asset.Disk{}, name) {
		return nil
	}
	return export.InputsOf(w).Refuse(name)
}
