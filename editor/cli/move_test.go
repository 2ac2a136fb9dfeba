package cli_test

import (
	"strings"
	"testing"
)

func TestMove(t *testing.T) {
	level := spawnerLevel(toItself + ` loot="../art/gem.txt; ../art/wall.ac"`)
	files := gameFiles(map[string]string{"one.xml": level})
	files["loose/a.txt"] = ""
	inFolder(t, files)
	same(t, "a file", run("move game/art/wall.ac game/kit/"), outcome{
		Out: "moved game/art/wall.ac to game/kit/wall.ac\n" +
			"rewrote game/levels/one.xml\nrewrote game/diorama.project\n",
	})
	same(t, "a folder", run("move game/art/ game/sound/").Status, 0)
	level = spawnerLevel(toItself + ` loot="../sound/gem.txt; ../kit/wall.ac"`)
	same(t, "the level", contentOf("game/levels/one.xml"), level)
	same(t, "check", run("check game").Status, 0)
	for line, want := range map[string]string{
		"move game/sound/gem.txt game/sound/cry.wav": "game/sound/cry.wav: already exists",
		"move loose/a.txt loose/b.txt":               "has no diorama.project",
		"move game/lost.txt game/b.txt":              "game/lost.txt: no such file",
	} {
		if got := run(line); got.Status != 2 || !strings.Contains(got.Messages, want) {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}
