//go:build linux

package editor_test

import (
	"os"
	"testing"

	"diorama/engine"
	"diorama/resources/asset"
)

func TestAnExportHasTheUnsavedScene(t *testing.T) {
	d, square := openLevel(t)
	d.click(centre(square))
	d.key("Delete")
	d.run("export scene gltf")
	d.answer("Save File", "out.glb")
	d.await("the export", func() bool {
		_, err := os.Stat(d.path("out.glb"))
		return err == nil
	})
	w, err := engine.Load(asset.Disk{}, d.path("out.glb"))
	if err != nil {
		t.Fatal(err)
	}
	wantNames(t, names(w.Scene(), nil), "Camera", "Green", "Blue")
}
