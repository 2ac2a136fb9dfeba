// Package spline is the geometry of a path: the curve through its points, and the strip along that.
//
// A curve is kept as short straight legs, so that everything made from it agrees on where it runs.
// Each span between two points depends on its neighbours only. Moving a point therefore leaves
// the rest of the curve the same to the last bit, and what is cached for it stays valid.
package spline

import (
	"math"
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// samePlace is the distance within which two points count as one.
	samePlace = 1e-4
	// mostSteps is the most legs between two points.
	mostSteps = 64
	// mostMitre is how many times its offset a parallel may reach out at a sharp corner.
	mostMitre = 4
)

var up = mgl64.Vec3{0, 1, 0}

// Curve is a line of straight legs. It never changes.
type Curve struct {
	// Joints are the ends of the legs, at least two. The last of a closed curve is the same as its first.
	Joints []mgl64.Vec3
	// Distances says how far along the curve each joint is.
	Distances []float64
	// Stops says how far along the curve each of the points given to [Through] is.
	Stops          []float64
	Smooth, Closed bool
}

// Through returns the curve through some points, or nil if they are all in one place.
// Neighbours in one place count as one point, and two points do not close.
func Through(points []mgl64.Vec3, smooth, closed bool) *Curve {
	knots, knotOf := distinct(points)
	if closed && len(knots) > 3 && knots[0].Sub(knots[len(knots)-1]).Len() < samePlace {
		knots = knots[:len(knots)-1]
	}
	if len(knots) < 2 {
		return nil
	}
	c := &Curve{Joints: []mgl64.Vec3{knots[0]}, Smooth: smooth, Closed: closed && len(knots) > 2}
	spans := len(knots) - 1
	if c.Closed {
		spans++
	}
	jointOf := []int{0}
	for i := range spans {
		from, to := c.knot(knots, i), c.knot(knots, i+1)
		if smooth {
			c.Joints = appendBend(c.Joints, c.knot(knots, i-1), from, to, c.knot(knots, i+2))
		}
		c.Joints = append(c.Joints, to)
		jointOf = append(jointOf, len(c.Joints)-1)
	}
	c.measure()
	for _, knot := range knotOf {
		c.Stops = append(c.Stops, c.Distances[jointOf[knot]])
	}
	return c
}

// distinct drops each point that repeats the one before. knotOf says which of the knots stands for each point.
func distinct(points []mgl64.Vec3) (knots []mgl64.Vec3, knotOf []int) {
	for _, p := range points {
		if len(knots) == 0 || p.Sub(knots[len(knots)-1]).Len() >= samePlace {
			knots = append(knots, p)
		}
		knotOf = append(knotOf, len(knots)-1)
	}
	return knots, knotOf
}

// knot returns knot i, which may lie beyond the ends. There a closed curve goes round, and an open one straight on.
func (c *Curve) knot(knots []mgl64.Vec3, i int) mgl64.Vec3 {
	count := len(knots)
	switch {
	case c.Closed:
		return knots[(i+count)%count]
	case i < 0:
		return knots[0].Mul(2).Sub(knots[1])
	case i >= count:
		return knots[count-1].Mul(2).Sub(knots[count-2])
	}
	return knots[i]
}

// appendBend appends the joints between from and to, on a centripetal Catmull-Rom spline.
// That kind makes no loop or cusp, however unevenly the points are spaced.
func appendBend(joints []mgl64.Vec3, before, from, to, after mgl64.Vec3) []mgl64.Vec3 {
	out, in := handle(before, from, to), handle(after, to, from)
	chord := to.Sub(from)
	length := chord.Len()
	aside := func(p mgl64.Vec3) float64 { return p.Sub(from).Cross(chord).Len() / length }
	// The legs stray from the true curve by about the tolerance.
	tolerance := min(0.01, length/1000)
	steps := min(mostSteps, math.Ceil(math.Sqrt(2*max(aside(out), aside(in))/tolerance)))
	for step := 1.0; step < steps; step++ {
		joints = append(joints, mgl64.CubicBezierCurve3D(step/steps, from, out, in, to))
	}
	return joints
}

// handle returns the Bézier control point by which the curve leaves at, on its way from before to after.
func handle(before, at, after mgl64.Vec3) mgl64.Vec3 {
	in, out := at.Sub(before), after.Sub(at)
	inTime, outTime := math.Sqrt(in.Len()), math.Sqrt(out.Len())
	velocity := in.Mul(outTime / inTime).Add(out.Mul(inTime / outTime)).Mul(1 / (inTime + outTime))
	return at.Add(velocity.Mul(outTime / 3))
}

func (c *Curve) measure() {
	c.Distances = make([]float64, len(c.Joints))
	for i := 1; i < len(c.Joints); i++ {
		c.Distances[i] = c.Distances[i-1] + c.Joints[i].Sub(c.Joints[i-1]).Len()
	}
}

// withJoints returns a curve of the same kind through other joints. It has no Stops.
func (c *Curve) withJoints(joints []mgl64.Vec3) *Curve {
	other := &Curve{Joints: joints, Smooth: c.Smooth, Closed: c.Closed}
	other.measure()
	return other
}

// Length returns the length of the curve.
func (c *Curve) Length() float64 { return c.Distances[len(c.Distances)-1] }

// Legs returns the number of legs. Leg i runs from joint i to the next.
func (c *Curve) Legs() int { return len(c.Joints) - 1 }

// locate returns the leg at a distance along the curve, and how far into it that is, from 0 to 1.
// A joint belongs to the leg that leaves it.
func (c *Curve) locate(distance float64) (leg int, into float64) {
	leg = sort.Search(c.Legs()-1, func(i int) bool { return c.Distances[i+1] > distance+1e-9 })
	length := c.Distances[leg+1] - c.Distances[leg]
	if length == 0 {
		return leg, 0
	}
	return leg, max(0, min(1, (distance-c.Distances[leg])/length))
}

// At returns the point at a distance along the curve, or the nearer end, and the unit vector ahead there.
func (c *Curve) At(distance float64) (point, ahead mgl64.Vec3) {
	leg, into := c.locate(distance)
	point, ahead = mix(c.Joints[leg], c.Joints[leg+1], into), c.direction(leg)
	if c.Smooth {
		ahead = Unit(mix(c.tangent(leg), c.tangent(leg+1), into), ahead)
	}
	return point, ahead
}

// direction returns the unit vector along a leg.
func (c *Curve) direction(leg int) mgl64.Vec3 {
	return Unit(c.Joints[leg+1].Sub(c.Joints[leg]), mgl64.Vec3{0, 0, -1})
}

// legsAt returns the legs that reach and leave a joint. At the end of an open curve they are the same.
func (c *Curve) legsAt(joint int) (in, out int) {
	if c.Closed {
		return (joint + c.Legs() - 1) % c.Legs(), joint % c.Legs()
	}
	return max(joint-1, 0), min(joint, c.Legs()-1)
}

// tangent returns the unit vector halfway between the legs at a joint.
func (c *Curve) tangent(joint int) mgl64.Vec3 {
	in, out := c.legsAt(joint)
	return Unit(c.direction(in).Add(c.direction(out)), c.direction(out))
}

// mitre returns the level vector from a joint to the corner of the parallel that runs one unit to the right.
func (c *Curve) mitre(joint int) mgl64.Vec3 {
	in, out := c.legsAt(joint)
	rightIn, rightOut := RightOf(c.direction(in)), RightOf(c.direction(out))
	halfway := Unit(rightIn.Add(rightOut), rightOut)
	return halfway.Mul(1 / max(halfway.Dot(rightOut), 1.0/mostMitre))
}

// Beside returns the parallel curve that runs to the right by some distance.
func (c *Curve) Beside(right float64) *Curve {
	if right == 0 {
		return c
	}
	joints := make([]mgl64.Vec3, len(c.Joints))
	for i, p := range c.Joints {
		joints[i] = p.Add(c.mitre(i).Mul(right))
	}
	return c.withJoints(joints)
}

// Draped returns the curve with legs no longer than step, and each joint moved by drop.
func (c *Curve) Draped(step float64, drop func(mgl64.Vec3) mgl64.Vec3) *Curve {
	joints := []mgl64.Vec3{drop(c.Joints[0])}
	for leg := range c.Legs() {
		steps := math.Ceil((c.Distances[leg+1] - c.Distances[leg]) / step)
		for n := 1.0; n < steps; n++ {
			joints = append(joints, drop(mix(c.Joints[leg], c.Joints[leg+1], n/steps)))
		}
		joints = append(joints, drop(c.Joints[leg+1]))
	}
	return c.withJoints(slices.Clip(joints))
}

// Within reports whether a point is within reach of the curve, seen from above.
func (c *Curve) Within(point mgl64.Vec3, reach float64) bool {
	for leg := range c.Legs() {
		if squared, _ := Nearest(&c.Joints[leg], &c.Joints[leg+1], point[0], point[2]); squared <= reach*reach {
			return true
		}
	}
	return false
}

// Nearest finds the point of a leg that is nearest to x, z seen from above.
// It returns the square of that distance, and the point's height.
func Nearest(from, to *mgl64.Vec3, x, z float64) (squared, height float64) {
	alongX, alongZ := to[0]-from[0], to[2]-from[2]
	x, z = x-from[0], z-from[2]
	into := 0.0
	if dot, whole := x*alongX+z*alongZ, alongX*alongX+alongZ*alongZ; dot >= whole {
		into = 1
	} else if dot > 0 {
		into = dot / whole
	}
	x, z = x-into*alongX, z-into*alongZ
	return x*x + z*z, from[1] + into*(to[1]-from[1])
}

// RightOf returns the level unit vector to the right of a direction. Paths do not bank.
func RightOf(ahead mgl64.Vec3) mgl64.Vec3 { return Unit(ahead.Cross(up), mgl64.Vec3{1, 0, 0}) }

// Unit returns v at length 1, or fallback if v has no direction.
func Unit(v, fallback mgl64.Vec3) mgl64.Vec3 {
	if length := v.Len(); length > 1e-9 {
		return v.Mul(1 / length)
	}
	return fallback
}

func mix(a, b mgl64.Vec3, t float64) mgl64.Vec3 { return a.Add(b.Sub(a).Mul(t)) }
