package tools

import (
	"diorama/editor/internal/overlay"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// The points of the active path are drawn with every tool, and so can be picked with any.

// pathPointsNear returns the points of the active path that are at a pixel, as markers.
func (c *Context) pathPointsNear(pixel mgl64.Vec2) (near []overlay.Marker) {
	path, ok := editablePath(c.doc)
	if !ok {
		return nil
	}
	for point, at := range overlay.PathPoints(c.doc.Scene, path, c.view()) {
		if at.Sub(pixel).Len() <= overlay.PointRadius*c.Scale && c.doc.Selectable(point) {
			near = append(near, overlay.Marker{Node: point, Pixel: at})
		}
	}
	return near
}

// pathPointsIn returns the points of the active path that are between two corners, or if there are none, otherwise.
// A box around points always touches their road and its terrain too, and is not meant to take those.
func (c *Context) pathPointsIn(low, high mgl64.Vec2, otherwise []scene.Node) (points []scene.Node) {
	path, ok := editablePath(c.doc)
	if !ok {
		return otherwise
	}
	for point, at := range overlay.PathPoints(c.doc.Scene, path, c.view()) {
		if at[0] >= low[0] && at[0] <= high[0] && at[1] >= low[1] && at[1] <= high[1] {
			points = append(points, point)
		}
	}
	if len(points) == 0 {
		return otherwise
	}
	return points
}
