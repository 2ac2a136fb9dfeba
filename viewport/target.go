package viewport

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"diorama/geom"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// Target is a picture that worlds are drawn into. Its size follows each view. The zero value is ready.
type Target struct {
	// Samples is the number of samples a pixel. 0 turns multisampling off.
	Samples int
	// Scale is the number of the picture's pixels to one of the view's. 0 means 1.
	Scale float64
	// Outline is the width of marks in the picture's pixels. 0 means 2.
	Outline float32
	// Progressive draws streamed textures as sharp as they are so far, and leaves the rest to later uploads.
	// Otherwise a picture waits for the levels that it needs.
	Progressive bool

	// number is 0, or that by which libraries know the target's needs.
	number int

	width, height, samples int32
	float                  bool
	draft                  Draft
	// scene is drawn in linear light and resolved into linear, which is then encoded into final.
	// With float, scene is resolved into light instead, and that is tone-mapped into linear.
	scene, light, linear, mask, final surface
	// sceneColour and sceneDepth are multisampled. depth belongs to light and linear.
	sceneColour, sceneDepth, depth uint32
	// These are made at their first use.
	bloom     [maxBloomLevels]surface
	occlusion occlusionBuffers
}

// finalFormat has no alpha, so that the picture is opaque whatever is copied into it.
const finalFormat = gl.RGB8

// surface is a framebuffer with the texture that it draws into.
type surface struct{ frame, texture uint32 }

func newSurface(format, width, height int32) (s surface) {
	s.texture = newTexture(format, int(width), int(height), nil)
	gl.GenFramebuffers(1, &s.frame)
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.frame)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, s.texture, 0)
	return s
}

func (s *surface) delete() {
	gl.DeleteFramebuffers(1, &s.frame)
	gl.DeleteTextures(1, &s.texture)
}

// attachBuffer gives the bound framebuffer a new renderbuffer, and returns that.
func attachBuffer(attachment, format uint32, samples, width, height int32) (buffer uint32) {
	gl.GenRenderbuffers(1, &buffer)
	gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height)
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer)
	return buffer
}

// layout returns the size of the target's picture of a view, and the number of samples a pixel.
func (t *Target) layout(view *geom.View, draft Draft) (width, height, samples int32) {
	scale := cmp.Or(t.Scale, 1) * draw.Resolution(draft)
	if draft == 0 {
		samples = int32(t.Samples)
	}
	return max(1, int32(view.Width*scale)), max(1, int32(view.Height*scale)), samples
}

// singleSamples returns the size of the target's picture of a view, or zero if that is multisampled.
func (t *Target) singleSamples(view *geom.View, draft Draft) image.Point {
	width, height, samples := t.layout(view, draft)
	if samples > 0 {
		return image.Point{}
	}
	return image.Pt(int(width), int(height))
}

// fit makes the target's surfaces anew, if they do not suit a list.
func (t *Target) fit(r *Renderer, l *draw.List) error {
	width, height, samples := t.layout(&l.View, l.Draft)
	samples = min(samples, r.maxSamples)
	float := l.Air.Float
	if width == t.width && height == t.height && samples == t.samples && float == t.float && l.Draft == t.draft {
		return nil
	}
	if max(width, height) > r.maxTextureSize {
		return fmt.Errorf("a picture of %d×%d is too large: this graphics card draws at most %d a side",
			width, height, r.maxTextureSize)
	}
	// The final texture keeps its name, because the UI may already have been told to show it this frame.
	final := t.final
	t.final = surface{}
	t.Delete()
	t.final = final
	if final.texture == 0 {
		t.final = newSurface(finalFormat, width, height)
	} else {
		bindTexture(0, gl.TEXTURE_2D, final.texture, 0)
		gl.TexImage2D(gl.TEXTURE_2D, 0, finalFormat, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	}
	t.width, t.height, t.samples, t.float, t.draft = width, height, samples, float, l.Draft
	t.mask = newSurface(gl.R8, width, height)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	t.linear = newSurface(gl.SRGB8_ALPHA8, width, height)
	if float || samples == 0 {
		t.depth = attachBuffer(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, 0, width, height)
	}
	format := uint32(gl.SRGB8_ALPHA8)
	if float {
		format = gl.RGBA16F
		t.light = newSurface(gl.RGBA16F, width, height)
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, t.depth)
	}
	if samples > 0 {
		gl.GenFramebuffers(1, &t.scene.frame)
		gl.BindFramebuffer(gl.FRAMEBUFFER, t.scene.frame)
		t.sceneColour = attachBuffer(gl.COLOR_ATTACHMENT0, format, samples, width, height)
		t.sceneDepth = attachBuffer(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, samples, width, height)
	}
	if status := gl.CheckFramebufferStatus(gl.FRAMEBUFFER); status != gl.FRAMEBUFFER_COMPLETE {
		t.width = 0
		return fmt.Errorf("the graphics card cannot make a picture of %d×%d (status %#x)", width, height, status)
	}
	return nil
}

// resolved returns the surface that the scene's light ends up in.
func (t *Target) resolved() surface {
	if t.float {
		return t.light
	}
	return t.linear
}

func (t *Target) begin() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.resolved().frame)
	if t.samples > 0 {
		gl.BindFramebuffer(gl.FRAMEBUFFER, t.scene.frame)
	}
	gl.Viewport(0, 0, t.width, t.height)
}

// resolve turns the samples of some buffers into pixels.
func (t *Target) resolve(buffers uint32) {
	if t.samples > 0 {
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.resolved().frame)
		gl.BlitFramebuffer(0, 0, t.width, t.height, 0, 0, t.width, t.height, buffers, gl.NEAREST)
	}
}

// copyToFinal copies the picture's bytes, which are sRGB already. In software that is far quicker than a shader.
func (t *Target) copyToFinal() {
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.linear.frame)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.final.frame)
	gl.BlitFramebuffer(0, 0, t.width, t.height, 0, 0, t.width, t.height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
}

// Texture returns the GL texture that holds the last picture, in sRGB with its bottom row first.
// It stays the same until the target is deleted.
func (t *Target) Texture() uint32 {
	if t.final.texture == 0 {
		t.final = newSurface(finalFormat, 1, 1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	}
	return t.final.texture
}

// Image reads the last picture back.
func (t *Target) Image() *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, int(t.width), int(t.height)))
	if len(img.Pix) == 0 {
		return img
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.final.frame)
	gl.ReadPixels(0, 0, t.width, t.height, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(img.Pix))
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	rows := slices.Collect(slices.Chunk(img.Pix, img.Stride))
	slices.Reverse(rows)
	img.Pix = slices.Concat(rows...)
	return img
}

// Delete frees the target's GL objects. It can be drawn into again.
func (t *Target) Delete() {
	for _, s := range append(t.bloom[:], t.scene, t.light, t.linear, t.mask, t.final) {
		s.delete()
	}
	buffers := [...]uint32{t.sceneColour, t.sceneDepth, t.depth}
	gl.DeleteRenderbuffers(int32(len(buffers)), &buffers[0])
	t.occlusion.delete()
	*t = Target{Samples: t.Samples, Scale: t.Scale, Outline: t.Outline, Progressive: t.Progressive, number: t.number}
}
