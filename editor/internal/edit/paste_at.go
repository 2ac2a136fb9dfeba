package edit

import (
	"cmp"
	"slices"

	"diorama/editor/internal/document"
	"diorama/editor/internal/round"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// PasteAt is [Paste], and then moves the nodes together so that they stand on a point. The origin of the
// middlemost comes right above the point, so pieces that were on a grid are on it again if the point is.
func PasteAt(d *document.Document, text string, at mgl64.Vec3) error {
	return d.Edit("Paste", func(tx *scene.Transaction) {
		if err := Paste(d, text); err != nil {
			tx.Fail(err)
			return
		}
		pasted := d.Selection.Tops()
		if len(pasted) == 0 {
			return
		}
		anchor := middlemostOrigin(d, pasted)
		anchor[1] = d.SelectionBounds().Min[1]
		by := round.Millimetres(at).Sub(anchor)
		for _, n := range pasted {
			shift(d, tx, n, by)
		}
	})
}

// middlemostOrigin returns the origin that is nearest to the centre of some nodes.
func middlemostOrigin(d *document.Document, nodes []scene.Node) mgl64.Vec3 {
	centre := CentreOf(d, nodes)
	origin := func(n scene.Node) mgl64.Vec3 { return d.Scene.World(n).Col(3).Vec3() }
	return origin(slices.MinFunc(nodes, func(a, b scene.Node) int {
		return cmp.Compare(origin(a).Sub(centre).Len(), origin(b).Sub(centre).Len())
	}))
}
