package cli_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"diorama/editor/cli"
	"diorama/engine"
	"diorama/geom"
	"diorama/internal/exporttest"

	"github.com/google/go-cmp/cmp"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// outcome is what a command did.
type outcome struct {
	Status        int
	Out, Messages string
}

func runWith(hands cli.Hands, args ...string) outcome {
	var out, messages strings.Builder
	status := cli.Run(args, &out, &messages, hands)
	var exported []string
	switch {
	case status == 0 && len(args) > 2 && args[0] == "convert":
		exported = args[2:3]
	case len(args) > 0 && args[0] == "export":
		exported = strings.Split(out.String(), "\n")
	}
	for _, name := range exported {
		if err := exporttest.Validate(name); err != nil {
			panic(err) // Not every caller looks at the outcome.
		}
	}
	return outcome{status, withSlashes(out.String()), withSlashes(messages.String())}
}

// withSlashes writes the names in a command's output as on Linux, so that one expectation serves every system.
func withSlashes(output string) string {
	separator := string(filepath.Separator)
	if json.Valid([]byte(output)) {
		separator = strings.ReplaceAll(separator, `\`, `\\`)
	}
	return strings.ReplaceAll(output, separator, "/")
}

func run(line string) outcome { return runWith(cli.Hands{}, strings.Fields(line)...) }

// decode reads a command's JSON, which must have no field that T lacks.
func decode[T any](t *testing.T, o outcome) (result T) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(o.Out))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&result); err != nil {
		t.Fatalf("%v in %+v", err, o)
	}
	return result
}

func compact(o outcome) string {
	var text bytes.Buffer
	if err := json.Compact(&text, []byte(o.Out)); err != nil {
		return err.Error()
	}
	return text.String()
}

func pngOf(img image.Image) string {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, img)
	return encoded.String()
}

// inFolder runs the test in a new folder with some files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func contentOf(name string) string {
	raw, _ := os.ReadFile(name)
	return string(raw)
}

// wallAC is a one-metre square that faces +Z.
func wallAC(texture string) string {
	return "AC3Db\nMATERIAL \"m\" rgb 1 1 1 amb 1 1 1 emis 0 0 0 spec 0 0 0 shi 1 trans 0\nOBJECT poly\nname \"Wall\"\ntexture \"" + texture + "\"\n" +
		"numvert 4\n0 0 0\n1 0 0\n1 1 0\n0 1 0\nnumsurf 1\nSURF 0\nmat 0\nrefs 4\n0 0 0\n1 1 0\n2 1 1\n3 0 1\nkids 0\n"
}

const yardXML = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0000000000000001" name="Shed&#x9;one" position="0 0 2">
    <prefab src="parts/shed.xml"/>
  </node>
  <node id="0000000000000002" name="Far" position="0 0 -900">
    <section src="parts/shed.xml"/>
  </node>
  <node id="0000000000000003" name="Hidden" position="0 0 3" hidden="true">
    <model src="parts/wall.ac"/>
  </node>
  <node id="0000000000000004" name="Eye" position="0 0 9">
    <camera/>
  </node>
</diorama>
`

func inYard(t *testing.T) {
	inFolder(t, map[string]string{
		"yard.xml":        yardXML,
		"parts/shed.xml":  `<diorama><node id="a" name="Side" scale="2 2 2"><model src="wall.ac"/></node></diorama>`,
		"parts/wall.ac":   wallAC("brick.png"),
		"parts/brick.png": pngOf(image.NewGray(image.Rect(0, 0, 16, 16))),
		"lost.xml":        "<diorama>\n<node><model src=\"gone.ac\"/></node>\n<node><quad texture=\"gone.png\"/></node>\n</diorama>",
		"bad.xml":         "<diorama>\n<node position=\"1\"/></diorama>",
		"rays.txt":        "\ufeff1,1,5,0,0,-1\r\n\r\n9 9 5 0 0 -1\r\n1, 1, 0, 0, 0, -2",
		"bad.txt":         "1,1,5,0,0,-1\n1,5 1,5 5,0\n",
		"ship.blend":      "BLENDER-v304\x00\x1a\x00",
	})
}

func TestWhatCannotBeDoneExitsWithTwo(t *testing.T) {
	inYard(t)
	for line, message := range map[string]string{
		"info":                               `expected "<file>"`,
		"info yard.xml --colour":             "unknown flag --colour",
		"info gone.xml":                      "gone.xml: no such file",
		"info gone.ac":                       "gone.ac: no such file",
		"info parts":                         "parts: is a folder",
		"info ship.blend":                    "ship.blend: is neither a scene nor a model that Diorama reads",
		"check bad.xml":                      "bad.xml:2: position:",
		"resources bad.xml --json":           "bad.xml:2: position:",
		"pick yard.xml":                      "--ray",
		"pick yard.xml --ray=1,2,3":          "should be 6 numbers",
		"pick yard.xml --ray=1,2,3,0,0,0":    "direction is zero",
		"pick yard.xml --ray=1,2,3,0,0,nan":  `"nan" is not a finite number`,
		"pick yard.xml --rays bad.txt":       "bad.txt:2:",
		"pick yard.xml --rays gone.txt":      "gone.txt: no such file",
		"convert yard.xml out.doc":           "out.doc: cannot be written",
		"convert yard.xml no/out.xml":        "its folder does not exist",
		"convert yard.xml parts/shed.xml":    "is one of the inputs",
		"rehearse yard.xml --route Eye":      `no node named "Eye" with children`,
		"rehearse yard.xml --route Nowhere":  `no node named "Nowhere"`,
		"rehearse yard.xml --gpu-budget 1MB": "is not a size",
		"render yard.xml -o out.png":         "has no renderer",
		"yard.xml":                           "has no editor",
		"inof":                               "inof: no such file",
	} {
		if got := run(line); got.Status != 2 || got.Out != "" || !strings.Contains(got.Messages, message) {
			t.Errorf("%s: got %+v, want %q", line, got, message)
		}
	}
}

func TestHelp(t *testing.T) {
	if got := run("--help"); got.Status != 0 || !strings.Contains(got.Out, "rehearse") {
		t.Errorf("got %+v", got)
	}
}

func TestAMissingAssetIsAFindingForCheckAlone(t *testing.T) {
	inYard(t)
	const problems = "lost.xml:2: the model gone.ac is missing\nlost.xml:3: the texture gone.png is missing\n"
	same(t, "check", run("check lost.xml"), outcome{1, problems, ""})
	same(t, "a sound scene", run("check yard.xml"), outcome{0, "", "No problems.\n"})
	same(t, "its JSON", compact(run("check yard.xml --json")), `{"problems":[]}`)
	for _, line := range []string{
		"info lost.xml", "pick lost.xml --ray=0,0,5,0,0,-1", "resources lost.xml", "convert lost.xml out.xml",
	} {
		got := run(line)
		same(t, line, got, outcome{0, got.Out, problems})
	}
	same(t, "info's JSON", strings.Contains(compact(run("info lost.xml --json")),
		`"problems":[{"severity":"error","file":"lost.xml","line":2,"message":"the model gone.ac is missing"},`), true)
}

func TestPick(t *testing.T) {
	inYard(t)
	same(t, "JSON", compact(run("pick yard.xml --ray=1,1,5,0,0,-1e30 --json")),
		`{"hits":[{"node":"Shed\tone","id":"0000000000000001","distance":3,"point":[1,1,2]},{"node":"Side","id":"000000000000000a","distance":905,"point":[1,1,-900]}]}`)
	escaped := withSlashes(`Shed\tone`)
	same(t, "text", run("pick yard.xml --ray -1,1,4,1,0,-1"), outcome{Out: escaped + "\t2.828427\t1 1 2\n"})
	same(t, "a miss", compact(run("pick yard.xml --ray=1,1,5,0,0,1 --json")), `{"hits":[]}`)
	same(t, "a list", run("pick yard.xml --rays rays.txt"), outcome{Out: escaped + "\t3\n-\nSide\t900\n"})
}

// A texture that is cut short after its header gives a message only if it is decoded.
func TestTexturesAreDecodedOnlyWhenNeeded(t *testing.T) {
	inFolder(t, map[string]string{
		"brick.ac": wallAC("brick.png"), "brick.png": pngOf(image.NewGray(image.Rect(0, 0, 9, 9)))[:50],
		"torn.ac": wallAC("torn.png"), "torn.png": pngOf(image.NewNRGBA(image.Rect(0, 0, 9, 9)))[:50],
		"air.ac": wallAC("air.png"), "air.png": pngOf(image.NewNRGBA(image.Rect(0, 0, 9, 9))),
	})
	const hit, miss = " --ray=0.5,0.25,1,0,0,-1", " --ray=2,2,1,0,0,-1"
	for line, decodes := range map[string]bool{
		"info torn.ac": false, "convert torn.ac out.xml": false, "pick torn.ac" + miss: false,
		"pick brick.ac" + hit: false,
		"pick torn.ac" + hit:  true, "check brick.ac": true,
	} {
		got := run(line)
		same(t, line, strings.Contains(got.Out+got.Messages, ".png"), decodes)
	}
	same(t, "through a hole", run("pick air.ac"+hit), outcome{})
}

func TestResources(t *testing.T) {
	inYard(t)
	type resource struct {
		Type, Name string
		Count      int
		Bytes      int64
		Holders    []string
	}
	type memory struct {
		GPU int64 `json:"gpu_bytes"`
		RAM int64 `json:"ram_bytes"`
	}
	result := decode[struct {
		Resources []struct {
			resource
			memory
		}
		memory
	}](t, run("resources yard.xml --json"))
	var got []resource
	var sum memory
	for _, r := range result.Resources {
		if r.Type == "mesh" && r.RAM <= r.Bytes || r.Type == "texture" && r.GPU != r.Bytes*4/3-1 {
			t.Errorf("a picking tree or mipmaps are not counted in %+v", r)
		}
		if r.Type != "texture" {
			r.Bytes = 0
		}
		got, sum = append(got, r.resource), memory{sum.GPU + r.GPU, sum.RAM + r.RAM}
	}
	same(t, "the totals", result.memory, sum)
	same(t, "resources", got, []resource{
		{"section", "parts/shed.xml", 1, 0, []string{"Far"}},
		{"prefab", "parts/shed.xml", 1, 0, []string{"Shed\tone"}},
		{"model", "parts/wall.ac", 3, 0, []string{"Hidden", "parts/shed.xml", "parts/shed.xml"}},
		{"mesh", "parts/wall.ac#Wall", 1, 0, []string{"parts/wall.ac"}},
		{"material", "parts/wall.ac#m", 1, 0, []string{"parts/wall.ac#Wall"}},
		{"shader", "builtin:standard", 1, 0, []string{"parts/wall.ac#m"}},
		{"texture", "parts/brick.png", 1, 1024, []string{"parts/wall.ac#m"}},
	})
	same(t, "the texture in the tree",
		strings.Count(run("resources yard.xml").Out, "        texture parts/brick.png\n"), 1)
}

func TestConvert(t *testing.T) {
	inYard(t)
	same(t, "elsewhere", run("convert yard.xml parts/yard.XML"), outcome{})
	same(t, "its text", contentOf("parts/yard.XML"), strings.ReplaceAll(yardXML, "parts/", ""))
	same(t, "over itself", run("convert yard.xml yard.xml"), outcome{})
	same(t, "its text", contentOf("yard.xml"), yardXML)

	run("convert parts/wall.ac a.xml")
	run("convert parts/wall.ac b.xml")
	same(t, "a model, twice", contentOf("a.xml"), contentOf("b.xml"))
	same(t, "its scene's info", run("info a.xml"), run("info parts/wall.ac"))
}

func TestAModelThatNoSceneCanHoldIsRefused(t *testing.T) {
	inFolder(t, map[string]string{
		"deep.ac": "AC3Db\n" + strings.Repeat("OBJECT group\nkids 1\n", 1001) + "OBJECT group\nkids 0\n",
		"far.ac":  "AC3Db\nOBJECT world\nkids 1\nOBJECT group\nloc 1e20 0 0\nkids 0\n",
	})
	for _, name := range []string{"deep.ac", "far.ac"} {
		got := run("convert " + name + " out.xml")
		if got.Status != 2 || !strings.HasPrefix(got.Messages, name+":") || contentOf("out.xml") != "" {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestRenderHandsOverTheViewAndWritesThePicture(t *testing.T) {
	inYard(t)
	var eye float64
	hands := cli.Hands{Render: func(_ *engine.World, view geom.View) (image.Image, error) {
		eye = view.Eye()[2]
		return image.NewGray(image.Rect(0, 0, int(view.Width), int(view.Height))), nil
	}}
	render := func(flags string) outcome { return runWith(hands, strings.Fields("render yard.xml "+flags)...) }
	same(t, "outcome", render("-o out.png --size 30X20"), outcome{})
	same(t, "the camera's z", eye, 9)
	same(t, "the picture", contentOf("out.png"), pngOf(image.NewGray(image.Rect(0, 0, 30, 20))))
	for _, flags := range []string{
		"-o out.png --camera Far", "-o out.png --size 0x5", "-o out.jpg", "-o parts/brick.png",
	} {
		same(t, flags, render(flags).Status, 2)
	}
}
