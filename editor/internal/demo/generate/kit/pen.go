// Package kit builds low-poly models out of a few shapes, and writes them as AC3D.
//
// A [Pen] is a value: moving, turning or painting it returns another pen, so a
// part is placed in one expression and nothing has to be put back afterwards.
package kit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Paint is a material. Its colours are sRGB, written as 0xRRGGBB.
type Paint struct {
	Name         string
	Colour, Glow uint32
	// Gloss is the shininess of highlights, or 0 for none.
	Gloss int
	// Texture is a path from the model's folder. It repeats every Tile metres.
	Texture string
	Tile    float64
}

// Model is a list of named objects. The zero value is empty.
type Model struct{ objects []*object }

type object struct {
	name  string
	faces []face
}

type face struct {
	corners []mgl64.Vec3
	paint   Paint
	smooth  bool
}

// Pen adds faces to one object of a model.
type Pen struct {
	object *object
	matrix mgl64.Mat4
	paint  Paint
	smooth bool
}

// Object starts an object, and returns a pen at its origin.
func (m *Model) Object(name string) Pen {
	o := &object{name: name}
	m.objects = append(m.objects, o)
	return Pen{object: o, matrix: mgl64.Ident4()}
}

// With returns the pen with another paint.
func (p Pen) With(paint Paint) Pen {
	p.paint = paint
	return p
}

// Smooth returns a pen whose gentle edges are shaded as round.
func (p Pen) Smooth() Pen {
	p.smooth = true
	return p
}

// At returns the pen moved along its own axes.
func (p Pen) At(x, y, z float64) Pen { return p.then(mgl64.Translate3D(x, y, z)) }

// Scaled returns the pen stretched along its axes. A negative factor mirrors it.
func (p Pen) Scaled(x, y, z float64) Pen { return p.then(mgl64.Scale3D(x, y, z)) }

// Pitch returns the pen turned about X. 90 degrees lay its Y along Z.
func (p Pen) Pitch(degrees float64) Pen {
	return p.then(mgl64.HomogRotate3DX(mgl64.DegToRad(degrees)))
}

// Yaw returns the pen turned about Y. 90 degrees lay its Z along X.
func (p Pen) Yaw(degrees float64) Pen { return p.then(mgl64.HomogRotate3DY(mgl64.DegToRad(degrees))) }

// Roll returns the pen turned about Z. 90 degrees lay its X along Y.
func (p Pen) Roll(degrees float64) Pen { return p.then(mgl64.HomogRotate3DZ(mgl64.DegToRad(degrees))) }

// Pair returns the pen and its mirror image in X, for the two sides of a thing.
func (p Pen) Pair() []Pen { return []Pen{p, p.Scaled(-1, 1, 1)} }

// Around returns n pens, turned evenly about Y.
func (p Pen) Around(n int) []Pen {
	pens := make([]Pen, n)
	for i := range pens {
		pens[i] = p.Yaw(360 * float64(i) / float64(n))
	}
	return pens
}

func (p Pen) then(m mgl64.Mat4) Pen {
	p.matrix = p.matrix.Mul4(m)
	return p
}

// Face adds a polygon whose corners run anticlockwise, seen from its front.
// They are rounded to millimetres, and those that then coincide are merged.
func (p Pen) Face(corners ...mgl64.Vec3) {
	placed := make([]mgl64.Vec3, len(corners))
	for i, c := range corners {
		c = mgl64.TransformCoordinate(c, p.matrix)
		placed[i] = mgl64.Vec3{Round(c[0]), Round(c[1]), Round(c[2])}
	}
	placed = slices.Compact(placed)
	if len(placed) > 1 && placed[0] == placed[len(placed)-1] {
		placed = placed[1:]
	}
	if p.matrix.Det() < 0 {
		slices.Reverse(placed)
	}
	if len(placed) >= 3 {
		p.object.faces = append(p.object.faces, face{placed, p.paint, p.smooth})
	}
}

// Round rounds to three decimals. It adds a little more than a half, so that a value which lies exactly
// halfway rounds the same way on a processor that fuses multiplication and addition.
func Round(v float64) float64 { return math.Floor(v*1000+0.500123) / 1000 }
