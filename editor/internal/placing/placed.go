package placing

import (
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// placed is a node that shows a model or a prefab.
type placed struct {
	node   scene.Node
	model  scene.Component
	origin mgl64.Vec3
	turn   float64
	// shape is along the world's axes.
	shape shape
}

// IsPiece reports whether a node shows a model or a prefab.
func IsPiece(d *document.Document, n scene.Node) bool {
	return document.ModelIndex(d.Scene.Entries(n)) >= 0
}

// placedAt describes a node for which [IsPiece] holds.
func placedAt(d *document.Document, n scene.Node) placed {
	entries, world := d.Scene.Entries(n), d.Scene.World(n)
	origin, bounds := geom.Origin(&world), geom.EmptyBox()
	for id := range d.World.SolidsOf(n) {
		bounds = bounds.Union(d.World.Solids().Solid(id).Bounds())
	}
	if bounds.Empty() {
		bounds = bounds.Extend(origin)
	}
	return placed{
		node: n, model: entries[document.ModelIndex(entries)].Component, origin: origin,
		turn: round.Multiple(heading(world.Col(z).Vec3()), 0.01), shape: shapeOf(moved(bounds, origin.Mul(-1))),
	}
}

// piecesNear returns the pieces that draw something in or near a box.
func piecesNear(d *document.Document, box geom.Box) (found []placed) {
	solids := d.World.Solids().Overlap(box, nil)
	// The order of the index changes with every edit, and ties between neighbours must not.
	slices.Sort(solids)
	seen := map[scene.Node]bool{}
	for _, id := range solids {
		if n := d.World.ObjectAt(id).Node(); !seen[n] && d.Scene.Has(n) && IsPiece(d, n) {
			seen[n] = true
			found = append(found, placedAt(d, n))
		}
	}
	return found
}

func (p placed) bounds() geom.Box { return moved(p.shape.Box, p.origin) }

// floor returns the height of the floor that a kit piece is on.
func (p placed) floor() float64 { return round.Billionths(p.origin[y] - p.shape.lift()) }

// footprint returns the piece's footprint in the world, on its floor.
func (p placed) footprint() geom.Box {
	return moved(p.shape.footprint(), mgl64.Vec3{p.origin[x], p.floor(), p.origin[z]})
}

// repeats reports whether two pieces are the same model in the same spot, however each is turned within it.
func (p placed) repeats(other placed) bool {
	// Two clicks that are meant for one spot are seldom on the very same pixel.
	near := slack + 0.05*p.shape.Size().Len()
	a, b := p.bounds(), other.bounds()
	return p.model == other.model && a.Min.Sub(b.Min).Len() < near && a.Max.Sub(b.Max).Len() < near
}

// rivals reports whether two kit pieces do the same job on the same floor: both are tiles, or both stand about as tall.
func (p placed) rivals(other placed) bool {
	if math.Abs(p.floor()-other.floor()) > slack || p.shape.isTile() != other.shape.isTile() {
		return false
	}
	a, b := p.shape.Size()[y], other.shape.Size()[y]
	return p.shape.isTile() || max(a, b) < 2*min(a, b)
}

func (p placed) sameFootprint(other placed) bool {
	a, b := p.footprint(), other.footprint()
	return a.Min.Sub(b.Min).Len() < slack && a.Max.Sub(b.Max).Len() < slack
}

// overlaps reports whether another footprint covers some of this one's area or, for a wall, of its length.
func (p placed) overlaps(other placed) bool {
	a, b := p.footprint(), other.footprint()
	if length(a) == 0 {
		return p.sameFootprint(other)
	}
	for _, axis := range levelAxes {
		shared := min(a.Max[axis], b.Max[axis]) - max(a.Min[axis], b.Min[axis])
		if shared < -slack || shared < slack && a.Size()[axis] > 0 {
			return false
		}
	}
	return true
}
