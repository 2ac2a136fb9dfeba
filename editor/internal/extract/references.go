package extract

import (
	"fmt"
	"iter"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/override"
	"diorama/scene"
)

// relocation has, by id, the instance into whose file each of some nodes of a scene moves.
type relocation map[scene.ID]scene.ID

func (r relocation) add(content scene.Tree, instance scene.ID) {
	for i := range content {
		r[content[i].ID] = instance
	}
}

// address returns where the object that was at an address is afterwards.
func (r relocation) address(a scene.Address) scene.Address {
	first, _ := a.Split()
	return scene.AddressOf(r[first]).Join(a)
}

// cutLoose takes the references that lead out of a new file's content out of that, and returns them as overrides
// for its instance. Like every reference of the scene they have yet to [override.Follow] the relocation.
func (r relocation) cutLoose(s *scene.Scene, content scene.Tree, instance scene.ID) (overrides []scene.Entry) {
	leadsOut := func(target scene.Address) bool {
		first, _ := target.Split()
		_, exists := s.ByID(first)
		return target.Up() > 0 || exists && r[first] != instance
	}
	for i := range content {
		node, entries := scene.AddressOf(content[i].ID), content[i].Entries
		var kept []scene.Entry
		for n, e := range entries {
			if o, isOverride := e.Component.(scene.Override); isOverride && refersTo(e, leadsOut) {
				o.Node = node.Join(o.Node)
				overrides = append(overrides, scene.Entry{Component: o, Foreign: e.Foreign})
				continue
			}
			for field, target := range referencesOf(e.Component) {
				if !leadsOut(target) || !reachesOtherFiles(field) {
					continue
				}
				o := scene.OverrideOf(node, entries, n)
				o.Field, o.Value = field.Name, target.String()
				overrides = append(overrides, scene.Entry{Component: o})
				e.Component = field.With(e.Component, scene.Value{})
			}
			kept = append(kept, e)
		}
		content[i].Entries = kept
	}
	return overrides
}

// refersTo reports whether a component, or an override's value, names an address that passes a test.
func refersTo(e scene.Entry, test func(scene.Address) bool) (found bool) {
	scene.MapReferences([]scene.Entry{e}, func(target scene.Address) scene.Address {
		found = found || test(target)
		return target
	})
	return found
}

// referencesOf yields the fields of a component that are in use and name a node, each with its target.
func referencesOf(c scene.Component) iter.Seq2[*scene.Field, scene.Address] {
	return func(yield func(*scene.Field, scene.Address) bool) {
		for _, field := range scene.TypeOf(c).Fields {
			if !field.Refers() || !field.Applies(c) {
				continue
			}
			if target := field.Get(c).Target(); !target.IsZero() && !yield(field, target) {
				return
			}
		}
	}
}

// reachesOtherFiles is false for the field of a game's component that is a plain [scene.ID].
func reachesOtherFiles(field *scene.Field) bool {
	_, fits := field.ValueFor(scene.AddressOf(1).Out(1))
	return fits
}

// follow gives each new instance its overrides, and then rewrites the scene's references.
func (r relocation) follow(tx *scene.Transaction, s *scene.Scene, overrides map[scene.ID][]scene.Entry) {
	for id, entries := range overrides {
		if instance, ok := s.ByID(id); ok && len(entries) > 0 {
			tx.SetEntries(instance, slices.Concat(s.Entries(instance), entries))
		}
	}
	override.Follow(tx, s, r.address)
}

// BrokenBySelection returns a sentence for each reference that [MakePrefab] or [MakeSection] would break.
func BrokenBySelection(d *document.Document) []string {
	return broken(d.Scene, func(n scene.Node) scene.ID {
		if d.Selection.Covers(n) {
			return 1
		}
		return 0
	})
}

// broken says what breaks if each node goes to the file that fileOf stands for: only the references that are
// plain ids, and whose two ends part.
func broken(s *scene.Scene, fileOf func(scene.Node) scene.ID) (sentences []string) {
	for n := range s.All() {
		for _, e := range s.Entries(n) {
			for field, target := range referencesOf(e.Component) {
				to, found := s.ByID(target.ID(0))
				if found && !reachesOtherFiles(field) && fileOf(n) != fileOf(to) {
					sentences = append(sentences, fmt.Sprintf(
						"The %s of %s refers to %s, and can only name a node of its own file.",
						e.Component.Element(), quoted(s, n), quoted(s, to)))
				}
			}
		}
	}
	return sentences
}

func quoted(s *scene.Scene, n scene.Node) string {
	if s.Name(n) == "" {
		return "the unnamed node " + s.ID(n).String()
	}
	return `"` + s.Name(n) + `"`
}

// referredIn returns the nodes of a scene at which a reference starts.
func referredIn(s *scene.Scene) map[scene.ID]bool {
	referred := map[scene.ID]bool{}
	for n := range s.All() {
		scene.MapReferences(s.Entries(n), func(target scene.Address) scene.Address {
			first, _ := target.Split()
			referred[first] = true
			return target
		})
	}
	return referred
}
