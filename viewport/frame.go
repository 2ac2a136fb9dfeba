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
	lampPosition, lampDirection, lampColour                     [draw.MaxLamps]mgl32.Vec4
	shadowClip                                                  [draw.Cascades]mgl32.Mat4
	shadowTexel                                                 mgl32.Vec4
}

func (r *Renderer) sendFrame(cubeSky bool) {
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
	for i, lamp := range l.Lamps {
		f.lampPosition[i] = lamp.Position.Vec4(1 / (lamp.Range * lamp.Range))
		f.lampDirection[i], f.lampColour[i] = lamp.Direction.Vec4(lamp.Outer), lamp.Colour.Vec4(lamp.Inner)
	}
	for i := range l.Shadows {
		f.shadowClip[i], f.shadowTexel[i] = l.Shadows[i].Clip, l.Shadows[i].Texel
	}
	r.scene = features(len(l.Suns))*sunUnit |
		when(len(l.Lamps) > 0, withLamps) |
		when(len(l.Shadows) > 0, withShadows) |
		when(foggy, withFog) |
		when(cubeSky, withCube)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, r.frameBuffer)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(*f)), unsafe.Pointer(&f.eye), gl.STREAM_DRAW)
}
