package viewport

import (
	"diorama/geom"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// occlusionBuffers are a target's surfaces for ambient occlusion, at half its size.
type occlusionBuffers struct {
	// distance has each point's depth in metres. noisy and smooth have how open it is, and that depth.
	distance, noisy, smooth surface
	depth                   uint32
}

func newOcclusionBuffers(width, height int32) (o occlusionBuffers) {
	o.distance = newSurface(gl.R32F, width, height)
	o.depth = attachBuffer(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, 0, width, height)
	o.noisy = newSurface(gl.RG32F, width, height)
	o.smooth = newSurface(gl.RG32F, width, height)
	return o
}

func (o *occlusionBuffers) delete() {
	o.distance.delete()
	o.noisy.delete()
	o.smooth.delete()
	gl.DeleteRenderbuffers(1, &o.depth)
}

// drawOcclusion finds how open each point in view is. It does so before the scene is shaded,
// so that only the light from all around is dimmed, and not that of lamps or of what glows.
func (r *Renderer) drawOcclusion(t *Target) {
	if r.scene&withOcclusion == 0 {
		return
	}
	o, width, height := &t.occlusion, (t.width+1)/2, (t.height+1)/2
	if o.depth == 0 {
		*o = newOcclusionBuffers(width, height)
	}
	gl.Viewport(0, 0, width, height)
	gl.BindFramebuffer(gl.FRAMEBUFFER, o.distance.frame)
	gl.ClearColor(float32(r.list.View.Far), 0, 0, 0)
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
	plane := geom.Narrow(r.list.View.Forward()).Vec4(0)
	for i := range r.list.Opaque {
		b := &r.list.Opaque[i]
		p, mesh := r.beginFill(b, withDistance|withOcclusion, mgl32.Vec3{}, b.Look.Surface.Threshold())
		if p != nil {
			p.vec4("dPlane", plane)
			r.submit(p, &r.clip, mesh, gl.TRIANGLES, b, b.Look.Surface.Shading.TwoSided)
		}
	}
	gl.Disable(gl.CULL_FACE)
	if r.use(&r.occlusion, 0) != nil {
		r.filter(o.distance, o.noisy)
	}
	if r.use(&r.occlusionBlur, 0) != nil {
		r.filter(o.noisy, o.smooth)
	}
	bindTexture(unitOpenness, gl.TEXTURE_2D, o.smooth.texture, 0)
}
