package source

import (
	"io/fs"
	"path"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
)

// SearchPaths returns the further folders that the user has named.
func (s *Source) SearchPaths() []string { return s.searchPaths }

// List returns the names in a folder that have an extension, in any letter case.
func (s *Source) List(folder, extension string) (names []string) {
	if s.isRemote(folder) {
		return nil
	}
	folder, _ = asset.Locate(s.listed, asset.Join(".", folder))
	if info, err := fs.Stat(s.fsys, folder); err != nil || !info.IsDir() {
		return nil
	}
	entries, _ := s.listed.ReadDir(folder) // An unreadable folder holds nothing that could be found.
	for _, e := range entries {
		if !e.IsDir() && strings.EqualFold(path.Ext(e.Name()), extension) {
			names = append(names, slash.Join(folder, e.Name()))
		}
	}
	return names
}

// Peek returns the content of a file of up to limit bytes, without adding it to the model's files.
func (s *Source) Peek(name string, limit int64) ([]byte, error) {
	if info, err := fs.Stat(s.fsys, name); err == nil && info.Size() > limit {
		return nil, asset.Errorf(name, 0, "is larger than the limit of %d MiB", limit>>20)
	}
	data, err := asset.ReadFile(s.fsys, name)
	if err == nil && len(data) > 0 {
		err = CheckContent(name, data)
	}
	return data, err
}

// listedFS lists each folder once, however many names are looked for in it.
type listedFS struct {
	fs.FS
	listings map[string][]fs.DirEntry
}

func (l *listedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(l.FS, name) }

func (l *listedFS) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, ok := l.listings[name]
	if ok {
		return entries, nil
	}
	entries, err := fs.ReadDir(l.FS, name)
	l.listings[name] = entries
	return entries, err
}
