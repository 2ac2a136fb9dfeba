package main

import (
	"strings"

	"diorama/scene"
)

// addSection adds a section's file, and returns the node that streams it.
func (f files) addSection(name string, s site, load float64, content []node) node {
	file := "sections/" + strings.ToLower(name) + ".xml"
	f.addScene(file, content...)
	return item(name, scene.Section{Src: scene.Asset(file), Load: load, Unload: load + 20}).at(s.centre.Elem())
}

// addSections adds the four places. The two on the hills are in the first view, so they load from afar.
func (f files) addSections(g ground) node {
	return group("Sections",
		f.addSection("Village", villageSite, 140, village(g)), f.addSection("Farm", farmSite, 135, farm(g)),
		f.addSection("Quarry", quarrySite, 75, quarry(g)), f.addSection("Lakeside", lakesideSite, 55, lakeside(g)))
}

// on returns a function that stands nodes on the ground, in the space of a site.
func (g ground) on(s site) func(n node, x, z, yaw float64) node {
	return func(n node, x, z, yaw float64) node { return g.stand(n, s.centre, x, z).turned(yaw) }
}

func tinted(paint string, hex uint32) scene.Material {
	return scene.Material{Name: paint, Diffuse: new(colour(hex))}
}

func village(g ground) []node {
	put := g.on(villageSite)
	cottage := func(walls uint32) node { return model("Cottage", "cottage").with(tinted(plaster.Name, walls)).fixed() }
	return []node{
		put(model("Church", "church").fixed(), -12, -13, 20),
		group("Cottages",
			put(cottage(0xf6d36b), 16, -4, -70),
			put(cottage(0xf2b3a4), 8, -16, -20),
			put(cottage(0xa9d3e8), 2, 17, 185),
			put(cottage(0xf3e7cf), -10, 15, 150),
			put(cottage(0xb9dba8), -18, 5, 105)),
		put(part("Well", "props").fixed(), -1, -1, 30),
		put(part("Bench", "props"), -6, 2, 110),
		put(part("Lamp post", "props"), 6, -5, -50),
		put(villageSign.onPost("Sign", 1.8), 19, 14, 45),
	}
}

func farm(g ground) []node {
	put := g.on(farmSite)
	bale, sheep := part("Hay bale", "props").fixed(), part("Sheep", "props")
	var flock []node
	for i := range 7 {
		at := field.onCircle(137*float64(i), 3+1.3*float64(i)).Sub(farmSite.centre)
		flock = append(flock, put(sheep, at[0], at[2], 75*float64(i)))
	}
	return []node{
		put(model("Windmill", "windmill").fixed(), 11, 4, -20),
		put(model("Barn", "barn").fixed(), -3, -14, 10),
		put(model("Farmhouse", "cottage").fixed(), -14, 2, 80),
		group("Hay", put(bale, -8, 12, 20), put(bale, -6.4, 11.2, 25), put(bale, -7, 15, 100)),
		group("Flock", flock...),
		put(farmSign.onPost("Sign", 1.8), 10, 20, 30),
	}
}

func quarry(g ground) []node {
	put := g.on(quarrySite)
	var boulders, blocks []node
	for i := range 14 {
		at := site{}.onCircle(-60+17*float64(i), 18+4*scatter(i, 1, 1))
		boulder := part("Rock", "nature").scaled(2 + 3*scatter(i, 2, 1)).fixed()
		boulders = append(boulders, put(boulder, at[0], at[2], 50*float64(i)))
	}
	for i, at := range []vec{{-1.3, 0.6, 0}, {0, 0.6, 0}, {1.3, 0.6, 0}, {-0.6, 1.8, 0}, {0.7, 1.8, 0}} {
		block := item("Block", scene.Model{Src: scene.Cube}, tinted("", cream.Colour)).fixed()
		blocks = append(blocks, block.at(at.Elem()).turned(float64(i%3*2-2)).scaled(1.2))
	}
	return []node{
		put(model("Crane", "crane").fixed(), 9, 2, -50),
		put(group("Cut stone", blocks...), 0, 2, 40),
		group("Boulders", boulders...),
		put(model("Hut", "cottage").with(tinted(plaster.Name, 0x9fb4c4)).scaled(0.8).fixed(), -13, 3, 100),
		group("Barrels", put(barrelProp, -9, -1, 0), put(barrelProp, -9.6, -1.6, 0)),
		put(quarrySign.onPost("Sign", 1.8), -5, -18, -150),
	}
}

func lakeside(g ground) []node {
	put := g.on(lakesideSite)
	flames := scene.NewEmitter()
	flames.Rate, flames.Life = 24, 0.9
	flames.Speed, flames.Spread = 1.3, 14
	flames.Size, flames.EndSize = 0.7, 0.15
	flames.Colour, flames.EndColour = colour(0xffb030), colour(0xe03010)
	flames.Opacity, flames.Additive = 0.5, true
	beacon := item("Beacon", lamp(12)).at(0, beaconHeight, 0)
	tent := part("Tent", "props").fixed()
	return []node{
		put(model("Lighthouse", "lighthouse").fixed().holding(beacon), -15, 20, 150),
		group("Camp",
			put(tent, 16, 2, -70), put(tent.with(tinted(orange.Name, teal.Colour)), 13, -4, -30),
			put(part("Campfire", "props").holding(item("Flames", flames, lamp(6)).at(0, 0.3, 0)), 10.5, 3, 0),
			put(part("Bench", "props"), 10.5, 6, 180)),
		put(part("Jetty", "props").fixed(), 3, 11, 0),
		part("Boat", "props").at(8, waterLevel-valleyFloor, 24).turned(50),
		put(lakesideSign.onPost("Sign", 1.8), -3, -10, 170),
	}
}
