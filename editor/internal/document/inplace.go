package document

import (
	"errors"
	"fmt"
	"slices"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Inside returns the documents that were entered from d, directly or not.
func (w *Workspace) Inside(d *Document) (inside []*Document) {
	for _, other := range w.Documents {
		if other.Outer == d {
			inside = append(append(inside, other), w.Inside(other)...)
		}
	}
	return inside
}

// InstanceFile returns the file that a node shows as a prefab or a section.
func (d *Document) InstanceFile(n scene.Node) (string, bool) {
	for _, e := range d.Scene.Entries(n) {
		if src := InstanceSource(e.Component); src != "" {
			return resolved(d.World.Library(), src), true
		}
	}
	return "", false
}

// Enter makes inner the active document, drawn in the place of outer's node that shows its file. The view stays.
func (w *Workspace) Enter(inner, outer *Document, instance scene.ID) error {
	if inner == outer || slices.Contains(w.Inside(inner), outer) {
		return fmt.Errorf("%s holds itself", inner.Title())
	}
	inner.Outer, inner.Instance, w.Active = outer, instance, inner
	if toInner, ok := inner.FromOuter(); ok {
		inner.takeView(outer, toInner)
	}
	return nil
}

// Leave goes back to the document from which the active one was entered. That stays open, with its changes and history.
func (w *Workspace) Leave() error {
	inner := w.Active
	if inner == nil || inner.Outer == nil {
		return errors.New("this scene was not entered from another")
	}
	if _, ok := inner.FromOuter(); ok {
		n, _ := inner.Outer.Scene.ByID(inner.Instance)
		inner.Outer.takeView(inner, inner.Outer.Scene.World(n))
	}
	w.Active = inner.Outer
	return nil
}

// FromOuter returns the matrix from the outer document's space to this one's.
func (d *Document) FromOuter() (mgl64.Mat4, bool) {
	if d.Outer != nil {
		if n, ok := d.Outer.Scene.ByID(d.Instance); ok {
			return geom.Invert(new(d.Outer.Scene.World(n)))
		}
	}
	return mgl64.Ident4(), false
}

// takeView gives the first pane the view of another document's, through the matrix from that one's space.
func (d *Document) takeView(from *Document, matrix mgl64.Mat4) {
	view := from.Views.View(&from.Views.Panes[0])
	scale := mgl64.ExtractMaxScale(matrix)
	view.Pose, view.Span = geom.Rigid(new(matrix.Mul4(view.Pose))), view.Span*scale
	d.Views.Panes[0].Through = 0
	d.Views.Steer(&d.Views.Panes[0]).adopt(&view, from.Views.Panes[0].Camera.Distance*scale)
	d.Views.AlignPanes()
}

// InUse reports whether a file is open, or is a prefab or section of a scene that is.
func (w *Workspace) InUse(file string) bool { return w.Find(file) != nil || w.used(file) }
