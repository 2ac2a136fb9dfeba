package commands

import (
	"errors"
	"strings"

	"diorama/editor/internal/command"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/files"
	"diorama/editor/internal/inspect"
	"diorama/engine"
	"diorama/icons"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

func addCommands() []*command.Command {
	downwards := mgl64.Vec3{-90, 0, 0}
	return []*command.Command{
		preset{name: "Cube", lift: 0.5, component: scene.Model{Src: scene.Cube}}.command(),
		preset{name: "Sphere", lift: 0.5, component: scene.Model{Src: scene.Sphere}}.command(),
		preset{name: "Cylinder", lift: 0.5, component: scene.Model{Src: scene.Cylinder}}.command(),
		preset{name: "Plane", component: scene.Model{Src: scene.Plane}}.command(),
		preset{name: "Quad", lift: 0.5, component: scene.NewQuad("")}.command(),
		preset{name: "Terrain", component: scene.NewTerrain()}.command(),
		{
			ID: "add-model", Label: "Model…", Menu: "Add", Gap: true, Icon: icons.Model,
			Action: importing("Import Model", files.Models),
		},
		{
			ID: "add-prefab", Label: "Prefab…", Menu: "Add", Icon: icons.Prefab,
			Help:   "Shows another scene file, as one object.",
			Action: importing("Add Prefab", files.Scenes),
		},
		{
			ID: "add-section", Label: "Section…", Menu: "Add", Icon: icons.Section,
			Help:   "Shows another scene file while the viewer is near.",
			Action: command.Takes[command.Files]{Ask: askToPlace("Add Section", files.Scenes), Run: addSection},
		},
		{
			ID: "add-camera", Label: "Camera", Menu: "Add", Gap: true, Icon: icons.Camera,
			Help:   "Adds a camera that sees what you see now.",
			Action: command.Try(addCamera),
		},
		preset{name: "Sun", lift: 4, turn: mgl64.Vec3{-50, 30, 0}, component: scene.NewLight(scene.Sun)}.command(),
		preset{name: "Point Light", lift: 2, component: newLamp(scene.PointLight)}.command(),
		preset{name: "Spot Light", lift: 3, turn: downwards, component: newLamp(scene.SpotLight)}.command(),
		preset{name: "Environment", lift: 3, component: newEnvironment()}.command(),
		preset{name: "Emitter", component: scene.NewEmitter()}.command(),
		preset{name: "Player Start", gap: true, component: scene.Start{}}.command(),
		preset{name: "Trigger", lift: 1, component: scene.Trigger{Shape: "box", Size: mgl64.Vec3{2, 2, 2}}}.command(),
		addDeclaredCommand(),
		{
			ID: "add-empty-node", Label: "Empty Node", Menu: "Add", Gap: true, Icon: icons.Node,
			Help:   "An empty node, to group others or to mark a place.",
			Action: command.Try(addEmptyNode),
		},
		onSelection(scene.Material{}, true),
		onSelection(scene.NewBody(10), false),
		onSelection(scene.TypeNamed("property").Default, false),
	}
}

// newLamp returns a point light or a spot that casts shadows. The component's own default is to cast none,
// so that files from before there were any look as they did.
func newLamp(lightType string) scene.Light {
	lamp := scene.NewLight(lightType)
	lamp.LocalShadows = true
	return lamp
}

// newEnvironment returns a clear day with a tone map and light from the sky, which are likewise off by default.
func newEnvironment() scene.Environment {
	air := scene.NewEnvironment()
	air.SkyLight, air.Tonemap = true, scene.NeutralTonemap
	// The default's deep blue would tint all that faces up.
	air.Zenith = scene.Colour{0.55, 0.62, 0.74}
	return air
}

// preset is a kind of node that the Add menu offers.
type preset struct {
	name      string
	component scene.Component
	// lift is how far above the surface the node goes, and turn is its rotation.
	lift float64
	turn mgl64.Vec3
	gap  bool
}

func (p preset) command() *command.Command {
	add := func(c *command.Context) error {
		place := scene.At(c.Placement().Add(mgl64.Vec3{0, p.lift, 0}))
		place.Rotation = p.turn
		return edit.Add(c.Document(), p.name, place, p.component)
	}
	return &command.Command{
		ID: idOf("Add " + p.name), Label: p.name, Menu: "Add", Gap: p.gap, Icon: scene.IconOf(p.component),
		Action: command.Try(add),
	}
}

// idOf makes a command's id from a few words.
func idOf(words string) string { return strings.ReplaceAll(strings.ToLower(words), " ", "-") }

// onSelection returns the command that gives a component to the selected nodes.
func onSelection(component scene.Component, gap bool) *command.Command {
	t := scene.TypeOf(component)
	return &command.Command{
		ID: "add-" + t.Element, Label: t.Label + " on Selection", Menu: "Add", Gap: gap, Icon: t.Icon, Help: t.Help,
		Enabled: hasSelection,
		Action:  command.Try(func(c *command.Context) error { return inspect.AddComponent(c.Document(), component) }),
	}
}

func addEmptyNode(c *command.Context) error {
	return edit.Add(c.Document(), "Empty Node", scene.At(c.Placement()))
}

func addSection(c *command.Context, args command.Files) error {
	if len(args.Names) != 1 {
		return errors.New("a section shows one file")
	}
	name := args.Names[0]
	return edit.Add(c.Document(), engine.NameOf(name), scene.At(args.At), scene.NewSection(scene.Asset(name)))
}

func addCamera(c *command.Context) error {
	seen := c.Document().Views.View(c.View.Pane())
	camera := scene.NewCamera()
	camera.FOV = c.View.Pane().Camera.FOV
	if seen.FOV == 0 {
		camera.Projection, camera.Size = "orthographic", seen.Span
	}
	place := scene.Decompose(seen.Pose, scene.Identity())
	for i, degrees := range place.Rotation {
		place.Rotation[i] = mgl64.Round(degrees, 2) + 0 // Adding 0 turns -0 into 0.
	}
	return edit.Add(c.Document(), "Camera", place, camera)
}
