package xmlio

import (
	"bytes"
	"strconv"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"
)

// EncodeProject returns a project in the saved form. As with a scene, reading and saving changes no byte of
// that, an edit changes only its own lines, and what Diorama does not know is kept.
func EncodeProject(p *project.Project) []byte {
	w := writer{dir: p.Folder(), assets: map[string]string{}}
	root := orEmpty(p.Foreign)
	w.prologue(root)
	w.open("project", 0)
	w.attribute("version", strconv.Itoa(projectVersion))
	if w.endTag(root, len(p.Items) > 0) {
		for _, item := range p.Items {
			w.projectItem(item, 1)
		}
		w.close("project", root, 0)
	}
	w.markup(p.Trailer, 0)
	if p.CRLF {
		return bytes.ReplaceAll(w.out.Bytes(), []byte("\n"), []byte("\r\n"))
	}
	return w.out.Bytes()
}

// SaveProject writes a project to its file on [asset.Disk], unless that would change nothing.
func SaveProject(p *project.Project) error {
	text := EncodeProject(p)
	if _, err := DecodeProject(p.Name, text); err != nil {
		cause := asset.ProblemOf(p.Name, err).Message
		return asset.Errorf(p.Name, 0, "cannot save what would not open again: %s", cause)
	}
	if holds(p.Name, text) {
		return nil
	}
	return WriteFile(p.Name, text)
}

func (w *writer) projectItem(item project.Item, depth int) {
	if _, isUnknown := item.Component.(scene.Unknown); isUnknown {
		w.component(item.Entry, depth)
		return
	}
	foreign, table := orEmpty(item.Foreign), project.Table(item.Component.Element())
	w.markup(foreign.Before, depth)
	w.open(table.Element, depth)
	for _, field := range table.Fields {
		// A field's kind is written even if it is the default, for whoever reads the file.
		if v := field.Get(item.Component); !v.Equal(field.Default()) || field.Name == "kind" {
			w.value(field, v)
		}
	}
	if w.endTag(foreign, len(item.Fields) > 0) {
		for _, field := range item.Fields {
			w.projectItem(project.Item{Entry: field}, depth+1)
		}
		w.close(table.Element, foreign, depth)
	}
}
