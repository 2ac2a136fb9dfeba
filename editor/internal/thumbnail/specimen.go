package thumbnail

import (
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
)

// specimen is a component that shows a resource which has no file of its own: a mesh or a material.
type specimen struct {
	needs []resources.Entry
	piece *resources.Piece
}

func (specimen) Element() string { return "specimen" }

func (s specimen) Load(list *resources.List) {
	for _, e := range s.needs {
		list.Put(e)
	}
}

func (s specimen) Render(c scene.Canvas) { c.Draw(scene.DrawItem{Piece: s.piece}) }

// specimenOf returns what shows one of a library's resources, or nil. A material is shown on a ball.
func specimenOf(library *engine.Library, r *resources.Resource) scene.Component {
	if image := r.Encoded(); image != nil {
		return flatEmbedded(r.Key().Name, image)
	}
	switch data := r.Data().(type) {
	case *asset.Mesh:
		material := asset.DefaultMaterial()
		if held := library.Needs(r); len(held) > 0 {
			if own, ok := resources.DataOf[*resources.MaterialData](held[0]); ok {
				material = own.Material
			}
		}
		return surface(library, data, material)
	case *resources.MaterialData:
		ball, _ := formats.ReadModel(nil, string(scene.Sphere), nil)
		return surface(library, ball.Objects[0].Surfaces[0].Mesh, data.Material)
	}
	return nil
}

func surface(library *engine.Library, mesh *asset.Mesh, material asset.Material) specimen {
	var needs []resources.Entry
	for _, texture := range material.Maps() {
		needs = append(needs, borrowImage(library, texture.Name)...)
	}
	entry, piece := resources.GeneratedMesh("preview", mesh, material)
	return specimen{needs: append(needs, entry), piece: &piece}
}

// borrowImage returns the entry that loads an embedded image from a library that has it. A file needs none.
func borrowImage(library *engine.Library, name string) []resources.Entry {
	key := resources.Key{Type: resources.Texture, Name: name}
	r := library.Find(key)
	if r == nil || r.Encoded() == nil || !asset.IsContentName(name) {
		return nil
	}
	embedded := r.Encoded()
	load := func() (resources.Loaded, error) {
		image, err := formats.DecodeImage(embedded.Label, embedded.Encoded)
		return resources.Loaded{Data: image}, err
	}
	return []resources.Entry{{Key: key, Change: 1, Source: &resources.Source{Label: name, Load: load}}}
}
