package projectexport_test

import (
	"fmt"
	"strings"
	"testing"

	"diorama/editor/internal/projectexport"
	"diorama/editor/internal/rig"
	"diorama/resources/asset"
	"diorama/xmlio"
)

func TestPatterns(t *testing.T) {
	r := rig.NewRig(t, "")
	const folder = "my [game] {name}/"
	scenes := []string{"levels/a.xml", "levels/B.XML", "levels/act 2/a.xml", "-{path} [1].xml", "levels/mod/c.xml"}
	for _, name := range scenes {
		r.Write(folder+name, "")
	}
	r.Write(folder+"levels/mod/diorama.project", "<project/>")
	for attributes, want := range map[string]string{
		`scenes="levels/*.xml" to="build/{name}.glb"`:      "build/B.glb build/a.glb",
		`scenes=" .\LEVELS\a.xml" to="..\game\{name}.GLB"`: "../game/a.GLB",
		`scenes="levels/**/*.xml" to="{path}.gltf"`:        "B.gltf a.gltf act 2/a.gltf",
		`scenes="*/{a,c}.xml" to="x/{path}.ac"`:            "x/levels/a.ac",
		`scenes="-{path} [1].xml" to="{name}.glb"`:         "-{path} [1].glb",
		`scenes="maps/*.xml" to="{name}.glb"`:              "warning 2: export: no scene matches maps/*.xml",
		`scenes="**/a.xml" to="{name}.glb"`:                "error 2: export: levels/a.xml and levels/act 2/a.xml",
		`scenes="levels/[.xml" to="a.glb"`:                 "error 2: export: levels/[.xml is not a pattern",
		`scenes="../*.xml" to="{name}.glb"`:                "error 2: export: ../*.xml must be a path from",
		`scenes="C:/*.xml" to="{name}.glb"`:                "error 2: export: C:/*.xml must be a path from",
		`to="{name}.glb"`:                                  "error 2: export: it needs scenes",
		`scenes="*.xml"`:                                   "error 2: export: it needs a file",
		`scenes="*.xml" to="{name}.xml"`:                   "error 2: export: {name}.xml must end in .glb",
		`scenes="*.xml" to="{level}.glb"`:                  "error 2: export: {level}.glb has {level}, which",

		"scenes='levels/a.xml' to='a.glb'/>\n<export scenes='levels/b.xml' to='A.glb'": "a.glb error 3: export",
	} {
		text := "<project>\n<export " + attributes + "/></project>"
		p, err := xmlio.DecodeProject(r.Path(folder+"diorama.project"), []byte(text))
		r.OK(err)
		levels, problems := projectexport.Levels(p)
		var words []string
		for _, level := range levels {
			first, _ := projectexport.FirstOutput(p, level.Scene)
			r.Same("the first output", first, level.Outputs[0].Name)
			words = append(words, asset.Relative(p.Folder(), first))
		}
		for _, problem := range problems {
			words = append(words, fmt.Sprintf("%s %d: %s", problem.Severity, problem.Line, problem.Message))
		}
		got := strings.Join(words, " ")
		if got != want && !(len(problems) > 0 && strings.HasPrefix(got, want)) {
			t.Errorf("%s gives %q, want %q", attributes, got, want)
		}
	}
}
