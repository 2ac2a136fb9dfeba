package xmlio

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
)

// restTag is the element in which a scene keeps the rest of a DotScene element: the
// attributes and children that say more than its node or component does. They cannot
// stand there bare, since Ogre's id, light and terrain are not Diorama's.
const restTag = "ogre"

func named(e *etree.Element, tags ...string) bool {
	return slices.ContainsFunc(tags, func(tag string) bool { return is(e, tag) })
}

// part returns the first child with one of some tags, or nil. Like the other getters, it takes a nil element.
func part(e *etree.Element, tags ...string) *etree.Element {
	if e != nil {
		for child := range e.ChildElementsSeq() {
			if named(child, tags...) {
				return child
			}
		}
	}
	return nil
}

func parts(e *etree.Element, tags ...string) []*etree.Element {
	if e == nil {
		return nil
	}
	return slices.DeleteFunc(e.ChildElements(), func(child *etree.Element) bool { return !named(child, tags...) })
}

// lookUp returns the attribute with the first of some keys that is there, in any letter case.
func lookUp(e *etree.Element, keys ...string) *etree.Attr {
	for _, key := range keys {
		for i := 0; e != nil && i < len(e.Attr); i++ {
			if a := &e.Attr[i]; a.Space == "" && strings.EqualFold(a.Key, key) {
				return a
			}
		}
	}
	return nil
}

func value(e *etree.Element, keys ...string) string {
	if a := lookUp(e, keys...); a != nil {
		return a.Value
	}
	return ""
}

func word(e *etree.Element, keys ...string) string {
	return strings.ToLower(strings.TrimSpace(value(e, keys...)))
}

func isOff(e *etree.Element, keys ...string) bool {
	on, err := scene.ParseBool(value(e, keys...))
	return err == nil && !on
}

// restOf returns a copy of e under restTag, without some attributes and children.
func restOf(e *etree.Element, keys []string, tags ...string) *etree.Element {
	rest := etree.NewElement(restTag)
	for _, a := range e.Attr {
		if !slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, a.FullKey()) }) {
			rest.CreateAttr(a.FullKey(), a.Value)
		}
	}
	for _, token := range e.Child {
		switch t := token.(type) {
		case *etree.Element:
			if !named(t, tags...) {
				rest.AddChild(renamed(restOf(t, nil), t.FullTag()))
			}
		case *etree.Comment:
			rest.CreateComment(strings.ReplaceAll(t.Data, "\r\n", "\n"))
		case *etree.CharData:
			if text := strings.TrimSpace(t.Data); text != "" {
				rest.CreateText(text)
			}
		case *etree.ProcInst:
			rest.CreateProcInst(t.Target, t.Inst)
		}
	}
	return rest
}

func renamed(e *etree.Element, tag string) *etree.Element {
	e.Tag = tag
	return e
}

func isBare(e *etree.Element) bool { return len(e.Attr)+len(e.Child) == 0 }

func markupOf(e *etree.Element) scene.Markup {
	var text strings.Builder
	e.WriteTo(&text, &writeSettings)
	return scene.Markup(text.String())
}

func foreignOf(rest *etree.Element) *scene.Foreign {
	if isBare(rest) {
		return nil
	}
	return &scene.Foreign{Inside: []scene.Markup{markupOf(rest)}}
}

// restIn returns what [restOf] made and a scene has kept, under its own tag again. It is bare if nothing was kept.
func restIn(tag string, kept ...scene.Markup) *etree.Element {
	for _, markup := range kept {
		if doc := etree.NewDocument(); strings.HasPrefix(string(markup), "<"+restTag) && doc.ReadFromString(string(markup)) == nil && is(doc.Root(), restTag) {
			return renamed(restOf(doc.Root(), nil), tag)
		}
	}
	return etree.NewElement(tag)
}

// set gives an attribute a value and Ogre's spelling.
func set(e *etree.Element, key, text string) {
	if a := lookUp(e, key); a != nil {
		a.Key, a.Value = key, text
	} else {
		e.CreateAttr(key, text)
	}
}

func unset(e *etree.Element, key string) {
	if a := lookUp(e, key); a != nil {
		e.RemoveAttr(a.Key)
	}
}

// setNumbers takes its keys separated by spaces.
func setNumbers(e *etree.Element, keys string, numbers ...float64) {
	for i, key := range strings.Fields(keys) {
		set(e, key, scene.FormatNumbers(numbers[i]))
	}
}

// ensure returns the child with a tag, which it adds if there is none.
func ensure(e *etree.Element, tag string) *etree.Element {
	if child := part(e, tag); child != nil {
		return renamed(child, tag)
	}
	return e.CreateElement(tag)
}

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
		v.warned[message], v.problems = true, append(v.problems, asset.Warnf(v.name, int(v.lines[e]), "%s", message))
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
		if usual[i] = v.number(e, 0, keys[i]); lookUp(e, keys[i]) == nil {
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

// rotation reads the rotation among e's children, trying the spellings in the order of Ogre's loader.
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
