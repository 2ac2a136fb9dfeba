package document

import (
	"errors"
	"fmt"
	"slices"

	"diorama/engine"
	"diorama/geom"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Piece is a node that can be placed any number of times. It does not change once it is made.
type Piece struct {
	Name string
	// Model is the model or prefab among Components.
	Model      scene.Component
	Components []scene.Component
	// Stance is its scale and its tilt. It has no position, and no turn about the vertical.
	Stance scene.Transform
}

// ErrPieceLoading is why a ghost cannot be measured yet.
var ErrPieceLoading = errors.New("it is still loading")

// ghostOpacity lets the scene show through a ghost, and still shows the ghost's own texture.
const ghostOpacity = 0.6

// Ghost shows translucent copies of a piece that is about to be placed. It has a scene and a world of its own,
// so it is never picked, saved or undone.
type Ghost struct {
	library *engine.Library
	piece   *Piece
	// world is nil while no piece is held. Otherwise it has at least one node, by which the piece is measured.
	world *engine.World
	nodes []scene.Node
	// places are where the copies show. With none, the world is not drawn.
	places []scene.Transform
}

// Hold loads a piece, in place of any other. It shows nowhere until [Ghost.Show].
func (g *Ghost) Hold(piece *Piece) {
	if piece == g.piece {
		return
	}
	g.Release()
	copies := scene.New(&scene.File{})
	copies.DropHistory()
	g.piece, g.world = piece, engine.NewWorld(g.library, copies, "")
	// A piece that is a whole level need not load its far sections.
	g.world.Follow(mgl64.Vec3{})
	g.arrange([]scene.Transform{scene.Identity()})
}

// Release lets go of the piece and its resources.
func (g *Ghost) Release() {
	if g.world != nil {
		g.world.Close()
	}
	*g = Ghost{library: g.library}
}

// Show puts a copy of the held piece at each place, and nowhere else.
func (g *Ghost) Show(places ...scene.Transform) {
	if g.world == nil || slices.Equal(places, g.places) {
		return
	}
	g.places = slices.Clone(places)
	if len(places) > 0 {
		g.arrange(places)
	}
}

// arrange makes the ghost's scene have one node at each place.
func (g *Ghost) arrange(places []scene.Transform) {
	components := append(slices.Clone(g.piece.Components), scene.Material{Opacity: new(ghostOpacity)})
	copies := g.world.Scene()
	// Whatever this refuses is also refused, and reported, when the piece is placed.
	_ = copies.Edit("Ghost", func(tx *scene.Transaction) {
		for i, n := range g.nodes {
			if i < len(places) {
				tx.SetTransform(n, places[i])
			} else {
				tx.Remove(n)
			}
		}
		for i := len(g.nodes); i < len(places); i++ {
			tx.Add(scene.Node{}, "", places[i], components...)
		}
	})
	g.nodes = slices.AppendSeq(g.nodes[:0], copies.All())
	g.update()
}

func (g *Ghost) update() {
	if g.world != nil {
		g.world.Update()
	}
}

// World returns what to draw, or nil if no copy shows.
func (g *Ghost) World() *engine.World {
	if len(g.places) == 0 {
		return nil
	}
	return g.world
}

// Places returns where the copies show. The caller must not change the slice.
func (g *Ghost) Places() []scene.Transform { return g.places }

// Measure returns the held piece's bounds in its own space, and the number of its meshes.
// A piece that draws nothing, such as a prefab of lights, is a point.
func (g *Ghost) Measure() (bounds geom.Box, meshes int, err error) {
	if len(g.nodes) == 0 {
		return geom.Box{}, 0, errors.New("it cannot be shown")
	}
	g.update()
	toPiece, _ := geom.Invert(new(g.world.Scene().World(g.nodes[0])))
	bounds = geom.EmptyBox()
	for id := range g.world.SolidsOf(g.nodes[0]) {
		solid := g.world.Solids().Solid(id)
		bounds = bounds.Union(solid.Mesh.Bounds().Transform(new(toPiece.Mul4(solid.Matrix))))
		meshes++
	}
	if meshes > 0 {
		return bounds, meshes, nil
	}
	if g.world.Busy() {
		return geom.Box{}, 0, ErrPieceLoading
	}
	if problems := g.world.Problems(); len(problems) > 0 {
		return geom.Box{}, 0, fmt.Errorf("%v", problems[0].Problem)
	}
	return geom.Box{}, 0, nil
}
