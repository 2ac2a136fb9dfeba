package ac3d

import (
	"diorama/resources/asset"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
)

type material struct {
	name string
	asset.Material
}

var fieldOrder = [...]string{"rgb", "amb", "emis", "spec", "shi", "trans"}

// materialLine reads the one-line material of version b.
func (r *reader) materialLine() {
	name, quoted := r.Quoted()
	if !quoted {
		name = string(r.Word())
	}
	m := material{name, asset.DefaultMaterial()}
	for place := 0; r.More(); place++ {
		switch word := r.Keyword(); {
		case r.materialField(&m, word):
		case isLetter(word[0]) && place < len(fieldOrder) && r.More() && !isLetter(r.Peek()[0]|0x20):
			// FlightGear goes by the order of the fields, and never reads their names.
			r.materialField(&m, []byte(fieldOrder[place]))
		case isLetter(word[0]):
			r.src.Warnf(r.src.At(r.Line()), "unknown fields of MATERIAL, such as %q, are skipped", string(word))
		default:
			r.Failf("MATERIAL has %q where a field's name belongs", word)
		}
	}
	r.addMaterial(m)
}

// materialBlock reads the material of version c.
func (r *reader) materialBlock() {
	m, line := material{r.text(), asset.DefaultMaterial()}, r.Line()
	for r.Next() {
		switch word := r.Keyword(); string(word) {
		case "endmat":
			r.addMaterial(m)
			return
		case "data":
			r.SkipRaw(r.Count("the length of data"))
		case "mat", "object":
			r.Failf("the MAT of line %d has no ENDMAT", line)
		default:
			r.materialField(&m, word)
		}
	}
	r.Failf("the file ends within the MAT of line %d", line)
}

func (r *reader) addMaterial(m material) {
	r.materials = append(r.materials, m)
	if len(r.materials) > source.MaxMaterials {
		r.Failf("%s", source.TooMany("materials", source.MaxMaterials))
	}
}

// materialField reads the values of a field, or returns false if it is unknown.
func (r *reader) materialField(m *material, name []byte) bool {
	switch string(name) {
	case "rgb":
		m.Diffuse = r.colour()
	case "amb":
		r.colour() // Nearly always AC3D's default of 0.2, which would darken the model here.
	case "emis":
		m.Emissive = r.colour()
	case "spec":
		m.Specular = r.colour()
	case "shi":
		m.Roughness = asset.Roughness(r.Float())
	case "trans":
		m.Opacity = float32(1 - r.fraction())
	default:
		return false
	}
	return true
}

func (r *reader) colour() mgl32.Vec3 {
	return mgl32.Vec3{asset.Linear(r.fraction()), asset.Linear(r.fraction()), asset.Linear(r.fraction())}
}

func (r *reader) fraction() float64 { return max(0, min(1, r.Float())) }

// isLetter reports whether a keyword's byte is a letter.
func isLetter(c byte) bool { return 'a' <= c && c <= 'z' }
