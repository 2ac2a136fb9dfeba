package formats_test

import (
	"testing"
	"testing/fstest"

	"diorama/resources/formats"
)

// FuzzFittings checks that whatever glTF is read can be written, read back and relinked.
func FuzzFittings(f *testing.F) {
	f.Add(`{"asset":{"version":"2.0"},"cameras":[{"type":"perspective","perspective":{"yfov":1,"znear":0.1}},
		{"type":"orthographic","orthographic":{"xmag":1,"ymag":2,"znear":0,"zfar":9}}],"images":[{"uri":"a%20b.png"}],
"extensions":{"KHR_lights_punctual":{"lights":[
 {"type":"spot","color":[1,0.5,0],"range":3,"spot":{"outerConeAngle":1}}]}},
"nodes":[{"camera":0,"children":[1],"matrix":[1,0,0,0,2,1,0,0,0,0,-1,0,1,2,3,1],
 "extensions":{"KHR_lights_punctual":{"light":0}}},
{"camera":1,"extras":{"a":[1,2,3],"b":"x","c":{"d":null},
 "diorama":{"a":{"type":"colour"},"b":{"type":"node","node":0}}}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		fsys := fstest.MapFS{"m.gltf": {Data: []byte(text)}, "textures/a b.png": {Data: []byte("png")}}
		model, err := formats.ReadModel(fsys, "m.gltf", nil)
		if err != nil {
			return
		}
		moved := func(name string) string { return "copy/" + name }
		if _, err := formats.Relink(fsys, "m.gltf", nil, moved); err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"out.glb", "out.gltf", "out.ac"} {
			data, _, err := formats.EncodeModel(model, name, func(base string, data []byte) string {
				fsys[base] = &fstest.MapFile{Data: data}
				return base
			})
			if err != nil {
				continue
			}
			fsys[name] = &fstest.MapFile{Data: data}
			if again, err := formats.ReadModel(fsys, name, nil); err == nil && len(again.Objects) < len(model.Objects) {
				t.Fatalf("%s has %d of the %d objects", name, len(again.Objects), len(model.Objects))
			} else if err != nil && name != "out.ac" { // AC3D has a lower limit on numbers than a matrix has.
				t.Fatalf("%v in\n%s", err, data)
			}
		}
	})
}
