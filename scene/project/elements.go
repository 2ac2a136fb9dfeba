package project

import (
	"strings"

	"diorama/icons"
	"diorama/scene"
)

// Layer names a set of nodes across the tree.
type Layer struct {
	Name string `field:"name"`
	// Export is false for a layer that exports leave out.
	Export bool `field:"export" help:"Without this, exports leave the layer's nodes out."`
}

// Search names a further folder in which to look for models' textures.
type Search struct {
	Path scene.Asset `field:"path" label:"Folder" help:"A further folder in which to look for models' textures."`
}

// Player is the size of the player in play mode.
type Player struct {
	Height float64 `field:"height" unit:"m" min:"0.05" max:"100" step:"0.01"`
	Radius float64 `field:"radius" unit:"m" min:"0.01" max:"50" step:"0.01"`
	Stair  float64 `field:"stair" unit:"m" min:"0.01" max:"50" step:"0.01" help:"The highest step that it walks up."`
}

// DefaultPlayer returns the size of the player where no project gives one.
func DefaultPlayer() Player { return Player{Height: 1.8, Radius: 0.3, Stair: 0.4} }

// Budgets limit memory. Each is a size such as 512MiB, or empty to leave it to the user.
type Budgets struct {
	GPU string `field:"gpu" label:"GPU" help:"For the resources in use, such as 2GiB. Empty leaves it to each user."`
	RAM string `field:"ram" label:"RAM" help:"For sidelined resources, such as 512MiB. Empty leaves it to each user."`
}

// Export says which scenes are exported, where to, and for which engine.
type Export struct {
	// Scenes and To are patterns from the project's folder.
	Scenes string `field:"scenes" help:"From the project's folder. * stands for any name, and ** for any folders."`
	To     string `field:"to" help:"A .glb, .gltf, .json, .scene or .ac file. {name} is the scene's name, and {path} that with the folders that were matched."`
	// Engine is empty for any.
	Engine string `field:"engine" options:"any,godot,threejs,bevy,unity,raylib" empty:"any" help:"Suits lights, indices and instancing to the engine's importer."`
	// LightFactor is 0 to leave it to Engine.
	LightFactor float64 `field:"light-factor" min:"0" step:"0.01" help:"Multiplies the intensity of lights. 0 takes the engine's factor."`
}

// Run names a program that plays a level. Reading a project never starts it.
type Run struct {
	Name      string   `field:"name" help:"What the Play menu calls it."`
	Program   string   `field:"program" help:"A name in PATH, a path such as ./game, or {diorama} for this program."`
	Arguments []string `field:"arguments" help:"With semicolons between, and no quotes."`
}

// Element implements [scene.Component].
func (Layer) Element() string { return "layer" }

// Element implements [scene.Component].
func (Search) Element() string { return "search" }

// Element implements [scene.Component].
func (Player) Element() string { return "player" }

// Element implements [scene.Component].
func (Budgets) Element() string { return "budgets" }

// Element implements [scene.Component].
func (Export) Element() string { return "export" }

// Element implements [scene.Component].
func (Run) Element() string { return "run" }

var tables = []*scene.Type{
	scene.Describe(scene.TypeDeclaration{}, scene.Info{Repeats: true}),
	scene.Describe(scene.FieldDeclaration{Kind: "text"}, scene.Info{Repeats: true}),
	scene.Describe(Layer{Export: true}, scene.Info{Repeats: true}),
	scene.Describe(Search{}, scene.Info{Label: "Texture search path", Icon: icons.Search, Repeats: true}),
	scene.Describe(DefaultPlayer(), scene.Info{}),
	scene.Describe(Budgets{}, scene.Info{}),
	scene.Describe(Export{}, scene.Info{Icon: icons.Export, Repeats: true}),
	scene.Describe(Run{}, scene.Info{Icon: icons.Run, Repeats: true}),
}

// Table returns the field table of the project file's element with a name in any letter case, or nil.
func Table(element string) *scene.Type {
	for _, t := range tables {
		if strings.EqualFold(t.Element, element) {
			return t
		}
	}
	return nil
}
