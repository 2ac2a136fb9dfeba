package portable

import (
	"bytes"
	"html"
	"io/fs"
	"path"

	"diorama/internal/slash"
	"diorama/resources/asset"
)

// reference is a path as an XML file has it.
type reference struct {
	written string
	line    int
}

// finder finds where XML files name some files. A scene that has been read holds each name resolved, and so cannot
// tell how it was written.
type finder struct {
	names map[string]bool
	// bases are the last parts of the names. They rule out nearly every attribute before any work is done on it.
	bases map[string]bool
}

func newFinder(names []string) finder {
	f := finder{map[string]bool{}, map[string]bool{}}
	for _, name := range names {
		f.names[name], f.bases[path.Base(name)] = true, true
	}
	return f
}

// referencesIn returns each spelling by which a file's attributes name any of the files, at its first line.
// A file that cannot be read has none.
func (f finder) referencesIn(fsys fs.FS, file string) (found []reference) {
	raw, _ := asset.ReadFile(fsys, file)
	text, _ := asset.Text(raw)
	text = asset.EndLines(text)
	seen, line, counted := map[string]bool{}, 1, 0
	note := func(at int, written []byte) {
		base := written[bytes.LastIndexAny(written, `/\`)+1:]
		if !f.bases[string(base)] || seen[string(written)] {
			return
		}
		seen[string(written)] = true
		if f.names[asset.Join(slash.Dir(file), string(written))] {
			line += bytes.Count(text[counted:at], []byte("\n"))
			counted = at
			found = append(found, reference{string(written), line})
		}
	}
	eachValue(text, func(at int, value []byte) {
		if bytes.IndexByte(value, '&') >= 0 {
			value = []byte(html.UnescapeString(string(value)))
		}
		note(at, value)
		for item := range bytes.SplitSeq(value, []byte(";")) {
			note(at, bytes.TrimSpace(item))
		}
	})
	return found
}

// eachValue visits the quoted texts that follow an equals sign, with their offsets.
func eachValue(text []byte, visit func(at int, value []byte)) {
	for rest := text; ; {
		_, after, found := bytes.Cut(rest, []byte("="))
		rest = bytes.TrimLeft(after, " \t\r\n")
		if !found || len(rest) == 0 {
			return
		}
		if rest[0] != '"' && rest[0] != '\'' {
			continue
		}
		if value, _, isClosed := bytes.Cut(rest[1:], rest[:1]); isClosed {
			visit(len(text)-len(rest), value)
		}
	}
}
