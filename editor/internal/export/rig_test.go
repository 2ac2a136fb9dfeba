package export_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path"
	"strings"
	"testing"

	"diorama/editor/internal/export"
	"diorama/engine"
	"diorama/internal/exporttest"
	"diorama/resources/asset"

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

const ogreSamples = "../../../xmlio/testdata/ogre"

// folder is a folder on disk that starts with the Ogre samples and some more files.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T, files texts) folder {
	f := folder{t, path.Dir(asset.DiskPath(t.TempDir() + "/x"))}
	f.must(os.CopyFS(f.dir, os.DirFS(ogreSamples)))
	for name, text := range files {
		if path.Ext(name) == ".xml" {
			text = "<diorama>" + text + "</diorama>"
		}
		f.must(os.WriteFile(f.dir+"/"+name, []byte(text), 0o666))
	}
	return f
}

func (f folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) load(name string) *engine.World {
	f.Helper()
	w, err := engine.Load(asset.Disk{}, asset.Join(f.dir, name))
	f.must(err)
	return w
}

func (f folder) write(w *engine.World, name string) ([]asset.Problem, error) {
	problems, err := export.Write(f.Context(), w, name, export.Options{}, func(int, int) {})
	if err == nil {
		err = exporttest.Validate(name)
	}
	return problems, err
}

func (f folder) holds(text string, wanted ...string) {
	f.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			f.Errorf("no %s in\n%s", want, text)
		}
	}
}
