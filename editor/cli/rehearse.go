package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"diorama/editor/internal/route"
	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources"
	"diorama/resources/asset"
)

type rehearseCommand struct {
	input
	Route     string          `required:"" placeholder:"NAME" help:"The node whose children are the route's stops, in order."`
	GPUBudget *resources.Size `name:"gpu-budget" placeholder:"SIZE" help:"The most in use (the project's, or 2GiB)."`
	RAMBudget *resources.Size `name:"ram-budget" placeholder:"SIZE" help:"The most sidelined (the project's, or 512MiB)."`
	JSON      bool            `help:"Print JSON."`
}

type rehearsal struct {
	PeakGPU   int64 `json:"peak_gpu_bytes"`
	PeakRAM   int64 `json:"peak_ram_bytes"`
	DiskLoads int   `json:"disk_loads"`
	Revivals  int   `json:"revivals"`
	Evictions int   `json:"evictions"`
}

const rehearsalReport = `peak in use     %v of %v
peak sidelined  %v of %v
disk loads      %d
revivals        %d
evictions       %d
`

// A rehearsal stops every metre, or this many times on a longer route.
const maxRehearsalStops = 100_000

func (c *rehearseCommand) Run(s *session) error {
	library, name := c.library(checkingTextures), asset.DiskPath(c.File)
	opening := library.Open(name)
	defer opening.Close()
	c.setBudgets(library)
	level, err := opening.Scene()
	if err != nil {
		return err
	}
	node, ok := level.Find(c.Route)
	if !ok {
		node, ok = level.FindPath(c.Route)
	}
	way := route.Through(level, node)
	if !ok || way == nil {
		return asset.Errorf(name, 0, "has no node named %q with children to walk through", c.Route)
	}
	w := engine.NewWorld(library, level, name)
	var result rehearsal
	var worst string
	warned, revision := map[asset.Problem]bool{}, -1
	bar := newProgress(s, "Rehearsing")
	for distance := range way.Walk(max(1, way.Length()/maxRehearsalStops)) {
		w.Follow(way.At(distance))
		w.Settle()
		stats := library.Stats()
		if stats.GPUBytes > max(result.PeakGPU, int64(*c.GPUBudget)) {
			worst = c.excess(w, way, distance)
		}
		result.PeakGPU = max(result.PeakGPU, stats.GPUBytes)
		result.PeakRAM = max(result.PeakRAM, stats.RAMBytes)
		result.DiskLoads, result.Revivals, result.Evictions = stats.DiskLoads, stats.Revivals, stats.Evictions
		if w.Revision() != revision {
			revision = w.Revision()
			s.warnOnce(w, warned)
		}
		bar.set(int(distance), int(way.Length())+1)
	}
	bar.clear()
	if c.JSON {
		err = printJSON(s, result)
	} else {
		_, err = fmt.Fprintf(s.out, rehearsalReport,
			resources.Size(result.PeakGPU), c.GPUBudget, resources.Size(result.PeakRAM), c.RAMBudget,
			result.DiskLoads, result.Revivals, result.Evictions)
	}
	if err == nil && worst != "" {
		fmt.Fprint(s.messages, worst)
		return errFinding
	}
	return err
}

// setBudgets fills in the flags that were left out from the project's budgets, and overrules those with the flags.
func (c *rehearseCommand) setBudgets(library *engine.Library) {
	budgets := library.Budgets()
	c.GPUBudget = cmp.Or(c.GPUBudget, new(resources.Size(budgets.GPU)))
	c.RAMBudget = cmp.Or(c.RAMBudget, new(resources.Size(budgets.RAM)))
	// The rehearsal judges the GPU budget itself, once for the whole route.
	library.Manager.SetBudgets(resources.Budgets{GPU: math.MaxInt64, RAM: int64(*c.RAMBudget)})
}

// excess describes a place at which the budget is exceeded, with the largest resources there.
func (c *rehearseCommand) excess(w *engine.World, way *route.Route, distance float64) string {
	at := way.At(distance)
	var report strings.Builder
	headline := asset.Errorf(w.Name, 0,
		"%v is in use %s, at %.1f %.1f %.1f; the GPU budget is %v. The largest resources there:",
		resources.Size(w.Library().Stats().GPUBytes), way.Place(distance), at[0], at[1], at[2], c.GPUBudget)
	fmt.Fprintln(&report, local(headline))
	largest := inUse(w)
	slices.SortStableFunc(largest, func(a, b *resources.Resource) int { return cmp.Compare(b.Bytes(), a.Bytes()) })
	for _, r := range largest[:min(5, len(largest))] {
		label := oneLine(r.LabelFrom(slash.Dir(w.Name)))
		fmt.Fprintf(&report, "  %10v  %s %s\n", resources.Size(r.Bytes()), r.Key().Type, label)
	}
	return report.String()
}
