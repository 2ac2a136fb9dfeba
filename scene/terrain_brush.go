package scene

import (
	"math"

	"diorama/resources"
	"diorama/scene/internal/relief"

	"github.com/go-gl/mathgl/mgl64"
)

// BrushMode is what a brush does to a terrain.
type BrushMode uint8

// The modes. At full strength Raise and Lower move the middle by a quarter of the radius,
// and the others do all their work over the inner half of the radius.
const (
	Raise BrushMode = iota
	Lower
	Smooth
	Flatten
	Paint
)

// String returns the name of the mode's constant.
func (m BrushMode) String() string {
	return [...]string{"Raise", "Lower", "Smooth", "Flatten", "Paint"}[m]
}

// Dab is one touch of a round brush, which fades towards its rim. A stroke is many.
type Dab struct {
	Mode BrushMode
	// At is in the node's space. Its Y does not count.
	At mgl64.Vec3
	// Radius is in the node's space too, and Strength is from 0 to 1.
	Radius, Strength float64
	// Level is the height that Flatten draws the ground to.
	Level float64
	// Layer is what Paint paints, from 0 to 3.
	Layer int
}

// usable reports whether the dab's numbers are finite, and it has a size and a strength.
func (d Dab) usable() bool {
	sum := d.At[0] + d.At[2] + d.Radius + d.Level
	return !math.IsNaN(sum) && !math.IsInf(sum, 0) && d.Radius > 0 && d.Strength > 0
}

// Sculpted returns the terrain after a dab. It shares with t every tile that the dab did not
// touch. c supplies an image that the terrain has not read, and may otherwise be nil.
// A terrain whose files are missing or refused is returned as it is, so that a save cannot overwrite them.
func (t Terrain) Sculpted(c *resources.Manager, d Dab) Terrain {
	if !d.usable() {
		return t
	}
	out, ok := t.withFiles(c)
	if !ok {
		return t
	}
	out.surface = nil
	g := out.ground()
	b := relief.Brush{X: d.At[0], Z: d.At[2], Radius: d.Radius, Strength: min(d.Strength, 1)}
	switch {
	case d.Mode == Raise:
		out.sculpt = g.Raise(b, d.Radius/4)
	case d.Mode == Lower:
		out.sculpt = g.Raise(b, -d.Radius/4)
	case d.Mode == Smooth:
		out.sculpt = g.Smooth(b)
	case d.Mode == Flatten:
		out.sculpt = g.Flatten(b, d.Level)
	case d.Mode == Paint && d.Layer >= 0 && d.Layer < relief.Layers:
		out.sculpt = g.Paint(b, d.Layer)
	}
	if out.sculpt == g.Sculpt {
		return t
	}
	out.Revision = revisionOf(out.sculpt.Sum())
	return out
}

// withFiles returns the terrain as a manager shows it, or false if its files cannot be read.
func (t Terrain) withFiles(c *resources.Manager) (Terrain, bool) {
	if c == nil || !t.fromFiles() {
		return t, !t.lacksImage() && !t.lacksSculpt()
	}
	if data, ok := resources.DataOf[*terrainData](c.Find(t.key())); ok {
		t.sculpt = data.whole.sculpt
		t.pictureName, t.picture = data.whole.pictureName, data.whole.picture
		return t, true
	}
	t, err := t.Read(c.FS())
	return t, err == nil
}

// Unsculpted returns the terrain without its sculpting and paint.
func (t Terrain) Unsculpted() Terrain {
	t.sculpt, t.surface, t.File, t.Revision = nil, nil, "", ""
	return t
}
