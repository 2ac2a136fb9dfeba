package inspect

import (
	"fmt"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// Value returns a field's value in a node's component. A reference then counts from the top of the scene,
// even if the node is an inner one.
func Value(d *document.Document, n scene.Node, c scene.Component, field *scene.Field) scene.Value {
	if !field.Refers() {
		return field.Get(c)
	}
	return scene.Value{Address: d.Scene.Address(n).Instance().Join(field.Get(c).Target())}
}

// with is the reverse of Value.
func with(
	d *document.Document, n scene.Node, c scene.Component, field *scene.Field, v scene.Value,
) (scene.Component, error) {
	if field.Refers() {
		var fits bool
		v, fits = field.ValueFor(v.Target().From(d.Scene.Address(n).Instance()))
		if !fits {
			return c, fmt.Errorf("%s %s can only name a node of its own file", c.Element(), field.Name)
		}
	}
	return field.With(c, v), nil
}
