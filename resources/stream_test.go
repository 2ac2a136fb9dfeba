package resources_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"diorama/internal/texel"
	"diorama/resources"
	"diorama/resources/asset"
)

// card is a GPU that takes textures by their levels, and refuses those with a side over mostSide.
type card struct {
	t        *testing.T
	held     map[resources.Handle][2]texel.Mipmaps
	last     resources.Handle
	mostSide int
}

func (c *card) Upload(resources.Data) (resources.Handle, error) { return 0, nil }
func (c *card) Takes(texel.Coding) bool                         { return true }

func (c *card) Delete(h resources.Handle) {
	if _, ok := c.held[h]; !ok {
		c.t.Errorf("handle %d was deleted twice", h)
	}
	delete(c.held, h)
}

func (c *card) UploadLevels(old resources.Handle, use texel.Use, m texel.Mipmaps) (resources.Handle, error) {
	if m.Width > c.mostSide {
		return 0, errors.New("out of video memory")
	}
	uses := c.held[old]
	if old != 0 {
		c.Delete(old)
	}
	uses[use] = m
	c.last++
	c.held[c.last] = uses
	return c.last, nil
}

func (c *card) bytes() (size int64) {
	for _, uses := range c.held {
		size += uses[texel.AsColour].Bytes() + uses[texel.AsData].Bytes()
	}
	return size
}

// streamRig has a.png, b.png and c.png on its disk, each of 512 by 512.
type streamRig struct {
	*rig
	card *card
}

func newStreamRig(t *testing.T, o rigOptions) streamRig {
	o.textures = resources.StreamedTextures
	r := streamRig{newRig(t, o), &card{t: t, held: map[resources.Handle][2]texel.Mipmaps{}, mostSide: math.MaxInt}}
	r.SetDevice(r.card)
	for _, name := range []string{"a.png", "b.png", "c.png"} {
		r.disk.write(name, picture(512))
	}
	return r
}

// rest runs workers and uploads until nothing is left, and checks the count of what is on the card.
func (r streamRig) rest() {
	r.t.Helper()
	for r.Upload(0); r.Busy() || r.Uploading() || r.Sharpening(); {
		for len(r.jobs) > 0 {
			r.step(0)
		}
		r.Pump()
		r.Upload(0)
	}
	same(r.t, "the bytes on the GPU", r.Memory().GPU, r.card.bytes())
}

func (r streamRig) load(changes string) {
	r.order(changes)
	r.rest()
}

// see has a view need textures as colour, each over as many pixels.
func (r streamRig) see(view int, pixels float64, names ...string) {
	var needs []resources.TextureNeed
	for _, name := range names {
		needs = append(needs, resources.TextureNeed{Texture: r.get(name), Pixels: pixels})
	}
	r.NeedTextures(view, needs)
}

// sides returns how wide some textures are on the card.
func (r streamRig) sides(names ...string) (sides []int) {
	for _, name := range names {
		sides = append(sides, r.card.held[r.get(name).Handle()][texel.AsColour].Width)
	}
	return sides
}

func TestATextureShowsAtOnceAndSharpensOnWorkers(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.load("+a.png +b.png")
	same(t, "before any picture", r.sides("a.png", "b.png"), []int{0, 0})
	r.disk.takeReads()
	r.see(1, 200, "a.png")
	r.Upload(math.MaxInt64)
	same(t, "before a worker has run", r.sides("a.png", "b.png"), []int{128, 0})
	r.rest()
	same(t, "from afar", r.sides("a.png", "b.png"), []int{256, 0})
	r.see(1, 5000, "a.png")
	r.rest()
	same(t, "from near", r.sides("a.png"), []int{512})
	same(t, "the files read", r.disk.takeReads(), "")
}

func TestAStreamedTextureKeepsNoTexelsButItsSize(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.load("+a.png")
	r.see(1, 512, "a.png")
	r.rest()
	const decoded = 4 * 512 * 512
	a := r.get("a.png")
	same(t, "its bytes", a.Bytes(), decoded)
	if m := a.Memory(); m.RAM > decoded/4 || m.GPU != m.FullGPU || m.GPU != decoded*4/3-1 {
		t.Errorf("it takes %+v", m)
	}
	before := a.Memory().RAM
	whole, _ := resources.DataOf[*asset.Image](a)
	same(t, "the texels for a caller who asks", len(whole.Pix), decoded)
	same(t, "what they add", a.Memory().RAM-before, decoded)
}

func TestACheckedTextureKeepsNothingButItsFaultsAndSize(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.rig = newRig(t, rigOptions{textures: resources.CheckedTextures})
	r.SetDevice(nil)
	whole := picture(512)
	r.disk.write("a.png", whole)
	r.disk.write("cut.png", whole[:len(whole)-20])
	r.load("+a.png +cut.png")
	info, _ := r.get("a.png").Texture()
	same(t, "its size", info, resources.TextureInfo{Width: 512, Height: 512, Alpha: asset.AlphaOpaque})
	same(t, "the RAM", r.Memory().RAM, 3<<10) // That is its record alone.
	same(t, "the fault", r.problems("cut.png"), "[cut.png: cannot read this PNG: the file ends before the image does]")
}

func TestTheSharpestViewDecidesUntilItCloses(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.load("+a.png +b.png")
	r.see(1, 512, "a.png")
	r.see(2, 10, "a.png")
	r.rest()
	same(t, "with both views", r.sides("a.png"), []int{512})
	// There is room for one whole texture, and only the second view still draws.
	for i := range 40 {
		r.SetBudgets(resources.Budgets{GPU: 1500<<10 + int64(i)})
		r.see(2, 512, "b.png")
		r.rest()
	}
	same(t, "with one", r.sides("a.png", "b.png"), []int{128, 512})
}

func TestLevelsThatNoViewNeedsStayWhileThereIsRoom(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.load("+a.png +b.png")
	r.see(1, 512, "a.png")
	r.rest()
	r.see(1, 512, "b.png")
	r.rest()
	same(t, "with room", r.sides("a.png", "b.png"), []int{512, 512})
	r.SetBudgets(resources.Budgets{GPU: 2 << 20})
	r.rest()
	same(t, "without", r.sides("a.png", "b.png"), []int{128, 512})
}

func TestTexturesGetCoarserToMeetTheBudget(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.load("+a.png +b.png +c.png")
	r.see(1, 512, "a.png", "b.png", "c.png")
	for _, c := range []struct {
		budget int64
		want   []int
	}{
		{5 << 20, []int{512, 512, 512}}, {2500 << 10, []int{256, 256, 512}}, {900 << 10, []int{128, 256, 256}},
		{0, []int{128, 128, 128}}, {5 << 20, []int{512, 512, 512}},
	} {
		r.SetBudgets(resources.Budgets{GPU: c.budget})
		r.rest()
		same(t, fmt.Sprint("within ", c.budget), r.sides("a.png", "b.png", "c.png"), c.want)
	}
}

func TestACardWithNoRoomGetsCoarserLevelsBeforeATextureFails(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.load("+a.png +b.png")
	r.card.mostSide = 256
	r.see(1, 512, "a.png")
	r.rest()
	same(t, "the side", r.sides("a.png"), []int{256})
	same(t, "its problems", r.problems("a.png"), "[]")
	r.card.mostSide = 0
	r.see(1, 512, "b.png")
	r.rest()
	same(t, "with no room at all", r.problems("b.png"), "[b.png: out of video memory]")
}

func TestARevivedTextureSharpensWithNoDiskRead(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.load("+a.png")
	r.see(1, 512, "a.png")
	r.load("-a.png")
	same(t, "on the card", len(r.card.held), 0)
	r.disk.takeReads()
	r.load("+a.png")
	r.see(1, 512, "a.png")
	r.rest()
	same(t, "the side", r.sides("a.png"), []int{512})
	same(t, "the files read", r.disk.takeReads(), "")
}

func TestLevelsOfAFileThatHasChangedAreDropped(t *testing.T) {
	r := newStreamRig(t, rigOptions{})
	r.load("+a.png")
	r.see(1, 512, "a.png")
	r.Upload(math.MaxInt64)
	r.change("a.png", picture(200))
	r.step(1)
	r.Pump()
	r.see(1, 512, "a.png")
	r.rest()
	same(t, "the side", r.sides("a.png"), []int{200})
}

func TestAwaitingTexturesGivesEveryLevel(t *testing.T) {
	r := newStreamRig(t, rigOptions{realWorkers: true})
	r.order("+a.png +b.png +c.png")
	r.Wait()
	r.see(1, 512, "a.png", "b.png", "c.png")
	r.AwaitTextures()
	same(t, "the sides", r.sides("a.png", "b.png", "c.png"), []int{512, 512, 512})
}

func TestAnyHistoryLeavesTheCardAsItIsCounted(t *testing.T) {
	names, small := []string{"a.png", "b.png", "c.png"}, picture(260)
	for seed := range uint64(20) {
		r, random := newStreamRig(t, rigOptions{}), rand.New(rand.NewPCG(seed, 0))
		for _, name := range names {
			r.disk.write(name, small)
		}
		for range 150 {
			name := names[random.IntN(len(names))]
			switch random.IntN(10) {
			case 0:
				r.order("+" + name)
			case 1:
				r.order("-" + name)
			case 2:
				r.Reload(name)
			case 3:
				r.SetBudgets(resources.Budgets{GPU: random.Int64N(1 << 20), RAM: random.Int64N(1 << 20)})
			case 4, 5:
				use, pixels := texel.Use(random.IntN(2)), 300*random.Float64()
				r.NeedTextures(random.IntN(2), []resources.TextureNeed{{Texture: r.get(name), Use: use, Pixels: pixels}})
			case 6, 7:
				if len(r.jobs) > 0 {
					r.step(random.IntN(len(r.jobs)))
				}
				r.Pump()
			default:
				r.Upload(0)
			}
		}
		r.rest()
		r.SetDevice(nil)
		same(t, "what is left on the card", len(r.card.held), 0)
	}
}
