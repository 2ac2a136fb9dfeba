package scene

import (
	"diorama/icons"
	"diorama/resources"
)

// Prefab shows another scene file, as one object.
type Prefab struct {
	Src Asset `field:"src" label:"File" asset:"scene" help:"The scene to show."`
}

// Section shows another scene file only while the viewer is near. It is not
// [Loadable], because the world orders it by distance.
type Section struct {
	Src    Asset   `field:"src" label:"File" asset:"scene" help:"The scene to show."`
	Load   float64 `field:"load" label:"Load within" unit:"m" min:"0" step:"0.5" help:"It loads when the viewer comes this near to the node."`
	Unload float64 `field:"unload" label:"Unload beyond" unit:"m" min:"0" step:"0.5" help:"It stays until the viewer is farther than this, and than the load distance."`
}

// NewSection returns a section of a file, with the default distances.
func NewSection(src Asset) Section { return Section{Src: src, Load: 100, Unload: 125} }

func init() {
	Register(Prefab{}, Info{Icon: icons.Prefab, Help: "Shows another scene file, as one object."})
	Register(NewSection(""), Info{
		Icon: icons.Section, Marker: true,
		Help: "Shows another scene file while the viewer is near.",
	})
}

// Element implements [Component].
func (Prefab) Element() string { return "prefab" }

// Load implements [Loadable].
func (p Prefab) Load(list *resources.List) { list.Add(resources.Prefab, string(p.Src), 1) }

// Instance implements [Instancer].
func (p Prefab) Instance() (file resources.Key, load, unload float64) {
	return resources.Key{Type: resources.Prefab, Name: string(p.Src)}, 0, 0
}

// Element implements [Component].
func (Section) Element() string { return "section" }

// Instance implements [Instancer].
func (s Section) Instance() (file resources.Key, load, unload float64) {
	return resources.Key{Type: resources.Section, Name: string(s.Src)}, s.Load, s.Unload
}
