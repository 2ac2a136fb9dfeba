package viewport

import (
	"embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

//go:embed shaders/*.glsl
var shaderFiles embed.FS

// features choose a variant of a shader. Software GL pays for every instruction, used or not.
type features uint64

const (
	withUV features = 1 << iota
	withTexture
	withNormalMap
	withMetalMap
	withEmissiveMap
	withRoughnessMap
	withMetallicMap
	withOcclusionMap
	withTransmissionMap
	withSecondUV
	withTangents
	withPaint
	withFlat
	withHoles
	withUnlit
	withShiny
	withShadows
	withLamps
	withLampShadows
	withSkyLight
	withOcclusion
	withFloat
	withFog
	withCube
	withCustom
	withPlain
	withSky
	withPanorama
	withMarks
	withDistance
	withBright
	withBloom
	withNeutral
	withAgX
	withLayers
	// withLayer is the first of four, one for each layer that has a texture.
	withLayer
	_
	_
	_
	// sunUnit times the number of suns fills the remaining bits.
	sunUnit
)

var featureNames = []string{
	"UV", "TEXTURE", "NORMAL_MAP", "METAL_MAP", "EMISSIVE_MAP",
	"ROUGHNESS_MAP", "METALLIC_MAP", "OCCLUSION_MAP", "TRANSMISSION_MAP", "SECOND_UV", "TANGENTS",
	"PAINTED", "FLAT", "HOLES", "UNLIT", "SHINY",
	"SHADOWS", "LAMPS", "LAMP_SHADOWS", "SKY_LIGHT", "OCCLUSION", "FLOAT",
	"FOG", "CUBE", "CUSTOM", "PLAIN", "SKY", "PANORAMA", "MARKS",
	"DISTANCE", "BRIGHT", "BLOOM", "NEUTRAL", "AGX",
	"LAYERS", "LAYER_0", "LAYER_1", "LAYER_2", "LAYER_3",
}

func when(condition bool, f features) features {
	if condition {
		return f
	}
	return 0
}

// The texture units. Those before unitShadows are a material's, in the order of its slots.
const (
	unitTexture = iota
	unitNormalMap
	unitMetalMap
	unitEmissiveMap
	unitRoughnessMap
	unitMetallicMap
	unitOcclusionMap
	unitTransmissionMap
	unitShadows
	unitSky
	unitMask
	unitLamps
	unitClusters
	unitLampMaps
	unitSkyLight
	unitOpenness
	unitBloom
	// unitLayer is the first of four.
	unitLayer
)

var unitNames = []string{
	"dTexture", "dNormalMap", "dMetalMap", "dEmissiveMap",
	"dRoughnessMap", "dMetallicMap", "dOcclusionMap", "dTransmissionMap",
	"dShadowMap", "dSkyCube", "dMask", "dLamps", "dClusters", "dLampMaps", "dSkyLight", "dOpenness", "dBloom",
	"dLayer0", "dLayer1", "dLayer2", "dLayer3",
}

// shader is a pair of our GLSL files, perhaps with a user's, and the variants compiled from them so far.
type shader struct {
	vertex, fragment string
	user             *resources.ShaderData
	variants         map[features]*program
	// rejected has the errors of the variants that do not compile, so that no draw tries them again.
	rejected map[features]error
}

type program struct {
	id        uint32
	locations map[string]int32
	// parameters are the uniforms of a user's shader, with the values that it gave them.
	parameters []parameter
}

type parameter struct {
	name     string
	location int32
	size     int
	initial  mgl32.Vec4
}

func shaderSource(name string) string {
	text, err := shaderFiles.ReadFile("shaders/" + name + ".glsl")
	if err != nil {
		panic(err)
	}
	return string(text)
}

func (s *shader) variant(f features) (*program, error) {
	if p, ok := s.variants[f]; ok {
		return p, nil
	}
	if err, ok := s.rejected[f]; ok {
		return nil, err
	}
	if s.variants == nil {
		s.variants, s.rejected = map[features]*program{}, map[features]error{}
	}
	p, err := s.compile(f)
	if err != nil {
		s.rejected[f] = err
		return nil, err
	}
	s.variants[f] = p
	return p, nil
}

func (s *shader) compile(f features) (*program, error) {
	header := "#version 410 core\n#define D_SUNS " + strconv.Itoa(int(f/sunUnit)) + "\n"
	for bit, name := range featureNames {
		if f>>bit&1 != 0 {
			header += "#define D_" + name + "\n"
		}
	}
	fragment := header + shaderSource("common") + shaderSource("surface")
	if s.fragment == "mesh" {
		// The lighting comes before a user's code, where no macro of theirs can change it.
		fragment += shaderSource("direct") + shaderSource("indirect")
	}
	if s.user != nil {
		// Our own code goes on far past any line of the user's, so a line number tells whose it is.
		fragment += "#line 1\n" + versionLine.ReplaceAllString(s.user.Source, "")
		fragment += "\n#line " + strconv.Itoa(ownLines) + "\n"
	}
	id, err := link(header+shaderSource(s.vertex+".vert"), fragment+shaderSource(s.fragment+".frag"))
	if err != nil {
		return nil, s.blame(err.Error())
	}
	p := &program{id: id, locations: map[string]int32{}}
	p.prepare(s.user)
	return p, nil
}

const ownLines = 1_000_000

var (
	versionLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*version.*$`)
	// Mesa writes "0:3(9): error: ", NVIDIA "0(3) : error C0000: ", and AMD, Intel and Apple "ERROR: 0:3: ".
	logLine = regexp.MustCompile(`(?m)^(?:\d+:(\d+)\(\d+\): (?:preprocessor )?error|` +
		`\d+\((\d+)\) : error \w*|ERROR: \d+:(\d+)): *(.*)$`)
)

// blame turns a driver's log into a problem at a line of the user's file.
func (s *shader) blame(log string) error {
	if s.user == nil {
		return fmt.Errorf("the graphics driver rejects the %s shader: %s", s.fragment, log)
	}
	match := logLine.FindStringSubmatch(log)
	if match == nil {
		first, _, _ := strings.Cut(strings.TrimSpace(log), "\n")
		return asset.Errorf(s.user.Name, 0, "%s", first)
	}
	line, _ := strconv.Atoi(match[1] + match[2] + match[3])
	if line >= ownLines {
		return asset.Errorf(s.user.Name, strings.Count(strings.TrimSpace(s.user.Source), "\n")+1,
			"the file must define void surface(inout Surface s) and close every brace (%s)", match[4])
	}
	return asset.Errorf(s.user.Name, line, "%s", match[4])
}

func (s *shader) delete() {
	for _, p := range s.variants {
		gl.DeleteProgram(p.id)
	}
	s.variants, s.rejected = nil, nil
}

func link(vertex, fragment string) (uint32, error) {
	id := gl.CreateProgram()
	var log [4096]byte
	var ok, length int32
	for _, stage := range []struct {
		kind   uint32
		source string
	}{{gl.VERTEX_SHADER, vertex}, {gl.FRAGMENT_SHADER, fragment}} {
		part := gl.CreateShader(stage.kind)
		defer gl.DeleteShader(part)
		text, free := gl.Strs(stage.source)
		gl.ShaderSource(part, 1, text, new(int32(len(stage.source))))
		free()
		gl.CompileShader(part)
		gl.GetShaderiv(part, gl.COMPILE_STATUS, &ok)
		if ok == gl.FALSE {
			gl.GetShaderInfoLog(part, int32(len(log)), &length, &log[0])
			gl.DeleteProgram(id)
			return 0, fmt.Errorf("%s", log[:length])
		}
		gl.AttachShader(id, part)
	}
	gl.LinkProgram(id)
	gl.GetProgramiv(id, gl.LINK_STATUS, &ok)
	if ok == gl.FALSE {
		gl.GetProgramInfoLog(id, int32(len(log)), &length, &log[0])
		gl.DeleteProgram(id)
		return 0, fmt.Errorf("%s", log[:length])
	}
	return id, nil
}

// prepare binds the program's samplers and block, and notes the user's parameters.
func (p *program) prepare(user *resources.ShaderData) {
	for unit, name := range unitNames {
		gl.ProgramUniform1i(p.id, p.at(name), int32(unit))
	}
	if block := gl.GetUniformBlockIndex(p.id, gl.Str("Frame\x00")); block != gl.INVALID_INDEX {
		gl.UniformBlockBinding(p.id, block, 0)
	}
	if user == nil {
		return
	}
	for _, declared := range user.Parameters() {
		if at := p.at(declared.Name); at >= 0 {
			known := parameter{name: declared.Name, location: at, size: len(declared.Initial)}
			gl.GetUniformfv(p.id, at, &known.initial[0])
			p.parameters = append(p.parameters, known)
		}
	}
}

func (p *program) at(name string) int32 {
	at, ok := p.locations[name]
	if !ok {
		at = gl.GetUniformLocation(p.id, gl.Str(name+"\x00"))
		p.locations[name] = at
	}
	return at
}

func (p *program) float(name string, x float32)   { gl.Uniform1f(p.at(name), x) }
func (p *program) vec2(name string, x, y float32) { gl.Uniform2f(p.at(name), x, y) }
func (p *program) vec3(name string, v mgl32.Vec3) { gl.Uniform3f(p.at(name), v[0], v[1], v[2]) }
func (p *program) vec4(name string, v mgl32.Vec4) { gl.Uniform4f(p.at(name), v[0], v[1], v[2], v[3]) }
func (p *program) mat4(name string, m *mgl32.Mat4) {
	gl.UniformMatrix4fv(p.at(name), 1, false, &m[0])
}

// setParameters gives each of the user's uniforms its value in a material's list, or else its initial one.
func (p *program) setParameters(list string) {
	for _, known := range p.parameters {
		v := known.initial
		for item := range strings.SplitSeq(list, ";") {
			if name, numbers := resources.SplitParameter(item); name == known.name && len(numbers) == known.size {
				for i, n := range numbers {
					v[i] = float32(n)
				}
			}
		}
		setters := [...]func(int32, int32, *float32){gl.Uniform1fv, gl.Uniform2fv, gl.Uniform3fv, gl.Uniform4fv}
		setters[known.size-1](known.location, 1, &v[0])
	}
}

func (p *program) direction(name string, v mgl64.Vec3) { p.vec3(name, geom.Narrow(v)) }
