package xmlio_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/scene"
	"diorama/xmlio"
)

func schemaOf(t testing.TB, projectText string) *scene.Schema {
	t.Helper()
	schema, err := decodeProject(t, projectText).Schema()
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

// levelOf returns the saved form of a scene with one node, which holds some elements.
func levelOf(elements ...string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0000000000000001">
    ` + strings.Join(elements, "\n    ") + `
  </node>
</diorama>
`
}

func decodeLevel(t testing.TB, text string, schema *scene.Schema) *scene.File {
	t.Helper()
	f, err := xmlio.DecodeWith("game/levels/a.xml", []byte(text), schema)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func encodeLevel(f *scene.File) string { return string(xmlio.Encode(f, "game/levels")) }

const everyKind = `<chest title="Pine" locked="false" tries="0" weight="2.5" reach="3 3 3" slots="1 2" glow="0 0 1" ` +
	`sound="../sounds/thud.wav" tags="a; b" loot="ring.glb"/>`

func TestDeclaredValuesOfEveryKind(t *testing.T) {
	text := levelOf(everyKind, "<chest/>", `<spawner route="../0000000000000002/0000000000000003"/>`)
	f, err := xmlio.Read(fstest.MapFS{
		"game/diorama.project": {Data: []byte(project1)}, "game/levels/a.xml": {Data: []byte(text)},
	}, "game/levels/a.xml")
	if err != nil {
		t.Fatal(err)
	}
	mustEqual(t, encodeLevel(f), text)
	mustEqual(t, f.Nodes.Check(), nil)
	full, _ := scene.DeclaredNamed(f.Nodes[0].Entries, "chest")
	plain := f.Nodes[0].Entries[1].Component.(scene.Declared)
	mustEqual(t, full.Value("weight").Number, 2.5)
	mustEqual(t, full.Value("loot").List, []string{"game/levels/ring.glb"})
	mustEqual(t, plain.Value("loot").List, []string{"game/models/coin.glb", "game/models/gem.glb"})
	mustEqual(t, plain.Value("title").Text, "Oak & iron")
	mustEqual(t, plain.Value("tries").Unset, true)

	elsewhere := string(xmlio.Encode(f, "game"))
	mustEqual(t, strings.Contains(elsewhere, `sound="sounds/thud.wav" tags="a; b" loot="levels/ring.glb"`), true)
}

func TestDeclaredElementsNeverRefuseAScene(t *testing.T) {
	schema := schemaOf(t, project1)
	for _, elements := range [][]string{
		{`<spawner health="5000" species="elf" route="the gate" sight="" mood="grim"/>`},
		{`<spawner health="1.5"/>`, `<spawner health="7"/>`},
		{`<spawner health="100" hp="5"/>`},
		{"<spawner>", `  <node name="inside"/>`, "</spawner>"},
	} {
		text := levelOf(elements...)
		mustEqual(t, encodeLevel(decodeLevel(t, text, schema)), text)
	}
}

func TestFormerNamesAreReadAndDefaultsLeftOut(t *testing.T) {
	f := decodeLevel(t, levelOf(`<Spawner HP="5" species="Orc"/>`, `<crate title="x"/>`), schemaOf(t, project1))
	mustEqual(t, encodeLevel(f), levelOf(`<spawner health="5"/>`, `<chest title="x"/>`))
}

func TestSettingAFieldEndsItsFault(t *testing.T) {
	f := decodeLevel(t, levelOf(`<spawner health="lots"/>`), schemaOf(t, project1))
	d := f.Nodes[0].Entries[0].Component.(scene.Declared)
	health := scene.TypeOf(d).Field("health")
	mustEqual(t, d.Fault(health), `"lots" is not a finite number`)
	mustEqual(t, d.Value("health").Number, 100)
	f.Nodes[0].Entries[0].Component = health.With(d, health.Default())
	mustEqual(t, encodeLevel(f), levelOf(`<spawner/>`))
}

func TestDeclaredComponentsMergeByField(t *testing.T) {
	// Each version has a schema of its own, as files have that are read apart.
	version := func(element string) *scene.File { return decodeLevel(t, levelOf(element), schemaOf(t, project1)) }
	base := version(`<spawner health="5"/>`)
	merged, conflicts := scene.Merge(base, version(`<spawner health="6"/>`), version(`<spawner hp="5" sight="far"/>`))
	mustEqual(t, len(conflicts), 0)
	mustEqual(t, encodeLevel(merged), levelOf(`<spawner health="6" sight="far"/>`))
	mustEqual(t, scene.Diff(base, merged)[1].What, `spawner sight changed from 8 to "far" (not valid)`)
}

func TestAnOpenSceneFollowsItsProjectAndLosesNothing(t *testing.T) {
	original := schemaOf(t, project1)
	text := levelOf("<!-- why -->", `<spawner health="250" sight="3"/>`, everyKind)
	s := scene.New(decodeLevel(t, text, original))
	node, _ := s.ByID(1)
	mustEqual(t, s.Edit("Remove", func(tx *scene.Transaction) { tx.RemoveComponent(node, 0) }), nil)

	changed := func(pairs ...string) *scene.Schema {
		return schemaOf(t, strings.NewReplacer(pairs...).Replace(project1))
	}
	renamed := changed(`"health"`, `"life"`, `formerly="hp"`, `formerly="health"`)
	xmlio.Redeclare(s, "game/levels", renamed)
	s.Undo()
	mustEqual(t, encodeLevel(s.File()), strings.Replace(text, "health", "life", 1))

	for _, other := range []*scene.Schema{
		original, changed(`default="100"`, `default="250"`), changed(`max="999"`, `max="100"`),
		changed(`"sight"`, `"view"`), changed(`"sound"`, `"noise"`), changed(`repeats="true" `, ""), nil,
	} {
		xmlio.Redeclare(s, "game/levels", other)
		xmlio.Redeclare(s, "game/levels", original)
		mustEqual(t, encodeLevel(s.File()), text)
		mustEqual(t, scene.TypeOf(s.Entries(node)[0].Component) == original.Type("spawner"), true)
	}
}

func TestWhoWinsAName(t *testing.T) {
	schema := schemaOf(t, `<project><type name="trigger"><field name="size"/></type><type name="light"/></project>`)
	text := levelOf(`<trigger size="huge"/>`, `<light range="3"/>`)
	entries := decodeLevel(t, text, schema).Nodes[0].Entries
	mustEqual(t, entries[0].Component.(scene.Declared).Value("size").Text, "huge")
	mustEqual(t, entries[1].Component.(scene.Light).Range, 3)
	mustEqual(t, len(schema.Types()), len(scene.Types()))
}

func TestBrokenDeclarationsGiveLineAndCause(t *testing.T) {
	for field, want := range map[string]string{
		`kind="text"`:                            "it needs a name",
		`name="two words"`:                       `"two words" is no name`,
		`name="xmlns"`:                           "is reserved",
		`name="FIRST"`:                           "is already a name",
		`name="a" formerly="first"`:              "is already a name",
		`name="a" kind="float"`:                  `"float" is not one of`,
		`name="a" kind="enum"`:                   "an enum needs options",
		`name="a" kind="integer" default="1.5"`:  "default: 1.5 is not a whole number",
		`name="a" kind="number" min="2" max="1"`: "no value lies between",
		`name="a" kind="node" default="1"`:       "ids differ",
		`name="a" show="radius"`:                 "only a number",
		`name="a" when="b=1"`:                    "should be an earlier field",
	} {
		text := "<project><type name=\"t\">\n<field name=\"first\"/>\n<field " + field + "/></type></project>"
		_, err := xmlio.DecodeProject("p", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), "p:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, not %q", field, err, want)
		}
	}
}

// BenchmarkComponents opens and saves 100,000 nodes with a Go component, and with a declared one like it.
func BenchmarkComponents(b *testing.B) {
	schema := schemaOf(b, `<project><type name="glint">
		<field name="type" kind="enum" options="sun; point; spot" default="point"/>
		<field name="colour" kind="colour"/>
		<field name="intensity" kind="number" default="1" min="0"/>
		<field name="range" kind="number" default="10" min="0.001"/>
		<field name="angle" kind="number" default="45" min="1" max="179"/>
		<field name="softness" kind="number" default="0.25" min="0" max="1"/>
		<field name="shadows" kind="bool" default="true"/>
	</type></project>`)
	for _, kind := range []struct{ name, element string }{{"Go", "light"}, {"Declared", "glint"}} {
		var text strings.Builder
		for i := range 100_000 {
			fmt.Fprintf(&text, `<node id="%x" name="Lamp %d" position="%d 0 1">`, i+1, i, i)
			fmt.Fprintf(&text, "<%s type=\"spot\" colour=\"1 0.5 0\" range=\"%d\"/></node>\n", kind.element, i%50+1)
		}
		level := "<diorama>" + text.String() + "</diorama>"
		b.Run("Open/"+kind.name, func(b *testing.B) {
			for b.Loop() {
				scene.New(decodeLevel(b, level, schema))
			}
		})
		b.Run("Save/"+kind.name, func(b *testing.B) {
			s := scene.New(decodeLevel(b, level, schema))
			for b.Loop() {
				xmlio.Encode(s.File(), "game/levels")
			}
		})
	}
}
