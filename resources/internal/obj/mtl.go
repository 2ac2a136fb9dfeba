package obj

import (
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
)

// material is one newmtl. Its textures are looked for only if a face uses it.
type material struct {
	look                              asset.Material
	diffuse, normal, emissive, cutout *textureMap
	bump, roughness, metallic         *textureMap
	// resolved is nil until a face has used the material.
	resolved *resolved
	// These note which statements were seen. Kd, Ke, d, Pr and illum override other sources of the same
	// value, such as Tr and Ns, whichever comes first in the file.
	hasKd, hasKe, hasD, hasPr, hasPm, matte bool
}

func (l *library) parse(file string, data []byte) error {
	text, err := lines.Decode(file, data)
	if err != nil {
		return err
	}
	s := lines.NewScanner(file, text)
	s.Wavefront = true
	m := &material{} // Takes what comes before the first newmtl.
	for s.Next() {
		word := string(s.Keyword())
		if word != "newmtl" {
			m.statement(s, word, l.src, source.Place{File: file, Line: s.Line()})
			continue
		}
		if len(l.materials) == source.MaxMaterials {
			s.Failf("%s", source.TooMany("materials", source.MaxMaterials))
		}
		m = &material{look: asset.DefaultMaterial()}
		if name := s.Rest(); l.materials[name] == nil {
			l.materials[name], l.folded[strings.ToLower(name)] = m, m
		}
	}
	return s.Err()
}

func (m *material) statement(s *lines.Scanner, word string, src *source.Source, at source.Place) {
	colour := func(dst *mgl32.Vec3, most float64) {
		if form := strings.ToLower(string(s.Peek())); form == "spectral" || form == "xyz" {
			src.Warnf(at, "spectral and CIE XYZ colours are skipped")
			return
		}
		var v [4]float64 // Some exporters add an alpha.
		switch s.Floats("a colour", v[:], 1) {
		case 1:
			v[1], v[2] = v[0], v[0]
		case 2:
			s.Failf("a colour needs 1 or 3 numbers, not 2")
		}
		for i := 0; i < 3 && s.Err() == nil; i++ {
			dst[i] = float32(max(0, min(most, v[i])))
		}
	}
	// After an error the material is still used, so it keeps what it had.
	set := func(dst *float32, value float32) {
		if s.Err() == nil {
			*dst = max(0, min(1, value))
		}
	}
	switch word {
	case "kd":
		colour(&m.look.Diffuse, 1)
		m.hasKd = true
	case "ks":
		colour(&m.look.Specular, 1)
	case "ke":
		colour(&m.look.Emissive, lines.MaxNumber)
		m.hasKe = true
	case "ka":
		colour(new(mgl32.Vec3), 1) // Exporters write 0, 0.2 or 1 for the same look.
	case "ns":
		roughness := asset.Roughness(s.Float())
		if !m.hasPr {
			set(&m.look.Roughness, roughness)
		}
	case "pr":
		set(&m.look.Roughness, float32(s.Float()))
		m.hasPr = true
	case "pm":
		set(&m.look.Metallic, float32(s.Float()))
		m.hasPm = true
	case "d":
		if strings.EqualFold(string(s.Peek()), "-halo") {
			s.Word()
		}
		set(&m.look.Opacity, float32(s.Float()))
		m.hasD = true
	case "tr":
		transparency := s.Float()
		// Photogrammetry tools write 1 for opaque, and nobody means a surface that cannot be seen.
		if !m.hasD && transparency != 1 {
			set(&m.look.Opacity, float32(1-transparency))
		}
	case "illum":
		m.matte = s.Float() < 2 && s.Err() == nil
	case "map_kd":
		m.diffuse = readMap(s, at)
	case "map_ke":
		m.emissive = readMap(s, at)
	case "map_d":
		m.cutout = readMap(s, at)
	case "norm", "map_norm", "map_kn":
		m.normal = readMap(s, at)
	case "bump", "map_bump":
		m.bump = readMap(s, at)
	case "map_pr":
		m.roughness = readMap(s, at)
	case "map_pm":
		m.metallic = readMap(s, at)
	case "map_ks", "map_ns", "disp", "decal", "refl", "map_refl":
		src.Warnf(at, "maps of highlights, reflections and displacement, such as %s, are skipped", word)
	}
}
