package recovery

import (
	"archive/zip"
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/sidefile"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// A recovery file is a zip archive, so that one rename replaces all of it and people can open it by hand.
// The scene's base is an archive of the same kind beside it, since that changes far less often.
const (
	version       = 2
	extension     = ".zip"
	baseExtension = ".base"
	aboutName     = "about.json"
	// sceneName is the scene in its saved form, but with absolute paths.
	sceneName = "scene.xml"
)

func sideFileName(r *scene.Record, c scene.Bulky) string { return r.ID.String() + "." + c.Element() }

type about struct {
	Version int       `json:"version"`
	Name    string    `json:"name"`
	Title   string    `json:"title"`
	Time    time.Time `json:"time"`
	// Digest is that of the user's file and its side files as the document knew them, in hexadecimal.
	Digest string `json:"digest"`
	// BaseName names the archive, in the same folder, that holds what those files held. Version 1 has none.
	BaseName string `json:"base,omitempty"`
	// MadeUpIDs are the scene's [scene.File.MadeUpIDs], which its text no longer shows. Only a base has any.
	MadeUpIDs []scene.ID `json:"made_up_ids,omitempty"`
}

// encode returns the archive of a scene.
func encode(a about, f *scene.File) []byte {
	// Nothing here can fail: the values are plain, and the writer is a buffer.
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name string, data []byte) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: a.Time})
		w.Write(data)
	}
	a.Digest = hex.EncodeToString(f.Digest[:])
	a.MadeUpIDs = slices.Sorted(maps.Keys(f.MadeUpIDs))
	text, _ := json.Marshal(a)
	add(aboutName, text)
	add(sceneName, xmlio.Encode(f, ""))
	for r, bulky := range f.Nodes.Bulky() {
		if content := bulky.SideFile().Content; content != nil {
			add(sideFileName(r, bulky), content.Encode())
		}
	}
	archive.Close()
	return out.Bytes()
}

// basePath returns the path of the base that the recovery file at path names, or "".
func (a about) basePath(path string) string {
	if filepath.Ext(a.BaseName) != baseExtension {
		return ""
	}
	return filepath.Join(filepath.Dir(path), filepath.Base(a.BaseName))
}

// remove deletes a recovery file, and then its base.
func remove(path string) error {
	a, _ := readAbout(path) // The base of a damaged file goes later, with the folder.
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if base := a.basePath(path); base != "" {
		os.Remove(base)
	}
	return nil
}

func readAbout(path string) (about, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return about{}, err
	}
	defer archive.Close()
	return aboutIn(archive)
}

func aboutIn(archive fs.FS) (a about, err error) {
	text, err := asset.ReadFile(archive, aboutName)
	if err == nil {
		err = json.Unmarshal(text, &a)
	}
	return a, err
}

// read returns what a recovery file and its base hold.
func read(path string) (document.Snapshot, error) {
	a, f, err := readArchive(path)
	if err != nil {
		return document.Snapshot{}, asset.Errorf(path, 0, "cannot be recovered: %s", asset.ProblemOf(path, err).Message)
	}
	snapshot := document.Snapshot{Scene: f}
	if base := a.basePath(path); base != "" {
		// A damaged base must not cost the scene. A merge says that it had none.
		_, snapshot.Base, _ = readArchive(base)
	}
	return snapshot, nil
}

func readArchive(path string) (about, *scene.File, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return about{}, nil, err
	}
	defer archive.Close()
	a, err := aboutIn(archive)
	if err != nil {
		return a, nil, err
	}
	f, err := decode(archive, a)
	return a, f, err
}

func decode(archive fs.FS, a about) (*scene.File, error) {
	if a.Version > version {
		return nil, fmt.Errorf("it is version %d of the recovery format; use a newer Diorama", a.Version)
	}
	text, err := asset.ReadFile(archive, sceneName)
	if err != nil {
		return nil, err
	}
	f, err := xmlio.Decode(sceneName, text)
	if err != nil {
		return nil, err
	}
	digest, _ := hex.DecodeString(a.Digest) // A wrong digest only makes a save ask first.
	copy(f.Digest[:], digest)
	f.MadeUpIDs = make(map[scene.ID]bool, len(a.MadeUpIDs))
	for _, id := range a.MadeUpIDs {
		f.MadeUpIDs[id] = true
	}
	if err := readSideFiles(f, archive); err != nil {
		return nil, err
	}
	return f, nil
}

// readSideFiles gives the bulky components of f the content that an archive holds for them.
func readSideFiles(f *scene.File, archive fs.FS) (failure error) {
	f.Nodes.ReplaceBulky(func(r *scene.Record, c scene.Bulky) scene.Bulky {
		side, name := c.SideFile(), sideFileName(r, c)
		if _, err := fs.Stat(archive, name); err == nil {
			side.Content, err = sidefile.Read(archive, name, c)
			failure = errors.Join(failure, err)
		}
		// Its other files are on the disk. As when a scene opens, the world reports one that is not.
		c, _ = c.WithSideFile(side).ReadFiles(asset.Disk{})
		return c
	})
	return failure
}
