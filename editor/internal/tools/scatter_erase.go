package tools

import (
	"slices"

	"diorama/editor/internal/edit"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// scatterErasing removes what has been scattered within the tool's radius: the chosen models, or all if none is.
// What was placed in any other way stays.
type scatterErasing struct {
	c    *Context
	tool *scatterTool
	tx   *scene.Transaction
	// left are the nodes that the stroke could still remove.
	left []scatteredNode
	// last is where the cursor was in the frame before.
	last mgl64.Vec2
}

type scatteredNode struct {
	node   scene.Node
	origin mgl64.Vec3
}

func newScatterErasing(c *Context, tool *scatterTool, in Input) *scatterErasing {
	d, target := c.doc, tool.target(c)
	s := &scatterErasing{c: c, tool: tool, tx: d.Begin("Erase scatter"), last: in.Cursor}
	for n := range d.Scene.All() {
		parent := d.Scene.Parent(n)
		scattered := parent == target && target.Slot() != 0 || edit.IsScatterGroup(d, parent)
		if scattered && d.Selectable(n) && (len(c.Models) == 0 || c.scatters(n)) {
			s.left = append(s.left, scatteredNode{n, d.Scene.World(n).Col(3).Vec3()})
		}
	}
	s.Update(in)
	return s
}

func (s *scatterErasing) Update(in Input) {
	c, radius := s.c, s.c.Scatter.Radius
	for _, f := range (trail{find: c.scatterSpot, spacing: radius / 4}).follow(s.last, in.Cursor) {
		s.left = slices.DeleteFunc(s.left, func(candidate scatteredNode) bool {
			within := candidate.origin.Sub(f.point).Len() < radius
			if within && c.doc.Scene.Has(candidate.node) {
				s.tx.Remove(candidate.node)
			}
			return within
		})
	}
	s.last, s.tool.cursor = in.Cursor, c.scatterSpot(in.Cursor)
}

func (s *scatterErasing) End(Input) error { return s.c.doc.Commit(s.tx) }
func (s *scatterErasing) Cancel()         { s.c.doc.Cancel(s.tx) }
