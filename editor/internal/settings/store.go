package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"diorama/resources/asset"
	"diorama/xmlio"

	"github.com/adrg/xdg"
)

// Folder returns where the settings and the user's themes are.
func Folder() string { return filepath.Join(xdg.ConfigHome, "diorama") }

// Store is a settings file.
type Store struct {
	Settings
	path    string
	written []byte
	// frozen keeps a file that could not be read, such as a newer Diorama's, from being overwritten.
	frozen bool
	// due is when the settings are next written, or zero. failed says that such a write has failed.
	due    time.Time
	failed bool
}

// Load reads the settings in a folder. Whatever is wrong with them, the store is
// usable: it then holds the defaults, and the error says why.
func Load(folder string) (*Store, error) {
	s := &Store{Settings: Default(), path: filepath.Join(folder, "settings.json")}
	raw, err := asset.ReadFile(asset.Disk{}, s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err != nil {
		s.frozen = true
		return s, asset.Errorf(s.path, 0, "%s. %s", asset.ProblemOf(s.path, err).Message, leftAlone)
	}
	raw, err = asset.Text(raw)
	var header struct{ Version int }
	if err == nil && json.Unmarshal(raw, &header) == nil && header.Version > version {
		s.frozen = true
		return s, asset.Errorf(s.path, 0, "is from a newer Diorama. %s", leftAlone)
	}
	if err == nil {
		err = json.Unmarshal(raw, &s.Settings)
	}
	if err != nil {
		s.Settings = Default()
		return s, s.setAside(raw, err)
	}
	s.limit()
	return s, nil
}

func (s *Store) setAside(raw []byte, cause error) error {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](cause); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](cause); ok {
		offset, cause = mismatch.Offset, fmt.Errorf("%s cannot be a %s", mismatch.Field, mismatch.Value)
	}
	kept := "the file is kept as settings.json.damaged"
	s.frozen = os.Rename(s.path, s.path+".damaged") != nil
	if s.frozen {
		kept = "the file is left as it is"
	}
	line := 1 + bytes.Count(asset.EndLines(raw)[:min(offset, int64(len(raw)))], []byte("\n"))
	return asset.Errorf(s.path, line, "%v. The defaults are in use, and %s", cause, kept)
}

// leftAlone ends the message about a file that is neither used nor overwritten.
const leftAlone = "The defaults are in use, and the file is left as it is"

// Save writes the settings if they have changed.
func (s *Store) Save() error {
	text, err := json.MarshalIndent(s.Settings, "", "  ")
	if err != nil || s.frozen || bytes.Equal(text, s.written) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o777); err != nil {
		return asset.ProblemOf(s.path, err)
	}
	if err := xmlio.WriteFile(s.path, append(slices.Clip(text), '\n')); err != nil {
		return err
	}
	s.written = text
	return nil
}

// SaveSoon notes that the settings may have changed. A run of changes is written once, a second after the first.
func (s *Store) SaveSoon() {
	if s.due.IsZero() {
		s.due = time.Now().Add(time.Second)
	}
}

// SaveDue reports whether SaveSoon has been called, and how long it is until SaveQuietly should be.
func (s *Store) SaveDue() (wait time.Duration, wanted bool) {
	return time.Until(s.due), !s.due.IsZero()
}

// SaveQuietly is Save for a user who did not ask. It returns only the first failure, so that they are told once.
func (s *Store) SaveQuietly() error {
	s.due = time.Time{}
	err := s.Save()
	if s.failed {
		return nil
	}
	s.failed = err != nil
	return err
}
