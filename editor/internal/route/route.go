// Package route is the path of a rehearsal, which the command line walks and the editor flies.
package route

import (
	"fmt"
	"iter"
	"sort"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Route leads through the children of a node: along its path if it has one, and otherwise in straight legs.
type Route struct {
	stops []stop
	// curve is the path's, or nil. It is in the space of matrix, which makes it longer by the factor scale.
	curve  *scene.Curve
	matrix mgl64.Mat4
	scale  float64
}

type stop struct {
	name     string
	at       mgl64.Vec3
	distance float64
}

// Through returns the route through a node's children, in order, or nil if it has none.
func Through(s *scene.Scene, n scene.Node) *Route {
	var r Route
	for child := range s.Children(n) {
		next := stop{name: s.Name(child), at: s.World(child).Col(3).Vec3()}
		if len(r.stops) > 0 {
			next.distance = r.Length() + next.at.Sub(r.stops[len(r.stops)-1].at).Len()
		}
		r.stops = append(r.stops, next)
	}
	if len(r.stops) == 0 {
		return nil
	}
	if path, ok := scene.Get[scene.Path](s, n); ok {
		r.follow(path, s, n)
	}
	return &r
}

// follow bends the route along a node's path, unless that has no curve.
func (r *Route) follow(path scene.Path, s *scene.Scene, n scene.Node) {
	var points []mgl64.Vec3
	for child := range s.Children(n) {
		points = append(points, s.Transform(child).Position)
	}
	curve, err := path.Through(points)
	if err != nil || r.Length() == 0 {
		return
	}
	r.curve, r.matrix = curve, s.World(n)
	length, joints := 0.0, curve.Joints()
	for i := range len(joints) - 1 {
		length += geom.Vector(&r.matrix, joints[i+1].Sub(joints[i])).Len()
	}
	r.scale = length / curve.Length()
	for i, distance := range curve.Stops() {
		r.stops[i].distance = distance * r.scale
	}
	// A closed path goes on to where it began.
	if end := curve.Length() * r.scale; end > r.Length() {
		r.stops = append(r.stops, stop{r.stops[0].name, r.stops[0].at, end})
	}
}

// Length returns the route's length in metres.
func (r *Route) Length() float64 { return r.stops[len(r.stops)-1].distance }

// leg returns the stops on either side of a distance. They are the same at a stop, and beyond the ends.
func (r *Route) leg(distance float64) (from, to stop) {
	i := sort.Search(len(r.stops)-1, func(i int) bool { return r.stops[i].distance >= distance })
	if i == 0 || r.stops[i].distance <= distance {
		return r.stops[i], r.stops[i]
	}
	return r.stops[i-1], r.stops[i]
}

// At returns the point at a distance along the route.
func (r *Route) At(distance float64) mgl64.Vec3 {
	from, to := r.leg(distance)
	if from == to {
		return to.at
	}
	if r.curve != nil {
		point, _ := r.curve.At(distance / r.scale)
		return geom.Point(&r.matrix, point)
	}
	return from.at.Add(to.at.Sub(from.at).Mul((distance - from.distance) / (to.distance - from.distance)))
}

// Place says in words where a distance along the route is.
func (r *Route) Place(distance float64) string {
	from, to := r.leg(distance)
	if from == to {
		return fmt.Sprintf("at the stop %q", to.name)
	}
	return fmt.Sprintf("%.0f m after the stop %q, on the way to %q", distance-from.distance, from.name, to.name)
}

// Walk yields distances along the route, at most step apart, with that of every stop among them.
func (r *Route) Walk(step float64) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		distance := 0.0
		for _, next := range r.stops {
			for ; distance < next.distance; distance += step {
				if !yield(distance) {
					return
				}
			}
			if !yield(next.distance) {
				return
			}
			distance = next.distance + step
		}
	}
}
