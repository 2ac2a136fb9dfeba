package cli_test

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"

	"diorama/resources/asset"
)

const gameProject = `<?xml version="1.0" encoding="UTF-8"?>
<project version="1">
  <type name="spawner" model="art/wall.ac">
    <field name="health" kind="integer" default="100" max="999"/>
    <field name="sight" kind="number" default="8"/>
    <field name="route" kind="node" required="true"/>
    <field name="cry" kind="asset" default="art/cry.wav"/>
    <field name="loot" kind="list" asset="file"/>
  </type>
  <search path="textures"/>
  <budgets gpu="1KiB"/>
</project>
`

// spawnerLevel has its spawner on line 4.
func spawnerLevel(attributes string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0000000000000001" name="Orc">
    <spawner ` + attributes + `/>
  </node>
</diorama>
`
}

const toItself = `route="0000000000000001"`

func gameFiles(levels map[string]string) map[string]string {
	files := map[string]string{
		"game/diorama.project": gameProject, "game/art/wall.ac": wallAC("brick.png"), "game/art/cry.wav": "cry",
		"game/art/gem.txt": "gem", "game/textures/brick.png": pngOf(image.NewGray(image.Rect(0, 0, 64, 64))),
	}
	for name, text := range levels {
		files["game/levels/"+name] = text
	}
	return files
}

func TestInitMakesAProjectThatPassesCheck(t *testing.T) {
	outsideRepository(t, nil)
	same(t, "init", run("init my/game").Status, 0)
	same(t, "check", run("check my/game"), outcome{Messages: "No problems.\n"})
	same(t, "the attributes", strings.HasPrefix(contentOf("my/game/.gitattributes"), "*.xml merge=diorama\n"), true)
	for _, name := range []string{"levels/first", "kit/floor", "kit/wall", "kit/doorway"} {
		made, again := "my/game/"+name+".xml", "my/game/"+name+"-again.xml"
		same(t, "saving "+name, run("convert "+made+" "+again).Status, 0)
		same(t, "the saved "+name, contentOf(again), contentOf(made))
	}
	same(t, "init again", run("init my/game"), outcome{
		Status: 2, Messages: "my/game/diorama.project: exists already, so this folder is a project\n",
	})
}

func TestInitLeavesAGamesOwnKitAlone(t *testing.T) {
	outsideRepository(t, map[string]string{"kit/wall.xml": "<diorama/>"})
	same(t, "init", run("init").Status, 0)
	same(t, "the game's wall", contentOf("kit/wall.xml"), "<diorama/>")
	same(t, "the floor", contentOf("kit/floor.xml"), "")
}

func TestCheckListsTheFaultsOfEverySceneOnce(t *testing.T) {
	inFolder(t, gameFiles(map[string]string{
		"a.xml": spawnerLevel(`health="5000" route="2" loot="gone.txt"`),
		"b.xml": spawnerLevel(`sight="far"`),
		"c.xml": `<diorama><node><prefab src="b.xml"/></node></diorama>`,
		"d.xml": "<diorama>\n<node>",
		"e.xml": spawnerLevel(toItself),
	}))
	same(t, "check", run("check game"), outcome{Status: 1, Out: `` +
		`game/levels/a.xml:4: spawner health of "Orc": 5000 is more than 999, the most allowed
game/levels/a.xml:4: spawner route of "Orc" refers to node 0000000000000002, which is not in this file
game/levels/a.xml:4: spawner of "Orc": gone.txt is missing
game/levels/b.xml:4: spawner sight of "Orc": "far" is not a finite number
game/levels/b.xml:4: spawner route of "Orc": it is required, and is not set
game/levels/d.xml:2: the file ends before its elements are closed; it may have been cut short
`})
}

func TestScenesOpenWholeUnderABrokenProject(t *testing.T) {
	level := spawnerLevel(`health="100" cry="x.wav"`)
	for _, c := range []struct{ old, changed, want string }{
		{`"integer"`, `"whole"`, `game/diorama.project:4: field kind: "whole" is not one of`},
		{`version="1">`, `version="7">`, `game/diorama.project:2: the file is version 7 of the project format`},
	} {
		files := gameFiles(map[string]string{"a.xml": level})
		files["game/diorama.project"] = strings.Replace(gameProject, c.old, c.changed, 1)
		inFolder(t, files)
		for _, line := range []string{"check game", "check game/levels/a.xml"} {
			if o := run(line); o.Status != 1 || !strings.HasPrefix(o.Out, c.want) || strings.Count(o.Out, "\n") != 1 {
				t.Errorf("%s gave %+v", line, o)
			}
		}
		same(t, "converting", run("convert game/levels/a.xml game/levels/b.xml").Status, 0)
		same(t, "the copy", contentOf("game/levels/b.xml"), level)
	}
}

func TestTheProjectsSearchPathsAndBudgetsApply(t *testing.T) {
	inFolder(t, gameFiles(map[string]string{
		"a.xml": `<diorama><node name="Way"><node><model src="../art/wall.ac"/></node></node></diorama>`,
	}))
	// The texture is found, so the budget is the only problem.
	checked := run("check game/levels/a.xml")
	if checked.Status != 0 || strings.Count(checked.Out, "\n") != 1 || !strings.Contains(checked.Out, "budget of 1 KiB") {
		t.Errorf("check gave %+v", checked)
	}
	same(t, "with the project's budget", run("rehearse game/levels/a.xml --route Way").Status, 1)
	same(t, "with the flag's", run("rehearse game/levels/a.xml --route Way --gpu-budget 1MiB").Status, 0)
}

func TestATypesModelIsNoGeometry(t *testing.T) {
	inFolder(t, gameFiles(map[string]string{"a.xml": spawnerLevel(toItself)}))
	same(t, "triangles", strings.Contains(compact(run("info game/levels/a.xml --json")), `"triangles":0`), true)
}

func TestPackTakesTheProjectAlong(t *testing.T) {
	inFolder(t, gameFiles(map[string]string{"a.xml": spawnerLevel(toItself + ` loot="../art/gem.txt"`)}))
	succeed(t, "pack game/levels/a.xml out")
	succeed(t, "pack game/levels/a.xml out")
	same(t, "into the project itself", run("pack game/levels/a.xml game").Status, 2)
	same(t, "the project", contentOf("game/diorama.project"), gameProject)
	same(t, "removing the original", os.RemoveAll("game"), nil)
	same(t, "check", run("check out"), outcome{Messages: "No problems.\n"})
	same(t, "the copy", contentOf("out/a.xml"), spawnerLevel(toItself+` loot="external/art/gem.txt"`))
	same(t, "the default", strings.Contains(contentOf("out/diorama.project"), `default="external/art/cry.wav"`), true)
}

func TestGitMergesDeclaredFieldsInAProjectBelowItsRoot(t *testing.T) {
	r := outsideRepository(t, gameFiles(nil))
	succeed(t, "setup-git --init")
	commit := func(attributes string) {
		same(t, "writing", os.WriteFile("game/a.xml", []byte(spawnerLevel(attributes)), 0o666), nil)
		r.git("add", ".")
		r.git("commit", "-m", "Change the spawner")
	}
	r.git("checkout", "-b", "left")
	commit(`health="1"`)
	r.git("branch", "right")
	commit(`health="2"`)
	r.git("checkout", "right")
	commit(`health="1" sight="3" cry="art/gem.txt"`)
	r.git("merge", "--no-edit", "left")
	same(t, "the merge", contentOf("game/a.xml"), spawnerLevel(`health="2" sight="3" cry="art/gem.txt"`))
}

// overriding returns a level with one instance of orc.xml. Its overrides start on line 5.
func overriding(attributes ...string) string {
	const start = `    <override node="0000000000000001" component="spawner" `
	return `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0000000000000007" name="Camp">
    <prefab src="orc.xml"/>
` + start + strings.Join(attributes, "/>\n"+start) + `/>
  </node>
</diorama>
`
}

func TestOverridesOfDeclaredFields(t *testing.T) {
	const route = `field="route" value="0000000000000007"`
	files := gameFiles(map[string]string{
		"orc.xml": spawnerLevel(`health="7"`),
		"a.xml":   overriding(route, `field="cry" value="../art/gem.txt"`, `field="hp" value="9"`),
	})
	files["game/diorama.project"] = strings.Replace(gameProject, `max="999"`, `max="999" formerly="hp"`, 1)
	inFolder(t, files)
	same(t, "an instance gives the required field", run("check game"), outcome{Messages: "No problems.\n"})

	succeed(t, "convert game/levels/a.xml game/b.xml")
	want := overriding(route, `field="cry" value="art/gem.txt"`, `field="health" value="9"`)
	same(t, "saved elsewhere", contentOf("game/b.xml"), strings.Replace(want, "orc.xml", "levels/orc.xml", 1))

	bad := overriding(`field="health" value="5000"`)
	same(t, "writing", os.WriteFile("game/levels/a.xml", []byte(bad), 0o666), nil)
	problems := decode[struct{ Problems []asset.Problem }](t, run("check game --json")).Problems
	var found []string
	for _, p := range problems {
		found = append(found, fmt.Sprint(p.Severity, " ", p.File, ":", p.Line))
	}
	same(t, "the problems", found, []string{"error game/levels/a.xml:5", "error game/levels/orc.xml:4"})
}
