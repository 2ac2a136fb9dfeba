package engine

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"
)

// DeclaredTypes returns the declared types that the world's objects have, or have had. Do not change the slice.
// A prefab or section from another project brings types of its own.
func (w *World) DeclaredTypes() []*scene.Type { return w.objects.declaredTypes }

// EachDeclared yields every component of the type that the project declares under a name, with its object.
func EachDeclared(w *World, element string) iter.Seq2[Object, scene.Declared] {
	return func(yield func(Object, scene.Declared) bool) {
		for _, t := range w.DeclaredTypes() {
			if !strings.EqualFold(t.Element, element) {
				continue
			}
			for o := range w.With(t) {
				for _, e := range o.Entries() {
					if d, ok := e.Component.(scene.Declared); ok && scene.TypeOf(d) == t && !yield(o, d) {
						return
					}
				}
			}
		}
	}
}

// ShowTypeModels turns on or off the models that declared types name for the editor's eye. They are off at first.
// They show on the scene's own nodes that show nothing else, and are drawn and picked like any model.
func (w *World) ShowTypeModels(show bool) {
	if show == w.objects.typeModels {
		return
	}
	w.objects.typeModels = show
	for _, t := range w.DeclaredTypes() {
		for o := range w.With(t) {
			if t.Declaration.Model != "" && !o.Expanded() {
				w.holdings.setNeeds(o.id, &w.holdings.order)
				w.objects.rebuild(o.id)
			}
		}
	}
}

// typeModel returns the model that stands for an object's declared component, if one should show.
func (s *objectStore) typeModel(o *object) (scene.Model, bool) {
	if !s.typeModels || len(s.declaredTypes) == 0 || o.from != nil {
		return scene.Model{}, false
	}
	for _, e := range o.entries {
		if declaration := scene.TypeOf(e.Component).Declaration; declaration != nil && declaration.Model != "" {
			showsOther := has[scene.Renderable](o.entries) || has[scene.Instancer](o.entries)
			return scene.Model{Src: declaration.Model}, !showsOther
		}
	}
	return scene.Model{}, false
}

// hasFault reports whether a component is a declared one with a value of no use.
func hasFault(t *scene.Type, c scene.Component) bool {
	d, ok := c.(scene.Declared)
	return ok && slices.ContainsFunc(t.Fields, func(f *scene.Field) bool { return d.Fault(f) != "" })
}

// declaredFaults returns an error for each value of no use in the object's declared components.
func (o Object) declaredFaults() (problems []asset.Problem) {
	nodeLine := o.world.scene.Line(o.Node())
	if o.Expanded() {
		nodeLine = int(o.data().record().Line)
	}
	for _, e := range o.Entries() {
		d, _ := e.Component.(scene.Declared)
		for _, f := range scene.TypeOf(d).Fields {
			if fault := d.Fault(f); fault != "" {
				problems = append(problems, asset.Errorf(o.File(), cmp.Or(int(e.Line), nodeLine),
					"%s %s of %q: %s", d.Element(), f.Name, o.Name(), fault))
			}
		}
	}
	return problems
}

// blameValue returns a warning about a component's value, as an error if the value is of a declared type.
// Those are checked strictly, because a game relies on what its project declares.
func blameValue(c scene.Component, warning asset.Problem) asset.Problem {
	_, isDeclared := c.(scene.Declared)
	o, _ := c.(scene.Override)
	if isDeclared || o.IsDeclared() {
		warning.Severity = asset.Error
	}
	return warning
}
