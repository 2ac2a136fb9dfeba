// Package demo holds the built-in level, a bus depot in a valley.
//
// The program in the generate folder makes the level's files. They are
// committed and embedded, so that writing them out costs no more than a copy.
package demo

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"diorama/xmlio"
)

//go:generate go run ./generate

//go:embed level
var level embed.FS

// Write writes the level to dir/demo.xml, with its assets, and creates dir if need be.
// Files that are already as they should be are left alone. If one differs, the user may
// have edited it: Write then writes nothing, and returns an error that names it and wraps [fs.ErrExist].
func Write(dir string) error {
	type file struct {
		name string
		data []byte
	}
	var missing []file
	err := fs.WalkDir(level, "level", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := level.ReadFile(name)
		if err != nil {
			return err
		}
		target := filepath.Join(dir, filepath.FromSlash(strings.TrimPrefix(name, "level/")))
		err = compare(target, data)
		if errors.Is(err, fs.ErrNotExist) {
			missing = append(missing, file{target, data})
			return nil
		}
		return err
	})
	if err != nil {
		return err
	}
	for _, f := range missing {
		if err := os.MkdirAll(filepath.Dir(f.name), 0o777); err != nil {
			return err
		}
		// Half a file would pass for an edited one next time, so each is written atomically.
		if err := xmlio.WriteFile(f.name, f.data); err != nil {
			return err
		}
	}
	return nil
}

// compare returns nil if a file holds exactly want.
func compare(name string, want []byte) error {
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() && info.Size() == int64(len(want)) {
		if got, err := os.ReadFile(name); err != nil || bytes.Equal(got, want) {
			return err
		}
	}
	return editedError(name)
}

// editedError is the name of a file that is in the way.
type editedError string

func (e editedError) Error() string {
	return string(e) + ": exists and differs from the demo's file; remove it or choose another folder"
}

func (editedError) Unwrap() error { return fs.ErrExist }
