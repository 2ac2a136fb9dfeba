package edit

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/geom"
	"diorama/resources/formats"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// setBlock replaces the block of a node that has one.
func setBlock(d *document.Document, tx *scene.Transaction, n scene.Node, b scene.Block) {
	tx.SetComponent(n, document.EntryIndex(d.Scene.Entries(n), scene.TypeOf(b), 0), b)
}

// BlockFace is one of the six faces of the box that a node's block fills.
type BlockFace struct {
	Node scene.Node
	// The face looks along an axis of the node, or with a sign of -1 against it.
	Axis int
	Sign float64
}

// Place returns the face's centre and unit normal in the world, and the block's length along that.
func (f BlockFace) Place(s *scene.Scene) (centre, normal mgl64.Vec3, length float64) {
	block, _ := scene.Get[scene.Block](s, f.Node)
	world := s.World(f.Node)
	along := world.Col(f.Axis).Vec3().Mul(f.Sign)
	centre = geom.Origin(&world).Add(along.Mul(block.Size[f.Axis] / 2))
	if along.Len() == 0 {
		return centre, along, 0
	}
	return centre, along.Normalize(), along.Len() * block.Size[f.Axis]
}

// Stretch moves a face until the block has a length in the world. The opposite face stays put, and so do
// the node's children, except that a cut which went right through the block still does.
func (f BlockFace) Stretch(d *document.Document, tx *scene.Transaction, length float64) {
	s := d.Scene
	block, _ := scene.Get[scene.Block](s, f.Node)
	before := block.Bounds()
	size := round.Billionths(length / s.World(f.Node).Col(f.Axis).Len())
	growth := size - block.Size[f.Axis]
	block.Size[f.Axis] = size
	setBlock(d, tx, f.Node, block)

	var shift mgl64.Vec3
	shift[f.Axis] = f.Sign * growth / 2
	place := s.Transform(f.Node)
	place.Position = round.Micrometres(place.Position.Add(geom.Vector(new(place.Matrix()), shift)))
	tx.SetTransform(f.Node, place)
	for child := range s.Children(f.Node) {
		place := s.Transform(child)
		cut, _ := scene.Get[scene.Block](s, child)
		if axis, ok := axisThrough(cut, place.Matrix(), before, f.Axis); ok {
			cut.Size[axis] = round.Billionths(cut.Size[axis] + growth/math.Abs(place.Scale[axis]))
			setBlock(d, tx, child, cut)
		} else {
			place.Position = round.Micrometres(place.Position.Sub(shift))
			tx.SetTransform(child, place)
		}
	}
}

// axisThrough returns the cut's own axis that runs along an axis of a box, if it passes right through the box there.
func axisThrough(cut scene.Block, local mgl64.Mat4, box geom.Box, along int) (axis int, ok bool) {
	const slack = 1e-6
	reach := cut.Bounds().Transform(&local)
	if !cut.Cut || reach.Min[along] > box.Min[along]+slack || reach.Max[along] < box.Max[along]-slack {
		return 0, false
	}
	for axis := range 3 {
		if column := local.Col(axis); math.Abs(column[along]) > column.Len()*(1-slack) {
			return axis, true
		}
	}
	return 0, false
}

// Boxes returns the selected nodes that are not locked, and whose block is a box and no cut.
func Boxes(d *document.Document) (boxes []scene.Node) {
	for _, n := range d.Selection.Nodes() {
		if block, _ := scene.Get[scene.Block](d.Scene, n); block.Shape == "box" && !block.Cut && d.Free(n) {
			boxes = append(boxes, n)
		}
	}
	return boxes
}

// MakeRoom hollows each selected box. It becomes a group of a floor, a ceiling and four walls
// of some thickness, which lie inside it, and which the cuts that were its children go on cutting.
func MakeRoom(d *document.Document, thickness float64) error {
	boxes := Boxes(d)
	if len(boxes) == 0 {
		return errors.New("select a block that is a box first")
	}
	return d.Edit("Make room", func(tx *scene.Transaction) {
		for _, n := range boxes {
			hollow(d, tx, n, thickness)
		}
	})
}

func hollow(d *document.Document, tx *scene.Transaction, n scene.Node, thickness float64) {
	block, _ := scene.Get[scene.Block](d.Scene, n)
	var materials, kept []scene.Entry
	for _, e := range d.Scene.Entries(n) {
		switch e.Component.(type) {
		case scene.Block:
		case scene.Material:
			materials = append(materials, e)
		default:
			kept = append(kept, e)
		}
	}
	// Each pair of slabs is taken from the ends of what is left, so that none overlaps another.
	left := block.Size
	for _, pair := range []struct {
		axis  int
		names [2]string
	}{{1, [2]string{"Floor", "Ceiling"}}, {2, [2]string{"Back", "Front"}}, {0, [2]string{"Left", "Right"}}} {
		own := round.Billionths(thickness / d.Scene.World(n).Col(pair.axis).Len())
		if !(left[pair.axis] > 2*own) {
			tx.Fail(fmt.Errorf("%q is too small for walls %s m thick", d.Label(n), scene.FormatNumbers(thickness)))
			return
		}
		slab := block
		slab.Size = left
		slab.Size[pair.axis] = own
		for i, name := range pair.names {
			var centre mgl64.Vec3
			centre[pair.axis] = (float64(i) - 0.5) * (left[pair.axis] - own)
			added := tx.Add(n, name, scene.At(round.Micrometres(centre)))
			tx.SetEntries(added, slices.Concat([]scene.Entry{{Component: slab}}, materials))
		}
		left[pair.axis] = round.Billionths(left[pair.axis] - 2*own)
	}
	tx.SetEntries(n, kept)
	d.Outline.Expand(n, true)
}

// TextureBlock gives a side of a node's block a texture, through the material of that name.
// An empty side stands for all of them, and then the sides' own textures go.
func TextureBlock(d *document.Document, n scene.Node, side string, texture scene.Asset) error {
	if _, ok := scene.Get[scene.Block](d.Scene, n); !ok {
		return fmt.Errorf("%q is not a block", d.Label(n))
	}
	if !formats.IsImage(string(texture)) {
		return fmt.Errorf("%s is not an image", path.Base(string(texture)))
	}
	var entries []scene.Entry
	found := false
	for _, e := range d.Scene.Entries(n) {
		m, isMaterial := e.Component.(scene.Material)
		switch {
		case isMaterial && m.Name == side:
			m.Texture, found = texture, true
			e.Component = m
		case isMaterial && side == "":
			m.Texture = ""
			e.Component = m
			if setsNothing(m) && e.Foreign == nil {
				continue
			}
		}
		entries = append(entries, e)
	}
	if !found {
		entries = append(entries, scene.Entry{Component: scene.Material{Name: side, Texture: texture}})
	}
	return d.Edit("Texture block", func(tx *scene.Transaction) { tx.SetEntries(n, entries) })
}

// setsNothing reports whether a material leaves the surfaces that it names as they are.
func setsNothing(m scene.Material) bool {
	m.Name = ""
	isSet := func(f *scene.Field) bool { return !f.Get(m).Equal(f.Default()) }
	return !slices.ContainsFunc(scene.TypeOf(m).Fields, isSet)
}
