package engine

import (
	"cmp"
	"fmt"
	"slices"

	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
)

// Problem is something wrong in a world.
type Problem struct {
	asset.Problem
	// Node is one of the scene's nodes that it affects, or the root.
	Node scene.Node
	// Missing is the name of the file that a component asks for and that does not exist, if that is the problem.
	Missing string
	// Override is the one of Node's overrides that does nothing, if that is the problem. Otherwise it is nil.
	Override *scene.Override
}

// Problems returns the missing and broken files, and the references to nodes that are gone, by file and line.
// A file that many nodes use is reported once.
func (w *World) Problems() []Problem {
	problems := resourceProblems(w)
	for _, p := range slices.Concat(w.scene.Problems(), w.library.projectProblems(w.Name)) {
		problems = append(problems, Problem{Problem: p})
	}
	for _, id := range w.objects.complaining.ids {
		problems = append(problems, w.handle(id).complaints()...)
	}
	problems = append(problems, brokenReferences(w)...)
	problems = append(problems, unmatchedMaterials(w)...)
	problems = append(problems, surplusLights(w)...)
	problems = append(problems, overBudget(w)...)
	slices.SortStableFunc(problems, func(a, b Problem) int { return compareProblems(a.Problem, b.Problem) })
	return slices.CompactFunc(problems, func(a, b Problem) bool { return a.Problem == b.Problem })
}

func compareProblems(a, b asset.Problem) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
}

// troubledUse is a world's use of a resource that has a problem, in itself or in what it holds.
type troubledUse struct {
	key      resources.Key
	resource *resources.Resource
	// first is one of the users, and place is the file and line of its component that names the resource.
	first Object
	place asset.Problem
	users int
}

// troubledUses returns them in the order of the scene's files.
func troubledUses(w *World) (uses []troubledUse) {
	for k, watch := range w.holdings.watches {
		if watch.resource == nil || !troubled(w.library, watch.resource) {
			continue
		}
		users := slices.Clip(watch.objects.ids)
		for _, l := range watch.links {
			users = append(users, l.owner)
		}
		first := w.handle(slices.Min(users))
		uses = append(uses, troubledUse{k, watch.resource, first, first.blame(k.Name, ""), len(users)})
	}
	slices.SortFunc(uses, func(a, b troubledUse) int {
		return cmp.Or(compareProblems(a.place, b.place), cmp.Compare(a.key.Name, b.key.Name))
	})
	return uses
}

// resourceProblems returns the problems of each resource once, with the first node that uses it.
func resourceProblems(w *World) (problems []Problem) {
	seen := map[*resources.Resource]bool{}
	for _, use := range troubledUses(w) {
		eachBeneath(w.library, use.resource, seen, func(r *resources.Resource) {
			for _, p := range r.Problems() {
				if r == use.resource && p.Missing() {
					problems = append(problems, use.missing(p))
				} else {
					problems = append(problems, Problem{Problem: p, Node: use.first.Node()})
				}
			}
		})
	}
	return problems
}

// missing moves the problem of a file that does not exist to the component that names it.
func (u *troubledUse) missing(p asset.Problem) Problem {
	folder := slash.Dir(u.place.File)
	file := u.key.Name
	message := fmt.Sprintf("the %s %s is missing", u.resource.Key().Type, asset.Relative(folder, file))
	if u.resource.Embedded() {
		// It is made from files, as a terrain is, and its key names none of them.
		file = p.File
		message = asset.Relative(folder, file) + ": " + p.Message
	}
	if u.users > 1 {
		message += fmt.Sprintf(" (%d nodes use it)", u.users)
	}
	return Problem{Problem: u.first.blame(file, message), Node: u.first.Node(), Missing: file}
}

// troubled reports whether a resource, or any that it holds, has a problem.
func troubled(library *Library, r *resources.Resource) (found bool) {
	eachBeneath(library, r, map[*resources.Resource]bool{}, func(r *resources.Resource) {
		found = found || len(r.Problems()) > 0
	})
	return found
}

// eachBeneath visits a resource and what it holds, except those in seen. It does not go into a prefab or
// section, because the objects inside report what they use.
func eachBeneath(
	library *Library, r *resources.Resource, seen map[*resources.Resource]bool, visit func(*resources.Resource),
) {
	if seen[r] {
		return
	}
	seen[r] = true
	visit(r)
	if t := r.Key().Type; t == resources.Section || t == resources.Prefab {
		return
	}
	for _, need := range library.Needs(r) {
		eachBeneath(library, need, seen, visit)
	}
}

// namesFile reports whether any of some components names a file.
func namesFile(entries []scene.Entry, file string) (found bool) {
	scene.MapAssets(entries, func(name string) string {
		found = found || name == file
		return name
	})
	return found
}

// complaints returns what the object's components found wrong, and why any of its links was refused.
func (o Object) complaints() (problems []Problem) {
	if c := o.data().complaint; c != nil {
		problem := asset.Errorf(o.File(), int(c.line), "%s", c.message)
		problems = append(problems, Problem{Problem: problem, Node: o.Node()})
	}
	for _, l := range o.data().links {
		if l.isRefused() {
			problems = append(problems, Problem{Problem: o.blame(l.request.Name, l.refusal), Node: o.Node()})
		}
	}
	return append(problems, o.overrideProblems()...)
}

// blame returns an error at the line of the object's component that names a file, or else of its first that names any.
// If an override names the file, the error is there.
func (o Object) blame(file, message string) asset.Problem {
	if from := o.data().from; from != nil && namesFile(from.overrides, file) {
		return o.world.handle(from.owner).blame(file, message)
	}
	line := 0
	for _, e := range o.Entries() {
		scene.MapAssets([]scene.Entry{e}, func(name string) string {
			if line == 0 || name == file {
				line = int(e.Line)
			}
			return name
		})
	}
	return asset.Errorf(o.File(), line, "%s", message)
}
