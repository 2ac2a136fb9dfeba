package xmlio

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"

	"diorama/resources/asset"
	"diorama/scene"
)

// census is what one quick pass over a file's tags finds, before the parser sees it. That
// refuses a file past a limit while it has cost little, and supplies what etree does not.
type census struct {
	// lines holds the line of every element, in document order.
	lines []int32
	nodes int
	// declaration is the XML declaration, which names the encoding.
	declaration []byte
	// runs are in the order of the file, and do not overlap.
	runs []run

	text           []byte
	runLength      int
	pieces, values int
	// line is the line at the offset counted.
	line, counted int
	// lastOdd is the offset of the last comment, instruction, or element with content that is not a node.
	// A run that starts after it is plain.
	lastOdd int
	depth   int
	// open has the root and the nodes that are open. Other elements only add to depth.
	open []run
}

// run is a stretch of a file that holds sibling nodes, whole, and no other element between them.
type run struct {
	start, end int
	// The counts are of what comes before the run's start, and before its end.
	elements, nodes       int
	elementsEnd, nodesEnd int
	// parent is the index of the node that holds the run, or -1.
	parent int32
	depth  int
	// plain says that the run holds only nodes and empty elements, so that no white space in it matters.
	plain bool
}

// survey scans XML, in which every "<" outside a comment, CDATA section, instruction or
// declaration starts a tag. It gathers nodes into runs of up to runLength bytes.
func survey(name string, text []byte, runLength int) (*census, error) {
	if len(text) > MaxFileSize {
		return nil, asset.Errorf(name, 0, "holds more than %d MiB of text, the limit for a scene", MaxFileSize>>20)
	}
	c := &census{text: text, runLength: runLength, line: 1}
	for at := 0; ; {
		next := bytes.IndexByte(text[at:], '<')
		at += next + 1
		// "<<" starts a conflict marker, which the parser names. Counting on would add up the nesting of both sides.
		if next < 0 || at >= len(text) || text[at] == '<' {
			return c, nil
		}
		length, err := c.count(at)
		if err != nil {
			return nil, asset.Errorf(name, 1+bytes.Count(text[:at], []byte("\n")), "%v", err)
		}
		at += length
	}
}

// count counts the tag or other markup whose "<" is just before the offset at. It returns how many bytes to skip.
func (c *census) count(at int) (length int, err error) {
	text := c.text[at:]
	if text[0] == '/' {
		length, _, closed := measureTag(text)
		c.leave(at+length+1, closed)
		return 0, nil
	}
	c.pieces++
	if c.pieces > maxPieces {
		return 0, fmt.Errorf("the file holds more than %d elements and comments", maxPieces)
	}
	if text[0] == '!' || text[0] == '?' {
		c.lastOdd = at
		return c.markup(at)
	}
	length, values, closed := measureTag(text)
	// A <node> is one of the scene's only if nothing but nodes and the root is open around it.
	isNode := isNodeTag(text[:length]) && c.depth > 0 && len(c.open) == c.depth
	if isNode || c.depth == 0 {
		c.open = append(c.open, run{start: at - 1, elements: len(c.lines), nodes: c.nodes, depth: c.depth})
	}
	if isNode {
		c.nodes++
	}
	c.line += bytes.Count(c.text[c.counted:at], []byte("\n"))
	c.counted = at
	c.lines = append(c.lines, int32(c.line))
	c.values += values
	switch {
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
	c.depth++
	if !closed || text[max(0, length-1)] == '/' {
		c.leave(at+length+1, closed)
	} else if !isNode {
		c.lastOdd = at
	}
	return length, err
}

// isNodeTag reports whether the text between a tag's brackets is that of a <node>.
func isNodeTag(tag []byte) bool {
	const name = "node"
	if len(tag) < len(name) || !bytes.EqualFold(tag[:len(name)], []byte(name)) {
		return false
	}
	rest := tag[len(name):]
	return len(rest) == 0 || rest[0] <= ' ' || rest[0] == '/'
}

var declaration = regexp.MustCompile(`^\?xml[\s?]`)

// markup returns the length of a comment, a CDATA section or an instruction.
func (c *census) markup(at int) (length int, err error) {
	text := c.text[at:]
	for _, brackets := range [...][2]string{{"!--", "-->"}, {"![CDATA[", "]]>"}, {"?", "?>"}} {
		inside, ok := bytes.CutPrefix(text, []byte(brackets[0]))
		if !ok {
			continue
		}
		_, after, _ := bytes.Cut(inside, []byte(brackets[1]))
		length = len(text) - len(after)
		if text[0] != '?' || !declaration.Match(text[:length]) {
			return length, nil
		}
		if len(c.lines) > 0 {
			// The parser would switch to its encoding from here on.
			return 0, errors.New("an XML declaration may stand only at the start of the file")
		}
		c.declaration = c.text[at-1 : at+length]
		return length, nil
	}
	// A document type may quote tags, which would pass for the file's own.
	c.runs, c.runLength = nil, 0
	return 0, nil
}

// leave closes the innermost element, which ends just before the offset end. sound says that its tag was
// well formed; if any is not, the file is not cut into runs.
func (c *census) leave(end int, sound bool) {
	if !sound {
		c.runs, c.runLength = nil, 0
	}
	if c.depth == 0 {
		return
	}
	c.depth--
	if len(c.open) <= c.depth {
		return
	}
	whole := c.open[c.depth]
	whole.plain = c.lastOdd < whole.start
	whole.end, whole.elementsEnd, whole.nodesEnd, whole.parent = end, len(c.lines), c.nodes, -1
	c.open = c.open[:c.depth]
	if c.depth == 0 || end-whole.start > c.runLength {
		return
	}
	if c.depth > 1 {
		whole.parent = int32(c.open[c.depth-1].nodes)
	}
	c.addRun(whole)
}

// addRun adds a whole node to the last run if it follows that and fits, and otherwise as a run of its own.
func (c *census) addRun(whole run) {
	// The node replaces the runs of its descendants.
	last := len(c.runs) - 1
	for last >= 0 && c.runs[last].start > whole.start {
		last--
	}
	c.runs = c.runs[:last+1]
	if last >= 0 {
		r := &c.runs[last]
		follows := r.parent == whole.parent && r.elementsEnd == whole.elements
		if follows && whole.end-r.start <= c.runLength {
			r.end, r.elementsEnd, r.nodesEnd = whole.end, whole.elementsEnd, whole.nodesEnd
			r.plain = c.lastOdd < r.start
			return
		}
	}
	c.runs = append(c.runs, whole)
}

// measureTag finds the ">" that ends a start tag, and counts the quoted values on the way.
// A "<" before it is an error of syntax, such as a lost quote, and stops the search.
func measureTag(text []byte) (length, values int, closed bool) {
	if length, values, ok := measureUsualTag(text); ok {
		return length, values, true
	}
	for i := 0; i < len(text); i++ {
		switch b := text[i]; b {
		case '<':
			return i, values, false
		case '>':
			return i, values, true
		case '"', '\'':
			values++
			for i++; i < len(text) && text[i] != b; i++ {
				if text[i] == '<' {
					return i, values, false
				}
			}
		}
	}
	return len(text), values, false
}

// measureUsualTag is measureTag for a tag with only double quotes and no ">" between them, which can be searched many
// bytes at a time. It reports false for any other.
func measureUsualTag(text []byte) (length, values int, ok bool) {
	const longestUsual = 1024
	length = bytes.IndexByte(text[:min(len(text), longestUsual)], '>')
	if length < 0 {
		return 0, 0, false
	}
	tag := text[:length]
	quotes := bytes.Count(tag, []byte(`"`))
	isUsual := quotes%2 == 0 && bytes.IndexByte(tag, '\'') < 0 && bytes.IndexByte(tag, '<') < 0
	return length, quotes / 2, isUsual
}
