package tools

import (
	"math"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// resizing drags a face of a block, with the faces of other selected blocks that lie in its plane.
type resizing struct {
	blockGesture
	// faces begin with the one that was pressed.
	faces []stretchedFace
	// line leads out of that face, from where it was. grip is how far along it the press was.
	line geom.Ray
	grip float64
	// travel is how far the cursor has gone along the line, and growth how far the faces have.
	travel, growth float64
}

// stretchedFace is a face, with the length that its block had before the drag.
type stretchedFace struct {
	edit.BlockFace
	length float64
}

func newResizing(gesture blockGesture, pressed edit.BlockFace) *resizing {
	d, view := gesture.c.doc, gesture.c.view()
	centre, normal, length := pressed.Place(d.Scene)
	g := &resizing{blockGesture: gesture, faces: []stretchedFace{{pressed, length}}}
	// The line starts under the cursor, so that the part of a large face that was pressed follows it.
	g.line = geom.Ray{Origin: centre, Dir: normal}
	ray, _ := view.Ray(g.from)
	if t, ok := geom.PlaneThrough(centre, normal).Meet(ray); ok && holds(d, pressed.Node, ray.At(t)) {
		g.line.Origin = ray.At(t)
	}
	g.grip, _ = alongLine(view, g.from, g.line)
	for _, n := range d.Selection.Nodes() {
		if _, isBlock := scene.Get[scene.Block](d.Scene, n); !isBlock || n == pressed.Node || !d.Selectable(n) {
			continue
		}
		face := edit.BlockFace{Node: n}
		face.Axis, face.Sign = nearestAxisOf(geom.Rigid(new(d.Scene.World(n))).Mat3(), normal)
		otherCentre, otherNormal, length := face.Place(d.Scene)
		if otherNormal.Dot(normal) > 1-1e-9 && math.Abs(otherCentre.Sub(centre).Dot(normal)) < touching {
			g.faces = append(g.faces, stretchedFace{face, length})
		}
	}
	return g
}

func (g *resizing) Update(in Input) {
	if !g.advance(in, "Resize block") {
		return
	}
	if along, ok := alongLine(g.c.view(), in.Cursor, g.line); ok {
		g.travel = along - g.grip
	}
	step, before := g.c.Blocks.step(in), g.faces[0].length
	length := before
	if math.Abs(g.travel) >= step/2 {
		length = max(round.Multiple(before+g.travel, step), min(step, before))
	}
	if typed, _ := g.sizes(); len(typed) > 0 {
		length = math.Abs(typed[0])
	}
	g.say("Size", length)
	if length-before == g.growth {
		return
	}
	g.growth = length - before
	g.tx.Rewind()
	for _, face := range g.faces {
		if g.growth != 0 {
			face.Stretch(g.c.doc, g.tx, max(face.length+g.growth, min(step, face.length, length)))
		}
	}
}

func (g *resizing) Paint(canvas *overlay.Canvas) {
	if s := g.c.doc.Scene; s.Has(g.faces[0].Node) {
		paintFace(canvas, s, g.faces[0].BlockFace)
	}
	g.blockGesture.Paint(canvas)
}

// paintFace outlines a face.
func paintFace(canvas *overlay.Canvas, s *scene.Scene, face edit.BlockFace) {
	block, _ := scene.Get[scene.Block](s, face.Node)
	world := s.World(face.Node)
	centre, _, _ := face.Place(s)
	halfSide := func(axis int) mgl64.Vec3 { return world.Col(axis % 3).Vec3().Mul(block.Size[axis%3] / 2) }
	u, v := halfSide(face.Axis+1), halfSide(face.Axis+2)
	for range 4 {
		canvas.Segment(centre.Add(u).Sub(v), centre.Add(u).Add(v), hotInk, 2.5)
		u, v = v, u.Mul(-1)
	}
}
