package export_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/export"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// crowdedLevel is gameLevel with more kinds of node, and enough others that amending is worth it.
func crowdedLevel(t *testing.T) folder {
	f := gameLevel(t)
	const cube = `<model src="builtin:cube"/>`
	more := `<node name="Stretched" scale="1 2 3">` + line("Sheared", "1 0 0", cube) + `</node>
		<node name="Cart"><body mass="5"/>` + line("Load", "0 1 0", cube) + line("Axle", origin, cube) + `</node>
		<node name="Fence"><path/><repeat src="builtin:cube"/>` +
		line("From", origin, "") + line("To", "5 0 0", "") + `</node>
		<node name="Even" scale="1.7 1.7 1.7" rotation="10 20 30">` + line("Inner", "0 1 0", cube) + `</node>`
	for i := range 60 {
		more += line(fmt.Sprint("Crate ", i), fmt.Sprint(i, " 0 9"), cube)
	}
	level := strings.Replace(string(f.read("main.xml")), "</diorama>", more+"</diorama>", 1)
	f.must(os.WriteFile(f.dir+"/main.xml", []byte(level), 0o666))
	return f
}

const origin = "0 0 0"

// amends exports a level, changes one node, and reports whether Amend could bring the export up to date.
// It checks that the file is then as Write makes it, or else untouched.
func (f folder) amends(name string, o export.Options, node string, change func(*scene.Record)) bool {
	f.Helper()
	written := func(s *export.Snapshot, name string) []byte {
		w, err := s.Load(f.Context(), func(int, int) {})
		f.must(err)
		_, err = export.Write(f.Context(), w, f.dir+"/"+name, o, func(int, int) {})
		f.must(err)
		return f.read(name)
	}
	before := &export.Snapshot{Name: f.dir + "/main.xml", File: f.load("main.xml").Scene().File()}
	now := &export.Snapshot{Name: before.Name, File: f.load("main.xml").Scene().File()}
	change(&now.File.Nodes[slices.IndexFunc(now.File.Nodes, func(r scene.Record) bool { return r.Name == node })])

	want := written(before, name)
	amended := export.Amend(f.Context(), before.File, now, f.dir+"/"+name, o)
	got := f.read(name)
	if amended {
		want = written(now, name)
	}
	if !bytes.Equal(got, want) {
		f.Errorf("%s is wrong after a change to %s; amended: %v", name, node, amended)
	}
	return amended
}

func lift(r *scene.Record) { r.Transform.Position[1] += 1.25 }

func TestAMoveAmendsAnExport(t *testing.T) {
	f := crowdedLevel(t)
	for node, want := range map[string]bool{
		"Crate 7": true, "Start": true, "Torch": true, `Chest "é"`: true, "Gate": true, "Cart": true, "Even": true,
		"Note": true, "Load": false, "Floor": false, "To": false,
	} {
		same(t, node+" in a GLB", f.amends("out.glb", export.Options{Colliders: true}, node, lift), want)
		same(t, node+" in a list", f.amends("out.json", export.Options{}, node, lift), want)
	}
	same(t, "with instancing", f.amends("out.glb", export.Options{Engine: "threejs"}, "Crate 7", lift), false)
}

func TestOtherChangesAmendNothing(t *testing.T) {
	f := crowdedLevel(t)
	holding := func(c scene.Component) func(*scene.Record) {
		return func(r *scene.Record) { r.Entries = []scene.Entry{{Component: c}} }
	}
	for what, change := range map[string]func(*scene.Record){
		"a name":      func(r *scene.Record) { r.Name = "Door" },
		"hiding":      func(r *scene.Record) { r.Hidden = true },
		"an id":       func(r *scene.Record) { r.ID++ },
		"a field":     holding(scene.Trigger{Shape: "sphere", Size: mgl64.Vec3{2, 2, 2}}),
		"a component": holding(scene.Model{Src: scene.Cube}),
		"a shape":     func(r *scene.Record) { r.Transform.Scale[0] = 7 },
	} {
		same(t, what, f.amends("out.glb", export.Options{Colliders: true}, "Gate", change), false)
	}
}

func TestAmendingNeverGivesOtherBytes(t *testing.T) {
	f, random := crowdedLevel(t), rand.New(rand.NewPCG(1, 2))
	nodes := []string{"Crate 0", "Torch", `Chest "é"`, "Gate", "Stretched", "Sheared", "Cart", "Even", "Inner"}
	change := func(r *scene.Record) {
		parts := []*mgl64.Vec3{&r.Transform.Position, &r.Transform.Rotation, &r.Transform.Scale}
		parts[random.IntN(len(parts))][random.IntN(3)] = 90 * random.NormFloat64()
	}
	amended := 0
	for range 60 {
		name := []string{"out.glb", "out.json"}[random.IntN(2)]
		if f.amends(name, export.Options{Colliders: random.IntN(2) == 0}, nodes[random.IntN(len(nodes))], change) {
			amended++
		}
	}
	if amended < 30 {
		t.Errorf("only %d of 60 were amended", amended)
	}
}

func TestAFileThatIsNotTheLastExportIsNotAmended(t *testing.T) {
	f := crowdedLevel(t)
	before := f.load("main.xml").Scene().File()
	now := &export.Snapshot{Name: f.dir + "/main.xml", File: f.load("main.xml").Scene().File()}
	lift(&now.File.Nodes[1])
	for _, name := range []string{"out.glb", "out.json"} {
		f.exportAs(name, export.Options{})
		for _, length := range []int{0, 15, 60} {
			f.must(os.WriteFile(f.dir+"/cut "+name, f.read(name)[:length], 0o666))
			same(t, name, export.Amend(t.Context(), before, now, f.dir+"/cut "+name, export.Options{}), false)
		}
	}
}
