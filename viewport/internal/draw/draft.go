package draw

// Draft is how much of a picture's quality is given up for speed, from 0, which is none, to [RoughestDraft].
// Each takes roughly half the time of the one before. No draft is multisampled.
type Draft uint8

// RoughestDraft has a quarter of the pixels each way.
const RoughestDraft Draft = 5

var draftResolutions = [RoughestDraft + 1]float64{1, 1, 0.7, 0.5, 0.35, 0.25}

// Resolution returns the share of the picture's pixels that a draft has, each way.
func Resolution(d Draft) float64 { return draftResolutions[min(d, RoughestDraft)] }

// coarseness multiplies the error that a level of detail may have.
func (d Draft) coarseness() float64 {
	if d == 0 {
		return 1
	}
	return 2 / Resolution(d)
}

func (d Draft) shadowSize() int {
	if Resolution(d) < 1 {
		// Like ShadowSize it is no power of two, or software OpenGL would compile every shader again.
		return ShadowSize * 3 / 8
	}
	return ShadowSize
}
