package export_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"diorama/editor/internal/export"
	"diorama/internal/exporttest"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// This file has a level with some of everything, and a reader of glTF that owes nothing to Diorama's own.

const gameProject = `<project version="1">
	<type name="spawner">
		<field name="health" kind="integer" default="100" min="1" max="999" formerly="hp"/>
		<field name="species" kind="enum" options="orc; troll" default="orc"/>
		<field name="route" kind="node"/>
		<field name="sight" kind="number" default="8"/>
	</type>
	<type name="loot" repeats="true">
		<field name="tags" kind="list"/><field name="icon" kind="asset" default="fence.png"/>
		<field name="rare" kind="bool"/><field name="glow" kind="colour"/><field name="slot" kind="vector" size="2"/>
	</type>
	<layer name="Notes" export="false"/>
</project>`

func gameLevel(t *testing.T) folder {
	return newFolder(t, texts{
		"diorama.project": gameProject,
		"fence.png":       fencePNG(),
		"torch.xml": `<node id="f1" name="Flame" position="0 2 0"><light intensity="2" local-shadows="true"/>
			<spawner route="../b7"/></node><node id="f2" name="Pole"><model src="builtin:cylinder"/></node>`,
		"main.xml": `<node id="1" name="World"><environment fog="80" tonemap="agx"/></node>
			<node id="2" name="Start" position="0 0 5" rotation="0 90 0"><start/></node>
			<node id="a1" name="Torch" position="3 0 0"><prefab src="torch.xml"/>
				<override node="f1" component="spawner" field="health" value="250"/></node>
			<node id="b7" name="Chest &quot;é&quot;" position="0 1 0" rotation="0 30 0" scale="2 1 0.5">
				<model src="builtin:cube"/><body mass="20" bounce="0.25"/><light type="spot"/>
				<loot tags="gold; old" rare="true"/><loot slot="1 2"/>
				<property name="model" text="oak"/><property name="guard" type="node" node="a1/f1"/></node>
			<node id="c1" name="Gate" position="0 1 -4" scale="3 1 1"><trigger size="2 2 2"/></node>
			<node id="d1" name="Floor" position="0 -0.5 0"><block size="20 1 20"/></node>
			<node id="e1" name="Note"><layer name="Notes"/><model src="builtin:cube"/></node>`,
	})
}

// address spells an address with all of its digits.
func address(short string) string {
	a, _ := scene.ParseAddress(short)
	return a.String()
}

// exportAs writes main.xml with some options, and returns the messages of its problems.
func (f folder) exportAs(name string, o export.Options) string {
	f.Helper()
	problems, err := export.Write(f.Context(), f.load("main.xml"), f.dir+"/"+name, o, func(int, int) {})
	f.must(err)
	f.must(exporttest.Validate(f.dir + "/" + name))
	var messages strings.Builder
	for _, p := range problems {
		fmt.Fprintln(&messages, p.Message)
	}
	return messages.String()
}

func (f folder) read(name string) []byte {
	f.Helper()
	data, err := os.ReadFile(f.dir + "/" + name)
	f.must(err)
	return data
}

func near[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(1e-6, 1e-5)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

type glb struct {
	ExtensionsUsed, ExtensionsRequired []string
	Extensions                         struct {
		Shapes struct{ Shapes []glbShape }                    `json:"OMI_physics_shape"`
		Lights struct{ Lights []struct{ Intensity float64 } } `json:"KHR_lights_punctual"`
	}
	Nodes  []*glbNode
	Meshes []struct{ Primitives []glbPrimitive }
	Images []struct{ Name, MimeType string }

	Accessors   []struct{ BufferView, ComponentType, Count int }
	BufferViews []struct{ ByteOffset, ByteLength int }
	binary      []byte
}

type glbShape struct {
	Type            string
	Box             struct{ Size mgl64.Vec3 }
	Sphere          struct{ Radius float64 }
	Convex, Trimesh struct{ Mesh int }
}

type glbPrimitive struct {
	Attributes map[string]int
	Indices    int
}

type glbNode struct {
	Name         string
	Children     []int
	Mesh, Camera *int
	Translation  mgl64.Vec3
	Rotation     *mgl64.Vec4
	Scale        *mgl64.Vec3
	Extras       map[string]json.RawMessage
	Extensions   struct {
		Light  *struct{}                            `json:"KHR_lights_punctual"`
		Copies *struct{ Attributes map[string]int } `json:"EXT_mesh_gpu_instancing"`
		Body   *struct {
			Motion *struct {
				Type string
				Mass float64
			}
			Collider *struct{ Shape int }
			Trigger  *struct {
				Shape *int
				Nodes []int
			}
		} `json:"OMI_physics_body"`
	}
	parent *glbNode
}

func (f folder) glb(name string) *glb {
	f.Helper()
	data, g := f.read(name), &glb{}
	end := 20 + int(binary.LittleEndian.Uint32(data[12:]))
	f.must(json.Unmarshal(data[20:end], g))
	g.binary = data[min(end+8, len(data)):]
	for _, n := range g.Nodes {
		for _, child := range n.Children {
			g.Nodes[child].parent = n
		}
	}
	return g
}

// named returns the first node with a name, or an empty one.
func (g *glb) named(name string) *glbNode {
	for _, n := range g.Nodes {
		if n.Name == name {
			return n
		}
	}
	return &glbNode{}
}

func (n *glbNode) matrix() mgl64.Mat4 {
	m := mgl64.Translate3D(n.Translation.Elem())
	if n.Rotation != nil {
		m = m.Mul4(quaternion(*n.Rotation).Mat4())
	}
	if n.Scale != nil {
		m = m.Mul4(mgl64.Scale3D(n.Scale.Elem()))
	}
	if n.parent != nil {
		return n.parent.matrix().Mul4(m)
	}
	return m
}

func quaternion(v mgl64.Vec4) mgl64.Quat { return mgl64.Quat{V: v.Vec3(), W: v[3]} }

// triangles returns the corners of a primitive's triangles, after a matrix.
func (g *glb) triangles(p glbPrimitive, m mgl64.Mat4) (corners []mgl64.Vec3) {
	indices := g.Accessors[p.Indices]
	numbers := g.binary[g.BufferViews[indices.BufferView].ByteOffset:]
	positions := g.binary[g.BufferViews[g.Accessors[p.Attributes["POSITION"]].BufferView].ByteOffset:]
	for i := range indices.Count {
		vertex := int(binary.LittleEndian.Uint16(numbers[2*i:]))
		if indices.ComponentType == unsignedInt {
			vertex = int(binary.LittleEndian.Uint32(numbers[4*i:]))
		}
		var corner mgl64.Vec3
		for axis := range corner {
			corner[axis] = float64(math.Float32frombits(binary.LittleEndian.Uint32(positions[12*vertex+4*axis:])))
		}
		corners = append(corners, mgl64.TransformCoordinate(corner, m))
	}
	return corners
}

const unsignedInt = 5125

// measures returns the centre of the bounds of some triangles, their size, and the volume that they enclose,
// which is negative if they face inwards.
func measures(corners []mgl64.Vec3) (centre, size mgl64.Vec3, volume float64) {
	low, high := corners[0], corners[0]
	for i, c := range corners {
		for axis := range c {
			low[axis], high[axis] = min(low[axis], c[axis]), max(high[axis], c[axis])
		}
		if i%3 == 0 {
			volume += c.Dot(corners[i+1].Cross(corners[i+2])) / 6
		}
	}
	return low.Add(high).Mul(0.5), high.Sub(low), volume
}

func TestTheValidatorRefusesABadFile(t *testing.T) {
	if !exporttest.HasValidator() {
		t.Skip(".ci/web runs this")
	}
	f := newFolder(t, texts{"bad.gltf": `{"asset": {"version": "2.0"}, "nodes": [{"mesh": 3}]}`})
	f.holds(fmt.Sprint(exporttest.Validate(f.dir+"/bad.gltf")), "/nodes/0/mesh")
}
