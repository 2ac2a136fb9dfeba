package settings

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"diorama/editor/internal/document"
	"diorama/editor/internal/overlay"
	"diorama/editor/internal/tools"
	"diorama/engine"
	"diorama/resources"
	"diorama/scene"
	"diorama/themes"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	must(t, err)
	return string(text)
}

func load(t *testing.T, text string) (*Store, error) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "settings.json"), []byte(text), 0o666))
	return Load(folder)
}

// The sample is what users have on disk. Never change it.
func TestVersion1IsReadAndWrittenBack(t *testing.T) {
	want := Settings{
		Version: version, Theme: "Light", Scale: 1.5, Present: engine.FixedRate, Rate: 45,
		Budgets: resources.Budgets{GPU: 1000, RAM: 2000}, SearchPaths: []string{"/art"},
		Tools: tools.Options{
			Snap:  tools.Snap{Steps: true, Move: 0.5, Angle: 5, Scale: 0.25, Surface: true, Normal: true, Vertex: true},
			Local: true, Each: true, Enclosed: true,
			Scatter: tools.Scatter{
				Radius: 4, Density: 2, Turn: 90, MinScale: 0.5, MaxScale: 3, Lean: true,
				Spacing: 1, MaxSlope: 35, OffRoads: true,
			},
			Sculpt: tools.Sculpt{Mode: scene.Flatten, Radius: 9, Strength: 0.75, Layer: 2},
			Path:   tools.DefaultOptions().Path,
			Blocks: tools.DefaultOptions().Blocks,

			Navigation: tools.Navigation{SchemeID: "diorama", TurnSpeed: 1, PanSpeed: 1, ZoomSpeed: 1, FlySpeed: 1},
		},
		Overlays: overlay.Overlays{Radii: true, Colliders: true},
		Keys:     []Binding{{"edit.undo", []string{"Ctrl+U"}}},
		Files: []File{{
			Name: "/levels/town.xml",
			Camera: document.Camera{Eye: mgl64.Vec3{1, 2, 3}, Rotation: mgl64.Vec3{-20, 30, 0}, Distance: 12,
				FOV: 50},
			Bookmarks: []document.Bookmark{{Name: "Gate",
				Camera: document.Camera{Eye: mgl64.Vec3{4, 5, 6}, Rotation: mgl64.Vec3{-90, 0, 0}, Distance: 7, FOV: 40,
					Orthographic: true}}},
		}},
		Layout: "[Window][Outliner]\n", Closed: []string{"Timing"},
		Drafts: Default().Drafts,
	}
	sample := read(t, "testdata/version1.json")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	must(t, err)
	for form, text := range map[string]string{"plain": sample, "BOM and CRLF": "\ufeff" +
		strings.ReplaceAll(sample, "\n", "\r\n"), "UTF-16": wide} {
		s, err := load(t, text)
		must(t, err)
		same(t, form, s.Settings, want)
		must(t, s.Save())
		s, err = Load(filepath.Dir(s.path))
		must(t, err)
		same(t, form+", saved", s.Settings, want)
	}
}

func TestWhatIsMissingHasItsDefault(t *testing.T) {
	s, err := Load(filepath.Join(t.TempDir(), "none"))
	must(t, err)
	same(t, "no file", s.Settings, Default())
	s, err = load(t, `{"unheard_of": 1, "tools": {"snap": {}}}`)
	must(t, err)
	same(t, "no values", s.Settings, Default())
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for text, message := range map[string]string{
		"{\n\"theme\": \"Light\",\n}":              "settings.json:3: invalid character",
		"{\"theme\": \"Light\",\n\"rate\": \"x\"}": "settings.json:2: rate cannot be a string",
		"{\r\"theme\": \"Light\",\r}":              "settings.json:3: invalid character",
		`{"present_mode": "sometimes"}`:            "sometimes",
		"":                                         "settings.json:1: unexpected end",
	} {
		s, err := load(t, text)
		if err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%q: got %v, want %q", text, err, message)
		}
		same(t, "settings", s.Settings, Default())
		must(t, s.Save())
		same(t, "the kept file", read(t, s.path+".damaged"), text)
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	const text = `{"version": 2, "theme": {"name": "Light"}}`
	s, err := load(t, text)
	if err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
	same(t, "settings", s.Settings, Default())
	must(t, s.Save())
	same(t, "file", read(t, s.path), text)
}

func TestWhatCannotBeReadIsLeftAlone(t *testing.T) {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "settings.json"), 0o777))
	s, err := Load(folder)
	if err == nil || !strings.Contains(err.Error(), "left as it is") {
		t.Errorf("got %v", err)
	}
	must(t, s.Save())
	if info, err := os.Stat(s.path); err != nil || !info.IsDir() {
		t.Error("it was replaced")
	}
}

func TestValuesAreBroughtIntoRange(t *testing.T) {
	s, err := load(t, `{"scale": 99, "rate": -1, "budgets": {"gpu": -1, "ram": -1}, "tools": {
		"snap": {"move": -1, "angle": 999, "scale": 0},
		"scatter": {"radius": 1e300, "density": -2, "turn": -5, "min_scale": 4, "max_scale": 2},
		"navigation": {"scheme": "joystick", "turn_speed": -1, "fly_speed": 1e9, "invert_y": true},
		"sculpt": {"mode": 77, "radius": 0, "strength": 8, "layer": 9}},
		"files": [{"name": "a", "camera": {"distance": 1, "fov": 500},
			"bookmarks": [{"camera": {"eye": [1e300, 0, 0], "distance": 1, "fov": 50}}]}]}`)
	must(t, err)
	want := Default()
	want.Scale, want.Rate, want.Budgets = MaxScale, 1, resources.Budgets{}
	want.Tools.Snap.Angle = 360
	navigation := &want.Tools.Navigation
	navigation.TurnSpeed, navigation.FlySpeed, navigation.InvertY = tools.MinSpeed, tools.MaxSpeed, true
	want.Tools.Scatter = tools.Scatter{
		Radius: maxSize, Density: 0.3, MinScale: 4, MaxScale: 4, Spacing: 1, MaxSlope: 35, OffRoads: true,
	}
	want.Tools.Sculpt = tools.Sculpt{Mode: scene.Paint, Radius: 6, Strength: 1, Layer: 3}
	want.Files = []File{{Name: "a", Bookmarks: []document.Bookmark{}}}
	same(t, "settings", s.Settings, want)
}

func TestSaveWritesOnlyChangesAndTriesAgainAfterFailing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "diorama")
	s, err := Load(folder)
	must(t, err)
	must(t, os.WriteFile(folder, nil, 0o666))
	if s.Save() == nil {
		t.Fatal("saved into a file")
	}
	must(t, os.Remove(folder))
	must(t, s.Save())
	must(t, os.Remove(s.path))
	must(t, s.Save())
	if _, err := os.Stat(s.path); err == nil {
		t.Error("unchanged settings were written")
	}
}

func TestRememberKeepsRecentFilesAndThoseWithBookmarks(t *testing.T) {
	s, err := Load(t.TempDir())
	must(t, err)
	camera := document.Camera{Distance: 1, FOV: 50}
	s.Remember(File{Name: "marked", Bookmarks: []document.Bookmark{{Camera: camera}}})
	for i := range maxFiles + 10 {
		s.Remember(File{Name: fmt.Sprint(i), Camera: camera})
	}
	camera.Eye[0] = math.NaN()
	s.Remember(File{Name: "20", Camera: camera})
	same(t, "first", s.Files[0], File{Name: "20"})
	same(t, "files", len(s.Files), maxFiles+1)
	for name, want := range map[string]bool{"marked": true, "9": false, "10": true} {
		_, kept := s.Recall(name)
		same(t, name, kept, want)
	}
	must(t, s.Save())
}

func TestThemesReportsABrokenFileAndGoesOn(t *testing.T) {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "themes"), 0o777))
	for name, text := range map[string]string{"broken.json": "{", "mine.JSON": `{"name": "Mine"}`, "notes.txt": "{"} {
		must(t, os.WriteFile(filepath.Join(folder, "themes", name), []byte(text), 0o666))
	}
	all, problems := readThemes(folder)
	same(t, "themes", len(all), len(themes.Builtin())+1)
	same(t, "the last", all[len(all)-1].Name, "Mine")
	if len(problems) != 1 || !strings.Contains(problems[0].Error(), "broken.json") {
		t.Errorf("got %v", problems)
	}
}
