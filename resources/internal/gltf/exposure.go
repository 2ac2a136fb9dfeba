package gltf

import (
	"iter"
	"math"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// A file's lights are in lux and candela, and made for a camera that adapts to them. So the light that falls on the
// model is measured, as by a camera's meter, and if it would burn the picture out then all the lights are dimmed
// together. Dimming them, and not the picture, leaves glowing and unlit surfaces visible, and lets the model be
// unpacked into a scene that has its own exposure.

// generator is the name that our own files give for the program that wrote them.
const generator = "Diorama"

// meterPoints is about how many points of the model are measured, and meterWork bounds them times the lights.
const (
	meterPoints = 4096
	meterWork   = 1 << 22
)

// burnsOut is the reading from which lights are dimmed. At 1, a white surface is white.
const burnsOut = 2

// maxIntensity is the most that a light is given.
const maxIntensity = 100

// leastRange is the range under which a lamp counts as having none.
const leastRange = 1e-3

// unit returns the lux of a sun, or the candela of a lamp, that has an intensity of 1. A white surface looks
// white under π lux. A lamp is matched to the inverse-square light that gives π lux at a quarter of its range.
func unit(l *asset.Light) float64 {
	if l.Kind == asset.Sun {
		return math.Pi
	}
	return math.Pi * l.Range * l.Range / 16
}

// physicalLight is a light that has been read, but has no intensity yet and perhaps no range.
type physicalLight struct {
	*asset.Light
	// strength is a sun's lux, or a lamp's candela.
	strength float64
	// node has the light, and matrix places it in the model.
	node   item
	matrix mgl64.Mat4
}

// exposeLights gives the lights their intensities and ranges, once the whole model has been read.
func (r *reader) exposeLights() {
	if len(r.physicalLights) == 0 {
		return
	}
	dimming := 1.0
	// Our own lights are as their author saw them.
	if r.Asset.Generator != generator {
		if reading := meter(&r.src.Model, r.physicalLights); reading > burnsOut {
			dimming = reading
			r.warnf(r.physicalLights[0].node,
				"the lights would burn the picture out, so all are dimmed %.3g times", dimming)
		}
	}
	for _, l := range r.physicalLights {
		strength := l.strength / dimming
		if l.Range < leastRange {
			l.Range = max(1, rounded(4*math.Sqrt(strength/math.Pi), 3))
		}
		l.Intensity = min(rounded(strength/unit(l.Light), 7), maxIntensity)
	}
}

// meter returns how bright the well-lit parts of a model are: a quarter of all the light falls on brighter parts.
// Neither a wide, dark ground nor the small fitting around a lamp changes that much. Shadows are ignored.
func meter(model *asset.Model, lights []physicalLight) float64 {
	placements := model.Placements()
	matrices := map[*asset.Light]mgl64.Mat4{}
	for i, o := range model.Objects {
		if o.Fittings != nil && o.Fittings.Light != nil {
			matrices[o.Fittings.Light] = geom.Rigid(&placements[i].Matrix)
		}
	}
	var sunlight float64
	var lamps []physicalLight
	for _, l := range lights {
		if l.Kind == asset.Sun {
			sunlight += l.strength / unit(l.Light)
		} else {
			l.matrix = matrices[l.Light]
			lamps = append(lamps, l)
		}
	}
	if len(lamps) == 0 {
		return sunlight
	}

	var readings []float64
	var total float64
	for point := range spreadOver(model, placements, min(meterPoints, meterWork/len(lamps))) {
		var reading float64
		for i := range lamps {
			reading += lamps[i].lightAt(point)
		}
		readings = append(readings, reading)
		total += reading
	}
	slices.Sort(readings)
	var brighter float64
	for _, reading := range slices.Backward(readings) {
		brighter += reading
		if brighter >= total/4 {
			return sunlight + reading
		}
	}
	return sunlight
}

// lightAt returns how bright a lamp makes a white surface that faces it at a point.
func (l *physicalLight) lightAt(point mgl64.Vec3) float64 {
	// What is nearer than this is the lamp's fitting.
	const nearest = 0.5
	away := point.Sub(geom.Origin(&l.matrix))
	ahead := -away.Dot(l.matrix.Col(2).Vec3())
	if l.Kind == asset.SpotLight && ahead < away.Len()*math.Cos(mgl64.DegToRad(l.Angle)/2) {
		return 0
	}
	if l.Range < leastRange {
		return l.strength / math.Pi / max(away.LenSqr(), nearest*nearest)
	}
	// A lamp that has a range keeps it, and so fades as the viewport has it.
	gone := min(1, away.LenSqr()/(l.Range*l.Range))
	return l.strength / unit(l.Light) * (1 - gone) * (1 - gone) / (1 + 4*gone)
}

// spreadOver yields about count points, spread evenly over a model's surface.
func spreadOver(model *asset.Model, placements []asset.Placement, count int) iter.Seq[mgl64.Vec3] {
	return func(yield func(mgl64.Vec3) bool) {
		var area float64
		for t := range trianglesOf(model, placements) {
			area += t.area
		}
		if area == 0 || math.IsInf(area, 0) || math.IsNaN(area) {
			return
		}
		// u and v advance by irrational steps, so that the points of a large triangle cover it.
		owed, u, v := 0.5, 0.5, 0.5
		for t := range trianglesOf(model, placements) {
			for owed += t.area / area * float64(count); owed >= 1; owed-- {
				u, v = math.Mod(u+0.7548777, 1), math.Mod(v+0.5698403, 1)
				across := t.sides[0].Mul(1 - v).Add(t.sides[1].Mul(v))
				if !yield(t.corner.Add(across.Mul(math.Sqrt(u)))) {
					return
				}
			}
		}
	}
}

// placedTriangle is a corner and the two sides from it, with the area that it stands for.
type placedTriangle struct {
	corner mgl64.Vec3
	sides  [2]mgl64.Vec3
	area   float64
}

// trianglesOf yields the triangles that a model shows. In a large mesh, one stands for several.
func trianglesOf(model *asset.Model, placements []asset.Placement) iter.Seq[placedTriangle] {
	most := max(1, meterWork/len(model.Objects))
	return func(yield func(placedTriangle) bool) {
		for i, o := range model.Objects {
			if placements[i].Hidden {
				continue
			}
			for _, s := range o.Surfaces {
				at := func(index int) mgl64.Vec3 {
					return geom.Point(&placements[i].Matrix, geom.Wide(s.Mesh.Positions[s.Mesh.Indices[index]]))
				}
				step := 1 + s.Mesh.Triangles()*len(o.Surfaces)/most
				for first := 0; first < len(s.Mesh.Indices); first += 3 * step {
					t := placedTriangle{corner: at(first)}
					t.sides = [2]mgl64.Vec3{at(first + 1).Sub(t.corner), at(first + 2).Sub(t.corner)}
					t.area = t.sides[0].Cross(t.sides[1]).Len() / 2 * float64(step)
					if !yield(t) {
						return
					}
				}
			}
		}
	}
}
