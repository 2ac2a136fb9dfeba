//go:build cgo && !nomeshoptimizer

package meshoptimizer

import (
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// point is a place on a triangle of the mesh's vertices.
type point struct {
	corners [3]uint32
	weights [3]float32
}

func (p point) of3(values []mgl32.Vec3) (sum mgl32.Vec3) {
	for i, vertex := range p.corners {
		sum = sum.Add(values[vertex].Mul(p.weights[i]))
	}
	return sum
}

func (p point) of2(values []mgl32.Vec2) (sum mgl32.Vec2) {
	for i, vertex := range p.corners {
		sum = sum.Add(values[vertex].Mul(p.weights[i]))
	}
	return sum
}

// ofBytes returns numbers from 0 to 1.
func (p point) ofBytes(values [][4]uint8) (sum mgl32.Vec4) {
	for i, vertex := range p.corners {
		for n, value := range values[vertex] {
			sum[n] += float32(value) / 255 * p.weights[i]
		}
	}
	return sum
}

// faceOf returns a triangle's normal, whose length is twice its area.
func faceOf(m *asset.Mesh, corners [3]uint32) mgl64.Vec3 {
	a := geom.Wide(m.Positions[corners[0]])
	return geom.Wide(m.Positions[corners[1]]).Sub(a).Cross(geom.Wide(m.Positions[corners[2]]).Sub(a))
}

func areaOf(m *asset.Mesh, indices []uint32) (area float64) {
	for corners := range slices.Chunk(indices, 3) {
		area += faceOf(m, [3]uint32(corners)).Len() / 2
	}
	return area
}

// original is a whole mesh, as its levels are measured against it.
type original struct {
	mesh *asset.Mesh
	area float64
	// closed says that the mesh has no border, so that a level may grow without opening a crack.
	closed bool
	// spread are points evenly over the area. corners are among the vertices, which crowd on small, thin parts.
	spread  []point
	corners []mgl64.Vec3
}

func measure(m *asset.Mesh, snapped []mgl32.Vec3) *original {
	o := &original{mesh: m, area: areaOf(m, m.Indices), closed: isClosed(m.Indices, snapped)}
	count := min(max(m.Triangles(), 256), 2048)
	var passed float64
	for corners := range slices.Chunk(m.Indices, 3) {
		passed += faceOf(m, [3]uint32(corners)).Len() / 2
		for (float64(len(o.spread))+0.5)*o.area < passed*float64(count) {
			o.spread = append(o.spread, point{[3]uint32(corners), scatteredWeights(len(o.spread))})
		}
	}
	for i := range min(len(m.Positions), count) {
		// A fixed stride could keep to one row of a grid.
		_, along := math.Modf(float64(i) * math.Phi)
		vertex := m.Indices[share(len(m.Indices), along)]
		o.corners = append(o.corners, geom.Wide(m.Positions[vertex]))
	}
	return o
}

// scatteredWeights returns the nth of a sequence of points that covers a triangle evenly.
func scatteredWeights(n int) [3]float32 {
	_, u := math.Modf(0.5 + float64(n)*math.Phi)
	_, v := math.Modf(0.5 + float64(n)*math.Sqrt2)
	if u+v > 1 {
		u, v = 1-u, 1-v
	}
	return [3]float32{float32(1 - u - v), float32(u), float32(v)}
}

// isClosed reports whether every edge is also run the other way, in which case their hashes cancel.
func isClosed(indices []uint32, positions []mgl32.Vec3) bool {
	hash := func(from, to uint32) uint64 {
		const odd = 0x9e3779b97f4a7c15
		mixed := (uint64(from)<<32 | uint64(to)) * odd
		return (mixed ^ mixed>>29) * odd
	}
	var sum uint64
	for t := range slices.Chunk(weld(indices, len(positions), streamOf(positions)), 3) {
		for i, from := range t {
			sum += hash(from, t[(i+1)%3]) - hash(t[(i+1)%3], from)
		}
	}
	return sum == 0
}

// match is the point of a level that is nearest to one of the whole mesh.
type match struct {
	point
	// offset leads from it to the mesh's point. drift is how far off its own surface a growth of 1 would carry it.
	offset, drift mgl64.Vec3
}

func (o *original) match(level *geom.MeshBVH, p mgl64.Vec3) match {
	hit, _ := level.Nearest(p)
	found := match{point: point{hit.Vertices, [3]float32{float32(1 - hit.U - hit.V), float32(hit.U), float32(hit.V)}}}
	position := geom.Wide(found.of3(o.mesh.Positions))
	found.offset = p.Sub(position)
	face := faceOf(o.mesh, hit.Vertices)
	if face.LenSqr() > 0 {
		found.drift = face.Mul(position.Sub(o.mesh.Bounds().Centre()).Dot(face) / face.LenSqr())
	}
	return found
}

// levelOf measures some triangles as a stand-in for the mesh.
func (o *original) levelOf(indices []uint32) asset.Level {
	bvh := geom.NewMeshBVH(o.mesh.Positions, indices)
	matches, smears := make([]match, len(o.spread)), make([]float64, len(o.spread))
	for i, p := range o.spread {
		matches[i] = o.match(bvh, geom.Wide(p.of3(o.mesh.Positions)))
		smears[i] = o.smear(p, matches[i].point)
	}
	level := asset.Level{Indices: indices, Growth: o.growth(indices, matches)}
	for _, corner := range o.corners {
		matches = append(matches, o.match(bvh, corner))
	}
	for _, m := range matches {
		level.Error = max(level.Error, m.offset.Sub(m.drift.Mul(level.Growth)).Len())
	}
	// The worst few are points beside a seam, whose nearest point has crossed it.
	const trusted = 0.97
	slices.Sort(smears)
	level.Smear = smears[share(len(smears), trusted)]
	return level
}

// isThinnedBy reports whether a level has lost much of the area. Leaves, bars and wires vanish one by one,
// and each leaves a neighbour near enough to hide the loss from the error.
func (o *original) isThinnedBy(level asset.Level) bool {
	const leastKept = 0.75
	return areaOf(o.mesh, level.Indices)*(1+level.Growth)*(1+level.Growth) < leastKept*o.area
}

// growth returns the enlargement that fits a level best to the mesh. The chords of a curved surface all lie inside it.
func (o *original) growth(indices []uint32, matches []match) float64 {
	var along, squared float64
	for _, m := range matches {
		along += m.offset.Dot(m.drift)
		squared += m.drift.LenSqr()
	}
	if !o.closed || along <= 0 {
		return 0
	}
	// An outline is made of edges, which lie farther out than faces. With the mesh's area, a level covers as many pixels.
	const most = 0.5
	sameArea := math.Sqrt(o.area/areaOf(o.mesh, indices)) - 1
	return max(min(along/squared, sameArea, most), 0)
}

// smear returns how wrongly a point of a level is shaded, as a length: how far the shading seems to have slid.
// It cannot slide beyond the level's triangle, so a wholly wrong shade counts as half of that.
func (o *original) smear(whole, coarse point) float64 {
	m := o.mesh
	wholeFace, coarseFace := faceOf(m, whole.corners), faceOf(m, coarse.corners)
	if wholeFace.Dot(coarseFace) <= 0 {
		// The nearest point is on the other side of something thin.
		return 0
	}
	wrong := wholeFace.Normalize().Sub(coarseFace.Normalize()).Len()
	if m.Normals != nil {
		wrong = float64(whole.of3(m.Normals).Normalize().Sub(coarse.of3(m.Normals).Normalize()).Len())
	}
	for _, bytes := range [][][4]uint8{m.Colours, m.Weights} {
		if bytes != nil {
			wrong = max(wrong, float64(whole.ofBytes(bytes).Sub(coarse.ofBytes(bytes)).Len()))
		}
	}
	most := math.Sqrt(coarseFace.Len()) / 2
	smear := wrong * most
	for _, uvs := range [][]mgl32.Vec2{m.UVs, m.SecondUVs} {
		smear = max(smear, slide(uvs, whole, coarse, wholeFace.Len()))
	}
	// A NaN, from a normal of no length, counts as wholly wrong.
	if !(smear < most) {
		return most
	}
	return smear
}

// slide returns how far over the surface a texture has moved. twiceArea is that of the triangle of whole.
func slide(uvs []mgl32.Vec2, whole, coarse point, twiceArea float64) float64 {
	if uvs == nil {
		return 0
	}
	// Less than this is rounding, or a part of a texel.
	const unseen = 1.0 / 8192
	moved := float64(whole.of2(uvs).Sub(coarse.of2(uvs)).Len())
	if moved < unseen {
		return 0
	}
	a, b, c := uvs[whole.corners[0]], uvs[whole.corners[1]], uvs[whole.corners[2]]
	// Sides are used and not the area, which is 0 where a model takes its colours from a strip of gradients.
	stretch := math.Sqrt(float64(b.Sub(a).Len()*c.Sub(a).Len()) / twiceArea)
	return moved / stretch
}
