package resources

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"diorama/resources/asset"
)

// standardShader is the name of the shader that materials use unless they name their own.
const standardShader = "builtin:standard"

// ShaderData is a shader resource.
type ShaderData struct {
	Name string
	// Source is the user's GLSL, or empty for the standard shader.
	Source     string
	parameters []Parameter
}

// Parameter is a float, vec2, vec3 or vec4 uniform of a user's shader.
type Parameter struct {
	Name string
	// Initial has one number for each component: those of the declaration if they are literals, else zeros.
	Initial []float64
}

// Bytes implements [Data].
func (s *ShaderData) Bytes() int64 { return int64(len(s.Source)) }

// Parameters returns the uniforms that a material may set, in the order of their declarations.
func (s *ShaderData) Parameters() []Parameter { return s.parameters }

var (
	glslComment = regexp.MustCompile(`(?s)//[^\r\n]*|/\*.*?\*/`)
	// glslUniform captures a vector's size, the name, and the numbers of the initial value.
	glslUniform = regexp.MustCompile(`\buniform\s+(?:float|vec([234]))\s+(\w+)\s*` +
		`(?:=\s*(?:vec[234]\s*\()?([^;)]*)\)?\s*)?;`)
)

func (l loader) shader(name string) (Loaded, error) {
	if name == standardShader {
		return Loaded{Data: &ShaderData{Name: name}}, nil
	}
	raw, err := asset.ReadFile(l.fsys, name)
	if err != nil {
		return Loaded{}, err
	}
	text, err := asset.Text(raw)
	if err != nil {
		return Loaded{}, err
	}
	data := &ShaderData{Name: name, Source: string(asset.EndLines(text))}
	if strings.TrimSpace(data.Source) == "" {
		return Loaded{}, errors.New("the file is empty")
	}
	for _, match := range glslUniform.FindAllStringSubmatch(glslComment.ReplaceAllString(data.Source, " "), -1) {
		size, _ := strconv.Atoi(match[1])
		p := Parameter{match[2], make([]float64, max(size, 1))}
		_, written := SplitParameter(p.Name + " " + match[3])
		for i := 0; i < len(p.Initial) && len(written) > 0; i++ {
			p.Initial[i] = written[min(i, len(written)-1)]
		}
		data.parameters = append(data.parameters, p)
	}
	return Loaded{Data: data}, nil
}

// SplitParameter reads one item of a material's parameters, such as "tint 1 0.5 0".
// It returns no numbers if any is malformed, or is not finite as a float32.
func SplitParameter(item string) (name string, numbers []float64) {
	words := strings.FieldsFunc(item, func(r rune) bool { return strings.ContainsRune(" \t\r\n,=", r) })
	if len(words) == 0 {
		return "", nil
	}
	for _, word := range words[1:] {
		n, err := strconv.ParseFloat(strings.TrimSuffix(word, "f"), 64)
		if err != nil || !(math.Abs(n) <= math.MaxFloat32) {
			return words[0], nil
		}
		numbers = append(numbers, n)
	}
	return words[0], numbers
}
