package viewport

import (
	"math"

	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// skyCube is the cube map made from the sky's images. It lasts as long as they are on the GPU.
type skyCube struct {
	surface
	from      [6]resources.Handle
	panorama  bool
	lastLevel float32
}

// cubeFaces are the directions of each face's centre, of its texels' x, and of their y.
// Cube maps are left-handed: their +Z, the front, is the world's -Z.
var cubeFaces = [6][3]mgl32.Vec3{
	{{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
	{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}}, {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
	{{0, 0, 1}, {1, 0, 0}, {0, -1, 0}}, {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
}

// prepareSky reports whether the list's sky is a cube map, and remakes the map if its images have changed.
// A picture with no such sky, such as a thumbnail, leaves the map as it is for the next picture.
func (r *Renderer) prepareSky() bool {
	images, c := r.list.Air.Images, &r.skyCube
	var from [6]resources.Handle
	for face := 0; face < 6 && (len(images) == 1 || len(images) == 6); face++ {
		image := images[face%len(images)]
		if r.find(image) == nil {
			return false
		}
		from[face] = image.Handle()
	}
	if from[0] == 0 {
		return false
	}
	if panorama := len(images) == 1; from != c.from || panorama != c.panorama {
		c.delete()
		*c = skyCube{from: from, panorama: panorama}
		r.makeSkyCube()
	}
	bindTexture(unitSky, gl.TEXTURE_CUBE_MAP, c.texture, 0)
	return true
}

func (r *Renderer) makeSkyCube() {
	c, p := &r.skyCube, r.use(&r.cube, when(r.skyCube.panorama, withPanorama))
	if p == nil {
		return
	}
	first, format := &r.uploads[c.from[0]].texture, int32(gl.SRGB8_ALPHA8)
	// What is brighter than white still shows in dim reflections.
	if first.floats {
		format = gl.RGBA16F
	}
	size, wrap := min(first.side, 2048), asset.Texture{WrapU: asset.Clamp, WrapV: asset.Clamp}
	if c.panorama {
		size = max(16, min(first.side/4, 2048))
		wrap.WrapU = asset.Repeat
	}
	c.lastLevel = float32(max(0, math.Log2(float64(size))-1))
	gl.GenTextures(1, &c.texture)
	gl.GenFramebuffers(1, &c.frame)
	gl.BindFramebuffer(gl.FRAMEBUFFER, c.frame)
	gl.Viewport(0, 0, int32(size), int32(size))
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.DEPTH_TEST)
	gl.Enable(gl.TEXTURE_CUBE_MAP_SEAMLESS)
	bindTexture(unitSky, gl.TEXTURE_CUBE_MAP, c.texture, 0)
	for face := range uint32(6) {
		target := gl.TEXTURE_CUBE_MAP_POSITIVE_X + face
		gl.TexImage2D(target, 0, format, int32(size), int32(size), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	}
	for face := range cubeFaces {
		bindTexture(unitTexture, gl.TEXTURE_2D, r.uploads[c.from[face]].texture.asColour(), r.sampler(wrap))
		r.fillCubeFace(p, c.texture, face, 0)
	}
	bindTexture(unitSky, gl.TEXTURE_CUBE_MAP, c.texture, 0)
	gl.GenerateMipmap(gl.TEXTURE_CUBE_MAP)
	gl.TexParameteri(gl.TEXTURE_CUBE_MAP, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
}

// fillCubeFace runs the current program for each texel of one face and level of a cube map.
func (r *Renderer) fillCubeFace(p *program, texture uint32, face, level int) {
	target := gl.TEXTURE_CUBE_MAP_POSITIVE_X + uint32(face)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, target, texture, int32(level))
	p.vec3("dAhead", cubeFaces[face][0])
	p.vec3("dRight", cubeFaces[face][1])
	p.vec3("dUp", cubeFaces[face][2])
	r.fillScreen()
}

// drawSky fills what no mesh has covered.
func (r *Renderer) drawSky() {
	view, air := &r.list.View, &r.list.Air
	p := r.use(&r.sky, when(air.Sky, withSky|r.scene&(withFog|withCube))|r.scene&withFloat)
	if p == nil {
		return
	}
	up := math.Tan(mgl64.DegToRad(view.FOV) / 2)
	p.direction("dUp", view.Up().Mul(up))
	p.direction("dRight", view.Right().Mul(up*view.Width/view.Height))
	p.vec3("dTop", air.Top)
	p.vec3("dBottom", air.Bottom)
	r.fillScreen()
}
