package cli_test

import (
	"errors"
	"go/build"
	"image"
	"strings"
	"testing"

	"diorama/editor/cli"
	"diorama/engine"
	"diorama/engine/physics"
	"diorama/engine/play"

	"github.com/go-gl/mathgl/mgl64"
)

const fallingCrate = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0000000000000001" name="Floor" position="0 -0.5 0" scale="9 1 9">
    <model src="builtin:cube"/>
    <body shape="box"/>
  </node>
  <node id="0000000000000002" name="Crate" position="1 0.6 2" rotation="0 30 0" scale="2 1 1">
    <model src="builtin:cube"/>
    <material texture="wood.png"/>
    <body shape="box" mass="20"/>
    <node id="0000000000000003" name="Camera" position="0 2 0">
      <camera/>
    </node>
  </node>
</diorama>
`

var wood = pngOf(image.NewGray(image.Rect(0, 0, 1, 1)))

func simulate(t *testing.T, level, line string) outcome {
	if _, err := physics.New(); err != nil {
		t.Skip(err)
	}
	inFolder(t, map[string]string{"in.xml": level, "wood.png": wood})
	return runWith(cli.Hands{Physics: physics.New}, strings.Fields("simulate in.xml "+line)...)
}

func TestSimulateChangesOnlyTheLinesOfWhatMoved(t *testing.T) {
	same(t, "outcome", simulate(t, fallingCrate, "--seconds 5 -o out.xml"), outcome{})
	same(t, "scene", contentOf("out.xml"), strings.Replace(fallingCrate, "1 0.6 2", "1 0.5 2", 1))
	settled := strings.Replace(fallingCrate, "1 0.6 2", "1.0000123 0.5 2", 1)
	same(t, "outcome", simulate(t, settled, "--seconds 5 -o in.xml"), outcome{})
	same(t, "scene", contentOf("in.xml"), settled)
	same(t, "outcome", simulate(t, fallingCrate, "--seconds 0 -o in.xml"), outcome{})
	same(t, "scene", contentOf("in.xml"), fallingCrate)
}

func TestSimulateSaysWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		level, line string
		status      int
		message     string
	}{
		{fallingCrate, "--seconds -1 -o out.xml", 2, "between 0 and 3600"},
		{fallingCrate, "--seconds NaN -o out.xml", 2, "between 0 and 3600"},
		{fallingCrate, "--seconds 1e9 -o out.xml", 2, "between 0 and 3600"},
		{fallingCrate, "--seconds 1 -o out.obj", 2, "must be .xml"},
		{strings.Replace(fallingCrate, `<body shape="box"/>`, "", 1), "--seconds 5 -o out.xml", 0,
			`in.xml:7: "Crate" fell out of the world`},
		{strings.Replace(fallingCrate, ` mass="20"`, "", 1), "--seconds 5 -o out.xml", 0, "nothing can move"},
	} {
		if o := simulate(t, c.level, c.line); o.Status != c.status || !strings.Contains(o.Messages, c.message) {
			t.Errorf("%s: got %+v, want %q", c.line, o, c.message)
		}
	}
}

func TestSimulateDoesNotOverwriteAModelThatEndsInXML(t *testing.T) {
	if _, err := physics.New(); err != nil {
		t.Skip(err)
	}
	const mesh = `<mesh><submeshes><submesh usesharedvertices="false"><faces><face v1="0" v2="1" v3="2"/></faces>
<geometry vertexcount="3"><vertexbuffer positions="true"><vertex><position x="0" y="0" z="0"/></vertex>
<vertex><position x="1" y="0" z="0"/></vertex><vertex><position x="0" y="1" z="0"/></vertex></vertexbuffer></geometry></submesh></submeshes></mesh>`
	inFolder(t, map[string]string{"sail.mesh.xml": mesh})
	o := runWith(cli.Hands{Physics: physics.New}, "simulate", "sail.mesh.xml", "--seconds", "1", "-o", "sail.mesh.xml")
	if !strings.Contains(o.Messages, "is one of the inputs") || contentOf("sail.mesh.xml") != mesh {
		t.Errorf("got %+v", o)
	}
}

func TestWithoutPhysicsSimulateSaysWhyAndPlayFlies(t *testing.T) {
	inFolder(t, map[string]string{"in.xml": fallingCrate, "wood.png": wood})
	var eye mgl64.Vec3
	hands := cli.Hands{
		Physics: func() (engine.Physics, error) { return nil, errors.New("no Bullet") },
		Play: func(s *play.Session) error {
			eye = s.View(4, 3).Pose.Col(3).Vec3()
			same(t, "flying", s.Flying(), true)
			return nil
		},
	}
	same(t, "simulate", runWith(hands, "simulate", "in.xml", "--seconds=1", "-o", "out.xml"),
		outcome{2, "", "diorama: no Bullet\n"})
	same(t, "play", runWith(hands, "play", "in.xml"), outcome{0, "", "diorama: you can only fly: no Bullet\n"})
	same(t, "the eye", eye, mgl64.Vec3{1, 2.6, 2})
	cause := "CGO_ENABLED=0"
	if build.Default.CgoEnabled {
		cause = "cli.Hands"
	}
	for _, line := range []string{"simulate in.xml --seconds 1 -o out.xml", "play in.xml"} {
		if o := run(line); o.Status != 2 || !strings.Contains(o.Messages, cause) {
			t.Errorf("%s: %+v", line, o)
		}
	}
}
