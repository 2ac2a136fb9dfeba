package xmlio

import (
	"io/fs"

	"diorama/resources/asset"
)

// MaxFileSize is the size of the largest scene file.
const MaxFileSize = 256 << 20

// ReadText returns the bytes of a scene file, for [Decode]. It refuses what is too large, or is no file, without opening it.
func ReadText(fsys fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(fsys, name); err == nil && info.Size() > MaxFileSize {
		return nil, asset.Errorf(name, 0, "is %d MiB; the limit for a scene is %d MiB", (info.Size()+1<<20-1)>>20, MaxFileSize>>20)
	}
	raw, err := asset.ReadFile(fsys, name)
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	return raw, nil
}
