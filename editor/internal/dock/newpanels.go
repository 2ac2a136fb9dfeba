package dock

import (
	"strings"

	"diorama/editor/internal/panels"
)

// withNewPanels returns a saved layout with a place for each docked panel that it lacks, being older than that panel.
// Such a panel becomes a tab beside one that shares its default place. Otherwise it would float over the viewport.
func withNewPanels(layout string, all []panels.Panel) string {
	heading := func(p panels.Panel) string { return "[Window][" + p.Info().Name + "]\n" }
	for _, p := range all {
		for _, neighbour := range all {
			sharesDock := p.Info().Place.Docked() && neighbour.Info().Place == p.Info().Place
			_, rest, placed := strings.Cut(layout, heading(neighbour))
			if sharesDock && placed && !strings.Contains(layout, heading(p)) {
				entry, _, _ := strings.Cut(rest, "\n\n")
				layout = heading(p) + entry + "\n\n" + layout
			}
		}
	}
	return layout
}
