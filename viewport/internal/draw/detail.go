package draw

import (
	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

// maxError is how far, in pixels, a level of detail may differ from its mesh.
const maxError = 1.5

// fullDetail is the slack that asks for the mesh itself in any view, for what is kept while the camera moves.
const fullDetail = -1

// levelOf returns the coarsest level that looks right in a view, or is within slack metres of the mesh.
// It goes by distance and not depth, so that turning changes nothing and shadows are cast by what is drawn.
func levelOf(mesh *asset.Mesh, matrix *mgl64.Mat4, view *geom.View, slack float64) (level int) {
	if len(mesh.Levels) == 0 || slack == fullDetail {
		return 0
	}
	distance := mesh.Bounds().Transform(matrix).Distance(view.Eye())
	allowed := max(maxError*view.PixelSize(distance), slack) / mgl64.ExtractMaxScale(*matrix)
	for level < len(mesh.Levels) && mesh.Levels[level].Error <= allowed {
		level++
	}
	return level
}

// grown returns a matrix that first enlarges a mesh about a point, by a share of its size.
func grown(matrix *mgl64.Mat4, about mgl64.Vec3, share float64) mgl64.Mat4 {
	out := matrix.Mul(1 + share)
	out.SetCol(3, geom.Point(matrix, about.Mul(-share)).Vec4(1))
	return out
}
