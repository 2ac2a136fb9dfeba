// Package viewport plays draw lists back with OpenGL 4.1 core. It is the only
// package that calls GL, and decides nothing about what is drawn.
//
// Everything here must be called on the thread that has the GL context, inside a frame.
package viewport

import (
	"fmt"
	"unsafe"

	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/viewport/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Renderer draws lists, and is the device that resources are uploaded to.
type Renderer struct {
	maxTextureSize, maxSamples int32
	anisotropy                 float32

	uploads    map[resources.Handle]*uploaded
	lastHandle resources.Handle
	samplers   map[asset.Texture]uint32

	standard, plain, sky, cube, grid, sprite, finish shader

	frameBuffer, instanceBuffer, spriteBuffer uint32
	emptyArray, spriteArray                   uint32
	box, placeholder                          mesh
	shadowMaps                                surface
	skyCube                                   skyCube

	// What follows describes the list that is being drawn.
	list             *draw.List
	frame            *frameBlock // apart, because cgo takes no pointer into memory that holds pointers
	clip, shadowClip mgl32.Mat4
	scene            features
	marks            [draw.MaxMarks + 1]mgl32.Vec4
	layerColours     [4]mgl32.Vec3
	err              error
}

// NewRenderer returns a renderer for the current GL context, or says why that cannot be used.
func NewRenderer() (*Renderer, error) {
	const advice = "update the graphics driver or, with Mesa, set LIBGL_ALWAYS_SOFTWARE=1 to draw in software"
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("OpenGL 4.1 is needed, and this driver lacks %w; %s", err, advice)
	}
	var major, minor int32
	gl.GetIntegerv(gl.MAJOR_VERSION, &major)
	if gl.GetIntegerv(gl.MINOR_VERSION, &minor); major*10+minor < 41 {
		return nil, fmt.Errorf("OpenGL 4.1 is needed, and this driver has %d.%d; %s", major, minor, advice)
	}
	r := &Renderer{
		uploads: map[resources.Handle]*uploaded{}, samplers: map[asset.Texture]uint32{},
		standard: shader{vertex: "mesh", fragment: "mesh"}, plain: shader{vertex: "mesh", fragment: "plain"},
		sky: shader{vertex: "screen", fragment: "sky"}, cube: shader{vertex: "screen", fragment: "cube"},
		grid: shader{vertex: "grid", fragment: "grid"}, sprite: shader{vertex: "sprite", fragment: "sprite"},
		finish: shader{vertex: "screen", fragment: "finish"}, box: uploadMesh(boxEdges()), frame: &frameBlock{},
	}
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &r.maxTextureSize)
	gl.GetIntegerv(gl.MAX_SAMPLES, &r.maxSamples)
	r.anisotropy = anisotropy()
	gl.GenBuffers(1, &r.frameBuffer)
	gl.GenBuffers(1, &r.instanceBuffer)
	gl.GenVertexArrays(1, &r.emptyArray)
	r.prepareSprites()
	return r, nil
}

// Driver returns the name of what does the drawing.
func (r *Renderer) Driver() string { return gl.GoStr(gl.GetString(gl.RENDERER)) }

// Flush hands what has been submitted to the GPU, without waiting.
func (r *Renderer) Flush() { gl.Flush() }

// Finish waits until the GPU has drawn all that was submitted.
func (r *Renderer) Finish() { gl.Finish() }

// Draw submits a list to be drawn into a target.
func (r *Renderer) Draw(t *Target, l *draw.List) error {
	defer r.restore()
	if err := t.fit(r, l.View.Width, l.View.Height); err != nil {
		return err
	}
	r.begin(l)
	gl.Enable(gl.FRAMEBUFFER_SRGB)
	r.sendFrame(r.prepareSky())
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	r.drawShadows()

	t.begin()
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	r.drawSolid()
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	r.drawSky()
	gl.Enable(gl.BLEND)
	gl.BlendEquation(gl.FUNC_ADD)
	gl.BlendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA)
	r.drawGrid()
	r.drawBlended()
	gl.Disable(gl.BLEND)
	gl.Disable(gl.DEPTH_TEST)
	t.resolve()
	gl.Disable(gl.FRAMEBUFFER_SRGB)
	r.drawFinal(t)
	return r.err
}

// DrawMarks replaces the marks over a target's last picture with those of a list, and draws nothing else again.
func (r *Renderer) DrawMarks(t *Target, l *draw.List) error {
	defer r.restore()
	r.begin(l)
	gl.Disable(gl.DEPTH_TEST)
	gl.Viewport(0, 0, t.width, t.height)
	r.drawFinal(t)
	return r.err
}

func (r *Renderer) begin(l *draw.List) {
	r.list, r.err = l, nil
	for i, n := range l.View.Clip() {
		r.clip[i] = float32(n)
	}
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.BLEND)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.instanceBuffer)
	gl.BufferData(gl.ARRAY_BUFFER, len(l.Instances)*int(instanceSize), unsafe.Pointer(unsafe.SliceData(l.Instances)), gl.STREAM_DRAW)
}

// restore leaves GL as the UI's renderer expects to find it.
func (r *Renderer) restore() {
	for unit := range uint32(len(unitNames)) {
		gl.BindSampler(unit, 0)
	}
	gl.ActiveTexture(gl.TEXTURE0)
	gl.BindVertexArray(0)
	gl.UseProgram(0)
	gl.DepthMask(true)
	gl.FrontFace(gl.CCW)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	r.list = nil
}

// use selects a variant of a shader. It returns nil, and the frame reports why, if the driver rejects it.
func (r *Renderer) use(s *shader, f features) *program {
	p, err := s.variant(f)
	if err != nil {
		r.err = err
		return nil
	}
	gl.UseProgram(p.id)
	return p
}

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
	f.eye, f.forward = geom.Narrow(l.View.Eye()).Vec4(float32(l.Seconds)), geom.Narrow(l.View.Forward()).Vec4(0)
	if l.View.FOV == 0 {
		f.forward[3] = 1
	}
	f.ambient, f.zenith, f.horizon, f.ground = air.Ambient.Vec4(0), air.Zenith.Vec4(0), air.Horizon.Vec4(0), air.Ground.Vec4(0)
	foggy := air.Fog > 0 && l.Mode == draw.Shaded
	if f.fog = air.FogColour.Vec4(0); foggy {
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
	r.scene = features(len(l.Suns))*sunUnit | when(len(l.Lamps) > 0, withLamps) | when(len(l.Shadows) > 0, withShadows) |
		when(foggy, withFog) | when(cubeSky, withCube)
	gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, r.frameBuffer)
	gl.BufferData(gl.UNIFORM_BUFFER, int(unsafe.Sizeof(*f)), unsafe.Pointer(&f.eye), gl.STREAM_DRAW)
}

// fillScreen runs the current program once for each pixel.
func (r *Renderer) fillScreen() {
	gl.BindVertexArray(r.emptyArray)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}

func (p *program) direction(name string, v mgl64.Vec3) { p.vec3(name, geom.Narrow(v)) }

// drawFinal encodes the picture, with the marks' outlines.
func (r *Renderer) drawFinal(t *Target) {
	marked := r.drawMarks(t)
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
	p.float("dWidth", max(2, t.Outline))
	r.fillScreen()
}

// UploadPicture returns a new GL texture of sRGB pixels for the UI to show as they are, top row first.
func UploadPicture(width, height int, rgba []byte) uint32 {
	texture := newTexture(gl.RGBA8, width, height, gl.Ptr(rgba))
	addMipmaps(gl.RGBA8, width, height, rgba)
	return texture
}

// DeletePicture frees a texture from [UploadPicture].
func DeletePicture(texture uint32) { gl.DeleteTextures(1, &texture) }
