package scene_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diorama/scene"
)

// withoutIDs reads nodes as a person or a script writes them.
func withoutIDs(t testing.TB, nodes ...string) *scene.File {
	t.Helper()
	return parsed(t, "<diorama>"+strings.Join(nodes, "")+"</diorama>")
}

// outline returns a scene's text without its ids.
func outline(f *scene.File) string {
	plain := *f
	plain.Nodes = slices.Clone(f.Nodes)
	for i := range plain.Nodes {
		plain.Nodes[i].ID = 1
	}
	return written(&plain)
}

const (
	tree1       = `<node name="Tree" position="1 0 0"/>`
	tree2       = `<node name="Tree" position="2 0 0"/>`
	tree3       = `<node name="Tree" position="3 0 0"/>`
	tree4       = `<node name="Tree" position="4 0 0"/>`
	scaledTree2 = `<node name="Tree" position="2 0 0" scale="2 2 2"/>`
	plainTree   = `<node name="Tree"/>`
)

func TestNamesakesWithoutIDsMergeByContent(t *testing.T) {
	movedTree2 := strings.Replace(tree2, "2 0 0", "2 0 9", 1)
	grove := func(trees ...string) string { return `<node name="Grove">` + strings.Join(trees, "") + `</node>` }
	for name, c := range map[string]struct{ base, ours, theirs, want []string }{
		"one deleted, the next scaled": {
			[]string{tree1, tree2, tree3}, []string{tree2, tree3}, []string{tree1, scaledTree2, tree3},
			[]string{scaledTree2, tree3},
		},
		"one typed above, the next moved": {
			[]string{tree1, tree2, tree3}, []string{tree4, tree1, tree2, tree3}, []string{tree1, movedTree2, tree3},
			[]string{tree4, tree1, movedTree2, tree3},
		},
		"one deleted by each side": {
			[]string{tree1, tree2, tree3}, []string{tree2, tree3}, []string{tree1, tree3},
			[]string{tree3},
		},
		"one added by each side": {
			[]string{tree1, tree2}, []string{tree3, tree1, tree2}, []string{tree1, tree2, tree4},
			[]string{tree3, tree1, tree2, tree4},
		},
		"the same added by both": {
			[]string{tree1, tree2}, []string{tree1, tree2, tree3}, []string{tree1, scaledTree2, tree3},
			[]string{tree1, scaledTree2, tree3},
		},
		"parents that are namesakes": {
			[]string{grove(tree1), grove(tree2)}, []string{grove(tree2)}, []string{grove(tree1), grove(scaledTree2)},
			[]string{grove(scaledTree2)},
		},
	} {
		base, want := withoutIDs(t, c.base...), outline(withoutIDs(t, c.want...))
		ours, theirs := withoutIDs(t, c.ours...), withoutIDs(t, c.theirs...)
		// A file that is edited by hand and then saved in the editor has ids, but not those of the base.
		saved := parsed(t, written(ours))
		for _, sides := range [][2]*scene.File{{ours, theirs}, {theirs, ours}, {saved, theirs}, {theirs, saved}} {
			merged, conflicts := scene.Merge(base, sides[0], sides[1])
			same(t, name, outline(merged), want)
			same(t, name, said(conflicts), nil)
		}
	}
}

func TestNamesakesThatCannotBeToldApartConflict(t *testing.T) {
	for name, versions := range map[string][3]string{
		"identical nodes": {
			plainTree + plainTree + plainTree, plainTree + plainTree,
			plainTree + `<node name="Tree" scale="2 2 2"/>` + plainTree,
		},
		"one deleted and one moved": {tree1 + tree2, tree4, tree1 + scaledTree2},
		"renamed by both":           {plainTree, `<node name="Oak"/>`, `<node name="Elm"/>`},
	} {
		base, ours, theirs := withoutIDs(t, versions[0]), withoutIDs(t, versions[1]), withoutIDs(t, versions[2])
		if _, conflicts := scene.Merge(base, ours, theirs); len(conflicts) == 0 {
			t.Errorf("%s: no conflict", name)
		}
		for _, sides := range [][2]*scene.File{{ours, base}, {base, ours}, {ours, ours}} {
			merged, conflicts := scene.Merge(base, sides[0], sides[1])
			same(t, name+", on one side", outline(merged), outline(ours))
			same(t, name+", on one side", said(conflicts), nil)
		}
	}
}

func TestAnOpenSceneFollowsAFileWithoutIDsThroughSeveralMerges(t *testing.T) {
	base := withoutIDs(t, tree1, tree2, tree3)
	open := scene.New(base)
	third, _ := open.ByID(base.Nodes[2].ID)
	edit(t, open, func(tx *scene.Transaction) { tx.SetHidden(third, true) })
	for _, theirs := range []*scene.File{withoutIDs(t, tree2, tree3), withoutIDs(t, scaledTree2, tree3)} {
		merged, conflicts := scene.Merge(base, open.File(), theirs)
		same(t, "conflicts", said(conflicts), nil)
		edit(t, open, func(tx *scene.Transaction) { tx.Become(merged) })
		base = theirs
	}
	want := withoutIDs(t, scaledTree2, `<node name="Tree" position="3 0 0" hidden="true"/>`)
	same(t, "the scene", outline(open.File()), outline(want))
	same(t, "the hidden tree keeps its handle", open.Has(third) && open.Hidden(third), true)
}

func TestARepeatedIDDoesNotPassToAnotherNode(t *testing.T) {
	const bus, copied = `<node id="7" name="Bus"/>`, `<node id="7" name="Van" position="1 0 0"/>`
	const hiddenBus = `<node id="7" name="Bus" hidden="true"/>`
	merged, conflicts := scene.Merge(withoutIDs(t, bus), withoutIDs(t, copied, bus), withoutIDs(t, hiddenBus))
	same(t, "a copy pasted above", outline(merged), outline(withoutIDs(t, copied, hiddenBus)))
	same(t, "its conflicts", said(conflicts), nil)

	merged, conflicts = scene.Merge(withoutIDs(t, copied, bus), withoutIDs(t, bus), withoutIDs(t, copied, hiddenBus))
	same(t, "the copy deleted again", outline(merged), outline(withoutIDs(t, hiddenBus)))
	same(t, "its conflicts", said(conflicts), nil)
}

func TestDiffMatchesNamesakesWithoutIDsByContent(t *testing.T) {
	found := scene.Diff(withoutIDs(t, tree1, tree2, tree3), withoutIDs(t, tree2, tree3))
	if len(found) != 1 || found[0].Kind != scene.NodeRemoved {
		t.Errorf("got %v, want one removal", found)
	}
}

// plant is a node of the property test. Its tag, which no edit changes, tells the test which node it really is.
type plant struct {
	tag, grove int
	name       string
	z, scale   int
	removed    bool
}

func plantsFile(t *testing.T, plants []plant) *scene.File {
	var groves [3]string
	for _, p := range plants {
		if !p.removed {
			groves[p.grove] += fmt.Sprintf(`<node name="%s" position="%d 0 %d" scale="1 %d 1" tag="%[2]d"/>`,
				p.name, p.tag, p.z, p.scale)
		}
	}
	return withoutIDs(t, groves[0], `<node name="Grove">`, groves[1], `</node><node name="Grove">`, groves[2],
		`</node>`)
}

// tend returns the plants after a few random edits, and those that it added, with tags from firstTag on.
func tend(r *rand.Rand, base []plant, firstTag int) (edited, added []plant) {
	edited = slices.Clone(base)
	for i := range 1 + r.IntN(3) {
		switch p := &edited[r.IntN(len(edited))]; r.IntN(6) {
		case 0, 1:
			p.removed = true
		case 2:
			p.z = 1 + r.IntN(9)
		case 3:
			p.scale = 2 + r.IntN(9)
		case 4:
			p.name = fmt.Sprint("Oak ", firstTag+i)
		case 5:
			added = append(added, plant{tag: firstTag + i, grove: p.grove, name: "Tree", scale: 1})
		}
	}
	return edited, added
}

// mergePlant merges one plant, knowing which it is. ok is false if the two sides conflict.
func mergePlant(base, ours, theirs plant) (merged plant, ok bool) {
	if ours.removed || theirs.removed {
		return plant{removed: true}, (ours.removed || ours == base) && (theirs.removed || theirs == base)
	}
	merged = base
	nameOK := mergeValue(&merged.name, ours.name, theirs.name)
	zOK := mergeValue(&merged.z, ours.z, theirs.z)
	scaleOK := mergeValue(&merged.scale, ours.scale, theirs.scale)
	return merged, nameOK && zOK && scaleOK
}

func mergeValue[T comparable](value *T, ours, theirs T) (ok bool) {
	ok = ours == theirs || ours == *value || theirs == *value
	if ours == *value {
		ours = theirs
	}
	*value = ours
	return ok
}

func TestAMergeWithoutIDsIsRightOrHasAConflict(t *testing.T) {
	sortedLines := func(f *scene.File) []string {
		return slices.Sorted(strings.Lines(outline(f)))
	}
	const seeds = 500
	clean := 0
	for seed := uint64(0); seed < seeds && !t.Failed(); seed++ {
		r := rand.New(rand.NewPCG(seed, 4))
		var base []plant
		for tag := range 12 {
			base = append(base, plant{tag: tag, grove: tag / 4, name: "Tree", scale: 1})
		}
		ours, ourNew := tend(r, base, 100)
		theirs, theirNew := tend(r, base, 200)
		want, mergeable := slices.Concat(ourNew, theirNew), true
		for i := range base {
			p, ok := mergePlant(base[i], ours[i], theirs[i])
			want, mergeable = append(want, p), mergeable && ok
		}

		ourFile := plantsFile(t, slices.Insert(ours, r.IntN(len(ours)+1), ourNew...))
		theirFile := plantsFile(t, slices.Insert(theirs, r.IntN(len(theirs)+1), theirNew...))
		if seed%3 == 0 {
			theirFile = parsed(t, written(theirFile))
		}
		merged, conflicts := scene.Merge(plantsFile(t, base), ourFile, theirFile)
		same(t, fmt.Sprint("a valid tree, seed ", seed), merged.Nodes.Check(), nil)
		if len(conflicts) == 0 {
			clean++
			same(t, fmt.Sprint("whether it may be clean, seed ", seed), mergeable, true)
			same(t, fmt.Sprint("the nodes, seed ", seed), sortedLines(merged), sortedLines(plantsFile(t, want)))
		}
	}
	t.Logf("%d of %d merges were clean", clean, seeds)
	if clean < seeds/2 {
		t.Error("most merges should need no help")
	}
}
