package kit

import (
	"bytes"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

// AC3D returns the model as a file. An AC3D object has one texture, so textured faces go into child objects.
func (m *Model) AC3D() []byte {
	var w writer
	fmt.Fprintf(&w.body, "OBJECT world\nkids %d\n", len(m.objects))
	for _, o := range m.objects {
		textures, faces := []string{""}, map[string][]face{}
		for _, f := range o.faces {
			if !slices.Contains(textures, f.paint.Texture) {
				textures = append(textures, f.paint.Texture)
			}
			faces[f.paint.Texture] = append(faces[f.paint.Texture], f)
		}
		w.object(o.name, "", faces[""], len(textures)-1)
		for _, t := range textures[1:] {
			w.object(o.name+" "+strings.TrimSuffix(path.Base(t), path.Ext(t)), t, faces[t], 0)
		}
	}
	file := []byte("AC3Db\n")
	for _, p := range w.paints {
		file = fmt.Appendf(file, "MATERIAL %q rgb %s amb 1 1 1 emis %s spec %s shi %d trans 0\n",
			p.Name, colour(p.Colour), colour(p.Glow), colour(0xcccccc*uint32(min(p.Gloss, 1))), p.Gloss)
	}
	return append(file, w.body.Bytes()...)
}

type writer struct {
	body   bytes.Buffer
	paints []Paint
}

func (w *writer) object(name, texture string, faces []face, kids int) {
	fmt.Fprintf(&w.body, "OBJECT poly\nname %q\ncrease 50\n", name)
	if texture != "" {
		fmt.Fprintf(&w.body, "texture %q\n", texture)
	}
	var vertices, surfaces []byte
	index := map[mgl64.Vec3]int{}
	for _, f := range faces {
		if !slices.Contains(w.paints, f.paint) {
			w.paints = append(w.paints, f.paint)
		}
		flags := 0
		if f.smooth {
			flags = 0x10
		}
		material := slices.Index(w.paints, f.paint)
		surfaces = fmt.Appendf(surfaces, "SURF %#x\nmat %d\nrefs %d\n", flags, material, len(f.corners))
		right, up := f.textureAxes()
		for _, c := range f.corners {
			if _, known := index[c]; !known {
				index[c] = len(index)
				vertices = fmt.Appendf(vertices, "%g %g %g\n", c[0], c[1], c[2])
			}
			surfaces = fmt.Appendf(surfaces, "%d %g %g\n", index[c], Round(c.Dot(right)), Round(c.Dot(up)))
		}
	}
	fmt.Fprintf(&w.body, "numvert %d\n%snumsurf %d\n%skids %d\n", len(index), vertices, len(faces), surfaces, kids)
}

// textureAxes lays the texture in the face's plane with its rows level, as bricks and tiles are laid.
func (f *face) textureAxes() (right, up mgl64.Vec3) {
	if f.paint.Texture == "" {
		return right, up
	}
	var normal mgl64.Vec3
	for i, c := range f.corners {
		normal = normal.Add(c.Cross(f.corners[(i+1)%len(f.corners)]))
	}
	normal, right = normal.Normalize(), mgl64.Vec3{1, 0, 0}
	if math.Abs(normal[1]) < 0.999 {
		right = mgl64.Vec3{0, 1, 0}.Cross(normal).Normalize()
	}
	return right.Mul(1 / f.paint.Tile), normal.Cross(right).Mul(1 / f.paint.Tile)
}

func colour(hex uint32) string {
	return fmt.Sprint(Round(float64(hex>>16)/255), Round(float64(hex>>8&255)/255), Round(float64(hex&255)/255))
}
