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
		case h.Type == asset.ColourProperty && p.Kind == asset.VectorProperty, h.Type == asset.FileProperty && p.Kind == asset.TextProperty:
			p.Kind = h.Type
		case h.Type == asset.NodeProperty:
			if *p = (asset.Property{Name: p.Name, Kind: h.Type, Object: -1}); h.Node != nil {
				p.Object = *h.Node
			}
		}
	}
	return properties
}

// propertyOf keeps as JSON text whatever has no kind of its own.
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
				if p.Object = object; !shown {
					p.Object = -1
				}
			}
		}
	}
}

// extras returns an object's properties as a JSON object, in their order.
func (w *writer) extras(o *asset.Object) (json.RawMessage, error) {
	var members [][]byte
	var failed error
	add := func(name string, value any) {
		member, err := json.Marshal(map[string]any{name: value})
		if err != nil {
			failed = err
			return
		}
		members = append(members, member[1:len(member)-1])
	}
	hints, taken := map[string]hint{}, map[string]bool{hintsKey: true}
	for _, p := range o.Fittings.Properties {
		if taken[p.Name] {
			w.Warnf("properties whose name is taken are left out, such as %q of %q", p.Name, o.Name)
			continue
		}
		switch taken[p.Name] = true; p.Kind {
		case asset.NumberProperty:
			add(p.Name, p.Number)
		case asset.BoolProperty:
			add(p.Name, p.Bool)
		case asset.VectorProperty, asset.ColourProperty:
			add(p.Name, p.Vector)
		case asset.NodeProperty:
			if p.Object < 0 {
				add(p.Name, "")
			} else {
				add(p.Name, w.Model.Objects[p.Object].Name)
				hints[p.Name] = hint{p.Kind, &p.Object}
				continue
			}
		default:
			add(p.Name, p.Text)
		}
		if p.Kind == asset.ColourProperty || p.Kind == asset.FileProperty || p.Kind == asset.NodeProperty {
			hints[p.Name] = hint{Type: p.Kind}
		}
	}
	if len(hints) > 0 {
		add(hintsKey, hints)
	}
	if members == nil {
		return nil, failed
	}
	return json.RawMessage("{" + string(bytes.Join(members, []byte(","))) + "}"), failed
}
