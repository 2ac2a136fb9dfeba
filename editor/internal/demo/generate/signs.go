package main

import (
	"image"
	"image/draw"
	"math"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// sign is a line of text on a plate with round corners. Its sizes are in pixels.
type sign struct {
	file, text      string
	width, height   int
	letters, corner float64
	ink, plate      uint32
	// rim is the width of a line of ink around the plate.
	rim float64
}

var (
	depotSign = sign{"sign-depot", "DIORAMA  BUS  DEPOT", 1024, 96, 76, 6, 0xfff4dc, 0x1f6f78, 3}
	stopSign  = sign{"sign-stop", "BUS", 128, 128, 48, 64, 0xffffff, 0xd8402f, 8}
	fuelSign  = sign{"sign-fuel", "FUEL", 256, 96, 68, 30, 0xd8402f, 0xfff4dc, 6}

	villageBlind  = blind("village", "1  VILLAGE")
	quarryBlind   = blind("quarry", "2  QUARRY")
	lakesideBlind = blind("lakeside", "3  LAKESIDE")

	villageSign  = placeName("village", "Village")
	farmSign     = placeName("farm", "Farm")
	quarrySign   = placeName("quarry", "Quarry")
	lakesideSign = placeName("lakeside", "Lakeside")
)

// blind is what a bus shows over its windscreen.
func blind(file, text string) sign {
	return sign{"blind-" + file, text, 256, 56, 40, 2, 0xffc53d, 0x1d1e24, 0}
}

func placeName(file, text string) sign {
	return sign{"sign-" + file, text, 256, 80, 50, 16, 0xffffff, 0x2563a8, 4}
}

func (f files) addSigns() error {
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return err
	}
	for _, s := range []sign{
		depotSign, stopSign, fuelSign,
		villageBlind, quarryBlind, lakesideBlind,
		villageSign, farmSign, quarrySign, lakesideSign,
	} {
		face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: s.letters, DPI: 72})
		if err != nil {
			return err
		}
		if err := f.addImage(s.file, s.image(face)); err != nil {
			return err
		}
	}
	return nil
}

func (s sign) image(face font.Face) draw.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, s.width, s.height))
	halfWidth, halfHeight := float64(s.width)/2, float64(s.height)/2
	for y := range s.height {
		for x := range s.width {
			dx := math.Abs(float64(x)+0.5-halfWidth) - halfWidth + s.corner
			dy := math.Abs(float64(y)+0.5-halfHeight) - halfHeight + s.corner
			inside := s.corner - math.Hypot(max(dx, 0), max(dy, 0)) - min(max(dx, dy), 0)
			c := pixel(blend(rgb(s.ink), rgb(s.plate), ease(s.rim-1, s.rim+0.5, inside)))
			c.A = uint8(255 * ease(-0.5, 0.5, inside))
			picture.SetNRGBA(x, y, c)
		}
	}
	pen := font.Drawer{Dst: picture, Src: image.NewUniform(pixel(rgb(s.ink))), Face: face}
	capital, _ := font.BoundString(face, "H")
	pen.Dot.X = (fixed.I(s.width) - pen.MeasureString(s.text)) / 2
	pen.Dot.Y = (fixed.I(s.height) - capital.Min.Y) / 2
	pen.DrawString(s.text)
	return picture
}

// quad shows the sign at a width in metres.
func (s sign) quad(width float64) scene.Quad {
	q := scene.NewQuad(texturePath(s.file))
	q.Size = mgl64.Vec2{width, math.Round(100*width*float64(s.height)/float64(s.width)) / 100}
	return q
}

// onPost shows the sign on both sides of a post, so that it never reads backwards.
func (s sign) onPost(name string, width float64) node {
	return part("Sign post", "props").named(name).holding(
		item("Front", s.quad(width)).at(0, 2.55, 0.055), item("Back", s.quad(width)).at(0, 2.55, -0.055).turned(180))
}
