package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"diorama/internal/slash"
)

// MaxFileSize is the size of the largest file that Diorama reads.
const MaxFileSize = 1 << 30

// Disk is the computer's own file system. Unlike other file systems its names
// are absolute paths, with forward slashes, as [DiskPath] returns them: a scene
// may refer to a model anywhere, and a message should name it as the user does.
type Disk struct{}

// Open implements fs.FS.
func (Disk) Open(name string) (fs.File, error) { return os.Open(filepath.FromSlash(name)) }

// Stat implements fs.StatFS, so that a pipe can be refused without opening it.
func (Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.FromSlash(name)) }

// DiskPath returns the name on [Disk] of a path that the user gave. Links among
// its folders are followed, so that ".." from there means what it does to the system.
func DiskPath(osPath string) string {
	if strings.Contains(osPath, "://") {
		return osPath // so that ReadFile can say that it is a URL
	}
	if abs, err := filepath.Abs(osPath); err == nil {
		osPath = abs
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(osPath)); err == nil {
		osPath = filepath.Join(dir, filepath.Base(osPath))
	}
	return filepath.ToSlash(osPath)
}

// ReadFile reads a whole file. It refuses devices, pipes, folders, URLs and
// files over [MaxFileSize]. Its errors satisfy errors.Is(err, fs.ErrNotExist) for a missing file.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	refuse := func(cause error) ([]byte, error) {
		return nil, &fs.PathError{Op: "read", Path: name, Err: cause}
	}
	if strings.Contains(name, "://") {
		return refuse(errors.New("is a URL; Diorama reads only files"))
	}
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return refuse(errors.New("is a folder, not a file"))
	case !info.Mode().IsRegular():
		return refuse(errors.New("is a device or a pipe, not a file"))
	case info.Size() > MaxFileSize:
		return refuse(fmt.Errorf("is %d MiB; the limit is %d MiB", info.Size()>>20, MaxFileSize>>20))
	}
	return fs.ReadFile(fsys, name)
}

// Locate returns the name under which a file exists, in whatever letter case
// its path is stored. It returns name and false if there is no such file.
func Locate(fsys fs.FS, name string) (string, bool) {
	info, err := fs.Stat(fsys, name)
	exists := err == nil
	if exists {
		if stored, known := spellingWithoutListing(fsys, name, info); known {
			return stored, true
		}
	}
	parent, base := slash.Dir(name), path.Base(name)
	if parent == name {
		return name, exists
	}
	dir, ok := Locate(fsys, parent)
	if !ok {
		return name, exists
	}
	folder, err := fs.Stat(fsys, dir)
	if err != nil || !folder.IsDir() {
		return name, exists
	}
	found := listingOf(fsys, dir, folder).find(base)
	if found == "" {
		return name, exists
	}
	return slash.Join(dir, found), true
}

// spellingWithoutListing returns how the name of a file that exists is stored, unless only the listings of its
// folders can tell. Those are slow to read for each of a thousand files.
func spellingWithoutListing(fsys fs.FS, name string, info fs.FileInfo) (stored string, known bool) {
	if runtime.GOOS == "windows" && filepath.IsAbs(name) {
		// This asks Windows for the spelling of each part. It also follows links, and then tells nothing.
		stored, err := filepath.EvalSymlinks(name)
		stored = filepath.ToSlash(stored)
		return stored, err == nil && strings.EqualFold(stored, name)
	}
	folder, base := path.Split(name)
	otherCase := strings.ToUpper(base)
	if otherCase == base {
		otherCase = strings.ToLower(base)
	}
	other, err := fs.Stat(fsys, folder+otherCase)
	ignoresCase := err == nil && os.SameFile(info, other)
	return name, !ignoresCase
}

// Resolve returns the one name of a file that can be reached by several: in its stored letter case and,
// on [Disk], with links among its folders followed. A link to a scene is followed too, since the
// paths in a scene count from its real file.
func Resolve(fsys fs.FS, name string) string {
	name, found := Locate(fsys, name)
	if _, onDisk := fsys.(Disk); !onDisk || !found || !filepath.IsAbs(name) {
		return name
	}
	if info, err := os.Lstat(name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if target, err := filepath.EvalSymlinks(name); err == nil && isSceneName(target) {
			return filepath.ToSlash(target)
		}
	}
	return DiskPath(name)
}

// isSceneName reports whether a name is that of a Diorama or an Ogre scene. An Ogre mesh may end in .xml too.
func isSceneName(name string) bool {
	name = strings.ToLower(name)
	return path.Ext(name) == ".scene" || path.Ext(name) == ".xml" && !strings.HasSuffix(name, ".mesh.xml")
}
