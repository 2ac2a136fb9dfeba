package viewport

import (
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// drawMarks writes each marked object's mark into the target's mask, and reports whether there was any.
func (r *Renderer) drawMarks(t *Target) (marked bool) {
	for mark, batches := range r.list.Marked {
		for i := range batches {
			if !marked {
				marked = true
				gl.BindFramebuffer(gl.FRAMEBUFFER, t.mask.frame)
				gl.ClearColor(0, 0, 0, 0)
				gl.Clear(gl.COLOR_BUFFER_BIT)
			}
			r.fill(&batches[i], &r.clip, mgl32.Vec3{float32(mark+1) / 255}, batches[i].Look.Surface.Threshold(), true)
		}
	}
	return marked
}

// drawFinal encodes the picture, with the marks' outlines.
func (r *Renderer) drawFinal(t *Target) {
	marked := r.drawMarks(t)
	if !marked && r.copiesUndecoded {
		t.copyToFinal()
		return
	}
	gl.Disable(gl.CULL_FACE)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.final.frame)
	p := r.use(&r.finish, when(marked, withMarks))
	if p == nil {
		return
	}
	bindTexture(unitTexture, gl.TEXTURE_2D, t.linear.texture, 0)
	bindTexture(unitMask, gl.TEXTURE_2D, t.mask.texture, 0)
	r.marks = [draw.MaxMarks + 1]mgl32.Vec4{}
	for i, m := range r.list.Marks {
		r.marks[i+1] = m.Colour.Vec4(m.Fill)
	}
	gl.Uniform4fv(p.at("dMarks"), int32(len(r.marks)), &r.marks[0][0])
	p.float("dWidth", max(1, max(2, t.Outline)*float32(draw.Resolution(t.draft))))
	r.fillScreen()
}
