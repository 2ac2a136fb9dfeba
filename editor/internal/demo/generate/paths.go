package main

import (
	"diorama/editor/internal/demo/generate/kit"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// pathThrough returns a node with a path through points of the world. It stands at the first.
func pathThrough(name string, path scene.Path, points []vec) node {
	var children []node
	for _, p := range points {
		children = append(children, item("Point").at(p.Sub(points[0]).Elem()))
	}
	return item(name, path).at(points[0].Elem()).holding(children...)
}

func roadway() node {
	const thickness, half = 0.12, roadWidth / 2
	strip := func(paint kit.Paint, width, height, right, above float64) scene.Sweep {
		s := scene.NewSweep()
		s.Width, s.Height, s.Offset, s.Material = width, height, mgl64.Vec2{right, above}, paint.Name
		return s
	}
	dashes := scene.NewRepeat(scene.Plane)
	dashes.Spacing, dashes.Fit = 5.6, scene.FitBetween
	dashes.Offset, dashes.Scale = vec{0, thickness + 0.02, 0}, vec{0.16, 1, 2.8}
	return pathThrough("Road", scene.NewPath(), roadPoints).with(
		scene.Grade{Width: 9, Falloff: 3},
		strip(asphalt, roadWidth, thickness, 0, 0),
		strip(stone, roadWidth+0.8, thickness/2, 0, 0),
		strip(white, 0.13, 0, half-0.35, thickness),
		dashes,
		// The markings take the first material, and the later ones win for the strips that they name.
		tinted("", white.Colour),
		tinted(asphalt.Name, asphalt.Colour),
		tinted(stone.Name, stone.Colour),
	).fixed()
}

func fences(g ground) node {
	posts := scene.NewRepeat(modelPath("nature"))
	posts.Spacing, posts.Ground = fenceLength, true
	rails := posts
	posts.Part, posts.Fit, posts.Upright = "Post", scene.FitEven, true
	rails.Part, rails.Fit = "Rails", scene.FitBetween
	fence := func(name string, path scene.Path, points ...vec) node {
		for i, p := range points {
			points[i] = g.under(p)
		}
		return pathThrough(name, path, points).with(posts, rails).fixed()
	}
	var paddock, lane []vec
	for bearing := 0.0; bearing < 360; bearing += 45 {
		paddock = append(paddock, field.onCircle(bearing, field.radius-2))
	}
	for i := 2; i < len(farmTrack)-9; i += 5 {
		lane = append(lane, farmTrack.beside(i, -3.6, 0))
	}
	return group("Fences",
		fence("Paddock fence", scene.Path{Smooth: true, Closed: true}, paddock...),
		fence("Lane fence", scene.NewPath(), lane...),
		fence("Pond fence", scene.NewPath(), vec{13, 0, 19.4}, vec{27, 0, 19.4}))
}
