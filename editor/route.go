package editor

import (
	"errors"
	"math"

	"diorama/editor/internal/document"
	"diorama/editor/internal/route"
	"diorama/resources"

	"github.com/go-gl/mathgl/mgl64"
)

// routeFlight flies the camera along a route, as diorama rehearse walks it.
type routeFlight struct {
	bench    *bench
	doc      *document.Document
	route    *route.Route
	distance float64
	before   document.Camera
	peak     int64
	peakAt   float64
}

func (r *routeFlight) flying() bool { return r.route != nil }

func (r *routeFlight) toggle() error {
	if r.flying() {
		r.stop()
		return nil
	}
	b, d := r.bench, r.bench.doc()
	n := b.active()
	if d.Scene.FirstChild(n).Slot() == 0 || n.Slot() == 0 {
		n, _ = d.Scene.Find("Route")
	}
	way := route.Through(d.Scene, n)
	if way == nil || n.Slot() == 0 {
		return errors.New("select a node whose children are the route's stops, or name one Route")
	}
	*r = routeFlight{bench: b, doc: d, route: way, before: *d.Views.Steer(&d.Views.Panes[0])}
	d.Views.LoadAll, b.resources.wantMemory = false, true
	b.setOpen("Resources", true)
	return nil
}

// A rehearsal goes at least this fast, in metres a second, and takes at most this many seconds.
const rehearsalSpeed, rehearsalSeconds = 15, 40

func (r *routeFlight) step(seconds float64) {
	if !r.flying() {
		return
	}
	if r.bench.doc() != r.doc || r.distance >= r.route.Length() && !r.doc.World.Busy() {
		r.stop()
		return
	}
	if used := r.bench.library().Stats().GPUBytes; used > r.peak {
		r.peak, r.peakAt = used, r.distance
	}
	speed := max(rehearsalSpeed, r.route.Length()/rehearsalSeconds)
	r.distance += speed * seconds
	camera := &r.doc.Views.Panes[0].Camera
	camera.Eye, camera.Orthographic = r.route.At(r.distance), false
	if ahead := r.route.At(r.distance + speed).Sub(r.route.At(r.distance - speed/2)); ahead.Len() > 1e-6 {
		camera.Rotation = mgl64.Vec3{math.Asin(ahead[1] / ahead.Len()), math.Atan2(-ahead[0], -ahead[2]), 0}.Mul(180 / math.Pi)
	}
}

func (r *routeFlight) stop() {
	if !r.flying() {
		return
	}
	budget := r.bench.library().Budgets().GPU
	result := "the rehearsal peaked at " + resources.Size(r.peak).String() + " of " + resources.Size(budget).String() + ", " + r.route.Place(r.peakAt)
	r.bench.notices.report(errors.New(result))
	r.bench.notices.failed = r.peak > budget
	r.doc.Views.Panes[0].Camera, r.route = r.before, nil
}
