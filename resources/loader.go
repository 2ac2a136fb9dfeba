package resources

import (
	"errors"
	"fmt"
	"io/fs"

	"diorama/resources/asset"
	"diorama/resources/formats"
)

// loader turns names into data. Workers get a copy, so changing its settings is no race.
type loader struct {
	fsys        fs.FS
	scenes      func(Key) (Loaded, error)
	searchPaths []string
	headless    bool
	textures    TextureMode
	meshes      *shared[asset.Mesh]
	images      *shared[asset.Embedded]
}

func newLoader(o Options) loader {
	return loader{
		fsys:     o.FS,
		scenes:   o.Scenes,
		headless: o.Headless,
		textures: o.Textures,
		meshes:   &shared[asset.Mesh]{},
		images:   &shared[asset.Embedded]{},
	}
}

func (l loader) load(k Key) (Loaded, error) {
	if !isBuiltin(k.Name) {
		k.Name, _ = asset.Locate(l.fsys, k.Name)
	}
	switch k.Type {
	case Section, Prefab:
		if l.scenes == nil {
			return Loaded{}, errors.New("this manager was given no way to load scenes")
		}
		return l.scenes(k)
	case Model:
		return l.readModel(k.Name)
	case Brush:
		return l.brush(k.Name)
	case Forest:
		return l.forest(k.Name)
	case Shader:
		return l.shader(k.Name)
	case Texture:
		return l.texture(k.Name, func() ([]byte, error) { return asset.ReadFile(l.fsys, k.Name) })
	}
	return Loaded{}, fmt.Errorf("a %s is not a file of its own", k.Type)
}

func (l loader) readModel(name string) (Loaded, error) {
	visited := &trail{FS: l.fsys}
	var fsys fs.FS = visited
	if _, converted := formats.Converted(name); converted {
		// The converter is another program, which reads the disk itself.
		fsys = l.fsys
	}
	model, err := formats.ReadModel(fsys, name, l.searchPaths)
	if err != nil {
		return Loaded{Files: visited.files()}, err
	}
	return l.model(name, model), nil
}
