package recovery

import (
	"archive/zip"
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// A recovery file is a zip archive, so that one rename replaces all of it and people can open it by hand.
const (
	version   = 1
	extension = ".zip"
	aboutName = "about.json"
	// sceneName is the scene in its saved form, but with absolute paths.
	sceneName = "scene.xml"
)

func terrainName(id scene.ID) string { return id.String() + ".terrain" }

type about struct {
	Version int       `json:"version"`
	Name    string    `json:"name"`
	Title   string    `json:"title"`
	Time    time.Time `json:"time"`
	// Digest is that of the user's file and its side files as the document knew them, in hexadecimal.
	Digest string `json:"digest"`
}

type content struct {
	about
	file *scene.File
}

func (c *content) encode() []byte {
	// Nothing here can fail: the values are plain, and the writer is a buffer.
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name string, data []byte) {
		w, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: c.Time})
		w.Write(data)
	}
	c.Digest = hex.EncodeToString(c.file.Digest[:])
	text, _ := json.Marshal(c.about)
	add(aboutName, text)
	add(sceneName, xmlio.Encode(c.file, ""))
	for i := range c.file.Nodes {
		if t, ok := scene.First[scene.Terrain](c.file.Nodes[i].Entries); ok && t.HasSculpting() {
			add(terrainName(c.file.Nodes[i].ID), t.EncodeSculpting())
		}
	}
	archive.Close()
	return out.Bytes()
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

func read(path string) (*scene.File, error) {
	archive, err := zip.OpenReader(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, asset.ProblemOf(path, err)
	}
	var f *scene.File
	if err == nil {
		defer archive.Close()
		f, err = decode(archive)
	}
	if err != nil {
		return nil, asset.Errorf(path, 0, "cannot be recovered: %v", err)
	}
	return f, nil
}

func decode(archive fs.FS) (*scene.File, error) {
	a, err := aboutIn(archive)
	if err != nil {
		return nil, err
	}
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
	for i := range f.Nodes {
		r := &f.Nodes[i]
		if n := slices.IndexFunc(r.Entries, isTerrain); n >= 0 {
			if r.Entries[n].Component, err = sculpted(r.Entries[n].Component.(scene.Terrain), archive, terrainName(r.ID)); err != nil {
				return nil, err
			}
		}
	}
	return f, nil
}

func isTerrain(e scene.Entry) bool { return e.Component.Element() == scene.Terrain{}.Element() }

// sculpted returns a terrain with the sculpting that an archive holds for it, if any.
func sculpted(t scene.Terrain, archive fs.FS, name string) (scene.Terrain, error) {
	if _, err := fs.Stat(archive, name); err == nil {
		own := t.File
		t.File = scene.Asset(name)
		if t, err = t.Read(archive); !t.HasSculpting() {
			return t, err
		}
		t.File = own
	}
	// Its image is on the disk. As when a scene opens, the world reports a file that is not.
	t, _ = t.Read(asset.Disk{})
	return t, nil
}
