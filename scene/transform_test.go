package scene_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// randomTransform is often mirrored, sheared or in gimbal lock.
func randomTransform(r *rand.Rand) (t scene.Transform) {
	for i := range 3 {
		t.Position[i] = float64(r.IntN(2000)-1000) / 100
		t.Rotation[i] = []float64{0, 90, -90, 180, float64(r.IntN(7200)-3600) / 10, float64(r.IntN(90))}[r.IntN(6)]
		t.Scale[i] = []float64{1, 1, 2, -1, 0.5, -1.25}[r.IntN(6)]
		t.Shear[i] = []float64{0, 0, 0, 0.5, -0.25}[r.IntN(5)]
	}
	return t
}

func near(a, b mgl64.Mat4) bool {
	for i := range a {
		if !(math.Abs(a[i]-b[i]) <= 1e-9) {
			return false
		}
	}
	return true
}

func TestMatrixIsScaleShearRotationPosition(t *testing.T) {
	tr := scene.Transform{Position: mgl64.Vec3{1, 2, 3}, Rotation: mgl64.Vec3{10, 20, 30}, Scale: mgl64.Vec3{2, 3, -4}, Shear: mgl64.Vec3{0.1, 0.2, 0.3}}
	shear, rad := mgl64.Mat3FromRows(mgl64.Vec3{1, 0.1, 0.2}, mgl64.Vec3{0, 1, 0.3}, mgl64.Vec3{0, 0, 1}), mgl64.DegToRad
	turn := mgl64.Rotate3DY(rad(20)).Mul3(mgl64.Rotate3DX(rad(10))).Mul3(mgl64.Rotate3DZ(rad(30)))
	if want := mgl64.Translate3D(1, 2, 3).Mul4(turn.Mul3(shear).Mat4()).Mul4(mgl64.Scale3D(2, 3, -4)); !near(tr.Matrix(), want) {
		t.Errorf("got\n%vwant\n%v", tr.Matrix(), want)
	}
	quarter := scene.Transform{Rotation: mgl64.Vec3{0, -270, 0}, Scale: mgl64.Vec3{1, 1, 1}}
	same(t, "a right angle is exact", geom.Point(new(quarter.Matrix()), mgl64.Vec3{1, 0, 0}), mgl64.Vec3{0, 0, -1})
}

func TestDecomposeKeepsTheMatrixAndTheTypedNumbers(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		tr, like := randomTransform(r), randomTransform(r)
		m := tr.Matrix()
		if got := scene.Decompose(m, tr); got != tr {
			t.Fatalf("%v came back as %v", tr, got)
		}
		m = m.Mul4(like.Matrix())
		if got := scene.Decompose(m, like); !near(got.Matrix(), m) {
			t.Fatalf("%v times %v gave %v", tr, like, got)
		}
	}
}

func TestDecomposeWithAxesScaledToNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	for range 20000 {
		tr, like := randomTransform(r), randomTransform(r)
		for flat := 1 + r.IntN(7); flat != 0; flat &= flat - 1 {
			tr.Scale[map[int]int{1: 0, 2: 1, 4: 2}[flat&-flat]] = 0
		}
		for _, like := range []scene.Transform{tr, like, scene.Identity()} {
			if got := scene.Decompose(tr.Matrix(), like); !near(got.Matrix(), tr.Matrix()) {
				t.Fatalf("%v, like %v, gave %v", tr, like, got)
			}
		}
	}
}

func TestDecomposeNearGimbalLock(t *testing.T) {
	for off := 1e-2; off > 1e-13; off /= 3 {
		tr := scene.Transform{Rotation: mgl64.Vec3{90 - off, 25, 70}, Scale: mgl64.Vec3{1, 2, 3}}
		// Going there and back adds the noise that a parent's matrix would.
		other := scene.Transform{Rotation: mgl64.Vec3{11, 22, 33}, Scale: mgl64.Vec3{1, 1, 1}}
		m := other.Matrix().Transpose().Mul4(other.Matrix().Mul4(tr.Matrix()))
		if got := scene.Decompose(m, scene.Identity()); !near(got.Matrix(), m) {
			t.Errorf("%v gave %v", tr, got)
		}
	}
}

func TestReparentingKeepsTheWorldTransform(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 4))
	for range 2000 {
		s := scene.New(nil)
		edit(t, s, func(tx *scene.Transaction) {
			tx.Add(tx.Add(tx.Add(root, "From", randomTransform(r)), "Node", randomTransform(r)), "Child", randomTransform(r))
			tx.Add(tx.Add(root, "Outer", randomTransform(r)), "To", randomTransform(r))
		})
		child := at(s, "Child")
		before := s.World(child)
		edit(t, s, func(tx *scene.Transaction) { tx.Reparent(at(s, "Node"), at(s, "To"), root) })
		if s.Path(child) != "/Outer/To/Node/Child" || !near(s.World(child), before) {
			t.Fatalf("the child moved:\n%s", saved(s))
		}
	}
}

func TestReparentingWritesTidyNumbers(t *testing.T) {
	s := depot(t)
	wheel := at(s, "Wheel")
	edit(t, s, func(tx *scene.Transaction) { tx.Reparent(wheel, root, root) })
	same(t, "transform", s.Transform(wheel), scene.Transform{Position: mgl64.Vec3{10, 0, -6}, Rotation: mgl64.Vec3{0, 90, 0}, Scale: mgl64.Vec3{2, 2, 2}})
}
