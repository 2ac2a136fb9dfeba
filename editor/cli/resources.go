package cli

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources"
)

type resourcesCommand struct {
	input
	JSON bool `help:"Print JSON."`
}

type resourceResult struct {
	Type    string   `json:"type"`
	Name    string   `json:"name"`
	Count   int      `json:"count"`
	Bytes   int64    `json:"bytes"`
	Holders []string `json:"holders"`
	memoryResult
}

// memoryResult is what the editor holds: on the GPU at full detail, and in RAM.
type memoryResult struct {
	GPU int64 `json:"gpu_bytes"`
	RAM int64 `json:"ram_bytes"`
}

func memoryResultOf(m resources.Memory) memoryResult { return memoryResult{m.FullGPU, m.RAM} }

func inUse(w *engine.World) []*resources.Resource {
	return slices.DeleteFunc(w.Library().Resources(), func(r *resources.Resource) bool { return r.Count() == 0 })
}

func (c *resourcesCommand) Run(s *session) error {
	w, err := s.open(&c.input, withTextures)
	if err != nil {
		return err
	}
	if !c.JSON {
		return printTree(s, w)
	}
	results, dir := []resourceResult{}, slash.Dir(w.Name)
	for _, r := range inUse(w) {
		result := resourceResult{
			Type: r.Key().Type.String(), Name: r.LabelFrom(dir), Count: r.Count(), Bytes: r.Bytes(),
			Holders: []string{}, memoryResult: memoryResultOf(r.Memory()),
		}
		if r.Ordered() > 0 {
			for _, o := range w.Holders(r) {
				result.Holders = append(result.Holders, o.Name())
			}
		}
		for _, holder := range r.Holders() {
			result.Holders = append(result.Holders, holder.LabelFrom(dir))
		}
		results = append(results, result)
	}
	return printJSON(s, struct {
		Resources []resourceResult `json:"resources"`
		memoryResult
	}{results, memoryResultOf(resources.MemoryOf(inUse(w)))})
}

// printTree prints what nodes hold, with what each resource holds beneath it. A resource's own tree is printed once.
func printTree(s *session, w *engine.World) error {
	table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "COUNT\tSIZE\tRESOURCE")
	seen := map[*resources.Resource]bool{}
	var branch func(r *resources.Resource, depth int)
	branch = func(r *resources.Resource, depth int) {
		size, needs := resources.Size(r.Bytes()).String(), w.Library().Needs(r)
		if seen[r] {
			size, needs = "(above)", nil
		} else if r.Tier() == resources.Failed {
			size = "failed"
		}
		seen[r] = true
		indent, label := strings.Repeat("  ", depth), oneLine(r.LabelFrom(slash.Dir(w.Name)))
		fmt.Fprintf(table, "%d\t%s\t%s%s %s\n", r.Count(), size, indent, r.Key().Type, label)
		for _, need := range needs {
			branch(need, depth+1)
		}
	}
	all := inUse(w)
	for _, r := range all {
		if r.Ordered() > 0 {
			branch(r, 0)
		}
	}
	fmt.Fprintf(table, "\t%v\tin %d resources\n", resources.Size(w.Library().Stats().GPUBytes), len(all))
	return table.Flush()
}
