package editor

import (
	"fmt"
	"slices"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
)

// brushOptions shows the settings of the scatter or terrain brush.
func (v *viewportPanel) brushOptions(at ui.Vec) {
	k := v.kit
	if v.tools.Tool != tools.ScatterTool && v.tools.Tool != tools.TerrainTool {
		return
	}
	imgui.SetCursorScreenPos(at)
	imgui.PushStyleVarFloat(imgui.StyleVarChildRounding, k.Px(k.Theme.Rounding))
	ui.Tinted(imgui.ColChildBg, k.Theme.Panel, func() {
		ui.Padded(k.Size(8, 8), func() {
			imgui.BeginChildStrV("brush", k.Size(230, 0), imgui.ChildFlagsAutoResizeY|imgui.ChildFlagsBorders, 0)
		})
	})
	imgui.PopStyleVar()
	if v.tools.Tool == tools.ScatterTool {
		v.scatterOptions()
	} else {
		v.terrainOptions()
	}
	imgui.EndChild()
}

var radiusField = numberField{unit: "m", least: 0.05, most: 1000, step: 0.05}

func (v *viewportPanel) scatterOptions() {
	k, o := v.kit, &v.tools.Scatter
	v.row("Radius", "", func() { v.numbers(radiusField, &o.Radius) })
	v.row("Density", "Objects on a square metre.", func() { v.numbers(numberField{unit: "/m²", least: 0.001, most: 100, step: 0.005}, &o.Density) })
	v.row("Turn", "How far each may be turned about the vertical.", func() { v.numbers(numberField{unit: "°", most: 360, step: 1}, &o.Turn) })
	v.row("Scale", "The least and the most.", func() { v.numbers(numberField{least: 0.01, most: 100, step: 0.01}, &o.MinScale, &o.MaxScale) })
	v.row("Lean", "Stands each along the surface's normal.", func() { k.Check("##lean", &o.Lean, false) })
	imgui.Separator()
	for i, model := range slices.Clone(v.tools.Models) {
		if k.Row(ui.Item{ID: fmt.Sprint(i), Icon: scene.IconOf(model), Text: tools.ModelName(model), Hint: "remove"}) {
			v.tools.Models = slices.Delete(v.tools.Models, i, i+1)
		}
	}
	if len(v.tools.Models) == 0 {
		k.Paragraph("Drag models here from Assets, or add the selected ones.", k.Theme.TextDim)
	}
	var added []scene.Component
	if k.Button("selected", icons.Add, "Add selected models", ui.Plain, imgui.ContentRegionAvail().X) {
		added = edit.SelectedModels(v.doc())
	}
	if imgui.IsWindowHoveredV(imgui.HoveredFlagsAllowWhenBlockedByActiveItem) {
		added = append(added, scatterable(v.assets.takeDrop())...)
	}
	for _, model := range added {
		if !slices.Contains(v.tools.Models, model) {
			v.tools.Models = append(v.tools.Models, model)
		}
	}
}

func (v *viewportPanel) terrainOptions() {
	k, o := v.kit, &v.tools.Sculpt
	for mode, m := range terrainModes {
		if k.IconButton(m.icon, m.label, o.Mode == scene.BrushMode(mode)) {
			o.Mode = scene.BrushMode(mode)
		}
		imgui.SameLineV(0, k.Px(2))
	}
	imgui.AlignTextToFramePadding()
	k.Right(terrainModes[o.Mode].label, k.Theme.Text)
	v.row("Radius", "", func() { v.numbers(radiusField, &o.Radius) })
	v.row("Strength", "", func() { v.numbers(numberField{least: 0.01, most: 1, step: 0.005}, &o.Strength) })
	if o.Mode == scene.Paint {
		v.row("Layer", "The terrain's inspector gives each its texture.", func() {
			if layer := k.Choose("layer", []string{"1 (grass)", "2 (earth)", "3 (rock)", "4 (sand)"}, o.Layer, 0); layer >= 0 {
				o.Layer = layer
			}
		})
	}
}

// terrainModes are the terrain brush's, in the order of [scene.BrushMode].
var terrainModes = [...]struct {
	label string
	icon  icons.Icon
}{scene.Raise: {"Raise", icons.Raise}, scene.Lower: {"Lower", icons.Lower}, scene.Smooth: {"Smooth", icons.Smooth}, scene.Flatten: {"Flatten", icons.Flatten}, scene.Paint: {"Paint", icons.Paint}}
