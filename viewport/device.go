package viewport

import (
	"fmt"
	"slices"
	"unsafe"

	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// uploaded is what the GPU holds for one resource: a mesh, a texture or a shader.
type uploaded struct {
	mesh    mesh
	texture texture
	shader  *shader
	// spans is nil until the mesh has been drawn with a streamed texture.
	spans *[2]float64
}

// Upload implements [resources.Device].
func (r *Renderer) Upload(data resources.Data) (resources.Handle, error) {
	var u uploaded
	switch data := data.(type) {
	case *asset.Mesh:
		u.mesh = uploadMesh(data)
	case *asset.Image:
		if max(data.Width, data.Height) > int(r.maxTextureSize) {
			return 0, fmt.Errorf("the image is %d×%d, and this graphics card takes at most %d a side",
				data.Width, data.Height, r.maxTextureSize)
		}
		u.texture = uploadTexture(data)
	case *resources.ShaderData:
		if data.Source == "" {
			return 0, nil
		}
		// Compiling one variant now finds the file's errors while the last good program is still in place.
		u.shader = &shader{vertex: "mesh", fragment: "mesh", user: data}
		if _, err := u.shader.variant(withCustom | withUV | withUnlit); err != nil {
			return 0, err
		}
	default:
		return 0, nil
	}
	return r.keep(&u), nil
}

// keep gives an upload its handle.
func (r *Renderer) keep(u *uploaded) resources.Handle {
	r.lastHandle++
	r.uploads[r.lastHandle] = u
	return r.lastHandle
}

// Delete implements [resources.Device].
func (r *Renderer) Delete(h resources.Handle) {
	u := r.uploads[h]
	delete(r.uploads, h)
	u.mesh.delete()
	u.texture.delete()
	if u.shader != nil {
		u.shader.delete()
	}
	if slices.Contains(r.skyCube.from[:], h) {
		r.skyCube.delete()
		r.skyCube = skyCube{}
	}
}

// find returns what the GPU holds for a resource. It returns nil if the resource is nil or not uploaded yet.
func (r *Renderer) find(resource *resources.Resource) *uploaded {
	if resource == nil {
		return nil
	}
	return r.uploads[resource.Handle()]
}

func newTexture(format int32, width, height int, pixels unsafe.Pointer) (id uint32) {
	gl.GenTextures(1, &id)
	gl.ActiveTexture(gl.TEXTURE0)
	gl.BindTexture(gl.TEXTURE_2D, id)
	gl.TexImage2D(gl.TEXTURE_2D, 0, format, int32(width), int32(height), 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return id
}

// sampler returns the sampler object for a texture's wrapping and filter.
func (r *Renderer) sampler(t asset.Texture) uint32 {
	t.Name, t.SecondUVs = "", false
	id, ok := r.samplers[t]
	if !ok {
		wraps := [...]int32{asset.Repeat: gl.REPEAT, asset.Clamp: gl.CLAMP_TO_EDGE, asset.Mirror: gl.MIRRORED_REPEAT}
		gl.GenSamplers(1, &id)
		gl.SamplerParameteri(id, gl.TEXTURE_WRAP_S, wraps[t.WrapU])
		gl.SamplerParameteri(id, gl.TEXTURE_WRAP_T, wraps[t.WrapV])
		gl.SamplerParameteri(id, gl.TEXTURE_MIN_FILTER, minFilter(t.Shrinking))
		if r.anisotropy > 0 && !t.NearestTexels && t.Shrinking == 0 {
			gl.SamplerParameterf(id, gl.TEXTURE_MAX_ANISOTROPY, r.anisotropy)
		}
		if t.NearestTexels {
			gl.SamplerParameteri(id, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
		}
		r.samplers[t] = id
	}
	return id
}

func minFilter(s asset.Shrinking) int32 {
	blended, nearest := int32(gl.LINEAR_MIPMAP_LINEAR), int32(gl.NEAREST_MIPMAP_LINEAR)
	switch {
	case s&asset.ShrinkNoMipmaps != 0:
		blended, nearest = gl.LINEAR, gl.NEAREST
	case s&asset.ShrinkOneMipmap != 0:
		blended, nearest = gl.LINEAR_MIPMAP_NEAREST, gl.NEAREST_MIPMAP_NEAREST
	}
	if s&asset.ShrinkNearest != 0 {
		return nearest
	}
	return blended
}

// anisotropy returns the level of anisotropic filtering to use.
// It is 0 if the driver has none, or renders in software, where it is too slow.
func anisotropy() (most float32) {
	if software() {
		return 0
	}
	// A driver without the extension leaves the answer at 0, and raises an error, which is cleared.
	gl.GetFloatv(gl.MAX_TEXTURE_MAX_ANISOTROPY, &most)
	gl.GetError()
	return min(most, 8)
}

func bindTexture(unit, kind, texture, sampler uint32) {
	gl.ActiveTexture(gl.TEXTURE0 + unit)
	gl.BindTexture(kind, texture)
	gl.BindSampler(unit, sampler)
}
