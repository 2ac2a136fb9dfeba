package export

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl64"
)

// surface returns a drawing as a model holds it, and adds its images to the model.
// labels are what the drawing's own file calls the images that it embeds.
func (e *exporter) surface(d *drawing, labels map[string]string) asset.Surface {
	s := d.surface()
	if !e.withImages {
		return s
	}
	for _, t := range s.Material.Maps() {
		r := e.texture(t.Name)
		switch {
		case r == nil:
		case r.Encoded() == nil:
			t.Name = r.Key().Name
			e.readImage(t.Name)
		case !e.tried[t.Name]:
			// The resource has the label of whichever file loaded first, which differs from run to run.
			e.tried[t.Name] = true
			label := cmp.Or(labels[t.Name], r.Encoded().Label)
			e.addImage(t.Name, asset.Embedded{Label: label, Encoded: r.Encoded().Encoded})
		}
	}
	return s
}

// addImage adds an image to the model, in a format that the engine reads.
func (e *exporter) addImage(name string, file asset.Embedded) {
	if e.traits.lacksJPEG && bytes.HasPrefix(file.Encoded, []byte("\xff\xd8")) {
		// The writer reports an image that cannot be decoded.
		if img, err := formats.DecodeImage(file.Label, file.Encoded); err == nil {
			file.Encoded = pngOf(img)
		}
	}
	e.out.Images[name] = file
}

func pngOf(img *asset.Image) []byte {
	var encoded bytes.Buffer
	texels := &image.NRGBA{Pix: img.Pix, Stride: 4 * img.Width, Rect: image.Rect(0, 0, img.Width, img.Height)}
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, texels) // A buffer takes all.
	return encoded.Bytes()
}

// readImage adds a texture's file to the model.
func (e *exporter) readImage(name string) {
	if e.tried[name] {
		return
	}
	e.tried[name] = true
	encoded, err := asset.ReadFile(e.library.FS(), name)
	if err == nil {
		e.addImage(name, asset.Embedded{Label: name, Encoded: encoded})
	} else {
		e.reportImage(name, err)
	}
}

// reportImage reports why a texture's file is of no use, unless the world already did.
func (e *exporter) reportImage(name string, err error) {
	p := asset.ProblemOf(name, err)
	if !p.Missing() && !slices.Contains(e.problems, p) {
		e.problems = append(e.problems, p)
	}
}

type sizedMesh struct {
	mesh *asset.Mesh
	size mgl64.Vec3
}

// isFlat reports whether a mesh lies in the plane of a quad, where stretching leaves its normals alone.
func isFlat(m *asset.Mesh) bool {
	return m.Origin == mgl64.Vec3{} && m.Bounds().Min[2] == 0 && m.Bounds().Max[2] == 0
}

// resized returns a quad's mesh at its size, so that it needs no node of its own.
func (e *exporter) resized(m *asset.Mesh, size mgl64.Vec3) *asset.Mesh {
	key := sizedMesh{m, size}
	if e.sized[key] == nil {
		out := &asset.Mesh{Normals: m.Normals, UVs: m.UVs, Colours: m.Colours, Indices: m.Indices}
		out.SecondUVs = m.SecondUVs
		for _, p := range m.Positions {
			out.Positions = append(out.Positions, geom.Narrow(mgl64.Diag3(size).Mul3x1(geom.Wide(p))))
		}
		e.sized[key] = out
	}
	return e.sized[key]
}

type movedMesh struct {
	mesh   *asset.Mesh
	origin mgl64.Vec3
}

// withOrigin returns a mesh with another Origin. Models share a mesh of the same shape wherever it lies,
// and it has the Origin of whichever loaded first.
func (e *exporter) withOrigin(m *asset.Mesh, origin mgl64.Vec3) *asset.Mesh {
	if m.Origin == origin {
		return m
	}
	key := movedMesh{m, origin}
	if e.moved[key] == nil {
		e.moved[key] = copyOf(m)
		e.moved[key].Origin = origin
	}
	return e.moved[key]
}

// copyOf returns a mesh that shares what a model file can hold of another.
func copyOf(m *asset.Mesh) *asset.Mesh {
	return &asset.Mesh{
		Origin: m.Origin, Positions: m.Positions, Normals: m.Normals, UVs: m.UVs, SecondUVs: m.SecondUVs,
		Tangents: m.Tangents, Colours: m.Colours, Indices: m.Indices,
	}
}
