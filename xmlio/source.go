package xmlio

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/beevik/etree"
	"golang.org/x/net/html/charset"
)

// source is an XML file, parsed, that can say on which line an element starts.
type source struct {
	*census
	name   string
	doc    *etree.Document
	crlf   bool
	schema *scene.Schema
	decode func(label string, r io.Reader) (io.Reader, error)
}

// parse returns a file's whole tree.
func parse(name string, raw []byte) (*source, error) {
	src, err := scan(name, raw, 0)
	if err != nil {
		return nil, err
	}
	return src, src.parse(src.text)
}

// scan returns a source that is surveyed but not yet parsed.
func scan(name string, raw []byte, runLength int) (*source, error) {
	text, err := asset.Text(raw)
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	src := &source{name: name, decode: charset.NewReaderLabel}
	if !bytes.Equal(text, raw) {
		// A byte order mark has settled the encoding, whatever the declaration says.
		src.decode = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	}
	if end := bytes.IndexByte(text, '\n'); end > 0 {
		src.crlf = text[end-1] == '\r'
	}
	src.census, err = survey(name, asset.EndLines(text), runLength)
	return src, err
}

// parse makes the tree of text, which is the file or a part of it. The lines in its errors are those of text.
func (s *source) parse(text []byte) error {
	recoded := false
	recode := func(label string, r io.Reader) (io.Reader, error) {
		decoded, err := s.decode(label, r)
		recoded = decoded != r
		return decoded, err
	}
	s.doc = etree.NewDocument()
	s.doc.ReadSettings = etree.ReadSettings{PreserveDuplicateAttrs: true, CharsetReader: recode}
	if err := s.doc.ReadFromBytes(text); err != nil {
		return explain(s.name, text, s.decode, err)
	}
	if !recoded && !utf8.Valid(text) {
		// The parser does not look at the bytes of comments, which a save would carry into a UTF-8 file.
		number := 0
		for line := range bytes.Lines(text) {
			number++
			if !utf8.Valid(line) {
				return asset.Errorf(s.name, number, "%s", plainly("invalid UTF-8"))
			}
		}
	}
	switch {
	case s.doc.Root() != nil:
		return nil
	case recoded:
		return asset.Errorf(s.name, 1,
			"the file has no elements in the encoding that it declares; if it is UTF-8, declare that")
	case bytes.HasPrefix(text, []byte("version https://git-lfs")):
		return asset.Errorf(s.name, 1, "the file is a Git LFS pointer; fetch its content with git lfs pull")
	}
	return asset.Errorf(s.name, 1, "the file is empty, or is not XML")
}

var conflictMarker = regexp.MustCompile(`(?m)^<<<<<<<( |\r?$)`)

// explain finds the line and cause of a parse error. For mismatched tags etree gives neither.
func explain(name string, text []byte, decode func(string, io.Reader) (io.Reader, error), cause error) error {
	if at := conflictMarker.FindIndex(text); at != nil {
		return asset.Errorf(name, 1+bytes.Count(text[:at[0]], []byte("\n")),
			"the file holds conflict markers from a merge; resolve the conflict first")
	}
	if bytes.IndexByte(text[:min(len(text), 4)], 0) >= 0 {
		return asset.Errorf(name, 1,
			"the file is not UTF-8 text; if it is UTF-16, save it with a byte order mark or as UTF-8")
	}
	d := xml.NewDecoder(bytes.NewReader(text))
	d.CharsetReader = decode
	for depth := 0; ; {
		token, err := d.Token()
		line, _ := d.InputPos()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return asset.Errorf(name, syntax.Line, "%s", plainly(syntax.Msg))
		}
		if err != nil {
			return asset.Errorf(name, line, "%v", cause)
		}
		switch token.(type) {
		case xml.StartElement:
			depth++
			if depth > maxElementDepth {
				return asset.Errorf(name, line, "elements nest more than %d deep", maxElementDepth)
			}
		case xml.EndElement:
			depth--
		}
	}
}

// maxElementDepth is where etree stops.
const maxElementDepth = 1024

// plainly rewords the parser's most common messages, to say what to do.
func plainly(message string) string {
	switch message {
	case "invalid UTF-8":
		return "the text is not UTF-8; save the file as UTF-8, or name its encoding in the XML declaration"
	case "unexpected EOF":
		return "the file ends before its elements are closed; it may have been cut short"
	}
	return message
}

func (s *source) line(ordinal int) int {
	if ordinal < len(s.lines) {
		return int(s.lines[ordinal])
	}
	return 0
}

// checkAttributes refuses a repeated attribute, of which a lenient reader would silently drop one.
func checkAttributes(e *etree.Element) error {
	if len(e.Attr) > maxAttributes {
		return fmt.Errorf("<%s> has more than %d attributes", e.FullTag(), maxAttributes)
	}
	for i, a := range e.Attr {
		for _, b := range e.Attr[:i] {
			if len(a.Key) == len(b.Key) && a.Space == b.Space && strings.EqualFold(a.Key, b.Key) {
				return fmt.Errorf("<%s> has the attribute %s twice", e.FullTag(), a.FullKey())
			}
		}
	}
	return nil
}

const maxAttributes = 1000
