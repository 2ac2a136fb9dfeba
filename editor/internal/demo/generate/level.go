package main

import "diorama/scene"

// level returns the nodes of demo.xml.
func level(g ground, sections node) []node {
	return []node{
		cameras(g), atmosphere(), landscape(g), depot(), vehicles(), cargo(), roadside(g), sections, route(g),
		gameplay(g),
	}
}

// lookoutYaw faces the depot from the lookout.
const lookoutYaw = 24

// cameras starts with the active one.
func cameras(g ground) node {
	lens := scene.NewCamera()
	lens.FOV, lens.Near, lens.Far = 46, 0.25, 1200
	return group("Cameras",
		item("Lookout", lens).at(g.under(lookout.centre).Add(vec{0, 2, 0}).Elem()).rotated(1, lookoutYaw, 0),
		item("Aerial", lens).at(62, 46, 78).rotated(-22, 36, 0),
		item("Forecourt", lens).at(-15, paved+1.7, 11).rotated(5, -42, 0))
}

func atmosphere() node {
	sun := scene.NewLight(scene.Sun)
	sun.Colour, sun.Intensity = colour(0xffe7c2), 1.5
	air := scene.NewEnvironment()
	air.Sky, air.Panorama, air.Ambient = "panorama", texturePath("sky"), colour(0xb0bad4)
	air.Fog, air.FogColour = 1000, colour(haze)
	air.SkyLight, air.AmbientOcclusion, air.Tonemap = true, 1, scene.NeutralTonemap
	return group("Atmosphere",
		item("Sky", air).at(0, 30, 0),
		item("Sun", sun).at(20, 26, 10).rotated(-sunHeight, sunBearing, 0))
}

func landscape(g ground) node {
	water := func(name string, s site, size float64) node {
		return item(name, scene.Model{Src: scene.Plane}, scene.Material{
			Diffuse: new(colour(0x1f8fae)), Shininess: new(8000.0), Reflectivity: new(0.2),
			Shader: "shaders/water.glsl", Parameters: []string{"ripple 0.05"},
		}).at(s.centre[0], waterLevel, s.centre[2]).scaled(size)
	}
	return group("Landscape",
		item("Ground", g.Terrain),
		item("Woods", scene.Model{Src: forestFile}),
		roadway(),
		fences(g),
		water("Pond", pond, 22),
		ducks(),
		water("Lake", lake, 68),
		backdrop())
}

func ducks() node {
	duck := part("Duck", "props")
	return group("Ducks",
		duck.turned(100),
		duck.at(-0.7, 0, 0.2).turned(90).scaled(0.5),
		duck.at(-1.2, 0, 0.1).turned(110).scaled(0.5),
	).at(pond.centre[0]+0.5, waterLevel, pond.centre[2]-1)
}

func lamp(reach float64) scene.Light {
	l := scene.NewLight(scene.PointLight)
	l.Colour, l.Range, l.LocalShadows = colour(0xffc878), reach, true
	return l
}

func streetLamp() node {
	beam := scene.NewLight(scene.SpotLight)
	beam.Colour, beam.Range, beam.Angle, beam.Softness = colour(0xffc878), 9, 90, 0.7
	beam.LocalShadows = true
	return part("Lamp post", "props").holding(item("Light", beam).at(0, lampHeight-0.25, lampReach).rotated(-90, 0, 0))
}

func depot() node {
	smoke := scene.NewEmitter()
	smoke.Rate, smoke.Life, smoke.Speed, smoke.Spread, smoke.Gravity = 5, 8, 1.3, 16, vec{-0.3, -0.08, 0}
	smoke.Size, smoke.EndSize, smoke.EndColour, smoke.Opacity = 1.5, 6, colour(0xe6e2ea), 0.75
	board := depotSign.quad(16)
	mirror := scene.Material{Name: chrome.Name, Reflectivity: new(0.9)}
	return item("Depot",
		scene.Property{Name: "operator", Type: "text", Text: "Diorama Transit"},
		scene.Property{Name: "open", Type: "bool", Bool: true},
		scene.Property{Name: "tour", Type: "node", Node: idOf("demo.xml/Route")},
	).at(0, paved, 0).holding(
		model("Yard", "yard").fixed(),
		model("Hall", "hall").with(glazing).fixed().at(0, 0, -10).holding(
			item("Name board", board).at(0, 7.15, 0.28), item("Hall light", lamp(16)).at(0, 5, -8)),
		model("Office", "office").with(glazing).fixed().at(-18.2, 0, -12),
		model("Boiler house", "boiler-house").with(glazing).fixed().at(16, 0, -26).holding(
			item("Smoke", smoke).at(0, chimneyHeight, 0)),
		model("Water tower", "water-tower").with(mirror).fixed().at(22, 0, -11.5),
		model("Fuel stand", "fuel-stand").fixed().at(-21, 0, 2).holding(
			item("Fuel sign", fuelSign.quad(2.4)).at(0, 4.5, 2.44)),
		group("Lamps", streetLamp().at(-26.5, 0, -4).turned(90), streetLamp().at(26.5, 0, 7).turned(-90)),
		loadingDock(),
	)
}

var truckPlace = vec{19.5, 0, 0}

const truckYaw = -38

func vehicles() node {
	bus := func(name string, line float64, paint uint32, destination sign) node {
		display := destination.quad(1.5)
		display.Unlit = true
		return item(name,
			scene.Prefab{Src: "prefabs/bus.xml"},
			tinted(livery.Name, paint),
			scene.Body{Shape: "box", Friction: 0.6},
			scene.Property{Name: "line", Type: "number", Number: line},
		).holding(item("Destination", display).at(0, 2.8, 4.57))
	}
	truck := item("Truck", scene.Prefab{Src: "prefabs/truck.xml"}, scene.Body{Shape: "mesh", Friction: 0.6})
	return group("Vehicles",
		bus("Red bus", 1, livery.Colour, villageBlind).at(4.5, 0, 8.5).turned(62),
		bus("Yellow bus", 2, 0xf7b92e, quarryBlind).at(-9.5, 0, -0.5).turned(-16),
		bus("Blue bus", 3, 0x2f86d6, lakesideBlind).at(8, 0, -7.5),
		truck.with(steered()...).at(truckPlace.Elem()).turned(truckYaw),
	).at(0, paved, 0)
}

var barrelProp = part("Barrel", "props").with(scene.Body{Shape: "hull", Mass: 25, Friction: 0.6})

// cargo is what the player can throw.
func cargo() node {
	crate := item("Crate", scene.Model{Src: crateFile}, scene.Body{Shape: "box", Mass: 12, Friction: 0.6})
	var stack []node
	for row := range 3 {
		for i := range 3 - row {
			x := (float64(i) + float64(row)/2 - 1) * (crateSize + 0.1)
			stack = append(stack, crate.at(x, crateSize*(float64(row)+0.5), 0).turned(float64((i+2*row)%3*4-4)))
		}
	}
	cone := part("Cone", "props").with(scene.Body{Shape: "hull", Mass: 2, Friction: 0.6})
	return group("Cargo",
		group("Crates", append(stack, crate.at(2.3, crateSize/2, 1).turned(30))...).at(12.6, 0, 1).turned(10),
		group("Load",
			crate.at(-0.55, 0, 0.3),
			crate.at(0.55, 0, 0.2),
			crate.at(0, crateSize, 0.2).turned(15),
			crate.at(0.3, 0, -1.9).turned(25),
		).at(truckPlace[0], truckBed+crateSize/2, truckPlace[2]).turned(truckYaw),
		group("Barrels", barrelProp, barrelProp.at(0.75, 0, 0.1), barrelProp.at(0.3, 0, 0.75)).at(13.3, 0, -8.5),
		group("Cones", cone.at(-1.5, 0, 0), cone.at(0, 0, 0.3), cone.at(1.5, 0, 0)).at(12.5, 0, 7),
	).at(0, paved, 0)
}

func roadside(g ground) node {
	put := g.on(site{})
	const verge = roadZ + roadWidth/2 + 1.2
	return group("Roadside",
		put(part("Shelter", "props").fixed(), -9, verge+1, 180),
		put(stopSign.onPost("Bus stop", 0.8), -4.5, verge, 50),
		put(streetLamp(), -14, verge, 180),
		put(villageSign.onPost("To the village", 1.8), -39, 7, 40),
		put(farmSign.onPost("To the farm", 1.8), 37, 7, -30),
	)
}

// route is a tour at eye height, out to each section and home. Sections leave and come back on the way.
func route(g ground) node {
	stop := func(name string, at vec) node { return item(name).at(g.under(at).Add(vec{0, 1.8, 0}).Elem()) }
	west, east := vec{-42, 0, roadZ}, vec{41, 0, roadZ}
	return group("Route",
		stop("Start", vec{14, 0, roadZ + 2}),
		stop("West junction", west),
		stop("Village track", villageTrack[10]),
		stop("Village square", villageSite.onCircle(60, 5)),
		stop("Village track", villageTrack[10]),
		stop("West junction", west),
		stop("West bend", vec{-66, 0, 21}),
		stop("Lake shore", lakesideSite.centre),
		stop("West bend", vec{-66, 0, 21}),
		stop("West junction", west),
		stop("East junction", east),
		stop("East bend", vec{66, 0, 21}),
		stop("Quarry floor", road[len(road)-1]),
		stop("East bend", vec{66, 0, 21}),
		stop("East junction", east),
		stop("Farm track", farmTrack[18]),
		stop("Farmyard", farmSite.centre),
		stop("Farm track", farmTrack[18]),
		stop("East junction", east),
		stop("Finish", vec{16, 0, roadZ + 2}))
}
