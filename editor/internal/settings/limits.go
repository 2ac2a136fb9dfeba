package settings

import (
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/tools"
	"diorama/scene"
)

// The range of the UI's scale.
const MinScale, MaxScale = 0.75, 4

// limit brings values that were edited by hand into range.
func (s *Settings) limit() {
	if s.Scale != 0 {
		s.Scale = min(max(s.Scale, MinScale), MaxScale)
	}
	s.Version, s.Rate = version, min(max(s.Rate, 1), 1000)
	s.Budgets.GPU, s.Budgets.RAM = max(s.Budgets.GPU, 0), max(s.Budgets.RAM, 0)
	s.Tools.Sculpt.Layer = min(max(s.Tools.Sculpt.Layer, 0), 3)
	s.Tools.Sculpt.Mode = min(s.Tools.Sculpt.Mode, scene.Paint)
	snap, scatter, sculpt, usual := &s.Tools.Snap, &s.Tools.Scatter, &s.Tools.Sculpt, tools.DefaultOptions()
	path := &s.Tools.Path
	path.Width = min(path.Width, edit.MaxRoadWidth)
	path.Fences = min(max(path.Fences, edit.NoFence), edit.FenceAlongPath)
	// A size that is not positive has no nearest sensible value, so it gets its default.
	for value, fallback := range map[*float64]float64{
		&snap.Move: usual.Snap.Move, &snap.Angle: usual.Snap.Angle, &snap.Scale: usual.Snap.Scale,
		&scatter.Radius: usual.Scatter.Radius, &scatter.Density: usual.Scatter.Density,
		&scatter.MinScale: usual.Scatter.MinScale, &scatter.MaxScale: usual.Scatter.MaxScale,
		&sculpt.Radius: usual.Sculpt.Radius, &sculpt.Strength: usual.Sculpt.Strength,
		&path.Width:          usual.Path.Width,
		&s.Tools.Blocks.Step: usual.Blocks.Step, &s.Tools.Blocks.Thickness: usual.Blocks.Thickness,
		&s.Tools.Blocks.Height: usual.Blocks.Height,
	} {
		*value = min(*value, maxSize)
		if *value <= 0 {
			*value = fallback
		}
	}
	snap.Angle = min(snap.Angle, 360)
	scatter.Spacing = min(max(scatter.Spacing, 0), maxSize)
	scatter.MaxSlope = min(max(scatter.MaxSlope, 0), 90)
	scatter.Turn = min(max(scatter.Turn, 0), 360)
	sculpt.Strength = min(sculpt.Strength, 1)
	scatter.MaxScale = max(scatter.MaxScale, scatter.MinScale)
	n := &s.Tools.Navigation
	n.SchemeID = n.Scheme().ID
	for _, speed := range []*float64{&n.TurnSpeed, &n.PanSpeed, &n.ZoomSpeed, &n.FlySpeed} {
		*speed = min(max(*speed, tools.MinSpeed), tools.MaxSpeed)
	}
	for i := range s.Files {
		s.Files[i].limit()
	}
}

// limit leaves out the views that cannot be looked through. The zero camera stands for none.
func (f *File) limit() {
	if !f.Camera.Valid() {
		f.Camera = document.Camera{}
	}
	invalid := func(b document.Bookmark) bool { return !b.Camera.Valid() }
	f.Bookmarks = slices.DeleteFunc(slices.Clone(f.Bookmarks), invalid)
}

// maxSize bounds the tools' steps, radii and factors.
const maxSize = 1e5
