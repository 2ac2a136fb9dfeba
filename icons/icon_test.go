package icons

import (
	"image"
	"math"
	"testing"
)

// inked returns the fraction of a mask that ink covers.
func inked(mask *image.Alpha) float64 {
	sum := 0
	for _, a := range mask.Pix {
		sum += int(a)
	}
	return float64(sum) / 255 / float64(len(mask.Pix))
}

func TestEveryIconHasTheSameInkAtAnySize(t *testing.T) {
	for _, icon := range All() {
		want := inked(icon.Mask(16))
		if want < 0.04 || want > 0.7 {
			t.Errorf("%v: ink covers %.2f of it", icon, want)
		}
		for _, size := range []int{19, 40} {
			mask := icon.Mask(size)
			if got := inked(mask); mask.Rect != image.Rect(0, 0, size, size) || math.Abs(got-want) > 0.02 {
				t.Errorf("%v: %v with ink %.2f at %d pixels, %.2f at 16", icon, mask.Rect, got, size, want)
			}
		}
	}
}

func TestNoTwoIconsLookOrAreNamedAlike(t *testing.T) {
	const leastPixels = 8
	masks := map[Icon]*image.Alpha{}
	for _, icon := range All() {
		mask := icon.Mask(16)
		for other, otherMask := range masks {
			difference := 0.0
			for i, a := range mask.Pix {
				difference += math.Abs(float64(a)-float64(otherMask.Pix[i])) / 255
			}
			if difference < leastPixels || icon.String() == other.String() {
				t.Errorf("%v and %v differ by %.1f pixels", icon, other, difference)
			}
		}
		masks[icon] = mask
	}
}

func TestNoneAndUnknownIconsAreBlank(t *testing.T) {
	for icon, name := range map[Icon]string{None: "None", 255: "Icon(255)"} {
		if ink := inked(icon.Mask(16)); ink != 0 || icon.String() != name {
			t.Errorf("%v has ink %v, want %s with none", icon, ink, name)
		}
	}
}

func TestSizesBelowOneGiveEmptyImages(t *testing.T) {
	for _, size := range []int{0, -3} {
		if !Move.Mask(size).Rect.Empty() || !Logo(size).Rect.Empty() {
			t.Errorf("size %d gave pixels", size)
		}
	}
}

func TestLogoIsOpaqueOnATransparentGround(t *testing.T) {
	for _, size := range []int{16, 64} {
		logo := Logo(size)
		corner, centre := logo.NRGBAAt(0, 0), logo.NRGBAAt(size/2, size/2)
		if logo.Rect != image.Rect(0, 0, size, size) || corner.A != 0 || centre.A != 0xff {
			t.Errorf("size %d: bounds %v, corner %v, centre %v", size, logo.Rect, corner, centre)
		}
	}
}

func BenchmarkAllMasks(b *testing.B) {
	for b.Loop() {
		for _, icon := range All() {
			icon.Mask(36)
		}
	}
}
