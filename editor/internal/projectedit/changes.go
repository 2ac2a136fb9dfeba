package projectedit

import (
	"fmt"
	"slices"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"
)

// Change makes another project of one, for [Editor.Edit].
type Change = func(*project.Project) *project.Project

// Place is where an element is in a project.
type Place struct {
	// Item is an index of the project's Items, or [Absent] for a setting that the file does not have yet.
	Item int
	// Field is an index of that item's Fields, or [Absent] for the item itself.
	Field int
}

// Absent is no index.
const Absent = -1

// typeColours tell new types apart in the viewport.
var typeColours = []scene.Colour{
	{1, 0.45, 0.3}, {0.3, 0.8, 1}, {1, 0.8, 0.2}, {0.8, 0.5, 1}, {0.3, 0.9, 0.7}, {1, 0.5, 0.75},
}

// AddType adds a type with no fields.
func AddType(name string) Change {
	return func(p *project.Project) *project.Project {
		colour := typeColours[len(project.All[scene.TypeDeclaration](p))%len(typeColours)]
		return p.Adding(scene.TypeDeclaration{Name: name, Colour: &colour})
	}
}

// AddField adds a number to the type at an index of the project's items.
func AddField(item int, name string) Change {
	return changeFields(item, func(fields []scene.Entry) []scene.Entry {
		return append(fields, scene.Entry{Component: scene.FieldDeclaration{Name: name, Kind: "number"}})
	})
}

// AddExport adds an export of the scenes in a folder, which may be "". The first gives glTF, and later ones the
// list of objects that goes beside it.
func AddExport(folder string) Change {
	return func(p *project.Project) *project.Project {
		export := project.Table("export").Default.(project.Export)
		export.Scenes = slash.Join(asset.Relative(p.Folder(), folder), "*.xml")
		export.To = "build/{name}.glb"
		if len(project.All[project.Export](p)) > 0 {
			export.To = "build/{name}.json"
		}
		return p.Adding(export)
	}
}

// AddRun is the change that adds a program. It is Diorama's own player, which every user has.
func AddRun(p *project.Project) *project.Project {
	run := project.Run{Name: "Game", Program: "{diorama}", Arguments: []string{"play", "{scene}"}}
	if count := len(project.All[project.Run](p)); count > 0 {
		run.Name = fmt.Sprint("Game ", count+1)
	}
	return p.Adding(run)
}

// MoveField swaps a field with the one that is some places further on, if there is one.
func MoveField(at Place, by int) Change {
	return changeFields(at.Item, func(fields []scene.Entry) []scene.Entry {
		if to := at.Field + by; to >= 0 && to < len(fields) {
			fields[at.Field], fields[to] = fields[to], fields[at.Field]
		}
		return fields
	})
}

// Remove removes an element. Scenes keep what they say of it, as unknown content.
func Remove(at Place) Change {
	if at.Field == Absent {
		return func(p *project.Project) *project.Project { return p.Removing(at.Item) }
	}
	return changeFields(at.Item, func(fields []scene.Entry) []scene.Entry {
		return slices.Delete(fields, at.Field, at.Field+1)
	})
}

// Set replaces an element, or adds one that is absent. A type or a field that gets a new name is still read
// under its old one.
func Set(at Place, c scene.Component) Change {
	if at.Field != Absent {
		return changeFields(at.Item, func(fields []scene.Entry) []scene.Entry {
			old := fields[at.Field].Component.(scene.FieldDeclaration)
			fields[at.Field].Component = renamed(old, rekinded(old, c.(scene.FieldDeclaration)))
			return fields
		})
	}
	return func(p *project.Project) *project.Project {
		if at.Item == Absent {
			return p.Adding(c)
		}
		return p.Replacing(at.Item, renamed(p.Items[at.Item].Component, c))
	}
}

// changeFields passes a copy of a type's fields through change.
func changeFields(item int, change func([]scene.Entry) []scene.Entry) Change {
	return func(p *project.Project) *project.Project {
		items := slices.Clone(p.Items)
		items[item].Fields = change(slices.Clone(items[item].Fields))
		return p.With(items)
	}
}

// rekinded returns the changed version of a field. If it has a new kind, it loses what suited only the old one.
func rekinded(old, changed scene.FieldDeclaration) scene.FieldDeclaration {
	isNumber := func(kind string) bool { return kind == "number" || kind == "integer" }
	if old.Kind == changed.Kind || isNumber(old.Kind) && isNumber(changed.Kind) {
		return changed
	}
	plain := scene.FieldDeclaration{
		Name: changed.Name, Kind: changed.Kind, Required: changed.Required, When: changed.When,
		Label: changed.Label, Help: changed.Help, Formerly: changed.Formerly,
	}
	if plain.Kind == "enum" {
		plain.Options = []string{"first", "second"}
	}
	return plain
}
