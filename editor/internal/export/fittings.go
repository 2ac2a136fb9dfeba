package export

import (
	"slices"

	"diorama/internal/gameplay"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// fittings returns a node's camera, light and properties, with its address and components if the format has
// extras. It returns nil if there are none.
func (e *exporter) fittings(node int) *asset.Fittings {
	f, r := &asset.Fittings{}, &e.nodes[node]
	if e.withExtras {
		f.Properties = make([]asset.Property, 1, len(r.Entries)+2)
		f.Properties[0] = asset.Property{Name: gameplay.AddressExtra, Kind: asset.TextProperty, Text: e.addresses[node]}
	}
	if e.places[node].isCell {
		return orNil(f)
	}
	for _, entry := range r.Entries {
		switch c := entry.Component.(type) {
		case scene.Camera:
			f.Camera = cameraOf(c)
		case scene.Light:
			f.Light = e.lightOf(c)
			if c.Type == scene.Sun && !c.Shadows && e.withExtras {
				e.lose("only its extras say that a sun casts no shadows", r.Name)
			}
		case scene.Property:
			f.Properties = append(f.Properties, e.property(node, c))
		case scene.Model, scene.Prefab, scene.Section, scene.Material, scene.Quad, scene.Terrain:
		case scene.Block, scene.Path, scene.Repeat, scene.Sweep, scene.Grade, scene.Layer:
		default:
			if !e.withExtras || is[scene.Unknown](entry) {
				e.loseComponent(node, c)
			}
		}
	}
	if slices.ContainsFunc(f.Properties, isLink) {
		e.linked = append(e.linked, f)
	}
	if e.withExtras {
		e.addComponents(node, f)
	}
	return orNil(f)
}

func orNil(f *asset.Fittings) *asset.Fittings {
	if f.Camera == nil && f.Light == nil && f.Properties == nil {
		return nil
	}
	return f
}

// addComponents adds a property for each type of component on a node.
func (e *exporter) addComponents(node int, f *asset.Fittings) {
	for name, text := range e.componentsOf(node) {
		isTaken := slices.ContainsFunc(f.Properties, func(p asset.Property) bool { return p.Name == name })
		// The extra "diorama" holds the types of the properties.
		if isTaken || name == "diorama" {
			name = gameplay.ExtraPrefix + name
		}
		f.Properties = append(f.Properties, asset.Property{Name: name, Kind: asset.JSONProperty, Text: text})
	}
}

func cameraOf(c scene.Camera) *asset.Camera {
	if c.Projection == "orthographic" {
		return &asset.Camera{Height: c.Size, Near: c.Near, Far: c.Far}
	}
	return &asset.Camera{FOV: c.FOV, Near: c.Near, Far: c.Far}
}

func (e *exporter) lightOf(c scene.Light) *asset.Light {
	return &asset.Light{
		Kind:      asset.LightKind(c.Type),
		Colour:    c.Colour,
		Intensity: c.Intensity * e.traits.lightFactor,
		Range:     c.Range,
		Angle:     c.Angle,
		Softness:  c.Softness,
	}
}

// property returns one of a node's properties. Until linkProperties, its Object is the index of a node.
func (e *exporter) property(node int, c scene.Property) asset.Property {
	p := asset.Property{
		Name:   c.Name,
		Kind:   asset.PropertyKind(c.Type),
		Text:   c.Text,
		Number: c.Number,
		Bool:   c.Bool,
		Vector: c.Vector,
		Object: -1,
	}
	switch p.Kind {
	case asset.ColourProperty:
		p.Vector = mgl64.Vec3(c.Colour)
	case asset.FileProperty:
		p.Text = e.relative(string(c.File))
	case asset.NodeProperty:
		p.Object, p.Text = e.follow(node, c.Target())
	}
	return p
}

// relative returns the path of a file from the output's folder.
func (e *exporter) relative(name string) string { return asset.Relative(slash.Dir(e.name), name) }

// follow returns the node that a reference on another names, and its address. For none it returns -1 and "".
func (e *exporter) follow(from int, reference scene.Address) (node int, address string) {
	if reference.IsZero() {
		return -1, ""
	}
	node, found := e.nodeAt()[e.address(from).Instance().Join(reference)]
	if !found {
		e.lose("references to nodes that are not exported are emptied", e.nodes[from].Name)
		return -1, ""
	}
	return node, e.addresses[node]
}

func isLink(p asset.Property) bool { return p.Kind == asset.NodeProperty && p.Object >= 0 }

// linkProperties makes node properties refer to objects.
func (e *exporter) linkProperties() {
	for _, f := range e.linked {
		for i := range f.Properties {
			if p := &f.Properties[i]; isLink(*p) {
				p.Object = e.objects[p.Object]
			}
		}
	}
}
