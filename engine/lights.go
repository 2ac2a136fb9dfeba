package engine

import (
	"diorama/resources/asset"
	"diorama/scene"
)

// surplusLights warns if a world shows more lights than one picture can have.
func surplusLights(w *World) (problems []Problem) {
	var suns, lamps int
	for o, light := range Each[scene.Light](w) {
		switch {
		case !o.Shown():
		case light.Type == scene.Sun:
			suns++
		default:
			lamps++
		}
	}
	if suns > scene.MaxSuns {
		warning := asset.Warnf(w.Name, 0, "there are %d suns, and only %d shine", suns, scene.MaxSuns)
		problems = append(problems, Problem{Problem: warning})
	}
	if lamps > scene.MaxLamps {
		warning := asset.Warnf(w.Name, 0,
			"there are %d point and spot lights, and only the nearest %d in view shine", lamps, scene.MaxLamps)
		problems = append(problems, Problem{Problem: warning})
	}
	return problems
}
