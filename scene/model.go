package scene

import (
	"fmt"
	"path"
	"slices"

	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
)

// The names of the built-in models. Each fits a one-metre cube about its origin.
const (
	Cube     Asset = "builtin:cube"
	Sphere   Asset = "builtin:sphere"
	Cylinder Asset = "builtin:cylinder"
	Plane    Asset = "builtin:plane"
)

// Model shows a model file, whole or one object of it.
type Model struct {
	Src   Asset   `field:"src" label:"File" asset:"model" help:"A model, a compiled brush or forest, or builtin:cube, sphere, cylinder or plane."`
	Part  string  `field:"part" help:"One object of the file, without its children. Empty shows the whole file."`
	Range float64 `field:"range" unit:"m" min:"0" step:"1" help:"For a forest, how near the viewer must come for a cell to load. 0 is 250 m."`
	Clip  string  `field:"clip" help:"The animation of the file that poses the model. Empty shows it at rest."`
	Time  float64 `field:"time" yields:"true" unit:"s" min:"0" step:"0.01" help:"The moment of the clip at which the model stands still."`
}

func init() {
	Register(Model{}, Info{Icon: icons.Model, Help: "Shows a model file, whole or one object of it."})
}

// Element implements [Component].
func (Model) Element() string { return "model" }

// Key returns the key of the model's file.
func (m Model) Key() resources.Key { return resources.ModelKey(string(m.Src)) }

// Icon tells built-in shapes and compiled files from other models.
func (m Model) Icon() icons.Icon {
	switch {
	case m.Src == Cube:
		return icons.Cube
	case m.Src == Sphere:
		return icons.Sphere
	case m.Src == Cylinder:
		return icons.Cylinder
	case m.Src == Plane:
		return icons.Plane
	case m.Key().Type == resources.Forest:
		return icons.Forest
	case m.Key().Type == resources.Brush:
		return icons.Brush
	}
	return icons.Model
}

// Load implements [Loadable].
func (m Model) Load(list *resources.List) {
	list.Add(m.Key().Type, string(m.Src), 1)
	if m.Clip != "" && m.Src != "" {
		list.Put(m.pose())
	}
}

func (m Model) pose() resources.Entry { return resources.PoseEntry(string(m.Src), m.Clip, m.Time) }

// Data returns the model's file as the component poses it, or false if that has not loaded.
// find returns the resource of a key, or nil.
func (m Model) Data(find func(resources.Key) *resources.Resource) (*resources.ModelData, bool) {
	if m.Clip != "" {
		if posed, ok := resources.DataOf[*resources.ModelData](find(m.pose().Key)); ok && len(posed.Objects) > 0 {
			return posed, true
		}
	}
	return resources.DataOf[*resources.ModelData](find(m.Key()))
}

// Render implements [Renderable].
func (m Model) Render(c Canvas) {
	data, ok := resources.DataOf[*resources.ModelData](c.Resource(m.Key()))
	if !ok {
		return
	}
	if m.Clip != "" {
		if !slices.ContainsFunc(data.Clips, func(clip asset.Clip) bool { return clip.Name == m.Clip }) {
			c.Complain(fmt.Sprintf("%s has no clip named %q", path.Base(string(m.Src)), m.Clip))
		}
		data, _ = m.Data(c.Resource)
	}
	pieces, ok := m.Pieces(data)
	if !ok {
		c.Complain(fmt.Sprintf("%s has no object named %q", path.Base(string(m.Src)), m.Part))
	}
	for i := range pieces {
		c.Draw(DrawItem{Piece: &pieces[i]})
	}
}

// Pieces returns what the component shows of its file's data, or false if the file has no such part.
func (m Model) Pieces(data *resources.ModelData) ([]resources.Piece, bool) {
	if m.Part == "" {
		return data.Whole, true
	}
	if object := data.Part(m.Part); object != nil {
		return object.Pieces, true
	}
	for i := range data.Objects {
		if Storable(data.Objects[i].Part) == m.Part {
			return data.Objects[i].Pieces, true
		}
	}
	return nil, false
}
