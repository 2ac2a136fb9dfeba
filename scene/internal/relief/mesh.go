package relief

import (
	"math"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Colours are grass, earth, rock and sand in sRGB, for layers with no texture.
var Colours = [Layers][3]float64{{0.4, 0.53, 0.26}, {0.47, 0.37, 0.27}, {0.5, 0.48, 0.41}, {0.8, 0.73, 0.55}}

// The layers of unpainted ground.
const (
	grass = 0
	rock  = 2
)

// mesh returns the triangles of a tile. Positions are in the ground's own space, so
// that neighbours compute the very same corners. Its colours show the layers without
// their textures, so that it still looks right when it is exported or compiled.
func (g *Ground) mesh(x, z int) *asset.Mesh {
	a := area{x * tileCells, z * tileCells, min((x+1)*tileCells, g.last()), min((z+1)*tileCells, g.last())}
	var heights [tileSide * tileSide]float32
	for j := max(a.j0-1, 0); j <= min(a.j1+1, g.last()); j++ {
		for i := max(a.i0-1, 0); i <= min(a.i1+1, g.last()); i++ {
			heights[inTile(i, j, x, z)] = g.height(i, j)
		}
	}
	spacing := g.spacing()
	slope := func(i0, j0, i1, j1 int) float64 {
		return float64(heights[inTile(i1, j1, x, z)]-heights[inTile(i0, j0, x, z)]) / (float64(i1-i0+j1-j0) * spacing)
	}
	shape := shapeOf(a.i1-a.i0, a.j1-a.j0)
	count := (a.i1 - a.i0 + 1) * (a.j1 - a.j0 + 1)
	m := &asset.Mesh{
		Positions: make([]mgl32.Vec3, 0, count),
		Normals:   make([]mgl32.Vec3, 0, count),
		UVs:       make([]mgl32.Vec2, 0, count),
		Colours:   make([][4]uint8, 0, count),
		Weights:   make([][Layers]uint8, 0, count),
		Indices:   shape.indices,
	}
	// Rock comes in over the ten degrees after Cliff.
	green, bare := math.Cos(mgl64.DegToRad(g.Cliff)), math.Cos(mgl64.DegToRad(g.Cliff+10))
	for j := a.j0; j <= a.j1; j++ {
		for i := a.i0; i <= a.i1; i++ {
			dx := slope(max(i-1, 0), j, min(i+1, g.last()), j)
			dz := slope(i, max(j-1, 0), i, min(j+1, g.last()))
			up := 1 / math.Sqrt(1+dx*dx+dz*dz)
			px, pz := g.coordinate(i), g.coordinate(j)
			m.Positions = append(m.Positions, mgl32.Vec3{float32(px), heights[inTile(i, j, x, z)], float32(pz)})
			m.Normals = append(m.Normals, mgl32.Vec3{float32(-dx * up), float32(up), float32(-dz * up)})
			m.UVs = append(m.UVs, mgl32.Vec2{float32(px), float32(pz)})
			w := g.sample(i, j).weights(smoothstep(green, bare, up))
			m.Weights = append(m.Weights, w)
			mottling := 1 + 0.1*noise(40*g.fraction(i), 40*g.fraction(j), 1)
			m.Colours = append(m.Colours, tint(w, mottling))
		}
	}
	shape.addLevels(m, spacing)
	return m
}

// weights returns how much of each layer shows, at the sample. rocky is the share of unpainted ground that is rock.
func (s sample) weights(rocky float64) (out [Layers]uint8) {
	var parts [Layers]float64
	left := 1.0
	for l, paint := range s.Paint {
		parts[l] = float64(paint) / fullPaint
		left = max(0, left-parts[l])
	}
	parts[grass] += left * (1 - rocky)
	parts[rock] += left * rocky
	for l, part := range parts {
		out[l] = uint8(255*part + 0.5)
	}
	return out
}

func tint(weights [Layers]uint8, shade float64) [4]uint8 {
	out := [4]uint8{3: 255}
	for channel := range 3 {
		sum := 0.0
		for l, w := range weights {
			sum += float64(w) * Colours[l][channel]
		}
		out[channel] = uint8(min(255, sum*shade+0.5))
	}
	return out
}
