package extract

import (
	"fmt"
	"iter"

	"diorama/editor/internal/document"
	"diorama/scene"
)

// BrokenBySelection returns a sentence for each reference that [MakePrefab] or [MakeSection] would break,
// and for the active camera if that would leave the scene.
func BrokenBySelection(d *document.Document) []string {
	return broken(d.Scene, func(n scene.Node) int {
		if d.Selection.Covers(n) {
			return 1
		}
		return 0
	})
}

// broken says what breaks if each node goes to the file that fileOf numbers. The scene's own is 0.
// An id means nothing outside its file, so a reference holds only if its two ends stay together.
func broken(s *scene.Scene, fileOf func(scene.Node) int) (sentences []string) {
	if camera, ok := s.ByID(s.Camera()); ok && fileOf(camera) != 0 {
		sentence := fmt.Sprintf("The active camera, %s, would leave the scene.", quoted(s, camera))
		sentences = append(sentences, sentence)
	}
	for r := range references(s) {
		if fileOf(r.from) != fileOf(r.to) {
			sentences = append(sentences, fmt.Sprintf("The %s of %s refers to %s, which would be in another file.",
				r.component, quoted(s, r.from), quoted(s, r.to)))
		}
	}
	return sentences
}

func quoted(s *scene.Scene, n scene.Node) string {
	if s.Name(n) == "" {
		return "the unnamed node " + s.ID(n).String()
	}
	return `"` + s.Name(n) + `"`
}

// reference is a field of a component of one node, which names another.
type reference struct {
	from, to  scene.Node
	component string
}

// references yields those of a scene that lead to one of its nodes.
func references(s *scene.Scene) iter.Seq[reference] {
	return func(yield func(reference) bool) {
		for n := range s.All() {
			for _, e := range s.Entries(n) {
				for _, field := range scene.TypeOf(e.Component).Fields {
					if field.Kind != scene.ReferenceKind || !field.Applies(e.Component) {
						continue
					}
					to, found := s.ByID(field.Get(e.Component).Node)
					if found && !yield(reference{n, to, e.Component.Element()}) {
						return
					}
				}
			}
		}
	}
}
