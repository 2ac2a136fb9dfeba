package viewport

import (
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// shadowMaps are square maps of depth, as the layers of one texture.
type shadowMaps struct {
	surface
	layers int
}

// begin binds the maps to a unit and for drawing. If there are too few layers it first makes them all anew.
func (m *shadowMaps) begin(unit uint32, size int32, layers int) {
	if m.layers < layers {
		m.delete()
		m.layers = layers
		gl.GenTextures(1, &m.texture)
		gl.GenFramebuffers(1, &m.frame)
		bindTexture(unit, gl.TEXTURE_2D_ARRAY, m.texture, 0)
		gl.TexImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.DEPTH_COMPONENT16, size, size, int32(layers), 0,
			gl.DEPTH_COMPONENT, gl.UNSIGNED_SHORT, nil)
		gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
		gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
		gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
		gl.TexParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
	}
	bindTexture(unit, gl.TEXTURE_2D_ARRAY, m.texture, 0)
	gl.BindFramebuffer(gl.FRAMEBUFFER, m.frame)
	gl.DrawBuffer(gl.NONE)
	gl.ReadBuffer(gl.NONE)
	gl.Viewport(0, 0, size, size)
}

// beginLayer empties a layer, and makes it the one that is drawn into.
func (m *shadowMaps) beginLayer(layer int) {
	gl.FramebufferTextureLayer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, m.texture, 0, int32(layer))
	gl.Clear(gl.DEPTH_BUFFER_BIT)
}

func (r *Renderer) drawSunShadows() {
	if len(r.list.Shadows) == 0 {
		return
	}
	maps := &r.sunMaps
	if r.list.ShadowSize < draw.ShadowSize {
		maps = &r.draftSunMaps
	}
	maps.begin(unitShadows, int32(r.list.ShadowSize), draw.Cascades)
	// Casters between a map and the sun are flattened onto its near plane instead of being cut.
	gl.Enable(gl.DEPTH_CLAMP)
	for layer := range r.list.Shadows {
		cascade := &r.list.Shadows[layer]
		maps.beginLayer(layer)
		r.shadowClip = cascade.Clip
		for i := range cascade.Casters {
			b := &cascade.Casters[i]
			r.fill(b, &r.shadowClip, mgl32.Vec3{}, draw.ShadowThreshold(b.Look), true)
		}
	}
	gl.Disable(gl.DEPTH_CLAMP)
}

// drawLampShadows draws those of the lamps' maps that are out of date.
func (r *Renderer) drawLampShadows() {
	if r.scene&withLampShadows == 0 && len(r.list.LampMaps) == 0 {
		return
	}
	r.lampMaps.begin(unitLampMaps, draw.LampMapSize, r.list.LampLayers)
	for _, m := range r.list.LampMaps {
		r.lampMaps.beginLayer(m.Layer)
		r.shadowClip = m.Clip
		for i := range m.Casters {
			b := &m.Casters[i]
			if p, mesh := r.beginFill(b, withDistance, mgl32.Vec3{}, draw.ShadowThreshold(b.Look)); p != nil {
				p.vec4("dPlane", m.Plane)
				r.submit(p, &r.shadowClip, mesh, gl.TRIANGLES, b, true)
			}
		}
	}
}
