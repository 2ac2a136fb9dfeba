package spline

import (
	"math"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// legsPerMesh cuts a long strip into meshes, so that the parts out of view are culled.
const legsPerMesh = 256

// farOut is the distance beyond which a mesh gets an origin of its own, since float32 would lose millimetres.
const farOut = 4096

// Strip is a rectangle that is swept along a curve.
type Strip struct {
	// With no Height the strip is one surface, facing up. Otherwise it is a closed solid that stands on the curve.
	Width, Height float64
	// Lift raises the whole strip.
	Lift float64
	// Tiling is the distance over which texture coordinates grow by 1.
	Tiling float64
}

// corner is a point of the strip's cross-section: to the right of the curve, and above it.
type corner struct{ right, above float64 }

// outline returns the corners of the cross-section, clockwise as seen looking ahead. A face joins each to the next.
func (s Strip) outline() []corner {
	half, top := s.Width/2, s.Lift+s.Height
	if s.Height == 0 {
		return []corner{{-half, top}, {half, top}}
	}
	return []corner{{-half, top}, {half, top}, {half, s.Lift}, {-half, s.Lift}, {-half, top}}
}

// Meshes returns the strip along a curve.
func (s Strip) Meshes(c *Curve) (meshes []*asset.Mesh) {
	outline := s.outline()
	for first := 0; first < c.Legs(); first += legsPerMesh {
		last := min(first+legsPerMesh, c.Legs())
		b := stripBuilder{Strip: s, curve: c, mesh: new(asset.Mesh)}
		if c.Joints[first].Len() > farOut {
			b.mesh.Origin = c.Joints[first]
		}
		for i := range len(outline) - 1 {
			b.addFace(outline[i], outline[i+1], first, last)
		}
		if s.Height > 0 && !c.Closed && first == 0 {
			b.addCap(0, [4]corner{outline[3], outline[2], outline[1], outline[0]}, c.direction(0).Mul(-1))
		}
		if s.Height > 0 && !c.Closed && last == c.Legs() {
			b.addCap(last, [4]corner(outline), c.direction(last-1))
		}
		meshes = append(meshes, b.mesh)
	}
	return meshes
}

// stripBuilder makes one mesh of a strip.
type stripBuilder struct {
	Strip
	curve *Curve
	mesh  *asset.Mesh
}

func (b *stripBuilder) addVertex(joint int, mitre mgl64.Vec3, at corner, normal mgl64.Vec3, u, v float64) {
	m := b.mesh
	position := b.curve.Joints[joint].Sub(m.Origin).Add(mitre.Mul(at.right)).Add(up.Mul(at.above))
	m.Positions = append(m.Positions, geom.Narrow(position))
	m.Normals = append(m.Normals, geom.Narrow(normal))
	m.UVs = append(m.UVs, mgl32.Vec2{float32(u / b.Tiling), float32(v / b.Tiling)})
}

// addFace adds the face between two corners, from the joint first to the joint last.
func (b *stripBuilder) addFace(from, to corner, first, last int) {
	c := b.curve
	for leg := first; leg < last; leg++ {
		// The legs of a smooth curve share their edges. Otherwise each has its own, for a crease.
		if !c.Smooth {
			b.addEdge(from, to, leg, c.direction(leg))
			b.addEdge(from, to, leg+1, c.direction(leg))
		} else {
			if leg == first {
				b.addEdge(from, to, leg, c.tangent(leg))
			}
			b.addEdge(from, to, leg+1, c.tangent(leg+1))
		}
		n := uint32(len(b.mesh.Positions) - 4)
		b.mesh.Indices = append(b.mesh.Indices, n, n+1, n+3, n, n+3, n+2)
	}
}

// addEdge adds the two vertices of a face at a joint. A texture's top points ahead on a road, and up on a wall.
func (b *stripBuilder) addEdge(from, to corner, joint int, ahead mgl64.Vec3) {
	mitre, right, distance := b.curve.mitre(joint), RightOf(ahead), b.curve.Distances[joint]
	for _, at := range [2]corner{from, to} {
		if from.above == to.above {
			facing := math.Copysign(1, to.right-from.right)
			b.addVertex(joint, mitre, at, right.Cross(ahead).Mul(facing), facing*at.right+b.Width/2, -distance)
		} else {
			facing := math.Copysign(1, from.above-to.above)
			b.addVertex(joint, mitre, at, right.Mul(facing), facing*distance, b.Lift-at.above)
		}
	}
}

// addCap closes an end. The corners run anticlockwise as seen from outside.
func (b *stripBuilder) addCap(joint int, corners [4]corner, outwards mgl64.Vec3) {
	n := uint32(len(b.mesh.Positions))
	normal := up.Cross(RightOf(outwards))
	for _, at := range corners {
		b.addVertex(joint, b.curve.mitre(joint), at, normal, at.right+b.Width/2, b.Lift-at.above)
	}
	b.mesh.Indices = append(b.mesh.Indices, n, n+1, n+2, n, n+2, n+3)
}
