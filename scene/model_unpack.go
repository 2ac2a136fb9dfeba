package scene

import (
	"cmp"

	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
)

// Unpack returns a node for each object of a model, each showing its part of the file src,
// with its camera, light and properties, and the registered components that an export gave it.
// The ids come from the file: renew them before adding the tree to a scene.
func Unpack(src Asset, data *resources.ModelData) Tree { return UnpackWith(src, data, nil) }

// UnpackWith is [Unpack] that also restores the components of a schema's declared types.
func UnpackWith(src Asset, data *resources.ModelData, schema *Schema) Tree {
	children := make([][]int, len(data.Objects)+1) // by parent, counted from -1
	for i, o := range data.Objects {
		children[o.Parent+1] = append(children[o.Parent+1], i)
	}
	tree := make(Tree, 0, len(data.Objects))
	var add func(object int, parent int32)
	add = func(object int, parent int32) {
		for _, i := range children[object+1] {
			o := &data.Objects[i]
			r := NewRecord(Storable(o.Name), Decompose(o.Local, Identity()))
			r.ID, r.Parent, r.Hidden = IDFrom(o.Part), parent, o.Hidden
			if len(o.Pieces) > 0 {
				r.Entries = []Entry{{Component: Model{Src: src, Part: Storable(o.Part)}}}
			}
			r.Entries = append(r.Entries, fitted(o.Fittings, src, data)...)
			tree = append(tree, r)
			add(i, int32(len(tree)-1))
		}
	}
	add(-1, -1)
	return restore(tree, slash.Dir(string(src)), schema)
}

// fitted returns the components for the fittings of an object of the model src.
func fitted(f *asset.Fittings, src Asset, data *resources.ModelData) (entries []Entry) {
	if f == nil {
		return nil
	}
	if c := f.Camera; c != nil {
		camera := NewCamera()
		camera.Near, camera.Far = c.Near, cmp.Or(c.Far, max(camera.Far, 1000*c.Near))
		if c.FOV > 0 {
			camera.FOV = c.FOV
		} else {
			camera.Projection, camera.Size = "orthographic", c.Height
		}
		entries = append(entries, Entry{Component: camera})
	}
	if l := f.Light; l != nil {
		light := NewLight(string(l.Kind))
		light.Colour, light.Intensity = l.Colour, l.Intensity
		if l.Kind != asset.Sun {
			light.Range = l.Range
		}
		if l.Kind == asset.SpotLight {
			light.Angle, light.Softness = l.Angle, l.Softness
		}
		entries = append(entries, Entry{Component: light})
	}
	for _, p := range f.Properties {
		property := Property{Name: Storable(p.Name), Type: string(p.Kind), Number: p.Number, Bool: p.Bool}
		switch p.Kind {
		case asset.TextProperty:
			property.Text = Storable(p.Text)
		case asset.VectorProperty:
			property.Vector = p.Vector
		case asset.ColourProperty:
			property.Colour = Colour(p.Vector)
		case asset.FileProperty:
			property.File = Asset(asset.Join(slash.Dir(string(src)), Storable(p.Text)))
		case asset.NodeProperty:
			if p.Object >= 0 {
				property.Node = IDFrom(data.Objects[p.Object].Part)
			}
		}
		entries = append(entries, Entry{Component: property})
	}
	// Other programs allow values that a field does not, such as a near plane of 0.
	for _, kind := range []Kind{NumberKind, VectorKind, ColourKind} {
		entries = MapFields(entries, kind, func(field *Field, v Value) Value {
			if kind == NumberKind {
				v.Number = max(field.Min, min(field.Max, v.Number))
			}
			for i := range field.Size {
				v.Vector[i] = max(field.Min, min(field.Max, v.Vector[i]))
			}
			return v
		})
	}
	return entries
}
