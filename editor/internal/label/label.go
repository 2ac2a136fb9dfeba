// Package label words the numbers and names that the editor shows.
//
// Panels ask for the same text in every frame, so the answers are remembered and an idle frame allocates nothing.
package label

import (
	"strconv"
	"strings"

	"diorama/editor/internal/memo"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
)

// Separator stands between the items of a status line.
const Separator = "   ·   "

// These are remembered forms of the usual ways to make text.
var (
	Size    = memo.Func(func(bytes int64) string { return resources.Size(bytes).String() })
	ID      = memo.Func(scene.ID.String)
	Problem = memo.Func(asset.Problem.Error)
	Lower   = memo.Func(strings.ToLower)
	Tenths  = memo.Func(func(n float64) string { return strconv.FormatFloat(n, 'f', 1, 64) })
	Digits  = memo.Func(strconv.Itoa)
)

type fileInFolder struct{ folder, name string }

var relative = memo.Func(func(f fileInFolder) string { return asset.Relative(f.folder, f.name) })

// Path returns a file's name as seen from a folder.
func Path(folder, name string) string { return relative(fileInFolder{folder, name}) }

// Thousands returns a count with commas between its groups of digits.
func Thousands(n int) string {
	if n < 1000 {
		return Digits(n)
	}
	lastThree := Digits(1000 + n%1000)[1:]
	return memo.Join(Thousands(n/1000), ",", lastThree)
}

// Count returns a number with its noun, such as "1 node" or "1,200 nodes".
func Count(n int, noun string) string {
	if n == 1 {
		return memo.Join("1 ", noun)
	}
	return memo.Join(Thousands(n), " ", noun, "s")
}

// HasWords reports whether text holds each of the words of a query, in any order.
func HasWords(text, query string) bool {
	for word := range strings.FieldsSeq(query) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
