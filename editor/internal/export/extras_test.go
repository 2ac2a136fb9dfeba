package export_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/export"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

func TestExtrasHaveAddressesAndComponentsWithEveryField(t *testing.T) {
	f := gameLevel(t)
	f.must(os.Mkdir(f.dir+"/build", 0o777))
	same(t, "problems", f.exportAs("build/out.glb", export.Options{}), "")
	g := f.glb("build/out.glb")
	chest := `Chest "é"`
	for _, want := range [][3]string{
		{"Flame", "diorama_id", `"` + address("a1/f1") + `"`},
		{"Flame", "spawner", `{"health":250,"species":"orc","route":"` + address("b7") + `","sight":8}`},
		{"Torch", "prefab", `{"src":"../torch.xml"}`},
		{"Torch", "override", ""},
		{"Pole", "model", `{"src":"builtin:cylinder","part":"","range":0,"clip":"","time":0}`},
		{"Start", "start", `{}`},
		{"Gate", "trigger", `{"shape":"box","size":[2,2,2]}`},
		{chest, "body", `{"shape":"auto","mass":20,"friction":0.6,"bounce":0.25}`},
		{chest, "loot", `[{"tags":["gold","old"],"icon":"../fence.png","rare":true,"glow":[1,1,1],"slot":[0,0]},` +
			`{"tags":[],"icon":"../fence.png","rare":false,"glow":[1,1,1],"slot":[1,2]}]`},
		{chest, "model", `"oak"`},
		{chest, "diorama_model", `{"src":"builtin:cube","part":"","range":0,"clip":"","time":0}`},
		{chest, "guard", `"Flame"`},
		{chest, "diorama", `{"guard":{"type":"node","node":3,"address":"` + address("a1/f1") + `"}}`},
	} {
		same(t, want[0]+"'s "+want[1], string(g.named(want[0]).Extras[want[1]]), want[2])
	}
	f.holds(string(g.named("World").Extras["environment"]), `"fog":80`, `"tonemap":"agx"`, `"sky":"gradient"`)

	var names []string
	for _, n := range g.Nodes {
		names = append(names, n.Name)
	}
	same(t, "nodes", names, []string{"World", "Start", "Torch", "Flame", "Pole", chest, "Gate", "Floor"})
	same(t, "a mesh is on its own node", g.named(chest).Mesh != nil, true)
	same(t, "extensions", g.ExtensionsUsed, []string{"KHR_lights_punctual"})
}

func TestAReferenceToWhatIsNotExportedIsEmptied(t *testing.T) {
	f := newFolder(t, texts{
		"diorama.project": gameProject,
		"main.xml":        `<node name="A"><spawner route="2"/></node><node id="2" name="B" hidden="true"/>`,
	})
	for _, name := range []string{"out.glb", "out.json"} {
		same(t, name, f.exportAs(name, export.Options{}),
			"hidden nodes are left out: \"B\"\nreferences to nodes that are not exported are emptied: \"A\"\n")
		f.holds(string(f.read(name)), `"route":""`)
	}
}

// gameplayOf describes each node of a file that has components which do not draw: where it is, and those components.
func (f folder) gameplayOf(name string) (lines []string) {
	f.Helper()
	w := f.load(name)
	same(f, name+"'s problems", fmt.Sprint(w.Problems()), "[]")
	for _, t := range w.Scene().Schema().Types() {
		if slices.Contains([]string{"model", "prefab", "block", "override", "layer"}, t.Element) {
			continue
		}
		for o := range w.With(t) {
			// Blender's numbers have 32 bits.
			matrix := o.Matrix()
			line := strings.ReplaceAll(fmt.Sprintf("%s %.4f", o.Name(), matrix[:]), "-0.0000", "0.0000")
			for _, e := range o.Entries() {
				for i := 0; scene.TypeOf(e.Component) == t && i < len(t.Fields); i++ {
					field := t.Fields[i]
					text := field.Format(field.Get(e.Component))
					if target, ok := o.Resolve(field.Get(e.Component).Target()); field.Refers() && ok {
						text = target.Name()
					}
					line += fmt.Sprintf(" %s.%s=%s", t.Element, field.Name, text)
				}
			}
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	return lines
}

func TestReadingAnExportRestoresItsComponents(t *testing.T) {
	f := gameLevel(t)
	want := f.gameplayOf("main.xml")
	f.holds(strings.Join(want, "\n"), "spawner.health=250", `spawner.route=Chest "é"`, "property.node=Flame", "Start [")
	for name, o := range map[string]export.Options{
		"plain.gltf": {}, "bevy.glb": {Colliders: true, Engine: "bevy"}, "godot.gltf": {Colliders: true, Engine: "godot"},
	} {
		f.exportAs(name, o)
		same(t, name, f.gameplayOf(name), want)
		s := f.load(name).Scene()
		same(t, name+"'s nodes", s.Len(), 8)
		gate, _ := s.ByID(0xc1)
		same(t, "the node that has the gate's id", s.Name(gate), "Gate")
		f.must(s.File().Nodes.Check())
	}
}

func TestAnExportOpensWithoutThePicturesOfItsSkyAndParticles(t *testing.T) {
	f := newFolder(t, texts{
		"fence.png": fencePNG(),
		"main.xml": `<node name="Sky"><environment sky="panorama" panorama="fence.png"/>
			<emitter texture="fence.png"/></node>`,
	})
	f.exportAs("out.glb", export.Options{})
	same(t, "with the picture", f.gameplayOf("out.glb"), f.gameplayOf("main.xml"))
	f.must(os.Remove(f.dir + "/fence.png"))
	w := f.load("out.glb")
	f.holds(string(xmlio.Encode(w.Scene().File(), f.dir)), "<environment/>", "<emitter/>")
	same(t, "problems", len(w.Problems()), 1)
	same(t, "the problem is a warning", w.Problems()[0].Severity, asset.Warning)
}

func TestComponentsSurviveBlender(t *testing.T) {
	if _, err := exec.LookPath("blender"); err != nil {
		t.Skip("Blender is not installed")
	}
	f := gameLevel(t)
	f.exportAs("out.glb", export.Options{Colliders: true})
	const script = `
import bpy, numpy
numpy.bool = bool  # Blender 3.4's importer is older than Debian's numpy.
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath="out.glb")
bpy.ops.export_scene.gltf(filepath="back.glb", export_extras=True, export_lights=True)`
	blender := exec.CommandContext(t.Context(), "blender", "--background", "--factory-startup",
		"--python-exit-code", "1", "--python-expr", script)
	blender.Dir = f.dir
	if out, err := blender.CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, out)
	}
	same(t, "gameplay", f.gameplayOf("back.glb"), f.gameplayOf("main.xml"))
}

func TestCustomPropertiesBecomeComponents(t *testing.T) {
	for extras, want := range map[string]string{
		`"spawner": {"hp": 7.0, "species": "TROLL"}`:           `<spawner health="7" species="troll"/>`,
		`"spawner": {"hp": 7, "health": 9}`:                    `<spawner health="9" hp="7"/>`,
		`"spawner": "{\"route\": \"Post\"}"`:                   `<spawner route="00000000000000b7"/>`,
		`"spawner": {"route": {"name": "Post", "type": "X"}}`:  `<spawner route="00000000000000b7"/>`,
		`"spawner": {"health": 5000, "mood": "sad"}`:           `<spawner health="5000" mood="sad"/>`,
		`"loot": {"rare": 1, "glow": [1, 0, 0, 1]}`:            `<loot rare="true" glow="1 0 0"/>`,
		`"trigger": {"shape": "sphere"}, "start": {}`:          `<trigger shape="sphere"/>`,
		`"body": {"paint": "red"}`:                             `<property name="body" text="{&quot;paint&quot;:&quot;red&quot;}"/>`,
		`"body": {"mass": -1}`:                                 `<property name="body" text=`,
		`"model": {"src": "a.glb"}`:                            `<property name="model" text=`,
		`"spawner": [{}, {}], "loot": [null], "start": "here"`: `<property name="spawner" text="[{},{}]"/>`,
		`"spawner": {"a b": 1}`:                                `<property name="spawner" text=`,
		`"diorama_id": "b7"`:                                   `id="00000000000000b7" name="Post"`,
	} {
		f := newFolder(t, texts{"diorama.project": gameProject, "m.gltf": `{"asset": {"version": "2.0"}, "nodes": [
			{"name": "Post", "extras": {"diorama_id": "b7"}}, {"name": "N", "extras": {` + extras + `}}]}`})
		f.holds(string(xmlio.Encode(f.load("m.gltf").Scene().File(), f.dir)), want)
	}
}

// triangleGLTF returns a model of one triangle, with an image that it calls by some name.
func (f folder) triangleGLTF(imageName string) string {
	f.must(os.WriteFile(f.dir+"/main.xml", []byte(`<diorama><node><quad texture="fence.png"/></node></diorama>`), 0o666))
	f.exportAs("quad.glb", export.Options{})
	name, _ := json.Marshal(imageName)
	return string(bytes.Replace(f.read("quad.glb"), []byte(`"fence"`), name, 1))
}

func TestTheSameLevelGivesTheSameBytes(t *testing.T) {
	f := gameLevel(t)
	level := strings.TrimSuffix(string(f.read("main.xml")), "</diorama>")
	// These share an image and a mesh, which have the label and the origin of whichever file loads first.
	far := "v %[1]d000000 0 0\nv %[1]d000001 0 0\nv %[1]d000000 1 0\nf 1 2 3\n"
	for name, text := range map[string]string{
		"a.glb": f.triangleGLTF("aaaaa"), "b.glb": f.triangleGLTF("bbbbb"),
		"a.obj": fmt.Sprintf(far, 5), "b.obj": fmt.Sprintf(far, 6),
	} {
		f.must(os.WriteFile(f.dir+"/"+name, []byte(text), 0o666))
	}
	for _, model := range []string{"a.glb", "b.glb", "a.obj", "b.obj"} {
		level += fmt.Sprintf(`<node name=%[1]q><model src=%[1]q/></node>`, model)
	}
	level += `<node><terrain size="8" resolution="9" layer1="fence.png"/></node><node><section src="torch.xml"/></node>`
	f.must(os.WriteFile(f.dir+"/main.xml", []byte(level+"</diorama>"), 0o666))

	for _, name := range []string{"out.glb", "out.json"} {
		f.exportAs(name, export.Options{Colliders: true})
		want := f.read(name)
		for _, first := range []string{"a.glb", "b.glb", "a.obj", "b.obj"} {
			library := f.load(first).Library()
			w, err := library.Load(f.dir + "/main.xml")
			f.must(err)
			_, err = export.Write(t.Context(), w, f.dir+"/"+name, export.Options{Colliders: true}, func(int, int) {})
			f.must(err)
			same(t, name+" after "+first, bytes.Equal(f.read(name), want), true)
		}
	}
	near(t, "the far corner", f.load("out.glb").Measure().Bounds.Max, mgl64.Vec3{6000001, 1.5, 10})
}

func TestAnExportReplacesItsFileWhole(t *testing.T) {
	f := gameLevel(t)
	for _, name := range []string{"out.glb", "out.json"} {
		f.must(os.WriteFile(f.dir+"/"+name, []byte("the last export"), 0o666))
		// A second name for the file stands for a game that has it open.
		f.must(os.Link(f.dir+"/"+name, f.dir+"/open "+name))
		f.exportAs(name, export.Options{})
		same(t, "what the game reads", string(f.read("open "+name)), "the last export")
	}
}
