// Package mend makes up for what the assimp program gets wrong, in the same way under each of its versions.
// The corrections go into the .glb itself, since a packed scene has only that.
package mend

import (
	"path"
	"strings"

	"diorama/resources/internal/gltf"
	"diorama/resources/internal/source"
)

// Output returns a corrected copy of glb, the content of src, or nil if it needs no correction or has had it.
// It was converted from the file called name, whose content is original.
func Output(src *source.Source, glb []byte, name string, original []byte) ([]byte, error) {
	switch extension := strings.ToLower(path.Ext(name)); {
	case extension == ".fbx" && gltf.IsAsAssimpWroteIt(src, glb):
		// assimp 5.2 leaves the root alone. Later ones turn it, and apply the file's unit to it a second time.
		return gltf.Amend(src, glb, gltf.Amendments{Root: new(fbxAxes(original))})
	case extension == ".ply" && gltf.IsAsAssimpWroteIt(src, glb):
		return gltf.Amend(src, glb, gltf.Amendments{SRGBColours: true})
	case extension == ".stl" && hasSTLColours(original) && gltf.IsAsAssimpWroteIt(src, glb):
		return withSTLColours(src, glb, original)
	}
	return nil, nil
}

// Input returns what to give assimp instead of a file that it would refuse, or nil if the file will do.
func Input(name string, original []byte) ([]byte, error) {
	if !strings.EqualFold(path.Ext(name), ".dae") {
		return nil, nil
	}
	return withoutColladaHoles(original)
}
