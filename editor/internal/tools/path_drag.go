package tools

import (
	"fmt"
	"math"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/round"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// pointDrag moves a point of a path over the ground.
type pointDrag struct {
	c     *Context
	tx    *scene.Transaction
	point scene.Node
	// from is where the button was pressed.
	from mgl64.Vec2
	// closes says that a click with no drag closes the path.
	closes bool

	moving bool
	// grip leads from the cursor to the point's pixel, and lift from the ground there to the point.
	grip mgl64.Vec2
	lift mgl64.Vec3
}

func (g *pointDrag) Update(in Input) {
	c, s := g.c, g.c.doc.Scene
	if !s.Has(g.point) || !g.moving && !c.dragged(g.from, in.Cursor) {
		return
	}
	if !g.moving {
		start := s.World(g.point).Col(3).Vec3()
		pixel, _ := c.view().Project(start)
		g.moving, g.grip, g.lift = true, pixel.Sub(g.from), start.Sub(c.ungradedSpot(pixel))
	}
	to := c.snappedOnMap(c.ungradedSpot(in.Cursor.Add(g.grip)).Add(g.lift), in)
	edit.MovePoint(s, g.tx, g.point, to)
	if curve := c.doc.CurveOf(s.Parent(g.point)); curve != nil {
		c.Status = fmt.Sprintf("%s    The path is %.1f m long", formatVector(to), curve.Length())
	}
}

func (g *pointDrag) Cancel() { g.c.doc.Cancel(g.tx) }

func (g *pointDrag) End(Input) error {
	d := g.c.doc
	if err := d.Commit(g.tx); err != nil || !g.closes || g.moving || !d.Scene.Has(g.point) {
		return err
	}
	path := d.Scene.Parent(g.point)
	d.Selection.Set(path)
	return edit.SetClosed(d, []scene.Node{path}, true)
}

// pathSurface returns what lies under a pixel, looking through all that paths make.
func (c *Context) pathSurface(pixel mgl64.Vec2) engine.Hit {
	return c.doc.Views.Surface(c.pane, pixel, func(n scene.Node) bool {
		_, isPath := scene.Get[scene.Path](c.doc.Scene, n)
		return !isPath
	})
}

// pathSpot returns where a new point would go.
func (c *Context) pathSpot(in Input) mgl64.Vec3 {
	return c.snappedOnMap(c.pathSurface(in.Cursor).Point, in)
}

// snappedOnMap moves a point to the grid, if snapping is on. It keeps its height.
func (c *Context) snappedOnMap(p mgl64.Vec3, in Input) mgl64.Vec3 {
	if c.Snap.Steps != in.Ctrl {
		p[0], p[2] = round.Multiple(p[0], c.Snap.Move), round.Multiple(p[2], c.Snap.Move)
	}
	return p
}

// ungradedSpot returns the surface under a pixel as it would be without grades. A point that followed
// the graded ground would stand on its own bank, and so never change its height.
func (c *Context) ungradedSpot(pixel mgl64.Vec2) mgl64.Vec3 {
	hit := c.pathSurface(pixel)
	if !hit.Object.Valid() {
		return hit.Point
	}
	object := c.doc.World.ObjectAt(hit.Solid)
	terrain, isTerrain := scene.First[scene.Terrain](object.Entries())
	matrix := object.Matrix()
	into, ok := geom.Invert(&matrix)
	if !isTerrain || !ok {
		return hit.Point
	}
	sight, _ := c.view().Ray(pixel)
	ray := geom.Ray{Origin: geom.Point(&into, hit.Point), Dir: geom.Vector(&into, sight.Dir).Normalize()}
	return geom.Point(&matrix, meetGround(terrain.Ungraded(), ray))
}

// meetGround returns where a line crosses a terrain, going ahead from the ray's origin if that is above
// the ground, and else back. If it does not within the terrain's size, it returns the origin.
func meetGround(terrain scene.Terrain, ray geom.Ray) mgl64.Vec3 {
	isAbove := func(t float64) bool {
		p := ray.At(t)
		return p[1] > terrain.HeightAt(p[0], p[2])
	}
	startsAbove, step := isAbove(0), terrain.Size/float64(terrain.Resolution-1)
	if !startsAbove {
		step = -step
	}
	t := 0.0
	for isAbove(t+step) == startsAbove {
		t += step
		if math.Abs(t) > terrain.Size {
			return ray.Origin
		}
	}
	for range 30 {
		step /= 2
		if isAbove(t+step) == startsAbove {
			t += step
		}
	}
	return ray.At(t)
}
