package scene

import (
	"sync"

	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Quad is a two-sided rectangle about its node's origin, facing +Z.
type Quad struct {
	Texture   Asset      `field:"texture" asset:"texture"`
	Size      mgl64.Vec2 `field:"size" unit:"m" min:"0"`
	Colour    Colour     `field:"colour,color" help:"Multiplies the texture."`
	Billboard string     `field:"billboard" options:"fixed,upright,facing" help:"Upright turns to the camera about the vertical only, and facing turns every way."`
	Cutout    float64    `field:"cutout" label:"Cut-out" min:"0" max:"1" help:"Texels with less alpha than this are holes, and a click passes through them. 0 blends instead."`
	Unlit     bool       `field:"unlit" help:"Shows the texture as it is, whatever the light."`
}

// NewQuad returns a quad one metre square.
func NewQuad(texture Asset) Quad {
	return Quad{Texture: texture, Size: mgl64.Vec2{1, 1}, Colour: Colour{1, 1, 1}, Billboard: "fixed", Cutout: 0.5}
}

func init() {
	Register(NewQuad(""), Info{Icon: icons.Quad, Help: "A textured rectangle, fixed or turning to the camera."})
}

// Element implements [Component].
func (Quad) Element() string { return "quad" }

var unitQuad = sync.OnceValues(func() (resources.Entry, resources.Piece) {
	front := mgl32.Vec3{0, 0, 1}
	return resources.GeneratedMesh("builtin:quad", &asset.Mesh{
		Positions: []mgl32.Vec3{{-0.5, -0.5, 0}, {0.5, -0.5, 0}, {0.5, 0.5, 0}, {-0.5, 0.5, 0}},
		Normals:   []mgl32.Vec3{front, front, front, front},
		UVs:       []mgl32.Vec2{{0, 1}, {1, 1}, {1, 0}, {0, 0}},
		Indices:   []uint32{0, 1, 2, 0, 2, 3},
	}, asset.DefaultMaterial())
})

// Load implements [Loadable].
func (q Quad) Load(list *resources.List) {
	mesh, _ := unitQuad()
	list.Put(mesh)
	list.Add(resources.Texture, string(q.Texture), 1)
}

// Render implements [Renderable].
func (q Quad) Render(c Canvas) {
	m := asset.DefaultMaterial()
	m.Diffuse, m.Specular, m.TwoSided, m.Unlit = q.Colour.Linear(), mgl32.Vec3{}, true, q.Unlit
	m.Texture = asset.Texture{Name: string(q.Texture), WrapU: asset.Clamp, WrapV: asset.Clamp}
	m.Alpha, m.Cutoff = asset.AlphaCutout, float32(q.Cutout)
	if q.Cutout == 0 {
		m.Alpha = asset.AlphaBlend
	}
	_, piece := unitQuad()
	piece.Material, piece.Matrix = &m, mgl64.Scale3D(q.Size[0], q.Size[1], 1)
	item := DrawItem{Piece: &piece}
	switch q.Billboard {
	case "upright":
		item.Billboard = Upright
	case "facing":
		item.Billboard = Facing
	}
	c.Draw(item)
}
