// Package placing works out where a piece goes, from the cursor and from the pieces that are there already.
//
// A kit piece, such as a wall or a floor tile, lies at the height of a floor and snaps edge to edge.
// A prop stands or hangs on the surface under the cursor. A [Placer] finds an [Aim] for the first piece,
// and a drag stretches that into a [Run]. The tool that takes the input is in package tools.
package placing

import (
	"fmt"
	"math"
	"path"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Placer is the piece that the user has chosen, and how it is to be placed.
type Placer struct {
	// Piece is nil until one is chosen.
	Piece *document.Piece
	// Kit says that the piece is a kit piece, and not a prop.
	Kit bool
	// Turn is about the vertical, in degrees.
	Turn float64
	// Floor is the height of kit pieces. Until FloorFixed is set, it is that of what is under the cursor.
	Floor      float64
	FloorFixed bool
	// EdgeToEdge snaps a kit piece to its neighbours. Without it, the piece snaps to the grid.
	EdgeToEdge bool
	// FollowEdges turns a wall to lie along the nearest edge of a tile.
	FollowEdges bool
	// Gap is the space between the pieces of a run.
	Gap float64

	// hangingTurn takes the place of Turn on a wall, where 0 faces out.
	hangingTurn float64
	// own is the piece's shape before it is turned, and meshes is how many it draws. measured says that both are known.
	own      shape
	meshes   int
	measured bool
	// askew says that the piece was picked up from a node that lies along no axis, and so was used as a prop.
	askew bool
	// corrected has the models for which the user has changed Kit. wasKit is its value at the last Load.
	wasKit    bool
	corrected map[scene.Component]bool
}

// NewPlacer returns a placer with no piece.
func NewPlacer() Placer {
	return Placer{EdgeToEdge: true, FollowEdges: true, corrected: map[scene.Component]bool{}}
}

// PieceOf returns the piece that shows a model's or a scene's file.
func PieceOf(file string) (*document.Piece, error) {
	models := edit.ModelsAmong([]string{file})
	if len(models) == 0 {
		return nil, fmt.Errorf("%s is not a model or a scene", path.Base(file))
	}
	return newPiece(models[0], scene.Identity()), nil
}

// PieceOfPart returns the piece that shows one object of a model, scaled and tilted as it is there.
func PieceOfPart(part edit.Part) *document.Piece { return newPiece(part.Model, part.Place) }

// newPiece returns the piece that shows a model with the scale and the tilt of a transform.
func newPiece(model scene.Component, like scene.Transform) *document.Piece {
	stance := scene.Transform{Rotation: round.Millimetres(like.Rotation), Scale: round.Micrometres(like.Scale)}
	// The turn about the vertical is applied last, so it can be changed without changing the tilt.
	stance.Rotation[y] = 0
	components := []scene.Component{model}
	return &document.Piece{Name: edit.ModelName(model), Model: model, Components: components, Stance: stance}
}

// Choose takes up a piece. The floor and the turn stay as they are.
func (p *Placer) Choose(piece *document.Piece) {
	p.Piece, p.measured, p.askew = piece, false, false
	p.FollowEdges, p.Gap, p.hangingTurn = true, 0, 0
}

// PickUp takes up a copy of a node that shows a model, with its components, its stance, its turn and its floor.
func (p *Placer) PickUp(d *document.Document, n scene.Node) {
	placed := placedAt(d, n)
	pose := scene.Decompose(d.Scene.World(n), d.Scene.Transform(n))
	piece := newPiece(placed.model, pose)
	piece.Components = nil
	for _, e := range d.Scene.Entries(n) {
		piece.Components = append(piece.Components, e.Component)
	}
	p.Choose(piece)
	p.Turn = round.Angle(round.Multiple(pose.Rotation[y], 0.01))
	p.askew = math.Mod(p.Turn, 90) != 0
	if p.isKit(placed.model, placed.shape) && !p.askew {
		p.Floor, p.FloorFixed = placed.floor(), true
	}
}

// TurnBy turns the piece from the way that it is aimed. A wall then stops following edges.
func (p *Placer) TurnBy(from Aim, degrees float64) {
	if from.hanging {
		p.hangingTurn = round.Angle(p.hangingTurn + degrees)
		return
	}
	if from.wall {
		p.Turn, p.FollowEdges = from.Place.Rotation[1], false
	}
	p.Turn = round.Angle(p.Turn + degrees)
}

// Raise changes the floor's height, which then stays fixed.
func (p *Placer) Raise(metres float64) {
	p.Floor, p.FloorFixed = round.Billionths(p.Floor+metres), true
}

// Load has a document's ghost hold the piece, and measures that. It says why the piece cannot be placed, if so.
func (p *Placer) Load(d *document.Document) error {
	if err := d.MayHold(p.Piece.Model); err != nil {
		d.Ghost.Release()
		return err
	}
	// Two quick clicks may come in one frame, and the second must see what the first has placed.
	d.World.Update()
	d.Ghost.Hold(p.Piece)
	bounds, meshes, err := d.Ghost.Measure()
	if err != nil {
		return fmt.Errorf("%s cannot be placed: %w", p.Piece.Name, err)
	}
	own := shapeOf(bounds.Transform(new(p.Piece.Stance.Matrix())))
	switch {
	case !p.measured || own != p.own: // A prefab grows as its models arrive.
		p.Kit = p.isKit(p.Piece.Model, own) && !p.askew
	case p.Kit != p.wasKit:
		p.corrected[p.Piece.Model] = p.Kit
	}
	p.wasKit = p.Kit
	p.own, p.meshes, p.measured = own, meshes, true
	return nil
}

func (p *Placer) isKit(model scene.Component, s shape) bool {
	if kit, ok := p.corrected[model]; ok {
		return kit
	}
	return s.looksModular()
}

// isFellow reports whether a placed piece is a kit piece that the chosen one should go by. A tile that is far larger
// than the chosen piece is only the ground, however round its size.
func (p *Placer) isFellow(other placed) bool {
	const largestUsualTile = 8 // metres
	isGround := other.shape.isTile() && length(other.shape.Box) > max(2*length(p.own.Box), largestUsualTile)
	return !isGround && p.isKit(other.model, other.shape)
}

// transform returns that of the piece at a point.
func (p *Placer) transform(origin mgl64.Vec3, turn float64) scene.Transform {
	place := p.Piece.Stance
	place.Position = round.Millimetres(origin)
	place.Rotation[1] = round.Angle(round.Multiple(turn, 0.01))
	if place.Rotation[1] == -180 {
		place.Rotation[1] = 180
	}
	return place
}

// Outline returns the bounds, in the world, of the piece at a place.
func (p *Placer) Outline(place scene.Transform) geom.Box {
	return moved(p.own.turned(place.Rotation[1]).Box, place.Position)
}
