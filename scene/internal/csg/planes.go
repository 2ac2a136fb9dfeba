package csg

import (
	"math"
	"math/big"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// planeID is an index into space.planes. A plane and its reverse differ in the lowest bit.
type planeID int32

func (id planeID) reversed() planeID { return id ^ 1 }

// plane is a normal and an offset. Its normal points outwards, as a face's does and a [geom.Plane]'s does not:
// the points with normal·p + offset < 0 lie inside it.
type plane [4]float64

func (p plane) normal() mgl64.Vec3 { return mgl64.Vec3{p[0], p[1], p[2]} }

func (p plane) distance(to mgl64.Vec3) float64 { return p[0]*to[0] + p[1]*to[1] + p[2]*to[2] + p[3] }

const (
	// quantum is what the numbers of every plane are multiples of, so that they convert to integers exactly.
	quantum = 1.0 / (1 << 40)
	// frameSize is the distance from the origin of the six planes that enclose all the work.
	frameSize = 2
	// certain is a distance that rounding cannot account for. Nearer a plane than this, a vertex is tested exactly.
	certain = 1e-9
	// wellCrossed is the least determinant of three normals for which floats give their vertex well within certain.
	wellCrossed = 1e-3
	// exactWork is about how many tests in floats cost as much as one in integers.
	exactWork = 200
)

// space holds the planes of one subtraction, scaled so that the solid reaches 1 along its longest axis.
type space struct {
	// half is half the solid's size.
	half mgl64.Vec3
	// tolerance is how near two planes must be, throughout the solid, to count as one.
	tolerance float64
	// planes begin with those of the frame.
	planes []plane
	work   int
}

// framePlane returns the plane of the frame that faces along an axis, or against it.
func framePlane(axis int, positive bool) planeID {
	if positive {
		return planeID(4 * axis)
	}
	return planeID(4*axis + 2)
}

func newSpace(half mgl64.Vec3, tolerance float64) *space {
	s := &space{half: half, tolerance: tolerance, planes: make([]plane, 0, 48)}
	for axis := range 3 {
		for _, sign := range [2]float64{1, -1} {
			p := plane{3: -frameSize}
			p[axis] = sign
			s.add(p)
		}
	}
	return s
}

func (s *space) add(p plane) planeID {
	s.planes = append(s.planes, p, plane{-p[0], -p[1], -p[2], -p[3]})
	return planeID(len(s.planes) - 2)
}

// spread returns the most by which a plane's distance from a point of the solid differs from its offset.
func (s *space) spread(p plane) float64 {
	return math.Abs(p[0])*s.half[0] + math.Abs(p[1])*s.half[1] + math.Abs(p[2])*s.half[2]
}

// intern returns the id of a plane, or of an earlier one that lies within the tolerance of it.
func (s *space) intern(p plane) planeID {
	s.work += len(s.planes) / 8
	for id, known := range s.planes {
		gap := math.Abs(p[3] - known[3])
		if gap > s.tolerance || p.normal().Dot(known.normal()) <= 0 {
			continue
		}
		if gap+s.spread(plane{p[0] - known[0], p[1] - known[1], p[2] - known[2]}) <= s.tolerance {
			return planeID(id)
		}
	}
	for i := range p {
		p[i] = math.Round(p[i]/quantum) * quantum
	}
	return s.add(p)
}

// vertex is where three planes meet. The planes define it, and its position is only close.
type vertex struct {
	planes   [3]planeID
	position mgl64.Vec3
}

func (s *space) vertex(a, b, c planeID) vertex {
	v := vertex{planes: [3]planeID{a, b, c}}
	pa, pb, pc := s.planes[a], s.planes[b], s.planes[c]
	na, nb, nc := pa.normal(), pb.normal(), pc.normal()
	bc := nb.Cross(nc)
	if determinant := na.Dot(bc); math.Abs(determinant) >= wellCrossed {
		sum := bc.Mul(pa[3]).Add(nc.Cross(na).Mul(pb[3])).Add(na.Cross(nb).Mul(pc[3]))
		v.position = sum.Mul(-1 / determinant)
		return v
	}
	exact := s.exactPosition(v.planes)
	divisor, _ := exact[3].Float64()
	for i := range v.position {
		coordinate, _ := exact[i].Float64()
		v.position[i] = coordinate / divisor
	}
	return v
}

// side returns -1 if a vertex lies inside a plane, 1 if outside, and 0 if on it. It is never wrong.
func (s *space) side(v *vertex, id planeID) int {
	s.work++
	switch distance := s.planes[id].distance(v.position); {
	case distance > certain:
		return 1
	case distance < -certain:
		return -1
	}
	for _, own := range v.planes {
		if own == id || own == id.reversed() {
			return 0
		}
	}
	exact := s.exactPosition(v.planes)
	var sum, term big.Int
	for i, coefficient := range s.exactPlane(id) {
		sum.Add(&sum, term.Mul(coefficient, exact[i]))
	}
	return sum.Sign() * exact[3].Sign()
}

func (s *space) exactPlane(id planeID) (exact [4]*big.Int) {
	for i, coefficient := range s.planes[id] {
		exact[i] = big.NewInt(int64(coefficient / quantum))
	}
	return exact
}

// exactPosition returns where three planes meet, as X, Y, Z and a divisor, by Cramer's rule.
func (s *space) exactPosition(ids [3]planeID) [4]*big.Int {
	s.work += exactWork
	a, b, c := s.exactPlane(ids[0]), s.exactPlane(ids[1]), s.exactPlane(ids[2])
	determinant := func(columns ...int) *big.Int {
		var sum, forward, backward big.Int
		for n, i := range columns {
			j, k := columns[(n+1)%3], columns[(n+2)%3]
			forward.Sub(forward.Mul(b[j], c[k]), backward.Mul(b[k], c[j]))
			sum.Add(&sum, forward.Mul(&forward, a[i]))
		}
		return &sum
	}
	// The offsets belong on the equations' other side. Swapping two columns of the divisor changes its sign instead.
	return [4]*big.Int{determinant(3, 1, 2), determinant(0, 3, 2), determinant(0, 1, 3), determinant(1, 0, 2)}
}

// overlap reports whether two boxes meet, or miss by no more than rounding.
func overlap(a, b *geom.Box) bool {
	for axis := range 3 {
		if a.Min[axis] > b.Max[axis]+certain || b.Min[axis] > a.Max[axis]+certain {
			return false
		}
	}
	return true
}

// longestAxis returns the axis along which a vector goes farthest.
func longestAxis(v mgl64.Vec3) (longest int) {
	for axis := range v {
		if math.Abs(v[axis]) > math.Abs(v[longest]) {
			longest = axis
		}
	}
	return longest
}
