package viewport

import (
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// edgeShade is how much of a surface's colour its edges keep, in linear light.
const edgeShade = 0.12

// submitWithEdges draws a batch's triangles, and then its mesh's edges with the same program,
// so that they take the same light and fog.
func (r *Renderer) submitWithEdges(p *program, m *mesh, b *draw.Batch) {
	s := &b.Look.Surface.Shading
	// The triangles stand back by a pixel's depth, or they would hide half of each line.
	gl.Enable(gl.POLYGON_OFFSET_FILL)
	gl.PolygonOffset(1, 1)
	r.submit(p, &r.clip, m, gl.TRIANGLES, b, s.TwoSided)
	gl.Disable(gl.POLYGON_OFFSET_FILL)

	p.vec4("dDiffuse", s.Diffuse.Mul(edgeShade).Vec4(s.Opacity))
	r.drawInstances(m.edges, gl.LINES, b)
}
