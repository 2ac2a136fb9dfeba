package export_test

import (
	"os"
	"testing"
)

func TestAnExportHasThePose(t *testing.T) {
	gate, err := os.ReadFile("../../../engine/testdata/gate.gltf")
	f := newFolder(t, texts{
		"gate.gltf": string(gate),
		"a.xml": line("Whole", "0 0 0", `<model src="gate.gltf" clip="Open" time="1"/>`) +
			line("Part", "0 0 0", `<model src="gate.gltf" part="Gate" clip="Open" time="2"/>`),
	})
	f.must(err)
	for _, name := range []string{"out.glb", "out.ac", "out.scene"} {
		_, err := f.write(f.load("a.xml"), f.dir+"/"+name)
		f.must(err)
		bounds := f.load(name).Measure().Bounds
		same(t, name, [2]float64{bounds.Min[1], bounds.Max[1]}, [2]float64{1.5, 4.5})
	}
}
