package xmlio

import (
	"io/fs"

	"diorama/resources/asset"
	"diorama/scene"
)

// MaxFileSize is the size of the largest scene file.
const MaxFileSize = 256 << 20

// ReadText returns the bytes of a scene file, for [Decode].
// It refuses what is too large, or is no file, without opening it.
func ReadText(fsys fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(fsys, name); err == nil && info.Size() > MaxFileSize {
		mebibytes := (info.Size() + 1<<20 - 1) >> 20 // Rounded up.
		return nil, asset.Errorf(name, 0, "is %d MiB; the limit for a scene is %d MiB", mebibytes, MaxFileSize>>20)
	}
	raw, err := asset.ReadFile(fsys, name)
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	return raw, nil
}

// The limits on a file's XML, besides [MaxNodes], [scene.MaxDepth], maxElementDepth and maxAttributes.
const (
	// maxPieces counts elements and comments, and maxValues attributes, in the whole file.
	maxPieces    = 8_000_000
	maxValues    = 32_000_000
	maxTagLength = 64 << 20
)

// checkLimits refuses a file that is past a limit. What is malformed is left to the parser.
func checkLimits(name string, text []byte) error {
	_, err := survey(name, text, 0)
	return err
}

// maxHeights is a little over sixteen of the largest terrains. One line of a file asks for millions of them.
const maxHeights = 70_000_000

func checkTerrains(name string, f *scene.File) error {
	heights := 0
	for i := range f.Nodes {
		t, _ := scene.First[scene.Terrain](f.Nodes[i].Entries)
		heights += t.Resolution * t.Resolution
		if heights > maxHeights {
			return asset.Errorf(name, int(f.Nodes[i].Line),
				"the file's terrains hold more than %d heights; put some in sections", maxHeights)
		}
	}
	return nil
}
