package source

import (
	"path"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/picture"
)

// Embed adds an encoded image to the model, and returns the name by which textures refer to it.
func (s *Source) Embed(label string, encoded []byte) string {
	name := asset.ContentName(encoded)
	if s.Model.Images == nil {
		s.Model.Images = map[string]asset.Embedded{}
	}
	if _, ok := s.Model.Images[name]; !ok {
		s.Model.Images[name] = asset.Embedded{Label: label, Encoded: encoded}
	}
	return name
}

// Decode returns the image of a texture, which is embedded or a file. The model then depends on that file.
// Readers call it only where a material cannot be understood without its texels.
func (s *Source) Decode(name string) (*asset.Image, error) {
	if image, ok := s.Model.Images[name]; ok {
		return picture.Decode(s.Name+"#"+image.Label, image.Encoded)
	}
	encoded, err := s.Read(name)
	if err != nil {
		return nil, err
	}
	return picture.Decode(name, encoded)
}

// DecodePair is Decode for two textures that are to be combined. One whose name is empty gives nil.
// It fails once a file has had more combined than any real model needs, since a few bytes can ask for each.
func (s *Source) DecodePair(first, second string) (a, b *asset.Image, err error) {
	var images [2]*asset.Image
	for i, name := range [2]string{first, second} {
		if name == "" {
			continue
		}
		if s.combinedTexels > maxCombinedTexels {
			return nil, nil, asset.Errorf(s.Name, 0, "%s", TooMany("texels in maps to combine", maxCombinedTexels))
		}
		images[i], err = s.Decode(name)
		if err != nil {
			return nil, nil, err
		}
		s.combinedTexels += images[i].Width * images[i].Height
	}
	return images[0], images[1], nil
}

const maxCombinedTexels = 1 << 30

// twinOf returns an image that is called as ref is, apart from its extension, or "" if there is none.
// Artists paint in one format and ship another, and their models go on naming the first.
func (s *Source) twinOf(at Place, ref string) string {
	stem := strings.TrimSuffix(ref, path.Ext(ref))
	for _, extension := range picture.Extensions() {
		if found := s.OptionalTexture(at, stem+"."+extension); found != "" {
			return found
		}
	}
	return ""
}

// isImage reports whether a name has the extension of an image that can be read.
func isImage(name string) bool {
	return slices.Contains(picture.Extensions(), strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")))
}
