package tools_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"diorama/editor/internal/overlay"
	"diorama/editor/internal/placing"
	. "diorama/editor/internal/rig"
	"diorama/editor/internal/tools"
	"diorama/geom"
)

// kit has the bounds of some pieces of a dungeon on a 4 m grid, and of its props.
var kit = map[string]geom.Box{
	"tile":   {Min: Vec{-2, -0.1, -2}, Max: Vec{2, 0.05, 2}},
	"small":  {Min: Vec{-1, -0.1, -1}, Max: Vec{1, 0.05, 1}},
	"wall":   {Min: Vec{-2, 0, -0.5}, Max: Vec{2, 4, 0.5}},
	"door":   {Min: Vec{-2, 0, -0.6}, Max: Vec{2, 4, 0.6}},
	"half":   {Min: Vec{0, 0, -0.5}, Max: Vec{2, 4, 0.5}},
	"pillar": {Min: Vec{-0.75, 0, -0.75}, Max: Vec{0.75, 4, 0.75}},
	"crate":  {Min: Vec{-0.4, -0.4, -0.4}, Max: Vec{0.4, 0.4, 0.4}},
	"banner": {Min: Vec{-0.75, 0.5, 0.4}, Max: Vec{0.75, 2.5, 0.7}},
	"speck":  {Max: Vec{0.002, 0.002, 0.002}},
}

// boxOBJ returns the model of a box.
func boxOBJ(box geom.Box) string {
	var text strings.Builder
	for i := range 8 {
		x, y, z := box.Corner(i).Elem()
		fmt.Fprintln(&text, "v", x, y, z)
	}
	return text.String() + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n"
}

// takeUp chooses a piece of the kit, or another file, for the place tool.
func takeUp(r *Rig, name string) {
	r.T.Helper()
	if box, ok := kit[name]; ok {
		name += ".obj"
		r.Write(name, boxOBJ(box))
	}
	piece, err := placing.PieceOf(r.Path(name))
	r.OK(err)
	r.Tools.Placer.Choose(piece)
	r.Tools.Choose(tools.PlaceTool, r.Document)
	r.Tick()
}

// layout describes the nodes that are named after a piece, each as its position and turn, sorted.
func layout(r *Rig, piece string) (found []string) {
	for n := range r.Scene.All() {
		if name := r.Scene.Name(n); strings.HasPrefix(name, piece) {
			at := r.Where(name)
			found = append(found, fmt.Sprintf("%.5g %.5g %.5g %g°", at[0], at[1], at[2], r.Local(name).Rotation[1]))
		}
	}
	slices.Sort(found)
	return found
}

func caption(r *Rig) string { return strings.Join(r.Paint(overlay.Overlays{}).Labels, "") }

// withFloor runs a test on a floor of tiles from 0, 0 to 8, 4, seen from high above.
func withFloor(t *testing.T, test func(*Rig)) {
	NearAndFar(t, "", func(r *Rig) {
		r.LookFrom(Vec{-70, 0, 0}, 40)
		takeUp(r, "tile")
		r.OneStep("Place 2 × tile", func() { r.Drag(r.Pixel(Vec{1, 0, 1}), r.Pixel(Vec{7, 0, 3})) })
		r.Same("the floor", layout(r, "tile"), []string{"2 0 2 0°", "6 0 2 0°"})
		test(r)
	})
}

func TestTheGhostIsNoEdit(t *testing.T) {
	withFloor(t, func(r *Rig) {
		takeUp(r, "wall")
		revision := r.Scene.Revision()
		r.NoStep("hovering, turning and a cancelled drag", func() {
			r.MoveTo(r.Pixel(Vec{1.2, 0, 0.4}))
			r.Near("the ghost", r.Ghost.Places()[0].Position.Sub(r.Base), Vec{2, 0, 0}, 0)
			r.Same("its triangles", r.Ghost.World().Measure().Triangles, 12)
			r.Same("translucent", r.Ghost.World().LookOf(0).Surface.Shading.Opacity < 1, true)
			r.Hold(r.In.Cursor, r.Pixel(Vec{10, 0, 0}))
			r.Same("ghosts in a row", r.Ghost.World().Solids().Len(), 3)
			r.Escape()
			r.Release()
			r.Key(",")
		})
		r.Same("the scene's revision", r.Scene.Revision(), revision)
		r.Key("Escape")
		r.Same("put down", []bool{r.Tools.Tool == tools.MoveTool, r.Ghost.World() == nil}, []bool{true, true})
	})
}

func TestOneClickPutsAWallOnATilesEdge(t *testing.T) {
	withFloor(t, func(r *Rig) {
		r.Tools.Placer.FloorFixed = false
		takeUp(r, "wall")
		// The first is on a tile, whose top is at 0.05, and the second is beside one.
		for _, at := range []Vec{{1.5, 0.05, 0.8}, {8.9, 0, 2.5}, {6, 0, 3.5}} {
			r.OneStep("Place wall", func() { r.Click(r.Pixel(at)) })
		}
		r.Same("walls", layout(r, "wall"), []string{"2 0 0 0°", "6 0 4 180°", "8 0 2 -90°"})

		r.NoStep("a second click", func() { r.Click(r.In.Cursor) })
		r.NoStep("a click on a wall", func() { r.Click(r.Pixel(Vec{2.5, 2, 0.5})) })
		r.Tick()
		r.Same("the caption", caption(r), "Already there")

		takeUp(r, "door")
		id := r.Scene.ID(r.Node("wall"))
		r.OneStep("Replace with door", func() { r.Click(r.In.Cursor) })
		r.Same("the door", []any{layout(r, "door"), r.Scene.ID(r.Node("door"))}, []any{[]string{"2 0 0 0°"}, id})
	})
}

func TestARoomIsLaidOnAGroundPlane(t *testing.T) {
	NearAndFar(t, Element("Ground", `scale="24 1 24"`, `<model src="builtin:plane"/>`), func(r *Rig) {
		r.LookFrom(Vec{-70, 0, 0}, 40)
		takeUp(r, "small")
		r.OneStep("Place 2 × small", func() { r.Drag(r.Pixel(Vec{1, 0, 1}), r.Pixel(Vec{3, 0, 1})) })
		takeUp(r, "wall")
		r.Click(r.Pixel(Vec{1.5, 0, 2.3}))
		r.Same("a wall beside the tiles", layout(r, "wall"), []string{"2 0 2 180°"})
	})
}

func TestPiecesOfOtherSizesSnapEdgeToEdge(t *testing.T) {
	withFloor(t, func(r *Rig) {
		takeUp(r, "small")
		r.Click(r.Pixel(Vec{8.3, 0, 3.9}))
		takeUp(r, "tile")
		r.Click(r.Pixel(Vec{10.5, 0, 2.5}))
		r.Same("tiles", slices.Concat(layout(r, "small"), layout(r, "tile 3")), []string{"9 0 3 0°", "12 0 4 0°"})

		takeUp(r, "half")
		r.Click(r.Pixel(Vec{1, 0, 0.3}))
		takeUp(r, "wall")
		r.Click(r.Pixel(Vec{3, 0, 0.7}))
		r.Same("walls", slices.Concat(layout(r, "half"), layout(r, "wall")), []string{"0 0 0 0°", "4 0 0 0°"})
	})
}

func TestKeysTurnAPieceAndRaiseTheFloor(t *testing.T) {
	withFloor(t, func(r *Rig) {
		takeUp(r, "wall")
		r.Tools.Snap.Move = 2
		r.MoveTo(r.Pixel(Vec{2, 0, 0.5}))
		for _, key := range []string{".", "PageUp", "PageUp"} {
			r.Key(key)
		}
		r.Click(r.Pixel(Vec{0.5, 4, 2}))
		r.Click(r.Pixel(Vec{7.5, 4, 2}))
		r.Same("walls", layout(r, "wall"), []string{"0 4 2 -90°", "8 4 2 -90°"})
	})
}

func TestDragsFillAndSurroundARectangle(t *testing.T) {
	withFloor(t, func(r *Rig) {
		r.OneStep("Place 4 × tile", func() { r.Drag(r.Pixel(Vec{7, 0, 7}), r.Pixel(Vec{-3, 0, 1})) })
		r.NoStep("filling it again", func() { r.Drag(r.Pixel(Vec{-3, 0, 1}), r.Pixel(Vec{7, 0, 7})) })
		takeUp(r, "door")
		r.Click(r.Pixel(Vec{6, 0, 7.7}))
		takeUp(r, "wall")
		r.Drag(r.Pixel(Vec{0.4, 0, 0.1}), r.Pixel(Vec{7.5, 0, 8.6}))
		r.Same("all round but for the door", layout(r, "wall"), []string{
			"0 0 2 90°", "0 0 6 90°", "2 0 0 0°", "2 0 8 180°", "6 0 0 0°", "8 0 2 -90°", "8 0 6 -90°",
		})
	})
}

func TestAPropStandsOrHangs(t *testing.T) {
	withFloor(t, func(r *Rig) {
		takeUp(r, "crate")
		r.Click(r.Pixel(Vec{5.3, 0.05, 2.2}))
		r.NoStep("a double click", func() { r.Click(r.In.Cursor) })
		r.MoveTo(Pixel{})
		r.Click(r.Pixel(Vec{5.3, 0.85, 2.2}))
		r.Same("a stack", layout(r, "crate"), []string{"5.3 0.45 2.2 0°", "5.3 1.25 2.2 0°"})
		r.JumpTo(1)
		r.CatchUp()
		r.Drag(r.Pixel(Vec{7, 0.05, 2}), r.Pixel(Vec{8.5, 0.05, 2}))
		r.Same("a row", layout(r, "crate"), []string{"7 0.45 2 0°", "7.8 0.45 2 0°", "8.6 0.45 2 0°"})

		takeUp(r, "wall")
		r.Click(r.Pixel(Vec{0.3, 0, 2}))
		r.LookFrom(Vec{-20, 70, 0}, 20)
		takeUp(r, "banner")
		r.Click(r.Pixel(Vec{0.5, 2.5, 1}))
		r.Same("its back is on the wall", layout(r, "banner"), []string{"0.1 1 1 90°"})
	})
}

func TestShiftErasesAndCtrlPicksUp(t *testing.T) {
	withFloor(t, func(r *Rig) {
		takeUp(r, "wall")
		r.Drag(r.Pixel(Vec{2, 0, 0.3}), r.Pixel(Vec{10, 0, 0.3}))
		r.In.Shift = true
		r.OneStep("Erase", func() { r.Drag(r.Pixel(Vec{2, 4, 0}), r.Pixel(Vec{5, 4, 0}), r.Pixel(Vec{6, 0, 3})) })
		r.Same("what is left", r.Tree(), "tile tile 2 wall 3")

		r.In.Shift = false
		r.Key("PageUp")
		r.In.Ctrl = true
		r.NoStep("picking up", func() { r.Click(r.Pixel(Vec{2, 0, 2})) })
		r.In.Ctrl = false
		r.Click(r.Pixel(Vec{2, 0, 6}))
		r.Same("on the tile's own floor", layout(r, "tile 3"), []string{"2 0 6 0°"})
	})
}

func TestKMakesAPropAKitPieceForGood(t *testing.T) {
	withFloor(t, func(r *Rig) {
		takeUp(r, "pillar")
		r.MoveTo(r.Pixel(Vec{3.3, 0, 3.6}))
		r.Key("K")
		takeUp(r, "crate")
		takeUp(r, "pillar")
		r.Click(r.In.Cursor)
		r.Same("at the corner of a tile", layout(r, "pillar"), []string{"4 0 4 0°"})
	})
}

func TestAPickedUpPieceKeepsItsStanceAndComponents(t *testing.T) {
	beam := Element("Beam", "position='0 0.5 0' rotation='90 30 0' scale='1 3 1'", CubeModel, `<body mass="5"/>`)
	NearAndFar(t, beam, func(r *Rig) {
		r.Tools.Tool, r.In.Ctrl = tools.PlaceTool, true
		r.Click(r.Pixel(Vec{0, 1, 0}))
		r.In.Ctrl = false
		r.Click(r.Pixel(Vec{4, 0, 0}))
		r.At("cube", Vec{4, 0.5, 0})
		copied := r.Local("cube")
		r.Same("its stance", []Vec{copied.Rotation, copied.Scale}, []Vec{{90, 30, 0}, {1, 3, 1}})
		r.Same("bodies", strings.Count(r.Text(), `<body mass="5"/>`), 2)
	})
}

func TestWhatCannotBePlacedSaysWhy(t *testing.T) {
	r := NewRig(t, "")
	drag := func() error {
		r.Hold(r.Pixel(Vec{-4, 0, -4}), r.Pixel(Vec{4, 0, 4}))
		r.Release()
		return r.Outcome.Err
	}
	press := func() error {
		r.Press(r.Pixel(Vec{}))
		defer r.Release()
		return r.Outcome.Err
	}
	r.Tools.Tool = tools.PlaceTool
	r.Refused("click a model in Assets", press)
	takeUp(r, "lost.obj")
	r.Refused("lost cannot be placed", press)
	takeUp(r, "main.xml")
	r.Refused("itself", press)
	takeUp(r, "speck")
	r.Refused("16008001 pieces, and one drag may place at most 10000", drag)

	r.Write("lamp.xml", Element("Lamp", "", "<light/>"))
	takeUp(r, "lamp.xml")
	r.Refused("lamp has no size", drag)
	r.OneStep("Place lamp", func() { r.Click(r.Pixel(Vec{})) })
	r.MoveTo(Pixel{})
	r.Key(",")
	r.NoStep("another in the same spot", func() { r.Click(r.Pixel(Vec{})) })
	r.Tools.Placer.Gap = 4
	r.OneStep("Place 8 × lamp", func() { r.OK(drag()) })
}

func TestACarriedFileHasTheSameGhost(t *testing.T) {
	withFloor(t, func(r *Rig) {
		r.Tools.Tool = tools.MoveTool
		r.Write("wall.obj", boxOBJ(kit["wall"]))
		wall, err := placing.PieceOf(r.Path("wall.obj"))
		r.OK(err)
		carry := func() bool {
			r.Tick()
			in := tools.Input{Cursor: r.Pixel(Vec{0.5, 0, 2}), Over: true}
			return r.Tools.Carry(r.Document, r.Pane, in, wall)
		}
		carry() // This starts the loading.
		r.NoStep("carrying", func() { r.Same("it can be put there", carry(), true) })
		r.Same("the ghost's turn", r.Ghost.Places()[0].Rotation[1], 90.0)
		r.OneStep("Place wall", func() { r.OK(r.Tools.PutCarried()) })
		r.Same("walls", layout(r, "wall"), []string{"0 0 2 90°"})
		r.Same("no ghost is left", r.Ghost.World() == nil, true)
	})
}
