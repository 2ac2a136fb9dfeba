package xmlio

import (
	"bytes"
	"strings"

	"diorama/scene"

	"github.com/beevik/etree"
)

// A level may hold several overrides for each node, and their attributes would be most of the work of reading it.
// So those in the saved form take a shorter way. Any other goes the way of every element, with the same result.

const overrideTag = "override"

// liftOverride takes the attributes off the tag at the start of text, which follows a "<". isOverride is
// false for any other tag. attributes is nil unless the tag is an empty element in the saved form: only then is rest
// less than text, and begins after the attributes.
func liftOverride(text []byte) (rest []byte, attributes []etree.Attr, isOverride bool) {
	after, found := bytes.CutPrefix(text, []byte(overrideTag))
	if !found || len(after) == 0 || !strings.ContainsRune(" \t\r\n/>", rune(after[0])) {
		return text, nil, false
	}
	end := bytes.IndexByte(after, '>')
	if end < 1 || after[end-1] != '/' {
		return text, nil, true
	}
	attributes = savedAttributes(string(after[:end-1]))
	if attributes == nil {
		return text, nil, true
	}
	return after[end-1:], attributes, true
}

// savedAttributes splits attributes that need no decoding, with one space before each. For any others it returns nil.
func savedAttributes(text string) []etree.Attr {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '&' || c == '<' {
			return nil
		}
	}
	attributes := make([]etree.Attr, 0, strings.Count(text, `"`)/2)
	for text != "" {
		spacedKey, quoted, _ := strings.Cut(text, `="`)
		value, rest, closed := strings.Cut(quoted, `"`)
		key, spaced := strings.CutPrefix(spacedKey, " ")
		isWord := key != "" && !strings.ContainsFunc(key, func(r rune) bool { return r < 'a' || r > 'z' })
		if !closed || !spaced || !isWord {
			return nil
		}
		attributes, text = append(attributes, etree.Attr{Key: key, Value: value}), rest
	}
	return attributes
}

// restoreOverrides gives the overrides beneath an element the attributes that were lifted, and returns those left.
func restoreOverrides(parent *etree.Element, lifted [][]etree.Attr) [][]etree.Attr {
	for _, token := range parent.Child {
		e, isElement := token.(*etree.Element)
		if !isElement || len(lifted) == 0 {
			continue
		}
		if e.Space == "" && e.Tag == overrideTag {
			if lifted[0] != nil {
				e.Attr = lifted[0]
			}
			lifted = lifted[1:]
		}
		lifted = restoreOverrides(e, lifted)
	}
	return lifted
}

// usualOverride reads an override without the field table. It reports false if any attribute is not as usual.
func usualOverride(e *etree.Element) (o scene.Override, ok bool) {
	for i := range e.Attr {
		var err error
		a := &e.Attr[i]
		switch a.FullKey() {
		case "node":
			o.Node, err = scene.ParseAddress(a.Value)
		case "component":
			o.Component = a.Value
		case "name":
			o.Name = a.Value
		case "field":
			o.Field = a.Value
		case "value":
			o.Value = a.Value
		default:
			return o, false
		}
		if err != nil {
			return o, false
		}
	}
	return o, true
}
