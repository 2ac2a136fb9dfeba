package main

import (
	"math"
	"math/rand/v2"
)

// scenery returns what never moves, in the world's space. It is the source of the forest.
func scenery(g ground) []node {
	return []node{group("Woods", woods(g)...), group("Garden", garden(g)...)}
}

func plant(g ground, name string, at vec, size float64) node {
	yaw := math.Round(360 * scatter(int(at[0]*9), int(at[2]*9), 1))
	return g.stand(part(name, "nature"), vec{}, at[0], at[2]).turned(yaw).scaled(size)
}

// woods grows trees in clumps, wherever the plan leaves room.
func woods(g ground) []node {
	random := rand.New(rand.NewPCG(11, 2))
	var trees []node
	var taken way
	firstView := append(through(depotSite.centre, villageSite.centre), through(vec{28, 0, -30}, vec{37, 0, -76})...)
	for len(trees) < 200 {
		at := site{}.onCircle(360*random.Float64(), 42+108*math.Sqrt(random.Float64()))
		room := min(
			road.distance(at)-8, villageTrack.distance(at)-6, farmTrack.distance(at)-6,
			firstView.distance(at)-9, taken.distance(at)-4.5,
			lake.beyond(at)-8, quarrySite.beyond(at)-7, lookout.beyond(at)-12)
		for _, s := range []site{depotSite, villageSite, farmSite, lakesideSite, field} {
			room = min(room, s.beyond(at))
		}
		// The north is behind the depot in the first view, so it gets more trees.
		if room < 0 || g.steep(at) || noise(at[0]/17, at[2]/17, endless, 3) < 0.6+0.14*ease(-60, 20, at[2]) {
			continue
		}
		kind := "Pine"
		if g.under(at)[1] < 16*random.Float64()-2 {
			kind = []string{"Oak", "Oak", "Maple", "Poplar"}[random.IntN(4)]
		}
		trees = append(trees, plant(g, kind, at, 0.9+0.6*random.Float64()))
		taken = append(taken, at)
	}
	return trees
}

// garden is what grows near the depot, placed for the first view.
func garden(g ground) []node {
	var plants []node
	for _, p := range []struct {
		name       string
		x, z, size float64
	}{
		{"Oak", 36, -20, 1.3}, {"Maple", 33, -6, 1.1}, {"Bush", 30, -30, 1.6}, {"Oak", 22, -37, 1.6},
		{"Maple", 15, -40, 1.3}, {"Maple", -34, 4, 1}, {"Bush", -30, -6, 1.6}, {"Poplar", -31, -23, 1.4},
		{"Poplar", -31, -29, 1.2}, {"Oak", -24, -38, 1.7}, {"Pine", -12, -40, 1.7}, {"Pine", 4, -39, 1.5},
		{"Maple", -12, 29, 1}, {"Oak", -27, 25, 1.3}, {"Oak", 34, 25, 1.3},
		{"Bush", -30, 7.5, 1.3}, {"Bush", 30, 7, 1.4}, {"Bush", 31, 4.5, 1},
		{"Bush", -3.5, 21.5, 1}, {"Bush", 20.5, 20.6, 0.9}, {"Bush", 19.2, 21, 0.55},
		{"Rock", 11.4, 23, 0.8}, {"Rock", 12.2, 23.6, 0.4}, {"Rock", 2, 20.6, 0.9}, {"Rock", 7, 30, 1},
		{"Reeds", 10, 22, 1}, {"Reeds", 9.2, 21.4, 0.8}, {"Reeds", 3.2, 21, 0.9},
		{"Reeds", 1, 22, 1.1}, {"Reeds", -2, 24.4, 1.2},
	} {
		plants = append(plants, plant(g, p.name, vec{p.x, 0, p.z}, p.size))
	}
	random := rand.New(rand.NewPCG(3, 9))
	for range 18 {
		at := vec{12.5 + 8*random.Float64(), 0, 20.5 + 6*random.Float64()}
		plants = append(plants, plant(g, "Flowers", at, 0.7+0.3*random.Float64()))
	}
	return plants
}
