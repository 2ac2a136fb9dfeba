package program

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"time"
	"unicode"
)

// The limits of a log. Earlier lines are dropped, and a longer line is broken.
const (
	maxLines     = 10_000
	maxLineBytes = 2000
)

// wakePause keeps a program that prints all the time from making the editor draw all the time.
const wakePause = 100 * time.Millisecond

// Log keeps the last lines that a program has printed, as plain text. Any goroutine may call its methods.
type Log struct {
	wake func()

	mutex sync.Mutex
	// lines only grows at its end and shrinks at its start, so a reader can keep a slice of it.
	lines   []string
	dropped int
	// open is the line that has yet to end, and openText its plain form.
	open     []byte
	openText string
	waking   bool
}

// Text is a log at one moment.
type Text struct {
	// Dropped counts the lines before the first that is kept.
	Dropped int
	lines   []string
	open    string
}

// Len returns the number of lines, with a last one that has not ended.
func (t Text) Len() int {
	if t.open != "" {
		return len(t.lines) + 1
	}
	return len(t.lines)
}

// Line returns a line, counted from 0.
func (t Text) Line(index int) string {
	if index == len(t.lines) {
		return t.open
	}
	return t.lines[index]
}

// String returns all the lines.
func (t Text) String() string {
	var all strings.Builder
	for i := range t.Len() {
		all.WriteString(t.Line(i) + "\n")
	}
	return all.String()
}

// Text returns what the log holds now.
func (l *Log) Text() Text {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return Text{Dropped: l.dropped, lines: l.lines, open: l.openText}
}

// Write implements io.Writer. It never fails.
func (l *Log) Write(printed []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, b := range printed {
		isContinuation := b&0xc0 == 0x80
		isFull := len(l.open) >= maxLineBytes && !isContinuation || len(l.open) >= 2*maxLineBytes
		if b == '\n' || isFull {
			l.endLine()
		}
		if b != '\n' {
			l.open = append(l.open, b)
		}
	}
	l.openText = plain(l.open)
	l.wakeSoon()
	return len(printed), nil
}

func (l *Log) endLine() {
	l.lines = append(l.lines, plain(l.open))
	l.open = l.open[:0]
	if len(l.lines) > maxLines {
		l.lines = l.lines[1:]
		l.dropped++
	}
}

func (l *Log) wakeSoon() {
	if l.waking {
		return
	}
	l.waking = true
	time.AfterFunc(wakePause, func() {
		l.mutex.Lock()
		l.waking = false
		l.mutex.Unlock()
		l.wake()
	})
}

// terminalCodes matches the sequences that colour a terminal's text, move its cursor or set its title.
var terminalCodes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))`)

// plain returns a line much as a terminal would leave it, without colours.
func plain(line []byte) string {
	// A progress bar goes back to the start of its line, and writes it again.
	line = bytes.TrimRight(line, "\r")
	line = line[bytes.LastIndexByte(line, '\r')+1:]
	text := terminalCodes.ReplaceAllString(string(line), "")
	text = strings.ReplaceAll(text, "\t", "    ")
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, text)
}
