package cli_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/pack"
	"diorama/resources/asset"
	"diorama/scene"
)

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// packAndLeave packs a scene from under "old", removes all of that, and moves the copy to "moved".
func packAndLeave(t *testing.T, args string) {
	t.Helper()
	same(t, "messages", succeed(t, "pack "+args+" copy").Messages, "")
	for _, err := range []error{os.RemoveAll("old"), os.Rename("copy", "moved")} {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestPackTakesExactlyWhatIsNeeded(t *testing.T) {
	const triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n"
	inFolder(t, map[string]string{
		"old/game/level.xml": sceneOf(`<!-- kept -->
			<node><model src="models/NEAR.ac"/></node><node><model src="../a/wall.ac"/></node><node><model src="../b/wall.ac"/></node>
			<node><model src="models/dead.ac"/></node><node><model src="models/live.ac"/></node><node><model src="models/searched.ac"/></node>
			<node><model src="models/hut.obj"/></node><node><model src="models/box.gltf"/></node><node><model src="wood.forest"/></node>
			<node><section src="../a/part.xml"/></node><node><prefab src="../a/part.xml"/></node>
			<node hidden="true"><model src="builtin:cube"/><material shader="../a/glow.glsl"/><property name="p" type="file" file="door.lua"/></node>
			<node><terrain size="4" resolution="3" source="image" image="../a/heights.png"/></node>`),
		"old/game/models/near.ac": panel("near.png"), "old/game/textures/near.png": texel(1, 0, 0, 255),
		"old/a/wall.ac": panel("wall.png"), "old/a/wall.png": texel(2, 0, 0, 255),
		"old/b/wall.ac": panel("wall.png"), "old/b/wall.png": texel(3, 0, 0, 255),
		"old/game/models/dead.ac": panel(`C:\art\dead.png`), "old/textures/dead.png": texel(4, 0, 0, 255),
		"old/b/live.png":              texel(5, 0, 0, 255),
		"old/game/models/searched.ac": panel("far.png"), "old/library/far.png": texel(6, 0, 0, 255),
		"old/game/models/hut.obj": "mtllib ../../b/hut.mtl\n" + triangle,
		"old/b/hut.mtl":           "newmtl m\r\nmap_Kd -s 2 2 ..\\game\\my hut.png -clamp on\r\n",
		"old/game/my hut.png":     texel(7, 0, 0, 255),
		"old/b/box.ac":            panel("box.png"), "old/b/box.png": texel(8, 0, 0, 255),
		"old/b/tree.ac": panel("tree.png"), "old/b/tree.png": texel(9, 0, 0, 255),
		"old/a/part.xml":  sceneOf(`<node><model src="../game/models/near.ac"/></node>`),
		"old/a/glow.glsl": "void surface(inout Surface s) {}", "old/a/heights.png": texel(99, 99, 99, 255),
		"old/game/door.lua": "open()", "old/game/unused.png": texel(0, 0, 0, 255),
	})
	write(t, "old/game/models/live.ac", panel(asset.DiskPath("old/b/live.png")))
	succeed(t, "compile forest old/b/tree.ac old/game/wood.forest")
	succeed(t, "convert old/b/box.ac old/b/box.gltf")
	write(t, "old/game/models/box.gltf",
		strings.ReplaceAll(contentOf("old/b/box.gltf"), `"uri": "`, `"uri": "../../b/`))

	packAndLeave(t, "--search-path old/library old/game/level.xml")
	succeed(t, "check moved/level.xml")
	same(t, "files", filesIn("moved"), []string{
		"door.lua", "external/a/glow.glsl", "external/a/heights.png", "external/a/part.xml", "external/a/wall.ac",
		"external/a/wall.png",
		"external/b/box.bin", "external/b/box.png", "external/b/hut.mtl", "external/b/live.png", "external/b/tree.png",
		"external/b/wall.ac", "external/b/wall.png",
		"external/game/wood.forest", "external/library/far.png", "external/textures/dead.png", "level.xml",
		"models/box.gltf", "models/dead.ac", "models/hut.obj", "models/live.ac", "models/near.ac", "models/searched.ac",
		"my hut.png", "textures/near.png",
	})
	var reds []uint8
	for _, texel := range texelsOf(t, "moved/level.xml") {
		reds = append(reds, texel[0])
	}
	same(t, "textures", reds, []uint8{1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 1})
	same(t, "a model that needs no change", contentOf("moved/external/a/wall.ac"), panel("wall.png"))
	same(t, "a material library", contentOf("moved/external/b/hut.mtl"),
		"newmtl m\r\nmap_Kd -s 2 2 ../../my hut.png -clamp on\r\n")
	same(t, "the comment is kept", strings.Contains(contentOf("moved/level.xml"), "<!-- kept -->"), true)
}

func TestPackAModel(t *testing.T) {
	inFolder(t, map[string]string{"old/models/panel.ac": panel("a.png"), "old/textures/a.png": texel(1, 2, 3, 255)})
	packAndLeave(t, "old/models/panel.ac")
	same(t, "files", filesIn("moved"), []string{"external/a.png", "panel.ac", "panel.xml"})
	same(t, "texels", texelsOf(t, "moved/panel.xml"), [][4]uint8{{1, 2, 3, 255}})
}

func TestPackTakesScenesFromMemory(t *testing.T) {
	inFolder(t, map[string]string{
		"level.xml": sceneOf(`<node><prefab src="part.xml"/></node>`),
		"part.xml":  sceneOf(`<node><model src="saved.ac"/></node>`),
		"saved.ac":  panel(""), "edited.ac": panel(""),
	})
	w := worldOf(t, "level.xml")
	edited := scene.NewRecord("Edited", scene.Identity(), scene.Model{Src: scene.Asset(asset.DiskPath("edited.ac"))})
	standIns := map[string]*scene.File{asset.DiskPath("part.xml"): {Nodes: scene.Tree{edited}}}
	for name, want := range map[string]string{w.Name: "level.xml", "": "scene.xml"} {
		w.Name = name
		dir := t.TempDir()
		got, problems, err := pack.Copy(t.Context(), w, standIns, dir, func(int, int) {})
		if err != nil || problems != nil {
			t.Fatal(err, problems)
		}
		same(t, "scene", filepath.Base(got), want)
		same(t, "files", filesIn(dir), slices.Sorted(slices.Values([]string{"edited.ac", "part.xml", want})))
	}
}

func TestPackReportsAndRefuses(t *testing.T) {
	level := sceneOf(`<node><model src="../gone.ac"/></node><node><prefab src="level.xml"/></node><node><prefab src="torn.xml"/><property name="p" type="file" file="gone.lua"/></node>`)
	inFolder(t, map[string]string{"game/level.xml": level, "game/torn.xml": "<diorama"})
	got := succeed(t, "pack game/level.xml copy").Messages
	for _, want := range []string{"gone.ac is missing", "gone.lua: is not packed", "holds itself", "torn.xml:1:"} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
	for dir, want := range map[string]string{
		"game":          "is one of the inputs",
		"game/../game/": "is one of the inputs",
		"game/torn.xml": "is a file, not a folder",
	} {
		if got := run("pack game/level.xml " + dir); got.Status != 2 || !strings.Contains(got.Messages, want) {
			t.Errorf("%s: %+v", dir, got)
		}
	}
	same(t, "the original", contentOf("game/level.xml"), level)
}
