package edit_test

import (
	"testing"

	"diorama/editor/internal/edit"
	. "diorama/editor/internal/rig"
)

// room is on a 2 m grid, but for its barrel. The middle of its underside is at 1.75, -0.1, 5.75.
var room = Cube("Tile", "2 0 6", "scale='4 0.2 4'") + Cube("West", "0 2 6", "scale='1 4 4'") +
	Cube("North", "2 2 4", "scale='4 4 1'") + Cube("Barrel", "2.37 0.6 6.81")

func TestAGroupsPivotIsOnTheGrid(t *testing.T) {
	NearAndFar(t, room, func(r *Rig) {
		for _, step := range []float64{2, 1, 0.25} {
			r.Choose("Tile", "West", "North", "Barrel")
			r.Near("the footing of a prefab", edit.Footing(r.Document).Sub(r.Base), Vec{2, 0, 6}, 0)
			inPlace(r, func() { r.OK(edit.Group(r.Document, step)) })
			r.At("Group", Vec{2, 0, 6})
			r.Undo()
		}
	})
}

func TestMovingAPivotMovesNothingElse(t *testing.T) {
	NearAndFar(t, Family, func(r *Rig) {
		move := func() error { return edit.MovePivot(r.Document, r.Base.Add(Vec{4, 0, -2})) }
		r.Choose("G")
		r.SameGeometry(func() { r.OneStep("Move pivot", func() { r.OK(move()) }) })
		r.At("G", Vec{4, 0, -2})
		r.Choose("B")
		r.Refused(`the model of "B" would move`, move)
		r.Choose("D")
		r.Refused("only a group's pivot", move)
	})
}
