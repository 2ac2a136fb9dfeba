package icons

import "math"

// Drawings of the tools that select, place and sculpt.

func drawSelect(p pen) {
	p.fill(through(6, 2, 19.5, 14, 13.6, 14.6, 16.6, 20.8, 13.6, 22.2, 10.6, 15.9, 6, 20))
}

func drawMove(p pen) {
	for _, tip := range through(12, 1, 23, 12, 12, 23, 1, 12) {
		p.arrow(12, 12, tip.x, tip.y)
	}
}

func drawRotate(p pen) {
	p.stroke(arc(12, 12, 8, 8, 20, 315))
	p.fill(through(21, 3, 21, 10.5, 13.5, 10.5), circle(12, 12, 2))
}

func drawScale(p pen) {
	p.fill(rect(3, 13, 11, 21), through(21, 3, 21, 10.5, 13.5, 3))
	p.stroke(through(13.5, 10.5, 18, 6))
	p.with(half).stroke(through(4, 9.5, 4, 4, 9.5, 4), through(14.5, 20, 20, 20, 20, 14.5))
}

func drawLocal(p pen) {
	p.arrow(12, 14, 12, 1.5)
	p.arrow(12, 14, 22.5, 20.5)
	p.arrow(12, 14, 1.5, 20.5)
	p.fill(circle(12, 14, 3))
}

// Snapping is a magnet.
func drawSnap(p pen) {
	outer := through(20, 15).then(arc(12, 11, 8, 8, 0, -180)).then(through(4, 15))
	inner := through(9, 15).then(arc(12, 11, 3, 3, 180, 360)).then(through(15, 15))
	p.fill(outer.then(inner))
	p.with(half).fill(rect(4, 16.5, 9, 21), rect(15, 16.5, 20, 21))
}

// A surface is a patch of ground with its normal.
func drawSurface(p pen) {
	p.with(half).fill(through(12, 11, 23, 16.5, 12, 22, 1, 16.5))
	p.with(blank).wide(4.5).stroke(through(12, 9, 12, 16))
	p.arrow(12, 16, 12, 2)
}

// A vertex is the marked corner of a cube.
func drawVertex(p pen) {
	p.with(half).wide(1.5).stroke(cubeRim)
	p.stroke(cubeEdges...)
	p.fill(circle(12, 12, 4.25))
}

func drawPivot(p pen) {
	top, bottom := through(12, 2, 12, 5), through(12, 19, 12, 22)
	left, right := through(2, 12, 5, 12), through(19, 12, 22, 12)
	p.stroke(circle(12, 12, 7), top, bottom, left, right)
	p.fill(circle(12, 12, 2.75))
}

func drawScatter(p pen) {
	p.fill(circle(6.5, 7, 3.25), circle(15, 4.5, 1.75), circle(19.5, 10, 2.5), circle(12.5, 12, 2),
		circle(4.5, 15.5, 1.75), circle(9.5, 19.5, 2.25), circle(17.5, 18, 3.25))
}

func drawAlign(p pen) {
	p.fill(rect(2, 2, 4, 22), rect(6.5, 5.5, 22, 10.5), rect(6.5, 13.5, 16, 18.5))
}

func drawDrop(p pen) {
	p.fill(rect(8, 2, 16, 8), rect(3, 20, 21, 22))
	p.arrow(12, 10.5, 12, 18.5)
}

func drawIsolate(p pen) {
	p.fill(circle(12, 12, 5.5))
	for _, c := range rect(4.5, 4.5, 19.5, 19.5) {
		p.with(faint).fill(circle(c.x, c.y, 2.75))
	}
}

// drawGround draws a terrain's profile, filled below.
func drawGround(p pen, profile path) { p.fill(profile.then(through(22, 22, 2, 22))) }

func drawRaise(p pen) {
	drawGround(p, hill(2, 22, 19.5, 6.5))
	p.arrow(12, 10, 12, 1.5)
}

func drawLower(p pen) {
	drawGround(p, hill(2, 22, 13, -6.5))
	p.arrow(12, 3, 12, 13)
}

func drawSmooth(p pen) {
	wave := func(y float64) path {
		return curve(func(t float64) point { return point{2 + 20*t, y - 2*math.Sin(2*math.Pi*t)} })
	}
	drawGround(p, wave(16))
	p.stroke(through(3, 9, 7.5, 4, 12, 9, 16.5, 4, 21, 9))
}

func drawFlatten(p pen) {
	drawGround(p, through(2, 16, 22, 16))
	p.arrow(7, 4, 7, 13.5)
	p.arrow(17, 4, 17, 13.5)
}
