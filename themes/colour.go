package themes

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"strings"
)

// Colour is an sRGB colour whose alpha is not premultiplied. Its text form is
// #rrggbb or #rrggbbaa. It is a [color.Color].
type Colour struct{ R, G, B, A uint8 }

// RGBA implements [color.Color].
func (c Colour) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// Fade returns c with its opacity multiplied by alpha, which is clamped to [0, 1].
func (c Colour) Fade(alpha float64) Colour {
	c.A = blend(0, c.A, alpha)
	return c
}

// Mix returns the colour a fraction t of the way from c to other, channel by
// channel. The fraction is clamped to [0, 1].
func (c Colour) Mix(other Colour, t float64) Colour {
	return Colour{blend(c.R, other.R, t), blend(c.G, other.G, t), blend(c.B, other.B, t), blend(c.A, other.A, t)}
}

func blend(from, to uint8, t float64) uint8 {
	t = min(max(t, 0), 1)
	return uint8(math.Round(float64(from)*(1-t) + float64(to)*t))
}

// String returns the text form, without the alpha when c is opaque.
func (c Colour) String() string {
	if c.A == 0xff {
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
}

// MarshalText returns the text form.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the text form, in either letter case.
func (c *Colour) UnmarshalText(text []byte) error {
	digits, hasHash := strings.CutPrefix(strings.TrimSpace(string(text)), "#")
	channels, err := hex.DecodeString(digits)
	if len(channels) == 3 {
		channels = append(channels, 0xff)
	}
	if !hasHash || err != nil || len(channels) != 4 {
		return fmt.Errorf("%.40q is not a colour: write #rrggbb or #rrggbbaa", text)
	}
	*c = Colour{channels[0], channels[1], channels[2], channels[3]}
	return nil
}

// rgb makes an opaque colour from 0xrrggbb.
func rgb(v uint32) Colour { return Colour{uint8(v >> 16), uint8(v >> 8), uint8(v), 0xff} }
