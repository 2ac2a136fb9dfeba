package placing

import (
	"fmt"
	"math"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// One drag places at most MaxPieces, which together have at most maxMeshes.
const (
	MaxPieces = 10_000
	maxMeshes = 100_000
)

// Run is the pieces of one drag: a row, a filled rectangle, or the walls around a rectangle.
// It is comparable, and only counts them, so it is cheap however many there are.
type Run struct {
	first Aim
	// counts are the steps from the first piece to the last, which may be negative.
	// Around a rectangle they are its sides, in walls, from corner along each of sides.
	counts [2]float64
	around bool
	corner mgl64.Vec3
	sides  [2]mgl64.Vec3
}

// Only returns the run of this one piece.
func (a Aim) Only() Run { return Run{first: a} }

// Stretch returns the run from this piece to the cursor, or false if the cursor is off the plane of the run.
func (a Aim) Stretch(c Cursor) (Run, bool) {
	to, ok := c.onPlane(a.point, a.normal)
	run := a.Only()
	for i, step := range a.steps {
		run.counts[i] = stepsIn(to.Sub(a.centre), step)
	}
	along := a.steps[0].Add(a.steps[1]) // A wall has only one of them.
	across := up.Cross(along)
	if !a.wall || stepsIn(to.Sub(a.centre), across) == 0 {
		return run, ok
	}
	// The corner is the end of the first wall at which the press was, or else the end that the drag leaves behind.
	side := a.point.Sub(a.centre).Dot(along) / along.LenSqr()
	if math.Abs(side) < 0.25 {
		side = a.centre.Sub(to).Dot(along)
	}
	run.around, run.corner = true, a.centre.Add(along.Mul(math.Copysign(0.5, side)))
	for i, step := range [2]mgl64.Vec3{along, across} {
		count := stepsIn(to.Sub(run.corner), step)
		run.counts[i], run.sides[i] = math.Abs(count), step.Mul(math.Copysign(1, count))
	}
	return run, ok
}

// stepsIn returns the whole number of steps that comes nearest to an offset.
func stepsIn(offset, step mgl64.Vec3) float64 {
	if step == (mgl64.Vec3{}) {
		return 0
	}
	return math.Round(offset.Dot(step) / step.LenSqr())
}

// Size returns the number of pieces along each side.
func (r Run) Size() (first, second float64) {
	if r.around {
		return max(r.counts[0], 1), r.counts[1]
	}
	return math.Abs(r.counts[0]) + 1, math.Abs(r.counts[1]) + 1
}

func (r Run) count() float64 {
	first, second := r.Size()
	if r.around && r.counts[0] > 0 {
		return 2 * (first + second)
	}
	return first * second
}

// Lay returns the places of a dragged run that are free, or says why there can be none.
func (p *Placer) Lay(d *document.Document, r Run) ([]scene.Transform, error) {
	if r.first.steps == [2]mgl64.Vec3{} {
		return nil, fmt.Errorf("%s has no size, so it makes no row: give it a gap, or click to place one", p.Piece.Name)
	}
	limit := max(1, min(MaxPieces, maxMeshes/max(p.meshes, 1)))
	if r.count() > float64(limit) {
		return nil, fmt.Errorf("that would be %.0f pieces, and one drag may place at most %d", r.count(), limit)
	}
	var all, free []scene.Transform
	if r.around {
		all = p.wallsAround(r)
	} else {
		all = p.filling(d, r)
	}
	for _, place := range all {
		if !p.VacancyAt(d, place).Crowded {
			free = append(free, place)
		}
	}
	return free, nil
}

// filling returns the places of a row or a filled rectangle.
func (p *Placer) filling(d *document.Document, r Run) (places []scene.Transform) {
	columns, rows := r.Size()
	across := r.first.steps[0].Mul(math.Copysign(1, r.counts[0]))
	ahead := r.first.steps[1].Mul(math.Copysign(1, r.counts[1]))
	for row := range int(rows) {
		for column := range int(columns) {
			offset := across.Mul(float64(column)).Add(ahead.Mul(float64(row)))
			if r.first.standing {
				if ground, ok := edit.NearestGround(d, r.first.point.Add(offset), nil); ok {
					offset[y] = ground.Point[y] - r.first.point[y]
				}
			}
			places = append(places, p.transform(r.first.Place.Position.Add(offset), r.first.Place.Rotation[1]))
		}
	}
	return places
}

// wallsAround returns the places of the walls around a rectangle, each facing in.
// A rectangle with no width is one row of walls.
func (p *Placer) wallsAround(r Run) (places []scene.Transform) {
	addSide := func(from, step mgl64.Vec3, count float64, inwards mgl64.Vec3) {
		turn := p.own.turnToFace(inwards)
		toOrigin := p.own.turned(turn).footprint().Centre().Mul(-1)
		for i := range int(count) {
			centre := from.Add(step.Mul(float64(i) + 0.5))
			places = append(places, p.transform(centre.Add(toOrigin), turn))
		}
	}
	along, across := r.sides[0], r.sides[1]
	addSide(r.corner, across, r.counts[1], along)
	if r.counts[0] > 0 {
		addSide(r.corner, along, r.counts[0], across)
		addSide(r.corner.Add(along.Mul(r.counts[0])), across, r.counts[1], along.Mul(-1))
		addSide(r.corner.Add(across.Mul(r.counts[1])), along, r.counts[0], across.Mul(-1))
	}
	return places
}
