package geom

import (
	"math"
	"testing"
)

func TestEveryProcessorMeetsTheSameSlots(t *testing.T) {
	rnd, met := seeded(9), 0
	for i := range 20000 {
		n := vacantNode()
		for range 5 {
			n.put(rnd.IntN(4), slot{extentOf(cubeAt(scatter(rnd, 3), float64(rnd.IntN(3)))), -1, 1})
		}
		ray, limit := Ray{scatter(rnd, 4), scatter(rnd, 1)}, []float64{0, 2, math.Inf(1)}[i%3]
		if i%2 == 0 {
			ray.Dir[rnd.IntN(3)] *= 0
		}
		var p probe
		p.aim(&ray)
		var got, want [4]float64
		slots := meetNode(&p, &n, limit, &got)
		if wantSlots := meetNodePortable(&p, &n, limit, &want); slots != wantSlots || got != want {
			t.Fatalf("%v: %04b at %v, want %04b at %v", ray, slots, got, wantSlots, want)
		}
		if slots != 0 {
			met++
		}
	}
	if met < 2000 {
		t.Errorf("only %d rays met a box", met)
	}
}
