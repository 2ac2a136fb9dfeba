package blockout

import (
	"math"

	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene/internal/csg"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Side is a set of a block's faces that can have a material of its own.
type Side uint8

// The sides. A cylinder has Round in place of the four before it.
const (
	Top Side = iota
	Bottom
	Left
	Right
	Front
	Back
	Round
	// Rest stands for all the sides that have no material of their own.
	Rest
)

// SideNames are what material components call the sides.
var SideNames = [...]string{"top", "bottom", "left", "right", "front", "back", "round", "block"}

// SideOf returns the side of a face with a unit normal, in the shape's space. A slope counts as the top or bottom.
func (s Shape) SideOf(normal mgl64.Vec3) Side {
	const upright = 0.1
	x, y, z := normal.Elem()
	switch {
	case y > upright:
		return Top
	case y < -upright:
		return Bottom
	case s.Kind == "cylinder":
		return Round
	case x > math.Abs(z):
		return Right
	case -x > math.Abs(z):
		return Left
	case z > 0:
		return Front
	}
	return Back
}

// Finish is how a side looks.
type Finish uint8

// The finishes.
const (
	// AsTheRest puts a side in one mesh with the Rest, which itself then shows the grid.
	AsTheRest Finish = iota
	// Gridded is the grid, on a mesh of the side's own.
	Gridded
	// Bare is white with no grid, for a material's texture to cover.
	Bare
)

// Finishes has the finish of each side.
type Finishes [len(SideNames)]Finish

// Recipe is all that a block's meshes depend on, except its cuts. It is comparable.
type Recipe struct {
	Shape Shape
	// Colour names the grid's palette.
	Colour   string
	Finishes Finishes
	// Tiling is the distance after which the texture of a bare side repeats.
	Tiling float64
	// Anchor leads from the block's space to the one in which the grid and the textures are laid out.
	Anchor mgl64.Mat4
}

// Meshes are those of one block. They never change.
type Meshes struct {
	// Entries order the resources of Pieces.
	Entries []resources.Entry
	Pieces  []resources.Piece
	// Err says why the cuts were left out, if they were.
	Err error
}

// palette has a colour, in sRGB, for what can be walked on, what slopes, and what stands upright.
type palette struct{ floor, slope, wall [3]float64 }

var palettes = map[string]palette{
	"auto":   {floor: [3]float64{158, 172, 186}, slope: [3]float64{150, 186, 150}, wall: [3]float64{226, 196, 152}},
	"grey":   shadesOf(200, 200, 204),
	"orange": shadesOf(244, 160, 72),
	"green":  shadesOf(124, 196, 124),
	"blue":   shadesOf(112, 164, 232),
	"red":    shadesOf(228, 108, 100),
}

func shadesOf(r, g, b float64) palette {
	full := mgl64.Vec3{r, g, b}
	return palette{floor: full, slope: full.Mul(0.92), wall: full.Mul(0.84)}
}

// colour returns that of a face with a unit normal. Walls along X and along Z differ a little,
// so that a corner shows even in flat light.
func (p palette) colour(normal mgl64.Vec3) [4]uint8 {
	colour := mgl64.Vec3(p.wall).Mul(1 - 0.08*math.Abs(normal[0]))
	switch {
	case math.Abs(normal[1]) > 0.999:
		colour = p.floor
	case normal[1] > 0.1:
		colour = p.slope
	}
	return [4]uint8{uint8(colour[0] + 0.5), uint8(colour[1] + 0.5), uint8(colour[2] + 0.5), 255}
}

// mesher sorts the faces of a surface into a mesh for each side.
type mesher struct {
	*Recipe
	surface *csg.Surface
	normals edgeNormals
	// turn leads a normal to the anchor's space.
	turn      mgl64.Mat3
	meshes    [len(SideNames)]*asset.Mesh
	triangles []int
}

func (r *Recipe) build(cuts []Cut) *Meshes {
	out := &Meshes{}
	surface, err := r.Shape.surface(cuts)
	if err != nil {
		out.Err = err
		surface, _ = r.Shape.surface(nil) // No shape is too intricate by itself.
	}
	inverse, _ := geom.Invert(&r.Anchor)
	m := mesher{Recipe: r, surface: surface, normals: edgeNormalsOf(surface), turn: inverse.Mat3().Transpose()}
	for i := range surface.Faces {
		m.add(&surface.Faces[i])
	}
	for side, mesh := range m.meshes {
		if mesh == nil || len(mesh.Indices) == 0 {
			continue
		}
		material := asset.DefaultMaterial()
		material.Diffuse, material.Roughness = mgl32.Vec3{1, 1, 1}, 0.9
		if r.Finishes[side] != Bare {
			material.Texture, material.Alpha = asset.Texture{Name: resources.GridTexture}, asset.AlphaOpaque
		}
		entry, piece := resources.GeneratedMesh("builtin:block", mesh, material)
		// Every frame of a drag makes a new mesh, and undo makes the old one again.
		entry.Source.Transient = true
		piece.MaterialName = SideNames[side]
		out.Entries, out.Pieces = append(out.Entries, entry), append(out.Pieces, piece)
	}
	return out
}

func (m *mesher) add(f *csg.Face) {
	side := m.Shape.SideOf(f.Normal)
	if m.Finishes[side] == AsTheRest {
		side = Rest
	}
	if m.meshes[side] == nil {
		m.meshes[side] = &asset.Mesh{}
	}
	mesh := m.meshes[side]
	first := uint32(len(mesh.Positions))
	facing := m.turn.Mul3x1(f.Normal)
	facing = facing.Mul(1 / max(facing.Len(), math.SmallestNonzeroFloat64))
	var origin mgl64.Vec2
	for i, corner := range f.Corners {
		p := m.surface.Points[corner]
		var uv mgl64.Vec2
		if m.Finishes[side] == Bare {
			uv = m.textureUV(f, p, facing).Mul(1 / m.Tiling)
		} else {
			uv = gridUV(geom.Point(&m.Anchor, p), facing)
			mesh.Colours = append(mesh.Colours, palettes[m.Colour].colour(facing))
			if m.normals.isCrease(f, i) {
				mesh.Edges = append(mesh.Edges, first+uint32(i), first+uint32((i+1)%len(f.Corners)))
			}
		}
		// Leaving out whole repeats keeps the precision far from the origin, and lets like blocks share a mesh.
		if i == 0 {
			origin = mgl64.Vec2{math.Floor(uv[0] + 1e-6), math.Floor(uv[1] + 1e-6)}
		}
		uv = uv.Sub(origin)
		mesh.UVs = append(mesh.UVs, mgl32.Vec2{float32(steady(uv[0])), float32(steady(uv[1]))})
		mesh.Positions = append(mesh.Positions, geom.Narrow(mgl64.Vec3{steady(p[0]), steady(p[1]), steady(p[2])}))
		mesh.Normals = append(mesh.Normals, geom.Narrow(f.Normal))
	}
	m.triangles = m.surface.Triangulate(m.triangles[:0], f)
	for _, corner := range m.triangles {
		mesh.Indices = append(mesh.Indices, first+uint32(corner))
	}
}

// steady rounds away the noise of arithmetic, and the sign of zero.
func steady(n float64) float64 { return math.Round(n*1e8)/1e8 + 0 }

// gridUV projects a point along the axis that its face is nearest to facing. The grid's lines
// then lie where a coordinate is a whole number, and meet those of every other face.
func gridUV(p, facing mgl64.Vec3) mgl64.Vec2 {
	// The margin settles a tie, as on a wall at 45°, the same way for all of the wall's faces.
	const margin = 1e-4
	x, y, z := math.Abs(facing[0]), math.Abs(facing[1]), math.Abs(facing[2])
	switch {
	case y+margin > max(x, z):
		return mgl64.Vec2{p[0], p[2]}
	case z+margin > x:
		return mgl64.Vec2{p[0], -p[1]}
	}
	return mgl64.Vec2{p[2], -p[1]}
}

// textureUV returns where a point of the block lies on its face, in metres, with the top of the picture upwards.
func (m *mesher) textureUV(f *csg.Face, p, facing mgl64.Vec3) mgl64.Vec2 {
	right := mgl64.Vec3{1, 0, 0}
	if math.Abs(facing[1]) < 0.999999 {
		right = mgl64.Vec3{facing[2], 0, -facing[0]}.Normalize()
	}
	anchored := geom.Point(&m.Anchor, p)
	uv := mgl64.Vec2{anchored.Dot(right), anchored.Dot(right.Cross(facing))}
	if m.Shape.SideOf(f.Normal) == Round && !f.OfCut {
		uv = m.roundUV(p, f.Normal)
	}
	return uv
}

// roundUV wraps a texture about a cylinder, so that it runs on from one facet to the next.
func (m *mesher) roundUV(p, normal mgl64.Vec3) mgl64.Vec2 {
	size := m.Shape.Size
	middle := math.Atan2(-normal[2]*size[2], normal[0]*size[0])
	angle := middle + math.Remainder(math.Atan2(-p[2]/size[2], p[0]/size[0])-middle, 2*math.Pi)
	scaleX, scaleY, scaleZ := mgl64.Extract3DScale(m.Anchor)
	radius := (size[0]*scaleX + size[2]*scaleZ) / 4
	return mgl64.Vec2{angle * radius, (-size[1]/2 - p[1]) * scaleY}
}
