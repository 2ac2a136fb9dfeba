package query_test

import (
	"testing"

	"diorama/editor/internal/query"
	. "diorama/editor/internal/rig"
	"diorama/scene"
)

func found(r *Rig, text string) string {
	q := query.Parse(text)
	var nodes []scene.Node
	for n := range r.Scene.All() {
		if _, matches := q.ScoreNode(r.Scene, n); matches {
			nodes = append(nodes, n)
		}
	}
	return r.Names(nodes)
}

func TestFieldsAndValues(t *testing.T) {
	r := NewRig(t,
		Element("Lamp", "position='0 4 0'", `<light type="point" range="20" colour="1 0 0"/>`, CubeModel)+
			Element("Candle", "hidden='true'", `<light type="point" range="2"/>`)+
			Element("Sun", "", `<light type="sun"/>`)+
			Element("Tank", "scale='2 2 2'", `<model src="pair.obj"/><body mass="100"/>`,
				`<property name="fuel" type="number" number="5"/><property name="Top speed" text="Very low"/>`)+
			Element("a=b", "", `<property name="armed" type="bool" bool="true"/><property name="to" type="node"/>`))
	for text, want := range map[string]string{
		":light range>2": "Lamp", ":light range>=2": "Lamp, Candle", ":li RANGE <= 2": "Candle",
		":light range<5": "Candle", "range<5": "Lamp, Candle, Tank", "light.range<5": "Candle",
		"range==20": "Lamp", ":light range!=20": "Candle", ":light range>": "Lamp, Candle", "range>far": "",
		"type=POINT": "Lamp, Candle", "light=sun": "Sun", "type=point can": "Candle", "nothing!=1": "",
		"colour=1,0,0": "Lamp", `color="1 0 0"`: "Lamp", "colour=#ff0000": "Lamp", "colour.y<1": "Lamp",
		"position.y>3": "Lamp", "scale!=1,1,1": "Tank", "hidden=yes": "Candle", "mass.x>0": "",
		"model=pair": "Tank", "src=pair.obj": "Tank", "model=air": "", "model~air": "Tank", "model=cube": "Lamp",
		"model~Fields": "", "fuel>4 mass=1e2": "Tank", "fuel>5": "", `"top speed"="very low"`: "Tank",
		`"top speed"~"ry l`: "Tank", "armed=true": "a=b", `to=""`: "a=b", `to!=""`: "", `"a=b"`: "a=b",
		"property=fuel": "Tank", "property!=fuel": "a=b", "name=sun": "Sun", "name~an": "Candle, Tank", "><": "",
	} {
		r.Same(text, found(r, text), want)
	}
}

func TestDeclaredFieldsAndLayers(t *testing.T) {
	r := NewRig(t, "")
	r.Write("game/diorama.project", `<project version="1"><type name="spawner">
		<field name="health" kind="integer" default="150" formerly="hp"/>
		<field name="route" kind="node"/><field name="drops" kind="list"/></type></project>`)
	r.Write("game/level.xml", Element("Orc", "", `<spawner/>`)+
		Element("Rat", "", `<spawner hp="5" route="b7" drops="tail; cheese"/><layer name="Cellar"/>`))
	level := r.Open("game/level.xml")
	for text, want := range map[string]string{
		":spawner health>100": "Orc", "hp=5": "Rat", `route=""`: "Orc", "drops=cheese": "Rat", "drops!=tail": "Orc",
		"spawner": "Orc, Rat", "layer=cellar": "Rat",
	} {
		r.Same(text, found(level, text), want)
	}
}
