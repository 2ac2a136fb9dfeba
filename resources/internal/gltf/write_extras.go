package gltf

import (
	"bytes"
	"encoding/json"

	"diorama/resources/asset"
)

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
		taken[p.Name] = true
		switch p.Kind {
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
