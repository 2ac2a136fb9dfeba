package formats

import (
	"io/fs"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/internal/ogre"
	"diorama/resources/internal/source"
)

// OgreResources finds the meshes and materials that an Ogre scene names. Ogre
// knows them by name alone, and leaves it to each program where they are.
type OgreResources struct {
	fsys    fs.FS
	src     *source.Source
	folders []string
	library *ogre.Library
	meshes  map[string]string
	labels  map[string][]string
}

// NewOgreResources returns the resources in some folders of fsys, and near the scene file called name.
func NewOgreResources(fsys fs.FS, name string, folders []string) *OgreResources {
	dir := slash.Dir(name)
	folders = append([]string{dir}, folders...)
	for _, usual := range []string{"models", "meshes", "../models", "../meshes"} {
		folders = append(folders, slash.Join(dir, usual))
	}
	src := source.New(fsys, name, folders)
	return &OgreResources{fsys, src, folders, ogre.NewLibrary(src, folders), map[string]string{}, map[string][]string{}}
}

// Mesh returns the file of the mesh that is written as ref, which may exist only as XML.
// If there is none it returns where one would be beside the scene.
func (o *OgreResources) Mesh(ref string) string {
	if _, known := o.meshes[ref]; !known {
		o.meshes[ref] = o.findMesh(ref)
	}
	return o.meshes[ref]
}

func (o *OgreResources) findMesh(ref string) string {
	for _, suffix := range []string{"", ".xml"} {
		for _, folder := range o.folders {
			if found := o.src.Find(source.Place{File: slash.Join(folder, "any")}, ref+suffix); found != "" {
				return found
			}
		}
	}
	return asset.Join(slash.Dir(o.src.Name), ref)
}

// Submeshes returns the material name that [ReadModel] gives each submesh of
// a mesh file, all of them different. It returns nil if the file cannot be read.
func (o *OgreResources) Submeshes(name string) []string {
	if _, known := o.labels[name]; !known {
		// Whoever loads the mesh reports what is wrong with it.
		o.labels[name] = nil
		if data, err := asset.ReadFile(o.fsys, name); err == nil && len(data) > 0 {
			o.labels[name], _ = ogre.Labels(source.New(o.fsys, name, nil), data)
		}
	}
	return o.labels[name]
}

// Material returns the material that a line of the scene names, or false if no script defines it.
func (o *OgreResources) Material(name string, line int) (asset.Material, bool) {
	look, found := o.library.Material(o.src.At(line), name)
	return look.Material, found
}

// Scripts returns the files that the materials so far came from, and the textures that were missing.
func (o *OgreResources) Scripts() []string { return o.src.Model.Files }

// Problems returns what was wrong with the materials so far.
func (o *OgreResources) Problems() []asset.Problem { return o.src.Model.Problems }

// EncodeOgreMesh returns a model's surfaces, in the model's space, as one binary Ogre mesh that names their materials.
func EncodeOgreMesh(model *asset.Model) ([]byte, error) { return ogre.EncodeMesh(model) }

// AppendOgreMaterial appends a surface's material as a script, which meshes from [EncodeOgreMesh] refer to by name.
// The names of its material and texture must be words without spaces, quotes or braces.
func AppendOgreMaterial(script []byte, s asset.Surface) []byte { return ogre.AppendMaterial(script, s) }
