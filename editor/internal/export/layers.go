package export

import (
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/scene/project"
)

// projectOf returns the project of a world's scene, or nil.
func projectOf(w *engine.World) (*project.Project, error) {
	if w.Name == "" {
		return nil, nil
	}
	return w.Library().Project(slash.Dir(w.Name))
}

// leftOutLayers returns the names of the layers that a world's project keeps out of exports.
func leftOutLayers(w *engine.World) (names []string) {
	p, _ := projectOf(w) // checkLayers has reported a broken one, if that matters.
	for _, layer := range project.All[project.Layer](p) {
		if !layer.Export {
			names = append(names, layer.Name)
		}
	}
	return names
}

// checkLayers refuses a world that has layers if its project cannot be read, since what to leave out is not known.
func checkLayers(w *engine.World) error {
	_, err := projectOf(w)
	if err == nil {
		return nil
	}
	for range engine.Each[scene.Layer](w) {
		problem := asset.ProblemOf(w.Name, err)
		problem.Message += "; so it is not known which layers to leave out"
		return problem
	}
	return nil
}
