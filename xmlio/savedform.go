package xmlio

import (
	"bytes"
	"strings"

	"github.com/beevik/etree"
)

// The decoder under etree takes a file byte by byte, which would be half of all the work of opening a large scene.
// Yet a run that Diorama saved seldom has anything to decode. Such a run is only split into etree's elements.
// Any other goes to the parser, with the same result.

// splitter makes the elements of runs that are in the saved form. It uses the same ones for each run.
type splitter struct {
	elements []*etree.Element
	used     int
	// open are the nodes whose end tags are still to come, after the element that stands for the run.
	open []*etree.Element
}

// split returns the top-level elements of a run. They are good until the next call. It reports false
// unless the run is only nodes and empty elements in the saved form, with white space between.
func (s *splitter) split(text []byte) (tops []etree.Token, ok bool) {
	s.used = 0
	whole := s.blank()
	s.open = append(s.open[:0], whole)
	for len(text) > 0 {
		tag, rest, closed := bytes.Cut(text, []byte(">"))
		if !closed || !s.add(tag) {
			return nil, false
		}
		text = bytes.TrimLeft(rest, " \r\n")
	}
	return whole.Child, len(s.open) == 1
}

// add takes in a tag without its ">", and reports whether it is in the saved form.
func (s *splitter) add(tag []byte) bool {
	if string(tag) == "</node" && len(s.open) > 1 {
		s.open = s.open[:len(s.open)-1]
		return true
	}
	inside, isTag := bytes.CutPrefix(tag, []byte("<"))
	inside, isEmpty := bytes.CutSuffix(inside, []byte("/"))
	if !isTag || needsDecoding(inside) {
		return false
	}
	e := s.blank()
	name, attributes := cutName(string(inside))
	if name == "" || !splitAttributes(e, attributes) {
		return false
	}
	e.Tag = name
	parent := s.open[len(s.open)-1]
	parent.Child = append(parent.Child, e)
	if isEmpty {
		return true
	}
	s.open = append(s.open, e)
	// In any other element with content, the white space would have to be kept.
	return name == "node"
}

// blank returns an element with no attributes and no children.
func (s *splitter) blank() *etree.Element {
	if s.used == len(s.elements) {
		s.elements = append(s.elements, new(etree.Element))
	}
	e := s.elements[s.used]
	s.used++
	e.Attr, e.Child = e.Attr[:0], e.Child[:0]
	return e
}

// needsDecoding reports whether text has anything but printable ASCII that stands for itself.
func needsDecoding(text []byte) bool {
	for _, c := range text {
		if c < ' ' || c > '~' || c == '&' || c == '<' {
			return true
		}
	}
	return false
}

// splitAttributes gives an element the attributes in text. It reports false unless each is a space and key="value".
func splitAttributes(e *etree.Element, text string) bool {
	for text != "" {
		pair, spaced := strings.CutPrefix(text, " ")
		key, assignment := cutName(pair)
		quoted, opened := strings.CutPrefix(assignment, `="`)
		end := strings.IndexByte(quoted, '"')
		if !spaced || key == "" || !opened || end < 0 {
			return false
		}
		e.Attr = append(e.Attr, etree.Attr{Key: key, Value: quoted[:end]})
		text = quoted[end+1:]
	}
	return true
}

// cutName cuts text after the lower-case name that it starts with, which may be empty.
func cutName(text string) (name, rest string) {
	for i := range len(text) {
		c := text[i]
		isLetter := c >= 'a' && c <= 'z'
		mayFollow := c >= '0' && c <= '9' || c == '-' || c == '_'
		if !isLetter && (i == 0 || !mayFollow) {
			return text[:i], text[i:]
		}
	}
	return text, ""
}
