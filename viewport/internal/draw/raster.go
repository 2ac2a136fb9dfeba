package draw

import (
	"image"
	"math"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// raster is a grid of pixels that are each sampled once, at the centre. What lies between the centres leaves
// no trace, so in a far crowd many objects need not be drawn. The zero value misses nothing.
type raster struct {
	size image.Point
	// origin appears in the middle of the grid.
	origin, right, up mgl64.Vec3
	// across and down are the numbers of pixels in a metre: with perspective, at a depth of one metre along forward.
	across, down float64
	perspective  bool
	forward      mgl64.Vec3
}

// rasterOf returns the grid of a view's picture, which has a size in pixels. With no size it misses nothing.
func rasterOf(view *geom.View, size image.Point) raster {
	pixel := view.PixelSize(1)
	return raster{
		size: size, origin: view.Eye(), right: view.Right(), up: view.Up(),
		across: float64(size.X) / (pixel * view.Width), down: float64(size.Y) / (pixel * view.Height),
		perspective: view.FOV > 0, forward: view.Forward(),
	}
}

// misses reports whether a sphere covers no pixel's centre.
// It runs for every solid in view, and mgl64's methods would take most of its time in copying.
func (r *raster) misses(s *sphere) bool {
	if r.size.X == 0 {
		return false
	}
	x, y, z := s.centre[0]-r.origin[0], s.centre[1]-r.origin[1], s.centre[2]-r.origin[2]
	along := func(axis *mgl64.Vec3) float64 { return x*axis[0] + y*axis[1] + z*axis[2] }
	right, up, reach := along(&r.right), along(&r.up), s.radius
	if r.perspective {
		depth := along(&r.forward)
		if depth <= s.radius {
			return false
		}
		right, up = right/depth, up/depth
		// A sphere is stretched towards the picture's edges.
		reach *= math.Sqrt(1+right*right+up*up) / (depth - s.radius)
	}
	// A GPU rounds vertices to a 256th of a pixel.
	const margin = 0.01
	reach = reach*max(r.across, r.down) + margin
	gapX, gapY := gapToCentre(right*r.across, r.size.X), gapToCentre(up*r.down, r.size.Y)
	return gapX*gapX+gapY*gapY > reach*reach
}

// gapToCentre returns how far it is to the nearest pixel's centre, from a place that is measured from
// the middle of a row of pixels.
func gapToCentre(place float64, pixels int) float64 {
	place += float64(pixels) / 2
	return place - math.Floor(place) - 0.5
}
