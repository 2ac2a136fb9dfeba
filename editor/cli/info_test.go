package cli_test

import (
	"fmt"
	"math"
	"path"
	"strconv"
	"strings"
	"testing"

	"diorama/editor/cli"
	"diorama/resources/asset"

	"github.com/go-gl/mathgl/mgl64"
)

func TestInfo(t *testing.T) {
	inYard(t)
	same(t, "JSON", compact(run("info yard.xml --json")),
		`{"nodes":6,"triangles":4,"area":8,"min":[0,0,-900],"max":[2,2,2],"problems":[]}`)
	same(t, "text", run("info yard.xml"),
		outcome{Out: "nodes      6\ntriangles  4\narea       8 m²\nmin        0 0 -900\nmax        2 2 2\n"})
	inFolder(t, map[string]string{"empty.xml": "<diorama/>"})
	same(t, "an empty scene", compact(run("info empty.xml --json")),
		`{"nodes":0,"triangles":0,"area":0,"min":[0,0,0],"max":[0,0,0],"problems":[]}`)
}

type measured struct {
	Nodes, Triangles int
	Area             float64
	Min, Max         mgl64.Vec3
	Problems         []asset.Problem
}

// checkTable compares info with each model's row of a folder's expected.tsv.
// Readers differ on degenerate triangles, so counts may be off by a fraction.
func checkTable(t *testing.T, dir, table string, countSlack float64) {
	if table == "" {
		t.Fatal("the table is missing")
	}
	for _, line := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		row := strings.Split(line, "\t")
		if path.Ext(row[0]) == ".scene" {
			continue
		}
		var want measured
		_, err := fmt.Sscan(strings.Join(row[1:4], " "), &want.Triangles, &want.Min[0], &want.Min[1], &want.Min[2],
			&want.Max[0], &want.Max[1], &want.Max[2])
		if err != nil {
			t.Fatal(err)
		}
		got := decode[measured](t, runWith(cli.Hands{}, "info", "--json", path.Join(dir, row[0])))
		area, err := strconv.ParseFloat(row[4], 64)
		if math.Abs(float64(got.Triangles-want.Triangles)) > countSlack*float64(want.Triangles) ||
			err == nil && math.Abs(got.Area-area) > 1e-3*area ||
			got.Min.Sub(want.Min).Len()+got.Max.Sub(want.Max).Len() > 1e-4*want.Max.Sub(want.Min).Len() {
			t.Errorf("got %+v, want %s", got, line)
		}
	}
}

func TestInfoAgreesWithTheCases(t *testing.T) {
	const dir = "../../resources/formats/testdata/cases"
	checkTable(t, dir, contentOf(dir+"/expected.tsv"), 0)
}

func TestInfoAgreesWithTheCorpus(t *testing.T) {
	const dir = "../../../shared/corpus"
	table := contentOf(dir + "/expected.tsv")
	if table == "" {
		t.Skip("no corpus beside the checkout")
	}
	checkTable(t, dir, table, 0.02)
}
