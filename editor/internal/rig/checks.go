package rig

import (
	"slices"
	"strings"

	"diorama/editor/internal/edit"
	"diorama/scene"

	"github.com/google/go-cmp/cmp"
)

// OK demands that a command succeeded, and lets the world catch up with it.
func (r *Rig) OK(err error) {
	r.T.Helper()
	if err != nil {
		r.T.Fatal(err)
	}
	if r.Document != nil {
		r.CatchUp()
	}
}

// Refused demands that a command fails with a message, and changes nothing.
func (r *Rig) Refused(message string, command func() error) {
	r.T.Helper()
	text, selected, steps := r.Text(), r.Selected(), r.Steps()
	if err := command(); err == nil || !strings.Contains(err.Error(), message) {
		r.T.Errorf("got the error %v, want one with %q", err, message)
	}
	r.CatchUp()
	r.Same("after a refusal", []string{r.Text(), r.Selected(), r.Steps()}, []string{text, selected, steps})
}

// OneStep demands that f makes one named step, whose undoing and redoing restore the bytes and the selection.
func (r *Rig) OneStep(name string, f func()) {
	r.T.Helper()
	before, steps := []string{r.Text(), r.Selected()}, r.Steps()
	f()
	r.Same("history", r.Steps(), strings.TrimPrefix(steps+", "+name, ", "))
	after := []string{r.Text(), r.Selected()}
	r.Undo()
	r.Same(name+" undone", []string{r.Text(), r.Selected()}, before)
	r.Redo()
	r.Same(name+" redone", []string{r.Text(), r.Selected()}, after)
	r.CatchUp()
}

// NoStep demands that f leaves the bytes, the selection and the history as they were.
func (r *Rig) NoStep(what string, f func()) {
	r.T.Helper()
	before := []string{r.Text(), r.Selected(), r.Steps()}
	f()
	r.Same(what, []string{r.Text(), r.Selected(), r.Steps()}, before)
	r.Same(what+": a transaction is open", r.Scene.Editing(), false)
}

// Same demands that two values are equal.
func (r *Rig) Same(what string, got, want any) {
	r.T.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		r.T.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Near demands that two points are within a distance of each other.
func (r *Rig) Near(what string, got, want Vec, tolerance float64) {
	r.T.Helper()
	if !(got.Sub(want).Len() <= tolerance) {
		r.T.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// At demands that a node is at a place in the world, and that its numbers are short.
func (r *Rig) At(name string, want Vec) {
	r.T.Helper()
	r.Near(name, r.Where(name), want, 1e-6)
	t := r.Local(name)
	numbers := slices.Concat(t.Position[:], t.Rotation[:], t.Scale[:], t.Shear[:])
	for _, number := range strings.Fields(scene.FormatNumbers(numbers...)) {
		if _, decimals, _ := strings.Cut(number, "."); len(decimals) > 6 || number == "-0" {
			r.T.Errorf("%s has the number %s", name, number)
		}
	}
}

// SameGeometry demands that the world shows the same after f.
func (r *Rig) SameGeometry(f func()) {
	r.T.Helper()
	r.World.LoadAll()
	r.CatchUp()
	before := r.World.Measure()
	f()
	r.CatchUp()
	after := r.World.Measure()
	r.Same("triangles", after.Triangles, before.Triangles)
	r.Near("area", Vec{after.Area}, Vec{before.Area}, 1e-5)
	r.Near("low corner", after.Bounds.Min, before.Bounds.Min, 1e-6)
	r.Near("high corner", after.Bounds.Max, before.Bounds.Max, 1e-6)
}

// SamePlace demands that a node has a world matrix.
func (r *Rig) SamePlace(n scene.Node, want edit.Pose) {
	r.T.Helper()
	for i := range 4 {
		r.Near(r.Scene.Name(n), r.Scene.World(n).Col(i).Vec3(), want.World.Col(i).Vec3(), 1e-7)
	}
}

// Holds demands that the scene's text has each of the pieces.
func (r *Rig) Holds(pieces ...string) {
	r.T.Helper()
	for _, piece := range pieces {
		if !strings.Contains(r.Text(), piece) {
			r.T.Errorf("no %s in\n%s", piece, r.Text())
		}
	}
}
