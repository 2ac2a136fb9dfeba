package tools

import (
	"math"
	"slices"

	"diorama/editor/internal/direction"
	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/geom"
	"diorama/icons"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// BlockTool draws blocks, resizes them by their faces, and cuts through them.
const BlockTool ID = "tool-block"

var blockKind = Kind{
	ID: BlockTool, Label: "Block", Icon: icons.Block, Keys: "Shift+B",
	Help: "Drag a footprint, then click at its height. Drag a selected block's face to resize, or Shift+drag to cut.",
	New:  func() Tool { return &blockTool{height: 1} },
}

// Blocks are the settings of the block tool.
type Blocks struct {
	// Shape is that of a [scene.Block], or wallShape.
	Shape string `json:"shape"`
	// Step is what corners and sizes snap to.
	Step float64 `json:"step"`
	// Thickness is that of walls, those of rooms too, and Height that of a wall that is drawn as a line.
	Thickness float64 `json:"thickness"`
	Height    float64 `json:"height"`
}

// wallShape is a box that is drawn as a line, in any direction.
const wallShape = "wall"

var (
	blockShapes       = []string{"box", wallShape, "wedge", "cylinder", "stairs", "arch"}
	blockShapeOptions = []Option{
		{"Box", icons.Block}, {"Wall", icons.Wall}, {"Wedge", icons.Wedge},
		{"Cylinder", icons.Cylinder}, {"Stairs", icons.Stairs}, {"Arch", icons.Arch},
	}
)

// index returns the place of the shape in blockShapes. One that is not known is a box.
func (b *Blocks) index() int { return max(0, slices.Index(blockShapes, b.Shape)) }

// step returns what a drag snaps to. Ctrl leaves only centimetres.
func (b *Blocks) step(in Input) float64 {
	if in.Ctrl {
		return 0.01
	}
	return b.Step
}

type blockTool struct {
	// face is what a press would drag, if its Node is not zero. Otherwise a press would begin to draw at cursor.
	face   edit.BlockFace
	cursor *spot
	// height is that of the last block, and of the next unless the cursor gives another.
	height float64
}

func (*blockTool) Configure(c *Context, form Form) {
	o, length := &c.Blocks, Range{"m", 0.01, 100, 0.01}
	o.Shape = blockShapes[form.Icons(blockShapeOptions, o.index())]
	form.Number("Step", "What corners and sizes snap to, unless Ctrl is held.", &o.Step, length)
	form.Pair("Walls", "The thickness and height of a wall that is drawn as a line.", &o.Thickness, &o.Height, length)
}

const (
	// maxHandled is how many of the selected nodes have handles. More would only be a tangle.
	maxHandled = 16
	// faceHandleRadius is in pixels.
	faceHandleRadius = 7
)

// faceHandle is the dot in the middle of a face.
type faceHandle struct {
	edit.BlockFace
	pixel mgl64.Vec2
	// behind says that the face looks away from the camera.
	behind bool
}

// eachFaceHandle visits the handles of the selected blocks. A face that looks along the line of sight
// has none, since it could not follow the cursor.
func eachFaceHandle(d *document.Document, view *geom.View, visit func(faceHandle)) {
	selected := d.Selection.Nodes()
	for _, n := range selected[max(0, len(selected)-maxHandled):] {
		if _, isBlock := scene.Get[scene.Block](d.Scene, n); !isBlock || !d.Selectable(n) {
			continue
		}
		for i := range 6 {
			face := edit.BlockFace{Node: n, Axis: i / 2, Sign: float64(i%2*2 - 1)}
			centre, normal, length := face.Place(d.Scene)
			pixel, ahead := view.Project(centre)
			if !ahead || length == 0 {
				continue
			}
			ray, _ := view.Ray(pixel)
			if facing := ray.Dir.Dot(normal); math.Abs(facing) < endOn {
				visit(faceHandle{face, pixel, facing > 0})
			}
		}
	}
}

// faceAt returns the face of a selected block that a press at a pixel would drag, or the zero face.
func faceAt(c *Context, pixel mgl64.Vec2) (face edit.BlockFace) {
	d, nearest := c.doc, faceHandleRadius*c.Scale
	eachFaceHandle(d, c.view(), func(h faceHandle) {
		if distance := h.pixel.Sub(pixel).Len(); distance < nearest {
			face, nearest = h.BlockFace, distance
		}
	})
	// Walls are drawn one after another from the foot of the last, which must not be taken for a grip on it.
	if face.Node.Slot() != 0 || c.Blocks.Shape == wallShape {
		return face
	}
	// The top is for drawing on, so it has only its handle.
	hit, ok := d.World.Pick(picking.Under(c.view(), pixel), nil)
	if !ok || hit.Normal[1] > walkable || hit.Object.Expanded() {
		return face
	}
	n := hit.Object.Node()
	if _, isBlock := scene.Get[scene.Block](d.Scene, n); !isBlock || !d.Selection.Has(n) || !d.Selectable(n) {
		return face
	}
	axis, sign := nearestAxisOf(geom.Rigid(new(d.Scene.World(n))).Mat3(), hit.Normal)
	return edit.BlockFace{Node: n, Axis: axis, Sign: sign}
}

// nearestAxisOf returns which of three axes is nearest to a direction, and 1 or -1 for which way along it.
func nearestAxisOf(axes mgl64.Mat3, to mgl64.Vec3) (axis int, sign float64) {
	nearest := direction.NearestAxis(axes.Transpose().Mul3x1(to))
	axis = slices.IndexFunc(nearest[:], func(n float64) bool { return n != 0 })
	return axis, nearest[axis]
}

func (t *blockTool) Hover(c *Context, in Input) {
	t.face, t.cursor = edit.BlockFace{}, nil
	if !in.Over {
		return
	}
	if !in.Shift {
		t.face = faceAt(c, in.Cursor)
	}
	if t.face.Node.Slot() == 0 {
		plane := workplaneAt(c, in)
		t.cursor = &spot{point: plane.toWorld(plane.start)}
	}
}

func (t *blockTool) Press(c *Context, in Input) (Gesture, error) {
	face := t.face
	t.face, t.cursor = edit.BlockFace{}, nil
	gesture := blockGesture{c: c, from: in.Cursor}
	if face.Node.Slot() != 0 {
		return newResizing(gesture, face), nil
	}
	sketch := newSketch(workplaneAt(c, in))
	if in.Shift {
		return &cutting{blockGesture: gesture, sketch: sketch}, nil
	}
	return &drawing{blockGesture: gesture, sketch: sketch, tool: t, height: t.height}, nil
}

func (t *blockTool) Paint(c *Context, p Picture) {
	hot := t.face
	if !p.HasInput || !p.Doc.Scene.Has(hot.Node) {
		hot = edit.BlockFace{}
	} else {
		paintFace(p.Canvas, p.Doc.Scene, hot)
	}
	eachFaceHandle(p.Doc, &p.View, func(h faceHandle) {
		ink, radius := p.Axis(h.Axis), 4.5
		switch {
		case h.BlockFace == hot:
			ink, radius = hotInk, 6
		case h.behind:
			ink, radius = ink.Fade(0.6), 3
		}
		p.Disc(h.pixel, (radius+1.5)*p.Scale, p.Theme.Backdrop.Fade(0.8))
		p.Disc(h.pixel, radius*p.Scale, ink)
	})
	t.cursor.paint(p, 0)
}
