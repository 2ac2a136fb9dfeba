package scene

import (
	"fmt"

	"diorama/geom"
	"diorama/icons"
	"diorama/scene/internal/spline"

	"github.com/go-gl/mathgl/mgl64"
)

// Path is a curve through its node's children, in order. A [Repeat], [Sweep] or [Grade] on the same node follows it.
type Path struct {
	Smooth bool `field:"smooth" help:"Bends through the points. Otherwise it runs straight from each to the next."`
	Closed bool `field:"closed" help:"Joins the last point to the first."`

	// curve and fault are derived. One of them is set.
	curve *Curve
	fault string
}

// MaxPathPoints is the most points that a path may have.
const MaxPathPoints = 10_000

// NewPath returns a smooth, open path.
func NewPath() Path { return Path{Smooth: true} }

func init() {
	registerYielding(NewPath(), Info{
		Icon: icons.Route, Marker: true,
		Help: "A curve through the node's children, for a road, a fence or a route.",
	})
}

// Element implements [Component].
func (Path) Element() string { return "path" }

// Through returns the path's curve through some points. Neighbours in one place count as one point.
// It fails if there are too many points, or fewer than two places.
func (p Path) Through(points []mgl64.Vec3) (*Curve, error) {
	if len(points) > MaxPathPoints {
		return nil, fmt.Errorf("the path has %d points; the limit is %d", len(points), MaxPathPoints)
	}
	if len(points) < 2 {
		return nil, fmt.Errorf("a path needs at least two child nodes as its points, and this has %d", len(points))
	}
	line := spline.Through(points, p.Smooth, p.Closed)
	if line == nil {
		return nil, fmt.Errorf("the path's %d points are all in one place", len(points))
	}
	return &Curve{line}, nil
}

func (p Path) curveAt(at Site) (*Curve, error) {
	var points []mgl64.Vec3
	for child := range at.Children() {
		points = append(points, child.Local().Col(3).Vec3())
	}
	return p.Through(points)
}

// Derive implements [Deriver].
func (p Path) Derive(at Site) Component {
	var err error
	p.curve, err = p.curveAt(at)
	p.fault = faultOf(err)
	return p
}

// Curve returns the curve in the node's space. It is nil unless the path is that of an object in a world,
// and has enough points.
func (p Path) Curve() *Curve { return p.curve }

// Render implements [Renderable]. A path draws nothing itself, and only reports what is wrong with its points.
func (p Path) Render(c Canvas) { complain(c, p.fault) }

// Guide draws the curve.
func (p Path) Guide(g Guides) {
	if p.curve == nil {
		return
	}
	matrix, line := g.Matrix(), p.curve.line
	for leg := range line.Legs() {
		g.Line(geom.Point(&matrix, line.Joints[leg]), geom.Point(&matrix, line.Joints[leg+1]))
	}
}

// followedLine returns the line of the path on a node, for a component that follows it.
// If there is none, fault says why, unless the path reports that itself.
func followedLine(at Site, follower Component) (line *spline.Curve, fault string) {
	path, ok := First[Path](at.Entries())
	if !ok {
		return nil, fmt.Sprintf("a %s needs a path on the same node", follower.Element())
	}
	curve, err := path.curveAt(at)
	if err != nil {
		return nil, ""
	}
	return curve.line, ""
}

func faultOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// complain reports a fault, unless it is empty.
func complain(c Canvas, fault string) {
	if fault != "" {
		c.Complain(fault)
	}
}

// footprint returns the bounds in the world of a line with a margin around it, as [onMap] gives them.
func footprint(line *spline.Curve, margin float64, matrix mgl64.Mat4) geom.Box {
	bounds, around := geom.EmptyBox(), mgl64.Vec3{margin, 0, margin}
	for _, joint := range line.Joints {
		bounds = bounds.Extend(joint)
	}
	return onMap(geom.Box{Min: bounds.Min.Sub(around), Max: bounds.Max.Add(around)}, matrix)
}

// onMap returns a node's box in the world, pressed flat at height 0. Paths and terrains find one another
// by such boxes, since a road reaches the ground however far below it that lies.
func onMap(local geom.Box, matrix mgl64.Mat4) geom.Box {
	box := local.Transform(&matrix)
	box.Min[1], box.Max[1] = 0, 0
	return box
}

// isShown reports whether neither a node nor any above it is hidden.
func isShown(at Site) bool {
	for ; at != nil; at = at.Parent() {
		if at.Hidden() {
			return false
		}
	}
	return true
}

// Curve is the line that a [Path] takes. It never changes.
type Curve struct{ line *spline.Curve }

// Length returns the curve's length, which for a closed one includes the way back to its start.
func (c *Curve) Length() float64 { return c.line.Length() }

// At returns the point at a distance along the curve, or else its nearer end, and the unit vector ahead there.
func (c *Curve) At(distance float64) (point, ahead mgl64.Vec3) { return c.line.At(distance) }

// Stops returns how far along the curve each of the path's points is. The caller must not write to the slice.
func (c *Curve) Stops() []float64 { return c.line.Stops }

// Joints returns the ends of the short, straight legs that make up the curve. The caller must not write to the slice.
func (c *Curve) Joints() []mgl64.Vec3 { return c.line.Joints }

// Covers reports whether a sweep or a grade among the components of a world's object comes within a margin of
// a point, seen from above. The point and the margin are in the object's space. A grade's falloff does not count.
func (p Path) Covers(entries []Entry, point mgl64.Vec3, margin float64) bool {
	if p.curve == nil {
		return false
	}
	for _, e := range entries {
		switch c := e.Component.(type) {
		case Grade:
			if p.curve.line.Within(point, c.Width/2+margin) {
				return true
			}
		case Sweep:
			if c.strip != nil && c.strip.line.Within(point, c.Width/2+margin) {
				return true
			}
		}
	}
	return false
}
