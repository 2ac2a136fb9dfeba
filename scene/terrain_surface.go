package scene

import (
	"math"

	"diorama/geom"
	"diorama/resources"
	"diorama/scene/internal/relief"
	"diorama/scene/internal/spline"

	"github.com/go-gl/mathgl/mgl64"
)

// terrainSurface is a terrain's ground as a world shows it: with its files read, and graded.
type terrainSurface struct {
	ground *relief.Ground
	// fault says why the grades are left out.
	fault string
}

func (t Terrain) shownGround() *relief.Ground {
	if t.surface != nil {
		return t.surface.ground
	}
	return t.ground()
}

// Reach implements [Influencer], so that what stands on the ground finds it. The bounds are flat, at height 0.
func (t Terrain) Reach(at Site) geom.Box {
	corner := mgl64.Vec3{t.Size / 2, 0, t.Size / 2}
	return onMap(geom.Box{Min: corner.Mul(-1), Max: corner}, at.Matrix())
}

// Derive implements [Deriver]. It takes in the terrain's files once they have loaded, and each [Grade] that reaches it.
func (t Terrain) Derive(at Site) Component {
	t.surface = nil
	ground := t.ground()
	if t.fromFiles() {
		data, loaded := resources.DataOf[*terrainData](at.Resource(t.key()))
		if !loaded {
			return t
		}
		ground = data.whole.ground()
	}
	var err error
	ground.Grading, err = ground.Grade(t.bedsAt(at))
	if t.fromFiles() || ground.Grading != nil || err != nil {
		t.surface = &terrainSurface{ground, faultOf(err)}
	}
	return t
}

// bedsAt returns the beds of the grades that reach the terrain, in its space.
func (t Terrain) bedsAt(at Site) (beds []relief.Bed) {
	intoTerrain, ok := geom.Invert(new(at.Matrix()))
	if !ok {
		return nil
	}
	for _, path := range at.Near(TypeOf(Grade{}), t.Reach(at)) {
		beds = append(beds, bedAt(path, &intoTerrain))
	}
	return beds
}

// Ungraded returns the terrain of an object in a world without the grades of paths.
func (t Terrain) Ungraded() Terrain {
	if t.surface != nil {
		ground := *t.surface.ground
		ground.Grading = nil
		t.surface = &terrainSurface{ground: &ground}
	}
	return t
}

// grounds are the terrains near a node.
type grounds []placedGround

// placedGround is a terrain's ground, with the matrices from the node's space to the terrain's and back.
type placedGround struct {
	*relief.Ground
	into, back mgl64.Mat4
}

// groundAlong returns the terrains within a margin of a line in a node's space.
func groundAlong(at Site, line *spline.Curve, margin float64) (found grounds) {
	for _, near := range at.Near(TypeOf(Terrain{}), footprint(line, margin, at.Matrix())) {
		terrain, _ := First[Terrain](near.Entries())
		// If either node is scaled to nothing, there is no ground.
		fromWorld, ok := geom.Invert(new(near.Matrix()))
		into := fromWorld.Mul4(at.Matrix())
		if back, invertible := geom.Invert(&into); ok && invertible {
			found = append(found, placedGround{terrain.shownGround(), into, back})
		}
	}
	return found
}

// drop returns the point of the ground that is nearest above or below another, or that point itself if there is none.
func (all grounds) drop(point mgl64.Vec3) mgl64.Vec3 {
	dropped, nearest := point, math.Inf(1)
	for i := range all {
		g := &all[i]
		p := geom.Point(&g.into, point)
		if max(math.Abs(p[0]), math.Abs(p[2])) > g.Size/2 {
			continue
		}
		p[1] = g.HeightAt(p[0], p[2])
		p = geom.Point(&g.back, p)
		if distance := p.Sub(point).Len(); distance < nearest {
			dropped, nearest = p, distance
		}
	}
	return dropped
}
