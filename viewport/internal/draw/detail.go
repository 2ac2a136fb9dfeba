package draw

import (
	"math"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// How far, in pixels, a level of detail may differ from its mesh. The error of a mesh's own level is a loose bound.
// That of a simplified level is measured, and much of its outline comes near it.
const (
	maxError           = 1.5
	maxSimplifiedError = 0.5
	maxSmear           = 0.5
)

// A crowd of small objects is mostly outline, so a simplified level must also keep within maxShare of the mesh's
// radius. That ends where the error is under unseenError pixels.
const (
	maxShare    = 0.17
	unseenError = 0.093
)

// tolerance says how far a level of detail may differ from its mesh. The zero value allows nothing.
//
// It goes by distance and not depth, so that turning changes nothing and shadows are cast by what is drawn.
type tolerance struct {
	eye mgl64.Vec3
	// A pixel is atEye metres wide, and perMetre more for each metre from the eye.
	atEye, perMetre float64
	// slack is the error, in metres, that is allowed however near the mesh is.
	slack float64
	// raster has the pixels, if what falls between them may be left out altogether.
	raster raster
}

func toleranceOf(view *geom.View, o *Options) tolerance {
	if o.FullDetail {
		return tolerance{}
	}
	scale, atEye := o.Draft.coarseness(), view.PixelSize(0)
	return tolerance{eye: view.Eye(), atEye: scale * atEye, perMetre: scale * (view.PixelSize(1) - atEye)}
}

// ladder is what choosing among the levels of one mesh needs.
type ladder struct {
	levels []asset.Level
	// simplified says that the levels are those of [asset.Mesh.Simplified].
	simplified bool
	hasEdges   bool
	bounds     geom.Box
	// centre and radius are those of a sphere around the mesh.
	centre mgl64.Vec3
	radius float64
}

func ladderOf(mesh *asset.Mesh) ladder {
	l := ladder{levels: mesh.Levels, hasEdges: len(mesh.Edges) > 0, bounds: mesh.Bounds()}
	if levels := mesh.Simplified(); levels != nil {
		l.levels, l.simplified = levels, true
	}
	l.centre, l.radius = l.bounds.Centre(), mesh.Radius()
	return l
}

// unseen is the level of a mesh that would leave no trace in the picture.
const unseen = -1

// choose returns the coarsest level that is within a tolerance where a matrix puts the mesh.
func (l *ladder) choose(m *mgl64.Mat4, t *tolerance) int {
	scale := maxScale(m)
	around := sphere{geom.Point(m, l.centre), scale * l.radius}
	// Lines are a pixel wide, however small the mesh is.
	if !l.hasEdges && t.raster.misses(&around) {
		return unseen
	}
	if len(l.levels) == 0 {
		return 0
	}
	distance := around.centre.Sub(t.eye).Len() - around.radius
	// Within some radii, the sphere is too loose for something flat or long.
	const nearBy = 16
	if distance < nearBy*around.radius {
		distance = l.bounds.Transform(m).Distance(t.eye)
	}
	pixel := t.atEye + t.perMetre*distance
	shape, smear := maxError*pixel, maxSmear*pixel
	if l.simplified {
		shape = min(maxSimplifiedError*pixel, max(maxShare*around.radius, unseenError*pixel))
	}
	shape, smear = max(shape, t.slack), max(smear, t.slack)
	for level := len(l.levels); level > 0; level-- {
		tried := &l.levels[level-1]
		if tried.Error*scale < shape && tried.Smear*scale <= smear {
			return level
		}
	}
	return 0
}

// growth returns the share by which a level is enlarged about the centre.
func (l *ladder) growth(level int) float64 {
	if level == 0 {
		return 0
	}
	return l.levels[level-1].Growth
}

// maxScale returns a bound on how much a matrix stretches any direction. It is exact unless the matrix shears.
func maxScale(m *mgl64.Mat4) float64 {
	x := m[0]*m[0] + m[1]*m[1] + m[2]*m[2]
	y := m[4]*m[4] + m[5]*m[5] + m[6]*m[6]
	z := m[8]*m[8] + m[9]*m[9] + m[10]*m[10]
	xy := math.Abs(m[0]*m[4] + m[1]*m[5] + m[2]*m[6])
	xz := math.Abs(m[0]*m[8] + m[1]*m[9] + m[2]*m[10])
	yz := math.Abs(m[4]*m[8] + m[5]*m[9] + m[6]*m[10])
	return math.Sqrt(max(x+xy+xz, y+xy+yz, z+xz+yz))
}
