package document

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"diorama/scene"
)

// A terrain's sculpting is in no field, and the file that holds it may be stale or not yet
// written. So the clipboard carries those files itself, zipped, in an element after the nodes.
const sculptingStart, sculptingEnd = "<sculpting>", "</sculpting>"

// carried is the scheme of a terrain's file when that is on the clipboard.
const carried = "clipboard:/"

// changeTerrains passes each terrain of f through change. It writes to no slice of entries, since a scene may share them.
func changeTerrains(f *scene.File, change func(*scene.Record, *scene.Terrain)) {
	for i := range f.Nodes {
		r := &f.Nodes[i]
		for n, e := range r.Entries {
			if t, ok := e.Component.(scene.Terrain); ok {
				change(r, &t)
				r.Entries = slices.Clone(r.Entries)
				r.Entries[n].Component = t
			}
		}
	}
}

func attachSculpting(f *scene.File) {
	var packed bytes.Buffer
	archive, files := zip.NewWriter(&packed), 0
	changeTerrains(f, func(r *scene.Record, t *scene.Terrain) {
		if t.HasSculpting() {
			// Writing to memory cannot fail.
			file, _ := archive.CreateHeader(&zip.FileHeader{Name: r.ID.String()})
			_, _ = file.Write(t.EncodeSculpting())
			t.File, files = scene.Asset(carried+r.ID.String()), files+1
		}
	})
	if _ = archive.Close(); files > 0 {
		f.Foreign = &scene.Foreign{Inside: []scene.Markup{scene.Markup(sculptingStart + base64.StdEncoding.EncodeToString(packed.Bytes()) + sculptingEnd)}}
	}
}

// takeSculpting gives the terrains of f their sculpting, from the clipboard or else from the files that they name.
func takeSculpting(f *scene.File, disk fs.FS) (err error) {
	archive := attachment(f)
	changeTerrains(f, func(r *scene.Record, t *scene.Terrain) {
		if name, ok := strings.CutPrefix(string(t.File), carried); ok {
			if t.File = scene.Asset(name); archive != nil {
				*t, _ = t.Read(archive)
			}
			if t.File = ""; !t.HasSculpting() {
				err = fmt.Errorf("the sculpting of %q is missing from the clipboard, or damaged; copy it again", r.Name)
			}
		}
		*t, _ = t.Read(disk) // As in a scene that is opened, the world reports a file that is missing.
	})
	return err
}

// attachment returns the files that came with f, or nil.
func attachment(f *scene.File) *zip.Reader {
	if f.Foreign == nil {
		return nil
	}
	for _, markup := range f.Foreign.Inside {
		if text, ok := strings.CutPrefix(string(markup), sculptingStart); ok {
			packed, _ := base64.StdEncoding.DecodeString(strings.TrimSuffix(text, sculptingEnd))
			if archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed))); err == nil {
				return archive
			}
		}
	}
	return nil
}
