// Package mentions finds which side files the scenes in a folder name.
//
// It searches their text instead of parsing it. That is many times faster, and a scene that does not
// open today, such as one with conflict markers, still needs its side files once it has been mended.
package mentions

import (
	"bytes"
	"html"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/xmlio/internal/replace"
)

// In returns the names on [asset.Disk] of the files with an extension, such as ".terrain", that a scene mentions.
// A file that cannot be read, or is no scene, mentions none.
func In(scene, extension string) (names []string) {
	if !mayBeScene(scene) {
		return nil
	}
	raw, _ := asset.ReadFile(asset.Disk{}, scene)
	text, _ := asset.Text(raw)
	folder := slash.Dir(scene)
	for _, value := range valuesEndingIn(text, extension) {
		names = append(names, asset.Join(folder, html.UnescapeString(value)))
	}
	return names
}

// valuesEndingIn returns the quoted texts that end in an extension, in any letter case.
func valuesEndingIn(text []byte, extension string) (values []string) {
	for dot := 0; ; dot++ {
		next := bytes.IndexByte(text[dot:], '.')
		dot += next
		end := dot + len(extension)
		if next < 0 || end >= len(text) {
			return values
		}
		quote := text[end]
		if (quote == '"' || quote == '\'') && strings.EqualFold(string(text[dot:end]), extension) {
			start := bytes.LastIndexByte(text[:dot], quote) + 1
			values = append(values, string(text[start:end]))
		}
	}
}

// mayBeScene reports whether a file starts as XML does. The name cannot tell: a backup may be level.xml.bak.
func mayBeScene(name string) bool {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	if strings.EqualFold(path.Ext(name), ".xml") {
		return true
	}
	file, err := os.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 256))
	text, _ := asset.Text(head)
	return bytes.HasPrefix(bytes.TrimSpace(text), []byte("<"))
}

// Set is files that are mentioned. It knows a file by any of its names.
type Set struct{ files []os.FileInfo }

// InFolder returns the existing files with an extension that the scenes in a folder mention,
// leaving out the scene whose real name is except.
func InFolder(folder, extension, except string) Set {
	var set Set
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed shows no scenes.
	for _, entry := range entries {
		scene := slash.Join(folder, entry.Name())
		if entry.Type()&os.ModeSymlink != 0 {
			scene = replace.RealName(scene)
		}
		if scene == except || replace.IsTemporary(scene) {
			continue
		}
		for _, name := range In(scene, extension) {
			if info, err := stat(name); err == nil {
				set.files = append(set.files, info)
			}
		}
	}
	return set
}

// Has reports whether a name leads to one of the files.
func (s Set) Has(name string) bool {
	info, err := stat(name)
	return err == nil && slices.ContainsFunc(s.files, func(file os.FileInfo) bool { return os.SameFile(info, file) })
}

// stat finds a file in any letter case, as reading a scene does.
func stat(name string) (os.FileInfo, error) {
	stored, _ := asset.Locate(asset.Disk{}, name)
	return os.Stat(stored)
}
