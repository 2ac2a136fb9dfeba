package viewport

import (
	"diorama/resources"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// skyLightSide is the side of the first level of the sky's light, in texels.
const skyLightSide = 256

// skyLightSamples is how many directions each level averages. A smaller level is rougher, and can afford more.
var skyLightSamples = [...]int32{1, 32, 96, 256, 512, 1024}

// skyLight is a cube map of the sky as ever rougher surfaces mirror it, one in each level.
type skyLight struct {
	surface
	from skySource
}

// skySource is what a sky's light is made from: images, or else a gradient.
type skySource struct {
	images   [6]resources.Handle
	panorama bool
	gradient [3]mgl32.Vec3
}

// prepareSkyLight binds the sky's light, if the list uses it, and makes it again if the sky has changed.
func (r *Renderer) prepareSkyLight() {
	air, light := &r.list.Air, &r.skyLight
	if !air.SkyLight {
		return
	}
	from := skySource{gradient: [3]mgl32.Vec3{air.Zenith, air.Horizon, air.Ground}}
	if r.scene&withCube != 0 {
		from = skySource{images: r.skyCube.from, panorama: r.skyCube.panorama}
	}
	isNew := light.texture == 0
	if isNew {
		light.surface = newSkyLight()
	}
	if isNew || from != light.from {
		light.from = from
		r.blurSky()
	}
	bindTexture(unitSkyLight, gl.TEXTURE_CUBE_MAP, light.texture, 0)
}

func newSkyLight() (s surface) {
	gl.GenTextures(1, &s.texture)
	gl.GenFramebuffers(1, &s.frame)
	gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
	bindTexture(unitSkyLight, gl.TEXTURE_CUBE_MAP, s.texture, 0)
	gl.TexParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
	gl.TexParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_MAX_LEVEL, int32(len(skyLightSamples)-1))
	for level := range int32(len(skyLightSamples)) {
		side := int32(skyLightSide) >> level
		for face := range uint32(len(cubeFaces)) {
			gl.TexImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X+face, level, gl.RGBA16F, side, side, 0, gl.RGBA, gl.FLOAT, nil)
		}
	}
	return s
}

// blurSky fills every level of the sky's light.
func (r *Renderer) blurSky() {
	p := r.use(&r.skyBlur, r.scene&withCube)
	if p == nil {
		return
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, r.skyLight.frame)
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.DEPTH_TEST)
	for level, samples := range skyLightSamples {
		if r.scene&withCube == 0 {
			// A gradient has no small, bright parts to find.
			samples = max(1, samples/4)
		}
		side := int32(skyLightSide) >> level
		gl.Viewport(0, 0, side, side)
		p.float("dLevel", float32(level)/float32(len(skyLightSamples)-1))
		p.float("dSide", float32(side))
		gl.Uniform1i(p.at("dSamples"), samples)
		for face := range cubeFaces {
			r.fillCubeFace(p, r.skyLight.texture, face, level)
		}
	}
}
