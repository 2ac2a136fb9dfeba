package edit

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Part is one object of a model, and where it lies in that.
type Part struct {
	Model scene.Model
	Place scene.Transform
}

// PartsOf returns the objects of a model that have surfaces, if there are several.
func PartsOf(src scene.Asset, data *resources.ModelData) (parts []Part) {
	tree := scene.Unpack(src, data)
	for i, matrix := range tree.Matrices() {
		if model, ok := scene.First[scene.Model](tree[i].Entries); ok {
			parts = append(parts, Part{model, scene.Decompose(matrix, scene.Identity())})
		}
	}
	if len(parts) < 2 {
		return nil
	}
	return parts
}

// AddParts adds a node for each part, and selects them. The first has its origin at a point. They are turned,
// scaled and placed among themselves as in their model.
func AddParts(d *document.Document, parts []Part, at mgl64.Vec3) error {
	if len(parts) == 0 {
		return document.ErrNoSelection
	}
	return d.Edit("Add "+parts[0].Model.Part, func(tx *scene.Transaction) {
		var added []scene.Node
		for _, part := range parts {
			place := part.Place
			place.Position = round.Micrometres(round.Millimetres(at).Add(place.Position.Sub(parts[0].Place.Position)))
			added = append(added, tx.Add(scene.Node{}, d.Scene.FreeName(part.Model.Part), place, part.Model))
		}
		d.Selection.Set(added...)
	})
}
