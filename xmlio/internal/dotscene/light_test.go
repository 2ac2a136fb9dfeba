package dotscene

import (
	"testing"

	"diorama/scene"

	"github.com/beevik/etree"
)

func TestALightBrighterThanWhite(t *testing.T) {
	e := etree.NewElement("light")
	setColour(e, "colourDiffuse", scene.Colour{4, 2, 0})
	light := new(values).light(e)
	if light.Colour != (scene.Colour{1, 0.5, 0}) || light.Intensity != 4 {
		t.Errorf("got the colour %v and the intensity %v", light.Colour, light.Intensity)
	}
	for _, change := range []func(){func() { light.Intensity = 8 }, func() { light.Colour = scene.Colour{0, 1, 0} }} {
		change()
		writeLight(e, light)
		if back := new(values).light(e); back != light {
			t.Errorf("wrote %+v, and read %+v", light, back)
		}
	}
}
