package xmlio

import (
	"bytes"
	"io/fs"
	"path"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio/internal/dotscene"
)

// IsDotScene reports whether name is that of an Ogre DotScene. [Read] imports one, and [Save] refuses its name.
func IsDotScene(name string) bool { return strings.EqualFold(path.Ext(name), ".scene") }

func decodeDotScene(fsys fs.FS, name string, raw []byte) (*scene.File, error) {
	// The parser's own count sees only the nodes of Diorama's format, and parsing this many takes long.
	if bytes.Count(raw, []byte("<node"))-bytes.Count(raw, []byte("<nodes")) > MaxNodes {
		return nil, asset.Errorf(name, 0, "the file holds more than %d nodes", MaxNodes)
	}
	src, err := parse(name, raw)
	if err != nil {
		return nil, err
	}
	f, err := dotscene.Read(dotscene.Document{Name: name, FS: fsys, XML: src.doc, Line: src.line, MaxNodes: MaxNodes})
	if err != nil {
		return nil, err
	}
	fillIDs(f.Nodes)
	if err := f.Nodes.Check(); err != nil {
		return nil, asset.Errorf(name, 0, "%v", err)
	}
	return f, nil
}

// DotScene is a scene to write for Ogre, with what its components show, which only a world knows.
type DotScene = dotscene.Export

// EncodeDotScene returns the files of an Ogre scene with that name on [asset.Disk], for [WriteFiles]: the meshes,
// materials and textures that go beside it, and then the scene. The problems are what could not be carried.
func EncodeDotScene(s DotScene, name string) ([]Output, []asset.Problem, error) {
	files, problems, err := dotscene.Encode(s, name)
	if err == nil {
		err = checkLimits(name, files[len(files)-1].Data)
	}
	if err != nil {
		return nil, nil, asset.Errorf(name, 0, "cannot be written: %s", asset.ProblemOf(name, err).Message)
	}
	return files, problems, nil
}
