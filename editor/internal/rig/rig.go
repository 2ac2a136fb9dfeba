// Package rig is what the tests of the editor's packages share: a document in a folder of its own,
// made-up input for its tools, and a monkey that uses both at random. Only tests import it.
package rig

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/tools"
	"diorama/engine"
	"diorama/geom"
	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

type (
	Vec   = mgl64.Vec3
	Pixel = mgl64.Vec2
)

// Rig is a document with its tools, in a folder of its own. The places
// that it takes and returns are relative to base, to which it moves the whole scene.
type Rig struct {
	*document.Document
	T         testing.TB
	Workspace *document.Workspace
	Dir       string
	Base      Vec
	Tools     *tools.Tools
	Pane      *document.Pane
	// In is the state of the mouse and keys, and Outcome that of the last input.
	In      tools.Input
	Outcome tools.Outcome
}

// NearAndFar runs a test at the origin, and again 300 km from it.
func NearAndFar(t *testing.T, nodes string, test func(*Rig)) {
	t.Run("origin", func(t *testing.T) { test(RigAt(t, Vec{}, nodes)) })
	t.Run("300km", func(t *testing.T) { test(RigAt(t, Vec{300_000, 0, -300_000}, nodes)) })
}

// NewRig returns a rig whose scene has the given nodes.
func NewRig(t testing.TB, nodes string) *Rig { return RigAt(t, Vec{}, nodes) }

// RigAt returns a rig that looks down on base from the front right.
// When the test ends, closing must release everything.
func RigAt(t testing.TB, base Vec, nodes string) *Rig {
	t.Helper()
	library := engine.NewLibrary(resources.Options{FS: asset.Disk{}, Start: func(job func()) { job() }})
	r := &Rig{T: t, Workspace: &document.Workspace{Library: library}, Base: base}
	r.Dir = asset.Resolve(asset.Disk{}, filepath.ToSlash(t.TempDir()))
	r.Write("pair.obj", PairOBJ)
	r.Write("bus.xml", Cube("Body", "0 1 0", "scale='1 1 3'")+
		Element("Roof", "position='0 2 0' rotation='0 30 0'", `<model src="pair.obj"/>`))
	r.Write("main.xml", nodes)
	t.Cleanup(func() {
		for _, d := range slices.Clone(r.Workspace.Documents) {
			r.Workspace.Close(d)
		}
		r.Workspace.Update()
		for _, resource := range library.Resources() {
			if resource.Count() != 0 {
				t.Errorf("after closing, %s counts %d", resource.Label(), resource.Count())
			}
		}
	})
	main := r.Open("main.xml")
	main.LookFrom(Vec{-30, 35, 0}, 15)
	return main
}

// Path returns the name of a file in the rig's folder.
func (r *Rig) Path(name string) string { return slash.Join(r.Dir, name) }

// Write writes a file in the rig's folder. Of a scene, text is only the nodes.
func (r *Rig) Write(name, text string) {
	if engine.IsScene(name) {
		text = "<diorama>\n" + text + "</diorama>"
	}
	r.OK(os.MkdirAll(slash.Dir(r.Path(name)), 0o777))
	r.OK(os.WriteFile(r.Path(name), []byte(text), 0o666))
}

// Open returns the rig of another file, in the same workspace. Only main.xml is moved to base.
func (r *Rig) Open(name string) *Rig {
	r.T.Helper()
	f, err := xmlio.Read(asset.Disk{}, r.Path(name))
	r.OK(err)
	other := &Rig{T: r.T, Workspace: r.Workspace, Dir: r.Dir, Tools: tools.New(tools.DefaultOptions())}
	other.In = tools.Input{Over: true, Seconds: 0.1}
	if name == "main.xml" {
		other.Base = r.Base
	}
	for i := range f.Nodes {
		p := &f.Nodes[i].Transform.Position
		if f.Nodes[i].Parent < 0 {
			*p = p.Add(other.Base)
		}
	}
	other.Document = r.Workspace.Add(scene.New(f), r.Path(name))
	other.Pane = &other.Views.Panes[0]
	other.CatchUp()
	return other
}

// CatchUp lets the world load and follow all that has changed.
func (r *Rig) CatchUp() {
	r.Workspace.Update()
	r.World.Settle()
	r.Update()
}

// Node returns the first node with a name.
func (r *Rig) Node(name string) scene.Node {
	r.T.Helper()
	n, ok := r.Scene.Find(name)
	if !ok {
		r.T.Fatalf("no node is named %q in\n%s", name, r.Text())
	}
	return n
}

// Choose selects nodes by name.
func (r *Rig) Choose(names ...string) {
	r.T.Helper()
	r.Selection.Set()
	for _, name := range names {
		r.Selection.Add(r.Node(name))
	}
}

// Names returns the names of nodes, with commas between.
func (r *Rig) Names(nodes []scene.Node) string {
	var names []string
	for _, n := range nodes {
		names = append(names, r.Scene.Name(n))
	}
	return strings.Join(names, ", ")
}

// Selected returns the selected nodes' names, sorted.
func (r *Rig) Selected() string {
	byName := func(a, b scene.Node) int { return strings.Compare(r.Scene.Name(a), r.Scene.Name(b)) }
	return r.Names(slices.SortedFunc(slices.Values(r.Selection.Nodes()), byName))
}

// Subtree returns the tree beneath a node, as "A(B C) D".
func (r *Rig) Subtree(parent scene.Node) string {
	var names []string
	for n := range r.Scene.Children(parent) {
		names = append(names, strings.TrimSuffix(r.Scene.Name(n)+"("+r.Subtree(n)+")", "()"))
	}
	return strings.Join(names, " ")
}

// Tree returns the Subtree of the whole scene.
func (r *Rig) Tree() string { return r.Subtree(scene.Node{}) }

// Text returns the scene as it would be saved.
func (r *Rig) Text() string { return string(xmlio.Encode(r.Scene.File(), r.Dir)) }

// Steps returns the names of the undo steps that are in effect.
func (r *Rig) Steps() string {
	steps, done := r.Scene.History()
	var names []string
	for _, step := range steps[:done] {
		names = append(names, step.Name)
	}
	return strings.Join(names, ", ")
}

// Where returns a node's origin in the world.
func (r *Rig) Where(name string) Vec {
	return geom.Origin(new(r.Scene.World(r.Node(name)))).Sub(r.Base)
}

// Local returns a node's own transform.
func (r *Rig) Local(name string) scene.Transform { return r.Scene.Transform(r.Node(name)) }

// Read returns the content of a file in the rig's folder.
func (r *Rig) Read(name string) string {
	r.T.Helper()
	text, err := os.ReadFile(r.Path(name))
	r.OK(err)
	return string(text)
}

// Files lists what is in the rig's folder, to any depth.
func (r *Rig) Files() (names []string) {
	r.OK(fs.WalkDir(os.DirFS(r.Dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names
}

// Triangles makes the document the active one, and counts what it shows.
func (r *Rig) Triangles() int {
	r.Workspace.Active = r.Document
	r.CatchUp()
	return r.World.Measure().Triangles
}

// AddCube adds a node named Cube at the origin.
func (r *Rig) AddCube() {
	r.OK(edit.Add(r.Document, "Cube", scene.Identity(), scene.Model{Src: scene.Cube}))
}

// Terrain returns a node's terrain.
func (r *Rig) Terrain(name string) scene.Terrain {
	terrain, _ := scene.Get[scene.Terrain](r.Scene, r.Node(name))
	return terrain
}

// AtBothSizes times the function that prepare returns, in scenes of 1,000 and 100,000 nodes.
func AtBothSizes(b *testing.B, prepare func(*Rig) func()) {
	for _, size := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			r := NewRig(b, "")
			r.Document = r.Workspace.Add(Crowd(size), "")
			r.Pane = &r.Views.Panes[0]
			r.CatchUp()
			r.LookFrom(Vec{-30, 35, 0}, 15)
			// The last ones are the farthest down the list of siblings.
			last := r.Scene.LastChild(scene.Node{})
			r.Selection.Set(last, r.Scene.Previous(last))
			step := prepare(r)
			r.MoveTo(Pixel{500, 375})
			for b.Loop() {
				step()
				r.MoveTo(Pixel{500, 375})
			}
		})
	}
}

// On returns a command that runs an operation on the rig's document.
func (r *Rig) On(operation func(*document.Document) error) func() error {
	return func() error { return operation(r.Document) }
}
