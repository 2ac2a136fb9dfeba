package cli

import (
	"bufio"
	"errors"
	"fmt"

	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

type pickCommand struct {
	input
	Ray  string `xor:"ray" required:"" placeholder:"OX,OY,OZ,DX,DY,DZ" help:"A ray's origin and direction. Prints every node on it, nearest first."`
	Rays string `xor:"ray" required:"" placeholder:"LIST" help:"A file with a ray on each line. Prints the nearest hit of each, or -."`
	JSON bool   `help:"Print JSON."`
}

type hitResult struct {
	Node     string     `json:"node"`
	ID       string     `json:"id"`
	Distance float64    `json:"distance"`
	Point    mgl64.Vec3 `json:"point"`
}

func (c *pickCommand) Run(s *session) error {
	if c.Rays != "" {
		return c.list(s)
	}
	query, err := parseRay(c.Ray)
	if err != nil {
		return fmt.Errorf("--ray: %w", err)
	}
	w, err := c.load(geometryOnly)
	if err != nil {
		return err
	}
	hits := []hitResult{}
	for _, hit := range w.PickAll(query) {
		hits = append(hits, hitResult{hit.Object.Name(), hit.Object.ID().String(), hit.Distance, hit.Point})
	}
	s.warn(w)
	if c.JSON {
		return printJSON(s, struct {
			Hits []hitResult `json:"hits"`
		}{hits})
	}
	for _, hit := range hits {
		fmt.Fprintf(s.out, "%s\t%s\t%s\n", oneLine(hit.Node), metres(hit.Distance), metres(hit.Point[:]...))
	}
	return nil
}

func (c *pickCommand) list(s *session) error {
	if c.JSON {
		return errors.New("--json goes with --ray; --rays prints a line for each ray")
	}
	queries, err := readRays(asset.DiskPath(c.Rays))
	if err != nil {
		return err
	}
	w, err := c.load(geometryOnly)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(s.out)
	for _, query := range queries {
		if hit, ok := w.Pick(query, nil); ok {
			fmt.Fprintf(out, "%s\t%s\n", oneLine(hit.Object.Name()), metres(hit.Distance))
		} else {
			fmt.Fprintln(out, "-")
		}
	}
	s.warn(w)
	return out.Flush()
}
