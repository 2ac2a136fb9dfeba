package scene

import (
	"cmp"
	"io/fs"

	"diorama/resources/asset"
	"diorama/scene/internal/relief"
)

// Read returns the terrain with the content of its File and its Image, where it does not hold them yet.
// It takes in what it can, even if it also returns an error, which is an [asset.Problem].
func (t Terrain) Read(fsys fs.FS) (Terrain, error) {
	var fileErr, imageErr error
	if t.lacksSculpt() {
		t.sculpt, fileErr = readAsset(fsys, t.File, relief.Decode)
	}
	if t.lacksImage() {
		t.pictured = ""
		if t.picture, imageErr = readAsset(fsys, t.Image, relief.DecodePicture); imageErr == nil {
			t.pictured = t.Image
		}
	}
	return t, cmp.Or(fileErr, imageErr)
}

func readAsset[T relief.Sculpt | relief.Picture](fsys fs.FS, name Asset, decode func([]byte) (*T, error)) (content *T, err error) {
	stored, _ := asset.Locate(fsys, string(name))
	raw, err := asset.ReadFile(fsys, stored)
	if err == nil {
		content, err = decode(raw)
	}
	if err != nil {
		return nil, asset.ProblemOf(string(name), err)
	}
	return content, nil
}

// HasSculpting reports whether the terrain holds sculpting or paint.
func (t Terrain) HasSculpting() bool { return t.sculpt != nil }

// SameSculpting reports whether two terrains hold the same sculpting and paint, which no field shows.
func (t Terrain) SameSculpting(other Terrain) bool { return t.sculpt.Sum() == other.sculpt.Sum() }

// EncodeSculpting returns what the terrain's File should hold, or nil if it has no sculpting.
func (t Terrain) EncodeSculpting() []byte {
	if t.sculpt == nil {
		return nil
	}
	return t.sculpt.Encode()
}
