package xmlio

import (
	"bytes"
	"fmt"
	"io/fs"

	"diorama/resources/asset"
	"diorama/scene"
)

// MaxFileSize is the size of the largest scene file.
const MaxFileSize = 256 << 20

// ReadText returns the bytes of a scene file, for [Decode]. It refuses what is too large, or is no file, without opening it.
func ReadText(fsys fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(fsys, name); err == nil && info.Size() > MaxFileSize {
		return nil, asset.Errorf(name, 0, "is %d MiB; the limit for a scene is %d MiB", (info.Size()+1<<20-1)>>20, MaxFileSize>>20)
	}
	raw, err := asset.ReadFile(fsys, name)
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	return raw, nil
}

// The limits on a file's XML, besides [MaxNodes], [scene.MaxDepth], maxElementDepth and maxAttributes.
const (
	maxPieces    = 8_000_000
	maxValues    = 32_000_000
	maxTagLength = 64 << 20
)

// checkLimits refuses a file that is past a limit before it is parsed, since the parser's tree takes
// many times the file's size. It judges nothing else: what is malformed is left to the parser.
func checkLimits(name string, text []byte) error {
	if len(text) > MaxFileSize {
		return asset.Errorf(name, 0, "holds more than %d MiB of text, the limit for a scene", MaxFileSize>>20)
	}
	var c census
	for at := 0; ; {
		next := bytes.IndexByte(text[at:], '<')
		// The parser stops at a conflict marker and names it. Counting on would add up the nesting of both sides.
		if at += next + 1; next < 0 || at >= len(text) || text[at] == '<' {
			return nil
		}
		length, err := c.count(text[at:])
		if err != nil {
			return asset.Errorf(name, 1+bytes.Count(text[:at], []byte("\n")), "%v", err)
		}
		at += length
	}
}

// census is what a file has held so far.
type census struct {
	pieces, values, nodes int
	// depth is that of the open elements. Those down to nodeDepth are the root and nodes.
	depth, nodeDepth int
}

// count takes the text after a "<", and returns how much of it belongs to that piece.
func (c *census) count(text []byte) (length int, err error) {
	if text[0] == '/' {
		c.depth--
		c.nodeDepth = min(c.nodeDepth, c.depth)
		return 0, nil
	}
	if c.pieces++; c.pieces > maxPieces {
		return 0, fmt.Errorf("the file holds more than %d elements and comments", maxPieces)
	}
	for _, brackets := range [...][2]string{{"!--", "-->"}, {"![CDATA[", "]]>"}, {"?", "?>"}, {"!", ""}} {
		if bytes.HasPrefix(text, []byte(brackets[0])) {
			if end := bytes.Index(text, []byte(brackets[1])); end >= 0 {
				return end, nil
			}
			return len(text), nil
		}
	}
	length, values, closed := measureTag(text)
	isNode := length >= 4 && bytes.EqualFold(text[:4], []byte("node")) && (length == 4 || text[4] <= ' ' || text[4] == '/')
	if isNode = isNode && c.nodeDepth == c.depth; isNode {
		c.nodes++
	}
	switch c.values += values; {
	case c.nodes > MaxNodes:
		err = fmt.Errorf("the file holds more than %d nodes", MaxNodes)
	case isNode && c.depth > scene.MaxDepth:
		err = fmt.Errorf("nodes nest more than %d deep", scene.MaxDepth)
	case c.depth >= maxElementDepth:
		err = fmt.Errorf("elements nest more than %d deep", maxElementDepth)
	case values > maxAttributes:
		err = fmt.Errorf("an element has more than %d attributes", maxAttributes)
	case c.values > maxValues:
		err = fmt.Errorf("the file holds more than %d attributes", maxValues)
	case length > maxTagLength:
		err = fmt.Errorf("a tag is longer than %d MiB", maxTagLength>>20)
	}
	if closed && text[max(0, length-1)] != '/' {
		if c.depth++; isNode || c.depth == 1 {
			c.nodeDepth = c.depth
		}
	}
	return length, err
}

// measureTag finds the ">" that ends a start tag. A "<" before it is an error of syntax, such as a lost quote, and stops the search.
func measureTag(text []byte) (length, values int, closed bool) {
	var quote byte
	for i, b := range text {
		switch {
		case b == '<':
			return i, values, false
		case quote != 0:
			if b == quote {
				quote = 0
			}
		case b == '"' || b == '\'':
			quote, values = b, values+1
		case b == '>':
			return i, values, true
		}
	}
	return len(text), values, false
}

// maxHeights is a little over sixteen of the largest terrains. One line of a file asks for millions of them.
const maxHeights = 70_000_000

func checkTerrains(name string, f *scene.File) error {
	heights := 0
	for i := range f.Nodes {
		t, _ := scene.First[scene.Terrain](f.Nodes[i].Entries)
		if heights += t.Resolution * t.Resolution; heights > maxHeights {
			return asset.Errorf(name, int(f.Nodes[i].Line), "the file's terrains hold more than %d heights; put some in sections", maxHeights)
		}
	}
	return nil
}
