package engine

import (
	"diorama/resources"
	"diorama/resources/asset"
)

// overBudget warns if what is loaded would not fit the GPU budget at full detail. That does not depend on where
// the camera looks, so the warning does not come and go as it turns.
func overBudget(w *World) []Problem {
	// A level that is loaded whole, with no viewer, holds far more than it ever does in play.
	hasAllSections := !w.streams.following && len(w.streams.on) > 0
	if hasAllSections || w.library.TextureMode() == resources.WholeTextures {
		return nil
	}
	full, budget := w.library.Memory().FullGPU, w.library.Budgets().GPU
	if full <= budget {
		return nil
	}
	warning := asset.Warnf(w.Name, 0,
		"what is loaded takes %v at full detail, over the GPU budget of %v; textures get coarser to fit",
		resources.Size(full), resources.Size(budget))
	return []Problem{{Problem: warning}}
}
