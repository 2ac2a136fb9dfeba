package engine

import (
	"math"
	"math/rand/v2"
	"testing"

	"diorama/geom"

	"github.com/go-gl/mathgl/mgl64"
)

func TestABallOverlapsABoxExactlyWithinItsRadius(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	vector := func(size float64) mgl64.Vec3 {
		return mgl64.Vec3{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Mul(size)
	}
	for range 3000 {
		// Boxes run from paper-thin to huge, and lie far from the origin.
		var half mgl64.Vec3
		for i := range half {
			half[i] = math.Pow(10, random.Float64()*5-3)
		}
		turn := mgl64.HomogRotate3D(random.Float64()*7, vector(1).Normalize())
		pose := mgl64.Translate3D(vector(1e5).Elem()).Mul4(turn)
		centre := vector(half.Len())
		distance := geom.Box{Min: half.Mul(-1), Max: half}.Distance(centre)
		box, at := volume{Shape{Half: half}, pose, pose}, pose.Mul4(mgl64.Translate3D(centre.Elem()))
		for _, radius := range []float64{distance*1.001 + 0.001, distance*0.999 - 0.001} {
			ball := volume{Shape{Kind: CapsuleShape, Half: mgl64.Vec3{radius, radius, radius}}, at, at}
			if radius > 0 && box.overlaps(&ball) != (radius > distance) {
				t.Fatalf("a ball of radius %g, %g from a box of %v, is judged wrongly", radius, distance, half)
			}
		}
	}
}
