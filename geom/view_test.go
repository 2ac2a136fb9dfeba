package geom_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

// turnedViews returns a perspective and an orthographic view, turned every way and 300 km out.
func turnedViews() []geom.View {
	pose := mgl64.Translate3D(300_000, 20, -5).Mul4(mgl64.AnglesToQuat(0.7, -0.4, 0.2, mgl64.YXZ).Mat4())
	return []geom.View{
		{Pose: pose, FOV: 50, Near: 0.5, Far: 100, Width: 800, Height: 600},
		{Pose: pose, Span: 30, Near: -10, Far: 100, Width: 800, Height: 600},
	}
}

func TestViewRayThroughACorner(t *testing.T) {
	v := geom.View{Pose: mgl64.Ident4(), FOV: 90, Near: 1, Far: 11, Width: 200, Height: 100}
	ray, length := v.Ray(mgl64.Vec2{})
	from, to := mgl64.Vec3{-2, 1, -1}, mgl64.Vec3{-22, 11, -11}
	if ray.Origin.Sub(from).Len() > 1e-12 || ray.At(length).Sub(to).Len() > 1e-12 {
		t.Errorf("the top left ray runs from %v to %v", ray.Origin, ray.At(length))
	}
}

func TestViewRayProjectAndClipAgree(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, v := range turnedViews() {
		for range 200 {
			pixel := mgl64.Vec2{r.Float64() * v.Width, r.Float64() * v.Height}
			ray, length := v.Ray(pixel)
			if math.Abs(v.Depth(ray.Origin)-v.Near)+math.Abs(v.Depth(ray.At(length))-v.Far) > 1e-8 {
				t.Fatalf("the ray at %v does not run from the near plane to the far", pixel)
			}
			p := ray.At(length * r.Float64())
			projected, ok := v.Project(p)
			clip := mgl64.TransformCoordinate(p.Sub(v.Eye()), v.Clip())
			drawn := mgl64.Vec2{(1 + clip[0]) / 2 * v.Width, (1 - clip[1]) / 2 * v.Height}
			if !ok || projected.Sub(pixel).Len()+drawn.Sub(pixel).Len() > 1e-5 {
				t.Fatalf("a point under %v projects to %v and is drawn at %v", pixel, projected, drawn)
			}
			if _, ok := v.Project(ray.At(-0.01)); ok {
				t.Fatal("a point before the near plane was projected")
			}
		}
	}
}

func TestViewRegionHoldsWhatProjectsIntoIt(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, v := range turnedViews() {
		region := v.Region(mgl64.Vec2{700, 100}, mgl64.Vec2{250, 280})
		for range 2000 {
			pixel, depth := mgl64.Vec2{r.Float64() * v.Width, r.Float64() * v.Height}, r.Float64()*150-30
			inRectangle := pixel[0] > 250 && pixel[0] < 700 && pixel[1] > 100 && pixel[1] < 280
			want := inRectangle && depth > v.Near && depth < v.Far
			if region.Holds(v.Unproject(pixel, depth)) != want {
				t.Fatalf("the point under %v at depth %v: held should be %v", pixel, depth, want)
			}
		}
	}
}

func TestViewCutsALineAtTheNearPlane(t *testing.T) {
	v := geom.View{Pose: mgl64.Ident4(), FOV: 90, Near: 1, Far: 11, Width: 100, Height: 100}
	from, to, visible := v.ProjectLine(mgl64.Vec3{1, 0, 5}, mgl64.Vec3{1, 0, -5})
	if !visible || from.Sub(mgl64.Vec2{100, 50}).Len()+to.Sub(mgl64.Vec2{60, 50}).Len() > 1e-3 {
		t.Errorf("got %v to %v, %v", from, to, visible)
	}
	if _, _, visible := v.ProjectLine(mgl64.Vec3{1, 0, 5}, mgl64.Vec3{0, 1, 0}); visible {
		t.Error("a line behind the camera is visible")
	}
}
