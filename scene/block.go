package scene

import (
	"fmt"
	"math"
	"slices"

	"diorama/geom"
	"diorama/icons"
	"diorama/resources"
	"diorama/scene/internal/blockout"

	"github.com/go-gl/mathgl/mgl64"
)

// Block is a solid for laying out a level, centred on its node. One that is a cut is not drawn,
// and is subtracted from the blocks of its parent and of its siblings, unless its node is hidden.
type Block struct {
	Shape     string     `field:"shape" options:"box,wedge,cylinder,stairs,arch" help:"A wedge and stairs rise towards -Z. An arch is open along Z."`
	Size      mgl64.Vec3 `field:"size" unit:"m" min:"0" max:"10000" step:"0.02"`
	Steps     int        `field:"steps" min:"0" max:"256" step:"0.1" when:"shape=stairs" help:"0 gives a step for every 0.2 m of height."`
	Sides     int        `field:"sides" min:"4" max:"96" step:"0.1" when:"shape=cylinder|arch" help:"The facets of a whole circle."`
	Thickness float64    `field:"thickness" unit:"m" min:"0.001" max:"10000" step:"0.01" when:"shape=arch" help:"That of the legs and the crown."`
	Cut       bool       `field:"cut" help:"Takes the block away from its parent's and its siblings' instead of drawing it."`
	Colour    string     `field:"colour,color" options:"auto,grey,orange,green,blue,red" when:"cut=false" help:"The grid's. Auto gives floors, slopes and walls one each."`
	Tiling    float64    `field:"tiling" unit:"m" min:"0.01" step:"0.02" when:"cut=false" help:"The distance after which a material's texture repeats."`

	// Deriving gives a cut its outline, and any other block its meshes.
	outline *blockout.Outline
	meshes  *blockout.Meshes
}

// leastBlockSize is the least length of a block's side, in metres.
const leastBlockSize = 0.001

// NewBlock returns a cube of one metre.
func NewBlock() Block {
	return Block{Shape: "box", Size: mgl64.Vec3{1, 1, 1}, Sides: 24, Thickness: 0.25, Colour: "auto", Tiling: 1}
}

func init() {
	registerYielding(NewBlock(), Info{Icon: icons.Block, Help: "A solid to lay out a level, or a cut in others."})
}

// Element implements [Component].
func (Block) Element() string { return "block" }

// Icon tells cuts and the shapes apart.
func (b Block) Icon() icons.Icon {
	switch {
	case b.Cut:
		return icons.Cutout
	case b.Shape == "wedge":
		return icons.Wedge
	case b.Shape == "cylinder":
		return icons.Cylinder
	case b.Shape == "stairs":
		return icons.Stairs
	case b.Shape == "arch":
		return icons.Arch
	}
	return icons.Block
}

// Bounds returns the box that the block fills, in its node's space.
func (b Block) Bounds() geom.Box { return geom.Box{Min: b.Size.Mul(-0.5), Max: b.Size.Mul(0.5)} }

// Side returns the name by which a [Material] applies to the faces that have a normal, in the node's space:
// top, bottom, left, right, front or back, or for a cylinder round.
func (b Block) Side(normal mgl64.Vec3) string {
	return blockout.SideNames[b.shape().SideOf(normal.Normalize())]
}

func (b Block) tooSmall() bool { return slices.Min(b.Size[:]) < leastBlockSize }

func (b Block) shape() blockout.Shape {
	const usualRiser, mostSteps = 0.2, 256
	steps := b.Steps
	if steps == 0 {
		steps = max(1, min(int(math.Round(b.Size[1]/usualRiser)), mostSteps))
	}
	return blockout.Shape{Kind: b.Shape, Size: b.Size, Steps: steps, Sides: b.Sides, Thickness: b.Thickness}
}

// Reach implements [Influencer]. Only a cut has any.
func (b Block) Reach(at Site) geom.Box {
	if !b.Cut || b.tooSmall() || at.Hidden() {
		return geom.EmptyBox()
	}
	return b.Bounds().Transform(new(at.Matrix()))
}

// Derive implements [Deriver].
func (b Block) Derive(at Site) Component {
	b.outline, b.meshes = nil, nil
	if b.tooSmall() {
		return b
	}
	if b.Cut {
		b.outline = &blockout.Outline{Shape: b.shape()}
		return b
	}
	recipe := blockout.Recipe{Shape: b.shape(), Colour: b.Colour, Tiling: b.Tiling, Anchor: b.anchor(at)}
	recipe.Finishes = finishesOf(at.Entries())
	b.meshes = blockout.Build(recipe, b.cuts(at))
	return b
}

// anchor returns where the grid is laid out. That is the world, but a body that moves carries its own along.
func (b Block) anchor(at Site) mgl64.Mat4 {
	for above := at; above != nil; above = above.Parent() {
		if body, ok := First[Body](above.Entries()); ok && body.Mass > 0 {
			scale := mgl64.Scale3D(mgl64.Extract3DScale(at.Matrix()))
			return scale.Mul4(mgl64.Translate3D(b.Bounds().Max.Elem()))
		}
	}
	return at.Matrix()
}

// finishesOf gives each side that a material names a mesh of its own, and takes the grid from what has a texture.
func finishesOf(entries []Entry) (finishes blockout.Finishes) {
	allBare := false
	for _, e := range entries {
		m, _ := e.Component.(Material)
		finish := blockout.Gridded
		if m.Texture != "" {
			finish = blockout.Bare
			allBare = allBare || m.Name == ""
		}
		if side := slices.Index(blockout.SideNames[:], m.Name); side >= 0 {
			finishes[side] = max(finishes[side], finish)
		}
	}
	for side, finish := range finishes {
		if allBare && (finish != blockout.AsTheRest || side == int(blockout.Rest)) {
			finishes[side] = blockout.Bare
		}
	}
	return finishes
}

// cuts returns those of the block's children and siblings that may cut it.
func (b Block) cuts(at Site) (cuts []blockout.Cut) {
	for _, near := range at.Near(TypeOf(b), b.Bounds().Transform(new(at.Matrix()))) {
		// Local matrices are exact wherever the nodes are in the world, and stay the same when both move.
		fromBlock, ok := geom.Invert(new(near.Local()))
		switch near.Parent() {
		case at:
		case at.Parent():
			fromBlock = fromBlock.Mul4(at.Local())
		default:
			continue
		}
		if ok {
			cut, _ := First[Block](near.Entries())
			cuts = append(cuts, blockout.Cut{Shape: cut.shape(), FromBlock: fromBlock})
		}
	}
	return cuts
}

// Load implements [Loadable].
func (b Block) Load(list *resources.List) {
	if b.meshes != nil {
		for _, entry := range b.meshes.Entries {
			list.Put(entry)
		}
	}
}

// Render implements [Renderable].
func (b Block) Render(c Canvas) {
	if b.tooSmall() {
		c.Complain(fmt.Sprintf("a block must measure at least %g m each way, not %s",
			leastBlockSize, FormatNumbers(b.Size[:]...)))
	}
	if b.meshes == nil {
		return
	}
	if b.meshes.Err != nil {
		c.Complain("the block's cuts are too many or too intricate, and are left out: divide it into smaller blocks")
	}
	for i := range b.meshes.Pieces {
		c.Draw(DrawItem{Piece: &b.meshes.Pieces[i]})
	}
}
