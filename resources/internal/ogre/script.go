package ogre

import (
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/source"
)

// statement is a line of a script, with the block in braces that may follow it.
type statement struct {
	at      source.Place
	keyword string
	values  []string
	// parent is the name after a colon: the block that this one starts from.
	parent  string
	body    []*statement
	isBlock bool
}

// parseScript returns the top-level statements of a material script, and counts its words.
func parseScript(file, text string, words *int) ([]*statement, error) {
	open, line := []*statement{{}}, 1
	var current *statement
	inherits := false
	for text != "" {
		block, length := open[len(open)-1], 1
		switch c := text[0]; {
		case c == '\n':
			current = nil
		case c <= ' ':
		case strings.HasPrefix(text, "//"):
			length = strings.IndexByte(text, '\n')
			if length < 0 {
				length = len(text)
			}
		case strings.HasPrefix(text, "/*"):
			length = strings.Index(text[2:], "*/") + 4
			if length < 4 {
				return nil, asset.Errorf(file, line, "the file ends within this comment")
			}
		case c == '{':
			if len(block.body) == 0 || block.body[len(block.body)-1].isBlock {
				return nil, asset.Errorf(file, line, "nothing says what this { opens")
			} else if len(open) > source.MaxDepth {
				return nil, asset.Errorf(file, line, "braces nest more than %d deep", source.MaxDepth)
			}
			opened := block.body[len(block.body)-1]
			opened.isBlock = true
			open = append(open, opened)
			current = nil
		case c == '}':
			if len(open) == 1 {
				return nil, asset.Errorf(file, line, "this } closes nothing")
			}
			open, current = open[:len(open)-1], nil
		case c == ':' && current != nil:
			inherits = true
		default:
			var word string
			word, length = firstWord(text)
			if length == 0 {
				return nil, asset.Errorf(file, line, "a quotation mark is not closed")
			}
			*words++
			switch {
			case *words > maxWords:
				return nil, asset.Errorf(file, line, "%s", source.TooMany("words in material scripts", maxWords))
			case current == nil:
				current = &statement{at: source.Place{File: file, Line: line}, keyword: strings.ToLower(word)}
				block.body = append(block.body, current)
			case inherits:
				current.parent = word
			default:
				current.values = append(current.values, word)
			}
			inherits = false
		}
		line += strings.Count(text[:length], "\n")
		text = text[length:]
	}
	last := open[len(open)-1]
	if len(open) > 1 {
		return nil, asset.Errorf(file, last.at.Line,
			"the file ends before this %.40s is closed; it may have been cut short", last.keyword)
	}
	return open[0].body, nil
}

// firstWord returns a bare or quoted word and its length in the text, which is 0 if its quotes are not closed.
func firstWord(text string) (word string, length int) {
	if text[0] == '"' {
		end := 1 + strings.IndexAny(text[1:], "\"\n")
		if end == 0 || text[end] != '"' {
			return "", 0
		}
		return text[1:end], end + 1
	}
	for length = 1; length < len(text); length++ {
		// A colon inside a word is part of a name or a path.
		c := text[length]
		if c <= ' ' || c == '{' || c == '}' || c == ':' && (length+1 == len(text) || text[length+1] <= ' ') {
			break
		}
	}
	return text[:length], length
}
