package dotscene

import (
	"slices"
	"strings"

	"diorama/scene"

	"github.com/beevik/etree"
)

// restTag is the element in which a scene keeps the rest of a DotScene element: the
// attributes and children that its node or component has no field for. They need this
// wrapper, since Ogre's id, light and terrain would be taken for Diorama's.
const restTag = "ogre"

var writeSettings = etree.WriteSettings{CanonicalAttrVal: true, CanonicalText: true}

func is(e *etree.Element, tag string) bool { return e.Space == "" && strings.EqualFold(e.Tag, tag) }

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

// inside returns the markup that was kept inside an element.
func inside(f *scene.Foreign) []scene.Markup {
	if f == nil {
		return nil
	}
	return f.Inside
}

// restIn finds what [restOf] made among the kept markup, and returns it with the given tag.
// It returns an empty element if there is none.
func restIn(tag string, kept ...scene.Markup) *etree.Element {
	for _, markup := range kept {
		if !strings.HasPrefix(string(markup), "<"+restTag) {
			continue
		}
		doc := etree.NewDocument()
		if doc.ReadFromString(string(markup)) == nil && is(doc.Root(), restTag) {
			return renamed(restOf(doc.Root(), nil), tag)
		}
	}
	return etree.NewElement(tag)
}

// set sets an attribute. An existing one in another letter case is renamed to key.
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
