package resources_test

import (
	"fmt"
	"slices"
	"testing"

	"diorama/resources"
)

func TestListsSumConcatenateAndPrint(t *testing.T) {
	var a, b resources.List
	a.Add(resources.Texture, "tyre.png", 1)
	a.Add(resources.Model, "wheel.ac", 2)
	a.Add(resources.Model, "", 1)
	for i := range 20 {
		a.Add(resources.Mesh, fmt.Sprint(i), 1)
		b.Add(resources.Mesh, fmt.Sprint(i), -1)
	}
	b.Add(resources.Model, "wheel.ac", 1)
	b.Add(resources.Prefab, "wheel.ac", -1)
	a.Concat(&b)
	same(t, "text", a.String(), "-1 prefab wheel.ac\n+3 model wheel.ac\n+1 texture tyre.png\n")
	same(t, "length", a.Len(), 3)
	models := slices.Collect(a.OfType(resources.Model))
	same(t, "models", models, []resources.Entry{{Key: resources.ModelKey("wheel.ac"), Change: 3}})
	a.Reset()
	a.Add(resources.Model, "wheel.ac", 1)
	same(t, "after a reset", a.String(), "+1 model wheel.ac\n")
}

func TestLabelsAreNamedFromTheScenesFolder(t *testing.T) {
	embedded := func(label string) resources.Entry { return resources.Entry{Source: &resources.Source{Label: label}} }
	same(t, "beside it", embedded("/game/a.glb#Door/../x").LabelFrom("/game/levels"), "../a.glb#Door/../x")
	same(t, "in a folder with a #", embedded("/C#/a.glb#Door").LabelFrom("/C#"), "a.glb#Door")
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0 B", "512KiB": "512 KiB", " 1.5 gib": "1.5 GiB", "2048MiB": "2 GiB", "100B": "100 B",
	} {
		var size resources.Size
		if err := size.UnmarshalText([]byte(text)); err != nil {
			t.Error(err)
		}
		same(t, text, size.String(), want)
	}
	for _, text := range []string{"", "64MB", "-1", "1,5GiB", "99999999TiB"} {
		err := new(resources.Size).UnmarshalText([]byte(text))
		same(t, text, fmt.Sprint(err), fmt.Sprintf("%q is not a size such as 512KiB, 64MiB or 2GiB", text))
	}
}

func TestAShadersParameters(t *testing.T) {
	r := newRig(t, rigOptions{})
	r.disk.write("a.glsl", "\ufeff// uniform float no;\r"+
		"uniform vec3 tint = vec3(1, .5, 0.f);\r\n"+
		"uniform vec2 wind = vec2(2);\n"+
		"uniform float speed; /* uniform float\nnor; */ uniform int count;")
	var list resources.List
	list.Add(resources.Shader, "a.glsl", 1)
	r.Order("Shader", &list)
	r.step(0)
	r.Pump()
	shader, _ := resources.DataOf[*resources.ShaderData](r.Find(resources.Key{Type: resources.Shader, Name: "a.glsl"}))
	same(t, "parameters", fmt.Sprint(shader.Parameters()), "[{tint [1 0.5 0]} {wind [2 2]} {speed [0]}]")
}

func TestAParameterThatIsNotFiniteHasNoNumbers(t *testing.T) {
	for _, item := range []string{"tint 1 NaN", "tint Infinity", "tint 1e99", "tint 1 x"} {
		name, numbers := resources.SplitParameter(item)
		same(t, item, fmt.Sprint(name, numbers), "tint[]")
	}
}
