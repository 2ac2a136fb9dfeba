package compiled

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/compiled/internal/container"
	"diorama/resources/compiled/internal/wire"

	"github.com/go-gl/mathgl/mgl64"
)

// source is a compiled file of either kind. Its blocks are the index, then the images, then the geometry.
type source struct {
	file *container.File
	catalogue
}

// open reads a file's index: first the catalogue, and then, by calling rest, the part that depends on the
// kind of file. rest returns the number of geometry blocks.
func open(fsys fs.FS, name string, kind container.Kind, rest func(*wire.Reader) int) (*source, error) {
	file, index, err := container.Open(fsys, name, kind)
	if err != nil {
		return nil, err
	}
	r := wire.NewReader(index)
	s := &source{file, readCatalogue(r, name, file.Version())}
	if 1+len(s.images)+rest(r) != file.Blocks() {
		r.Fail(errors.New("it does not match the table of blocks"))
	}
	if err := r.Finish(); err != nil {
		return nil, file.Damaged("the index", err)
	}
	return s, nil
}

// model reads a geometry block, which messages call part, and its images. The one object is named after the file.
func (s *source) model(i int, part string) (*asset.Model, error) {
	base := path.Base(s.file.Name())
	object := asset.Object{Name: strings.TrimSuffix(base, path.Ext(base)), Parent: -1, Local: mgl64.Ident4()}
	model := &asset.Model{Images: map[string]asset.Embedded{}}
	err := s.file.Read(func(block func(int, string) ([]byte, error)) error {
		data, err := block(1+len(s.images)+i, part)
		if err != nil {
			return err
		}
		var images []int
		r := wire.NewReader(data)
		for r.More() {
			if n, ok := r.Index(len(s.materials), "material"); ok {
				m := &s.materials[n]
				mesh := readMesh(r, s.file.Version())
				surface := asset.Surface{Mesh: mesh, Material: m.Material, MaterialName: m.name}
				object.Surfaces = append(object.Surfaces, surface)
				images = append(images, m.images...)
			}
		}
		if err := r.Finish(); err != nil {
			return s.file.Damaged(part, err)
		}
		for _, n := range images {
			image := s.images[n]
			if _, read := model.Images[image.name]; !read {
				encoded, err := block(1+n, fmt.Sprintf("the image %q", image.label))
				if err != nil {
					return err
				}
				model.Images[image.name] = asset.Embedded{Label: image.label, Encoded: encoded}
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	model.Objects = []asset.Object{object}
	return model, nil
}
