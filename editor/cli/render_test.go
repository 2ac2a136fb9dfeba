package cli_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"diorama/editor/cli"
	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"
)

// fussyDevice takes everything but a shader that lacks its last brace.
type fussyDevice struct{}

func (fussyDevice) Delete(resources.Handle) {}

func (fussyDevice) Upload(data resources.Data) (resources.Handle, error) {
	if shader, ok := data.(*resources.ShaderData); ok && strings.HasSuffix(shader.Source, "{") {
		return 0, asset.Errorf(shader.Name, 1, "a brace is missing")
	}
	return 0, nil
}

func TestRenderFindsAShaderThatDoesNotCompile(t *testing.T) {
	shaded := func(shader string) string {
		return `<diorama><node><model src="builtin:cube"/><material shader="` + shader + `.glsl"/></node></diorama>`
	}
	inFolder(t, map[string]string{
		"torn.xml": shaded("torn"), "torn.glsl": "void surface(inout Surface s) {",
		"good.xml": shaded("good"), "good.glsl": "void surface(inout Surface s) {}",
		"lost.xml": shaded("lost"),
	})
	picture := image.NewGray(image.Rect(0, 0, 1, 1))
	hands := cli.Hands{Render: func(w *engine.World, _ geom.View) (image.Image, error) {
		w.Library().SetDevice(fussyDevice{})
		w.Library().Upload(time.Hour)
		return picture, nil
	}}
	render := func(name string) outcome { return runWith(hands, "render", name+".xml", "-o", name+".png") }
	same(t, "a torn shader", render("torn"), outcome{1, "", "torn.glsl:1: a brace is missing\n"})
	same(t, "its picture", contentOf("torn.png"), pngOf(picture))
	same(t, "a good shader", render("good"), outcome{})
	same(t, "the status of a missing shader", render("lost").Status, 0)
}
