package icons

// Drawings of blocks and their tools.

func drawBlock(p pen) {
	p.with(faint).fill(rect(3, 5, 21, 19))
	p.stroke(rect(3, 5, 21, 19))
	p.wide(1.5).stroke(through(3, 12, 21, 12), through(9, 5, 9, 19), through(15, 5, 15, 19))
}

func drawWall(p pen) {
	p.stroke(rect(2, 5, 22, 19))
	p.wide(1.5).stroke(
		through(2, 9.7, 22, 9.7), through(2, 14.3, 22, 14.3),
		through(12, 5, 12, 9.7), through(7, 9.7, 7, 14.3), through(17, 9.7, 17, 14.3), through(12, 14.3, 12, 19),
	)
}

func drawWedge(p pen) {
	wedge := through(2, 19, 21, 6, 21, 19).closed()
	p.with(faint).fill(wedge)
	p.stroke(wedge)
}

func drawStairs(p pen) {
	flight := through(3, 21, 3, 15, 9, 15, 9, 9, 15, 9, 15, 3, 21, 3, 21, 21).closed()
	p.with(faint).fill(flight)
	p.stroke(flight)
}

func drawArch(p pen) {
	arch := through(17, 21, 21, 21, 21, 3, 3, 3, 3, 21, 7, 21).then(arc(12, 13, 5, 5, 180, 360)).closed()
	p.with(faint).fill(arch)
	p.stroke(arch)
}

func drawCutout(p pen) {
	p.stroke(
		through(4, 8, 4, 4, 8, 4), through(16, 4, 20, 4, 20, 8),
		through(20, 16, 20, 20, 16, 20), through(8, 20, 4, 20, 4, 16),
		through(8.5, 12, 15.5, 12),
	)
}

func drawRoom(p pen) {
	p.wide(3).stroke(through(9, 20, 4, 20, 4, 4, 20, 4, 20, 20, 16, 20))
	p.wide(1.5).stroke(through(9, 20, 9, 13), arc(9, 20, 7, 7, 270, 360))
}
