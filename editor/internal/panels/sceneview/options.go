package sceneview

import (
	"iter"

	"diorama/editor/internal/compare"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/scene"
	"diorama/themes"
	"diorama/viewport"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

var modes = map[view.Shading]viewport.Mode{
	view.Shaded:       viewport.Shaded,
	view.Unlit:        viewport.Unlit,
	view.Wireframe:    viewport.Wireframe,
	view.Bounds:       viewport.Bounds,
	view.DefaultLight: viewport.DefaultLight,
}

// The marks that an object can have, from the one that lies lowest.
const (
	noMark = iota
	addedMark
	changedMark
	hoveredMark
	selectedMark
)

// These tints lie over a lit scene, so they are brighter than any theme's text.
var (
	addedTint   = themes.Colour{R: 40, G: 220, B: 90, A: 255}
	changedTint = themes.Colour{R: 255, G: 200, B: 20, A: 255}
)

// options tells the renderer how to draw the picture that has a key.
func (s *Pictures) options(key pictureKey) *viewport.Options {
	d, theme := s.View.Document(), &key.theme
	o := &viewport.Options{
		Mode: modes[key.shading], Top: linear(theme.SkyTop), Bottom: linear(theme.SkyBottom), Moment: key.moment,
	}
	if s.View.Playing() {
		return o
	}
	o.Running, o.Extra = s.running, key.ghost
	if key.compared != 0 {
		o.Around = &viewport.Surroundings{World: s.Comparison.Ghosts(), Matrix: mgl64.Ident4()}
	} else if matrix, ok := d.FromOuter(); ok {
		instance, _ := d.Outer.Scene.ByID(d.Instance)
		o.Around = &viewport.Surroundings{World: d.Outer.World, Instance: instance, Matrix: matrix}
	}
	if key.gridAxis != noGrid {
		axes := [3]mgl32.Vec3{linear(theme.AxisX), linear(theme.AxisY), linear(theme.AxisZ)}
		o.Grid = &viewport.Grid{Normal: key.gridAxis, Colour: linear(theme.Grid), Axes: axes}
	}
	if key.overlays && (d.Selection.Len() > 0 || key.hovered.Slot() != 0 || key.compared != 0) {
		s.marks = append(s.marks[:0],
			mark(addedTint, 0.4), mark(changedTint, 0.4), mark(theme.Hover, 0.08), mark(theme.Outline, 0))
		hovered := key.hovered
		o.Marks, o.MarkOf = s.marks, func(object engine.Object) int { return s.markOf(object.InnerNode(), hovered) }
	}
	return o
}

func (s *Pictures) markOf(n, hovered scene.Node) int {
	d := s.View.Document()
	switch {
	case d.Selection.Covers(n):
		return selectedMark
	case n == hovered || d.Scene.IsInner(n) && d.Outermost(n) == hovered:
		return hoveredMark
	}
	switch s.Comparison.MarkOf(d.Outermost(n)) {
	case compare.Added:
		return addedMark
	case compare.Changed:
		return changedMark
	}
	return noMark
}

// markedSolids yields what the selection and the hovered node draw.
func (s *Pictures) markedSolids(hovered scene.Node) iter.Seq[int32] {
	d := s.View.Document()
	return func(yield func(int32) bool) {
		for solid := range d.World.SolidsOf(hovered) {
			if !d.Selection.Covers(hovered) && !yield(solid) {
				return
			}
		}
		for _, top := range d.Selection.Tops() {
			for n := range d.Scene.Walk(top) {
				for solid := range d.World.SolidsOf(n) {
					if !yield(solid) {
						return
					}
				}
			}
		}
	}
}

func linear(c themes.Colour) mgl32.Vec3 {
	return scene.Colour{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}.Linear()
}

func mark(c themes.Colour, fill float32) viewport.Mark {
	return viewport.Mark{Colour: mgl32.Vec3{float32(c.R), float32(c.G), float32(c.B)}.Mul(1.0 / 255), Fill: fill}
}
