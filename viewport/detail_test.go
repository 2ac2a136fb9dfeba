package viewport_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestDistantCrowdLosesTrianglesButNotItsLook(t *testing.T) {
	var crowd strings.Builder
	for i := range 900 {
		x, y := float64(i%30)*0.1031-1.5, float64(i/30)*0.0977-1.5
		fmt.Fprintf(&crowd, `<node position="%g %g 0" rotation="%d %d 0" scale="0.07 0.07 0.07"><model src="builtin:sphere"/></node>`, x, y, i*37%360, i*53%360)
	}
	s := newStage(t, crowd.String(), nil)
	s.target.Samples = 4
	coarse := s.shoot()
	drawn, mesh := coarse.list.Stats.Triangles, s.world.LookOf(0).Mesh
	mesh.Levels = nil
	full := s.shoot()
	if whole := full.list.Stats.Triangles; whole != 900*mesh.Triangles() || drawn > whole/10 {
		t.Errorf("%d of %d triangles are drawn, want under a tenth", drawn, whole)
	}
	var difference, coarseLight, fullLight float64
	for i := range full.Pix {
		if i%4 != 3 {
			a, b := float64(coarse.Pix[i]), float64(full.Pix[i])
			difference, coarseLight, fullLight = difference+math.Abs(a-b), coarseLight+a, fullLight+b
		}
	}
	if mean := difference / 255 / float64(len(full.Pix)*3/4); mean > 0.025 {
		t.Errorf("the pictures differ by %.1f%% on average", 100*mean)
	}
	if ratio := coarseLight / fullLight; math.Abs(ratio-1) > 0.03 {
		t.Errorf("the crowd is %.2f times as bright as in full detail", ratio)
	}
}
