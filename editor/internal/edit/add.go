package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/override"
	"diorama/editor/internal/round"
	"diorama/engine"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Add adds a node at the top level of the scene, and selects it.
func Add(d *document.Document, name string, t scene.Transform, components ...scene.Component) error {
	t.Position = round.Millimetres(t.Position)
	return d.Edit("Add "+name, func(tx *scene.Transaction) {
		d.Selection.Set(tx.Add(scene.Node{}, d.Scene.FreeName(name), t, components...))
	})
}

// ComponentFor returns the component that shows a file: a model, a prefab, or a quad for an image.
func ComponentFor(name string) (scene.Component, error) {
	switch {
	case engine.HoldsModel(asset.Disk{}, name):
		return scene.Model{Src: scene.Asset(name)}, nil
	case engine.IsScene(name):
		return scene.Prefab{Src: scene.Asset(name)}, nil
	case formats.IsImage(name):
		return scene.NewQuad(scene.Asset(name)), nil
	}
	models := strings.Join(formats.ModelExtensions(), ", ")
	return nil, fmt.Errorf("%s is not a model (%s), a scene or an image", path.Base(name), models)
}

// Import adds a node for each file at a point, and selects them. Several stand in rows, spacing metres apart.
func Import(d *document.Document, files []string, at mgl64.Vec3, spacing float64) error {
	name := fmt.Sprintf("Import %d files", len(files))
	if len(files) == 1 {
		name = "Import " + path.Base(files[0])
	}
	columns := int(math.Ceil(math.Sqrt(float64(len(files)))))
	return d.Edit(name, func(tx *scene.Transaction) {
		var added []scene.Node
		for i, file := range files {
			c, err := ComponentFor(file)
			tx.Fail(cmp.Or(err, d.MayHold(c)))
			place := at.Add(mgl64.Vec3{float64(i % columns), 0, float64(i / columns)}.Mul(spacing))
			name := d.Scene.FreeName(engine.NameOf(file))
			added = append(added, tx.Add(scene.Node{}, name, scene.At(round.Millimetres(place)), c))
		}
		d.Selection.Set(added...)
	})
}

// Replace makes every selected node that shows a model or a prefab show another file instead.
// A node that was named after its old file is named after the new one.
func Replace(d *document.Document, file string) error {
	c, err := ComponentFor(file)
	if _, isImage := c.(scene.Quad); isImage {
		err = fmt.Errorf("%s is an image, not a model or a scene", path.Base(file))
	}
	if err == nil && len(SelectedModels(d)) == 0 {
		err = errors.New("no selected node has a model to replace")
	}
	return d.Edit("Replace model", func(tx *scene.Transaction) {
		tx.Fail(cmp.Or(err, d.MayHold(c)))
		for _, n := range d.Selection.Nodes() {
			if i := document.ModelIndex(d.Scene.Entries(n)); i >= 0 {
				followModel(d, tx, n, d.Scene.Entries(n)[i].Component, c)
			}
		}
		if err == nil {
			override.Replace(d, tx, slices.Clone(d.Selection.Nodes()), c)
		}
	})
}

// ModelsAmong returns the components that show the models and scenes among files.
func ModelsAmong(files []string) (models []scene.Component) {
	for _, name := range files {
		if c, err := ComponentFor(name); err == nil && !formats.IsImage(name) {
			models = append(models, c)
		}
	}
	return models
}
