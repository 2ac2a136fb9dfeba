package xmlio

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/google/renameio/v2/maybe"
)

// Save writes a scene to the file that has the given name on [asset.Disk], and beside
// it a file for each sculpted terrain. It replaces no file until it has written them
// all, and leaves alone those that would not change. It does not change f.
func Save(f *scene.File, name string) error {
	if _, err := targetOf(name); err != nil {
		return err
	}
	f, files := withSideFiles(f, name)
	if text := Encode(f, path.Dir(name)); !holds(name, text) {
		// The scene comes last, so that it never names a file that is not there yet.
		files = append(files, output{name, text})
	}
	return writeAll(files)
}

// output is a file to write.
type output struct {
	name string
	data []byte
}

func holds(name string, data []byte) bool {
	old, err := asset.ReadFile(asset.Disk{}, name)
	return err == nil && bytes.Equal(old, data)
}

// WriteFile replaces a file atomically. It keeps the file's permissions, and
// writes through a symbolic link instead of replacing it.
func WriteFile(name string, data []byte) error {
	target, err := targetOf(name)
	if err != nil {
		return err
	}
	return saveProblem(name, maybe.WriteFile(target, data, 0o666))
}

// writeAll is WriteFile for several files, of which none is replaced if any cannot be written.
func writeAll(files []output) error {
	if len(files) == 1 {
		return WriteFile(files[0].name, files[0].data)
	}
	var renames [][2]string
	for _, file := range files {
		target, err := targetOf(file.name)
		if err != nil {
			return err
		}
		temporary := filepath.Join(filepath.Dir(target), ".diorama-"+rand.Text())
		defer os.Remove(temporary)
		if err = maybe.WriteFile(temporary, file.data, 0o666); err == nil {
			err = copyPermissions(target, temporary)
		}
		if err != nil {
			return saveProblem(file.name, err)
		}
		renames = append(renames, [2]string{temporary, target})
	}
	for i, names := range renames {
		if err := os.Rename(names[0], names[1]); err != nil {
			return saveProblem(files[i].name, errors.Unwrap(err))
		}
	}
	return nil
}

func copyPermissions(from, to string) error {
	if info, err := os.Stat(from); err == nil {
		return os.Chmod(to, info.Mode().Perm())
	}
	return nil
}

// targetOf returns the path that saving to a name replaces, or why nothing may be saved there.
func targetOf(name string) (string, error) {
	target := filepath.FromSlash(name)
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return "", asset.Errorf(name, 0, "cannot save over a folder, a device or a pipe")
	} else if err == nil && info.Mode().Perm()&0o222 == 0 {
		return "", asset.Errorf(name, 0, "cannot save: the file is read-only")
	}
	return target, nil
}

func saveProblem(name string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return asset.Errorf(name, 0, "cannot save: its folder does not exist")
	case err != nil:
		return asset.Errorf(name, 0, "cannot save: %s", asset.ProblemOf(name, err).Message)
	}
	return nil
}
