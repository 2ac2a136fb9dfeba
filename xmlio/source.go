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

	"github.com/beevik/etree"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// source is an XML file, parsed, that can say on which line an element starts.
type source struct {
	name string
	doc  *etree.Document
	// lines holds the line of every element, in document order. etree keeps none.
	lines []int32
	crlf  bool
}

func parse(name string, raw []byte) (*source, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	if err := checkLimits(name, text); err != nil {
		return nil, err
	}
	decode := charset.NewReaderLabel
	if !bytes.Equal(text, raw) {
		// A byte order mark has settled the encoding, whatever the declaration says.
		decode = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	}
	recoded := false
	doc := etree.NewDocument()
	doc.ReadSettings = etree.ReadSettings{PreserveDuplicateAttrs: true, CharsetReader: func(label string, r io.Reader) (io.Reader, error) {
		decoded, err := decode(label, r)
		recoded = decoded != r
		return decoded, err
	}}
	if err := doc.ReadFromBytes(text); err != nil {
		return nil, explain(name, text, decode, err)
	}
	if !recoded && !utf8.Valid(text) {
		// The parser does not look at the bytes of comments, which a save would carry into a UTF-8 file.
		number := 0
		for line := range bytes.Lines(text) {
			if number++; !utf8.Valid(line) {
				return nil, asset.Errorf(name, number, "%s", plainly("invalid UTF-8"))
			}
		}
	}
	lines, err := elementLines(name, text)
	if err != nil {
		return nil, err
	}
	src := &source{name: name, doc: doc, lines: lines}
	if end := bytes.IndexByte(text, '\n'); end > 0 {
		src.crlf = text[end-1] == '\r'
	}
	switch {
	case doc.Root() != nil:
	case recoded:
		return nil, asset.Errorf(name, 1, "the file has no elements in the encoding that it declares; if it is UTF-8, declare that")
	case bytes.HasPrefix(text, []byte("version https://git-lfs")):
		return nil, asset.Errorf(name, 1, "the file is a Git LFS pointer; fetch its content with git lfs pull")
	default:
		return nil, asset.Errorf(name, 1, "the file is empty, or is not XML")
	}
	return src, nil
}

var conflictMarker = regexp.MustCompile(`(?m)^<<<<<<<( |\r?$)`)

// explain finds the line and cause of a parse error. For mismatched tags etree gives neither.
func explain(name string, text []byte, decode func(string, io.Reader) (io.Reader, error), cause error) error {
	if at := conflictMarker.FindIndex(text); at != nil {
		return asset.Errorf(name, 1+bytes.Count(text[:at[0]], []byte("\n")),
			"the file holds conflict markers from a merge; resolve the conflict first")
	}
	if bytes.IndexByte(text[:min(len(text), 4)], 0) >= 0 {
		return asset.Errorf(name, 1, "the file is not UTF-8 text; if it is UTF-16, save it with a byte order mark or as UTF-8")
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
			if depth++; depth > maxElementDepth {
				return asset.Errorf(name, line, "elements nest more than %d deep", maxElementDepth)
			}
		case xml.EndElement:
			depth--
		}
	}
}

// maxElementDepth is where etree stops.
const maxElementDepth = 1024

func plainly(message string) string {
	switch message {
	case "invalid UTF-8":
		return "the text is not UTF-8; save the file as UTF-8, or name its encoding in the XML declaration"
	case "unexpected EOF":
		return "the file ends before its elements are closed; it may have been cut short"
	}
	return message
}

var declaration = regexp.MustCompile(`^\?xml[\s?]`)

// elementLines scans well-formed XML, in which every "<" outside a comment, CDATA
// section, instruction or declaration starts a tag.
func elementLines(name string, text []byte) ([]int32, error) {
	var lines []int32
	line, counted := 1, 0
	for at := 0; ; {
		next := bytes.IndexByte(text[at:], '<')
		if at += next + 1; next < 0 || at >= len(text) {
			return lines, nil
		}
		var end string
		switch rest := text[at:]; {
		case bytes.HasPrefix(rest, []byte("!--")):
			end = "-->"
		case bytes.HasPrefix(rest, []byte("![CDATA[")):
			end = "]]>"
		case rest[0] == '?' && len(lines) > 0 && declaration.Match(rest):
			// The parser would switch to its encoding from here on.
			return nil, asset.Errorf(name, 1+bytes.Count(text[:at], []byte("\n")), "an XML declaration may stand only at the start of the file")
		case rest[0] == '?':
			end = "?>"
		case rest[0] != '/' && rest[0] != '!':
			line += bytes.Count(text[counted:at], []byte("\n"))
			lines, counted = append(lines, int32(line)), at
		}
		at += max(0, bytes.Index(text[at:], []byte(end)))
	}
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
