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
		t.pictureName = ""
		t.picture, imageErr = readAsset(fsys, t.Image, relief.DecoderFor(string(t.Image)))
		if imageErr == nil {
			t.pictureName = t.Image
		}
	}
	return t, cmp.Or(fileErr, imageErr)
}

func readAsset[T any](fsys fs.FS, name Asset, decode func([]byte) (*T, error)) (*T, error) {
	stored, _ := asset.Locate(fsys, string(name))
	raw, err := asset.ReadFile(fsys, stored)
	if err != nil {
		return nil, asset.ProblemOf(string(name), err)
	}
	content, err := decode(raw)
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

// SideFile implements [Bulky].
func (t Terrain) SideFile() SideFile {
	side := SideFile{Name: t.File, Revision: t.Revision}
	if t.sculpt != nil {
		side.Content = sculpting{t.sculpt}
	}
	return side
}

// WithSideFile implements [Bulky].
func (t Terrain) WithSideFile(side SideFile) Bulky {
	t.File, t.Revision, t.sculpt = side.Name, side.Revision, sculptOf(side.Content)
	return t
}

// ReadFiles implements [Bulky]. It is [Terrain.Read].
func (t Terrain) ReadFiles(fsys fs.FS) (Bulky, error) { return t.Read(fsys) }

// sculpting is the content of a terrain's side file.
type sculpting struct{ *relief.Sculpt }

// sculptOf returns the sculpt in a terrain's side file, or nil if it has no content.
func sculptOf(content SideContent) *relief.Sculpt {
	s, _ := content.(sculpting)
	return s.Sculpt
}

// Merge implements [SideContent].
func (s sculpting) Merge(base, theirs SideContent) (SideContent, string) {
	merged, conflict := relief.Merge(sculptOf(base), s.Sculpt, sculptOf(theirs))
	return sculpting{merged}, conflict
}
