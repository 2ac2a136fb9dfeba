package export

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"diorama/scene"
)

// componentsOf yields each type of component on a node with its JSON: an object that has every field,
// or for a type that may repeat, an array of those. Properties and unknown elements are not among them.
func (e *exporter) componentsOf(node int) iter.Seq2[string, string] {
	return func(yield func(name, text string) bool) {
		if e.places[node].isCell {
			return
		}
		entries := e.nodes[node].Entries
		for i, entry := range entries {
			t := scene.TypeOf(entry.Component)
			isOfType := func(other scene.Entry) bool { return scene.TypeOf(other.Component) == t }
			if t.Element == "" || is[scene.Property](entry) || slices.ContainsFunc(entries[:i], isOfType) {
				continue
			}
			text := e.component(node, entry.Component)
			if t.Repeats {
				all := []string{text}
				for _, other := range entries[i+1:] {
					if isOfType(other) {
						all = append(all, e.component(node, other.Component))
					}
				}
				text = "[" + strings.Join(all, ",") + "]"
			}
			if !yield(t.Element, text) {
				return
			}
		}
	}
}

// component returns one of a node's components as a JSON object.
func (e *exporter) component(node int, c scene.Component) string {
	switch c.(type) {
	case scene.Model, scene.Prefab:
		// Most of a level is many copies of a few of these.
		if e.components[c] == "" {
			e.components[c] = e.encodeComponent(node, c)
		}
		return e.components[c]
	}
	return e.encodeComponent(node, c)
}

func (e *exporter) encodeComponent(node int, c scene.Component) string {
	var members members
	for _, field := range scene.TypeOf(c).Fields {
		members.add(field.Name, e.value(node, field, field.Get(c)))
	}
	return members.String()
}

// value returns the value of a field of one of a node's components, as JSON.
func (e *exporter) value(node int, field *scene.Field, v scene.Value) string {
	if field.Refers() {
		_, address := e.follow(node, v.Target())
		return jsonOf(address)
	}
	if v.Unset {
		return "null"
	}
	switch field.Kind {
	case scene.BoolKind:
		return jsonOf(v.Bool)
	case scene.NumberKind:
		return jsonOf(v.Number)
	case scene.VectorKind, scene.ColourKind:
		return jsonOf(v.Vector[:field.Size])
	case scene.AssetKind:
		return jsonOf(e.relative(v.Text))
	case scene.ListKind:
		items := append([]string{}, v.List...)
		for i := 0; field.Asset != "" && i < len(items); i++ {
			items[i] = e.relative(items[i])
		}
		return jsonOf(items)
	}
	return jsonOf(v.Text)
}

// jsonOf returns a value as JSON. The numbers of a scene are finite, so that cannot fail.
func jsonOf[T bool | float64 | string | []float64 | []string](value T) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// members builds a JSON object that keeps its order.
type members struct{ text []byte }

// add appends a member whose value is JSON already.
func (m *members) add(name, value string) {
	if len(m.text) > 0 {
		m.text = append(m.text, ',')
	}
	m.text = append(append(append(m.text, jsonOf(name)...), ':'), value...)
}

func (m *members) String() string { return "{" + string(m.text) + "}" }
