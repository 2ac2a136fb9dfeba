package move_test

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"

	"diorama/editor/internal/assets"
	"diorama/editor/internal/move"
	"diorama/engine"
	"diorama/internal/disktest"
	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"

	"github.com/google/go-cmp/cmp"
)

const projectFile = `<?xml version="1.0" encoding="UTF-8"?>
<project version="1">
  <type name="spawner" model="models/wall.obj">
    <field name="shape" kind="asset" default="models/wall.obj"/>
    <field name="loot" kind="asset"/>
  </type>
  <search path="textures"/>
  <export scenes="levels/*.xml" to="build/{name}.glb"/>
</project>
`

const level = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <!-- Keep me. -->
  <node id="00000000000000a1">
    <model src="../Models/WALL.obj"/>
    <spawner loot="../models/tri.gltf"/>
  </node>
  <node id="00000000000000a2">
    <prefab src="../torch.xml"/>
    <override node="00000000000000f1" component="model" field="src" value="../models/tri.gltf"/>
    <override node="00000000000000f1" component="spawner" field="loot" value="../models/wall.obj"/>
  </node>
</diorama>
`

const triangle = `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"buffers":[{"uri":"tri.bin","byteLength":36}],
"bufferViews":[{"buffer":0,"byteLength":36}],
"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}]}`

// whiteTGA is one white texel, and triangleBuffer the corners 0 0 0, 1 0 0 and 0 1 0.
var (
	whiteTGA       = "\x00\x00\x02" + strings.Repeat("\x00", 9) + "\x01\x00\x01\x00\x18\x00\xff\xff\xff"
	triangleBuffer = strings.Repeat(strings.Repeat("\x00", 12)+"\x00\x00\x80\x3f", 2) + "\x00\x00\x00\x00"
)

// game is a project in a folder of its own.
type game struct {
	*testing.T
	root string
}

func newGame(t *testing.T) game {
	g := game{t, slash.Dir(asset.DiskPath(t.TempDir() + "/any"))}
	g.write("diorama.project", projectFile)
	g.write("levels/one.xml", level)
	g.write("torch.xml", "<diorama><node id='00000000000000f1'><model src='models/wall.obj'/></node></diorama>")
	g.write("untouched.xml", "<diorama>\r\n<node name='Laid out by hand'/></diorama>")
	g.write("models/wall.obj", "mtllib wall.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n")
	g.write("models/wall.mtl", "newmtl m\nmap_Kd ../textures/brick.tga\n")
	g.write("models/tri.gltf", triangle)
	g.write("models/tri.bin", triangleBuffer)
	g.write("textures/brick.tga", whiteTGA)
	return g
}

func (g game) must(err error) {
	g.Helper()
	if err != nil {
		g.Fatal(err)
	}
}

func (g game) path(name string) string { return g.root + "/" + name }

func (g game) write(name, text string) {
	g.must(os.MkdirAll(slash.Dir(g.path(name)), 0o777))
	g.must(os.WriteFile(g.path(name), []byte(text), 0o666))
}

// files returns the content of every file, and "" for each folder.
func (g game) files() map[string]string {
	all := map[string]string{}
	g.must(fs.WalkDir(os.DirFS(g.root), ".", func(name string, entry fs.DirEntry, err error) error {
		data, _ := os.ReadFile(g.path(name))
		all[name] = string(data)
		return err
	}))
	return all
}

func (g game) plan(from, to string) (*move.Plan, error) {
	renames := []move.Rename{{From: g.path(from), To: g.path(to)}}
	return move.NewPlan(context.Background(), move.Request{Root: g.root, Renames: renames})
}

func (g game) move(from, to string) *move.Plan {
	g.Helper()
	plan, err := g.plan(from, to)
	g.must(err)
	g.must(plan.Do())
	return plan
}

// refuses checks that a move fails with a message, and changes nothing.
func (g game) refuses(from, to, message string) {
	g.Helper()
	before := g.files()
	plan, err := g.plan(from, to)
	if err == nil {
		err = plan.Do()
	}
	if err == nil || !strings.Contains(err.Error(), message) {
		g.Errorf("%s to %s: got %v, want %q", from, to, err, message)
	}
	if difference := cmp.Diff(before, g.files()); difference != "" {
		g.Errorf("%s to %s changed the files:\n%s", from, to, difference)
	}
}

func (g game) holds(name string, pieces ...string) {
	g.Helper()
	for _, piece := range pieces {
		if text := g.files()[name]; !strings.Contains(text, piece) {
			g.Errorf("%s lacks %s:\n%s", name, piece, text)
		}
	}
}

func (g game) loadsWhole(name string) {
	g.Helper()
	w, err := engine.NewLibrary(resources.Options{FS: asset.Disk{}}).Load(name)
	g.must(err)
	defer w.Close()
	if problems := w.Problems(); len(problems) > 0 || w.Measure().Triangles != 2 {
		g.Errorf("%s has %d triangles and the problems %v", name, w.Measure().Triangles, problems)
	}
}

func TestALevelStaysWholeWhateverMoves(t *testing.T) {
	for from, to := range map[string]string{
		"models/wall.obj": "kit/stone & moss/Wall 2.obj", "models/tri.gltf": "levels", "models/tri.bin": "data/a b.bin",
		"models/wall.mtl": "other.mtl", "textures/brick.tga": "art/", "textures": "art/maps", "models": "Models",
		"torch.xml": "prefabs/lights/torch.xml", "levels/one.xml": "first.xml", "levels": "world/levels",
	} {
		t.Run(from, func(t *testing.T) {
			g := newGame(t)
			untouched := g.files()["untouched.xml"]
			plan := g.move(from, to)
			g.loadsWhole(plan.NewName(g.path("levels/one.xml")))
			if _, stays := g.files()[from]; stays || g.files()["untouched.xml"] != untouched {
				t.Errorf("the files are %q", g.files())
			}
		})
	}
}

func TestEveryKindOfPathIsRewrittenAndNothingElse(t *testing.T) {
	g := newGame(t)
	want := g.files()
	g.move("models", "kit")
	got := g.files()
	wantLevel := strings.NewReplacer("Models/WALL", "kit/wall", "models/", "kit/").Replace(level)
	if difference := cmp.Diff(wantLevel, got["levels/one.xml"]); difference != "" {
		t.Error(difference)
	}
	wantProject := strings.ReplaceAll(projectFile, "models/", "kit/")
	if difference := cmp.Diff(wantProject, got["diorama.project"]); difference != "" {
		t.Error(difference)
	}
	if got["kit/tri.gltf"] != want["models/tri.gltf"] || got["kit/wall.mtl"] != want["models/wall.mtl"] {
		t.Error("models that moved with their files were rewritten")
	}
	g.move("levels", "world")
	g.move("textures", "art")
	g.holds("diorama.project", `scenes="world/*.xml"`, `<search path="art"/>`)
	g.holds("kit/wall.mtl", "map_Kd ../art/brick.tga")
}

func TestAnAbsolutePathIsRewrittenThoughItsSceneMovesAlong(t *testing.T) {
	g := newGame(t)
	g.write("models/near.xml", "<diorama><node><model src='"+g.path("models/tri.gltf")+"'/></node></diorama>")
	g.move("models", "kit")
	g.holds("kit/near.xml", `src="tri.gltf"`)
}

func TestRefusals(t *testing.T) {
	g := newGame(t)
	g.write("inner/diorama.project", `<project version="1"/>`)
	for _, c := range []struct{ from, to, message string }{
		{"torch.xml", "untouched.xml", "will not be overwritten"},
		{"torch.xml", "UNTOUCHED.xml", "will not be overwritten"},
		{"torch.xml", "", "already there"},
		{"lost.obj", "found.obj", "lost.obj"},
		{"models", "models/more/deep", "into itself"},
		{"models/wall.obj", "kit", "must keep the extension"},
		{"models/wall.obj", "a;b.obj", "semicolon"},
		{"models/wall.obj", "torch.xml/wall.obj", "cannot be made as a folder"},
		{"diorama.project", "levels", "whole project"},
		{"inner", "outer", "whole project"},
	} {
		g.refuses(c.from, c.to, c.message)
	}
	g.write("broken.xml", "<diorama>\n<node position='x'/></diorama>")
	g.refuses("textures", "art", "broken.xml:2")
}

func TestRefusalsOfLinks(t *testing.T) {
	g := newGame(t)
	disktest.Link(t, "models", g.path("link"))
	g.refuses("models", "link/more", "into itself")
	g.refuses("link", "other", "is a link")
}

func TestAFailureLateInAMoveTakesAllOfItBack(t *testing.T) {
	g := newGame(t)
	g.must(os.Chmod(g.path("torch.xml"), 0o444))
	g.refuses("models/wall.obj", "new/folder/wall.obj", "read-only")
}

func TestAFileThatChangesAfterPlanningIsNotOverwritten(t *testing.T) {
	g := newGame(t)
	plan, err := g.plan("models", "kit")
	g.must(err)
	g.write("torch.xml", "<diorama/>")
	before := g.files()
	if err := plan.Do(); err == nil || !maps.Equal(before, g.files()) {
		t.Errorf("got %v, and the files %q", err, g.files())
	}
}

func TestAModelThatCannotBeRewrittenKeepsItsFiles(t *testing.T) {
	g := newGame(t)
	wall, err := formats.ReadModel(asset.Disk{}, g.path("models/wall.obj"), nil)
	g.must(err)
	mesh, err := formats.EncodeOgreMesh(wall)
	g.must(err)
	g.write("ogre/wall.mesh", string(mesh))
	g.write("ogre/wall.material", "material m\n{\ntechnique\n{\npass\n{\ndiffuse 1 0 0\n}\n}\n}\n")
	g.refuses("ogre/wall.mesh", "far/away/from/it/wall.mesh", "would no longer find wall.material")
	g.move("ogre", "far/away")
}

func TestAnUndeclaredElementIsPointedOut(t *testing.T) {
	g := newGame(t)
	g.write("own.xml", "<diorama>\n<node><door sound='textures/brick.tga'/></node></diorama>")
	warnings := g.move("textures/brick.tga", "art/").Warnings
	if len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "own.xml:2: <door> mentions brick.tga") {
		t.Errorf("got %v", warnings)
	}
}

func TestUsersAreFoundThroughModelsAndPrefabs(t *testing.T) {
	g := newGame(t)
	users, err := assets.Search{Root: g.root}.Users(context.Background(), g.path("textures/brick.tga"))
	g.must(err)
	wall := g.path("models/wall.obj")
	want := []assets.User{
		{Name: g.path("levels/one.xml"), Through: []string{wall, g.path("torch.xml")}},
		{Name: g.path("torch.xml"), Through: []string{wall}},
		{Name: g.path("diorama.project")},
	}
	if difference := cmp.Diff(want, users); difference != "" {
		t.Error(difference)
	}
}
