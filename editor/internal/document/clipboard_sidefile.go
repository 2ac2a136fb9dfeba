package document

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"

	"diorama/editor/internal/sidefile"
	"diorama/scene"
)

// The content of a bulky component is in no field, and its side file may be stale or not yet
// written. So the clipboard carries those files itself, zipped, in an element after the nodes.
const attachmentStart, attachmentEnd = "<sculpting>", "</sculpting>"

// carried is the scheme of a side file that is on the clipboard.
const carried = "clipboard:/"

// attachSideFiles puts the content of f's side files into f itself.
func attachSideFiles(f *scene.File) {
	// Writing to memory cannot fail.
	var packed bytes.Buffer
	archive, files := zip.NewWriter(&packed), 0
	f.Nodes.ReplaceBulky(func(r *scene.Record, c scene.Bulky) scene.Bulky {
		side := c.SideFile()
		if side.Content == nil {
			return c
		}
		name := r.ID.String() + "." + c.Element()
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = file.Write(side.Content.Encode())
		files++
		side.Name = scene.Asset(carried + name)
		return c.WithSideFile(side)
	})
	_ = archive.Close()
	if files > 0 {
		markup := attachmentStart + base64.StdEncoding.EncodeToString(packed.Bytes()) + attachmentEnd
		f.Foreign = &scene.Foreign{Inside: []scene.Markup{scene.Markup(markup)}}
	}
}

// takeSideFiles gives the bulky components of f their content, from the clipboard or else from the files they name.
func takeSideFiles(f *scene.File, disk fs.FS) (err error) {
	archive := attachment(f)
	f.Nodes.ReplaceBulky(func(r *scene.Record, c scene.Bulky) scene.Bulky {
		side := c.SideFile()
		if name, ok := strings.CutPrefix(string(side.Name), carried); ok {
			side.Name = ""
			if archive != nil {
				side.Content, _ = sidefile.Read(archive, name, c)
			}
			if side.Content == nil {
				err = fmt.Errorf("the %s of %q is missing from the clipboard, or damaged; copy it again",
					c.Element(), r.Name)
			}
		}
		// As in a scene that is opened, the world reports a file that is missing.
		c, _ = c.WithSideFile(side).ReadFiles(disk)
		return c
	})
	return err
}

// attachment returns the files that came with f, or nil.
func attachment(f *scene.File) *zip.Reader {
	if f.Foreign == nil {
		return nil
	}
	for _, markup := range f.Foreign.Inside {
		if text, ok := strings.CutPrefix(string(markup), attachmentStart); ok {
			packed, _ := base64.StdEncoding.DecodeString(strings.TrimSuffix(text, attachmentEnd))
			if archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed))); err == nil {
				return archive
			}
		}
	}
	return nil
}
