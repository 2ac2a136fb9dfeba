package inspector

import (
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/inspect"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/resources"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// pose is the fields that choose a moment of one of a model's clips.
type pose struct {
	clip, time *binding
	// choices are the rest pose, and then the clips. current is an index into them.
	choices []string
	current int
	// duration is that of the active node's clip, in seconds.
	duration float64
	// slid is lent to the slider. A local would escape to the heap.
	slid float32
}

// atRest is the index of the choice that is no clip.
const atRest = 0

// newPose returns nil unless the component is a model whose file has clips, or that names one all the same.
func newPose(d *document.Document, shared *inspect.Shared) *pose {
	model, isModel := shared.Component.(scene.Model)
	if !isModel {
		return nil
	}
	p := &pose{choices: []string{atRest: "(at rest)"}}
	if data, loaded := resources.DataOf[*resources.ModelData](d.World.Library().Find(model.Key())); loaded {
		for _, clip := range data.Clips {
			if clip.Name == model.Clip {
				p.current, p.duration = len(p.choices), clip.Duration
			}
			p.choices = append(p.choices, clip.Name)
		}
	}
	if model.Clip != "" && !slices.Contains(p.choices[1:], model.Clip) {
		p.current = len(p.choices)
		p.choices = append(p.choices, model.Clip)
	}
	if len(p.choices) == 1 {
		return nil
	}
	p.clip = bind(d, shared, shared.Type.Field("clip"))
	p.time = bind(d, shared, shared.Type.Field("time"))
	return p
}

// pose shows a model's clip and, once one is chosen, its time. s may be nil.
func (p *Panel) pose(s *pose) {
	if s == nil {
		return
	}
	ui.Scoped("clip", func() { p.clip(s) })
	if s.current == atRest {
		return
	}
	ui.Scoped("time", func() {
		p.field(s.time)
		if s.duration > 0 {
			p.timeSlider(s)
		}
	})
}

func (p *Panel) clip(s *pose) {
	k := p.Kit
	k.Label(s.clip.Label, s.clip.Help, panels.Ink(s.current != atRest, &k.Theme), labelShare)
	switch chosen := p.choose(s.clip, s.choices, s.current); chosen {
	case noneChosen:
	case atRest:
		p.set(s.clip, scene.Value{})
	default:
		p.set(s.clip, scene.Value{Text: s.choices[chosen]})
	}
}

// timeSlider runs over the clip. The model follows it as it is dragged, and the whole drag is one undo step.
func (p *Panel) timeSlider(s *pose) {
	k := p.Kit
	k.Label("Preview", "Drag to move through the clip.", k.Theme.TextDim, labelShare)
	s.slid = float32(min(s.time.value.Number, s.duration))
	imgui.SetNextItemWidth(imgui.ContentRegionAvail().X)
	const flags = imgui.SliderFlagsNoInput | imgui.SliderFlagsNoRoundToFormat
	moved := imgui.SliderFloatV("##slider", &s.slid, 0, float32(s.duration), "", flags)
	ui.Mark("slider", "")
	if moved {
		// Whole milliseconds keep the scene file tidy. Rounding up lets the end of the slider reach the last key.
		seconds := math.Ceil(float64(s.slid)*1000-0.01) / 1000
		p.drag(s.time, func(v *scene.Value) { v.Number = max(0, seconds) })
	}
}
