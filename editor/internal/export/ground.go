package export

import (
	"image"
	"math"
	"runtime"

	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/sync/errgroup"
)

// maxBakedTexels is the most texels along a side of a ground's picture, unless it has more heights.
const maxBakedTexels = 2048

// ground is a terrain's vertices as one square grid, in rows from -Z.
type ground struct {
	chunks []*asset.Mesh
	size   float64
	// side is the number of vertices along an edge. Each has four weights, and four bytes of sRGB colour.
	side             int
	weights, colours []byte
}

func groundOf(t scene.Terrain, chunks []drawing) *ground {
	g := &ground{size: t.Size, side: t.Resolution}
	g.weights, g.colours = make([]byte, 4*g.side*g.side), make([]byte, 4*g.side*g.side)
	index := func(metres float32) int { return int(math.Round(g.fraction(metres) * float64(g.side-1))) }
	for _, d := range chunks {
		m := d.Piece.Mesh
		g.chunks = append(g.chunks, m)
		for i, p := range m.Positions {
			at := 4 * (index(p[2])*g.side + index(p[0]))
			copy(g.weights[at:], m.Weights[i][:])
			copy(g.colours[at:], m.Colours[i][:])
		}
	}
	return g
}

// fraction returns how far across the ground a coordinate lies, from 0 to 1.
func (g *ground) fraction(metres float32) float64 { return max(0, min(1, float64(metres)/g.size+0.5)) }

// blend returns the picture of some layers, mixed in linear light as the viewport mixes them.
func (g *ground) blend(images [4]*asset.Image, layers scene.Layers) *image.RGBA {
	repeats, finest := g.size/float64(layers.Tiling), 0
	for _, img := range images {
		if img != nil {
			finest = max(finest, img.Width, img.Height)
		}
	}
	// A few texels between vertices keep the colours of a JPEG from running into each other.
	const texelsToVertex = 4
	wanted := max(repeats*float64(finest), float64(texelsToVertex*g.side))
	side := max(g.side, int(min(wanted, maxBakedTexels)))
	var tiles [4]tile
	for i := range tiles {
		tiles[i] = tileOf(images[i], layers.Colours[i], repeats, side)
	}
	vertices := make([]between, side)
	for x := range vertices {
		vertices[x] = betweenAt(float64(x*(g.side-1))/float64(side-1), g.side)
	}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for y := range side {
		workers.Go(func() error {
			g.blendRow(picture.Pix[y*picture.Stride:], y, vertices, &tiles)
			return nil
		})
	}
	_ = workers.Wait() // None fails.
	return picture
}

// blendRow fills row y of the picture. vertices says where on the ground's grid each row or column lies.
func (g *ground) blendRow(row []byte, y int, vertices []between, tiles *[4]tile) {
	down := vertices[y]
	above, below := g.weights[4*g.side*down.before:], g.weights[4*g.side*down.after:]
	for x, across := range vertices {
		var sum mgl32.Vec3
		for layer := range tiles {
			before, after := 4*across.before+layer, 4*across.after+layer
			top := across.mix(float32(above[before]), float32(above[after]))
			bottom := across.mix(float32(below[before]), float32(below[after]))
			if weight := down.mix(top, bottom); weight > 0 {
				sum = sum.Add(tiles[layer].at(x, y).Mul(weight / 255))
			}
		}
		for channel, light := range sum {
			row[4*x+channel] = toSRGB[int(min(1, light)*float32(len(toSRGB)-1)+0.5)]
		}
		row[4*x+3] = 255
	}
}

var toSRGB = func() (table [4096]byte) {
	for i := range table {
		table[i] = byte(255*asset.SRGB(float32(i)/float32(len(table)-1)) + 0.5)
	}
	return table
}()

// between is a place between two elements of a row that repeats.
type between struct {
	before, after int
	// share is how much of the later one counts.
	share float32
}

func betweenAt(place float64, length int) between {
	whole := math.Floor(place)
	before := (int(whole)%length + length) % length
	return between{before, (before + 1) % length, float32(place - whole)}
}

func (b between) mix(before, after float32) float32 { return before + (after-before)*b.share }

// tile is a layer's texture in linear light, shrunk until its texels are no smaller than the picture's.
type tile struct {
	width  int
	texels []mgl32.Vec3
	// columns and rows say where in the tile each of the picture's lies.
	columns, rows []between
}

// tileOf returns the tile of an image that repeats across a picture with some side. For nil, it has one colour.
func tileOf(img *asset.Image, colour mgl32.Vec3, repeats float64, side int) tile {
	t := tile{width: 1, texels: []mgl32.Vec3{colour}, columns: make([]between, side), rows: make([]between, side)}
	if img == nil {
		return t
	}
	room := max(1, int(min(float64(side)/repeats, math.MaxInt32)))
	width, height := min(img.Width, room), min(img.Height, room)
	t.width, t.texels = width, shrink(img, width, height)
	for i := range side {
		// Texture coordinates count from the terrain's centre.
		coordinate := (float64(i)/float64(side-1) - 0.5) * repeats
		t.columns[i] = betweenAt(coordinate*float64(width)-0.5, width)
		t.rows[i] = betweenAt(coordinate*float64(height)-0.5, height)
	}
	return t
}

// shrink returns the means, in linear light, of the texels of an image that fall into each cell of a grid.
func shrink(img *asset.Image, width, height int) []mgl32.Vec3 {
	var toLinear [256]float32
	for c := range toLinear {
		toLinear[c] = asset.Linear(float64(c) / 255)
	}
	means, counts := make([]mgl32.Vec3, width*height), make([]float32, width*height)
	for y := range img.Height {
		for x := range img.Width {
			cell, texel := y*height/img.Height*width+x*width/img.Width, img.Pix[4*(y*img.Width+x):]
			// A running mean, since a sum of millions would lose its last digits.
			counts[cell]++
			light := mgl32.Vec3{toLinear[texel[0]], toLinear[texel[1]], toLinear[texel[2]]}
			means[cell] = means[cell].Add(light.Sub(means[cell]).Mul(1 / counts[cell]))
		}
	}
	return means
}

// at returns the tile's colour under a texel of the picture.
func (t *tile) at(x, y int) (colour mgl32.Vec3) {
	across, down := t.columns[x], t.rows[y]
	above, below := t.texels[down.before*t.width:], t.texels[down.after*t.width:]
	for channel := range colour {
		top := across.mix(above[across.before][channel], above[across.after][channel])
		bottom := across.mix(below[across.before][channel], below[across.after][channel])
		colour[channel] = down.mix(top, bottom)
	}
	return colour
}
