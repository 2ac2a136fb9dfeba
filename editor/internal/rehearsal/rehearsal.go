// Package rehearsal flies the editor's camera along a route, as "diorama rehearse" walks it,
// and reports the memory used.
package rehearsal

import (
	"errors"
	"fmt"
	"math"

	"diorama/editor/internal/document"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/route"
	"diorama/resources"

	"github.com/go-gl/mathgl/mgl64"
)

// A flight goes at least this fast, in metres a second, and takes at most this many seconds.
const leastSpeed, mostSeconds = 15, 40

// Flight is the camera's trip along a route of the active document.
type Flight struct {
	Workspace *document.Workspace
	Notices   *notice.Board

	// route is nil unless the camera is flying.
	route    *route.Route
	doc      *document.Document
	distance float64
	// before is the view to go back to.
	before document.Camera
	// peak is the most GPU memory that was in use, and peakAt the distance at which it was.
	peak   int64
	peakAt float64
}

// Flying reports whether a flight is under way.
func (f *Flight) Flying() bool { return f.route != nil }

// Start flies through the children of the selected node, or of one named Route.
func (f *Flight) Start() error {
	d := f.Workspace.Active
	n, found := d.Selection.Active()
	if !found || d.Scene.FirstChild(n).Slot() == 0 {
		n, found = d.Scene.Find("Route")
	}
	way := route.Through(d.Scene, n)
	if !found || way == nil {
		return errors.New("select a node whose children are the route's stops, or name one Route")
	}
	f.route, f.doc, f.before = way, d, *d.Views.Steer(&d.Views.Panes[0])
	f.distance, f.peak, f.peakAt = 0, 0, 0
	d.Views.LoadAll = false
	return nil
}

// Step moves the camera on by some seconds. At the end, once everything has loaded, it stops.
func (f *Flight) Step(seconds float64) {
	if !f.Flying() {
		return
	}
	arrived := f.distance >= f.route.Length() && !f.doc.World.Busy()
	if arrived || f.Workspace.Active != f.doc {
		f.Stop()
		return
	}
	if used := f.Workspace.Library.Stats().GPUBytes; used > f.peak {
		f.peak, f.peakAt = used, f.distance
	}
	speed := max(leastSpeed, f.route.Length()/mostSeconds)
	f.distance += speed * seconds

	camera := &f.doc.Views.Panes[0].Camera
	camera.Eye, camera.Orthographic = f.route.At(f.distance), false
	ahead := f.route.At(f.distance + speed).Sub(f.route.At(f.distance - speed/2))
	if ahead.Len() > 1e-6 {
		pitch, yaw := math.Asin(ahead[1]/ahead.Len()), math.Atan2(-ahead[0], -ahead[2])
		camera.Rotation = mgl64.Vec3{mgl64.RadToDeg(pitch), mgl64.RadToDeg(yaw), 0}
	}
}

// Stop ends any flight, puts the camera back, and says where the memory peaked.
func (f *Flight) Stop() {
	if !f.Flying() {
		return
	}
	budget := f.Workspace.Library.Budgets().GPU
	result := fmt.Sprintf("The rehearsal peaked at %v of %v, %s",
		resources.Size(f.peak), resources.Size(budget), f.route.Place(f.peakAt))
	if f.peak > budget {
		f.Notices.Warn(result)
	} else {
		f.Notices.Say(result)
	}
	f.doc.Views.Panes[0].Camera = f.before
	f.route, f.doc = nil, nil
}
