package lines

import (
	"bytes"
	"fmt"
	"strings"

	"diorama/resources/asset"
)

// Scanner reads text line by line, and each line word by word.
type Scanner struct {
	// Wavefront turns on comments after # and lines continued by a backslash.
	Wavefront bool

	file string
	text []byte
	// The unread part of the line is text[pos:end], and the next line starts at next.
	pos, end, next int
	// line is the number of the current line. last is that of its last continuation line.
	line, last int
	keyword    [24]byte
	err        error
}

// NewScanner returns a scanner over what [Decode] returned, which it may overwrite.
func NewScanner(file string, text []byte) *Scanner { return &Scanner{file: file, text: text} }

// Next moves to the next line that holds anything. It returns false at the end, or after an error.
func (s *Scanner) Next() bool {
	for s.err == nil && s.next < len(s.text) {
		s.pos, s.line = s.next, s.last+1
		s.extend()
		if !s.More() {
			continue
		}
		for s.Wavefront && s.text[s.end-1] == '\\' && s.next < len(s.text) {
			s.text[s.end-1] = ' '
			s.extend()
		}
		if s.More() {
			return true
		}
	}
	s.pos = s.end
	return false
}

// extend makes the current line reach to the last word before the next line break.
func (s *Scanner) extend() {
	start, end := s.next, len(s.text)
	if i := bytes.IndexByte(s.text[start:], '\n'); i >= 0 {
		end = start + i
	}
	s.next = end + 1
	for end > start && s.text[end-1] <= ' ' {
		end--
	}
	s.end = end
	s.last++
}

// Line returns the number of the current line.
func (s *Scanner) Line() int { return s.line }

// Unfinished reports whether the file ends in the current line, with no line break.
func (s *Scanner) Unfinished() bool { return s.next > len(s.text) }

// Remaining returns the number of bytes after the current line.
func (s *Scanner) Remaining() int { return max(0, len(s.text)-s.next) }

// More reports whether the line has another word.
func (s *Scanner) More() bool {
	line, i := s.text[:s.end], s.pos
	for ; i < len(line); i++ {
		if c := line[i]; c > ' ' {
			s.pos = i
			return c != '#' || !s.Wavefront
		}
	}
	s.pos = i
	return false
}

// Peek returns the next word without moving past it. It is empty at the end of the line.
func (s *Scanner) Peek() []byte {
	if !s.More() {
		return nil
	}
	line, i := s.text[:s.end], s.pos
	for i < len(line) && line[i] > ' ' {
		i++
	}
	return line[s.pos:i]
}

// Word returns the next word.
func (s *Scanner) Word() []byte {
	word := s.Peek()
	s.pos += len(word)
	return word
}

// Keyword returns the start of the next word in lower case. It is valid until the next call.
func (s *Scanner) Keyword() []byte {
	word := s.Word()
	word = word[:min(len(word), len(s.keyword))]
	for i, c := range word {
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		} else if c == 0xa0 && i > 0 && word[i-1] == 0xc2 {
			// Text pasted from a web page has these, and its lines would be skipped as unknown.
			s.Failf("%q holds a no-break space; use plain spaces", word)
		}
		s.keyword[i] = c
	}
	return s.keyword[:len(word)]
}

// Take moves past c if that is the very next byte.
func (s *Scanner) Take(c byte) bool {
	if s.pos < s.end && s.text[s.pos] == c {
		s.pos++
		return true
	}
	return false
}

// EndOfWord reports whether the last thing read ended a word.
func (s *Scanner) EndOfWord() bool {
	return s.pos >= s.end || s.text[s.pos] <= ' ' || s.Wavefront && s.text[s.pos] == '#'
}

// Rest returns the remainder of the line, as a name that may hold spaces.
func (s *Scanner) Rest() string {
	rest := string(s.text[s.pos:s.end])
	s.pos = s.end
	if s.Wavefront {
		// "Material #25" is a name, so here only a # that stands alone starts a comment.
		rest, _, _ = strings.Cut(rest, " # ")
	}
	return strings.Trim(rest, " \t\r\n")
}

// Quoted returns the text from a quotation mark to the line's last one, or false if none is next.
func (s *Scanner) Quoted() (string, bool) {
	if !s.More() || !s.Take('"') {
		return "", false
	}
	i := bytes.LastIndexByte(s.text[s.pos:s.end], '"')
	if i < 0 {
		return s.Rest(), true
	}
	text := string(s.text[s.pos : s.pos+i])
	s.pos += i + 1
	return text, true
}

// SkipRaw skips n bytes that start on the next line, and the rest of the line on which they end.
func (s *Scanner) SkipRaw(n int) {
	if n > s.Remaining() {
		s.Failf("the file ends within these %d bytes of data", n)
		return
	}
	// A file that was converted to CRLF still counts each line break as one byte.
	converted := s.next
	for range n {
		if converted < len(s.text) && s.text[converted] == '\r' {
			converted++
		}
		converted++
	}
	stop := s.next + n
	if converted < len(s.text) && (s.text[converted] == '\r' || s.text[converted] == '\n') {
		stop = converted
	}
	for s.next < stop {
		s.extend()
	}
	s.pos = s.end
}

// Failf records an error on the current line, unless there is one already.
func (s *Scanner) Failf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if s.Unfinished() && !strings.HasPrefix(message, "the file ends") {
		message += "; the file ends here, and may be cut short"
	}
	s.Fail(asset.Errorf(s.file, max(s.line, 1), "%s", message))
}

// Fail records an error, unless there is one already, and drops the rest of the line.
func (s *Scanner) Fail(p asset.Problem) {
	if s.err == nil {
		s.err = p
	}
	s.pos = s.end
}

// Err returns the first error.
func (s *Scanner) Err() error { return s.err }
