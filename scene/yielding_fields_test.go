package scene_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"diorama/scene"
)

// Files from the first release may hold any text under a name that was free then.
// testdata/first-fields.txt has a line for each of that release's elements, with its fields.
func TestNoFieldAddedToAnOldTypeCanRefuseAFile(t *testing.T) {
	raw, err := os.ReadFile("testdata/first-fields.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(raw)) {
		words := strings.Fields(line)
		element, old := words[0], words[1:]
		for _, field := range scene.TypeNamed(element).Fields {
			_, err := field.Parse("some text")
			if err != nil && !field.Yields && !slices.Contains(old, field.Name) {
				t.Errorf(`%s %s needs the tag yields:"true"`, element, field.Name)
			}
		}
	}
}
