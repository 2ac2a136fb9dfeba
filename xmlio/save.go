package xmlio

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/google/renameio/v2/maybe"
)

// Save writes a scene to the file that has the given name on [asset.Disk].
// Until it succeeds, the old file is whole.
func Save(f *scene.File, name string) error { return WriteFile(name, Encode(f, path.Dir(name))) }

// WriteFile replaces a file atomically. It keeps the file's permissions, and
// writes through a symbolic link instead of replacing it.
func WriteFile(name string, data []byte) error {
	target := filepath.FromSlash(name)
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return asset.Errorf(name, 0, "cannot save over a folder, a device or a pipe")
	} else if err == nil && info.Mode().Perm()&0o222 == 0 {
		return asset.Errorf(name, 0, "cannot save: the file is read-only")
	}
	switch err := maybe.WriteFile(target, data, 0o666); {
	case errors.Is(err, fs.ErrNotExist):
		return asset.Errorf(name, 0, "cannot save: its folder does not exist")
	case err != nil:
		return asset.Errorf(name, 0, "cannot save: %s", asset.ProblemOf(name, err).Message)
	}
	return nil
}
