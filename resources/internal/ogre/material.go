package ogre

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
)

// Look is what Diorama shows of a material: the first pass of its first technique.
type Look struct {
	asset.Material
	// Painted says that the colours of vertices show.
	Painted bool
}

// resolver works out one material. The first error sticks.
type resolver struct {
	*Library
	Look
	variables, aliases map[string]string
	// specular is the colour as it is written. Under metal_roughness it is no colour.
	specular mgl32.Vec3
	err      error
}

func (l *Library) resolve(material *statement) (Look, error) {
	s := resolver{
		Library:   l,
		Look:      Look{Material: asset.DefaultMaterial()},
		variables: map[string]string{},
		aliases:   map[string]string{},
	}
	white := mgl32.Vec3{1, 1, 1}
	s.Diffuse = white
	s.Specular = mgl32.Vec3{}
	s.Alpha = asset.AlphaOpaque
	s.Roughness = 1
	materials := s.inherit([]*statement{material})
	techniques := s.first(materials, "technique")
	passes := s.first(techniques, "pass")
	units := s.first(passes, "texture_unit")
	// Later statements win: an inner block's over an outer one's, and a derived block's over its parent's.
	for _, st := range s.statements(slices.Concat(materials, techniques, passes, units)) {
		if st.keyword == "set" && len(st.values) > 1 {
			s.variables[st.values[0]] = strings.Join(st.values[1:], " ")
		} else if st.keyword == "set_texture_alias" && len(st.values) > 1 {
			s.aliases[st.values[0]] = st.values[1]
		}
	}
	for _, st := range s.statements(passes) {
		s.pass(st)
	}
	s.texture(units)
	s.shaderSystem(s.first(passes, "rtshader_system"))
	// Ogre's ambient colour is independent of the diffuse one. Diorama's multiplies it, so divide that out.
	for i, d := range s.Diffuse {
		if s.Ambient[i] >= d {
			s.Ambient[i] = 1
		} else {
			s.Ambient[i] /= d
		}
	}
	if s.Unlit {
		s.Diffuse = white
		s.Emissive = mgl32.Vec3{}
		s.Opacity = 1
		s.Painted = true
	}
	if s.Alpha != asset.AlphaBlend {
		s.Opacity = 1
	}
	return s.Look, s.err
}

func (s *resolver) failf(at source.Place, format string, args ...any) {
	if s.err == nil {
		s.err = asset.Errorf(at.File, at.Line, format, args...)
	}
}

// inherit returns blocks with their ancestors, each after those that it overrides.
func (s *resolver) inherit(blocks []*statement) (layers []*statement) {
	for _, block := range blocks {
		for start := len(layers); block != nil; {
			layers = slices.Insert(layers, start, block)
			if len(layers) > maxLayers {
				s.failf(block.at, "this %s inherits from itself, or from more than %d others", block.keyword, maxLayers)
				return nil
			}
			derived := block
			if derived.parent == "" {
				break
			}
			block = s.find(blockName{derived.keyword, derived.parent})
			if block == nil {
				s.src.Warnf(derived.at, `"%.80s", which this inherits from, is in no .material file nearby`,
					derived.parent)
			}
		}
	}
	return layers
}

func (s *resolver) statements(layers []*statement) (all []*statement) {
	for _, layer := range layers {
		s.steps += len(layer.body)
		if s.steps > maxSteps {
			s.failf(layer.at, "%s", source.TooMany("statements in materials", maxSteps))
			return nil
		}
		all = append(all, layer.body...)
	}
	return all
}

// first returns the layers of the first inner block with a keyword. A block in a derived layer
// overrides it if it has the same name, or has no name and comes first.
func (s *resolver) first(layers []*statement, keyword string) []*statement {
	var found []*statement
	for _, layer := range layers {
		isFirst := true
		for _, st := range s.statements([]*statement{layer}) {
			if st.keyword != keyword || !st.isBlock {
				continue
			}
			name := strings.Join(st.values, " ")
			byPlace := isFirst && (name == "" || name == "0")
			byName := name == "*" || name != "" && len(found) > 0 && slices.Equal(st.values, found[0].values)
			if len(found) == 0 || byPlace || byName {
				found = append(found, st)
			} else if keyword != "technique" {
				s.src.Warnf(st.at, "passes and texture units after the first are skipped")
			}
			isFirst = false
		}
	}
	return s.inherit(found)
}

// maxValues is more than any statement that is understood has.
const maxValues = 16

// values returns a statement's values with its variables filled in.
func (s *resolver) values(st *statement) (values []string) {
	for _, word := range st.values[:min(len(st.values), maxValues)] {
		if !strings.HasPrefix(word, "$") {
			values = append(values, word)
		} else if text := cmp.Or(s.variables[word], s.globals[word]); text == "" || len(text) > maxName {
			s.failf(st.at, "the variable %.40s is not set, or is too long", word)
		} else {
			values = append(values, strings.Fields(text)...)
		}
	}
	return values
}

func (s *resolver) numbers(st *statement, words []string, least, most int) []float64 {
	numbers := make([]float64, max(len(words), least))
	if len(words) < least || len(words) > most {
		s.failf(st.at, "%s needs %d to %d numbers, not %d", st.keyword, least, most, len(words))
	}
	for i, word := range words {
		var err error
		numbers[i], err = number(strings.TrimSuffix(word, "f"))
		if err != nil {
			s.failf(st.at, "%s: %v", st.keyword, err)
		}
	}
	return numbers
}

// colour reads three channels into target, and returns the alpha.
func (s *resolver) colour(st *statement, words []string, target *mgl32.Vec3) float32 {
	if len(words) == 1 && words[0] == "vertexcolour" {
		if st.keyword == "ambient" || st.keyword == "diffuse" {
			*target, s.Painted = mgl32.Vec3{1, 1, 1}, true
		}
		return 1
	}
	numbers := append(s.numbers(st, words, 3, 4), 1)
	for i := range target {
		target[i] = asset.Linear(max(0, min(1, numbers[i])))
	}
	return float32(max(0, min(1, numbers[3])))
}

func (s *resolver) pass(st *statement) {
	words := func() []string { return strings.Fields(strings.ToLower(strings.Join(s.values(st), " "))) }
	switch st.keyword {
	case "ambient":
		s.colour(st, words(), &s.Ambient)
	case "diffuse":
		s.Opacity = s.colour(st, words(), &s.Diffuse)
	case "emissive", "self_illumination":
		s.colour(st, words(), &s.Emissive)
	case "specular":
		values := words()
		if last := len(values) - 1; last > 2 || last == 1 {
			s.Roughness = asset.Roughness(s.numbers(st, values[last:], 1, 1)[0])
			values = values[:last]
		}
		s.colour(st, values, &s.Specular)
		for i, linear := range s.Specular {
			s.specular[i] = float32(math.Round(asset.SRGB(linear)*1e5) / 1e5)
		}
	case "scene_blend":
		if mode := strings.Join(words(), " "); mode != "one zero" && mode != "replace" {
			s.Alpha = asset.AlphaBlend
			if mode != "alpha_blend" && mode != "src_alpha one_minus_src_alpha" {
				s.src.Warnf(st.at, "scene_blend %.40s is shown as alpha_blend", mode)
			}
		} else if s.Alpha == asset.AlphaBlend {
			s.Alpha = asset.AlphaOpaque
		}
	case "alpha_rejection":
		if values := words(); len(values) > 0 && strings.HasPrefix(values[0], "greater") {
			s.Cutoff = float32(max(1, min(255, s.numbers(st, values[1:], 1, 1)[0])) / 255)
			s.Alpha = max(s.Alpha, asset.AlphaCutout)
		}
	case "cull_hardware":
		// Diorama cannot show only the backs, so it shows both sides.
		s.TwoSided = !slices.Contains(words(), "clockwise")
	case "lighting":
		values := words()
		s.Unlit = slices.Contains(values, "off") || slices.Contains(values, "false")
	case "vertex_program_ref", "fragment_program_ref":
		s.src.Warnf(st.at, "shader programs are skipped")
	}
}

// shaderSystem reads the lighting stages of an rtshader_system block.
func (s *resolver) shaderSystem(blocks []*statement) {
	for _, st := range s.statements(blocks) {
		if st.keyword != "lighting_stage" {
			continue
		}
		switch values := append(s.values(st), "", "", ""); values[0] { // The padding makes three safe to read.
		case "metal_roughness":
			s.Specular = asset.DefaultMaterial().Specular
			s.Roughness, s.Metallic = s.specular[0], s.specular[1]
			if values[1] == "texture" && values[2] != "" {
				s.MetalMap.Name = s.src.Texture(st.at, values[2])
			}
			// The map takes the place of the two numbers.
			if s.MetalMap.Name != "" {
				s.Roughness, s.Metallic = 1, 1
			}
		case "normal_map":
			if values[1] != "" && values[2] != "object_space" {
				s.NormalMap.Name = s.src.Texture(st.at, values[1])
			}
		}
	}
}

var wraps = [...]string{asset.Repeat: "wrap", asset.Clamp: "clamp", asset.Mirror: "mirror"}

func wrap(word string) asset.Wrap {
	if strings.EqualFold(word, "border") {
		return asset.Clamp
	}
	return asset.Wrap(max(0, slices.Index(wraps[:], strings.ToLower(word))))
}

func (s *resolver) texture(units []*statement) {
	var texture asset.Texture
	var file, alias string
	var at source.Place
	for _, unit := range units {
		alias = cmp.Or(strings.Join(unit.values, " "), alias)
		at = unit.at
	}
	for _, st := range s.statements(units) {
		if len(st.values) == 0 {
			continue
		}
		values := append(s.values(st), "") // The padding makes values[0] safe to read.
		switch st.keyword {
		case "texture":
			file, at = values[0], st.at
		case "texture_alias":
			alias = values[0]
		case "tex_address_mode":
			texture.WrapU, texture.WrapV = wrap(values[0]), wrap(cmp.Or(values[min(1, len(values)-1)], values[0]))
		case "filtering":
			magnifiesByPoint := len(values) > 2 && strings.EqualFold(values[1], "point")
			texture.NearestTexels = strings.EqualFold(values[0], "none") || magnifiesByPoint
		case "scale":
			if !slices.Equal(s.numbers(st, values[:len(values)-1], 2, 2), []float64{1, 1}) {
				s.src.Warnf(st.at, "the scale of a texture is skipped")
			}
		}
	}
	file = cmp.Or(s.aliases[alias], file)
	if file != "" && s.err == nil {
		texture.Name = s.src.Texture(at, file)
		if texture.Name != "" {
			s.Texture = texture
		}
	}
}
