package gltf

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync"

	"diorama/internal/gameplay"
	"diorama/resources/asset"
	"diorama/resources/internal/source"
)

// hintsKey names the extra that tells apart the properties whose values look alike in JSON.
// The values themselves stay plain, for programs that know nothing of it.
const hintsKey = "diorama"

type hint struct {
	Type asset.PropertyKind `json:"type"`
	Node *int               `json:"node,omitempty"`
	// Address is that of the node. It still holds after another program has put the nodes in a new order.
	Address string `json:"address,omitempty"`
}

const maxProperties = 1000

// properties returns a node's extras, in their order. Until linkProperties, a node property holds the node's index
// and its address.
func (r *reader) properties(at item, extras json.RawMessage) (properties []asset.Property) {
	if extras == nil || string(extras) == "null" {
		return nil
	}
	if extras[0] != '{' {
		return []asset.Property{propertyOf("extras", extras)}
	}
	var hints map[string]hint
	// The whole text has been parsed once, so the decoder meets no error.
	d := json.NewDecoder(bytes.NewReader(extras))
	for _, _ = d.Token(); d.More(); {
		key, _ := d.Token()
		name, _ := key.(string)
		var value json.RawMessage
		if d.Decode(&value) != nil {
			break
		}
		if len(properties) == maxProperties {
			r.warnf(at, "extras are skipped: %s", source.TooMany("on one node", maxProperties))
			break
		}
		if name != hintsKey || json.Unmarshal(value, &hints) != nil {
			properties = append(properties, propertyOf(name, value))
		}
	}
	for i := range properties {
		p := &properties[i]
		switch h := hints[p.Name]; {
		case h.Type == asset.ColourProperty && p.Kind == asset.VectorProperty,
			h.Type == asset.FileProperty && p.Kind == asset.TextProperty:
			p.Kind = h.Type
		case h.Type == asset.NodeProperty:
			*p = (asset.Property{Name: p.Name, Kind: h.Type, Text: h.Address, Object: -1})
			if h.Node != nil {
				p.Object = *h.Node
			}
		}
	}
	return properties
}

// propertyOf converts a JSON value to a property. A value that fits no kind of property is kept as JSON text.
func propertyOf(name string, value json.RawMessage) asset.Property {
	p := asset.Property{Name: name, Kind: asset.TextProperty}
	var vector []float64
	switch {
	case json.Unmarshal(value, &p.Text) == nil:
	case json.Unmarshal(value, &p.Bool) == nil:
		p.Kind = asset.BoolProperty
	case json.Unmarshal(value, &p.Number) == nil:
		p.Kind = asset.NumberProperty
	case json.Unmarshal(value, &vector) == nil && len(vector) == 3:
		p.Kind, p.Vector = asset.VectorProperty, [3]float64(vector)
	default:
		var text bytes.Buffer
		_ = json.Compact(&text, value) // It is valid.
		p = asset.Property{Name: name, Kind: asset.TextProperty, Text: text.String()}
	}
	return p
}

// linkProperties makes node properties refer to objects.
func (r *reader) linkProperties() {
	byAddress := sync.OnceValue(r.objectsByAddress)
	for _, o := range r.src.Model.Objects {
		for i := 0; o.Fittings != nil && i < len(o.Fittings.Properties); i++ {
			p := &o.Fittings.Properties[i]
			if p.Kind != asset.NodeProperty {
				continue
			}
			object, shown := r.objects[p.Object]
			if p.Text != "" {
				object, shown = byAddress()[p.Text]
			}
			p.Object, p.Text = object, ""
			if !shown {
				p.Object = -1
			}
		}
	}
}

// objectsByAddress returns the first object that has each address.
func (r *reader) objectsByAddress() map[string]int {
	objects := map[string]int{}
	for i, o := range slices.Backward(r.src.Model.Objects) {
		for n := 0; o.Fittings != nil && n < len(o.Fittings.Properties); n++ {
			if p := &o.Fittings.Properties[n]; p.Name == gameplay.AddressExtra {
				objects[p.Text] = i
			}
		}
	}
	return objects
}
