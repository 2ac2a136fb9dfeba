package viewport

import (
	"diorama/resources/asset"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

func (r *Renderer) drawShadows() {
	if len(r.list.Shadows) == 0 {
		return
	}
	maps := &r.shadowMaps
	if maps.texture == 0 {
		gl.GenTextures(1, &maps.texture)
		gl.GenFramebuffers(1, &maps.frame)
		bindTexture(unitShadows, gl.TEXTURE_2D_ARRAY, maps.texture, 0)
		gl.TexImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.DEPTH_COMPONENT16, draw.ShadowSize, draw.ShadowSize, draw.Cascades, 0,
			gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, nil)
		gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
		gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, maps.frame)
	gl.DrawBuffer(gl.NONE)
	gl.ReadBuffer(gl.NONE)
	gl.Viewport(0, 0, draw.ShadowSize, draw.ShadowSize)
	// Casters between a map and the sun are flattened onto its near plane instead of being cut.
	gl.Enable(gl.DEPTH_CLAMP)
	gl.Enable(gl.POLYGON_OFFSET_FILL)
	gl.PolygonOffset(1.5, 1)
	for layer := range r.list.Shadows {
		cascade := &r.list.Shadows[layer]
		gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, maps.texture, 0, int32(layer))
		gl.Clear(gl.DEPTH_BUFFER_BIT)
		r.shadowClip = cascade.Clip
		for i := range cascade.Casters {
			threshold := cascade.Casters[i].Look.Surface.Threshold()
			if cascade.Casters[i].Look.Surface.Alpha() == asset.AlphaBlend {
				threshold = 0.5
			}
			r.fill(&cascade.Casters[i], &r.shadowClip, mgl32.Vec3{}, threshold, true)
		}
	}
	gl.Disable(gl.DEPTH_CLAMP)
	gl.Disable(gl.POLYGON_OFFSET_FILL)
	bindTexture(unitShadows, gl.TEXTURE_2D_ARRAY, maps.texture, 0)
}
