package placing

import (
	"cmp"
	"math"
	"slices"

	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// neighbourReach is how far a kit piece looks for others to line up with, in its own lengths.
const neighbourReach = 4

func (p *Placer) aimKitPiece(c Cursor, grid Grid) (Aim, bool) {
	hit, onMesh := c.Doc.World.Pick(picking.Under(new(c.Doc.Views.View(c.Pane)), c.Pixel), nil)
	var under *placed
	if onMesh {
		under = p.kitPieceAt(c, hit.Object.Node())
	}
	if !p.FloorFixed {
		p.Floor = floorUnder(hit.Point, hit.Normal, under)
	}
	point, ok := c.onPlane(up.Mul(p.Floor), up)
	// Pointing at a wall means that wall's place, and not the floor that it hides.
	onWall := under != nil && under.shape.isWall() && !p.own.isTile() && math.Abs(under.floor()-p.Floor) < slack
	if onWall {
		point, ok = hit.Point, true
	}
	if !ok {
		return Aim{}, false
	}

	onFloor := mgl64.Vec3{point[x], p.Floor, point[z]}
	neighbours := p.neighbours(c, onFloor)
	turn := round.Multiple(p.Turn, 90)
	if p.own.isWall() && p.FollowEdges {
		if onWall {
			turn = p.turnLike(*under)
		} else if inwards, found := nearestTileEdge(neighbours, onFloor); found {
			turn = p.own.turnToFace(inwards)
		}
	}

	footprint := p.own.turned(turn).footprint()
	origin := onFloor.Sub(footprint.Centre())
	origin[x], origin[z] = round.Multiple(origin[x], grid.Step), round.Multiple(origin[z], grid.Step)
	if p.EdgeToEdge && (len(neighbours) > 0 || length(footprint) > 0) {
		origin = edgeToEdge(footprint, onFloor, neighbours)
	}
	origin[y] = p.Floor + p.own.lift()

	size := p.own.footprint().Size()
	if size == (mgl64.Vec3{}) {
		size = p.own.Size()
	}
	return Aim{
		Place: p.transform(origin, turn), point: point, normal: up,
		centre: origin.Add(footprint.Centre()), steps: p.levelSteps(size, turn), wall: p.own.isWall(),
	}, true
}

// floorUnder returns the height of the floor that a point of a surface belongs to. If the surface is a kit piece's,
// that is the piece's own floor, so that a tile's thickness does not lift what is put on it.
func floorUnder(point, normal mgl64.Vec3, piece *placed) float64 {
	const thickestTile = 0.25
	if piece == nil {
		return round.Millimetres(point)[y]
	}
	top := piece.bounds().Max[y]
	onTop := normal[y] > levelNormal && point[y] > top-slack
	if onTop && top > piece.floor()+thickestTile {
		return round.Millimetres(point)[y]
	}
	return piece.floor()
}

// neighbours returns the kit pieces around a point of the floor, nearest first. Those of other floors count too,
// so that one storey lines up with the next.
func (p *Placer) neighbours(c Cursor, point mgl64.Vec3) []placed {
	reach := neighbourReach * max(length(p.own.Box), 1)
	corner := mgl64.Vec3{reach, reach, reach}
	found := piecesNear(c.Doc, geom.Box{Min: point.Sub(corner), Max: point.Add(corner)})
	found = slices.DeleteFunc(found, func(other placed) bool { return !p.isFellow(other) })
	distance := func(other placed) float64 {
		// Where a wall runs along a tile's edge, the tile says more about the grid.
		if other.shape.isTile() {
			return other.footprint().Distance(point) - slack
		}
		return other.footprint().Distance(point)
	}
	slices.SortStableFunc(found, func(a, b placed) int { return cmp.Compare(distance(a), distance(b)) })
	return found
}

// turnLike returns the turn that lays the piece, a wall, along another wall.
func (p *Placer) turnLike(wall placed) float64 {
	turn := round.Multiple(wall.turn, 90)
	if longAxis(p.own.turned(turn).footprint()) != longAxis(wall.footprint()) {
		return turn + 90
	}
	return turn
}

// nearestTileEdge returns the direction into the nearest tile from its edge that is nearest to a point.
// It returns false if the point is neither on a tile nor close beside one.
func nearestTileEdge(neighbours []placed, point mgl64.Vec3) (inwards mgl64.Vec3, found bool) {
	i := slices.IndexFunc(neighbours, func(other placed) bool { return other.shape.isTile() })
	if i < 0 {
		return inwards, false
	}
	tile := neighbours[i].footprint()
	point[y] = tile.Min[y]
	if tile.Distance(point) > length(tile)/2 {
		return inwards, false
	}
	fromCentre := point.Sub(tile.Centre())
	beyond := func(axis int) float64 { return math.Abs(fromCentre[axis]) - tile.Size()[axis]/2 }
	axis := x
	if beyond(z) > beyond(x) {
		axis = z
	}
	inwards[axis] = -math.Copysign(1, fromCentre[axis])
	return inwards, true
}

// edgeToEdge returns the origin that brings a footprint under a point, in line with the nearest neighbour.
// With no neighbour, it lines up with the world's origin.
func edgeToEdge(footprint geom.Box, point mgl64.Vec3, neighbours []placed) (origin mgl64.Vec3) {
	var guide geom.Box
	if len(neighbours) > 0 {
		guide = neighbours[0].footprint()
	}
	long := longAxis(footprint)
	short := otherAxis(long)
	origin[short] = lineUp(short, footprint, guide, point)
	if footprint.Size()[short] == 0 && footprint.Size()[long] > 0 {
		// A wall goes on from the last wall or corner on its line, which need not end where a tile does.
		for _, other := range neighbours {
			theirs := other.footprint()
			onLine := theirs.Min[short]-slack < origin[short] && origin[short] < theirs.Max[short]+slack
			if onLine && !other.shape.isTile() {
				guide = theirs
				break
			}
		}
	}
	origin[long] = lineUp(long, footprint, guide, point)
	return origin
}

// lineUp returns where, along one axis, the origin of a footprint goes to be under a point and in line with a guide.
func lineUp(axis int, footprint, guide geom.Box, point mgl64.Vec3) float64 {
	at, size, guideSize := point[axis], footprint.Size()[axis], guide.Size()[axis]
	if size == 0 {
		// A line lies on an edge of the guide, or a whole number of pieces from one.
		edge := guide.Min[axis]
		if at > guide.Centre()[axis] {
			edge = guide.Max[axis]
		}
		spacing := min(length(footprint), length(guide))
		if spacing == 0 {
			spacing = max(length(footprint), length(guide), 1)
		}
		return edge + round.Multiple(at-edge, spacing) - footprint.Min[axis]
	}
	edge := guide.Min[axis]
	switch {
	case at >= guide.Max[axis]:
		edge = guide.Max[axis]
	case at >= edge && size > guideSize && math.Abs(math.Remainder(size, guideSize)) > slack:
		// Stairs that are a little wider than a tile go in the middle of it.
		return guide.Centre()[axis] - footprint.Centre()[axis]
	}
	return edge + math.Floor((at-edge)/size)*size - footprint.Min[axis]
}

// kitPieceAt describes a node, or returns nil if it is not a kit piece.
func (p *Placer) kitPieceAt(c Cursor, n scene.Node) *placed {
	if !IsPiece(c.Doc, n) {
		return nil
	}
	piece := placedAt(c.Doc, n)
	if !p.isFellow(piece) {
		return nil
	}
	return &piece
}
