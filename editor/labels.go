package editor

import (
	"strconv"
	"strings"

	"diorama/editor/internal/memo"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
)

// This file has the wording of numbers. What every frame shows is remembered.

var (
	sizeText    = memo.Func(func(bytes int64) string { return resources.Size(bytes).String() })
	idText      = memo.Func(scene.ID.String)
	problemText = memo.Func(asset.Problem.Error)
	lower       = memo.Func(strings.ToLower)
	tenths      = memo.Func(func(n float64) string { return strconv.FormatFloat(n, 'f', 1, 64) })
	digits      = memo.Func(strconv.Itoa)
	// fromFolder takes a folder and a file's name.
	fromFolder = memo.Func(func(names [2]string) string { return asset.Relative(names[0], names[1]) })
)

// apart stands between the items of a status line.
const apart = "   ·   "

func thousands(n int) string {
	if n >= 1000 {
		return memo.Join(thousands(n/1000), ",", digits(1000 + n%1000)[1:])
	}
	return digits(n)
}

func counted(n int, noun string) string {
	return memo.Join(thousands(n), " ", noun, pick(n == 1, "", "s"))
}

func containsAll(text, words string) bool {
	for word := range strings.FieldsSeq(words) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
