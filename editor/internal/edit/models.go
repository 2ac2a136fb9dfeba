package edit

import (
	"strconv"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/override"
	"diorama/engine"
	"diorama/scene"
)

// nameOf is remembered, because a tool's settings list its models in every frame.
var nameOf = memo.Func(engine.NameOf)

// ModelName returns what to call a node that shows a model or a prefab. For nil it returns "".
func ModelName(c scene.Component) string {
	switch c := c.(type) {
	case nil:
		return ""
	case scene.Model:
		if c.Part != "" {
			return c.Part
		}
		return nameOf(string(c.Src))
	case scene.Prefab:
		return nameOf(string(c.Src))
	}
	return c.Element()
}

// SetModel makes a node that shows a model or a prefab show another. A name that came from the old one follows.
func SetModel(d *document.Document, tx *scene.Transaction, n scene.Node, model scene.Component) {
	followModel(d, tx, n, ModelOf(d, n), model)
	override.Replace(d, tx, []scene.Node{n}, model)
}

// namedAfter reports whether a name is one that the editor makes from a stem, as "Crate" and "Crate 2" are from Crate.
func namedAfter(name, stem string) bool {
	number, numbered := strings.CutPrefix(name, stem+" ")
	if !numbered {
		return name == stem
	}
	_, err := strconv.ParseUint(number, 10, 64)
	return err == nil
}
