package engine_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
)

func TestASceneOverItsGPUBudgetSaysSo(t *testing.T) {
	var texture bytes.Buffer
	if err := png.Encode(&texture, image.NewGray(image.Rect(0, 0, 512, 512))); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{
		"a.png": {Data: texture.Bytes()},
		"a.xml": {Data: []byte(`<diorama><node><quad texture="a.png"/></node></diorama>`)},
	}
	for _, mode := range []resources.TextureMode{resources.StreamedTextures, resources.CheckedTextures} {
		w, err := engine.NewLibrary(resources.Options{FS: files, Textures: mode}).Load("a.xml")
		if err != nil || len(w.Problems()) > 0 {
			t.Fatal(err, w.Problems())
		}
		// The texels alone would fit. Their mipmaps do not.
		w.Library().SetBudgets(resources.Budgets{GPU: 1200 << 10})
		want := fmt.Sprintf("a.xml: what is loaded takes 1.3 MiB at full detail, over the GPU budget of %v; "+
			"textures get coarser to fit", resources.Size(1200<<10))
		if got := w.Problems(); len(got) != 1 || got[0].Severity != asset.Warning || got[0].Error() != want {
			t.Errorf("in mode %d the problems are %v, want a warning: %s", mode, got, want)
		}
	}
}
