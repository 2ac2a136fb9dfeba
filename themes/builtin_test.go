package themes

import (
	"math"
	"reflect"
	"strings"
	"testing"
)

// contrast is the ratio that WCAG 2 defines, from 1 to 21.
func contrast(a, b Colour) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	luminance := func(c Colour) float64 { return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) }
	la, lb := luminance(a), luminance(b)
	return (max(la, lb) + 0.05) / (min(la, lb) + 0.05)
}

func TestContrastMatchesKnownRatios(t *testing.T) {
	for grey, want := range map[uint32]float64{0x000000: 21, 0x767676: 4.54, 0xffffff: 1} {
		if got := contrast(rgb(grey), rgb(0xffffff)); math.Abs(got-want) > 0.01 {
			t.Errorf("%v on white is %.2f:1, want %.2f:1", rgb(grey), got, want)
		}
	}
}

func TestBuiltinThemesAreReadable(t *testing.T) {
	const surfaces = "Backdrop Panel Popup Field FieldHover Button Header Selection"
	for _, theme := range Builtin() {
		text, graphics := 4.5, 3.0
		if theme == highContrast() {
			text, graphics = 7, 7
		}
		colour := func(name string) Colour { return reflect.ValueOf(theme).FieldByName(name).Interface().(Colour) }
		for _, use := range []struct {
			inks, backgrounds string
			least             float64
		}{
			{"Text TextDim", surfaces + " ButtonHover SkyTop", text},
			{"Text", "SkyBottom", text},
			{"Accent Error Warning Success Camera Light Model Prefab", surfaces, text},
			{"Accent Error Warning Success Camera Light Model Prefab", "ButtonHover", graphics},
			{"OnAccent", "Accent AxisX AxisY AxisZ", text},
			{"AxisX AxisY AxisZ", "Field FieldHover Panel Popup", text},
			{"AxisX AxisY AxisZ Outline Hover Camera Light", "SkyTop SkyBottom", graphics},
		} {
			for ink := range strings.FieldsSeq(use.inks) {
				for background := range strings.FieldsSeq(use.backgrounds) {
					if got := contrast(colour(ink), colour(background)); got < use.least {
						t.Errorf("%s: %s on %s is %.2f:1, want %v:1", theme.Name, ink, background, got, use.least)
					}
				}
			}
		}
	}
}

// A colour left out of a theme would be transparent, and its ratios meaningless.
func TestBuiltinColoursAreOpaque(t *testing.T) {
	for _, theme := range Builtin() {
		for field, value := range reflect.ValueOf(theme).Fields() {
			if c, ok := value.Interface().(Colour); ok && c.A != 0xff {
				t.Errorf("%s: %s is %v", theme.Name, field.Name, c)
			}
		}
	}
}
