package engine

import (
	"cmp"
	"fmt"
	"path"
	"slices"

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
}

// Problems returns the missing and broken files, and the references to nodes that are gone, by file and line.
// A file that many nodes use is reported once.
func (w *World) Problems() []Problem {
	var problems []Problem
	type user struct {
		id    objectID
		key   resources.Key
		count int
		asset.Problem
	}
	var users []user
	for k, at := range w.watches {
		ids := slices.Clip(at.objects.ids)
		for _, l := range at.links {
			ids = append(ids, l.owner)
		}
		if at.resource != nil && w.troubled(at.resource) {
			first := slices.Min(ids)
			users = append(users, user{first, k, len(ids), w.blame(first, k.Name, "")})
		}
	}
	slices.SortFunc(users, func(a, b user) int {
		return cmp.Or(compareProblems(a.Problem, b.Problem), cmp.Compare(a.key.Name, b.key.Name))
	})
	seen := map[*resources.Resource]bool{}
	for _, u := range users {
		w.eachBeneath(w.watches[u.key].resource, seen, func(r *resources.Resource) {
			for _, p := range r.Problems() {
				problem := Problem{Problem: p, Node: w.objects[u.id].node}
				if r == w.watches[u.key].resource && p.Missing() {
					problem.Problem, problem.Missing = u.Problem, u.key.Name
					problem.Message = fmt.Sprintf("the %s %s is missing", r.Key().Type, asset.Relative(path.Dir(u.File), u.key.Name))
					if r.Embedded() {
						// It is made from files, as a terrain is, and its key names none of them.
						problem.Problem = w.blame(u.id, p.File, asset.Relative(path.Dir(u.File), p.File)+": "+p.Message)
						problem.Missing = p.File
					}
					if u.count > 1 {
						problem.Message += fmt.Sprintf(" (%d nodes use it)", u.count)
					}
				}
				problems = append(problems, problem)
			}
		})
	}
	for _, p := range w.scene.Problems() {
		problems = append(problems, Problem{Problem: p})
	}
	for _, id := range w.complaining.ids {
		problems = append(problems, w.complaints(id)...)
	}
	problems = append(problems, w.brokenReferences()...)
	slices.SortStableFunc(problems, func(a, b Problem) int { return compareProblems(a.Problem, b.Problem) })
	return slices.CompactFunc(problems, func(a, b Problem) bool { return a.Problem == b.Problem })
}

func compareProblems(a, b asset.Problem) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
}

func (w *World) troubled(r *resources.Resource) (found bool) {
	w.eachBeneath(r, map[*resources.Resource]bool{}, func(r *resources.Resource) { found = found || len(r.Problems()) > 0 })
	return found
}

// eachBeneath visits a resource and what it holds. It stops at scenes, whose nodes answer for themselves.
func (w *World) eachBeneath(r *resources.Resource, seen map[*resources.Resource]bool, visit func(*resources.Resource)) {
	if seen[r] {
		return
	}
	seen[r] = true
	if visit(r); r.Key().Type > resources.Prefab {
		for _, need := range w.library.Needs(r) {
			w.eachBeneath(need, seen, visit)
		}
	}
}

func (w *World) complaints(id objectID) (problems []Problem) {
	o := &w.objects[id]
	if o.complaint != nil {
		problem := asset.Errorf(w.handle(id).File(), int(o.complaint.line), "%s", o.complaint.message)
		problems = append(problems, Problem{Problem: problem, Node: o.node})
	}
	for _, l := range o.links {
		if l.refusal != "" {
			problems = append(problems, Problem{Problem: w.blame(id, l.entry.Name, l.refusal), Node: o.node})
		}
	}
	return problems
}

// blame returns an error at the line of the object's component that names a file, or else of its first.
func (w *World) blame(id objectID, file, message string) asset.Problem {
	line := 0
	for _, e := range w.objects[id].entries {
		scene.MapAssets([]scene.Entry{e}, func(name string) string {
			if line == 0 || name == file {
				line = int(e.Line)
			}
			return name
		})
	}
	return asset.Errorf(w.handle(id).File(), line, "%s", message)
}
