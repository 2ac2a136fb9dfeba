package engine

import (
	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
)

// Look is a mesh with a surface. The solids that share one are drawn in one call.
type Look struct {
	// Index is small, and unique among the world's looks.
	Index int
	Mesh  *asset.Mesh
	// Resource is the mesh's, or nil for a placeholder.
	Resource *resources.Resource
	Surface  *Surface

	meshName string
	uses     int
}

// Surface is a shading with its resources.
type Surface struct {
	Shading scene.Shading
	// Textures are in the order of [asset.Material.Textures]. Any may be nil.
	Textures [4]*resources.Resource
	// Shader is nil for the standard shader.
	Shader *resources.Resource

	// laterMaps are the resources of the slots of [asset.Material.Maps] that come after Textures.
	laterMaps [4]*resources.Resource
	library   *Library
	uses      int
}

// Map returns the resource of a slot of [asset.Material.Maps], or nil.
func (s *Surface) Map(slot int) *resources.Resource { return *s.slot(slot) }

func (s *Surface) slot(i int) **resources.Resource {
	if i < len(s.Textures) {
		return &s.Textures[i]
	}
	return &s.laterMaps[i-len(s.Textures)]
}

// Alpha returns what the surface's alpha means, given what has loaded.
func (s *Surface) Alpha() asset.AlphaMode {
	texture, ok := s.Textures[0].Texture()
	if !ok {
		return s.Shading.AlphaWith(nil)
	}
	return s.Shading.AlphaWith(&asset.Image{Alpha: texture.Alpha})
}

// TwoSided implements [picking.Surface].
func (s *Surface) TwoSided() bool { return s.Shading.TwoSided }

// Threshold returns the alpha under which the surface is neither drawn nor picked.
func (s *Surface) Threshold() float32 {
	switch s.Alpha() {
	case asset.AlphaCutout:
		return s.Shading.Cutoff
	case asset.AlphaBlend:
		return 0.01
	}
	return 0
}

// Hole implements [picking.Surface].
func (s *Surface) Hole(mesh *asset.Mesh, at geom.TriangleHit) bool {
	if s.Shading.Alpha == asset.AlphaOpaque {
		return false
	}
	texture := s.Textures[0]
	if texture != nil && !texture.InMemory() {
		s.library.AlphaOf(texture) // A headless library decodes it now.
	}
	threshold := float64(s.Threshold())
	if threshold == 0 {
		return false
	}
	var u, v, painted float64
	for i, weight := range [3]float64{1 - at.U - at.V, at.U, at.V} {
		corner := at.Vertices[i]
		if mesh.UVs != nil {
			u, v = u+weight*float64(mesh.UVs[corner][0]), v+weight*float64(mesh.UVs[corner][1])
		}
		if mesh.Colours != nil {
			weight *= float64(mesh.Colours[corner][3]) / 255
		}
		painted += weight
	}
	alpha := float64(s.Shading.Opacity) * painted
	if texture != nil {
		alpha *= s.library.AlphaAt(texture, u, v, s.Shading.Texture)
	}
	return alpha < threshold
}

func (s *Surface) resolve() {
	for i, t := range s.Shading.Maps() {
		*s.slot(i) = s.find(resources.Texture, t.Name)
	}
	s.Shader = s.find(resources.Shader, s.Shading.Shader)
}

func (s *Surface) find(t resources.Type, name string) *resources.Resource {
	if name == "" {
		return nil
	}
	return s.library.Find(resources.Key{Type: t, Name: name})
}

type lookKey struct {
	mesh    string
	surface *Surface
}

// looks keeps one Look and one Surface for each that a world's items use.
type looks struct {
	library  *Library
	surfaces map[scene.Shading]*Surface
	byKey    map[lookKey]*Look
	free     []int
	// recent is the surface that each piece had last, within one round of building.
	recent map[*resources.Piece]*Surface
}

func newLooks(library *Library) looks {
	return looks{
		library: library, surfaces: map[scene.Shading]*Surface{}, byKey: map[lookKey]*Look{},
		recent: map[*resources.Piece]*Surface{},
	}
}

// endRound forgets the pieces of a round of building, so that they can be freed.
func (l *looks) endRound() { clear(l.recent) }

// take returns the look of a piece under a shading, and counts one more use of it.
func (l *looks) take(piece *resources.Piece, shading *scene.Shading) *Look {
	// A shading is large, and far cheaper to compare than to hash.
	surface := l.recent[piece]
	if surface == nil || surface.uses == 0 || surface.Shading != *shading {
		surface = l.surface(shading)
		l.recent[piece] = surface
	}
	key := lookKey{piece.MeshName, surface}
	look := l.byKey[key]
	if look == nil {
		look = &Look{Index: len(l.byKey), Mesh: piece.Mesh, Surface: surface, meshName: piece.MeshName}
		if n := len(l.free); n > 0 {
			look.Index, l.free = l.free[n-1], l.free[:n-1]
		}
		look.Resource = surface.find(resources.Mesh, look.meshName)
		l.byKey[key] = look
		surface.uses++
	}
	look.uses++
	return look
}

func (l *looks) surface(shading *scene.Shading) *Surface {
	surface := l.surfaces[*shading]
	if surface == nil {
		surface = &Surface{Shading: *shading, library: l.library}
		surface.resolve()
		l.surfaces[*shading] = surface
	}
	return surface
}

// drop ends one use of a look, which may be nil.
func (l *looks) drop(look *Look) {
	if look == nil {
		return
	}
	look.uses--
	if look.uses > 0 {
		return
	}
	delete(l.byKey, lookKey{look.meshName, look.Surface})
	l.free = append(l.free, look.Index)
	look.Surface.uses--
	if look.Surface.uses == 0 {
		delete(l.surfaces, look.Surface.Shading)
	}
}

// resolve finds the resources again. A model's textures and meshes may be ordered after its looks were made.
func (l *looks) resolve() {
	for _, s := range l.surfaces {
		s.resolve()
	}
	for _, look := range l.byKey {
		look.Resource = look.Surface.find(resources.Mesh, look.meshName)
	}
}

// Placeholder reports whether the look stands for something that could not be loaded.
func (l *Look) Placeholder() bool { return l.meshName == "" }
