package inspector

import (
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/inspect"
	"diorama/resources"
	"diorama/scene"
)

// uniformFields returns fields for the uniforms of a material's shader. The material keeps them in one list of text.
func uniformFields(d *document.Document, shared *inspect.Shared) (fields []*binding) {
	material, _ := shared.Component.(scene.Material)
	key := resources.Key{Type: resources.Shader, Name: string(material.Shader)}
	shader, loaded := resources.DataOf[*resources.ShaderData](d.World.Library().Find(key))
	if material.Shader == "" || !loaded {
		return nil
	}
	list := shared.Type.Field("parameters")
	for _, parameter := range shader.Parameters() {
		for first := 0; first < len(parameter.Initial); first += 3 {
			u := uniformPart{parameter, first, min(3, len(parameter.Initial)-first)}
			numbers, _ := u.split(material.Parameters)
			b := &binding{Field: u.field(), value: u.value(numbers), initial: u.value(u.Initial)}
			b.apply = func(tx *scene.Transaction, change func(*scene.Value)) {
				inspect.ChangeField(d, tx, shared, list, func(items *scene.Value) {
					items.List = u.changed(items.List, change)
				})
			}
			fields = append(fields, b)
		}
	}
	return fields
}

// uniformPart is what one field shows of a uniform: up to three of its numbers.
type uniformPart struct {
	resources.Parameter
	first, size int
}

func (u uniformPart) field() *scene.Field {
	f := &scene.Field{Label: u.Name, Kind: scene.VectorKind, Size: u.size, Min: -1e9, Max: 1e9, Step: 0.01}
	if u.first > 0 {
		f.Label += ".w"
	}
	if u.size == 1 {
		f.Kind = scene.NumberKind
	}
	return f
}

// split returns all the uniform's numbers as a material's list gives them, and that list without the uniform.
func (u uniformPart) split(items []string) (numbers []float64, others []string) {
	numbers = slices.Clone(u.Initial)
	for _, item := range items {
		name, given := resources.SplitParameter(item)
		if name != u.Name {
			others = append(others, item)
		} else if len(given) == len(numbers) {
			numbers = given
		}
	}
	return numbers, others
}

func (u uniformPart) value(numbers []float64) (v scene.Value) {
	if u.size == 1 {
		v.Number = numbers[u.first]
	} else {
		copy(v.Vector[:u.size], numbers[u.first:])
	}
	return v
}

// changed returns a material's list after a change to this part. A uniform at its initial value is left out.
func (u uniformPart) changed(items []string, change func(*scene.Value)) []string {
	numbers, others := u.split(items)
	v := u.value(numbers)
	change(&v)
	if u.size == 1 {
		numbers[u.first] = v.Number
	} else {
		copy(numbers[u.first:], v.Vector[:u.size])
	}
	if slices.Equal(numbers, u.Initial) {
		return others
	}
	items = append(others, u.Name+" "+scene.FormatNumbers(numbers...))
	slices.Sort(items)
	return items
}
