package tools

import (
	"errors"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// cutting drags the outline of a door or a window on a block's face. The cut goes through that block,
// and through the walls or floors that lie against its far side, with a child in each.
type cutting struct {
	blockGesture
	sketch
	// made is the span of the cuts that the transaction holds.
	made mgl64.Vec3
}

// cutMargin is how far a cut stands out on each side, so that it still goes through after a nudge.
const cutMargin = 0.05

func (g *cutting) Update(in Input) {
	if !g.advance(in, "Cut block") {
		return
	}
	d := g.c.doc
	if !d.Selectable(g.block) {
		g.tx.Fail(errors.New("begin a cut on a block that is not locked, and is in no prefab or section"))
		return
	}
	g.follow(g.c, in)
	typed, _ := g.sizes() // The last may be only half typed.
	span, sides := g.span(typed), g.sides()
	g.say("Cut", span[sides[0]], span[sides[1]])
	if span == g.made {
		return
	}
	g.made = span
	g.tx.Rewind()
	if span[sides[0]] == 0 || span[sides[1]] == 0 {
		return
	}
	centre := g.start.Add(span.Mul(0.5))
	var cuts []scene.Node
	for _, p := range passages(d, g.block, geom.Ray{Origin: g.toWorld(centre), Dir: g.normal().Mul(-1)}) {
		cuts = append(cuts, g.cut(p, centre, span))
	}
	d.Selection.Set(cuts...)
}

// cut adds the cut of one passage. centre and span are those of the outline, in the plane's space.
func (g *cutting) cut(p passage, centre, span mgl64.Vec3) scene.Node {
	centre[g.axis] -= g.sign * (p.enter + p.leave) / 2
	span[g.axis] = p.leave - p.enter + 2*cutMargin
	block, turn := scene.NewBlock(), mgl64.Ident3()
	block.Cut = true
	if g.c.Blocks.Shape == "cylinder" {
		// A round hole has its Y along the plane's normal.
		block.Shape = "cylinder"
		turn = [...]mgl64.Mat3{mgl64.Rotate3DZ(math.Pi / 2), turn, mgl64.Rotate3DX(math.Pi / 2)}[g.axis]
	}
	block.Size = round.Micrometres(absolute(turn.Transpose().Mul3x1(span)))
	s := g.c.doc.Scene
	toParent, _ := geom.Invert(new(s.World(p.node)))
	place := scene.Decompose(toParent.Mul4(g.matrix(centre, turn)), scene.Identity())
	place.Position = round.Micrometres(place.Position)
	return g.tx.Add(p.node, s.FreeName("Cut"), place, block)
}

// passage is where a line passes through the box of a node's block, as distances along the line.
type passage struct {
	node         scene.Node
	enter, leave float64
}

func passageThrough(d *document.Document, n scene.Node, line geom.Ray) passage {
	block, _ := scene.Get[scene.Block](d.Scene, n)
	toBlock, _ := geom.Invert(new(d.Scene.World(n)))
	local := line.Transform(&toBlock)
	// The line follows one of the block's axes, or nearly.
	axis, sign := nearestAxisOf(mgl64.Ident3(), local.Dir)
	half := sign * block.Size[axis] / 2
	return passage{n, (-half - local.Origin[axis]) / local.Dir[axis], (half - local.Origin[axis]) / local.Dir[axis]}
}

// passages returns that of a line through a block, and then those through each slab that touches the last.
func passages(d *document.Document, first scene.Node, line geom.Ray) []passage {
	all := []passage{passageThrough(d, first, line)}
	for i := 0; i < len(all); i++ {
		for _, n := range blocksAt(d, line.At(all[i].leave)) {
			known := slices.ContainsFunc(all, func(p passage) bool { return p.node == n })
			if p := passageThrough(d, n, line); !known && d.Selectable(n) && crossesSlab(d, p) {
				all = append(all, p)
			}
		}
	}
	return all
}

// crossesSlab reports whether a passage goes the short way through a box that is thin. A door must not
// go on through a crate that stands behind it, or along the inside of a wall that meets its own.
func crossesSlab(d *document.Document, p passage) bool {
	const thickestSlab = 1
	block, _ := scene.Get[scene.Block](d.Scene, p.node)
	scaleX, scaleY, scaleZ := mgl64.Extract3DScale(d.Scene.World(p.node))
	sizes := []float64{block.Size[0] * scaleX, block.Size[1] * scaleY, block.Size[2] * scaleZ}
	slices.Sort(sizes)
	return block.Shape == "box" && p.leave-p.enter <= min(sizes[0], sizes[1]/2, thickestSlab)+touching
}
