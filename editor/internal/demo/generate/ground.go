package main

import (
	"math"
	"math/rand/v2"

	"diorama/scene"
)

// The terrain's layers.
const (
	grassLayer = iota
	dirtLayer
	rockLayer
	meadowLayer
)

// ground is the terrain. It is sculpted with the editor's own dabs, on top of noise.
type ground struct{ scene.Terrain }

const groundSize, groundResolution = 336, 113

// rimHeight is that of the terrain's edge, which is level so that the mountains meet it with no gap.
const rimHeight = 20

func sculptGround() ground {
	g := ground{scene.NewTerrain()}
	g.Size, g.Resolution = groundSize, groundResolution
	g.Source = "noise"
	g.Height, g.Seed, g.Roughness = 14, 7, 0.4
	g.Layer1 = texturePath("grass")
	g.Layer2 = texturePath("dirt")
	g.Layer3 = texturePath("rock")
	g.Layer4 = texturePath("meadow")
	g.Tiling, g.Cliff = 18, 38
	g.raiseHills()
	g.levelSites()
	g.paintLayers()
	g.File = "demo.terrain"
	g.Revision = "" // It would depend on the last bit of each height, which differs between processors.
	return g
}

func (g *ground) dab(d scene.Dab) { g.Terrain = g.Sculpted(nil, d) }

func (g *ground) raise(at vec, radius, metres float64) {
	for lift := radius / 4; metres > 0; metres -= lift {
		g.dab(scene.Dab{Mode: scene.Raise, At: at, Radius: radius, Strength: min(1, metres/lift)})
	}
}

// flatten levels the ground within a radius of a point, and eases it out to twice that.
func (g *ground) flatten(to vec, radius float64) {
	g.dab(scene.Dab{Mode: scene.Flatten, At: to, Radius: 2 * radius, Strength: 1, Level: to[1]})
}

// terrace levels a site with many dabs of a smaller radius, which leaves steeper banks.
func (g *ground) terrace(s site, radius float64) {
	for out := s.radius - radius; out > -radius; out -= radius {
		for bearing := 0.0; bearing < 360; bearing += 15 {
			g.flatten(s.onCircle(bearing, max(out, 0)), radius)
		}
	}
}

func (g *ground) paint(at vec, radius, strength float64, layer int) {
	g.dab(scene.Dab{Mode: scene.Paint, At: at, Radius: radius, Strength: strength, Layer: layer})
}

func (g *ground) raiseHills() {
	random := rand.New(rand.NewPCG(4, 4))
	for bearing := 0.0; bearing < 360; bearing += 20 {
		g.raise(site{}.onCircle(bearing+10*random.Float64(), 155+20*random.Float64()), 60, 9+12*random.Float64())
	}
	for along := -groundSize / 2.0; along <= groundSize/2; along += 8 {
		for _, edge := range []float64{-groundSize / 2, groundSize / 2} {
			g.flatten(vec{along, rimHeight, edge}, 8)
			g.flatten(vec{edge, rimHeight, along}, 8)
		}
	}
	g.raise(vec{-45, 0, -95}, 55, 15)
	g.raise(quarrySite.onCircle(100, 32), 45, 9)
}

func (g *ground) levelSites() {
	g.flatten(depotSite.centre, depotSite.radius)
	g.flatten(lakesideSite.centre, 24)
	g.flatten(vec{lake.centre[0], valleyFloor, lake.centre[2]}, 30)
	for _, p := range road[:len(road)-6] {
		g.dab(scene.Dab{Mode: scene.Flatten, At: p, Radius: 32, Strength: 0.25, Level: valleyFloor})
	}
	g.flatten(farmSite.centre, farmSite.radius)
	g.terrace(villageSite, 12)
	g.terrace(quarrySite, 5)
	for _, track := range []way{villageTrack, farmTrack} {
		for _, p := range track {
			g.dab(scene.Dab{Mode: scene.Flatten, At: p, Radius: 11, Strength: 0.5, Level: p[1]})
		}
	}
	g.flatten(lookout.centre, 7)
	for _, p := range road {
		g.flatten(p, 7)
	}
	g.terrace(site{vec{0, valleyFloor, -11}, 36}, 8)
	g.flatten(pond.centre, 2.9)
	g.flatten(pond.onCircle(-75, 5), 2.9)
	g.flatten(lake.centre, 13)
	g.flatten(lake.onCircle(80, 16), 8)
	g.flatten(lake.onCircle(-35, 15), 7)
}

func (g *ground) paintLayers() {
	random := rand.New(rand.NewPCG(5, 5))
	for range 70 {
		if at := (site{}).onCircle(360*random.Float64(), 40+110*random.Float64()); quarrySite.beyond(at) > 30 {
			g.paint(at, 10+14*random.Float64(), 0.6, meadowLayer)
		}
	}
	g.paint(field.centre, 1.4*field.radius, 1, meadowLayer)
	for _, track := range []way{villageTrack, farmTrack} {
		for _, p := range track {
			g.paint(p, 3.4, 0.9, dirtLayer)
		}
	}
	g.paint(villageSite.centre, 11, 1, dirtLayer)
	g.paint(farmSite.centre, 12, 1, dirtLayer)
	for bearing := -20.0; bearing < 210; bearing += 10 {
		g.paint(quarrySite.onCircle(bearing, quarrySite.radius+3), 6.5, 1, rockLayer)
	}
	g.paint(quarrySite.centre, 1.15*quarrySite.radius, 1, dirtLayer)
	for bearing := 0.0; bearing < 360; bearing += 8 {
		shore := lake.radius - 6
		for g.under(lake.onCircle(bearing, shore))[1] < waterLevel {
			shore++
		}
		g.paint(lake.onCircle(bearing, shore-1), 5.5, 1, dirtLayer)
	}
	g.paint(road[0].Add(vec{0, 0, 4}), 11, 1, dirtLayer)
}

// under returns the point of the ground below or above another.
func (g ground) under(p vec) vec { return vec{p[0], g.HeightAt(p[0], p[2]), p[2]} }

// steep reports whether a point is on a cliff.
func (g ground) steep(p vec) bool {
	riseX := g.HeightAt(p[0]+1, p[2]) - g.HeightAt(p[0]-1, p[2])
	riseZ := g.HeightAt(p[0], p[2]+1) - g.HeightAt(p[0], p[2]-1)
	return math.Hypot(riseX, riseZ) > 1.3
}

// stand puts a node on the ground at a point, in the space of a parent at origin.
func (g ground) stand(n node, origin vec, x, z float64) node {
	return n.at(x, g.HeightAt(origin[0]+x, origin[2]+z)-origin[1], z)
}
