package geom

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// shear is a ray prepared for testing against triangles, by the watertight method of Woop,
// Benthin and Wald. Space is sheared so that the ray runs along one axis, and
// what is left is whether a flat triangle covers the origin. A corner lands on
// the same spot for every triangle that shares it, and the side of each edge is
// decided exactly, so there are no gaps.
type shear struct {
	x, y, z               int
	ox, oy, oz            float64
	slopeX, slopeY, speed float64
}

func (s *shear) aim(r *Ray) {
	z := 0
	for axis := 1; axis < 3; axis++ {
		if math.Abs(r.Dir[axis]) > math.Abs(r.Dir[z]) {
			z = axis
		}
	}
	x, y := (z+1)%3, (z+2)%3
	if r.Dir[z] > 0 {
		x, y = y, x // Fronts are to stay counter-clockwise.
	}
	*s = shear{x, y, z, r.Origin[x], r.Origin[y], r.Origin[z], r.Dir[x] / r.Dir[z], r.Dir[y] / r.Dir[z], r.Dir[z]}
}

// The conversions here and in meet stop the compiler from fusing a product into
// a sum, which it might do for one triangle's corner and not for its neighbour's.
func (s *shear) project(p *mgl32.Vec3) (x, y, z float64) {
	z = float64(p[s.z]) - s.oz
	return float64(p[s.x]) - s.ox - float64(s.slopeX*z), float64(p[s.y]) - s.oy - float64(s.slopeY*z), z
}

// meet replaces best with any nearer hit among faces.
func (s *shear) meet(
	positions []mgl32.Vec3, faces []face, facing Facing, accept func(TriangleHit) bool, best *TriangleHit,
) {
	for i := range faces {
		f := &faces[i]
		ax, ay, az := s.project(&positions[f.corner[0]])
		bx, by, bz := s.project(&positions[f.corner[1]])
		cx, cy, cz := s.project(&positions[f.corner[2]])
		// Rounding can make one of these zero, but cannot turn its sign.
		a, b, c := float64(bx*cy)-float64(by*cx), float64(cx*ay)-float64(cy*ax), float64(ax*by)-float64(ay*bx)
		if min(a*b, b*c, c*a) < 0 {
			continue
		}
		a, b, c = cross(bx, by, cx, cy), cross(cx, cy, ax, ay), cross(ax, ay, bx, by)
		front, back := a >= 0 && b >= 0 && c >= 0, a <= 0 && b <= 0 && c <= 0
		if front == back || front && facing == Backs || back && facing == Fronts {
			continue
		}
		u, v := b/(a+b+c), c/(a+b+c)
		distance := (az + u*(bz-az) + v*(cz-az)) / s.speed
		if distance >= 0 && (distance < best.Distance || distance == best.Distance && int(f.triangle) < best.Triangle) {
			// Abs turns a negative zero into zero.
			hit := TriangleHit{int(f.triangle), f.corner, math.Abs(distance), math.Abs(u), math.Abs(v)}
			if accept == nil || accept(hit) {
				*best = hit
			}
		}
	}
}

// cross returns ax*by - ay*bx with the right sign and nearly all its digits, however much cancels.
func cross(ax, ay, bx, by float64) float64 {
	product := float64(ay * bx)
	return math.FMA(ax, by, -product) - math.FMA(ay, bx, -product)
}
