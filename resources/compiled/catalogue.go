package compiled

import (
	"fmt"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/compiled/internal/wire"
)

// Where a texture's image is.
const (
	noTexture uint8 = iota
	fileTexture
	embeddedTexture
)

// The smallest sizes of a catalogue's records, in bytes.
const (
	imageRecordSize    = 8
	materialRecordSize = 79
)

// numbersOf lists a material's numbers in the order in which they are stored.
func numbersOf(m *asset.Material) [17]*float32 {
	return [...]*float32{
		&m.Ambient[0], &m.Ambient[1], &m.Ambient[2], &m.Diffuse[0], &m.Diffuse[1], &m.Diffuse[2],
		&m.Specular[0], &m.Specular[1], &m.Specular[2], &m.Emissive[0], &m.Emissive[1], &m.Emissive[2],
		&m.Roughness, &m.Metallic, &m.Reflectivity, &m.Opacity, &m.Cutoff,
	}
}

// laterNumbersOf lists the numbers that version 2 added.
func laterNumbersOf(m *asset.Material) [3]*float32 {
	return [...]*float32{&m.NormalScale, &m.OcclusionStrength, &m.Transmission}
}

// cataloguer numbers the materials and embedded images of a model as it meets them.
type cataloguer struct {
	model *asset.Model
	dir   string

	materials, images wire.Writer
	materialNumbers   map[string]int // By record.
	imageNumbers      map[string]int // By name.
	imageBlocks       [][]byte
}

func newCataloguer(m *asset.Model, dir string) *cataloguer {
	return &cataloguer{model: m, dir: dir, materialNumbers: map[string]int{}, imageNumbers: map[string]int{}}
}

func (c *cataloguer) number(s *asset.Surface) (int, error) {
	var w wire.Writer
	w.Text(s.MaterialName)
	for _, v := range numbersOf(&s.Material) {
		w.Float32(*v)
	}
	w.Byte(uint8(s.Material.Alpha))
	w.Bool(s.Material.TwoSided)
	w.Bool(s.Material.Unlit)
	for _, v := range laterNumbersOf(&s.Material) {
		w.Float32(*v)
	}
	for _, t := range s.Material.Maps() {
		if err := c.writeTexture(&w, t); err != nil {
			return 0, err
		}
	}
	number, known := c.materialNumbers[string(w)]
	if !known {
		number = len(c.materialNumbers)
		c.materialNumbers[string(w)] = number
		c.materials = append(c.materials, w...)
	}
	return number, nil
}

func (c *cataloguer) writeTexture(w *wire.Writer, t *asset.Texture) error {
	switch image, embedded := c.model.Images[t.Name]; {
	case t.Name == "":
		w.Byte(noTexture)
		return nil
	case embedded:
		if _, known := c.imageNumbers[t.Name]; !known {
			c.imageNumbers[t.Name] = len(c.imageBlocks)
			c.imageBlocks = append(c.imageBlocks, image.Encoded)
			c.images.Text(t.Name)
			c.images.Text(image.Label)
		}
		w.Byte(embeddedTexture)
		w.Int(c.imageNumbers[t.Name])
	case asset.IsContentName(t.Name):
		return fmt.Errorf("the embedded image %s is not in the model", t.Name)
	default:
		w.Byte(fileTexture)
		w.Text(asset.Relative(c.dir, t.Name))
	}
	w.Byte(uint8(t.WrapU))
	w.Byte(uint8(t.WrapV))
	w.Bool(t.NearestTexels)
	w.Byte(uint8(t.Shrinking))
	w.Bool(t.SecondUVs)
	return nil
}

// index returns the start of a file's index.
func (c *cataloguer) index() wire.Writer {
	var w wire.Writer
	w.Int(len(c.imageBlocks))
	w = append(w, c.images...)
	w.Int(len(c.materialNumbers))
	return append(w, c.materials...)
}

// catalogue is the materials and embedded images that a file's geometry refers to.
type catalogue struct {
	images    []image
	materials []material
}

type image struct{ name, label string }

type material struct {
	asset.Material
	name   string
	images []int
}

func readCatalogue(r *wire.Reader, file string, version int) catalogue {
	c := catalogue{images: make([]image, r.Count(imageRecordSize))}
	for i := range c.images {
		c.images[i] = image{r.Text(), r.Text()}
	}
	c.materials = make([]material, r.Count(materialRecordSize))
	for i := range c.materials {
		m := &c.materials[i]
		m.name = r.Text()
		for _, v := range numbersOf(&m.Material) {
			*v = r.Float32()
		}
		m.Alpha = asset.AlphaMode(r.Byte(uint8(asset.AlphaBlend)))
		m.TwoSided = r.Bool()
		m.Unlit = r.Bool()
		slots := m.Maps()[:len(m.Textures())]
		if version > 1 {
			for _, v := range laterNumbersOf(&m.Material) {
				*v = r.Float32()
			}
			slots = m.Maps()
		}
		for _, t := range slots {
			switch r.Byte(embeddedTexture) {
			case noTexture:
				continue
			case fileTexture:
				t.Name = asset.Join(slash.Dir(file), r.Text())
			case embeddedTexture:
				if n, ok := r.Index(len(c.images), "image"); ok {
					t.Name = c.images[n].name
					m.images = append(m.images, n)
				}
			}
			t.WrapU = asset.Wrap(r.Byte(uint8(asset.Mirror)))
			t.WrapV = asset.Wrap(r.Byte(uint8(asset.Mirror)))
			t.NearestTexels = r.Bool()
			if version > 1 {
				t.Shrinking = asset.Shrinking(r.Byte(uint8(asset.ShrinkNoMipmaps | asset.ShrinkNearest)))
				t.SecondUVs = r.Bool()
			}
		}
	}
	return c
}
