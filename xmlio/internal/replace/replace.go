// Package replace replaces a set of files so that each is always whole, old or new.
//
// Every file is written and synced under a temporary name beside its target before
// any is renamed. Libraries do that for one file, and may keep their temporary
// file elsewhere; a scene is several, and must tidy up after a process that was killed.
package replace

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"diorama/internal/patient"
	"diorama/resources/asset"

	"golang.org/x/sync/errgroup"
)

// File is a file to write, by its name on [asset.Disk].
type File struct {
	Name string
	Data []byte
}

// All replaces files, in order. It keeps their permissions, and writes through symbolic
// links. If it fails, the files are as they were. Its errors are [asset.Problem] values.
func All(files []File) error {
	return system{writeAndSync, patient.Rename, syncFolder, writersAtOnce}.all(files)
}

// writersAtOnce is how many files are written at a time. A file system serves syncs that wait together in one go.
const writersAtOnce = 16

// system is the calls that tests count, or make fail.
type system struct {
	write      func(*os.File, []byte) error
	rename     func(from, to string) error
	syncFolder func(dir string)
	writers    int
}

func writeAndSync(f *os.File, data []byte) error {
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Sync()
}

// syncFolder makes the renames in a folder outlast a power cut. Not every system can do that.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		folder.Sync()
		folder.Close()
	}
}

// staged is a file that is ready to take its target's place.
type staged struct {
	target, temporary string
	// backup is another name for the old file, if the file system has hard links.
	backup string
	isNew  bool
}

func (s system) all(files []File) error {
	stages := make([]staged, len(files))
	defer func() {
		for _, stage := range stages {
			os.Remove(stage.temporary)
			os.Remove(stage.backup)
		}
	}()
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name
	}
	Sweep(names...)
	if err := s.stageAll(stages, files); err != nil {
		return err
	}
	for i, stage := range stages {
		if err := s.rename(stage.temporary, stage.target); err != nil {
			s.undo(stages[:i])
			return problem(files[i].Name, err)
		}
	}
	synced := map[string]bool{}
	for _, stage := range stages {
		if dir := filepath.Dir(stage.target); !synced[dir] {
			synced[dir] = true
			s.syncFolder(dir)
		}
	}
	return nil
}

// stageAll fills in a stage for each file. Of several errors, it returns that of the first file.
func (s system) stageAll(stages []staged, files []File) error {
	failures := make([]error, len(files))
	var writers errgroup.Group
	writers.SetLimit(s.writers)
	for i, file := range files {
		writers.Go(func() error {
			if err := s.stage(&stages[i], file, i < len(files)-1); err != nil {
				failures[i] = problem(file.Name, err)
			}
			return nil
		})
	}
	writers.Wait()
	return cmp.Or(failures...)
}

// stage writes a file under a temporary name. With mayUndo it also keeps the old file, in case a later rename fails.
func (s system) stage(stage *staged, file File, mayUndo bool) (err error) {
	stage.target, err = Target(file.Name)
	if err != nil {
		return err
	}
	old, err := os.Stat(stage.target)
	mode := fs.FileMode(0o666)
	stage.isNew = err != nil
	if !stage.isNew {
		mode = old.Mode().Perm()
	}
	stage.temporary = prefix(stage.target) + rand.Text()
	f, err := os.OpenFile(stage.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if !stage.isNew {
		// Both fail on file systems that have no owners or permissions, where nothing is lost.
		copyOwner(f, old)
		f.Chmod(mode)
	}
	if !stage.isNew && mayUndo {
		backup := prefix(stage.target) + rand.Text()
		if err := os.Link(stage.target, backup); err == nil {
			stage.backup = backup
		}
	}
	return cmp.Or(s.write(f, file.Data), f.Close())
}

// undo puts back the files that were replaced before a rename failed. One that cannot be put back is whole, and new.
func (s system) undo(stages []staged) {
	for _, stage := range slices.Backward(stages) {
		if stage.isNew {
			os.Remove(stage.target)
		} else if stage.backup != "" {
			s.rename(stage.backup, stage.target)
		}
	}
}

const temporaryMark = ".diorama-"

// IsTemporary reports whether a name is that of a file which a save has yet to rename or remove.
func IsTemporary(name string) bool { return strings.HasPrefix(filepath.Base(name), temporaryMark) }

// prefix starts the temporary names of one target. A checksum stands for its name, which may be too long to add to.
func prefix(target string) string {
	sum := crc32.ChecksumIEEE([]byte(filepath.Base(target)))
	return filepath.Join(filepath.Dir(target), fmt.Sprintf("%s%08x-", temporaryMark, sum))
}

// Sweep removes the temporary files that a killed process left while it saved some files. It lists each folder once.
// Another process that is saving one of those same files now will fail, and say so.
func Sweep(names ...string) {
	folders, prefixes := map[string]bool{}, map[string]bool{}
	for _, name := range names {
		if target, err := Target(name); err == nil {
			folders[filepath.Dir(target)] = true
			prefixes[prefix(target)] = true
		}
	}
	for dir := range folders {
		entries, _ := os.ReadDir(dir) // A folder that cannot be listed may still take a save.
		for _, entry := range entries {
			name := entry.Name()
			if IsTemporary(name) && prefixes[filepath.Join(dir, prefixOf(name))] {
				os.Remove(filepath.Join(dir, name))
			}
		}
	}
}

// prefixOf returns a temporary name without its random end, which has no hyphen.
func prefixOf(temporary string) string { return temporary[:strings.LastIndexByte(temporary, '-')+1] }

const maxLinks = 40

// Target returns the path that saving to a name replaces, or why nothing may be saved there.
func Target(name string) (string, error) {
	target, ok := followLinks(filepath.FromSlash(name))
	if !ok {
		return "", asset.Errorf(name, 0, "cannot save: its symbolic links make a loop")
	}
	// The system has its own idea of links such as /dev/stdout, so it is asked about the name.
	if info, err := os.Stat(filepath.FromSlash(name)); err == nil && !info.Mode().IsRegular() {
		return "", asset.Errorf(name, 0, "cannot save over a folder, a device or a pipe")
	} else if err == nil && info.Mode().Perm()&0o222 == 0 {
		return "", asset.Errorf(name, 0, "cannot save: the file is read-only")
	}
	return target, nil
}

func problem(name string, err error) error {
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		if patient.IsHeld(err) {
			return asset.Errorf(name, 0, "cannot save: another program has it open, or it is someone else's")
		}
		return asset.Errorf(name, 0, "cannot save: %v", link.Err)
	}
	_, isProblem := errors.AsType[asset.Problem](err)
	switch {
	case isProblem:
		return err
	case errors.Is(err, fs.ErrNotExist):
		return asset.Errorf(name, 0, "cannot save: its folder does not exist")
	case errors.Is(err, fs.ErrPermission):
		return asset.Errorf(name, 0, "cannot save: its folder is read-only, or is someone else's")
	}
	return asset.Errorf(name, 0, "cannot save: %s", asset.ProblemOf(name, err).Message)
}

// RealName returns the name on [asset.Disk] of the file that a symbolic link leads to, whether or not that exists.
// It returns any other name as it is, and so a link that leads round in a loop.
func RealName(name string) string {
	target, ok := followLinks(filepath.FromSlash(name))
	if !ok || target == filepath.FromSlash(name) {
		return name
	}
	return asset.DiskPath(target)
}

// followLinks follows links one at a time, since the last may name a file that does not exist yet.
// It returns false if they make a loop.
func followLinks(osPath string) (target string, ok bool) {
	for range maxLinks {
		to, err := os.Readlink(osPath)
		if err != nil {
			return osPath, true
		}
		folder, err := filepath.EvalSymlinks(filepath.Dir(osPath))
		if err == nil && !filepath.IsAbs(to) {
			to = filepath.Join(folder, to)
		}
		osPath = to
	}
	return "", false
}
