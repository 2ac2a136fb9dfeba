package viewport

import (
	"unsafe"

	"diorama/resources/asset"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
)

const spriteSize = unsafe.Sizeof(draw.Sprite{})

func (r *Renderer) prepareSprites() {
	gl.GenVertexArrays(1, &r.spriteArray)
	gl.GenBuffers(1, &r.spriteBuffer)
	gl.BindVertexArray(r.spriteArray)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.spriteBuffer)
	for location := range uint32(2) {
		gl.EnableVertexAttribArray(location)
		gl.VertexAttribPointerWithOffset(location, 4, gl.FLOAT, false, int32(spriteSize), 16*uintptr(location))
		gl.VertexAttribDivisor(location, 1)
	}
	gl.BindVertexArray(0)
}

// drawSprites is the one instanced draw call of an emitter.
func (r *Renderer) drawSprites(sprites *draw.Sprites) {
	texture := r.find(sprites.Texture)
	p := r.use(&r.sprite, when(texture != nil, withTexture)|r.scene&withFloat)
	if p == nil {
		return
	}
	if texture != nil {
		clamped := r.sampler(asset.Texture{WrapU: asset.Clamp, WrapV: asset.Clamp})
		bindTexture(unitTexture, gl.TEXTURE_2D, texture.texture.asColour(), clamped)
	}
	if sprites.Additive {
		gl.BlendFuncSeparate(gl.SRC_ALPHA, gl.ONE, gl.ZERO, gl.ONE)
		defer blendOver()
	}
	p.mat4("dClip", &r.clip)
	p.direction("dRight", r.list.View.Right())
	p.direction("dUp", r.list.View.Up())
	gl.Disable(gl.CULL_FACE)
	gl.BindVertexArray(r.spriteArray)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.spriteBuffer)
	size := len(sprites.Items) * int(spriteSize)
	gl.BufferData(gl.ARRAY_BUFFER, size, unsafe.Pointer(&sprites.Items[0]), gl.STREAM_DRAW)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(len(sprites.Items)))
}
