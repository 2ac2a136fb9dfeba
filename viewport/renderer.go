// Package viewport draws worlds with OpenGL 4.1 core. It is the only package that calls GL. What to draw
// is decided apart from that, as a list of plain data, so that it can be tested without a window.
//
// Everything here must be called on the thread that has the GL context, inside a frame.
package viewport

import (
	"fmt"
	"iter"
	"unsafe"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// Renderer draws worlds, and is the device that resources are uploaded to.
type Renderer struct {
	maxTextureSize, maxSamples int32
	anisotropy                 float32
	// copiesUndecoded says that copying between framebuffers can leave sRGB as it is. OpenGL 4.4 promises that.
	copiesUndecoded bool
	backlog         backlog

	uploads    map[resources.Handle]*uploaded
	lastHandle resources.Handle
	samplers   map[asset.Texture]uint32
	needs      draw.Needs
	// targets counts those that have asked for textures.
	targets int

	standard, plain, sky, cube, grid, sprite, finish  shader
	skyBlur, occlusion, occlusionBlur, bloom, tonemap shader

	frameBuffer, instanceBuffer, spriteBuffer uint32
	cornerArray, spriteArray                  uint32
	box, placeholder                          mesh
	lampTable, clusterTable                   table
	sunMaps, draftSunMaps, lampMaps           shadowMaps
	skyLight                                  skyLight
	skyCube                                   skyCube

	builder    draw.Builder
	simplifier draw.Simplifier
	// What follows describes the list that is being drawn.
	list             *draw.List
	frame            *frameBlock // allocated separately, because cgo takes no pointer into memory that holds pointers
	clip, shadowClip mgl32.Mat4
	scene            features
	lamps            []lampRows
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
	gl.GetIntegerv(gl.MINOR_VERSION, &minor)
	if major*10+minor < 41 {
		return nil, fmt.Errorf("OpenGL 4.1 is needed, and this driver has %d.%d; %s", major, minor, advice)
	}
	r := &Renderer{
		uploads:  map[resources.Handle]*uploaded{},
		samplers: map[asset.Texture]uint32{},
		standard: shader{vertex: "mesh", fragment: "mesh"},
		plain:    shader{vertex: "mesh", fragment: "plain"},
		sky:      shader{vertex: "screen", fragment: "sky"},
		cube:     shader{vertex: "screen", fragment: "cube"},
		grid:     shader{vertex: "grid", fragment: "grid"},
		sprite:   shader{vertex: "sprite", fragment: "sprite"},
		finish:   shader{vertex: "screen", fragment: "finish"},

		skyBlur:       shader{vertex: "screen", fragment: "sky_light"},
		occlusion:     shader{vertex: "screen", fragment: "occlusion"},
		occlusionBlur: shader{vertex: "screen", fragment: "occlusion_blur"},
		bloom:         shader{vertex: "screen", fragment: "bloom"},
		tonemap:       shader{vertex: "screen", fragment: "tonemap"},

		cornerArray:  newCornerArray(),
		lampTable:    newTable(gl.RGBA32F),
		clusterTable: newTable(gl.R32UI),
		box:          uploadMesh(boxEdges()),
		frame:        &frameBlock{},
	}
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &r.maxTextureSize)
	gl.GetIntegerv(gl.MAX_SAMPLES, &r.maxSamples)
	r.anisotropy = anisotropy()
	r.copiesUndecoded = major*10+minor >= 44
	r.needs.Spans = r.spansOf
	gl.GenBuffers(1, &r.frameBuffer)
	gl.GenBuffers(1, &r.instanceBuffer)
	r.prepareSprites()
	return r, nil
}

// Flush hands what has been submitted to the GPU, without waiting.
func (r *Renderer) Flush() { gl.Flush() }

// Finish waits until the GPU has drawn all that was submitted.
func (r *Renderer) Finish() { gl.Finish() }

// Draw submits a view of a world to be drawn into a target. It shows only the resources that have been uploaded.
// Afterwards, workers start on the detail levels that will make the next pictures quicker.
func (r *Renderer) Draw(t *Target, w *engine.World, view geom.View, o *Options) (Stats, error) {
	r.builder.Pixels = t.singleSamples(&view, o.Draft)
	l := r.builder.Build(w, view, o)
	r.askForTextures(t, w.Library(), l)
	err := r.drawList(t, l)
	if !o.Once && !w.Library().Busy() {
		r.simplifier.Ask(l)
	}
	return l.Stats, err
}

// AwaitLevels waits for the detail levels that earlier pictures have asked for.
func (r *Renderer) AwaitLevels() { r.simplifier.Wait() }

func (r *Renderer) drawList(t *Target, l *draw.List) error {
	defer r.restore()
	if err := t.fit(r, l); err != nil {
		r.builder.ForgetLampMaps()
		return err
	}
	r.begin(l)
	gl.Enable(gl.FRAMEBUFFER_SRGB)
	r.sendFrame(t, r.prepareSky())
	r.prepareSkyLight()
	gl.Enable(gl.DEPTH_TEST)
	gl.DepthFunc(gl.LEQUAL)
	r.drawSunShadows()
	r.drawLampShadows()
	r.drawOcclusion(t)

	t.begin()
	if t.float {
		r.drawInFloats(t)
	} else {
		r.drawInBytes(t)
	}
	gl.Disable(gl.BLEND)
	gl.Disable(gl.DEPTH_TEST)
	gl.Disable(gl.FRAMEBUFFER_SRGB)
	r.drawFinal(t)
	return r.err
}

// drawInBytes draws a scene whose light goes to the screen as it is.
func (r *Renderer) drawInBytes(t *Target) {
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	r.drawOpaque()
	r.drawBackground()
	r.drawGrid()
	r.drawBlended()
	t.resolve(gl.COLOR_BUFFER_BIT)
}

// drawInFloats draws a scene, and tone-maps it. The grid comes after that, to keep its colours.
func (r *Renderer) drawInFloats(t *Target) {
	// Alpha says how much of the background is hidden. Whatever is opaque hides it all, even a cut-out's edge.
	gl.ClearColor(0, 0, 0, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
	gl.ColorMask(true, true, true, false)
	r.drawOpaque()
	gl.ColorMask(true, true, true, true)
	r.drawBackground()
	r.drawBlended()
	gl.Disable(gl.BLEND)
	gl.Disable(gl.DEPTH_TEST)
	t.resolve(gl.COLOR_BUFFER_BIT)
	if r.list.Grid != nil {
		t.resolve(gl.DEPTH_BUFFER_BIT)
	}
	r.drawTonemapped(t)

	gl.Enable(gl.DEPTH_TEST)
	gl.Enable(gl.BLEND)
	r.drawGrid()
}

// drawBackground draws the sky behind what is opaque, and leaves GL ready for what is blended.
func (r *Renderer) drawBackground() {
	gl.DepthMask(false)
	gl.Disable(gl.CULL_FACE)
	r.drawSky()
	gl.Enable(gl.BLEND)
	blendOver()
}

// blendOver makes what is drawn cover what is there, as far as its alpha says.
func blendOver() {
	gl.BlendEquation(gl.FUNC_ADD)
	gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
}

// DrawMarks replaces the marks over a target's last picture, without drawing the picture again.
// marked must yield every solid that has a mark.
func (r *Renderer) DrawMarks(t *Target, w *engine.World, view geom.View, o *Options, marked iter.Seq[int32]) error {
	defer r.restore()
	r.begin(r.builder.BuildMarks(w, view, o, marked))
	gl.Disable(gl.DEPTH_TEST)
	gl.Viewport(0, 0, t.width, t.height)
	r.drawFinal(t)
	return r.err
}

func (r *Renderer) begin(l *draw.List) {
	r.list, r.err = l, nil
	view := l.View
	view.Near = l.Near
	for i, n := range view.Clip() {
		r.clip[i] = float32(n)
	}
	gl.Disable(gl.SCISSOR_TEST)
	gl.Disable(gl.BLEND)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.instanceBuffer)
	instances := unsafe.Pointer(unsafe.SliceData(l.Instances))
	gl.BufferData(gl.ARRAY_BUFFER, len(l.Instances)*int(instanceSize), instances, gl.STREAM_DRAW)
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

// newCornerArray returns a vertex array of the unit square's corners. A shader could work them out, but
// in a compatibility context some drivers draw nothing unless attribute 0 is enabled.
func newCornerArray() (array uint32) {
	corners := [4]mgl32.Vec2{{0, 0}, {1, 0}, {0, 1}, {1, 1}}
	var buffer uint32
	gl.GenVertexArrays(1, &array)
	gl.GenBuffers(1, &buffer)
	gl.BindVertexArray(array)
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	gl.BufferData(gl.ARRAY_BUFFER, int(unsafe.Sizeof(corners)), unsafe.Pointer(&corners), gl.STATIC_DRAW)
	gl.EnableVertexAttribArray(0)
	gl.VertexAttribPointerWithOffset(0, 2, gl.FLOAT, false, 0, 0)
	gl.BindVertexArray(0)
	return array
}

// fillScreen runs the current program once for each pixel.
func (r *Renderer) fillScreen() {
	gl.BindVertexArray(r.cornerArray)
	gl.DrawArrays(gl.TRIANGLES, 0, 3)
}

// filter runs the current program for each pixel of one surface, with another as its texture.
func (r *Renderer) filter(from, to surface) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, to.frame)
	bindTexture(unitTexture, gl.TEXTURE_2D, from.texture, 0)
	r.fillScreen()
}
