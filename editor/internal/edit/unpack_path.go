package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// followsPath reports whether a component shows something along its node's path.
func followsPath(e scene.Entry) bool {
	switch e.Component.(type) {
	case scene.Repeat, scene.Sweep:
		return true
	}
	return false
}

// unpackPath replaces a node's repeats and sweeps with nodes that show the same, and returns their group.
// That lies beside the node, since a child would be a point. The path and its grade stay.
func unpackPath(d *document.Document, tx *scene.Transaction, n scene.Node) scene.Node {
	s := d.Scene
	pieces, err := pathPieces(d, n)
	tx.Fail(err)
	group := scene.NewRecord(s.FreeName(s.Name(n)+" pieces"), s.Transform(n))
	group.Hidden = s.Hidden(n)
	var kept, materials []scene.Entry
	for _, e := range s.Entries(n) {
		switch _, isBody := e.Component.(scene.Body); {
		case isBody:
			group.Entries = append(group.Entries, e)
		case isMaterial(e):
			materials = append(materials, e)
		case !followsPath(e):
			kept = append(kept, e)
		}
	}
	if slices.ContainsFunc(kept, drawsWithoutPath) {
		kept = append(kept, materials...)
	}
	tree := scene.Tree{group}
	for _, piece := range pieces {
		piece.Parent, piece.Entries = 0, slices.Concat(piece.Entries, materials)
		tree = append(tree, piece)
	}
	tx.SetEntries(n, kept)
	if added := tx.Insert(tree.Renewed(), s.Parent(n), s.Next(n)); len(added) > 0 {
		return added[0]
	}
	return n
}

// drawsWithoutPath reports whether a component has surfaces. A path itself has none.
func drawsWithoutPath(e scene.Entry) bool {
	_, isPath := e.Component.(scene.Path)
	return shows(e) && !isPath
}

// pathPieces returns a node for each copy that a node's repeats make, and one for all of its sweeps.
func pathPieces(d *document.Document, n scene.Node) (pieces scene.Tree, err error) {
	object, _ := d.World.ObjectOf(n)
	strips := stripCanvas{}
	for i, e := range object.Entries() {
		switch c := e.Component.(type) {
		case scene.Repeat:
			pieces = append(pieces, c.Copies(i)...)
			c.Render(&strips)
		case scene.Sweep:
			strips.name = c.Material
			c.Render(&strips)
		}
	}
	if strips.fault != nil {
		return nil, strips.fault
	}
	if len(strips.model.Objects) > 0 {
		file, err := writeStrips(d, d.Scene.Name(n), &strips.model)
		if err != nil {
			return nil, err
		}
		pieces = slices.Insert(pieces, 0, scene.NewRecord("Strips", scene.Identity(), scene.Model{Src: file}))
	}
	if len(pieces) == 0 {
		return nil, fmt.Errorf("%s makes nothing to unpack", d.Label(n))
	}
	return pieces, nil
}

// stripCanvas collects what sweeps draw, as a model.
type stripCanvas struct {
	model asset.Model
	// name is given to the objects that are drawn next.
	name  string
	fault error
}

func (*stripCanvas) Resource(resources.Key) *resources.Resource { return nil }

func (c *stripCanvas) Complain(message string) { c.fault = errors.New(message) }

func (c *stripCanvas) Draw(item scene.DrawItem) {
	piece := item.Piece
	surface := asset.Surface{Mesh: piece.Mesh, Material: *piece.Material, MaterialName: piece.MaterialName}
	object := asset.Object{Name: c.name, Parent: -1, Local: mgl64.Ident4(), Surfaces: []asset.Surface{surface}}
	c.model.Objects = append(c.model.Objects, object)
}

// writeStrips writes a model to a new file beside the scene, named after a node.
func writeStrips(d *document.Document, node string, model *asset.Model) (scene.Asset, error) {
	if d.File() == "" {
		return "", errors.New("save the scene first: an unpacked sweep becomes a model file beside it")
	}
	unsafe := func(r rune) bool { return r <= ' ' || strings.ContainsRune(`/\:*?"<>|.#`, r) }
	stem := strings.Join(append(strings.FieldsFunc(strings.ToLower(node), unsafe), "strips"), "-")
	file := slash.Join(d.Folder(), stem+".glb")
	for number := 2; exists(d, file); number++ {
		file = slash.Join(d.Folder(), fmt.Sprintf("%s-%d.glb", stem, number))
	}
	// The model has no textures, so nothing goes beside it.
	data, _, err := formats.EncodeModel(model, file, nil)
	if err != nil {
		return "", err
	}
	return scene.Asset(file), xmlio.WriteFile(file, data)
}

func exists(d *document.Document, file string) bool {
	_, err := fs.Stat(d.World.Library().FS(), file)
	return err == nil
}
