package tools

import "github.com/go-gl/mathgl/mgl64"

// trail fills in the cursor's way between two frames, so that a stroke is unbroken at any frame rate.
type trail struct {
	// find returns the place under a pixel, or nil.
	find func(pixel mgl64.Vec2) *spot
	// spacing is the most that one footprint should be from the next, in metres.
	spacing    float64
	footprints []footprint
}

// footprint is a place that the cursor has passed over.
type footprint struct {
	*spot
	pixel mgl64.Vec2
	// stride is the distance from the footprint before, up to the trail's spacing.
	stride float64
}

// Footprints are never nearer in the picture than minStride pixels, even across a cliff.
// Where there is nothing under the cursor, the trail looks again every gapStride pixels.
const minStride, gapStride = 1, 4

// maxHalvings bounds the work for a cursor that has jumped very far.
const maxHalvings = 10

// follow returns the footprints after from, up to and including to.
func (t trail) follow(from, to mgl64.Vec2) []footprint {
	t.halve(footprint{spot: t.find(from), pixel: from}, footprint{spot: t.find(to), pixel: to}, 0)
	return t.footprints
}

// halve adds the footprints after from, up to to. It halves the way in the picture, in which it is straight.
func (t *trail) halve(from, to footprint, halvings int) {
	pixels := to.pixel.Sub(from.pixel).Len()
	nearEnough := pixels <= gapStride
	if from.spot != nil && to.spot != nil {
		metres := to.point.Sub(from.point).Len()
		nearEnough = metres <= t.spacing || pixels <= minStride
		to.stride = min(metres, t.spacing)
	}
	if nearEnough || halvings == maxHalvings {
		if to.spot != nil {
			t.footprints = append(t.footprints, to)
		}
		return
	}
	pixel := from.pixel.Add(to.pixel).Mul(0.5)
	middle := footprint{spot: t.find(pixel), pixel: pixel}
	to.stride = 0
	t.halve(from, middle, halvings+1)
	t.halve(middle, to, halvings+1)
}
