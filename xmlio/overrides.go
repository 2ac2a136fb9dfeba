package xmlio

import (
	"diorama/scene"

	"github.com/beevik/etree"
)

// A level may hold several overrides for each node. So one with the usual attributes is read without the table of
// fields, which would copy it for each attribute. Any other goes the way of every element, with the same result.

// usualOverride reads an override's attributes. It reports false if any is not as usual.
func usualOverride(e *etree.Element) (o scene.Override, ok bool) {
	for i := range e.Attr {
		var err error
		a := &e.Attr[i]
		switch a.FullKey() {
		case "node":
			o.Node, err = scene.ParseAddress(a.Value)
		case "component":
			o.Component = a.Value
		case "name":
			o.Name = a.Value
		case "field":
			o.Field = a.Value
		case "value":
			o.Value = a.Value
		default:
			return o, false
		}
		if err != nil {
			return o, false
		}
	}
	return o, true
}

// placed returns an override as it is in the reader's scene: with that scene's types, and its files named from there.
func (r *reader) placed(o scene.Override) scene.Component {
	return mapOverridePaths(o.Under(r.schema), r.asset)
}
