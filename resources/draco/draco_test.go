//go:build cgo && !nodraco

package draco_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/resources/asset"
	"diorama/resources/formats"
)

// sample returns a GLB, and the place where its compressed mesh starts.
func sample(t testing.TB, name string) (glb []byte, start int) {
	glb, err := os.ReadFile("../formats/testdata/assets/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return glb, bytes.Index(glb, []byte("DRACO"))
}

func read(glb []byte) (*asset.Model, error) {
	return formats.ReadModel(fstest.MapFS{"m.glb": {Data: glb}}, "m.glb", nil)
}

func TestADamagedMeshGivesAMessage(t *testing.T) {
	glb, start := sample(t, "gltf_draco.glb")
	damaged := bytes.Clone(glb)
	copy(damaged[start+11:], bytes.Repeat([]byte{0xff}, 4))
	if _, err := read(damaged); err == nil || !strings.Contains(err.Error(), "Draco mesh: it is damaged") {
		t.Errorf("got %v", err)
	}
	if _, err := read(glb); err != nil {
		t.Errorf("after a damaged file, an intact one gives %v", err)
	}
}

// FuzzDraco overwrites a part of a compressed mesh.
func FuzzDraco(f *testing.F) {
	names := []string{"gltf_draco.glb", "gltf_draco_ring.glb", "gltf_draco_sequential.glb"}
	for i := range names {
		f.Add(uint8(i), uint16(12), []byte{0xff, 0xff, 0xff, 0x7f})
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint16, patch []byte) {
		glb, start := sample(t, names[int(which)%len(names)])
		copy(glb[start+int(at)%(len(glb)-start):], patch)
		_, err := read(glb)
		if _, isProblem := errors.AsType[asset.Problem](err); err != nil && !isProblem {
			t.Errorf("%#v is no problem with a file", err)
		}
	})
}
