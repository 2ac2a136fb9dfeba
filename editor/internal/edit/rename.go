package edit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// Naming says how to name many nodes.
type Naming struct {
	// Pattern is the new name. In it {name} is the old one, {model} that of the node's model or prefab, {type} that
	// of its first component and {parent} that of its parent. {n} counts the nodes, and {nnn} does in three digits.
	Pattern string
	// Find, unless it is empty, is replaced by With in the old name.
	Find, With string
	// First is the number of the first node.
	First int
}

// NewName is the name that a node would get.
type NewName struct {
	Node scene.Node
	Name string
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Names returns the new names of the selected nodes, in the order of the scene.
func (p Naming) Names(d *document.Document) ([]NewName, error) {
	var names []NewName
	var err error
	nodes := d.Scene.All()
	// Looking inside opens every instance, so it is done only where that is needed.
	if slices.ContainsFunc(d.Selection.Nodes(), d.Scene.IsInner) {
		nodes = document.WalkInside(d.Scene, scene.Node{})
	}
	for n := range nodes {
		if !d.Selection.Has(n) {
			continue
		}
		name := placeholder.ReplaceAllStringFunc(p.Pattern, func(word string) string {
			text, known := p.fill(strings.ToLower(strings.Trim(word, "{}")), d, n, p.First+len(names))
			if !known {
				err = fmt.Errorf("%s is not one of {name}, {n}, {model}, {type} and {parent}", word)
			}
			return text
		})
		if err != nil {
			return nil, err
		}
		names = append(names, NewName{n, strings.TrimSpace(name)})
	}
	return names, nil
}

// fill returns what a word between braces stands for.
func (p Naming) fill(word string, d *document.Document, n scene.Node, number int) (text string, known bool) {
	switch {
	case word == "name" && p.Find != "":
		return strings.ReplaceAll(d.Scene.Name(n), p.Find, p.With), true
	case word == "name":
		return d.Scene.Name(n), true
	case word == "model":
		return ModelName(ModelOf(d, n)), true
	case word == "parent":
		return d.Scene.Name(d.Scene.Parent(n)), true
	case word == "type" && document.Principal(d.Scene.Entries(n)) != nil:
		return document.Principal(d.Scene.Entries(n)).Element(), true
	case word == "type":
		return "node", true
	case strings.Trim(word, "n") == "":
		return fmt.Sprintf("%0*d", len(word), number), true
	}
	return "", false
}

// RenameAll renames the selected nodes, as one step.
func RenameAll(d *document.Document, naming Naming) error {
	names, err := naming.Names(d)
	if err != nil {
		return err
	}
	return d.Edit("Rename", func(tx *scene.Transaction) {
		for _, renamed := range names {
			tx.SetName(renamed.Node, renamed.Name)
		}
	})
}

// copyNumber matches what tells copies apart, as in "wall 2", "wall_02" and "wall.001".
var copyNumber = regexp.MustCompile(`[ _.-]\d+$`)

// followModel names a node after its new model, if it was named after the old one.
func followModel(d *document.Document, tx *scene.Transaction, n scene.Node, old, replacement scene.Component) {
	name, oldName, newName := d.Scene.Name(n), ModelName(old), ModelName(replacement)
	unnumbered := copyNumber.ReplaceAllString(name, "")
	namedAfterOld := strings.EqualFold(name, oldName) || strings.EqualFold(unnumbered, oldName)
	if namedAfterOld && newName != oldName && newName != name {
		tx.SetName(n, d.Scene.FreeName(newName))
	}
}
