package formats

import (
	"io"
	"io/fs"

	"diorama/resources/asset"
	"diorama/resources/internal/flightgear"
	"diorama/resources/internal/source"
)

// wrapperExtension is that of FlightGear's wrappers. It is not among [ModelExtensions], since scenes have it too.
const wrapperExtension = "xml"

// IsWrapper reports whether a file is a FlightGear wrapper: a model that only its content tells from a scene.
// It reads the start of a file whose name ends in .xml.
func IsWrapper(fsys fs.FS, name string) bool {
	if extension(name) != wrapperExtension {
		return false
	}
	name, _ = asset.Locate(fsys, name)
	// Opening a pipe would block.
	if info, err := fs.Stat(fsys, name); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := fsys.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	// A licence in a comment may come first.
	const longestPrologue = 64 << 10
	start, err := io.ReadAll(io.LimitReader(file, longestPrologue))
	return err == nil && flightgear.IsWrapper(start)
}

func readWrapper(fsys fs.FS, src *source.Source, data []byte) error {
	return flightgear.Read(src, data, func(name string, textureFolders []string) (*asset.Model, error) {
		return ReadModel(fsys, name, textureFolders)
	})
}
