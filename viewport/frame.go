package viewport

import (
	"unsafe"

	"diorama/geom"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// frameBlock is the Frame block of common.glsl.
type frameBlock struct {
	eye, forward, ambient, zenith, horizon, ground, fog, counts mgl32.Vec4
	sunDirection, sunColour                                     [draw.MaxSuns]mgl32.Vec4
	shadowClip                                                  [draw.Cascades]mgl32.Mat4
	shadowTexel, clusterCounts, slicing, pixelSize, skyLighting mgl32.Vec4
	exposure, occlusionReach, _, _                              float32
}

// sendFrame sends what all the draws into a target share, and notes the shader features that the scene needs.
func (r *Renderer) sendFrame(t *Target, cubeSky bool) {
	l, f, air := r.list, r.frame, &r.list.Air
	f.eye = geom.Narrow(l.View.Eye()).Vec4(float32(l.Seconds))
	f.forward = geom.Narrow(l.View.Forward()).Vec4(0)
	if l.View.FOV == 0 {
		f.forward[3] = 1
	}
	f.ambient = air.Ambient.Vec4(0)
	f.zenith = air.Zenith.Vec4(0)
	f.horizon = air.Horizon.Vec4(0)
	f.ground = air.Ground.Vec4(0)
	foggy := air.Fog > 0 && l.Mode == draw.Shaded
	f.fog = air.FogColour.Vec4(0)
	if foggy {
		f.fog[3] = 1 / air.Fog
	}
	f.counts = mgl32.Vec4{float32(len(l.Suns)), float32(len(l.Lamps)), r.skyCube.lastLevel, float32(len(l.Shadows))}
	for i, sun := range l.Suns {
		f.sunDirection[i], f.sunColour[i] = sun.Direction.Vec4(0), sun.Colour.Vec4(0)
	}
	for i := range l.Shadows {
		f.shadowClip[i], f.shadowTexel[i] = l.Shadows[i].Clip, l.Shadows[i].Texel
	}
	// A pixel of the target may be smaller than one of the view.
	scale := l.View.Height / float64(t.height)
	atEye, atOneMetre := float32(l.View.PixelSize(0)*scale), float32(l.View.PixelSize(1)*scale)
	f.pixelSize = mgl32.Vec4{1 / float32(t.width), 1 / float32(t.height), atEye, atOneMetre - atEye}
	f.skyLighting = mgl32.Vec4{air.SkyStrength, float32(len(skyLightSamples) - 1)}
	f.exposure, f.occlusionReach = air.Exposure, air.Occlusion
	r.scene = features(len(l.Suns))*sunUnit |
		r.sendLamps() |
		when(air.SkyLight, withSkyLight) |
		when(air.Occlusion > 0, withOcclusion) |
		when(air.Float, withFloat) |
		when(len(l.Shadows) > 0, withShadows) |
		when(foggy, withFog) |
		when(cubeSky, withCube)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, r.frameBuffer)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(*f)), unsafe.Pointer(&f.eye), gl.STREAM_DRAW)
}
