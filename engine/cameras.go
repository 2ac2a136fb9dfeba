package engine

import (
	"math"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// ActiveCamera returns the camera that the scene names, or else its first.
func (w *World) ActiveCamera() (Object, bool) {
	if id, _ := w.search(w.scene.ActiveCamera()); id != 0 {
		if _, isCamera := scene.First[scene.Camera](w.objects.at(id).entries); isCamera {
			return w.handle(id), true
		}
	}
	o, _, ok := First[scene.Camera](w, nil)
	return o, ok
}

// CameraNamed returns the first camera whose node has a name.
func (w *World) CameraNamed(name string) (Object, bool) {
	o, _, ok := First[scene.Camera](w, func(o Object) bool { return o.Name() == name })
	return o, ok
}

// View returns what the object's camera sees in a picture of some size. An object with none gets a default camera.
func (o Object) View(width, height float64) geom.View {
	camera, ok := scene.First[scene.Camera](o.Entries())
	if !ok {
		camera = scene.NewCamera()
	}
	return camera.View(o.Matrix(), width, height)
}

// View returns what the active camera sees or, if there is none, a view of the whole world.
func (w *World) View(width, height float64) geom.View {
	if camera, ok := w.ActiveCamera(); ok {
		return camera.View(width, height)
	}
	return Framing(w.Bounds(scene.Node{}), width, height)
}

// Framing returns a view that shows the whole of a box, from the front, the right and above.
func Framing(box geom.Box, width, height float64) geom.View {
	if box.Empty() {
		box = geom.Box{}
	}
	pose := scene.Transform{Rotation: mgl64.Vec3{-25, 35, 0}, Scale: mgl64.Vec3{1, 1, 1}}
	v := geom.View{Pose: pose.Matrix(), FOV: 40, Width: width, Height: height}
	distance := FramingDistance(&v, box)
	v.Pose.SetCol(3, box.Centre().Sub(v.Forward().Mul(distance)).Vec4(1))
	v.Near, v.Far = distance/100, distance*100
	return v
}

// FramingDistance returns how far from a box's centre a perspective view must be to show all of it.
func FramingDistance(v *geom.View, box geom.Box) float64 {
	if box.Size().Len() == 0 {
		return 4
	}
	const margin = 1.15
	up := math.Tan(mgl64.DegToRad(v.FOV) / 2)
	right := up * v.Width / v.Height
	distance := box.Size().Len() * 0.6
	for i := range 8 {
		d := box.Corner(i).Sub(box.Centre())
		toFit := max(math.Abs(d.Dot(v.Right()))/right, math.Abs(d.Dot(v.Up()))/up)
		distance = max(distance, margin*toFit-d.Dot(v.Forward()))
	}
	return distance
}
