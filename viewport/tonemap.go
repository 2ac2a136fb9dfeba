package viewport

import (
	"math/bits"

	"diorama/scene"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// maxBloomLevels is enough for a picture of 4,000 rows. Each level is half the size of the one before.
const maxBloomLevels = 8

// bloomSpread is the share of each level of the bloom that comes from the wider ones.
const bloomSpread = 0.65

// drawTonemapped turns the target's floating-point picture into its linear one, and leaves that to be drawn into.
func (r *Renderer) drawTonemapped(t *Target) {
	air := &r.list.Air
	gl.Disable(gl.CULL_FACE)
	if air.Bloom > 0 {
		r.drawBloom(t)
	}
	gl.Viewport(0, 0, t.width, t.height)
	p := r.use(&r.tonemap, when(air.Bloom > 0, withBloom)|
		when(air.Tonemap == scene.NeutralTonemap, withNeutral)|
		when(air.Tonemap == scene.AgXTonemap, withAgX))
	if p == nil {
		return
	}
	p.float("dBloomStrength", air.Bloom)
	p.vec3("dTop", air.Top)
	p.vec3("dBottom", air.Bottom)
	r.filter(t.light, t.linear)
}

// drawBloom blurs the brightest light by halving it again and again, and then blending each level into the one before.
func (r *Renderer) drawBloom(t *Target) {
	// The last level has from 8 to 15 rows, so that a glow is the same share of a picture of any size.
	count := max(1, min(bits.Len32(uint32(t.height))-4, maxBloomLevels))
	sizeOf := func(level int) (width, height int32) { return max(1, t.width>>(level+1)), max(1, t.height>>(level+1)) }
	blur := func(from surface, level int, f features, reach, share float32) {
		width, height := sizeOf(level)
		if t.bloom[level].frame == 0 {
			t.bloom[level] = newSurface(gl.RGBA16F, width, height)
		}
		if p := r.use(&r.bloom, f); p != nil {
			gl.Viewport(0, 0, width, height)
			p.float("dReach", reach)
			p.float("dShare", share)
			r.filter(from, t.bloom[level])
		}
	}
	blur(t.light, 0, withBright, 1, 1)
	for level := 1; level < count; level++ {
		blur(t.bloom[level-1], level, 0, 1, 1)
	}
	gl.Enable(gl.BLEND)
	blendOver()
	for level := count - 2; level >= 0; level-- {
		blur(t.bloom[level+1], level, 0, 0.75, bloomSpread)
	}
	gl.Disable(gl.BLEND)
	bindTexture(unitBloom, gl.TEXTURE_2D, t.bloom[0].texture, 0)
}
