package scene

import (
	"math"
)

// Guide draws the cone in which particles leave, as far as they get in half their life.
func (e Emitter) Guide(g Guides) {
	origin, side, up, _ := guideFrame(g)
	guideCone(g, origin, up, side, e.Spread, max(math.Abs(e.Speed)*e.Life/2, g.Unit()/2))
}
