package export_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"diorama/editor/internal/export"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

type listedObject struct {
	ID, Parent, Name       string
	Position, Scale        mgl64.Vec3
	Rotation               mgl64.Vec4
	Matrix                 *mgl64.Mat4
	Components, Properties map[string]json.RawMessage
	Meshes                 []int
	Collider, Trigger      json.RawMessage
}

func checkAgainstSchema(list []byte) error {
	schema, err := jsonschema.NewCompiler().Compile("../../../docs/level.schema.json")
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(list))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

// list exports main.xml as a list, checks that against the schema, and returns its objects by name.
func (f folder) list(o export.Options) map[string]listedObject {
	f.Helper()
	f.exportAs("out.json", o)
	f.must(checkAgainstSchema(f.read("out.json")))
	var list struct{ Objects []listedObject }
	f.must(json.Unmarshal(f.read("out.json"), &list))
	byName := map[string]listedObject{}
	for _, object := range list.Objects {
		byName[object.Name] = object
	}
	return byName
}

func TestTheListHasEveryObjectInTheWorld(t *testing.T) {
	f := gameLevel(t)
	objects := f.list(export.Options{})
	same(t, "objects", len(objects), 8)
	flame, chest := objects["Flame"], objects[`Chest "é"`]
	same(t, "addresses", []string{flame.ID, flame.Parent, chest.Parent}, []string{address("a1/f1"), address("a1"), ""})
	same(t, "position", flame.Position, mgl64.Vec3{3, 2, 0})
	same(t, "spawner", string(flame.Components["spawner"]),
		`{"health":250,"species":"orc","route":"`+address("b7")+`","sight":8}`)
	near(t, "rotation", objects["Start"].Rotation, mgl64.Vec4{0, 0.70710678, 0, 0.70710678})
	same(t, "scale", chest.Scale, mgl64.Vec3{2, 1, 0.5})
	same(t, "properties", chest.Properties,
		map[string]json.RawMessage{"model": []byte(`"oak"`), "guard": []byte(`"` + flame.ID + `"`)})
	same(t, "a body's shape", string(chest.Collider),
		`{"type":"box","position":[0,1,0],"rotation":[0,0.258819045103,0,0.965925826289],"size":[2,1,0.5]}`)
	same(t, "scenery's shape", string(objects["Floor"].Collider), `{"type":"trimesh"}`)
	same(t, "a trigger's shape", string(objects["Gate"].Trigger),
		`{"type":"box","position":[0,1,-4],"rotation":[0,0,0,1],"size":[6,2,2]}`)

	text := string(f.read("out.json"))
	same(t, "its start", strings.HasPrefix(text, `{"version": 1, "objects": [`), true)
	for _, damage := range [][2]string{{`"version": 1`, `"version": 2`}, {`"scale"`, `"size"`}, {`"box"`, `"cone"`}, {`0001"`, `1"`}} {
		if checkAgainstSchema([]byte(strings.Replace(text, damage[0], damage[1], 1))) == nil {
			t.Errorf("the schema allows %s in place of %s", damage[1], damage[0])
		}
	}
	same(t, "an empty level's objects", len(newFolder(t, texts{"main.xml": ""}).list(export.Options{})), 0)
}

func TestListedTransformsGiveTheWorldMatrix(t *testing.T) {
	f := newFolder(t, texts{"main.xml": `<node name="A" position="1 2 3" rotation="10 200 30" scale="1 -2 3">
		<node name="Sheared" rotation="0 45 0"><trigger shape="sphere"/></node>
		<node name="Flat" position="1 0 0" scale="0 1 1"/></node>
		<node name="Ball"><model src="builtin:sphere"/><body mass="1" shape="sphere"/></node>`})
	s := f.load("main.xml").Scene()
	for name, o := range f.list(export.Options{}) {
		matrix := mgl64.Translate3D(o.Position.Elem()).Mul4(quaternion(o.Rotation).Mat4())
		matrix = matrix.Mul4(mgl64.Scale3D(o.Scale.Elem()))
		same(t, name+" has a matrix", o.Matrix != nil, name == "Sheared")
		if o.Matrix != nil {
			matrix = *o.Matrix
		}
		n, _ := s.Find(name)
		near(t, name, matrix, s.World(n))
	}
}

// raylib has a mesh for each primitive of each node, in the order of the nodes, and keeps nothing else of them.
func TestListedMeshesAreNumberedAsRaylibNumbersThem(t *testing.T) {
	f := newFolder(t, texts{
		"fence.png": fencePNG(),
		"big.obj":   bigOBJ(),
		"far.obj":   "v 5000000 0 0\nv 5000001 0 0\nv 5000000 1 0\nf 1 2 3\n",
		"shed.obj":  "v 0 0 0\nv 1 0 0\nv 0 1 0\no Wall\nf 1 2 3\no Roof\nf 3 2 1\n",
		"hut.xml":   line("Sign", "0 2 0", `<quad texture="fence.png"/>`),
		"main.xml": line("Far", "0 0 0", `<model src="far.obj"/>`) + line("Big", "0 0 0", `<model src="big.obj"/>`) +
			line("Shed", "0 0 0", `<model src="shed.obj"/><light/>`) + line("Hut", "0 0 0", prefab("hut.xml")) +
			line("Land", "0 0 0", `<terrain size="70" resolution="71"/>`) +
			`<node name="Leaning" shear="1 0 0"><model src="builtin:cube"/></node>`,
	})
	for _, colliders := range []bool{false, true} {
		o := export.Options{Engine: "raylib", Colliders: colliders}
		f.exportAs("out.glb", o)
		g, want, next := f.glb("out.glb"), map[string][]int{}, 0
		for _, n := range g.Nodes {
			if n.Mesh == nil {
				continue
			}
			owner := n
			for owner.Extras["diorama_id"] == nil {
				owner = owner.parent
			}
			for range g.Meshes[*n.Mesh].Primitives {
				want[owner.Name] = append(want[owner.Name], next)
				next++
			}
		}
		same(t, "the big mesh is split", len(want["Big"]) > 1, true)
		for name, object := range f.list(o) {
			same(t, fmt.Sprint(name, " with colliders ", colliders), object.Meshes, want[name])
		}
	}
}
