package gltf

import (
	"encoding/json"
	"slices"
	"strconv"

	"diorama/resources/asset"
)

// isTaken reports whether one of an object's properties cannot be written, since an earlier one has its name.
func isTaken(properties []asset.Property, index int) bool {
	name := properties[index].Name
	for i := range properties[:index] {
		if properties[i].Name == name {
			return true
		}
	}
	return name == hintsKey
}

func (w *writer) checkProperties(o *asset.Object) {
	for i := range o.Fittings.Properties {
		if isTaken(o.Fittings.Properties, i) {
			name := o.Fittings.Properties[i].Name
			w.Warnf("properties whose name is taken are left out, such as %q of %q", name, o.Name)
		}
	}
}

// extras appends the member that holds an object's properties, in their order.
func (e *encoder) extras(properties []asset.Property) {
	if !slices.ContainsFunc(properties, func(p asset.Property) bool { return p.Name != hintsKey }) {
		return
	}
	e.key("extras")
	e.raw("{")
	var hints map[string]hint
	for i := range properties {
		if isTaken(properties, i) {
			continue
		}
		p := &properties[i]
		e.key(p.Name)
		e.property(p)
		if h, needed := hintFor(p); needed {
			if hints == nil {
				hints = map[string]hint{}
			}
			hints[p.Name] = h
		}
	}
	if hints != nil {
		text, _ := json.Marshal(hints) // They hold no floats.
		e.key(hintsKey)
		e.raw(string(text))
	}
	e.raw("}")
}

func (e *encoder) property(p *asset.Property) {
	switch p.Kind {
	case asset.JSONProperty:
		e.raw(p.Text)
	case asset.NumberProperty:
		e.number(p.Number, exactly)
	case asset.BoolProperty:
		e.text = strconv.AppendBool(e.text, p.Bool)
	case asset.VectorProperty, asset.ColourProperty:
		e.numbers(p.Vector[:], exactly)
	case asset.NodeProperty:
		if p.Object < 0 {
			e.string("")
		} else {
			e.string(e.nodes[p.Object].object.Name)
		}
	default:
		e.string(p.Text)
	}
}

func hintFor(p *asset.Property) (h hint, needed bool) {
	switch {
	case p.Kind == asset.NodeProperty && p.Object >= 0:
		return hint{Type: p.Kind, Node: &p.Object, Address: p.Text}, true
	case p.Kind == asset.NodeProperty, p.Kind == asset.ColourProperty, p.Kind == asset.FileProperty:
		return hint{Type: p.Kind}, true
	}
	return hint{}, false
}
