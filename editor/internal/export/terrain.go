package export

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"slices"

	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
)

// No other engine blends a terrain's four layers, so they are baked into one picture that lies over all of it.
// The first and last texels of each row lie on the terrain's edges.

// bakedTerrain is a terrain's picture, and its chunks laid out for that.
type bakedTerrain struct {
	texture string
	meshes  map[*asset.Mesh]*asset.Mesh
}

// applyTo makes a surface show the picture, if it is one of the chunks. b may be nil.
func (b *bakedTerrain) applyTo(s *asset.Surface) {
	if b == nil || b.meshes[s.Mesh] == nil {
		return
	}
	s.Mesh = b.meshes[s.Mesh]
	for _, t := range s.Material.Maps() {
		t.SecondUVs = t.Name != ""
	}
	s.Material.Texture = asset.Texture{Name: b.texture, WrapU: asset.Clamp, WrapV: asset.Clamp}
	// Ground this rough has next to no highlight, so its own specular colour is not worth a warning at each export.
	if s.Material.Roughness == 1 {
		s.Material.Specular = asset.DefaultMaterial().Specular
	}
}

// bakeTerrain returns the picture of the terrain among what a node draws, or nil if it needs none.
func (e *exporter) bakeTerrain(entries []scene.Entry, drawn []drawing, f *figure) *bakedTerrain {
	terrain, isTerrain := scene.First[scene.Terrain](entries)
	if !isTerrain || !e.withImages {
		return nil
	}
	chunks := slices.DeleteFunc(slices.Clone(drawn), func(d drawing) bool { return d.Piece.Mesh.Weights == nil })
	if len(chunks) == 0 {
		return nil
	}
	shading := chunks[0].shading
	if shading.Texture.Name != "" {
		if shading.Layers != (scene.Layers{}) {
			f.lose("a terrain whose material has a texture shows its layers' plain colours")
		}
		return nil
	}
	hasOtherMaps := slices.ContainsFunc(shading.Maps(), func(t *asset.Texture) bool { return t.Name != "" })
	key := fmt.Appendln(nil, shading.Layers, hasOtherMaps)
	for _, d := range chunks {
		key = append(key, d.Piece.MeshName...)
	}
	if e.terrains[string(key)] == nil {
		e.terrains[string(key)] = e.bake(groundOf(terrain, chunks), shading.Layers, hasOtherMaps)
	}
	return e.terrains[string(key)]
}

// bake makes a ground's picture. With keepUVs, the chunks' own layout, in metres, becomes their second.
func (e *exporter) bake(g *ground, layers scene.Layers, keepUVs bool) *bakedTerrain {
	var encoded []byte
	side := g.side
	if layers == (scene.Layers{}) {
		encoded = pngOf(&asset.Image{Width: side, Height: side, Pix: g.colours})
	} else {
		picture := g.blend(e.layerImages(layers), layers)
		side = picture.Rect.Dx()
		if e.traits.lacksJPEG {
			encoded = pngOf(&asset.Image{Width: side, Height: side, Pix: picture.Pix})
		} else {
			encoded = jpegOf(picture)
		}
	}
	b := &bakedTerrain{texture: asset.ContentName(encoded), meshes: map[*asset.Mesh]*asset.Mesh{}}
	e.addImage(b.texture, asset.Embedded{Label: "terrain", Encoded: encoded})
	for _, chunk := range g.chunks {
		m := copyOf(chunk)
		m.Colours, m.UVs = nil, make([]mgl32.Vec2, len(m.Positions))
		if keepUVs {
			m.SecondUVs = chunk.UVs
		}
		for i, p := range m.Positions {
			for axis, metres := range [2]float32{p[0], p[2]} {
				m.UVs[i][axis] = float32((g.fraction(metres)*float64(side-1) + 0.5) / float64(side))
			}
		}
		b.meshes[chunk] = m
	}
	return b
}

func jpegOf(picture *image.RGBA) []byte {
	var encoded bytes.Buffer
	_ = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 90}) // A buffer takes all.
	return encoded.Bytes()
}

// layerImages returns the textures of a terrain's layers. One that is empty, or cannot be read, is nil.
func (e *exporter) layerImages(layers scene.Layers) (images [4]*asset.Image) {
	for i, name := range layers.Textures {
		texture := e.texture(name)
		if texture == nil {
			continue
		}
		stored := texture.Key().Name
		encoded, err := asset.ReadFile(e.library.FS(), stored)
		if err == nil {
			images[i], err = formats.DecodeImage(stored, encoded)
		}
		if err != nil {
			e.reportImage(stored, err)
		}
	}
	return images
}
