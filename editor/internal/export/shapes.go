package export

import (
	"fmt"
	"math"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/geom/convex"
	"diorama/internal/gameplay"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// shapeMaker turns the shapes of play into those that other engines read. Equal shapes share one mesh.
type shapeMaker struct {
	hulls     map[string]*gameplay.Mesh
	surfaces  map[*asset.Mesh]*gameplay.Mesh
	stretched map[stretchedMesh]*gameplay.Mesh
	// stretches has one for each of a body's shapes, if those are meshes.
	stretches map[*gameplay.Body][]mgl64.Mat3
	// bakedVertices counts those of the meshes in stretched.
	bakedVertices int
}

type stretchedMesh struct {
	mesh    *gameplay.Mesh
	stretch mgl64.Mat3
}

// maxBakedVertices keeps a forest whose trees all differ in size from having a collider mesh for each.
// Beyond it, a shape that is scaled evenly shares its mesh and keeps its scale, which engines can handle.
const maxBakedVertices = 250_000

// thinnestTrigger is the least side of a trigger, in metres. Engines refuse a shape without volume.
const thinnestTrigger = 0.01

func newShapeMaker() *shapeMaker {
	return &shapeMaker{
		hulls:     map[string]*gameplay.Mesh{},
		surfaces:  map[*asset.Mesh]*gameplay.Mesh{},
		stretched: map[stretchedMesh]*gameplay.Mesh{},
		stretches: map[*gameplay.Body][]mgl64.Mat3{},
	}
}

// collider returns a shape about its own origin, or false if it is empty. A mesh is not yet stretched.
func (m *shapeMaker) collider(s *engine.Shape) (shape gameplay.Shape, ok bool) {
	shape = gameplay.Shape{Rotation: mgl64.QuatIdent(), Scale: 1}
	switch {
	case s.Kind == engine.MeshShape:
		shape.Kind, shape.Mesh = gameplay.TrianglesShape, m.surface(s.Mesh)
		return shape, s.Mesh.Triangles() > 0
	case s.Kind == engine.BoxShape:
		shape.Kind, shape.Size = gameplay.BoxShape, tidied(s.Half.Mul(2))
	case s.Kind == engine.CapsuleShape && s.Half[0] == s.Half[1]:
		shape.Kind, shape.Size = gameplay.SphereShape, tidied(s.Half.Mul(2))
	case s.Kind == engine.CapsuleShape:
		// Godot and the extension disagree on whether a capsule's height has its caps.
		shape.Kind, shape.Mesh = gameplay.ConvexShape, m.hull(capsulePoints(s.Half[0], s.Half[1]-s.Half[0]))
	default:
		shape.Kind, shape.Mesh = gameplay.ConvexShape, m.hull(s.Points)
	}
	return shape, shape.Kind != gameplay.ConvexShape || shape.Mesh != nil
}

// surface returns the triangles of a mesh that is drawn.
func (m *shapeMaker) surface(drawn *asset.Mesh) *gameplay.Mesh {
	if m.surfaces[drawn] == nil {
		m.surfaces[drawn] = &gameplay.Mesh{Positions: drawn.Positions, Indices: drawn.Indices}
	}
	return m.surfaces[drawn]
}

// trigger returns the shape of a trigger on a node with some stretch.
func (m *shapeMaker) trigger(t scene.Trigger, stretch mgl64.Mat3) *gameplay.Shape {
	whole := stretch.Mul3(mgl64.Diag3(t.Size))
	shape := &gameplay.Shape{Kind: gameplay.BoxShape, Rotation: mgl64.QuatIdent(), Scale: 1}
	for axis, side := range tidied(whole.Diag()) {
		shape.Size[axis] = max(math.Abs(side), thinnestTrigger)
	}
	isSphere, isSheared := t.Shape == "sphere", whole != mgl64.Diag3(whole.Diag())
	isEven := slices.Min(shape.Size[:]) == slices.Max(shape.Size[:])
	if !isSheared && (isEven || !isSphere) {
		shape.Kind = gameplay.ShapeKind(t.Shape)
		return shape
	}
	points := capsulePoints(0.5, 0)
	if !isSphere {
		points = cubePoints()
	}
	for i, p := range points {
		points[i] = whole.Mul3x1(p)
	}
	// One that is flat has no hull, and stays a thin box.
	if hull := m.hull(points); hull != nil {
		shape.Kind, shape.Size, shape.Mesh = gameplay.ConvexShape, mgl64.Vec3{}, hull
	}
	return shape
}

func cubePoints() (points []mgl64.Vec3) {
	cube := geom.Box{Min: mgl64.Vec3{-0.5, -0.5, -0.5}, Max: mgl64.Vec3{0.5, 0.5, 0.5}}
	for corner := range 8 {
		points = append(points, cube.Corner(corner))
	}
	return points
}

// capsulePoints returns points on two half spheres whose centres lie at ±shaft on Y.
func capsulePoints(radius, shaft float64) (points []mgl64.Vec3) {
	const rings, segments = 4, 16
	for _, end := range [2]float64{1, -1} {
		points = append(points, mgl64.Vec3{0, end * (shaft + radius), 0})
		for ring := range rings {
			up, out := math.Sincos(math.Pi / 2 * float64(ring) / rings)
			for segment := range segments {
				z, x := math.Sincos(2 * math.Pi * float64(segment) / segments)
				points = append(points, mgl64.Vec3{radius * out * x, end * (shaft + radius*up), radius * out * z})
			}
		}
	}
	return points
}

// hull returns the closed mesh around some points, or nil if they lie in a plane.
func (m *shapeMaker) hull(points []mgl64.Vec3) *gameplay.Mesh {
	// Bodies that differ only by a turn have the same points, but for noise.
	rounded := make([]mgl64.Vec3, len(points))
	for i, p := range points {
		rounded[i] = geom.Wide(geom.Narrow(tidied(p)))
	}
	key := fmt.Sprintf("%b", rounded)
	if hull, known := m.hulls[key]; known {
		return hull
	}
	var corners []uint32
	for _, triangle := range convex.Triangles(rounded) {
		corners = append(corners, uint32(triangle[0]), uint32(triangle[1]), uint32(triangle[2]))
	}
	var hull *gameplay.Mesh
	if len(corners) > 0 {
		used := slices.Compact(slices.Sorted(slices.Values(corners)))
		hull = &gameplay.Mesh{}
		for _, corner := range used {
			hull.Positions = append(hull.Positions, geom.Narrow(rounded[corner]))
		}
		for _, corner := range corners {
			index, _ := slices.BinarySearch(used, corner)
			hull.Indices = append(hull.Indices, uint32(index))
		}
	}
	m.hulls[key] = hull
	return hull
}

// stretchLater notes the stretch of the mesh that has just been added to a body.
func (m *shapeMaker) stretchLater(b *gameplay.Body, stretch mgl64.Mat3) {
	m.stretches[b] = append(m.stretches[b], stretch)
}

// bakeScales puts the stretches into the meshes of some bodies, which may be nil. It takes them in their order,
// so that the same ones are baked every time.
func (m *shapeMaker) bakeScales(bodies []*gameplay.Body) {
	for _, b := range bodies {
		for i, stretch := range m.stretches[b] {
			m.bake(&b.Shapes[i], stretch)
		}
	}
}

func (m *shapeMaker) bake(s *gameplay.Shape, stretch mgl64.Mat3) {
	if stretch == mgl64.Ident3() {
		return
	}
	key := stretchedMesh{s.Mesh, stretch}
	if baked := m.stretched[key]; baked != nil {
		s.Mesh = baked
		return
	}
	isEven := stretch[0] > 0 && stretch == mgl64.Ident3().Mul(stretch[0])
	if isEven && m.bakedVertices+len(s.Mesh.Positions) > maxBakedVertices {
		s.Scale = roundTo(stretch[0], 1e9)
		return
	}
	m.bakedVertices += len(s.Mesh.Positions)
	s.Mesh = stretchMesh(s.Mesh, stretch)
	m.stretched[key] = s.Mesh
}

// stretchMesh returns the triangles of a mesh after a stretch, with their fronts still outwards.
func stretchMesh(mesh *gameplay.Mesh, stretch mgl64.Mat3) *gameplay.Mesh {
	out := &gameplay.Mesh{Positions: make([]mgl32.Vec3, len(mesh.Positions)), Indices: mesh.Indices}
	for i, p := range mesh.Positions {
		out.Positions[i] = geom.Narrow(stretch.Mul3x1(geom.Wide(p)))
	}
	if stretch.Det() < 0 {
		out.Indices = slices.Clone(mesh.Indices)
		slices.Reverse(out.Indices)
	}
	return out
}
