package export

import (
	"bytes"
	"cmp"
	"context"

	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/xmlio"
)

// Compile writes all that a world shows as a forest or a brush, to the file with that name
// on [asset.Disk], unless that is one of its inputs. The extension says which. o.Dir is set from the name.
func Compile(ctx context.Context, w *engine.World, name string, o compiled.Options) error {
	write := compiled.WriteForest
	switch resources.ModelKey(name).Type {
	case resources.Brush:
		write = compiled.WriteBrush
	case resources.Model:
		return asset.Errorf(name, 0, "must end in .forest or .brush")
	}
	if err := cmp.Or(InputsOf(w).Refuse(name), checkLayers(w)); err != nil {
		return err
	}
	model := Flatten(w)
	if len(model.Objects) == 0 {
		return asset.Errorf(w.Name, 0, "shows no triangles, so there is nothing to compile")
	}
	o.Dir = slash.Dir(name)
	var out bytes.Buffer
	if err := cmp.Or(write(ctx, &out, model, o), ctx.Err()); err != nil {
		return err
	}
	return xmlio.WriteFile(name, out.Bytes())
}

// Flatten returns all that a world shows as one neutral model, with an object for each mesh.
func Flatten(w *engine.World) *asset.Model {
	t, model := treeOf(w, w.Scene().File()), &asset.Model{Images: map[string]asset.Embedded{}}
	for i, at := range t.places {
		if !at.object.Valid() || !at.object.Shown() {
			continue
		}
		for _, d := range t.drawAll(i) {
			t.embed(model.Images, &d)
			model.Objects = append(model.Objects, asset.Object{
				Name:     t.nodes[i].Name,
				Parent:   -1,
				Local:    d.placed(at.object.Matrix().Mul4(d.Piece.Matrix)),
				Surfaces: []asset.Surface{d.surface()},
			})
		}
	}
	return model
}
