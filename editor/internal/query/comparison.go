package query

import (
	"path"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/scene"
)

// operator is how two values are compared.
type operator string

const (
	equals   operator = "="
	differs  operator = "!="
	contains operator = "~"
	less     operator = "<"
	atMost   operator = "<="
	more     operator = ">"
	atLeast  operator = ">="
)

// comparison is an operator and the value on its right, read once in each way that a field could need it.
type comparison struct {
	operator operator
	// unfinished says that no value has been typed yet. Every value then passes.
	unfinished bool
	// text is in lower case.
	text string
	// numbers is nil unless the text is up to three numbers, or a colour.
	numbers []float64
	// truth is nil unless the text is true or false.
	truth *bool
}

var anyColour = &scene.Field{Kind: scene.ColourKind, Size: 3, Max: 1}

func newComparison(op, value string) comparison {
	c := comparison{operator: operator(op), unfinished: value == "", text: strings.ToLower(strings.Trim(value, `"`))}
	if op == "==" {
		c.operator = equals
	}
	if truth, err := scene.ParseBool(c.text); err == nil {
		c.truth = &truth
	}
	for count := 1; count <= 3; count++ {
		numbers := make([]float64, count)
		if err := scene.ParseNumbers(c.text, numbers); err == nil {
			c.numbers = numbers
		}
	}
	if colour, err := anyColour.Parse(c.text); err == nil {
		c.numbers = colour.Vector[:]
	}
	return c
}

// accepts reports whether a field's value passes the comparison.
func (c *comparison) accepts(field *scene.Field, v scene.Value) bool {
	switch {
	case c.unfinished:
		return true
	case c.operator == equals:
		return c.equal(field, v)
	case c.operator == differs:
		return !c.equal(field, v)
	case c.operator == contains:
		return slices.ContainsFunc(itemsOf(field, v), func(item string) bool { return c.within(field, item) })
	case field.Kind != scene.NumberKind || v.Unset || len(c.numbers) != 1:
		return false
	case v.Number == c.numbers[0]:
		return c.operator == atMost || c.operator == atLeast
	case v.Number < c.numbers[0]:
		return c.operator == less || c.operator == atMost
	}
	return c.operator == more || c.operator == atLeast
}

func (c *comparison) equal(field *scene.Field, v scene.Value) bool {
	switch {
	case v.Unset:
		return c.text == ""
	case field.Kind == scene.BoolKind:
		return c.truth != nil && v.Bool == *c.truth
	case field.Kind == scene.NumberKind:
		return slices.Equal([]float64{v.Number}, c.numbers)
	case field.Size > 0:
		return slices.Equal(v.Vector[:field.Size], c.numbers)
	}
	return slices.ContainsFunc(itemsOf(field, v), func(item string) bool {
		return strings.EqualFold(item, c.text) || field.Asset != "" && c.namesFile(item)
	})
}

// namesFile reports whether the text is the end of a file's path, or its name without the extension.
func (c *comparison) namesFile(name string) bool {
	name = strings.TrimPrefix(strings.ToLower(name), "builtin:")
	return strings.HasSuffix("/"+name, "/"+c.text) || engine.NameOf(name) == c.text
}

// within reports whether an item holds the text. Of a file it takes only the name, unless the text has a slash,
// since the folders above a project are in every path.
func (c *comparison) within(field *scene.Field, item string) bool {
	if field.Asset != "" && item != "" && !strings.Contains(c.text, "/") {
		item = path.Base(item)
	}
	return strings.Contains(strings.ToLower(item), c.text)
}

// itemsOf returns a list's items, or else the value as a file would spell it.
func itemsOf(field *scene.Field, v scene.Value) []string {
	if len(v.List) > 0 {
		return v.List
	}
	return []string{field.Format(v)}
}
