package source

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
)

// textureFolders are where projects keep textures, beside a model or a folder above it.
var textureFolders = []string{
	"textures", "texture", "tex", "images", "maps", "shared", "shared/textures", "data/textures", "materials/textures",
}

const (
	// levelsUp is how many folders above the model's are searched for textureFolders.
	levelsUp = 6
	// maxPath is longer than any system's paths, and keeps the search for a damaged one short.
	maxPath = 4096
	// maxTwinSearches bounds the time spent on a file that names thousands of missing textures.
	maxTwinSearches = 500
)

// CheckContent refuses an empty file, and a Git LFS pointer.
func CheckContent(name string, data []byte) error {
	switch {
	case len(data) == 0:
		return asset.Errorf(name, 0, "the file is empty")
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return asset.Errorf(name, 0, "this is a Git LFS pointer, not the file itself; run git lfs pull")
	}
	return nil
}

// Texture returns the name under which a texture really exists. The spellings
// are the ways to read what is written at a place, most likely first. If there
// is no such file it reports that, once, and returns "".
func (s *Source) Texture(at Place, spellings ...string) string {
	written := asset.Join(slash.Dir(at.File), spellings[0])
	if found, ok := s.textures[written]; ok || len(s.textures) > MaxReferences {
		return found
	}
	found := ""
	for _, ref := range spellings {
		found = s.OptionalTexture(at, ref)
		if found != "" {
			break
		}
	}
	if !isImage(found) && len(s.textures) < maxTwinSearches {
		if twin := s.twinOf(at, spellings[0]); twin != "" {
			s.Warnf(at, `textures that are missing or cannot be read are replaced by images of the same name, `+
				`such as "%.300s" by "%s"`, spellings[0], path.Base(twin))
			found = twin
		}
	}
	if found == "" {
		s.Report(s.Missing(at, "texture", spellings[0]))
	}
	s.textures[written] = found
	return found
}

// OptionalTexture is [Source.Texture] for a file that may be missing without a word.
func (s *Source) OptionalTexture(at Place, ref string) string {
	if found := s.Find(at, ref); found != "" {
		return found
	}
	return s.search(ref, s.sharedFolders())
}

// Find returns the name of a file that is written as ref at a place: as
// written, else by the end of its path beside the model. It returns "" if there is none.
func (s *Source) Find(at Place, ref string) string {
	if len(ref) > maxPath {
		return ""
	}
	dir := slash.Dir(at.File)
	if name := s.file(asset.Join(dir, ref)); name != "" {
		return name
	}
	return s.search(ref, slices.Compact([]string{dir, slash.Dir(s.Name)}))
}

// FindAbove is [Source.Find] for a path that may count from any folder above the file that names it.
// The path may also start with folders that are no longer there.
func (s *Source) FindAbove(at Place, ref string) string {
	if len(ref) > maxPath {
		return ""
	}
	folders := []string{slash.Dir(at.File)}
	for dir := folders[0]; dir != slash.Dir(dir) && len(folders) <= levelsUp; {
		dir = slash.Dir(dir)
		folders = append(folders, dir)
	}
	for tail, more := asset.Join("", ref), true; more; _, tail, more = strings.Cut(tail, "/") {
		for _, folder := range folders {
			if name := s.file(asset.Join(folder, tail)); name != "" {
				return name
			}
		}
	}
	return ""
}

// Missing returns the problem of a file that was not found, and adds it to the
// model's files so that its arrival is noticed.
func (s *Source) Missing(at Place, what, ref string) asset.Problem {
	if strings.Contains(ref, "://") {
		return asset.Errorf(at.File, at.Line, `%s "%.300s" is a URL; Diorama reads only files`, what, ref)
	}
	name := asset.Join(slash.Dir(at.File), ref)
	if !s.isRemote(name) {
		if _, err := fs.Stat(s.fsys, name); err == nil {
			return asset.Errorf(at.File, at.Line, `%s "%.300s" is a folder, a device or a pipe, not a file`, what, ref)
		}
		s.Depend(name)
	}
	return asset.Errorf(at.File, at.Line, `%s "%.300s" was not found`, what, ref)
}

// Read returns the content of a file that [Source.Find] found, and adds it to the model's files.
func (s *Source) Read(name string) ([]byte, error) {
	s.Depend(name)
	data, err := asset.ReadFile(s.fsys, name)
	if err == nil {
		err = CheckContent(name, data)
	}
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	return data, nil
}

// Depend adds a file to the model's files.
func (s *Source) Depend(name string) {
	if !s.files[name] {
		s.files[name] = true
		s.Model.Files = append(s.Model.Files, name)
	}
}

// search looks in each folder for the last three, two and one parts of a path.
func (s *Source) search(ref string, folders []string) string {
	if len(ref) > maxPath {
		return ""
	}
	parts := strings.FieldsFunc(ref, func(r rune) bool { return r == '/' || r == '\\' })
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "." || part == ".." })
	for _, folder := range folders {
		for i := max(0, len(parts)-3); i < len(parts); i++ {
			if name := s.file(slash.Join(folder, parts[i:]...)); name != "" {
				return name
			}
		}
	}
	return ""
}

// sharedFolders returns the folders away from the model that may hold its textures, nearest first.
func (s *Source) sharedFolders() []string {
	if s.folders != nil {
		return s.folders
	}
	s.folders = []string{}
	add := func(folder string) {
		if found, ok := asset.Locate(s.listed, folder); ok && !slices.Contains(s.folders, found) {
			s.folders = append(s.folders, found)
		}
	}
	dir := slash.Dir(s.Name)
	for range levelsUp + 1 {
		for _, folder := range textureFolders {
			add(slash.Join(dir, folder))
		}
		if dir == slash.Dir(dir) {
			break
		}
		dir = slash.Dir(dir)
	}
	for _, folder := range s.searchPaths {
		add(asset.Join(".", folder))
	}
	return s.folders
}

// file returns the true name of a regular file, or "".
func (s *Source) file(name string) string {
	if s.isRemote(name) {
		return ""
	}
	if found, ok := asset.Locate(s.listed, name); ok {
		if info, err := fs.Stat(s.fsys, found); err == nil && info.Mode().IsRegular() {
			return found
		}
	}
	return ""
}

// isRemote reports whether a name must not be looked up, since Windows would contact whatever machine a model names.
// The user chose the shares that hold the model and the search paths, so those may be.
func (s *Source) isRemote(name string) bool {
	if !strings.HasPrefix(name, "//") {
		return strings.Contains(name, "://")
	}
	share := slash.Volume(name)
	isOnShare := func(chosen string) bool { return share != "" && strings.EqualFold(slash.Volume(chosen), share) }
	return !isOnShare(s.Name) && !slices.ContainsFunc(s.searchPaths, isOnShare)
}
