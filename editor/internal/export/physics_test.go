package export_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/export"

	"github.com/go-gl/mathgl/mgl64"
)

// placedShape is a shape of an export, in the world.
type placedShape struct {
	// Use is static, dynamic or trigger.
	Owner, Use, Type string
	Centre, Size     mgl64.Vec3
}

// shapesOf returns an export's shapes. It fails the test if Godot would lose or misplace anything.
func shapesOf(t *testing.T, g *glb) (shapes []placedShape) {
	t.Helper()
	for index, n := range g.Nodes {
		body := n.Extensions.Body
		if body == nil {
			continue
		}
		if n.Mesh != nil || n.Camera != nil || n.Extensions.Light != nil {
			t.Errorf("%s has physics, and would lose what it shows", n.Name)
		}
		for above := n; above != nil; above = above.parent {
			if above.Scale != nil {
				t.Errorf("%s has physics, and %s the scale %v", n.Name, above.Name, *above.Scale)
			}
		}
		var shape glbShape
		placed := placedShape{Use: "trigger"}
		switch {
		case body.Collider != nil:
			shape, placed.Use = g.Extensions.Shapes.Shapes[body.Collider.Shape], n.parent.Extensions.Body.Motion.Type
		case body.Trigger != nil && body.Trigger.Shape != nil:
			shape = g.Extensions.Shapes.Shapes[*body.Trigger.Shape]
			if area := n.parent.Extensions.Body; area.Motion == nil {
				same(t, n.Name+" is its parent's", area.Trigger.Nodes, []int{index})
			}
		default:
			continue
		}
		placed.Owner, placed.Type = n.parent.Name, shape.Type
		placed.Centre, placed.Size = n.matrix().Col(3).Vec3(), shape.Box.Size
		switch shape.Type {
		case "sphere":
			placed.Size = mgl64.Vec3{2, 2, 2}.Mul(shape.Sphere.Radius)
		case "convex", "trimesh":
			primitives := g.Meshes[shape.Convex.Mesh+shape.Trimesh.Mesh].Primitives
			var volume float64
			placed.Centre, placed.Size, volume = measures(g.triangles(primitives[0], n.matrix()))
			if len(primitives) != 1 || volume < -1e-6 {
				t.Errorf("%s has %d primitives, and the volume %g", n.Name, len(primitives), volume)
			}
		}
		shapes = append(shapes, placed)
	}
	return shapes
}

func TestAllThatCollidesInPlayHasACollider(t *testing.T) {
	type v = mgl64.Vec3
	const cube = `<model src="builtin:cube"/>`
	for nodes, want := range map[string][]placedShape{
		`<node name="A" position="1 2 3" scale="-2 3 4">` + cube + `<light/><camera/></node>`: {
			{"A", "static", "trimesh", v{1, 2, 3}, v{2, 3, 4}},
		},
		`<node scale="2 2 2"><node name="A" position="1 0 0" scale="1 3 1">` + cube + `<body mass="5"/></node></node>`: {
			{"A", "dynamic", "box", v{2, 0, 0}, v{2, 6, 2}},
		},
		`<node name="A" scale="3 3 3">` + cube + `<body shape="sphere"/><trigger size="2 1 1"/></node>`: {
			{"A", "static", "sphere", v{}, v{3, 3, 3}}, {"A", "trigger", "box", v{}, v{6, 3, 3}},
		},
		`<node name="A" scale="4 1 1">` + cube + `<body mass="1" shape="capsule"/></node>`: {
			{"A", "dynamic", "convex", v{}, v{4, 1, 1}},
		},
		`<node name="A" position="0 5 0"><model src="builtin:cylinder"/><body mass="1" shape="mesh"/></node>`: {
			{"A", "dynamic", "convex", v{0, 5, 0}, v{1, 1, 1}},
		},
		`<node name="Unseen wall" scale="5 2 1"><body shape="box"/></node>`: {
			{"Unseen wall", "static", "box", v{}, v{5, 2, 1}},
		},
		`<node name="A"><prefab src="pair.xml"/><body/></node>`: {
			{"A", "static", "trimesh", v{-1, 0, 0}, v{1, 1, 1}}, {"A", "static", "trimesh", v{1, 0, 0}, v{1, 1, 1}},
		},
		`<node name="A"><prefab src="pair.xml"/><body mass="2"/><node position="0 9 0">` + cube + `</node></node>`: {
			{"A", "dynamic", "box", v{}, v{3, 1, 1}},
		},
		`<node position="0 0 -900"><section src="pair.xml"/></node>`: {
			{"L", "static", "trimesh", v{-1, 0, -900}, v{1, 1, 1}}, {"R", "static", "trimesh", v{1, 0, -900}, v{1, 1, 1}},
		},
		`<node name="Land"><terrain size="8" resolution="9"/></node><node name="Wall"><block size="4 3 1"/></node>`: {
			{"Land", "static", "trimesh", v{}, v{8, 0, 8}}, {"Wall", "static", "trimesh", v{}, v{4, 3, 1}},
		},
		`<node name="A" scale="2 2 2"><trigger shape="sphere"/><node name="B"><trigger shape="sphere" size="1 2 3"/></node></node>`: {
			{"A", "trigger", "sphere", v{}, v{2, 2, 2}}, {"B", "trigger", "convex", v{}, v{2, 4, 6}},
		},
		`<node name="A" shear="1 0 0"><trigger/></node><node name="Flat"><trigger size="1 0 1"/></node>`: {
			{"A", "trigger", "convex", v{}, v{2, 1, 1}}, {"Flat", "trigger", "box", v{}, v{1, 0.01, 1}},
		},
		`<node hidden="true">` + cube + `<trigger/></node><node><quad billboard="facing"/></node>` +
			`<node><layer name="Notes"/>` + cube + `</node><node><model src="gone.ac"/></node>`: nil,
	} {
		f := newFolder(t, texts{
			"diorama.project": gameProject,
			"main.xml":        nodes,
			"pair.xml":        line("L", "-1 0 0", cube) + line("R", "1 0 0", cube),
		})
		messages := f.exportAs("out.glb", export.Options{Colliders: true})
		g := f.glb("out.glb")
		near(t, nodes, shapesOf(t, g), want)
		same(t, "OMI is used", slices.Contains(g.ExtensionsUsed, "OMI_physics_body"), want != nil)
		same(t, "required", g.ExtensionsRequired, nil)
		same(t, "a warning of hulls", strings.Contains(messages, "by their hulls"), strings.Contains(nodes, `"mesh"`))
	}
}

func TestCollidersLeaveEveryMeshWhereItWas(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	pick := func(choices ...float64) string {
		one := func() float64 { return choices[random.IntN(len(choices))] }
		return fmt.Sprint(one(), one(), one())
	}
	var nodes string
	for i := range 40 {
		for depth, components := range []string{"", `<model src="builtin:cube"/>`, `<model src="builtin:cube"/>`, "<start/>"} {
			nodes += fmt.Sprintf(`<node name="%d %d" position="%s" rotation="%s" scale="%s" shear="%s">%s`,
				i, depth, pick(0, 3), pick(0, 90, 33, -121), pick(1, 1, -1, 0.5, 3), pick(0, 0, 0, 0, 0.4), components)
		}
		nodes += strings.Repeat("</node>", 4)
	}
	f := newFolder(t, texts{"main.xml": nodes})
	f.exportAs("out.glb", export.Options{Colliders: true})
	g, s := f.glb("out.glb"), f.load("main.xml").Scene()
	shapes := shapesOf(t, g)
	same(t, "shapes", len(shapes), 80)
	for _, shape := range shapes {
		n, _ := s.Find(shape.Owner)
		drawn := g.named(shape.Owner + " mesh")
		near(t, drawn.Name, drawn.matrix(), s.World(n))
		centre, size, _ := measures(g.triangles(g.Meshes[*drawn.Mesh].Primitives[0], drawn.matrix()))
		near(t, shape.Owner+"'s shape", [2]mgl64.Vec3{shape.Centre, shape.Size}, [2]mgl64.Vec3{centre, size})
	}
	back := f.load("out.glb").Scene()
	for i := range 40 {
		name := fmt.Sprint(i, " 3")
		n, _ := s.Find(name)
		near(t, name, g.named(name).matrix(), s.World(n))
		restored, _ := back.Find(name)
		near(t, name+" read back", back.World(restored), s.World(n))
	}
}

func TestThousandsOfSizesDoNotEachGetAMesh(t *testing.T) {
	var nodes strings.Builder
	for i := range 1500 {
		fmt.Fprintf(&nodes, `<node scale="%[1]g %[1]g %[1]g"><model src="builtin:sphere"/></node>`, 2+float64(i)/1000)
	}
	f := newFolder(t, texts{"main.xml": nodes.String()})
	f.exportAs("out.glb", export.Options{Colliders: true})
	g := f.glb("out.glb")
	last := g.Nodes[len(g.Nodes)-1]
	mesh := g.Meshes[g.Extensions.Shapes.Shapes[last.Extensions.Body.Collider.Shape].Trimesh.Mesh]
	_, size, _ := measures(g.triangles(mesh.Primitives[0], last.matrix()))
	if len(g.Meshes) > 1000 || math.Abs(size[1]-3.499) > 1e-5 {
		t.Errorf("there are %d meshes, and the last collider is %g m high", len(g.Meshes), size[1])
	}
}
