package document

import (
	"fmt"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/geom"
	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/themes"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
)

type (
	vec = mgl64.Vec3
	px  = mgl64.Vec2
)

const cubeModel = `<model src="builtin:cube"/>`

// pairOBJ has two objects: a square on the ground, and a triangle above it.
const pairOBJ = "o Low\nv 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nf 1 2 3 4\no High\nv 0 2 0\nv 0 2 1\nv 1 2 1\nf 5 6 7\n"

// element returns a node of a scene file. Its attributes are written with single quotes.
func element(name, attributes string, content ...string) string {
	return fmt.Sprintf("<node name=%q %s>%s</node>\n", name, attributes, strings.Join(content, ""))
}

// cube returns a node that shows a one-metre cube.
func cube(name, position string, attributes ...string) string {
	return element(name, "position='"+position+"' "+strings.Join(attributes, " "), cubeModel)
}

// floor is locked, 40 m square, and has its top at a height of 0.1 m.
var floor = cube("Floor", "0 -0.4 0", "scale='40 1 40' locked='true'")

// rig is a document with its tools, in a folder of its own. The places
// that it takes and returns are relative to base, to which it moves the whole scene.
type rig struct {
	*Document
	t     testing.TB
	w     *Workspace
	dir   string
	base  vec
	tools *Tools
	pane  *Pane
	// in is the state of the mouse and keys, and outcome that of the last input.
	in      Input
	outcome Outcome
}

// nearAndFar runs a test at the origin, and again 300 km from it.
func nearAndFar(t *testing.T, nodes string, test func(*rig)) {
	t.Run("origin", func(t *testing.T) { test(rigAt(t, vec{}, nodes)) })
	t.Run("300km", func(t *testing.T) { test(rigAt(t, vec{300_000, 0, -300_000}, nodes)) })
}

func newRig(t testing.TB, nodes string) *rig { return rigAt(t, vec{}, nodes) }

// rigAt returns a rig that looks down on base from the front right. When the test ends, closing must release everything.
func rigAt(t testing.TB, base vec, nodes string) *rig {
	t.Helper()
	library := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Start: func(job func()) { job() }})
	r := &rig{t: t, w: &Workspace{Library: library}, base: base, dir: asset.Resolve(asset.Disk{}, filepath.ToSlash(t.TempDir()))}
	r.write("pair.obj", pairOBJ)
	r.write("bus.xml", cube("Body", "0 1 0", "scale='1 1 3'")+element("Roof", "position='0 2 0' rotation='0 30 0'", `<model src="pair.obj"/>`))
	r.write("main.xml", nodes)
	t.Cleanup(func() {
		for _, d := range slices.Clone(r.w.Documents) {
			r.w.Close(d)
		}
		r.w.Update()
		for _, resource := range library.Resources() {
			if resource.Count() != 0 {
				t.Errorf("after closing, %s counts %d", resource.Label(), resource.Count())
			}
		}
	})
	main := r.open("main.xml")
	main.lookFrom(vec{-30, 35, 0}, 15)
	return main
}

func (r *rig) file(name string) string { return path.Join(r.dir, name) }

func (r *rig) write(name, text string) {
	if engine.IsScene(name) {
		text = "<diorama>\n" + text + "</diorama>"
	}
	r.ok(os.MkdirAll(path.Dir(r.file(name)), 0o777))
	r.ok(os.WriteFile(r.file(name), []byte(text), 0o666))
}

// open returns the rig of another file, in the same workspace. Only main.xml is moved to base.
func (r *rig) open(name string) *rig {
	r.t.Helper()
	f, err := xmlio.Read(asset.Disk{}, r.file(name))
	r.ok(err)
	other := &rig{t: r.t, w: r.w, dir: r.dir, tools: NewTools(DefaultOptions()), in: Input{Over: true, Seconds: 0.1}}
	if name == "main.xml" {
		other.base = r.base
	}
	for i := range f.Nodes {
		if p := &f.Nodes[i].Transform.Position; f.Nodes[i].Parent < 0 {
			*p = p.Add(other.base)
		}
	}
	other.Document = r.w.Add(scene.New(f), r.file(name))
	other.pane = &other.Panes[0]
	other.settle()
	return other
}

func (r *rig) settle() {
	r.w.Update()
	r.World.Settle()
	r.Update()
}

// ok demands that a command succeeded, and lets the world catch up with it.
func (r *rig) ok(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
	if r.Document != nil {
		r.settle()
	}
}

// refused demands that a command fails with a message, and changes nothing.
func (r *rig) refused(message string, command func() error) {
	r.t.Helper()
	text, selected, steps := r.text(), r.selected(), r.steps()
	if err := command(); err == nil || !strings.Contains(err.Error(), message) {
		r.t.Errorf("got the error %v, want one with %q", err, message)
	}
	r.settle()
	r.same("after a refusal", []string{r.text(), r.selected(), r.steps()}, []string{text, selected, steps})
}

// oneStep demands that f makes one named step, whose undoing and redoing restore the bytes and the selection.
func (r *rig) oneStep(name string, f func()) {
	r.t.Helper()
	before, steps := []string{r.text(), r.selected()}, r.steps()
	f()
	r.same("history", r.steps(), strings.TrimPrefix(steps+", "+name, ", "))
	after := []string{r.text(), r.selected()}
	r.Undo()
	r.same(name+" undone", []string{r.text(), r.selected()}, before)
	r.Redo()
	r.same(name+" redone", []string{r.text(), r.selected()}, after)
	r.settle()
}

// noStep demands that f leaves the bytes, the selection and the history as they were.
func (r *rig) noStep(what string, f func()) {
	r.t.Helper()
	before := []string{r.text(), r.selected(), r.steps()}
	f()
	r.same(what, []string{r.text(), r.selected(), r.steps()}, before)
	r.same(what+": a transaction is open", r.Scene.Editing(), false)
}

func (r *rig) same(what string, got, want any) {
	r.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func (r *rig) near(what string, got, want vec, tolerance float64) {
	r.t.Helper()
	if !(got.Sub(want).Len() <= tolerance) {
		r.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (r *rig) node(name string) scene.Node {
	r.t.Helper()
	n, ok := r.Scene.Find(name)
	if !ok {
		r.t.Fatalf("no node is named %q in\n%s", name, r.text())
	}
	return n
}

func (r *rig) choose(names ...string) {
	r.t.Helper()
	r.Selection.Set()
	for _, name := range names {
		r.Selection.Add(r.node(name))
	}
}

func (r *rig) names(nodes []scene.Node) string {
	var names []string
	for _, n := range nodes {
		names = append(names, r.Scene.Name(n))
	}
	return strings.Join(names, ", ")
}

// selected returns the selected nodes' names, sorted.
func (r *rig) selected() string {
	return r.names(slices.SortedFunc(slices.Values(r.Selection.Nodes()), func(a, b scene.Node) int { return strings.Compare(r.Scene.Name(a), r.Scene.Name(b)) }))
}

// outline returns the tree beneath a node, as "A(B C) D".
func (r *rig) outline(parent scene.Node) string {
	var names []string
	for n := range r.Scene.Children(parent) {
		names = append(names, strings.TrimSuffix(r.Scene.Name(n)+"("+r.outline(n)+")", "()"))
	}
	return strings.Join(names, " ")
}

func (r *rig) tree() string { return r.outline(scene.Node{}) }
func (r *rig) text() string { return string(xmlio.Encode(r.Scene.File(), r.dir)) }

func (r *rig) steps() string {
	steps, done := r.Scene.History()
	var names []string
	for _, step := range steps[:done] {
		names = append(names, step.Name)
	}
	return strings.Join(names, ", ")
}

// where returns a node's origin in the world.
func (r *rig) where(name string) vec {
	return geom.Origin(new(r.Scene.World(r.node(name)))).Sub(r.base)
}

func (r *rig) local(name string) scene.Transform { return r.Scene.Transform(r.node(name)) }

// at demands that a node is at a place in the world, and that its numbers are short.
func (r *rig) at(name string, want vec) {
	r.t.Helper()
	r.near(name, r.where(name), want, 1e-6)
	t := r.local(name)
	for _, number := range strings.Fields(scene.FormatNumbers(slices.Concat(t.Position[:], t.Rotation[:], t.Scale[:], t.Shear[:])...)) {
		if _, decimals, _ := strings.Cut(number, "."); len(decimals) > 6 || number == "-0" {
			r.t.Errorf("%s has the number %s", name, number)
		}
	}
}

// sameGeometry demands that the world shows the same after f.
func (r *rig) sameGeometry(f func()) {
	r.t.Helper()
	r.World.LoadAll()
	r.settle()
	before := r.World.Measure()
	f()
	r.settle()
	after := r.World.Measure()
	r.same("triangles", after.Triangles, before.Triangles)
	r.near("area", vec{after.Area}, vec{before.Area}, 1e-5)
	r.near("low corner", after.Bounds.Min, before.Bounds.Min, 1e-6)
	r.near("high corner", after.Bounds.Max, before.Bounds.Max, 1e-6)
}

// lookFrom points the camera at base.
func (r *rig) lookFrom(rotation vec, distance float64) {
	c := r.Steer(r.pane)
	*c = Camera{Rotation: rotation, Distance: distance, FOV: defaultFOV}
	c.Eye = r.base.Sub(c.forward().Mul(distance))
}

func (r *rig) pixel(p vec) px {
	r.t.Helper()
	view := r.View(r.pane)
	pixel, ok := view.Project(p.Add(r.base))
	if !ok {
		r.t.Fatalf("%v is behind the camera", p)
	}
	return pixel
}

// frame hands the input to the tools, and forgets the keys that were pressed.
func (r *rig) frame() {
	r.outcome = r.tools.Handle(r.Document, r.pane, r.in)
	r.in.Escape, r.in.Enter, r.in.Backspace, r.in.Typed, r.in.Wheel = false, false, false, "", 0
	r.settle()
}

func (r *rig) moveTo(p px) { r.in.Cursor = p; r.frame() }
func (r *rig) press(p px)  { r.moveTo(p); r.in.Left = true; r.frame() }
func (r *rig) release()    { r.in.Left, r.in.Middle, r.in.Right = false, false, false; r.frame() }
func (r *rig) click(p px)  { r.press(p); r.release() }
func (r *rig) escape()     { r.in.Escape = true; r.frame() }

// hold presses at the first pixel and goes through the others.
func (r *rig) hold(from px, through ...px) {
	r.press(from)
	for _, to := range through {
		r.moveTo(from.Add(to).Mul(0.5))
		r.moveTo(to)
		from = to
	}
}

func (r *rig) drag(from px, through ...px) {
	r.t.Helper()
	r.hold(from, through...)
	r.release()
	r.ok(r.outcome.Err)
}

// handle returns the point of the gizmo that lies some arrow lengths along its axes.
func (r *rig) handle(offset vec) vec {
	r.t.Helper()
	g, ok := r.tools.gizmoIn(r.Document, new(r.View(r.pane)))
	if !ok {
		r.t.Fatal("there is no gizmo")
	}
	return g.origin.Add(g.axes.Mul3x1(offset).Mul(g.size)).Sub(r.base)
}

// pull drags a point of the gizmo by some metres of the world.
func (r *rig) pull(offset, by vec) {
	r.t.Helper()
	from := r.handle(offset)
	r.drag(r.pixel(from), r.pixel(from.Add(by)))
}

// recording is a Painter that keeps what was painted.
type recording struct {
	t      testing.TB
	lines  map[themes.Colour]int
	fills  int
	icons  []icons.Icon
	labels []string
}

func (p *recording) finite(points ...px) {
	for _, point := range points {
		if math.IsNaN(point.Len()) || math.IsInf(point.Len(), 0) {
			p.t.Errorf("painted at %v", point)
		}
	}
}

func (p *recording) Line(points []px, c themes.Colour, _ float64) { p.finite(points...); p.lines[c]++ }
func (p *recording) Fill(points []px, _ themes.Colour)            { p.finite(points...); p.fills++ }
func (p *recording) Disc(at px, _ float64, _ themes.Colour)       { p.finite(at) }

func (p *recording) Icon(at px, icon icons.Icon, _ themes.Colour) {
	p.finite(at)
	p.icons = append(p.icons, icon)
}

func (p *recording) Label(at px, text string, _ themes.Colour) {
	p.finite(at)
	p.labels = append(p.labels, text)
}

var darkTheme = themes.Dark()

func (r *rig) paint(o Overlays) *recording {
	p := &recording{t: r.t, lines: map[themes.Colour]int{}}
	r.tools.Paint(r.Document, r.pane, p, &darkTheme, o)
	return p
}
