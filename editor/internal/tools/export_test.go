package tools

import (
	"diorama/editor/internal/document"
	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

const GizmoLength = gizmoLength

// GizmoPoint returns the point of the world that lies some arrow lengths along the gizmo's axes.
func (t *Tools) GizmoPoint(d *document.Document, view geom.View, offset mgl64.Vec3) (mgl64.Vec3, bool) {
	g, ok := t.chosen().(*gizmoTool).gizmoIn(&t.Context, d, &view)
	return g.origin.Add(g.axes.Mul3x1(offset).Mul(g.size)), ok
}

func (t *Tools) OnHandle() bool { return t.onHandle }
