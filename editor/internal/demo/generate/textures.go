package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"diorama/scene"
)

func texturePath(name string) scene.Asset { return scene.Asset("textures/" + name + ".png") }

func (f files) addImage(name string, picture image.Image) error {
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture)
	f.add(string(texturePath(name)), file.Bytes())
	return err
}

// pattern gives the colour at a point of a picture that is one unit each way, from its top left.
type pattern func(u, v float64) vec

func (p pattern) image(width, height int) image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, pixel(p((float64(x)+0.5)/float64(width), (float64(y)+0.5)/float64(height))))
		}
	}
	return picture
}

func pixel(c vec) color.NRGBA {
	level := func(v float64) uint8 { return uint8(max(0, min(1, v))*255 + 0.5) }
	return color.NRGBA{level(c[0]), level(c[1]), level(c[2]), 255}
}

func rgb(hex uint32) vec { return vec(colour(hex)) }

func blend(a, b vec, t float64) vec { return a.Add(b.Sub(a).Mul(t)) }

func (f files) addTextures() error {
	for name, picture := range map[string]image.Image{
		"bricks": pattern(brickwork).image(128, 128),
		"tiles":  pattern(roofTiles).image(64, 64),
		"paving": pattern(flagstones).image(256, 256),
		"grass":  mottled(0x82bd4c, 0x92c954, 1).image(64, 64),
		"meadow": mottled(0xb4cd55, 0xc6d562, 2).image(64, 64),
		"dirt":   mottled(0xcfae7a, 0xd9bb88, 3).image(64, 64),
		"rock":   mottled(0x97948f, 0xaca79e, 4).image(64, 64),
		"sky":    pattern(sky).image(1024, 512),
	} {
		if err := f.addImage(name, picture); err != nil {
			return err
		}
	}
	return nil
}

// course finds a point's block in a wall of staggered rows. It returns a number
// from 0 to 1 for that block, and where in the block the point is.
func course(u, v float64, across, rows int) (shade, x, y float64) {
	row, y := math.Modf(v * float64(rows))
	column, x := math.Modf(u*float64(across) + row/2)
	return scatter(int(column)%across, int(row), 7), x, y
}

func brickwork(u, v float64) vec {
	shade, x, y := course(u, v, 4, 8)
	if x < 0.05 || y < 0.1 {
		return rgb(0xd49b7c)
	}
	return blend(rgb(0xb9573e), rgb(0xcf7050), shade)
}

// roofTiles is grey, for a material to tint.
func roofTiles(u, v float64) vec {
	shade, x, y := course(u, v, 4, 4)
	light := 0.9 + 0.1*shade
	if x < 0.06 || y < 0.13 {
		light = 0.78
	}
	return vec{light, light, light}
}

func flagstones(u, v float64) vec {
	column, x := math.Modf(u * 4)
	row, y := math.Modf(v * 4)
	if x < 0.02 || y < 0.02 {
		return rgb(0xa39f9a)
	}
	return blend(rgb(0xbab6af), rgb(0xc6c1b8), scatter(int(column), int(row), 3))
}

// mottled is flat patches of colours between two, to go with the models' flat faces.
func mottled(a, b uint32, seed int) pattern {
	return func(u, v float64) vec {
		return blend(rgb(a), rgb(b), ease(0.3, 0.7, rough(u*4, v*4, 4, seed*10, 3)))
	}
}

// The sun's place, in degrees: above the horizon, and from +Z towards +X.
const sunHeight, sunBearing = 26.0, -27.0

const haze = 0xcfe0f0

// sky is an equirectangular panorama with -Z at its centre.
func sky(u, v float64) vec {
	up, level := math.Sincos((0.5 - v) * math.Pi)
	if up < 0 {
		// The lower half is seen only in reflections.
		return blend(rgb(haze), blend(rgb(0x5f9147), rgb(0x8c8a80), ease(-0.3, -0.7, up)), ease(0, -0.06, up))
	}
	east, north := math.Sincos((u - 0.5) * 2 * math.Pi)
	direction := vec{east * level, up, -north * level}
	c := blend(rgb(0xfbe6c8), rgb(0x8cc4ee), ease(-0.05, 0.34, up))
	c = blend(c, rgb(0x3577d0), ease(0.1, 0.8, up))

	// Only wisps are painted, since a panorama is too coarse for sharp clouds. They lie on a flattened dome.
	wisps := rough(direction[0]/(up+0.25)*1.3+43, direction[2]/(up+0.25)*4+17, endless, 21, 3)
	c = blend(c, rgb(0xfff7ee), 0.5*ease(0.52, 0.85, wisps)*ease(0.04, 0.2, up))

	sunUp, sunLevel := math.Sincos(sunHeight * math.Pi / 180)
	sunX, sunZ := math.Sincos(sunBearing * math.Pi / 180)
	away := direction.Sub(vec{sunX * sunLevel, sunUp, sunZ * sunLevel}).Len()
	c = blend(c, rgb(0xffe9bd), 0.9*math.Exp(-away*4.5))
	return blend(c, rgb(0xfffef5), ease(0.05, 0.035, away))
}
