package scene_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

const yard = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1" camera="0000000000000001" studio="north">
  <node id="0000000000000001" name="Eye">
    <camera/>
  </node>
  <!-- the depot -->
  <node id="0000000000000002" name="Depot" team="red">
    <model src="depot.ac"/>
    <property name="doors" type="number" number="2"/>
    <property name="owner" text="city"/>
    <sound clip="hum"/>
    <sound clip="bell"/>
    <node id="0000000000000003" name="Bus"/>
    <node id="0000000000000004" name="Van"/>
    <node id="0000000000000005" name="Cab"/>
  </node>
  <node id="0000000000000006" name="Lamp">
    <light/>
  </node>
  <node id="0000000000000007" name="Shed"/>
  <rules gravity="9"/>
</diorama>
`

// change is pairs of old and new text.
type change []string

func (c change) text(t testing.TB) string {
	t.Helper()
	text := yard
	for pair := range slices.Chunk(c, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the scene has no %q", pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

func (c change) file(t testing.TB) *scene.File { t.Helper(); return parsed(t, c.text(t)) }

func parsed(t testing.TB, text string) *scene.File {
	t.Helper()
	f, err := xmlio.Decode("yard.xml", []byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return f
}

func written(f *scene.File) string { return string(xmlio.Encode(f, ".")) }

// said returns the lines for people, with ids cut short.
func said[T fmt.Stringer](items []T) (lines []string) {
	for _, item := range items {
		lines = append(lines, strings.ReplaceAll(item.String(), "000000000000000", ""))
	}
	return lines
}

const (
	busNode  = `<node id="0000000000000003" name="Bus"/>`
	vanNode  = `<node id="0000000000000004" name="Van"/>`
	cabNode  = `<node id="0000000000000005" name="Cab"/>`
	shedNode = `<node id="0000000000000007" name="Shed"/>`
	doors    = `<property name="doors" type="number" number="2"/>`
)

var (
	depotNode = yard[strings.Index(yard, "<!-- the depot"):strings.Index(yard, `<node id="0000000000000006"`)]
)

func holding(node, children string) string {
	return strings.TrimSuffix(node, "/>") + ">" + children + "</node>"
}

func TestDiffSaysWhatChanged(t *testing.T) {
	for _, c := range []struct {
		change change
		kind   scene.DifferenceKind
		want   string
	}{
		{change{`"Bus"`, `"Bus" position="1 2 3"`}, scene.NodeMoved, `"Bus" (3): moved from 0 0 0 to 1 2 3`},
		{change{`"Bus"`, `"Bus" scale="2 2 2"`}, scene.NodeMoved, `"Bus" (3): scaled from 1 1 1 to 2 2 2`},
		{change{`"Bus"`, `"Two&#10;lines"`}, scene.NodeRenamed, `"Two\nlines" (3): renamed from "Bus" to "Two\nlines"`},
		{change{busNode, "", shedNode, shedNode + busNode}, scene.NodeReparented,
			`"Bus" (3): reparented from "Depot" (2) to the top level`},
		{change{busNode, "", cabNode, cabNode + busNode}, scene.NodeReordered,
			`"Bus" (3): reordered within "Depot" (2)`},
		{change{busNode, `<node id="8" name="New"/>` + busNode}, scene.NodeAdded, `"New" (8): added to "Depot" (2)`},
		{change{busNode, ""}, scene.NodeRemoved, `"Bus" (3): removed from "Depot" (2)`},
		{change{`"Bus"`, `"Bus" hidden="true"`}, scene.NodeChanged, `"Bus" (3): hidden changed from false to true`},
		{change{`number="2"`, `number="3"`}, scene.NodeChanged,
			`"Depot" (2): property "doors" number changed from 2 to 3`},
		{change{doors, ""}, scene.NodeChanged, `"Depot" (2): property "doors" removed`},
		{change{doors, "", busNode, doors + busNode}, scene.NodeChanged, `"Depot" (2): components reordered`},
		{change{"<light/>", "<light/><body/>"}, scene.NodeChanged, `"Lamp" (6): body added`},
		{change{`"red"`, `"blue"`}, scene.NodeChanged, `"Depot" (2): attribute team changed from "red" to "blue"`},
		{change{`"bell"`, `"horn"`}, scene.NodeChanged,
			`"Depot" (2): <sound> changed from "<sound clip=\"bell\"/>" to "<sound clip=\"horn\"/>"`},
		{change{"<!-- the depot -->", ""}, scene.NodeChanged, `"Depot" (2): comment "<!-- the depot -->" removed`},
		{change{` camera="0000000000000001"`, ""}, scene.NodeChanged,
			`the scene: active camera changed from "Eye" (1) to the first`},
	} {
		found := scene.Diff(parsed(t, yard), c.change.file(t))
		same(t, "differences", said(found), []string{c.want})
		if len(found) == 1 {
			same(t, c.want, found[0].Kind, c.kind)
		}
	}
	respelt := change{`"Bus"`, `"Bus" position="-0, 0.0, 0e3"`, `number="2"`, `NUMBER="2.0"`}.text(t)
	same(t, "spelling and line ends",
		said(scene.Diff(parsed(t, yard), parsed(t, strings.ReplaceAll(respelt, "\n", "\r\n")))), nil)
}

func TestIndependentChangesBothArrive(t *testing.T) {
	for name, c := range map[string][2]change{
		"fields of one node": {{`name="Bus"`, `name="Coach"`},
			{`id="0000000000000003"`, `id="3" position="1 0 0"`}},
		"position and rotation":     {{`"Bus"`, `"Bus" position="1 0 0"`}, {`"Bus"`, `"Bus" rotation="0 9 0"`}},
		"fields of one component":   {{"<light", `<light intensity="3"`}, {"<light", `<light shadows="false"`}},
		"children of one parent":    {{cabNode, cabNode + `<node id="9"/>`}, {cabNode, cabNode + `<node id="8"/>`}},
		"properties by name":        {{doors, ""}, {`"city"`, `"state"`}},
		"new properties":            {{doors, doors + `<property name="b"/>`}, {doors, doors + `<property name="a"/>`}},
		"repeated unknown elements": {{`<sound clip="hum"/>`, ""}, {`"bell"`, `"horn"`}},
		"new unknown elements":      {{"<light/>", `<light/><tag b=""/>`}, {"<light/>", `<light/><tag a=""/>`}},
		"unknown attributes":        {{`"red"`, `"blue"`}, {`"Depot"`, `"Depot" cost="3"`}},
		"comments":                  {{"the depot", "the old depot"}, {"<model", "<!-- heavy --><model"}},
		"the scene's own content":   {{`"north"`, `"south"`, "</diorama>", "</diorama><!-- end -->"}, {`"9"`, `"3"`}},
		"the camera":                {{`camera="0000000000000001"`, `camera="7"`}, {`"Eye"`, `"View"`}},
		"order and an addition":     {{busNode, "", cabNode, cabNode + busNode}, {vanNode, vanNode + `<node id="8"/>`}},
		"reparenting and renaming":  {{busNode, "", shedNode, holding(shedNode, busNode)}, {`"Bus"`, `"Coach"`}},
		"rescuing before a removal": {{depotNode, busNode}, {`"Bus"`, `"Coach"`}},
		"line ends":                 {{"?>\n", "?>\r\n"}, {`"Bus"`, `"Coach"`}},
	} {
		want := written(slices.Concat(c[0], c[1]).file(t))
		for _, sides := range [][2]change{c, {c[1], c[0]}} {
			merged, conflicts := scene.Merge(parsed(t, yard), sides[0].file(t), sides[1].file(t))
			same(t, name, written(merged), want)
			same(t, name, said(conflicts), nil)
		}
	}
}

func TestConflictsAreNamedAndLeaveAScene(t *testing.T) {
	for _, c := range []struct {
		ours, theirs, merged change
		want                 string
	}{
		{change{`"Bus"`, `"Coach"`}, change{`"Bus"`, `"Tram" hidden="true"`}, change{`"Bus"`, `"Coach" hidden="true"`},
			`"Coach" (3): name is "Coach" in ours and "Tram" in theirs; ours is kept`},
		{change{`number="2"`, `number="3"`}, change{`number="2"`, `number="4"`}, change{`number="2"`, `number="3"`},
			`"Depot" (2): property "doors" number is 3 in ours and 4 in theirs; ours is kept`},
		{change{"<light/>", `<light/><body mass="0"/>`}, change{"<light/>", `<light/><body mass="5"/>`},
			change{"<light/>", `<light/><body mass="0"/>`},
			`"Lamp" (6): body mass is 0 in ours and 5 in theirs; ours is kept`},
		{change{doors, ""}, change{`number="2"`, `number="4"`}, change{`number="2"`, `number="4"`},
			`"Depot" (2): ours removed its property "doors" and theirs changed it; it is kept`},
		{change{`"9"`, `"1"`}, change{`"9"`, `"2"`}, change{`"9"`, `"1"`},
			`the scene: <rules> is "<rules gravity=\"1\"/>" in ours and "<rules gravity=\"2\"/>" in theirs; ours is kept`},
		{change{`camera="0000000000000001"`, `camera="6"`}, change{`camera="0000000000000001"`, `camera="7"`},
			change{`camera="0000000000000001"`, `camera="6"`},
			`the scene: active camera is "Lamp" (6) in ours and "Shed" (7) in theirs; ours is kept`},
		{change{depotNode, ""}, change{`"red"`, `"blue"`}, change{`"red"`, `"blue"`},
			`"Depot" (2): ours removed it and theirs changed it; it is kept`},
		{change{`"Bus"`, `"Coach"`}, change{depotNode, ""}, change{`"Bus"`, `"Coach"`, vanNode, "", cabNode, ""},
			`"Coach" (3): theirs removed it and ours changed it; it is kept`},
		{change{shedNode, ""}, change{shedNode, holding(shedNode, `<node id="8" name="Saw"/>`)},
			change{shedNode, holding(shedNode, `<node id="8" name="Saw"/>`)},
			`"Shed" (7): ours removed it and theirs has "Saw" (8) in it; it is kept`},
		{change{shedNode, ""}, change{`camera="0000000000000001"`, `camera="7"`},
			change{`camera="0000000000000001"`, `camera="7"`},
			`"Shed" (7): ours removed it and theirs now refers to it; it is kept`},
		{change{busNode, "", vanNode, holding(vanNode, busNode)},
			change{vanNode, "", busNode, holding(busNode, vanNode)},
			change{busNode, "", vanNode, holding(vanNode, busNode)},
			`"Van" (4): theirs put it in "Bus" (3), which with ours makes a parenting cycle; it stays in "Depot" (2)`},
		{change{busNode, "", vanNode, holding(vanNode, busNode)},
			change{busNode, "", cabNode, holding(cabNode, busNode), `"Bus"`, `"Bus" scale="2 2 2"`},
			change{busNode, "", vanNode, holding(vanNode, busNode)},
			`"Bus" (3): parent is "Van" (4) in ours and "Cab" (5) in theirs; ours is kept`},
	} {
		merged, conflicts := scene.Merge(parsed(t, yard), c.ours.file(t), c.theirs.file(t))
		same(t, "conflicts", said(conflicts), []string{c.want})
		same(t, c.want, written(merged), written(c.merged.file(t)))
	}
}

func TestAMergeNeverNestsTooDeep(t *testing.T) {
	line := func(first, count int) (nodes scene.Tree) {
		for i := range count {
			nodes = append(nodes,
				scene.Record{ID: scene.ID(first + i), Parent: int32(i - 1), Transform: scene.Identity()})
		}
		return nodes
	}
	const half = scene.MaxDepth/2 + 10
	base, ours := scene.New(&scene.File{Nodes: line(1, half)}), scene.New(&scene.File{Nodes: line(1, 2*half-30)})
	edit(t, base, func(tx *scene.Transaction) { tx.Insert(line(5000, 100), root, root) })
	edit(t, ours, func(tx *scene.Transaction) { tx.Insert(line(5000, 100), root, root) })
	theirs := scene.New(base.File())
	top, _ := theirs.ByID(1)
	bottom, _ := theirs.ByID(5099)
	edit(t, theirs, func(tx *scene.Transaction) { tx.Reparent(top, bottom, root) })
	merged, conflicts := scene.Merge(base.File(), ours.File(), theirs.File())
	same(t, "nodes", len(parsed(t, written(merged)).Nodes), ours.Len())
	same(t, "conflicts", len(conflicts), 1)
}

// wander returns f after some random edits, of the tree and of fields.
func wander(r *rand.Rand, f *scene.File, edits int) *scene.File {
	s := scene.New(f)
	for range edits {
		_ = s.Edit("Edit", func(tx *scene.Transaction) { // An edit that is refused changes nothing.
			if nodes := slices.Collect(s.All()); len(nodes) > 0 && r.IntN(4) == 0 {
				editField(r, s, tx, nodes[r.IntN(len(nodes))])
			} else {
				randomEdit(r, s, tx)
			}
		})
	}
	return s.File()
}

func editField(r *rand.Rand, s *scene.Scene, tx *scene.Transaction, n scene.Node) {
	for i, e := range s.Entries(n) {
		if fields := scene.TypeOf(e.Component).Fields; len(fields) > 0 && r.IntN(2) == 0 {
			f := fields[r.IntN(len(fields))]
			tx.SetComponent(n, i, f.With(e.Component, randomValue(r, f)))
		}
	}
}

func TestMergeProperties(t *testing.T) {
	clean := 0
	for seed := uint64(0); seed < 1000 && !t.Failed(); seed++ {
		r := rand.New(rand.NewPCG(seed, 1))
		base := wander(r, parsed(t, yard), r.IntN(15))
		ours, theirs := wander(r, base, r.IntN(12)), wander(r, base, r.IntN(12))
		for _, sides := range [][2]*scene.File{{ours, base}, {base, ours}, {ours, ours}} {
			merged, conflicts := scene.Merge(base, sides[0], sides[1])
			same(t, fmt.Sprint("one change, seed ", seed), written(merged), written(ours))
			same(t, fmt.Sprint("its conflicts, seed ", seed), said(conflicts), nil)
		}
		same(t, fmt.Sprint("whether it differs, seed ", seed), len(scene.Diff(base, ours)) > 0,
			written(base) != written(ours))

		merged, conflicts := scene.Merge(base, ours, theirs)
		reverse, reverseConflicts := scene.Merge(base, theirs, ours)
		same(t, fmt.Sprint("whether it conflicts, seed ", seed), len(conflicts) > 0, len(reverseConflicts) > 0)
		if len(conflicts) == 0 {
			clean++
			same(t, fmt.Sprint("symmetry, seed ", seed), written(reverse), written(merged))
		}
		unrelated, _ := scene.Merge(nil, ours, theirs)
		for _, f := range []*scene.File{merged, unrelated} {
			edit(t, scene.New(nil), func(tx *scene.Transaction) { tx.Insert(f.Nodes, root, root) })
			same(t, fmt.Sprint("reading it back, seed ", seed), written(parsed(t, written(f))), written(f))
		}
		// No node that a side added or worked on is lost.
		result := scene.New(merged)
		for _, d := range slices.Concat(scene.Diff(base, ours), scene.Diff(base, theirs)) {
			_, ok := result.ByID(d.ID)
			if !ok && d.ID != 0 && d.Kind != scene.NodeRemoved && d.Kind != scene.NodeReordered {
				t.Errorf("seed %d lost %v", seed, d)
			}
		}
	}
	if clean < 200 || clean > 800 {
		t.Errorf("%d of 1000 merges were clean, so one sort went nearly untested", clean)
	}
}

func TestDisjointRandomEditsBothArrive(t *testing.T) {
	for seed := uint64(0); seed < 300 && !t.Failed(); seed++ {
		r := rand.New(rand.NewPCG(seed, 2))
		base := wander(r, parsed(t, yard), 10)
		sides, both := [2]*scene.Scene{scene.New(base), scene.New(base)}, scene.New(base)
		// Each field of each node goes to one side, or to neither.
		deal := func(id scene.ID, f func(*scene.Scene, *scene.Transaction, scene.Node)) {
			if side := r.IntN(3); side < 2 {
				for _, s := range []*scene.Scene{sides[side], both} {
					n, _ := s.ByID(id)
					edit(t, s, func(tx *scene.Transaction) { f(s, tx, n) })
				}
			}
		}
		for _, record := range base.Nodes {
			to := randomTransform(r)
			deal(record.ID, func(_ *scene.Scene, tx *scene.Transaction, n scene.Node) { tx.SetName(n, "Renamed") })
			deal(record.ID, func(s *scene.Scene, tx *scene.Transaction, n scene.Node) { tx.SetHidden(n, !s.Hidden(n)) })
			deal(record.ID, func(s *scene.Scene, tx *scene.Transaction, n scene.Node) {
				was := s.Transform(n)
				was.Position = to.Position
				tx.SetTransform(n, was)
			})
			deal(record.ID, func(s *scene.Scene, tx *scene.Transaction, n scene.Node) {
				was := s.Transform(n)
				was.Rotation = to.Rotation
				tx.SetTransform(n, was)
			})
			for i, e := range record.Entries {
				for _, f := range scene.TypeOf(e.Component).Fields {
					// Repeated components are known by their names, so those without one are left alone.
					if p, ok := e.Component.(scene.Property); f.Name != "name" && (!ok || p.Name == "doors") {
						v := randomValue(r, f)
						deal(record.ID, func(s *scene.Scene, tx *scene.Transaction, n scene.Node) {
							tx.SetComponent(n, i, f.With(s.Entries(n)[i].Component, v))
						})
					}
				}
			}
		}
		merged, conflicts := scene.Merge(base, sides[0].File(), sides[1].File())
		same(t, fmt.Sprint("seed ", seed), written(merged), written(both.File()))
		same(t, fmt.Sprint("conflicts, seed ", seed), said(conflicts), nil)
	}
}

func TestSculptingMergesApartFromTheOtherFields(t *testing.T) {
	base := newPlot(t, hillsOf(33), nil).Scene().File()
	with := func(f func(scene.Terrain) scene.Terrain) *scene.File {
		s := scene.New(base)
		n := s.FirstChild(root)
		ground, _ := scene.Get[scene.Terrain](s, n)
		edit(t, s, func(tx *scene.Transaction) { tx.SetComponent(n, 0, f(ground)) })
		return s.File()
	}
	raised := func(x float64) *scene.File {
		p := newPlot(t, hillsOf(33), nil)
		p.stroke(t, dabAt(scene.Raise, x, 0, 20))
		return with(func(scene.Terrain) scene.Terrain { return p.terrain() })
	}
	tiled := with(func(ground scene.Terrain) scene.Terrain { ground.Tiling = 9; return ground })
	same(t, "the difference", scene.Diff(base, raised(0))[0].What, "terrain sculpting changed")

	merged, conflicts := scene.Merge(base, tiled, raised(0))
	same(t, "conflicts", said(conflicts), nil)
	same(t, "what it adds to theirs", scene.Diff(raised(0), merged), scene.Diff(base, tiled))

	merged, conflicts = scene.Merge(base, raised(5), raised(0))
	same(t, "conflicts of two sculptors", len(conflicts), 1)
	same(t, "what it adds to ours", said(scene.Diff(raised(5), merged)), nil)
}

func TestSideFilesMergeByContentWhereThatIsKnown(t *testing.T) {
	// A version is the name of a side file and the level of its sculpting, which is 0 if it was not read.
	type version struct {
		file  scene.Asset
		level float64
	}
	file := func(v version) *scene.File {
		ground := scene.NewTerrain()
		ground.Resolution = 9
		if v.level != 0 {
			ground = ground.Sculpted(nil, scene.Dab{Mode: scene.Flatten, Radius: 99, Strength: 1, Level: v.level})
		}
		ground.File = v.file
		r := scene.NewRecord("Ground", scene.Identity(), ground)
		r.ID = 1
		return &scene.File{Nodes: scene.Tree{r}}
	}
	for what, c := range map[string]struct {
		base, ours, theirs, want version
		conflicts                int
	}{
		"copies":                    {version{"a", 1}, version{"b", 1}, version{"c", 1}, version{"b", 1}, 0},
		"copies of an unread base":  {version{"a", 0}, version{"b", 1}, version{"c", 1}, version{"b", 1}, 0},
		"a copy and a sculptor":     {version{"a", 1}, version{"b", 1}, version{"c", 2}, version{"c", 2}, 0},
		"two sculptors, one name":   {version{"a", 0}, version{"a", 1}, version{"a", 2}, version{"a", 1}, 1},
		"a copy, or two sculptors":  {version{"a", 0}, version{"b", 1}, version{"a", 2}, version{"b", 1}, 1},
		"their new file is unread":  {version{"a", 1}, version{"a", 1}, version{"c", 0}, version{"c", 0}, 0},
		"two new files are unread":  {version{"a", 0}, version{"b", 0}, version{"c", 0}, version{"b", 0}, 1},
		"their file has gone":       {version{"a", 1}, version{"", 1}, version{"a", 0}, version{"", 1}, 0},
		"our file has gone":         {version{"a", 0}, version{"a", 0}, version{"a", 1}, version{"a", 1}, 0},
		"they cleared the ground":   {version{"a", 1}, version{"b", 1}, version{}, version{}, 0},
		"we sculpted, they cleared": {version{"a", 1}, version{"a", 2}, version{}, version{"a", 2}, 1},
	} {
		merged, conflicts := scene.Merge(file(c.base), file(c.ours), file(c.theirs))
		got, _ := scene.First[scene.Terrain](merged.Nodes[0].Entries)
		if (version{got.File, got.HeightAt(0, 0)}) != c.want || len(conflicts) != c.conflicts {
			t.Errorf("%s: got %q at %v, with %v", what, got.File, got.HeightAt(0, 0), conflicts)
		}
	}
}

func TestBecomeIsOneStepThatKeepsHandles(t *testing.T) {
	for seed := uint64(0); seed < 500 && !t.Failed(); seed++ {
		r := rand.New(rand.NewPCG(seed, 3))
		from := wander(r, parsed(t, yard), r.IntN(15))
		to := wander(r, change{`"red"`, `"blue"`, `"9"`, `"3"`, "?>\n", "?>\r\n"}.file(t), r.IntN(25))
		s := scene.New(from)
		handles := slices.Collect(s.All())
		edit(t, s, func(tx *scene.Transaction) { tx.Become(to) })
		same(t, fmt.Sprint("seed ", seed), written(s.File()), written(to))
		for i, n := range handles {
			_, stays := s.ByID(from.Nodes[i].ID)
			same(t, fmt.Sprint("a handle, seed ", seed), s.Has(n), stays)
		}
		revision := s.Revision()
		edit(t, s, func(tx *scene.Transaction) { tx.Become(to) })
		same(t, "changes the second time", s.Revision(), revision)
		s.Undo()
		same(t, fmt.Sprint("undone, seed ", seed), written(s.File()), written(from))
		s.Redo()
		same(t, fmt.Sprint("redone, seed ", seed), written(s.File()), written(to))
	}
}

func TestBecomeTouchesOnlyWhatDiffers(t *testing.T) {
	s := scene.New(parsed(t, yard))
	changes := s.Watch(scene.AnyChange)
	changes.Drain(func(scene.Node, scene.Change) {})
	edit(t, s, func(tx *scene.Transaction) {
		tx.Become(change{"?>", "?>\n\n", busNode, "", cabNode, cabNode + busNode}.file(t))
	})
	same(t, "nodes touched", changes.Len(), 1)
	same(t, "a line", s.Line(at(s, "Depot")), 9)
}

func BenchmarkMerge(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		var files [3]scene.File
		for i := range count {
			record := scene.NewRecord(fmt.Sprint("Crate ", i), scene.At(mgl64.Vec3{float64(i), 0, 0}),
				scene.Model{Src: "crate.ac"})
			for side := range files {
				files[side].Nodes = append(files[side].Nodes, record)
			}
			if i%10 == 0 {
				files[1].Nodes[i].Hidden, files[2].Nodes[i].Name = true, "Box"
			}
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				scene.Merge(&files[0], &files[1], &files[2])
			}
		})
	}
}
