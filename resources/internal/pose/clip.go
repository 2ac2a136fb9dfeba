package pose

import (
	"math"
	"sort"

	"diorama/resources/internal/polygons"
)

// Clip is one animation.
type Clip []Channel

// Duration returns the time of the clip's last key, in seconds.
func (c Clip) Duration() (seconds float64) {
	for _, channel := range c {
		seconds = max(seconds, float64(channel.Times[len(channel.Times)-1]))
	}
	return seconds
}

// Channel moves one property of one node.
type Channel struct {
	Node          int
	Property      Property
	Interpolation Interpolation
	// Times are those of the keys, in rising order. Values has the numbers of each key in turn.
	Times, Values []float32
}

// Interpolation says what lies between two keys.
type Interpolation uint8

// The interpolations.
const (
	Linear Interpolation = iota
	Step
	// A key of a CubicSpline has three parts: the slope that leads in, the value, and the slope that leads out.
	CubicSpline
)

// parts returns how many parts each key has.
func (c *Channel) parts() int {
	if c.Interpolation == CubicSpline {
		return 3
	}
	return 1
}

// Width returns how many numbers a value has, or 0 if Values do not divide among the keys.
func (c *Channel) Width() int {
	count := c.parts() * len(c.Times)
	if count == 0 || len(c.Values)%count != 0 {
		return 0
	}
	return len(c.Values) / count
}

// The parts of a key, counted from its value.
const (
	slopeIn  = -1
	value    = 0
	slopeOut = 1
)

func (c *Channel) part(key, part int) []float32 {
	width := c.Width()
	return c.Values[(key*c.parts()+c.parts()/2+part)*width:][:width]
}

// at returns the property's value at a time.
func (c *Channel) at(seconds float64) []float32 {
	// Comparing as the keys are stored makes the time that a user types for a key hit that key.
	next := sort.Search(len(c.Times), func(i int) bool { return c.Times[i] > float32(seconds) })
	if next == 0 || next == len(c.Times) || c.Interpolation == Step {
		return c.part(max(next-1, 0), value)
	}
	from, to := c.part(next-1, value), c.part(next, value)
	span := float64(c.Times[next]) - float64(c.Times[next-1])
	t := max(0, (seconds-float64(c.Times[next-1]))/span)
	switch {
	case c.Interpolation == CubicSpline:
		rise := t * t * (3 - 2*t)
		return sum(term{1 - rise, from}, term{rise, to},
			term{span * t * (t - 1) * (t - 1), c.part(next-1, slopeOut)},
			term{span * t * t * (t - 1), c.part(next, slopeIn)})
	case c.Property == Rotation:
		return turnBetween(from, to, t)
	}
	return sum(term{1 - t, from}, term{t, to})
}

// term is some numbers and the factor that they are multiplied by.
type term struct {
	factor  float64
	numbers []float32
}

func sum(terms ...term) []float32 {
	out := make([]float32, len(terms[0].numbers))
	for i := range out {
		total := 0.0
		for _, t := range terms {
			total += t.factor * float64(t.numbers[i])
		}
		out[i] = polygons.Clamp32(total)
	}
	return out
}

// turnBetween returns the quaternion at t on the shorter way from one to another, at an even speed.
func turnBetween(from, to []float32, t float64) []float32 {
	cosine := 0.0
	for i := range from {
		cosine += float64(from[i]) * float64(to[i])
	}
	side := math.Copysign(1, cosine)
	angle := math.Acos(min(1, math.Abs(cosine)))
	if angle < 1e-6 {
		return sum(term{1 - t, from}, term{side * t, to})
	}
	sine := math.Sin(angle)
	return sum(term{math.Sin((1-t)*angle) / sine, from}, term{side * math.Sin(t*angle) / sine, to})
}
