package placing

import (
	"fmt"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/geom"
	"diorama/scene"
)

// Vacancy says what is at a place already.
type Vacancy struct {
	// Crowded says that a drag must leave the place out, because a piece has some or all of it.
	Crowded bool
	// Taken says that not even a click may use it: the same piece is there, or a locked one in its place.
	Taken bool
	// Replaces is the kit piece that a click would swap for the new one, or the root.
	Replaces scene.Node
}

// VacancyAt says what the piece would meet at a place.
func (p *Placer) VacancyAt(d *document.Document, place scene.Transform) (v Vacancy) {
	own := placed{model: p.Piece.Model, origin: place.Position, shape: p.own.turned(place.Rotation[1])}
	others := piecesNear(d, own.bounds())
	if p.meshes == 0 {
		others = p.unseenCopies(d)
	}
	for _, other := range others {
		if own.repeats(other) {
			return Vacancy{Crowded: true, Taken: true}
		}
		if !p.Kit || !p.isFellow(other) || !own.rivals(other) || !own.overlaps(other) {
			continue
		}
		v.Crowded = true
		if own.sameFootprint(other) {
			v.Replaces, v.Taken = other.node, !d.Free(other.node)
		}
	}
	return v
}

// unseenCopies returns the copies of a piece that draws nothing, which the world's index of meshes cannot find.
func (p *Placer) unseenCopies(d *document.Document) (copies []placed) {
	for o := range d.World.With(scene.TypeOf(p.Piece.Model)) {
		if !o.Expanded() && d.Scene.Has(o.Node()) && edit.ModelOf(d, o.Node()) == p.Piece.Model {
			copies = append(copies, placed{node: o.Node(), model: p.Piece.Model, origin: geom.Origin(new(o.Matrix()))})
		}
	}
	return copies
}

// Put places one piece, as a click does. It does nothing where the place is taken.
func (p *Placer) Put(d *document.Document, place scene.Transform) error {
	vacancy := p.VacancyAt(d, place)
	switch {
	case vacancy.Taken:
		return nil
	case vacancy.Replaces.Slot() != 0:
		return p.replace(d, vacancy.Replaces, place)
	}
	return p.Add(d, []scene.Transform{place})
}

// Add adds a piece at each place, as one step, and selects them.
func (p *Placer) Add(d *document.Document, places []scene.Transform) error {
	if len(places) == 0 {
		return nil
	}
	step := "Place " + p.Piece.Name
	if len(places) > 1 {
		step = fmt.Sprintf("Place %d × %s", len(places), p.Piece.Name)
	}
	return d.Edit(step, func(tx *scene.Transaction) {
		added := make([]scene.Node, len(places))
		for i, place := range places {
			added[i] = tx.Add(scene.Node{}, d.Scene.FreeName(p.Piece.Name), place, p.Piece.Components...)
		}
		d.Selection.Set(added...)
	})
}

// replace makes a node show the piece. It keeps its id, its other components and its children,
// which stay where they are, and any name that the user has given it.
func (p *Placer) replace(d *document.Document, n scene.Node, place scene.Transform) error {
	return d.Edit("Replace with "+p.Piece.Name, func(tx *scene.Transaction) {
		edit.SetModel(d, tx, n, p.Piece.Model)
		edit.PlaceAlone(d, tx, n, place.Matrix())
		d.Selection.Set(n)
	})
}

// Erase removes pieces, as one step.
func Erase(d *document.Document, pieces []scene.Node) error {
	return d.Edit("Erase", func(tx *scene.Transaction) {
		for _, n := range d.Scene.Tops(pieces) {
			tx.Remove(n)
		}
	})
}
