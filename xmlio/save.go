package xmlio

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"sync/atomic"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio/internal/replace"
)

// Save writes a scene to the file that has the given name on [asset.Disk], and the side files of its
// [scene.Bulky] components. It replaces no file until it has written them all, and leaves alone those that
// would not change. It does not change f. If name is a symbolic link, it saves as the real file.
func Save(f *scene.File, name string) error {
	_, err := SaveAll(context.Background(), []Named{{f, name}}, nil)
	return err
}

// Named is a scene and the name of its file.
type Named struct {
	File *scene.File
	Name string
}

// SaveAll is [Save] for several scenes, of which none is replaced if any cannot be written.
// It returns them as [Read] now would: with their digests and the names of their side files.
// If ctx ends before it starts to write, it changes nothing. It tells progress, which may be nil, how far
// it has come, from several goroutines.
func SaveAll(ctx context.Context, scenes []Named, progress func(done, total int)) ([]*scene.File, error) {
	total := 0
	for _, s := range scenes {
		total += len(s.File.Nodes)
	}
	var done atomic.Int64
	wrote := func(nodes int) bool {
		if progress != nil {
			progress(int(done.Add(int64(nodes))), total)
		}
		return ctx.Err() == nil
	}
	// names has the files that need no writing too.
	var names []string
	var files []replace.File
	saved := make([]*scene.File, len(scenes))
	for i, s := range scenes {
		s.Name = replace.RealName(s.Name)
		if IsDotScene(s.Name) || IsDotScene(scenes[i].Name) {
			return nil, asset.Errorf(s.Name, 0,
				"cannot save a Diorama scene under the name of an Ogre one; save it as .xml, or export it")
		}
		if _, err := replace.Target(s.Name); err != nil {
			return nil, err
		}
		f, sideFiles := withSideFiles(s.File, s.Name)
		files = append(files, sideFiles...)
		text := encode(f, slash.Dir(s.Name), wrote)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		digest := make(chan [sha256.Size]byte, 1)
		go func() { digest <- sha256.Sum256(text) }()
		if err := cmp.Or(checkLimits(s.Name, text), checkTerrains(s.Name, f)); err != nil {
			cause := asset.ProblemOf(s.Name, err).Message
			return nil, asset.Errorf(s.Name, 0, "cannot save what would not open again: %s", cause)
		}
		if !holds(s.Name, text) {
			// The scene comes last, so that it never names a file that is not there yet.
			files = append(files, replace.File{Name: s.Name, Data: text})
		}
		saved[i] = new(*f)
		saved[i].Digest = <-digest
		saved[i].MadeUpIDs = nil
		names = append(names, s.Name)
		names = append(names, sideFileNames(f)...)
	}
	replace.Sweep(names...)
	if err := replace.All(files); err != nil {
		return nil, err
	}
	return saved, nil
}

// sideFileNames returns the names of the files that are part of a scene besides its own.
func sideFileNames(f *scene.File) (names []string) {
	for _, c := range f.Nodes.Bulky() {
		if name := c.SideFile().Name; name != "" {
			names = append(names, string(name))
		}
	}
	return names
}

// holds reports whether a file has exactly this data.
func holds(name string, data []byte) bool {
	old, err := asset.ReadFile(asset.Disk{}, name)
	return err == nil && bytes.Equal(old, data)
}

// WriteFile replaces a file atomically. It keeps the file's permissions, and
// writes through a symbolic link instead of replacing it.
func WriteFile(name string, data []byte) error {
	return replace.All([]replace.File{{Name: name, Data: data}})
}
