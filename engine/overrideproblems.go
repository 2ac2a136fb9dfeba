package engine

import (
	"errors"
	"fmt"
	"slices"

	"diorama/resources/asset"
	"diorama/scene"
)

var errNoInstance = errors.New("the node shows no prefab or section")

// hasIdleOverrides reports whether any of the object's overrides is known to do nothing.
func (o *object) hasIdleOverrides() bool {
	if slices.ContainsFunc(o.links, func(l *link) bool { return len(l.misfits) > 0 }) {
		return true
	}
	return has[scene.Override](o.entries) && !has[scene.Instancer](o.entries)
}

// overrideProblems returns a problem for each of the object's overrides that does nothing.
func (o Object) overrideProblems() (problems []Problem) {
	d := o.data()
	for _, l := range d.links {
		for _, misfit := range l.misfits {
			problems = append(problems, o.overrideProblem(misfit))
		}
	}
	if !has[scene.Instancer](d.entries) {
		for _, e := range overridesIn(d.entries) {
			misfit := scene.Misfit{Override: e.Component.(scene.Override), Err: errNoInstance}
			problems = append(problems, o.overrideProblem(misfit))
		}
	}
	return problems
}

// overrideProblem returns a misfit as a problem at the place where its override is written.
func (o Object) overrideProblem(misfit scene.Misfit) Problem {
	holder, entry := o.writerOf(misfit.Override)
	override := entry.Component.(scene.Override)
	target := override.Node.String()
	if what := override.What(); what != "" {
		target = what + " of " + target
	}
	message := fmt.Sprintf("%q overrides %s, which does nothing: %v", holder.Name(), target, misfit.Err)
	if override.Node.IsZero() {
		message = fmt.Sprintf("%q has an <override> that names no node, and so does nothing", holder.Name())
	}
	p := Problem{Problem: asset.Errorf(holder.File(), int(entry.Line), "%s", message), Node: o.Node()}
	if errors.Is(misfit.Err, scene.ErrOrphaned) || misfit.Err == errNoInstance {
		p.Severity = asset.Warning
	}
	if !holder.Expanded() {
		p.Override = &override
	}
	return p
}

// writerOf returns the object in whose own file one of this object's overrides is written, with the entry there.
// That is an instance further out, if it has passed the override on.
func (o Object) writerOf(override scene.Override) (Object, scene.Entry) {
	if from := o.data().from; from != nil {
		fromOutside := override.Subject()
		fromOutside.Node = scene.AddressOf(o.ID()).Join(override.Node)
		isOwn := slices.ContainsFunc(o.data().unchangedEntries(), func(e scene.Entry) bool {
			return e.Component == scene.Component(override)
		})
		for _, e := range slices.Backward(from.overrides) {
			if outer := e.Component.(scene.Override); !isOwn && outer.Subject() == fromOutside {
				return o.world.handle(from.owner).writerOf(outer)
			}
		}
	}
	for _, e := range overridesIn(o.Entries()) {
		if e.Component == scene.Component(override) {
			return o, e
		}
	}
	return o, scene.Entry{Component: override}
}
