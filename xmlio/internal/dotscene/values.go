package dotscene

import (
	"fmt"
	"math"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// values reads numbers from the elements of a DotScene. The first error sticks.
type values struct {
	name     string
	lines    map[*etree.Element]int32
	err      error
	problems []asset.Problem
	warned   map[string]bool
}

func (v *values) failf(e *etree.Element, format string, args ...any) {
	if v.err == nil {
		v.err = asset.Errorf(v.name, int(v.lines[e]), format, args...)
	}
}

// warnf records a warning, once.
func (v *values) warnf(e *etree.Element, format string, args ...any) {
	if message := fmt.Sprintf(format, args...); !v.warned[message] && len(v.problems) < maxWarnings {
		if v.warned == nil {
			v.warned = map[string]bool{}
		}
		v.warned[message] = true
		v.problems = append(v.problems, asset.Warnf(v.name, int(v.lines[e]), "%s", message))
	}
}

const maxWarnings = 1000

func (v *values) number(e *etree.Element, usual float64, keys ...string) float64 {
	number := [1]float64{usual}
	if a := lookUp(e, keys...); a != nil {
		if err := scene.ParseNumbers(a.Value, number[:]); err != nil {
			v.failf(e, "<%s> %s: %v", e.Tag, a.Key, err)
		}
	}
	return number[0]
}

// triple returns three numbers that must all be there, or usual if e is nil.
func (v *values) triple(e *etree.Element, usual mgl64.Vec3, keys ...string) mgl64.Vec3 {
	for i := 0; e != nil && i < 3; i++ {
		usual[i] = v.number(e, 0, keys[i])
		if lookUp(e, keys[i]) == nil {
			v.failf(e, "<%s> has no %s", e.Tag, keys[i])
		}
	}
	return usual
}

func (v *values) vector(e *etree.Element, usual mgl64.Vec3) mgl64.Vec3 {
	return v.triple(e, usual, "x", "y", "z")
}

func (v *values) colour(e *etree.Element, usual scene.Colour) scene.Colour {
	c := v.triple(e, mgl64.Vec3(usual), "r", "g", "b")
	return scene.Colour{mgl64.Clamp(c[0], 0, 1), mgl64.Clamp(c[1], 0, 1), mgl64.Clamp(c[2], 0, 1)}
}

// rotation reads the rotation among parent's children, trying the spellings in the order of Ogre's loader.
func (v *values) rotation(parent *etree.Element) mgl64.Quat {
	e, q := part(parent, "rotation", "quaternion"), mgl64.QuatIdent()
	switch {
	case e == nil || len(e.Attr) == 0:
	case lookUp(e, "qw") != nil:
		q = mgl64.Quat{W: v.number(e, 0, "qw"), V: v.triple(e, q.V, "qx", "qy", "qz")}
	case lookUp(e, "axisX") != nil && lookUp(e, "angle") != nil:
		if axis := v.triple(e, q.V, "axisX", "axisY", "axisZ"); axis.Len() > 0 {
			q = mgl64.QuatRotate(v.number(e, 0, "angle"), axis.Normalize())
		}
	case lookUp(e, "angleX", "angleY", "angleZ") != nil:
		for i, key := range [...]string{"angleX", "angleY", "angleZ"} {
			var axis mgl64.Vec3
			axis[i] = 1
			q = q.Mul(mgl64.QuatRotate(mgl64.DegToRad(v.number(e, 0, key)), axis))
		}
	case lookUp(e, "w") != nil:
		q = mgl64.Quat{W: v.number(e, 0, "w"), V: v.vector(e, q.V)}
	default:
		v.failf(e, "<%s> needs qw qx qy qz, x y z w, axisX axisY axisZ angle, or angleX angleY angleZ", e.Tag)
	}
	if length := math.Sqrt(q.Dot(q)); length > 0 {
		return q.Scale(1 / length)
	}
	return mgl64.QuatIdent()
}
