package icons

// Drawings of the things in a scene.

// An isometric cube: its silhouette, its three faces and the edges between them.
var (
	cubeRim   = through(12, 2.5, 20.5, 7.25, 20.5, 16.75, 12, 21.5, 3.5, 16.75, 3.5, 7.25).closed()
	cubeTop   = through(12, 2.5, 20.5, 7.25, 12, 12, 3.5, 7.25)
	cubeLeft  = through(3.5, 7.25, 12, 12, 12, 21.5, 3.5, 16.75)
	cubeRight = through(20.5, 7.25, 20.5, 16.75, 12, 21.5, 12, 12)
	cubeEdges = []path{through(3.5, 7.25, 12, 12, 20.5, 7.25), through(12, 12, 12, 21.5)}
)

func drawNode(p pen) { p.wide(2.5).stroke(circle(12, 12, 6.75)) }

func drawModel(p pen) {
	p.fill(cubeTop)
	p.with(half).fill(cubeLeft)
	p.with(faint).fill(cubeRight)
}

func drawCube(p pen) {
	p.stroke(cubeRim)
	p.stroke(cubeEdges...)
}

func drawSphere(p pen) {
	p.stroke(circle(12, 12, 9), arc(12, 11.5, 9, 4, 5, 175))
}

func drawCylinder(p pen) {
	p.stroke(arc(12, 6.5, 7, 3.5, 0, 360), through(19, 6.5).then(arc(12, 17.5, 7, 3.5, 0, 180)).then(through(5, 6.5)))
}

func drawPlane(p pen) {
	plane := through(12, 6.5, 22, 12, 12, 17.5, 2, 12).closed()
	p.with(faint).fill(plane)
	p.stroke(plane)
}

func drawQuad(p pen) {
	quad := through(5, 3, 19, 6.5, 19, 17.5, 5, 21).closed()
	p.with(faint).fill(quad)
	p.stroke(quad)
}

func drawSun(p pen) {
	p.fill(circle(12, 12, 4.75))
	centre := point{12, 12}
	for angle := 0.0; angle < 360; angle += 45 {
		p.stroke(path{centre.polar(7.75, angle), centre.polar(10, angle)})
	}
}

func drawSpot(p pen) {
	p.fill(rect(10, 2, 14, 6), arc(12, 13, 8, 8, 180, 360))
	p.stroke(through(12, 17, 12, 21), through(7, 16.5, 4.5, 20), through(17, 16.5, 19.5, 20))
}

func drawMaterial(p pen) {
	p.with(half).fill(circle(12, 12, 10))
	p.fill(circle(10.9, 10.9, 8.4))
	p.with(blank).wide(2.25).stroke(arc(12, 12, 6.25, 6.25, 195, 255))
}

func drawTexture(p pen) {
	p.with(faint).fill(rect(4, 4, 20, 20))
	const side = 16.0 / 3
	for cell := 0; cell < 9; cell += 2 {
		x, y := 4+float64(cell%3)*side, 4+float64(cell/3)*side
		p.fill(rect(x, y, x+side, y+side))
	}
}

func drawMesh(p pen) {
	corners := rect(5, 5, 19, 19)
	p.stroke(corners.closed(), through(5, 5, 19, 19))
	for _, c := range corners {
		p.fill(circle(c.x, c.y, 2.75))
	}
}

func drawForest(p pen) {
	fir := func(x float64) path {
		right := through(x, 2, x+5, 10, x+3, 10, x+7.5, 18, x+1.5, 18, x+1.5, 22)
		left := through(x-1.5, 22, x-1.5, 18, x-7.5, 18, x-3, 10, x-5, 10)
		return right.then(left)
	}
	p.with(half).fill(fir(15.5))
	p.with(blank).wide(2.5).stroke(fir(8.5).closed())
	p.fill(fir(8.5))
}

// A brush has a convex hull, so it is drawn as a cut gem.
func drawBrush(p pen) {
	p.fill(through(6.5, 3.5, 17.5, 3.5, 22.5, 9.5, 12, 22, 1.5, 9.5))
	p.with(blank).wide(1.4).stroke(through(1, 9.5, 23, 9.5), through(10.5, 3, 8, 9.5, 12, 22, 16, 9.5, 13.5, 3))
}

func drawEmitter(p pen) {
	sparkle := func(x, y, r float64) path {
		w := r * 0.3
		return through(x, y-r, x+w, y-w, x+r, y, x+w, y+w, x, y+r, x-w, y+w, x-r, y, x-w, y-w)
	}
	p.fill(sparkle(9.5, 12, 8.5), sparkle(18.5, 5.5, 4.5), sparkle(18.5, 18.5, 4.5))
}

// A body is a ball in flight.
func drawBody(p pen) {
	p.fill(circle(15, 15, 6.5))
	p.stroke(through(3, 3, 7.5, 7.5), through(10, 3, 12, 5), through(3, 10, 5, 12))
}

func drawRoute(p pen) {
	firstBend := arc(16.5, 15.5, 3.5, 3.5, 90, -90)
	secondBend := arc(7.5, 8.5, 3.5, 3.5, 90, 270)
	p.stroke(through(5, 19).then(firstBend).then(secondBend).then(through(19, 5)))
	p.fill(circle(5, 19, 3), circle(19, 5, 3))
}

// drawSweep is a road that runs into the distance.
func drawSweep(p pen) {
	p.with(half).fill(through(8, 4, 16, 4, 21, 20, 3, 20))
	p.stroke(through(8, 4, 3, 20), through(16, 4, 21, 20), through(12, 6, 12, 9), through(12, 14, 12, 18))
}

func drawGroup(p pen) {
	topLeft, topRight := through(3, 8, 3, 3, 8, 3), through(16, 3, 21, 3, 21, 8)
	bottomRight, bottomLeft := through(21, 16, 21, 21, 16, 21), through(8, 21, 3, 21, 3, 16)
	p.stroke(topLeft, topRight, bottomRight, bottomLeft)
	p.with(half).fill(rect(6.5, 6.5, 14, 14))
	p.fill(rect(10, 10, 17.5, 17.5))
}

func drawUngroup(p pen) {
	p.with(half).fill(rect(3, 3, 11, 11))
	p.fill(rect(13, 13, 21, 21))
	p.stroke(through(16, 4, 20, 4, 20, 8), through(8, 20, 4, 20, 4, 16))
}
