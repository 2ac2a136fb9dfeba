package slash

import "io/fs"

// WalkDir is [fs.WalkDir], below the root's volume.
func WalkDir(fsys fs.FS, root string, visit fs.WalkDirFunc) error {
	volume, rest := splitVolume(root)
	return fs.WalkDir(volumeFS{fsys, volume}, rest, func(name string, entry fs.DirEntry, err error) error {
		return visit(volume+name, entry, err)
	})
}

// volumeFS is the files of one volume, by their names without it.
type volumeFS struct {
	all    fs.FS
	volume string
}

func (v volumeFS) Open(name string) (fs.File, error)     { return v.all.Open(v.volume + name) }
func (v volumeFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(v.all, v.volume+name) }

func (v volumeFS) ReadDir(name string) ([]fs.DirEntry, error) {
	return fs.ReadDir(v.all, v.volume+name)
}
