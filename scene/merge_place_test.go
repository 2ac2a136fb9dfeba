package scene_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// The nodes of the tests of reparenting. The crate starts in the shed.
const (
	shedID scene.ID = iota + 1
	crateID
	truckID
)

func shedAndTruck(shed, crate, truck scene.Transform) *scene.File {
	return &scene.File{Nodes: scene.Tree{
		{ID: shedID, Name: "Shed", Parent: -1, Transform: shed},
		{ID: crateID, Name: "Crate", Parent: 0, Transform: crate},
		{ID: truckID, Name: "Truck", Parent: -1, Transform: truck},
	}}
}

func loaded(t *testing.T, f *scene.File) *scene.File {
	s := scene.New(f)
	crate, _ := s.ByID(crateID)
	truck, _ := s.ByID(truckID)
	edit(t, s, func(tx *scene.Transaction) { tx.Reparent(crate, truck, root) })
	return s.File()
}

func placed(t *testing.T, f *scene.File, id scene.ID, to scene.Transform) *scene.File {
	s := scene.New(f)
	n, _ := s.ByID(id)
	edit(t, s, func(tx *scene.Transaction) { tx.SetTransform(n, to) })
	return s.File()
}

// sameCrate reports whether the crate has the same parent and the same place in the world in both files.
func sameCrate(a, b *scene.File) bool {
	find := func(f *scene.File) (scene.ID, mgl64.Mat4) {
		s := scene.New(f)
		crate, _ := s.ByID(crateID)
		return s.ID(s.Parent(crate)), s.World(crate)
	}
	parentA, worldA := find(a)
	parentB, worldB := find(b)
	return parentA == parentB && worldA.ApproxFuncEqual(worldB, func(x, y float64) bool { return max(x-y, y-x) < 1e-6 })
}

// somePose leaves each part as it is half the time, since an unchanged part is what lets a wrong merge be clean.
func somePose(r *rand.Rand, from scene.Transform) scene.Transform {
	if r.IntN(2) == 0 {
		from.Position = mgl64.Vec3{float64(r.IntN(9)), float64(r.IntN(9)), float64(r.IntN(9))}
	}
	if r.IntN(2) == 0 {
		from.Rotation[r.IntN(3)] = float64(15 * r.IntN(24))
	}
	if r.IntN(2) == 0 {
		from.Scale[r.IntN(3)] = []float64{0.5, 2, 3, -1}[r.IntN(4)]
	}
	return from
}

func TestAMoveAndAReparentingBothArriveInWorldSpace(t *testing.T) {
	for seed := uint64(0); seed < 500 && !t.Failed(); seed++ {
		r := rand.New(rand.NewPCG(seed, 5))
		crate := somePose(r, scene.Identity())
		base := shedAndTruck(somePose(r, scene.Identity()), crate, somePose(r, scene.Identity()))
		reparented, moved := loaded(t, base), placed(t, base, crateID, somePose(r, crate))
		want := loaded(t, moved)
		for _, sides := range [][2]*scene.File{{reparented, moved}, {moved, reparented}, {reparented, want}} {
			merged, conflicts := scene.Merge(base, sides[0], sides[1])
			same(t, fmt.Sprint("conflicts, seed ", seed), said(conflicts), nil)
			if !sameCrate(merged, want) {
				t.Errorf("seed %d gave\n%s\nwant\n%s", seed, written(merged), written(want))
			}
		}
	}
}

func TestAMoveThatCannotBeCarriedToTheNewParentConflicts(t *testing.T) {
	turned := scene.Identity()
	turned.Rotation[1] = 90
	base := shedAndTruck(scene.Identity(), scene.Identity(), turned)
	moved := placed(t, base, crateID, scene.At(mgl64.Vec3{4, 0, 0}))
	for name, sides := range map[string][2]*scene.File{
		"both moved it":       {moved, loaded(t, placed(t, base, crateID, scene.At(mgl64.Vec3{0, 0, 9})))},
		"the old parent too":  {placed(t, moved, shedID, turned), loaded(t, base)},
		"the new parent too":  {placed(t, moved, truckID, scene.Identity()), loaded(t, base)},
		"the parent flattens": {moved, placed(t, loaded(t, base), truckID, scene.Transform{})},
	} {
		for _, sides := range [][2]*scene.File{sides, {sides[1], sides[0]}} {
			merged, conflicts := scene.Merge(base, sides[0], sides[1])
			same(t, name+": conflicts", len(conflicts), 1)
			for _, d := range scene.Diff(sides[0], merged) {
				if d.ID == crateID {
					t.Errorf("%s: ours is not kept: %v", name, d)
				}
			}
		}
	}
}
