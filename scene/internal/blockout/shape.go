// Package blockout makes the meshes of blocks: their shapes, less their cuts, with the look of a metre grid.
package blockout

import (
	"math"
	"sync"

	"diorama/geom"
	"diorama/scene/internal/csg"

	"github.com/go-gl/mathgl/mgl64"
)

// Shape is a solid that fills a box, centred on the origin. It is comparable.
type Shape struct {
	// Kind is box, wedge, cylinder, stairs or arch.
	Kind string
	Size mgl64.Vec3
	// Steps is the number of a flight's steps, and Sides that of the facets of a whole circle.
	Steps, Sides int
	// Thickness is that of an arch's legs and crown.
	Thickness float64
}

// profile is a convex polygon that runs anticlockwise. Every shape is some profiles, drawn out along an axis.
type profile []mgl64.Vec2

// axes are those of a profile's two coordinates, and then that along which it is drawn out.
type axes [3]int

func (s Shape) profiles() ([]profile, axes) {
	x, y, z := s.Size.Mul(0.5).Elem()
	switch s.Kind {
	case "wedge":
		return []profile{{{-z, -y}, {z, -y}, {-z, y}}}, axes{2, 1, 0}
	case "stairs":
		return stairs(z, y, s.Steps), axes{2, 1, 0}
	case "cylinder":
		return []profile{ellipse(x, z, s.Sides)}, axes{0, 2, 1}
	case "arch":
		return arch(x, y, s.Thickness, max(2, s.Sides/2)), axes{0, 1, 2}
	}
	return []profile{rectangle(-x, -y, x, y)}, axes{0, 1, 2}
}

func rectangle(left, bottom, right, top float64) profile {
	return profile{{left, bottom}, {right, bottom}, {right, top}, {left, top}}
}

// stairs returns a column for each step. They rise towards the lower first coordinate.
func stairs(halfRun, halfRise float64, steps int) (columns []profile) {
	tread, riser := 2*halfRun/float64(steps), 2*halfRise/float64(steps)
	for i := range steps {
		front := halfRun - tread*float64(i)
		columns = append(columns, rectangle(front-tread, -halfRise, front, -halfRise+riser*float64(i+1)))
	}
	return columns
}

func ellipse(halfWidth, halfDepth float64, sides int) (outline profile) {
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		outline = append(outline, mgl64.Vec2{halfWidth * cos, halfDepth * sin})
	}
	return outline
}

// arch returns two legs, and a column over each facet of the opening. That is a half circle if there is
// the height for one, and else half an ellipse.
func arch(halfWidth, halfHeight, thickness float64, facets int) []profile {
	thickness = min(thickness, 0.9*halfWidth, 1.8*halfHeight)
	span := halfWidth - thickness
	rise := min(span, 2*halfHeight-thickness)
	spring := halfHeight - thickness - rise
	curve := func(i int) mgl64.Vec2 {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(facets))
		return mgl64.Vec2{-span * cos, spring + rise*sin}
	}
	columns := []profile{
		rectangle(-halfWidth, -halfHeight, -span, halfHeight),
		rectangle(span, -halfHeight, halfWidth, halfHeight),
	}
	for i := range facets {
		left, right := curve(i), curve(i+1)
		columns = append(columns, profile{left, right, {right[0], halfHeight}, {left[0], halfHeight}})
	}
	return columns
}

// parts returns the shape as convex solids that do not overlap.
func (s Shape) parts() []csg.Convex {
	profiles, axes := s.profiles()
	vector := func(u, v, along float64) (p mgl64.Vec3) {
		p[axes[0]], p[axes[1]], p[axes[2]] = u, v, along
		return p
	}
	half := s.Size[axes[2]] / 2
	parts := make([]csg.Convex, len(profiles))
	for n, outline := range profiles {
		part := make(csg.Convex, 0, len(outline)+2)
		for i, from := range outline {
			edge := outline[(i+1)%len(outline)].Sub(from).Normalize()
			part = append(part, geom.PlaneThrough(vector(from[0], from[1], 0), vector(-edge[1], edge[0], 0)))
		}
		for _, inwards := range [2]float64{1, -1} {
			part = append(part, geom.Plane{Normal: vector(0, 0, inwards), Offset: half})
		}
		parts[n] = part
	}
	return parts
}

// Cut is a shape to take away from a block.
type Cut struct {
	Shape Shape
	// FromBlock leads from the block's space to the cut's.
	FromBlock mgl64.Mat4
}

// parts returns the cut's convex solids, in the block's space.
func (c *Cut) parts() []csg.Convex {
	parts, transpose := c.Shape.parts(), c.FromBlock.Transpose()
	for _, part := range parts {
		for i, p := range part {
			moved := transpose.Mul4x1(p.Normal.Vec4(p.Offset))
			part[i] = geom.Plane{Normal: moved.Vec3(), Offset: moved[3]}
		}
	}
	return parts
}

// surface returns what is left of the shape after some cuts.
func (s Shape) surface(cuts []Cut) (*csg.Surface, error) {
	var removed []csg.Convex
	for i := range cuts {
		removed = append(removed, cuts[i].parts()...)
	}
	return csg.Subtract(s.Size, s.parts(), removed)
}

// creaseCosine is that of the least angle between two faces at which the edge between them shows: 20°.
const creaseCosine = 0.94

// edgeNormals has, for each edge of a surface, the normal of the face that runs along it in that direction.
type edgeNormals map[[2]int32]mgl64.Vec3

func edgeNormalsOf(surface *csg.Surface) edgeNormals {
	normals := make(edgeNormals, 4*len(surface.Faces))
	for _, f := range surface.Faces {
		for i, from := range f.Corners {
			normals[[2]int32{from, f.Corners[(i+1)%len(f.Corners)]}] = f.Normal
		}
	}
	return normals
}

// isCrease reports whether the surface bends at the edge that starts from corner i of a face.
func (normals edgeNormals) isCrease(f *csg.Face, i int) bool {
	back := [2]int32{f.Corners[(i+1)%len(f.Corners)], f.Corners[i]}
	return normals[back].Dot(f.Normal) < creaseCosine
}

// Outline is the lines along which a shape bends. It finds them when they are first wanted, since only an editor does.
type Outline struct {
	Shape Shape

	once  sync.Once
	lines [][2]mgl64.Vec3
}

// Lines returns the ends of each line.
func (o *Outline) Lines() [][2]mgl64.Vec3 {
	o.once.Do(func() {
		surface, _ := o.Shape.surface(nil) // No shape is too intricate by itself.
		normals := edgeNormalsOf(surface)
		for _, f := range surface.Faces {
			for i, from := range f.Corners {
				if to := f.Corners[(i+1)%len(f.Corners)]; from < to && normals.isCrease(&f, i) {
					o.lines = append(o.lines, [2]mgl64.Vec3{surface.Points[from], surface.Points[to]})
				}
			}
		}
	})
	return o.lines
}
