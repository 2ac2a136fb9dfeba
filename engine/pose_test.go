package engine_test

import (
	_ "embed"
	"strings"
	"testing"

	"diorama/resources"
	"diorama/scene"
)

// gateGLTF is a triangle about the origin, one metre high. Its clip Open lifts it by 4 m in two seconds.
//
//go:embed testdata/gate.gltf
var gateGLTF string

func TestAClipPosesAModel(t *testing.T) {
	for _, part := range []string{"", "Gate"} {
		r := settledWorld(t, texts{
			"main.xml":  line("Gate", origin, `<model src="gate.gltf" part="`+part+`" clip="Open" time="1"/>`),
			"gate.gltf": gateGLTF,
		})
		same(t, "problems", messagesOf(r.World), nil)
		same(t, "picks", [2]string{r.seenAt(0, 0), r.seenAt(0, 2)}, [2]string{"", "Gate 10"})
		setTime := func(seconds float64) {
			model, _ := scene.Get[scene.Model](r.Scene(), r.node("Gate"))
			model.Time = seconds
			r.edit(func(tx *scene.Transaction) { tx.SetEntries(r.node("Gate"), []scene.Entry{{Component: model}}) })
		}
		r.takeReads()
		setTime(2)
		r.Update()
		same(t, "the top, one update after a change of time", r.Measure().Bounds.Max[1], 4.5)
		same(t, "files read for it", r.takeReads(), nil)
		if old := r.Library().Find(resources.PoseEntry("gate.gltf", "Open", 1).Key); old != nil {
			t.Errorf("the earlier pose is still %v", old.Tier())
		}

		r.change("gate.gltf", strings.Replace(gateGLTF, "translation", "scale", 1))
		r.Settle()
		same(t, "the top after a reload", r.Measure().Bounds.Max[1], 2)
	}
}

func TestAClipThatIsNotThere(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml":  line("Gate", origin, `<model src="gate.gltf" clip="Shut"/>`),
		"gate.gltf": gateGLTF,
	})
	same(t, "problems", messagesOf(r.World), []string{`main.xml:1: gate.gltf has no clip named "Shut"`})
	same(t, "at rest", r.seenAt(0, 0), "Gate 10")
}

func TestAMaterialThatMatchesNothing(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml": line("Good", origin, prefab("hut.xml")+`<material name="paint"/>`) +
			line("Bad", origin, panel+`<material name="Paint"/>`),
		"hut.xml": `<node hidden="true">` + panel + `</node>`,
	})
	same(t, "problems", messagesOf(r.World), []string{
		`main.xml:2: there is no material named "Paint" to override; choose from paint`,
	})
}
