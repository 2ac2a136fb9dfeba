package placing

import (
	"math"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/round"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// A surface is level if its normal's Y is over levelNormal. It is a wall if that is within wallNormal of 0.
const levelNormal, wallNormal = 0.95, 0.5

func (p *Placer) aimProp(c Cursor, grid Grid) Aim {
	hit := c.Doc.Views.Surface(c.Pane, c.Pixel, nil)
	isCopy := func(n scene.Node) bool { return edit.ModelOf(c.Doc, n) == p.Piece.Model }
	if hit.Object.Valid() && isCopy(hit.Object.Node()) && hit.Normal[y] < levelNormal {
		// Crates are stacked on crates, but not hung on them.
		hit = c.Doc.Views.Surface(c.Pane, c.Pixel, func(n scene.Node) bool { return !isCopy(n) })
	}
	if outwards, isWall := p.wallAt(c, hit); isWall {
		return p.hang(hit.Point, outwards)
	}

	base := hit.Point
	if grid.ForProps {
		base[x], base[z] = round.Multiple(base[x], grid.Step), round.Multiple(base[z], grid.Step)
		// The surface may slope between the cursor and the grid.
		base[y] -= base.Sub(hit.Point).Dot(hit.Normal) / hit.Normal[y]
	}
	turned := p.own.turned(p.Turn)
	origin := base.Sub(turned.grip())
	origin[y] = base[y] - turned.Min[y]
	onCeiling := hit.Normal[y] < 0
	if onCeiling {
		origin[y] = base[y] - turned.Max[y]
	}
	return Aim{
		Place: p.transform(origin, p.Turn), point: base, normal: up,
		centre: base, steps: p.levelSteps(p.own.Size(), p.Turn), standing: !onCeiling,
	}
}

// grip returns the point of a standing prop that is under the cursor: its origin, unless that lies outside it.
func (s shape) grip() (grip mgl64.Vec3) {
	for _, axis := range levelAxes {
		if s.Min[axis] > 0 || s.Max[axis] < 0 {
			grip[axis] = s.Centre()[axis]
		}
	}
	return grip
}

// wallAt returns the level direction in which a surface faces, or false if it is a floor or a ceiling.
func (p *Placer) wallAt(c Cursor, hit engine.Hit) (outwards mgl64.Vec3, isWall bool) {
	if !hit.Object.Valid() || math.Abs(hit.Normal[y]) > levelNormal {
		return outwards, false
	}
	// A kit's wall has bricks and bevels that face every way. A prop faces as the wall does as a whole.
	if piece := p.kitPieceAt(c, hit.Object.Node()); piece != nil && piece.shape.isWall() {
		across := otherAxis(longAxis(piece.footprint()))
		outwards[across] = math.Copysign(1, hit.Point[across]-piece.origin[across])
		return outwards, true
	}
	if math.Abs(hit.Normal[y]) > wallNormal {
		return outwards, false
	}
	return mgl64.Vec3{hit.Normal[x], 0, hit.Normal[z]}.Normalize(), true
}

// hang aims the piece upright, with the middle of its back at a point of a wall.
func (p *Placer) hang(point, outwards mgl64.Vec3) Aim {
	facing := turning(heading(outwards))
	turned := p.own.turned(p.hangingTurn)
	back := turned.Centre()
	back[z] = turned.Min[z]
	origin := point.Sub(geom.Vector(&facing, back))
	return Aim{
		Place: p.transform(origin, heading(outwards)+p.hangingTurn), point: point, normal: outwards,
		centre: point, steps: [2]mgl64.Vec3{p.step(facing.Col(x).Vec3(), turned.Size()[x])}, hanging: true,
	}
}
