package engine

import (
	"bytes"
	"context"
	"path"

	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/compiled"
	"diorama/xmlio"
)

// Compile writes all that the world shows as a forest or a brush, to the file with
// that name on [asset.Disk]. The extension says which. o.Dir is set from the name.
func (w *World) Compile(ctx context.Context, name string, o compiled.Options) error {
	write := compiled.WriteForest
	switch resources.ModelKey(name).Type {
	case resources.Brush:
		write = compiled.WriteBrush
	case resources.Model:
		return asset.Errorf(name, 0, "must end in .forest or .brush")
	}
	model := w.Flatten()
	if len(model.Objects) == 0 {
		return asset.Errorf(w.Name, 0, "shows no triangles, so there is nothing to compile")
	}
	o.Dir = path.Dir(name)
	var out bytes.Buffer
	if err := write(ctx, &out, model, o); err != nil {
		return err
	}
	return xmlio.WriteFile(name, out.Bytes())
}
