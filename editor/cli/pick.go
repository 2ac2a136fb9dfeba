package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"diorama/picking"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
	if s.warn(w); c.JSON {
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

func readRays(name string) ([]picking.Query, error) {
	raw, err := asset.ReadFile(asset.Disk{}, name)
	if err == nil {
		raw, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	}
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	var queries []picking.Query
	number := 0
	for line := range strings.Lines(string(raw)) {
		if number++; strings.TrimSpace(line) == "" {
			continue
		}
		query, err := parseRay(strings.TrimSpace(line))
		if err != nil {
			return nil, asset.Errorf(name, number, "%v", err)
		}
		queries = append(queries, query)
	}
	return queries, nil
}

func parseRay(text string) (picking.Query, error) {
	words := strings.Split(text, ",")
	if len(words) == 1 {
		words = strings.Fields(text)
	}
	var n [6]float64
	if len(words) != len(n) {
		return picking.Query{}, fmt.Errorf("%q should be 6 numbers, with commas or spaces between and points as decimal marks", text)
	}
	for i, word := range words {
		var err error
		if n[i], err = strconv.ParseFloat(strings.TrimSpace(word), 64); err != nil || math.IsNaN(n[i]) || math.IsInf(n[i], 0) {
			return picking.Query{}, fmt.Errorf("%q is not a finite number", word)
		}
	}
	origin, direction := mgl64.Vec3(n[:3]), mgl64.Vec3(n[3:])
	if max(math.Abs(n[0]), math.Abs(n[1]), math.Abs(n[2])) > scene.MaxCoordinate {
		return picking.Query{}, fmt.Errorf("the ray's origin is beyond the limit of ±%g", scene.MaxCoordinate)
	}
	if direction == (mgl64.Vec3{}) {
		return picking.Query{}, errors.New("the ray's direction is zero")
	}
	return picking.Along(origin, direction), nil
}

// oneLine keeps a name from breaking the lines and columns around it.
var oneLine = strings.NewReplacer("\t", `\t`, "\n", `\n`, "\r", `\r`).Replace

// metres prints lengths to the micrometre, or to six digits where they are smaller.
func metres(lengths ...float64) string {
	words := make([]string, len(lengths))
	for i, n := range lengths {
		if words[i] = scene.FormatNumbers(math.Round(n*1e6)/1e6 + 0); math.Abs(n) < 0.1 {
			words[i] = fmt.Sprintf("%.6g", math.Round(n*1e12)/1e12+0)
		}
	}
	return strings.Join(words, " ")
}
