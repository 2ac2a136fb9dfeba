package ui

import (
	"sort"
	"strings"
	"unicode/utf8"

	"diorama/editor/internal/memo"
)

var oneLine = memo.Func(strings.NewReplacer("\n", " ", "\r", " ", "\t", " ").Replace)

// Fit returns text as one line, cut with an ellipsis if it is wider than width.
func (k *Kit) Fit(text string, width float32) string {
	text = oneLine(text)
	if k.Width(text) <= width {
		return text
	}
	room := width - k.Width("…")
	tooLong := sort.Search(len(text), func(i int) bool { return k.Width(text[:runeStart(text, i)]) > room })
	return memo.Join(text[:runeStart(text, max(0, tooLong-1))], "…")
}

// FitEnd is Fit for a path, whose end matters most.
func (k *Kit) FitEnd(text string, width float32) string {
	text = oneLine(text)
	if k.Width(text) <= width {
		return text
	}
	room := width - k.Width("…")
	from := sort.Search(len(text)-1, func(i int) bool { return k.Width(text[runeStart(text, i):]) <= room })
	return memo.Join("…", text[runeStart(text, from):])
}

func runeStart(text string, i int) int {
	for i > 0 && !utf8.RuneStart(text[i]) {
		i--
	}
	return i
}

// TwoLines breaks a name that is wider than width, after a separator if it has one.
// The second line keeps the name's end.
func (k *Kit) TwoLines(name string, width float32) [2]string {
	name = oneLine(name)
	if k.Width(name) <= width {
		return [2]string{name}
	}
	first := strings.TrimSuffix(k.Fit(name, width), "…")
	if i := strings.LastIndexAny(first, "_- ."); i > len(first)/3 {
		first = first[:i+1]
	}
	return [2]string{first, k.FitEnd(strings.TrimPrefix(name, first), width)}
}

// wrap appends the lines into which text breaks, between words, to fit a width.
func (k *Kit) wrap(lines []string, text string, width float32) []string {
	start, fits := 0, 0
	for end := range len(text) + 1 {
		if end < len(text) && text[end] != ' ' {
			continue
		}
		if fits > start && k.Width(text[start:end]) > width {
			lines, start = append(lines, text[start:fits]), fits+1
		}
		fits = end
	}
	return append(lines, text[start:])
}
