package export

import (
	"slices"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// surface returns a drawing as a model holds it, and adds its images to the model.
func (e *exporter) surface(d *drawing, node string) asset.Surface {
	s := d.surface()
	e.embed(e.out.Images, d)
	for _, t := range s.Material.Maps() {
		if r := e.texture(t.Name); r != nil && r.Encoded() == nil {
			t.Name = r.Key().Name
			e.readImage(t.Name)
		}
	}
	if d.Billboard != scene.Fixed {
		e.lose("billboards no longer turn to the camera", node)
	}
	if d.shading.Shader != "" {
		e.lose("shaders are left out", node)
	}
	if isLayered(*d) {
		s.Mesh = e.tint(s.Mesh, d.shading.Layers)
	}
	return s
}

func isLayered(d drawing) bool {
	return d.shading.Layers != (scene.Layers{}) && d.Piece.Mesh.Weights != nil
}

// readImage adds a texture's file to the model. It reports a file that cannot be read, unless the world already did.
func (e *exporter) readImage(name string) {
	if e.tried[name] {
		return
	}
	e.tried[name] = true
	encoded, err := asset.ReadFile(e.library.FS(), name)
	if err == nil {
		e.out.Images[name] = asset.Embedded{Label: name, Encoded: encoded}
	} else if p := asset.ProblemOf(name, err); !p.Missing() && !slices.Contains(e.problems, p) {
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

type tintedMesh struct {
	mesh   *asset.Mesh
	layers scene.Layers
}

type meanColour struct {
	linear mgl32.Vec3
	known  bool
}

// tint returns a terrain's mesh with vertex colours, mixed from the mean colours of its layers.
func (e *exporter) tint(m *asset.Mesh, layers scene.Layers) *asset.Mesh {
	key := tintedMesh{m, layers}
	if e.tinted[key] != nil {
		return e.tinted[key]
	}
	for l, name := range layers.Textures {
		if mean := e.mean(name); mean.known {
			layers.Colours[l] = mean.linear
		}
	}
	out := &asset.Mesh{Origin: m.Origin, Positions: m.Positions, Normals: m.Normals, UVs: m.UVs, Indices: m.Indices}
	out.Colours = make([][4]uint8, len(m.Weights))
	for i, weights := range m.Weights {
		var sum mgl32.Vec3
		for l, weight := range weights {
			sum = sum.Add(layers.Colours[l].Mul(float32(weight) / 255))
		}
		for channel, c := range sum.Vec4(1) {
			out.Colours[i][channel] = uint8(255*asset.SRGB(min(1, c)) + 0.5)
		}
	}
	e.tinted[key] = out
	return out
}

// mean returns the mean colour of a texture, unless it cannot be read.
func (e *exporter) mean(name string) meanColour {
	mean, done := e.means[name]
	if done || name == "" {
		return mean
	}
	e.means[name] = mean
	stored, _ := asset.Locate(e.library.FS(), name)
	e.readImage(stored)
	file, ok := e.out.Images[stored]
	if !ok {
		return mean
	}
	img, err := formats.DecodeImage(stored, file.Encoded)
	if err != nil {
		e.problems = append(e.problems, asset.ProblemOf(stored, err))
		return mean
	}
	var counts [4][256]int
	for i, c := range img.Pix {
		counts[i%4][c]++
	}
	for channel := range mean.linear {
		for c, count := range counts[channel] {
			mean.linear[channel] += asset.Linear(float64(c)/255) * float32(count) / float32(img.Width*img.Height)
		}
	}
	mean.known = true
	e.means[name] = mean
	return mean
}
