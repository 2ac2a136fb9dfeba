package icons

import md "golang.org/x/exp/shiny/materialdesign/icons"

// Drawings of commands, panels and views.

func drawSaveAs(p pen) {
	material(md.ContentSave)(p)
	p.with(blank).fill(through(24, 6.5, 24, 24, 10, 24, 10, 19.5))
	p.fill(through(12.5, 23, 12.5, 19.75, 20.25, 12, 23.5, 15.25, 15.75, 23))
}

// Material's open lock differs too little from its closed one at 16 pixels.
func drawUnlocked(p pen) {
	p.stroke(rect(4, 11, 16, 21).closed(), through(13, 11).then(arc(17, 6.5, 4, 4, 180, 360)).then(through(21, 8)))
	p.fill(circle(10, 16, 1.75))
}

func drawGrid(p pen) {
	for _, at := range []float64{8, 16} {
		p.stroke(through(at, 3, at, 21), through(3, at, 21, at))
	}
}

func drawOutliner(p pen) {
	p.fill(rect(3, 3, 15, 7), rect(11, 10, 21, 14), rect(11, 17, 21, 21))
	p.stroke(through(6, 6, 6, 19, 11, 19), through(6, 12, 11, 12))
}

// The command palette is a prompt.
func drawPalette(p pen) {
	p.stroke(rect(3, 5, 21, 19).closed(), through(7, 9, 10, 12, 7, 15), through(13, 15, 17, 15))
}

func drawPanes(p pen) {
	p.stroke(rect(3, 4, 21, 20).closed(), through(12, 4, 12, 20), through(3, 12, 21, 12))
}
