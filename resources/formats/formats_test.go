package formats_test

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/text/encoding/unicode"
)

func TestNames(t *testing.T) {
	for name, want := range map[string][2]bool{
		"a/b.AC": {true, false}, "b.gltf.glb": {true, false}, "builtin:cube": {true, false}, "b.JPeG": {false, true},
		"b.rgba": {false, true}, "b.mtl": {}, "obj": {}, "a.obj/b": {}, "builtin:teapot": {},
	} {
		same(t, name, [2]bool{formats.IsModel(name), formats.IsImage(name)}, want)
	}
}

func TestWhatIsNoModel(t *testing.T) {
	if _, err := formats.ReadModel(files(), "gone.obj", nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing model gives %v", err)
	}
	_, err := formats.ReadModel(files("m.gltf", quadGLTF), "m.gltf", nil)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a model whose buffer is missing gives %v", err)
	}
	refuse(t, "m.blend: not a model that Diorama reads", "m.blend", "x")
	refuse(t, "builtin:teapot: no such shape", "builtin:teapot", "")
	for _, extension := range formats.ModelExtensions() {
		name := "m." + extension
		refuse(t, name+": the file is empty", name, "")
		const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n"
		refuse(t, name+": this is a Git LFS pointer", name, pointer)
		if _, converted := formats.Converted(name); !converted && extension != "mesh" { // They have no lines.
			refuse(t, name+":1: the file is empty", name, "\xef\xbb\xbf \r\n")
			refuse(t, name+":1: ", name, "<html>Not found</html>\n")
		}
	}
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
			return encoded
		}
	}
	replace := func(pattern, with string) func(string) string {
		return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
	}
	for form, change := range map[string]func(string) string{
		"CRLF":               replace("\n", "\r\n"),
		"CR":                 replace("\n", "\r"),
		"BOM":                replace(`\A`, "\ufeff"),
		"UTF-16LE":           utf16(unicode.LittleEndian),
		"UTF-16BE":           utf16(unicode.BigEndian),
		"no last line break": strings.TrimSpace,
		"blank lines":        replace(`(?m)^(num|SURF|v|Kd)`, "\n \t\n$1"),
		"indented":           replace(`(?m)^(\d|v|Kd)`, "\t $1"),
		"tabs":               replace(`(\d) (\d)`, "$1\t \t$2"),
		"trailing spaces":    replace(`0\n`, "0  \n"),
		"upper case": func(s string) string {
			return regexp.MustCompile(`(?m)^[a-zA-Z_]+ | rgb|0x`).ReplaceAllStringFunc(s, strings.ToUpper)
		},
	} {
		for name, text := range map[string]string{"m.ac": roofAC, "m.obj": wallOBJ, "m.gltf": quadGLTF} {
			got := read(t, name, change(text), "m.mtl", change(wallMTL), "m.bin", quadBin, "brick.png", "x")
			want := read(t, name, text, "m.mtl", wallMTL, "m.bin", quadBin, "brick.png", "x")
			same(t, form+" "+name, got, want)
		}
	}
}

func TestAnErrorNamesItsLineWhateverEndsLines(t *testing.T) {
	const meshless = "{\n\"asset\": {\"version\": \"2.0\"},\n\"nodes\": [\n{\"mesh\": 1}]}\n"
	for _, end := range []string{"\n", "\r\n", "\r"} {
		for _, c := range []struct{ name, text, want string }{
			{"m.obj", edit(t, wallOBJ, "2.5", "x"), `m.obj:4: "x" is not a number`},
			{"m.obj", "v 0 0 0\n\n<<<<<<< HEAD\n", "m.obj:3: a merge conflict"},
			{"m.obj", "v x\n>>>>>>> theirs\n", "m.obj:2: a merge conflict"},
			{"m.ac", edit(t, roofAC, "crease 100", "crease x"), `m.ac:11: "x" is not a number`},
			{"m.gltf", meshless, "m.gltf:4: nodes[0]: meshes[1] does not exist"},
			{"m.mesh.xml", "<mesh>\n\n</hsem>\n", "m.mesh.xml:3: element <mesh> closed by </hsem>"},
		} {
			refuse(t, c.want, c.name, strings.ReplaceAll(c.text, "\n", end))
		}
	}
}

func texturedAC(ref string) string {
	return strings.Replace(roofAC, "crease", "texture \""+ref+"\"\ncrease", 1)
}

func TestFindingTextures(t *testing.T) {
	const model = "game/models/town/m.ac"
	for _, c := range []struct{ written, found, decoy string }{
		{"a.png", "game/models/town/a.png", "game/models/town/A.png"},
		{`..\art\a.png`, "game/models/art/a.png", "game/models/town/a.png"},
		{"Art/A.PNG", "game/models/town/art/a.png", "game/models/town/a.png"},
		{`C:\Old Disk\a.png`, "game/models/town/a.png", "game/models/town/textures/a.png"},
		{"/home/old/art/a.png", "game/models/town/art/a.png", "game/models/town/a.png"},
		{"a.png", "game/models/town/Textures/a.png", "game/models/textures/a.png"},
		{"a.png", "game/models/textures/a.png", "game/data/textures/a.png"},
		{"a.png", "game/data/textures/a.png", "game/models/town/a.png/is a folder"},
		{"old/a.png", "library/A.png", "elsewhere/a.png"},
	} {
		fsys := files(model, texturedAC(c.written), c.found, "x", c.decoy, "x")
		m, err := formats.ReadModel(fsys, model, []string{"gone", "library"})
		if err != nil {
			t.Fatal(err)
		}
		same(t, c.written, firstSurface(m).Material.Texture.Name, c.found)
		same(t, c.written, append(problems(m), m.Files...), nil)
	}
}

func TestMissingTexture(t *testing.T) {
	m := read(t, "town/m.ac", edit(t, texturedAC(`art\a.png`), "mat 0", "mat 1"))
	same(t, "texture", firstSurface(m).Material.Texture, asset.Texture{})
	same(t, "files", m.Files, []string{"town/art/a.png"})
	same(t, "problems", problems(m), []string{`error town/m.ac:11: texture "art\a.png" was not found`})

	pipe := files("m.ac", texturedAC("a.png"))
	pipe["a.png"] = &fstest.MapFile{Mode: fs.ModeNamedPipe}
	m, err := formats.ReadModel(pipe, "m.ac", nil)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "problems", problems(m), []string{
		`error m.ac:11: texture "a.png" is a folder, a device or a pipe, not a file`,
	})
}

func TestTextureOnDisk(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, files("objects/m.ac", texturedAC("C:/x/a.png"), "textures/a.png", "x")); err != nil {
		t.Fatal(err)
	}
	m, err := formats.ReadModel(asset.Disk{}, asset.DiskPath(filepath.Join(dir, "objects", "m.ac")), nil)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "texture", firstSurface(m).Material.Texture.Name, asset.DiskPath(filepath.Join(dir, "textures", "a.png")))
}

// countingFS counts how often each name is opened or listed.
type countingFS struct {
	fstest.MapFS
	counts map[string]int
}

func (c countingFS) ReadDir(name string) ([]fs.DirEntry, error) {
	c.counts[name]++
	return c.MapFS.ReadDir(name)
}

func (c countingFS) ReadFile(name string) ([]byte, error) {
	c.counts[name]++
	return c.MapFS.ReadFile(name)
}

func TestFoldersAreListedOnceAndTexturesNotRead(t *testing.T) {
	text := "AC3Db\n"
	for _, ref := range []string{"A.png", "B.png", "gone.png"} {
		text += texturedAC(ref)[len("AC3Db\n"):]
	}
	fsys := countingFS{files("m/m.ac", text, "textures/a.png", "x", "textures/b.png", "x"), map[string]int{}}
	if _, err := formats.ReadModel(fsys, "m/m.ac", nil); err != nil {
		t.Fatal(err)
	}
	same(t, "reads", fsys.counts, map[string]int{"m/m.ac": 1, "m": 1, ".": 1, "textures": 1})
}

func TestBuiltinShapes(t *testing.T) {
	for name, area := range map[string]float64{"Cube": 6, "Sphere": math.Pi, "Cylinder": 1.5 * math.Pi, "Plane": 1} {
		model := read(t, "builtin:"+strings.ToLower(name), "")
		got, s := measure(model), firstSurface(model)
		half, look := mgl64.Vec3{0.5, 0.5, 0.5}, asset.DefaultMaterial()
		if name == "Plane" {
			half[1], look.TwoSided = 0, true
			same(t, "normal", s.Mesh.Normals[0][1], 1)
		}
		same(t, "objects", names(model), []string{name})
		same(t, name+" bounds", got.Bounds, geom.Box{Min: half.Mul(-1), Max: half})
		same(t, name+" material", s.Material, look)
		if math.Abs(got.Area/area-1) > 0.01 {
			t.Errorf("%s has area %v, want %v", name, got.Area, area)
		}
		for k, i := range s.Mesh.Indices {
			a, b, c := s.Mesh.Triangle(k / 3)
			front, uv := b.Sub(a).Cross(c.Sub(a)).Normalize(), s.Mesh.UVs
			corners := s.Mesh.Indices[k-k%3:]
			e, f := uv[corners[1]].Sub(uv[corners[0]]), uv[corners[2]].Sub(uv[corners[0]])
			if !(front.Dot(geom.Wide(s.Mesh.Normals[i])) > 0.95) || front.Dot(a) < 0 || e[0]*f[1]-e[1]*f[0] >= 0 {
				t.Fatalf("triangle %d of the %s faces inward, or mirrors its texture", k/3, name)
			}
		}
	}
}
