package viewport

import (
	"cmp"
	"unsafe"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources/asset"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

const instanceSize = unsafe.Sizeof(draw.Instance{})

// opaqueAlpha is the alpha from which a texel of a blended surface hides what is behind it.
const opaqueAlpha = 0.98

// anyAlpha is above every alpha.
const anyAlpha = 1e9

func (r *Renderer) drawOpaque() {
	for i := range r.list.Opaque {
		b := &r.list.Opaque[i]
		if draw.Fills(r.list.Mode) {
			r.shade(b, b.Look.Surface.Threshold(), anyAlpha)
		} else {
			r.drawLines(b)
		}
	}
	// A bus with windows is one blended surface. Its opaque texels must hide its own far side.
	for i := range r.list.Blended {
		if b := &r.list.Blended[i]; hasOpaqueTexels(b.Look) {
			r.shade(b, opaqueAlpha, anyAlpha)
		}
	}
}

func hasOpaqueTexels(look *engine.Look) bool { return look.Surface.Shading.Opacity >= opaqueAlpha }

// drawBlended draws blended solids and emitters, from back to front.
func (r *Renderer) drawBlended() {
	sprites := r.list.Sprites
	for i := 0; ; i++ {
		for ; len(sprites) > 0 && sprites[0].After <= i; sprites = sprites[1:] {
			r.drawSprites(&sprites[0])
		}
		if i == len(r.list.Blended) {
			return
		}
		b, below := &r.list.Blended[i], float32(anyAlpha)
		if hasOpaqueTexels(b.Look) {
			below = opaqueAlpha
		}
		r.shade(b, b.Look.Surface.Threshold(), below)
	}
}

// meshOf returns the GPU's copy of a look's mesh, or nil if it has not arrived.
func (r *Renderer) meshOf(look *engine.Look) *mesh {
	if look.Placeholder() {
		if r.placeholder.array == 0 {
			r.placeholder = uploadMesh(look.Mesh)
		}
		return &r.placeholder
	}
	if u := r.find(look.Resource); u != nil {
		return &u.mesh
	}
	return nil
}

// bindTextures binds a look's first count textures, as far as they are uploaded.
// It returns the shader features that they need.
func (r *Renderer) bindTextures(look *engine.Look, count int) (f features) {
	for unit, t := range look.Surface.Shading.Maps()[:count] {
		u := r.find(look.Surface.Map(unit))
		if u == nil {
			continue
		}
		bindTexture(uint32(unit), gl.TEXTURE_2D, u.texture.as(draw.UseOf(unit)), r.sampler(*t))
		f |= withUV | withTexture<<unit
	}
	return f
}

// secondUVMaps returns a bit for each of a look's maps that is laid out by the mesh's second texture coordinates.
func secondUVMaps(look *engine.Look) (bits int32) {
	for unit, t := range look.Surface.Shading.Maps() {
		if t.SecondUVs && look.Mesh.SecondUVs != nil {
			bits |= 1 << unit
		}
	}
	return bits
}

// bindLayers is bindTextures for the layers. With none, the mesh's own colours show.
func (r *Renderer) bindLayers(b *draw.Batch) (f features) {
	layout := asset.Texture{NearestTexels: b.Look.Surface.Shading.Texture.NearestTexels}
	for i, layer := range b.Layers {
		if u := r.find(layer); u != nil && b.Look.Mesh.Weights != nil {
			bindTexture(unitLayer+uint32(i), gl.TEXTURE_2D, u.texture.asColour(), r.sampler(layout))
			f |= withUV | withLayers | withLayer<<i
		}
	}
	return f
}

// shade draws the texels of a batch whose alpha is at least from and under below.
func (r *Renderer) shade(b *draw.Batch, from, below float32) {
	m, s := r.meshOf(b.Look), &b.Look.Surface.Shading
	if m == nil {
		return
	}
	hasFinishMap := s.MetalMap.Name != "" || s.RoughnessMap.Name != ""
	shiny := s.Metallic > 0 || s.Reflectivity > 0 || s.Roughness < 0.4 || hasFinishMap
	onSecondUVs := secondUVMaps(b.Look)
	f := r.scene |
		r.bindTextures(b.Look, unitShadows) |
		when(onSecondUVs != 0, withUV|withSecondUV) |
		when(b.Look.Mesh.Normals == nil, withFlat) |
		when(b.Look.Mesh.Colours != nil, withPaint) |
		when(from > 0, withHoles) |
		when(shiny, withShiny)
	if f&withNormalMap != 0 && b.Look.Mesh.Tangents != nil && b.Look.Mesh.Normals != nil {
		f |= withTangents
	}
	if s.Unlit || r.list.Mode == draw.Unlit {
		const unlitMaps = withUV | withSecondUV | withTexture | withEmissiveMap | withTransmissionMap
		f = f&(unlitMaps|withPaint|withHoles|withFog|withFloat|withFlat) | withUnlit
	}
	if layers := r.bindLayers(b); layers != 0 {
		f = f&^withPaint | layers
	}
	shader := &r.standard
	if u := r.find(b.Look.Surface.Shader); u != nil {
		shader = u.shader
		f |= withCustom | withUV | withShiny
	}
	if f&withSkyLight != 0 {
		// Every surface mirrors the sky's light in the same way, so fewer variants will do.
		f &^= withShiny | withCube
	}
	p := r.use(shader, f)
	if p == nil {
		return
	}
	p.vec4("dDiffuse", s.Diffuse.Vec4(s.Opacity))
	p.vec3("dSpecular", s.Specular)
	p.vec3("dEmissive", s.Emissive)
	if s.EmissiveMap.Name != "" && f&withEmissiveMap == 0 {
		p.vec3("dEmissive", mgl32.Vec3{})
	}
	p.vec3("dAmbientScale", s.Ambient)
	p.vec3("dFinish", mgl32.Vec3{s.Roughness, s.Metallic, s.Reflectivity})
	p.vec3("dStrengths", mgl32.Vec3{cmp.Or(s.NormalScale, 1), s.OcclusionStrength, s.Clearness()})
	p.vec2("dKeep", from, below)
	if f&withSecondUV != 0 {
		gl.Uniform1i(p.at("dOnSecondUV"), onSecondUVs)
	}
	if f&withLayers != 0 {
		r.layerColours = s.Layers.Colours
		gl.Uniform3fv(p.at("dLayerColours"), int32(len(r.layerColours)), &r.layerColours[0][0])
		p.float("dTiling", s.Layers.Tiling)
	}
	p.setParameters(s.Parameters)
	if m.edges.count > 0 {
		r.submitWithEdges(p, m, b)
	} else {
		r.submit(p, &r.clip, m, gl.TRIANGLES, b, s.TwoSided)
	}
}

// fill draws a batch in one colour, with its holes.
func (r *Renderer) fill(b *draw.Batch, clip *mgl32.Mat4, colour mgl32.Vec3, threshold float32, twoSided bool) {
	if p, m := r.beginFill(b, 0, colour, threshold); p != nil {
		r.submit(p, clip, m, gl.TRIANGLES, b, twoSided)
	}
}

// beginFill selects the plain shader for a batch, with some more features.
// The program is nil if the batch cannot be drawn.
func (r *Renderer) beginFill(b *draw.Batch, f features, colour mgl32.Vec3, threshold float32) (*program, *mesh) {
	m, s := r.meshOf(b.Look), &b.Look.Surface.Shading
	opacity := s.Opacity
	// With a map, most of the surface is usually no glass.
	if s.TransmissionMap.Name == "" {
		opacity *= 1 - s.Clearness()
	}
	if threshold > 0 {
		f |= r.bindTextures(b.Look, 1)
	}
	p := r.use(&r.plain, f|withPlain)
	if p == nil || m == nil {
		return nil, nil
	}
	p.vec4("dDiffuse", colour.Vec4(opacity))
	p.vec2("dKeep", threshold, anyAlpha)
	p.vec3("dBoxMin", mgl32.Vec3{})
	p.vec3("dBoxSize", mgl32.Vec3{1, 1, 1})
	return p, m
}

// drawLines draws a batch as a wireframe or as its bounds.
func (r *Renderer) drawLines(b *draw.Batch) {
	ink := mgl32.Vec3{0.45, 0.5, 0.58}
	if !r.list.Air.Sky && r.list.Air.Bottom[1] > 0.3 {
		ink = mgl32.Vec3{0.03, 0.04, 0.06}
	}
	if r.list.Mode == draw.Wireframe {
		gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE)
		r.fill(b, &r.clip, ink, 0, true)
		gl.PolygonMode(gl.FRONT_AND_BACK, gl.FILL)
	} else if p := r.use(&r.plain, withPlain); p != nil {
		p.vec4("dDiffuse", ink.Vec4(1))
		p.direction("dBoxMin", b.Look.Mesh.Bounds().Min)
		p.direction("dBoxSize", b.Look.Mesh.Bounds().Size())
		boxes := draw.Batch{First: b.First, Count: b.Count}
		r.submit(p, &r.clip, &r.box, gl.LINES, &boxes, true)
	}
}

// boxEdges returns the unit box, with a pair of indices for each edge.
func boxEdges() *asset.Mesh {
	m := &asset.Mesh{}
	for corner := range 8 {
		m.Positions = append(m.Positions, geom.Narrow(geom.Box{Max: [3]float64{1, 1, 1}}.Corner(corner)))
		for axis := range 3 {
			if corner>>axis&1 == 0 {
				m.Indices = append(m.Indices, uint32(corner), uint32(corner|1<<axis))
			}
		}
	}
	return m
}

// submit draws a batch with a program that is in use.
func (r *Renderer) submit(p *program, clip *mgl32.Mat4, m *mesh, primitive uint32, b *draw.Batch, twoSided bool) {
	p.mat4("dClip", clip)
	gl.Enable(gl.CULL_FACE)
	if twoSided {
		gl.Disable(gl.CULL_FACE)
	}
	if b.Mirrored {
		gl.FrontFace(gl.CW)
		p.float("dHandedness", -1)
	} else {
		gl.FrontFace(gl.CCW)
		p.float("dHandedness", 1)
	}
	gl.BindVertexArray(m.array)
	r.drawInstances(m.indicesOf(b), primitive, b)
}

// drawInstances draws a batch's instances of the bound vertex array: in one call, unless the driver is software.
func (r *Renderer) drawInstances(indices indexBuffer, primitive uint32, b *draw.Batch) {
	if indices.count == 0 {
		return
	}
	step := b.Count
	if software() {
		step = max(portionSize/2/int(indices.count), 1)
	}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices.id)
	gl.BindBuffer(gl.ARRAY_BUFFER, r.instanceBuffer)
	for first, end := b.First, b.First+b.Count; first < end; first += step {
		// OpenGL 4.1 cannot start at a given instance, so the attributes point at it instead.
		for row := range uintptr(3) {
			offset := uintptr(first)*instanceSize + 16*row
			gl.VertexAttribPointerWithOffset(attributeRows+uint32(row), 4, gl.FLOAT, false, int32(instanceSize), offset)
		}
		count := min(step, end-first)
		gl.DrawElementsInstanced(primitive, indices.count, gl.UNSIGNED_INT, nil, int32(count))
		if software() {
			r.backlog.add(count * int(indices.count))
		}
	}
}
