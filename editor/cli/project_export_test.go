package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestANewProjectIsExported(t *testing.T) {
	outsideRepository(t, nil)
	same(t, "init", run("init game").Status, 0)
	for _, folder := range []string{"game", "game/levels", "game/diorama.project"} {
		same(t, folder, run("export "+folder).Out, "game/build/first.glb\n")
	}
	t.Chdir("game")
	same(t, "from within", run("export").Out, "build/first.glb\n")
	same(t, "the file", strings.HasPrefix(contentOf("build/first.glb"), "glTF"), true)
}

func TestExportGoesOnAfterAFailure(t *testing.T) {
	inFolder(t, map[string]string{
		"diorama.project": `<project>
			<export scenes="*.xml" to="out/{name}.glb"/>
			<export scenes="b.xml" to="package.gltf"/>
			<export scenes="*.xml" to="all.glb"/>
		</project>`,
		"a.xml": "<diorama>\n<node>", "b.xml": `<diorama><node><model src="gone.obj"/></node></diorama>`,
		"package.gltf": `{"version": "1.0.0"}`,
	})
	const clash = "diorama.project:4: export: a.xml and b.xml would both be written to all.glb; " +
		"tell them apart with {name} or {path}\n"
	got := run("export")
	same(t, "the status", got.Status, 2)
	same(t, "the files", got.Out, "out/b.glb\n")
	for _, want := range []string{
		clash, "so a.glb was not exported\n", "gone.obj", "package.gltf: was not exported",
		"diorama: 3 exports failed\n",
	} {
		same(t, want+" in "+got.Messages, strings.Count(got.Messages, want), 1)
	}
	same(t, "the game's own file", contentOf("package.gltf"), `{"version": "1.0.0"}`)
	same(t, "check", strings.Contains(run("check .").Out, clash), true)
}

func TestExportSaysWhyThereIsNothingToDo(t *testing.T) {
	inFolder(t, map[string]string{
		"plain/diorama.project": "<project/>", "broken/diorama.project": "<project>", "loose/a.xml": "<diorama/>",
	})
	for folder, want := range map[string]string{
		"plain": "has no exports", "broken": "broken/diorama.project:1:", "loose": "is in no project",
		"loose/a.xml": "is not a folder", "gone": "is not a folder",
	} {
		if got := run("export " + folder); got.Status != 2 || !strings.Contains(got.Messages, want) {
			t.Errorf("%s gives %+v", folder, got)
		}
	}
	entries, _ := os.ReadDir(".")
	same(t, "the files", len(entries), 3)
}
