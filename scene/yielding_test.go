package scene_test

import (
	"strings"
	"testing"

	"diorama/scene"
	"diorama/xmlio"
)

type builtInGate struct {
	Width float64 `field:"width"`
}

type gamesGate struct {
	Width string `field:"width"`
}

func (builtInGate) Element() string { return "gate" }
func (gamesGate) Element() string   { return "gate" }

const gates = `<?xml version="1.0" encoding="UTF-8"?>
<diorama version="1">
  <node id="0000000000000001">
    <!-- the old gate -->
    <Gate width="wide"><hinge/></Gate>
    <gate width="2"/>
    <gate width="3"/>
  </node>
  <node id="0000000000000002">
    <gate><node/></gate>
    <light/>
  </node>
  <gate/>
</diorama>
`

func TestAnElementThatDoesNotReadAsAYieldingTypeIsKept(t *testing.T) {
	defer scene.RegisterYieldingUntil(builtInGate{})()
	f, err := xmlio.Decode("/a.xml", []byte(gates))
	if err != nil {
		t.Fatal(err)
	}
	same(t, "saved", string(xmlio.Encode(f, "/")), gates)
	first, second := f.Nodes[0].Entries, f.Nodes[1].Entries
	same(t, "the one that reads", first[1].Component, scene.Component(builtInGate{Width: 2}))
	for cause, e := range map[string]scene.Entry{"finite": first[0], "only one": first[2], "inside": second[0]} {
		same(t, cause, strings.Contains(e.Component.(scene.Unknown).Fault, cause), true)
	}
	same(t, "lines", []int32{first[0].Line, first[2].Line, second[0].Line, second[1].Line}, []int32{5, 7, 10, 11})
	same(t, "outside a node", f.Problems[0].Line, 13)
}

func TestAGamesTypeReplacesAYieldingOne(t *testing.T) {
	defer scene.RegisterYieldingUntil(builtInGate{})()
	scene.Register(gamesGate{}, scene.Info{})
	f, err := xmlio.Decode("/a.xml", []byte(`<diorama><node><gate width="wide"/></node></diorama>`))
	if err != nil {
		t.Fatal(err)
	}
	same(t, "component", f.Nodes[0].Entries[0].Component, scene.Component(gamesGate{Width: "wide"}))
	builtIn := scene.Tree{scene.NewRecord("Gate", scene.Identity(), builtInGate{})}
	same(t, "the built-in is refused", builtIn.Check() != nil, true)
}
