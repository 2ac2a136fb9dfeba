package tools

import (
	"cmp"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// drawing adds a block: a drag for its footprint, and then a move and a click for its height.
// A wall needs only the drag.
type drawing struct {
	blockGesture
	sketch
	tool *blockTool

	// rising is set once the footprint is done, when the cursor was at released.
	rising   bool
	released mgl64.Vec2
	// height is along the plane's normal. moved says that the cursor has begun to give it.
	height float64
	moved  bool
	// draft is what the transaction holds, as the node added.
	draft draft
	added scene.Node
}

// draft is a node that has not been added yet.
type draft struct {
	name  string
	world mgl64.Mat4
	block scene.Block
	// height is how far it stands out from its plane, or 0 for a wall.
	height float64
}

// footprintHeight is that of a block whose footprint is still being dragged.
const footprintHeight = 0.02

func (g *drawing) Update(in Input) {
	if !g.advance(in, "Add block") {
		return
	}
	step := g.c.Blocks.step(in)
	g.moved = g.moved || g.rising && g.c.dragged(g.released, in.Cursor)
	if !g.rising {
		g.follow(g.c, in)
	} else if height, ok := alongLine(g.c.view(), in.Cursor, g.riser()); ok && g.moved {
		g.height = cmp.Or(round.Multiple(height, step), math.Copysign(step, height))
	}
	typed, _ := g.sizes() // The last may be only half typed.
	if g.isWall() {
		g.show(g.wall(typed))
	} else {
		g.show(g.solid(typed, step, in.Enter))
	}
}

// riser returns the line along which the cursor gives the height.
func (g *drawing) riser() geom.Ray { return geom.Ray{Origin: g.toWorld(g.end), Dir: g.normal()} }

// isWall reports whether the drag is a line on a floor.
func (g *drawing) isWall() bool {
	if g.axis != 1 || g.sign < 0 || g.rising {
		return false
	}
	shape, span := blockShapes[g.c.Blocks.index()], g.span(nil)
	return shape == wallShape || shape == "box" && (span[0] == 0) != (span[2] == 0)
}

func (g *drawing) NextStage() bool {
	if g.tx == nil || g.rising || g.isWall() {
		return false
	}
	// Sizes that were typed for the footprint stay, and typing begins again for the height.
	typed, err := g.sizes()
	if err != nil || len(typed) > 2 {
		return false
	}
	g.end, g.typed = g.start.Add(g.span(typed)), ""
	g.rising, g.released = true, g.cursor
	return true
}

// solid returns the block over the footprint. One that is final has its height even if the drag has not ended.
func (g *drawing) solid(typed []float64, step float64, final bool) draft {
	o := &g.c.Blocks
	height := footprintHeight
	if g.rising || final {
		height = g.height
	}
	// After the footprint one number is the height. Otherwise the sides come first.
	if g.rising && len(typed) == 1 {
		height, typed = typed[0], nil
	} else if len(typed) > 2 {
		height = typed[2]
	}
	span := g.span(typed)
	span[g.axis] = height * g.sign
	d := draft{name: blockShapeOptions[o.index()].Label, block: scene.NewBlock(), height: height}
	if shape := blockShapes[o.index()]; shape != wallShape {
		d.block.Shape = shape
	}
	centre := g.start.Add(span.Mul(0.5))
	for _, side := range g.sides() {
		if span[side] == 0 && d.block.Shape == "arch" {
			span[side] = o.Thickness
		} else if span[side] == 0 {
			span[side] = step
			centre[side] += step / 2
		}
	}
	turn := g.turnOf(d.block.Shape, span)
	d.block.Size = round.Micrometres(absolute(turn.Transpose().Mul3x1(span)))
	d.world = g.matrix(centre, turn)
	lengths := []float64{span[g.sides()[0]], span[g.sides()[1]]}
	if g.rising || len(typed) > 2 {
		lengths = append(lengths, height)
	}
	g.say(d.name, lengths...)
	return d
}

// turnOf returns how a shape is turned in the plane's space. On a floor, stairs and a wedge rise along the
// footprint's longer side, the way that it was dragged, and an arch spans that side. Against a wall they
// rise towards the wall.
func (g *drawing) turnOf(shape string, span mgl64.Vec3) mgl64.Mat3 {
	var back mgl64.Vec3
	switch longerInX := math.Abs(span[0]) > math.Abs(span[2]); {
	case shape == "box" || shape == "cylinder":
		return mgl64.Ident3()
	case g.axis != 1:
		back[g.axis] = g.sign
	case shape == "arch" && longerInX:
		back[2] = 1
	case shape == "arch":
		back[0] = 1
	case longerInX:
		back[0] = -math.Copysign(1, span[0])
	default:
		back[2] = -math.Copysign(1, span[2])
	}
	up := mgl64.Vec3{0, 1, 0}
	return mgl64.Mat3FromCols(up.Cross(back), up, back)
}

// wall returns the wall along the drag. Typed sizes are its length, its thickness and its height.
func (g *drawing) wall(typed []float64) draft {
	o, span := &g.c.Blocks, g.span(nil)
	along := mgl64.Vec3{1, 0, 0}
	if span.Len() > 0 {
		along = span.Normalize()
	}
	sizes := [3]float64{cmp.Or(span.Len(), o.Step), o.Thickness, o.Height}
	copy(sizes[:], typed)
	g.say("Wall", sizes[:]...)
	length, thickness, height := math.Abs(sizes[0]), math.Abs(sizes[1]), sizes[2]

	// An end that meets another block goes on by half the thickness, which fills the corner.
	from := g.start.Add(mgl64.Vec3{0, height / 2, 0})
	to := from.Add(along.Mul(sizes[0]))
	lap := to.Sub(from).Normalize().Mul(thickness / 2)
	if g.meetsWall(from, lap.Mul(-1)) {
		from, length = from.Sub(lap), length+thickness/2
	}
	if g.meetsWall(to, lap) {
		to, length = to.Add(lap), length+thickness/2
	}
	d := draft{name: "Wall", block: scene.NewBlock()}
	turn, size := mgl64.Ident3(), mgl64.Vec3{length, math.Abs(height), thickness}
	if along[0] == 0 {
		size[0], size[2] = thickness, length
	} else if along[2] != 0 {
		turn = mgl64.Rotate3DY(math.Atan(-along[2] / along[0]))
	}
	d.block.Size, d.world = round.Micrometres(size), g.matrix(from.Add(to).Mul(0.5), turn)
	return d
}

// meetsWall reports whether another block holds both an end of a wall and the lap beyond it, in the plane's space.
func (g *drawing) meetsWall(end, lap mgl64.Vec3) bool {
	d := g.c.doc
	return slices.ContainsFunc(blocksAt(d, g.toWorld(end)), func(n scene.Node) bool {
		return n != g.added && holds(d, n, g.toWorld(end.Add(lap)))
	})
}

// show makes the transaction add a draft, and selects that.
func (g *drawing) show(d draft) {
	if d == g.draft {
		return
	}
	g.draft = d
	doc := g.c.doc
	g.tx.Rewind()
	g.added = g.tx.Add(scene.Node{}, doc.Scene.FreeName(d.name), scene.Decompose(d.world, scene.Identity()), d.block)
	doc.Selection.Set(g.added)
}

func (g *drawing) End(in Input) error {
	g.tool.height = cmp.Or(g.draft.height, g.tool.height)
	return g.blockGesture.End(in)
}

// touching is how near a point must be to a block to count as in it.
const touching = 0.001

// blocksAt returns the scene's nodes whose blocks fill a box that holds a point. Cuts are not among them.
func blocksAt(d *document.Document, p mgl64.Vec3) (nodes []scene.Node) {
	margin := mgl64.Vec3{touching, touching, touching}
	for _, solid := range d.World.Solids().Overlap(geom.Box{Min: p.Sub(margin), Max: p.Add(margin)}, nil) {
		o := d.World.ObjectAt(solid)
		if !o.Expanded() && d.Scene.Has(o.Node()) && holds(d, o.Node(), p) {
			nodes = append(nodes, o.Node())
		}
	}
	// The order of solids depends on what was edited before, and an edit must not.
	slices.SortFunc(nodes, func(a, b scene.Node) int { return cmp.Compare(d.Scene.ID(a), d.Scene.ID(b)) })
	return slices.Compact(nodes)
}

// holds reports whether a node has a block, whose box holds a point of the world.
func holds(d *document.Document, n scene.Node, p mgl64.Vec3) bool {
	block, isBlock := scene.Get[scene.Block](d.Scene, n)
	toBlock, ok := geom.Invert(new(d.Scene.World(n)))
	return isBlock && ok && block.Bounds().Distance(geom.Point(&toBlock, p)) <= touching
}
