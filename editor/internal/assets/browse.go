package assets

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"diorama/engine"
)

// In returns the folders and files of a listing that lie directly in a folder.
func (l Listing) In(folder string) (folders, files []string) {
	prefix := strings.TrimSuffix(folder, "/") + "/"
	// Folders has a limit of its own, so the files' folders count too.
	for i, name := range slices.Concat(l.Files, l.Folders) {
		rest, within := strings.CutPrefix(name, prefix)
		first, _, deeper := strings.Cut(rest, "/")
		switch {
		case !within || rest == "":
		case deeper || i >= len(l.Files):
			folders = append(folders, prefix+first)
		default:
			files = append(files, name)
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders), files
}

// fit is how well a word fits a file, the best first.
type fit int

const (
	wholeName fit = iota
	startOfName
	wordOfName
	insideName
	// inPath is a word that is only in the file's folders, or its extension.
	inPath
)

func fitOf(word, stem string) fit {
	at := strings.Index(stem, word)
	switch {
	case stem == word:
		return wholeName
	case at == 0:
		return startOfName
	case at < 0:
		return inPath
	}
	for _, separator := range []string{"_", "-", " ", "."} {
		if strings.Contains(stem, separator+word) {
			return wordOfName
		}
	}
	return insideName
}

// Rank returns the files whose paths below root hold every word of a query, in any letter case.
// The best come first, so "wall" gives wall, wall_corner, stairs_wall, drywall and then walls/arch.
func Rank(files []string, root, query string) []string {
	type match struct {
		name string
		fit  fit
	}
	words := strings.Fields(strings.ToLower(query))
	var matches []match
	for _, name := range files {
		below := strings.ToLower(strings.TrimPrefix(name, root))
		if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(below, word) }) {
			continue
		}
		m := match{name: name}
		for _, word := range words {
			if word != path.Base(below) {
				m.fit += fitOf(word, engine.NameOf(below))
			}
		}
		matches = append(matches, m)
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.fit, b.fit) })
	ranked := make([]string, len(matches))
	for i, m := range matches {
		ranked[i] = m.name
	}
	return ranked
}
