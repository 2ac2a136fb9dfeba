package cli

import (
	"fmt"

	"diorama/geom"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

type infoCommand struct {
	input
	JSON bool `help:"Print JSON."`
}

func (c *infoCommand) Run(s *session) error {
	w, err := s.open(&c.input, geometryOnly)
	if err != nil {
		return err
	}
	m := w.Measure()
	if m.Bounds.Empty() {
		m.Bounds = geom.Box{}
	}
	if c.JSON {
		return printJSON(s, struct {
			Nodes     int             `json:"nodes"`
			Triangles int             `json:"triangles"`
			Area      float64         `json:"area"`
			Min       mgl64.Vec3      `json:"min"`
			Max       mgl64.Vec3      `json:"max"`
			Problems  []asset.Problem `json:"problems"`
		}{m.Nodes, m.Triangles, m.Area, m.Bounds.Min, m.Bounds.Max, problemsOf(w)})
	}
	_, err = fmt.Fprintf(s.out, "nodes      %d\ntriangles  %d\narea       %s m²\nmin        %s\nmax        %s\n",
		m.Nodes, m.Triangles, metres(m.Area), metres(m.Bounds.Min[:]...), metres(m.Bounds.Max[:]...))
	return err
}
