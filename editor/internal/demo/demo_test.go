package demo

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteCopiesTheLevelAndMayBeRepeated(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	for range 2 {
		if err := Write(dir); err != nil {
			t.Fatal(err)
		}
		for name, want := range embedded(t) {
			if got, err := os.ReadFile(filepath.Join(dir, name)); !bytes.Equal(got, want) {
				t.Errorf("%s is not the embedded file (%v)", name, err)
			}
		}
		if err := os.RemoveAll(filepath.Join(dir, "models")); err != nil {
			t.Fatal(err)
		}
	}
}

func TestWriteWritesNothingIfAFileIsInTheWay(t *testing.T) {
	original := embedded(t)["textures/sky.png"]
	for name, obstruct := range map[string]func(string) error{
		"shorter":     func(file string) error { return os.WriteFile(file, []byte("mine"), 0o666) },
		"same length": func(file string) error { return os.WriteFile(file, make([]byte, len(original)), 0o666) },
		"folder":      func(file string) error { return os.Mkdir(file, 0o777) },
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			file := filepath.Join(dir, "textures", "sky.png")
			if err := errors.Join(os.Mkdir(filepath.Dir(file), 0o777), obstruct(file)); err != nil {
				t.Fatal(err)
			}
			if err := Write(dir); !errors.Is(err, fs.ErrExist) || !strings.HasPrefix(err.Error(), file+": ") {
				t.Errorf("got %v, want an fs.ErrExist that names %s", err, file)
			}
			if entries, _ := os.ReadDir(dir); len(entries) != 1 {
				t.Errorf("the folder now holds %v", entries)
			}
			if now, _ := os.ReadFile(file); bytes.Equal(now, original) {
				t.Error("the file was overwritten")
			}
		})
	}
}

func TestWriteRefusesAFileAsItsFolder(t *testing.T) {
	file := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(file, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := Write(file); err == nil || !strings.Contains(err.Error(), file) {
		t.Errorf("got %v, want an error that names %s", err, file)
	}
}

// embedded returns the level's files by their paths from demo.xml.
func embedded(t *testing.T) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	err := fs.WalkDir(level, "level", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[strings.TrimPrefix(name, "level/")], err = level.ReadFile(name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
