package export_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// texts are files by name. Scene files leave out their root element, so that their first node is on line 1.
type texts map[string]string

// fencePNG is a texture whose left half is a hole.
func fencePNG() string {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	img.Pix[7] = 255
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, img)
	return encoded.String()
}

// line returns a node's line for a scene file.
func line(name, position, components string) string {
	return fmt.Sprintf("<node name=%q position=%q>%s</node>\n", name, position, components)
}

func prefab(src string) string { return fmt.Sprintf("<prefab src=%q/>", src) }

func section(src string) string { return fmt.Sprintf(`<section src=%q load="10" unload="20"/>`, src) }
