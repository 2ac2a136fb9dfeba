//go:build !nodraco && !noexr

package viewport_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"diorama/engine"
	"diorama/picking"
	"diorama/resources/asset"
	_ "diorama/resources/draco"
	_ "diorama/resources/exr"
	"diorama/resources/formats"

	"github.com/go-gl/mathgl/mgl64"
)

const assetCases = "../resources/formats/testdata/assets"

// assetCase is an element of expected.json, which the README beside it explains.
type assetCase struct {
	Name, File, Plain, Says, Ambient string
	Open                             bool
	Sun                              json.RawMessage
	Behind                           *rgb
	Info                             *struct {
		Triangles int
		Min, Max  mgl64.Vec3
		Area      float64
	}
	Pixels []struct {
		At     [2]int
		RGB    rgb
		Within int
	}
	Like *struct {
		At     [][2]int
		Within int
	}
	Picks []struct {
		At [2]float64
		Z  float64
	}
	Keeps map[string]float64

	dir string
}

func TestAssetCases(t *testing.T) {
	// Conversions are written beside their sources.
	dir := path.Dir(asset.DiskPath(t.TempDir() + "/x"))
	var cases []assetCase
	text, err := os.ReadFile(assetCases + "/expected.json")
	if err := cmp.Or(err, json.Unmarshal(text, &cases), os.CopyFS(dir, os.DirFS(assetCases))); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		c.dir = dir
		if strings.Contains(c.Name, "ktx2") {
			c.Says, c.Pixels = "KHR_texture_basisu.*PNG", nil
		}
		t.Run(c.Name, func(t *testing.T) {
			c.checkFile(t)
			if c.Keeps != nil {
				c.checkExport(t)
			}
			if c.Pixels != nil || c.Like != nil || c.Picks != nil {
				c.checkInScene(t)
			}
		})
	}
}

func (c *assetCase) load(t *testing.T, name string) *engine.World {
	w, err := engine.Load(asset.Disk{}, path.Join(c.dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func (c *assetCase) checkFile(t *testing.T) {
	w := c.load(t, c.File)
	problems := w.Problems()
	if c.Says != "" && (len(problems) != 1 || !regexp.MustCompile(c.Says).MatchString(problems[0].Message)) {
		t.Errorf("got the problems %v, want one about %s", problems, c.Says)
	}
	for _, p := range problems {
		if c.Says == "" && p.Severity == asset.Error {
			t.Error(p.Problem)
		}
	}
	if c.Info == nil {
		return
	}
	got, want := w.Measure(), c.Info
	strays := max(got.Bounds.Min.Sub(want.Min).Len(), got.Bounds.Max.Sub(want.Max).Len())
	sameBounds, sameArea := strays <= 0.001*want.Max.Sub(want.Min).Len(), math.Abs(got.Area/want.Area-1) <= 0.005
	if got.Triangles != want.Triangles || !sameBounds || !sameArea {
		t.Errorf("got %+v, want %+v", got, *want)
	}
}

func (c *assetCase) checkExport(t *testing.T) {
	model, err := formats.ReadModel(asset.Disk{}, path.Join(c.dir, c.File), nil)
	if err != nil {
		t.Fatal(err)
	}
	text, _, err := formats.EncodeModel(model, "out.gltf", func(base string, _ []byte) string { return base })
	var written struct{ Materials []map[string]json.RawMessage }
	if err := cmp.Or(err, json.Unmarshal(text, &written)); err != nil {
		t.Fatal(err)
	}
	for key, want := range c.Keeps {
		slot, number, _ := strings.Cut(key, ".")
		var numbers map[string]float64
		if err := json.Unmarshal(written.Materials[0][slot], &numbers); err != nil || numbers[number] != want {
			t.Errorf("%s is %v (%v), want %v", key, numbers[number], err, want)
		}
	}
}

// staged returns the world in which a file is looked at.
func (c *assetCase) staged(t *testing.T, file string) *engine.World {
	if c.Open {
		return c.load(t, file)
	}
	sun, behind := cmp.Or(string(c.Sun), `"0 0 0"`), cmp.Or(c.Behind, &rgb{255, 0, 255})
	intensity := 1
	if sun == "null" {
		sun, intensity = `"0 0 0"`, 0
	}
	level := fmt.Sprintf(`<diorama>
		<node position="0 0 10"><camera projection="orthographic" size="2"/></node>
		<node><environment sky="none" ambient=%q/></node>
		<node rotation=%s><light type="sun" intensity="%d" shadows="false"/></node>
		<node position="0 0 -2"><quad size="9 9" unlit="true" colour="#%x"/></node>
		<node><model src=%q/></node>
	</diorama>`, cmp.Or(c.Ambient, "0 0 0"), sun, intensity, [3]uint8(*behind), file)
	if err := os.WriteFile(path.Join(c.dir, "stage.xml"), []byte(level), 0o666); err != nil {
		t.Fatal(err)
	}
	return c.load(t, "stage.xml")
}

const caseSize = 64

func pictureOf(t *testing.T, w *engine.World) shot {
	s := anyStageOf(t, w)
	s.view = w.View(caseSize, caseSize)
	return s.shoot()
}

func (c *assetCase) checkInScene(t *testing.T) {
	w := c.staged(t, c.File)
	picture := pictureOf(t, w)
	check := func(at [2]int, want rgb, within int) {
		if got := picture.pixel(at[0], at[1]); got.distance(want) > within {
			t.Fatalf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
	for _, p := range c.Pixels {
		check(p.At, p.RGB, p.Within)
	}
	for _, p := range c.Picks {
		hit, _ := w.Pick(picking.Along(mgl64.Vec3{p.At[0], p.At[1], 10}, mgl64.Vec3{0, 0, -1}), nil)
		if math.Abs(hit.Distance-(10-p.Z)) > 1e-6 {
			t.Errorf("a ray through %v hits %v, want a z of %v", p.At, hit.Point, p.Z)
		}
	}
	if c.Like == nil {
		return
	}
	twin, places := pictureOf(t, c.staged(t, c.Plain)), c.Like.At
	for i := 0; c.Like.At == nil && i < caseSize*caseSize; i++ {
		places = append(places, [2]int{i % caseSize, i / caseSize})
	}
	for _, at := range places {
		check(at, twin.pixel(at[0], at[1]), c.Like.Within)
	}
}
