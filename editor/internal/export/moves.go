package export

import (
	"slices"

	"diorama/scene"
)

// movedPart returns the indices of the nodes whose transforms differ between two versions of a scene, with all that
// is beneath and above them, in their order. It returns false if anything else differs that an export could show.
func movedPart(before, after scene.Tree) (part []int, ok bool) {
	if len(before) != len(after) {
		return nil, false
	}
	isAtOrBeneath, isAbove := make([]bool, len(after)), make([]bool, len(after))
	for i := range after {
		a, b := &before[i], &after[i]
		if !sameButForTransform(a, b) {
			return nil, false
		}
		if b.Parent >= 0 && isAtOrBeneath[b.Parent] {
			isAtOrBeneath[i] = true
			continue
		}
		if a.Transform == b.Transform {
			continue
		}
		isAtOrBeneath[i] = true
		for above := b.Parent; above >= 0 && !isAbove[above]; above = after[above].Parent {
			// A body's shape may be fitted to all of its children, and the part would lack the others.
			if slices.ContainsFunc(after[above].Entries, is[scene.Body]) {
				return nil, false
			}
			isAbove[above] = true
		}
	}
	for i := range after {
		if isAtOrBeneath[i] || isAbove[i] {
			part = append(part, i)
		}
	}
	return part, true
}

func sameButForTransform(a, b *scene.Record) bool {
	return a.ID == b.ID && a.Parent == b.Parent && a.Name == b.Name && a.Hidden == b.Hidden &&
		slices.EqualFunc(a.Entries, b.Entries, sameComponent)
}

// sameComponent compares by fields, since each reading of a project makes its declared types anew.
func sameComponent(a, b scene.Entry) bool {
	if model, isModel := a.Component.(scene.Model); isModel {
		return b.Component == model // Most of a large level is these.
	}
	if a.Component.Element() != b.Component.Element() {
		return false
	}
	sameValue := func(ofA, ofB *scene.Field) bool {
		return ofA.Name == ofB.Name && ofA.Get(a.Component).Equal(ofB.Get(b.Component))
	}
	return slices.EqualFunc(scene.TypeOf(a.Component).Fields, scene.TypeOf(b.Component).Fields, sameValue)
}

// excerptOf returns a file with only some of another's nodes. Their indices must be in order, and include each parent.
func excerptOf(f *scene.File, part []int) *scene.File {
	excerpt := &scene.File{Schema: f.Schema}
	for _, i := range part {
		r := f.Nodes[i]
		if r.Parent >= 0 {
			parent, _ := slices.BinarySearch(part, int(r.Parent))
			r.Parent = int32(parent)
		}
		excerpt.Nodes = append(excerpt.Nodes, r)
	}
	return excerpt
}
