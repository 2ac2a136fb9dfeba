// Package formats reads model and texture files into the neutral form of
// package asset.
//
// It is one explicit table of importers over fs.FS, and each format's reader is
// an internal package. Draco meshes and OpenEXR images need C libraries, which a
// program gets by importing diorama/resources/draco and diorama/resources/exr.
//
// Reading a model finds its textures, but decodes one only where a material cannot
// be understood without it, so that what needs only the shape seldom pays for the
// pictures. All functions may be called from any goroutine.
package formats

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/ac3d"
	"diorama/resources/internal/builtin"
	"diorama/resources/internal/gltf"
	"diorama/resources/internal/obj"
	"diorama/resources/internal/ogre"
	"diorama/resources/internal/picture"
	"diorama/resources/internal/source"
)

type importer struct {
	extension string
	read      func(src *source.Source, data []byte) error
}

var importers = []importer{
	{"ac", ac3d.Read},
	{"acc", ac3d.Read},
	{"gltf", gltf.Read},
	{"glb", gltf.Read},
	{"obj", obj.Read},
	{"mesh", ogre.Read},
	{"mesh.xml", ogre.Read},
}

// ModelExtensions returns the extensions of model files, in lower case and without dots.
func ModelExtensions() []string {
	extensions := make([]string, len(importers))
	for i, imp := range importers {
		extensions[i] = imp.extension
	}
	return append(extensions, assimpExtensions...)
}

// ImageExtensions returns the extensions of texture files, in lower case and without dots.
func ImageExtensions() []string { return picture.Extensions() }

// IsModel reports whether name is a built-in shape, or has a model's extension in any letter case.
func IsModel(name string) bool {
	return slices.Contains(ModelExtensions(), extension(name)) || slices.Contains(builtin.Names(), name)
}

// IsImage reports whether name has a texture's extension in any letter case.
func IsImage(name string) bool { return slices.Contains(ImageExtensions(), extension(name)) }

func extension(name string) string {
	if ogre.IsXML(name) {
		return "mesh.xml"
	}
	return strings.ToLower(strings.TrimPrefix(path.Ext(name), "."))
}

// ReadModel reads a model file from fsys, which may be [asset.Disk]. The names
// "builtin:cube", "builtin:sphere", "builtin:cylinder" and "builtin:plane" need no file.
//
// searchPaths are further folders of fsys in which to look for textures. A
// texture or a material library that is missing is among the model's Problems.
//
// A file that ends in .xml, and is no Ogre mesh, is read as a FlightGear wrapper.
// An Ogre mesh that does not exist is read from its XML form, name+".xml".
// If there is no file called name, the error satisfies errors.Is(err, fs.ErrNotExist).
// Every other error is an [asset.Problem].
func ReadModel(fsys fs.FS, name string, searchPaths []string) (*asset.Model, error) {
	if strings.HasPrefix(name, builtin.Prefix) {
		if model := builtin.Model(name); model != nil {
			return model, nil
		}
		return nil, asset.Errorf(name, 0, "no such shape; there are %s", strings.Join(builtin.Names(), ", "))
	}
	data, err := asset.ReadFile(fsys, name)
	if errors.Is(err, fs.ErrNotExist) && extension(name) == "mesh" {
		if twin, found := asset.Locate(fsys, name+".xml"); found {
			model, err := ReadModel(fsys, twin, searchPaths)
			if err == nil {
				model.Files = append(model.Files, twin)
			}
			return model, err
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, err
	} else if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	i := slices.Index(ModelExtensions(), extension(name))
	if i < 0 && extension(name) != wrapperExtension {
		known := strings.Join(ModelExtensions(), ", .")
		return nil, asset.Errorf(name, 0, "not a model that Diorama reads (.%s)", known)
	}
	if err := source.CheckContent(name, data); err != nil {
		return nil, err
	}
	if _, ok := Converted(name); ok {
		return readConverted(fsys, name, data, searchPaths)
	}
	src := source.New(fsys, name, searchPaths)
	if extension(name) == wrapperExtension {
		err = readWrapper(fsys, src, data)
	} else {
		err = importers[i].read(src, data)
	}
	if err != nil {
		return nil, err
	}
	return src.Finish()
}

// DecodeImage decodes a texture, whose format it tells from the content. The name
// is for messages, and for TGA, which has no signature. Errors are of type [asset.Problem].
func DecodeImage(name string, encoded []byte) (*asset.Image, error) {
	if err := source.CheckContent(name, encoded); err != nil {
		return nil, err
	}
	return picture.Decode(name, encoded)
}
