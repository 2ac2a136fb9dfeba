package gltf

import (
	"bytes"
	"encoding/json"

	"diorama/resources/asset"
	"diorama/resources/internal/source"
)

// hintsKey names the extra that tells apart the properties whose values look alike in JSON.
// The values themselves stay plain, for programs that know nothing of it.
const hintsKey = "diorama"

type hint struct {
	Type asset.PropertyKind `json:"type"`
	Node *int               `json:"node,omitempty"`
}

const maxProperties = 1000

// properties returns a node's extras, in their order. A node property holds the node's index until linkProperties.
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
			*p = (asset.Property{Name: p.Name, Kind: h.Type, Object: -1})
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
	for _, o := range r.src.Model.Objects {
		for i := 0; o.Fittings != nil && i < len(o.Fittings.Properties); i++ {
			if p := &o.Fittings.Properties[i]; p.Kind == asset.NodeProperty {
				object, shown := r.objects[p.Object]
				p.Object = object
				if !shown {
					p.Object = -1
				}
			}
		}
	}
}
