//go:build linux

package editor_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// script runs a script of probe_test.go in an editor that has a file open, and returns what it printed.
func (d *desktop) script(script, name string) string {
	d.t.Helper()
	self, _ := os.Executable()
	cmd := d.command(self)
	cmd.Env, cmd.Stderr = append(cmd.Env, asEditor+"="+d.path(name), withScript+"="+script), &d.output
	out, err := cmd.Output()
	if err != nil {
		d.t.Fatalf("%v:\n%s", err, &d.output)
	}
	return string(out)
}

// everything has each kind of field and of helper drawing. It has no emitter, since a selected one changes every frame.
const everything = `<diorama>
  <node name="A cube with a name that is far too long for the outliner to show" position="1e-5 0 0">
    <model src="builtin:cube"/><material diffuse="1 0 0"/><body mass="2"/><property name="to" type="node" node="5"/>
  </node>
  <node position="3 0 0"><prefab src="a prefab with a name too long for its tile.xml"/></node>
  <node position="0 3 9"><camera/></node>
  <node id="5"><light type="spot" shadows="false"/></node>
  <node><environment faces="a.png; b.png"/><property name="speed" type="number" number="2"/></node>
  <node><section src="missing.xml"/></node>
  <node kept="as it is"><quad/><game><!-- unknown --></game></node>
  <node><terrain resolution="9"/></node>
  <node name="Route"><node/><node position="1 0 1"/></node>
</diorama>`

func TestAFrameThatChangesNothingAllocatesNothing(t *testing.T) {
	d := newDesktop(t)
	d.write("level/level.xml", everything)
	d.write("level/a prefab with a name too long for its tile.xml",
		`<diorama><node><model src="builtin:sphere"/></node></diorama>`)
	if found := d.script("allocations", "level/level.xml"); found != "done\n" {
		t.Error(found)
	}
}

// writeCrowd writes a scene of cubes in groups of 100.
// Its camera sees few of them, so that drawing hides no other cost.
// It holds little memory, since a child process's peak starts at its parent's.
func writeCrowd(t testing.TB, name string, cubes int) {
	file, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	b := bufio.NewWriter(file)
	b.WriteString(`<diorama><node position="9 12 9" rotation="-90 0 0"><camera far="50"/></node>`)
	for group := range cubes / 100 {
		fmt.Fprintf(b, "<node id='%x' name='Group %[1]d' position='%d 0 %d'>\n", group+1, group%32*20, group/32*20)
		for i := range 100 {
			fmt.Fprintf(b, "<node id='%x' name='Crate %[1]d' position='%d 0 %d' rotation='0 %[1]d 0'>"+
				"<model src='builtin:cube'/></node>\n", 1e6+group*100+i, i%10*2, i/10*2)
		}
		b.WriteString("</node>\n")
	}
	b.WriteString("</diorama>")
	if err := errors.Join(b.Flush(), file.Close()); err != nil {
		t.Fatal(err)
	}
}

// benchmarkScript reports each "number unit" line that a script prints.
func benchmarkScript(b *testing.B, script string, cubes int) {
	for b.Loop() {
		d := newDesktop(b)
		writeCrowd(b, d.path("crowd.xml"), cubes)
		for line := range strings.Lines(d.script(script, "crowd.xml")) {
			var value float64
			var unit string
			if _, err := fmt.Sscan(line, &value, &unit); err != nil {
				b.Fatal(line)
			}
			b.ReportMetric(value, unit)
		}
	}
	b.ReportMetric(0, "ns/op")
}

func BenchmarkUIFrame(b *testing.B) {
	for _, cubes := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(cubes), func(b *testing.B) { benchmarkScript(b, "frame", cubes) })
	}
}

func BenchmarkLongestFrame(b *testing.B) { benchmarkScript(b, "files", 100_000) }

// BenchmarkTenTimesTheNodes runs the bench command on both sizes in turn,
// and reports how many times more each figure is at the larger.
func BenchmarkTenTimesTheNodes(b *testing.B) {
	dir := b.TempDir()
	program := filepath.Join(dir, "diorama")
	if out, err := exec.Command("go", "build", "-o", program, "..").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	type figures struct {
		Open     float64 `json:"open_ms"`
		Save     float64 `json:"save_ms"`
		Ray      float64 `json:"ray_us"`
		MovePick float64 `json:"move_pick_us"`
		memory   float64
	}
	measure := func(cubes int, total *figures) {
		name := filepath.Join(dir, "crowd.xml")
		writeCrowd(b, name, cubes)
		cmd, f := exec.Command(program, "bench", name, "--json"), figures{}
		out, err := cmd.Output()
		if err = errors.Join(err, json.Unmarshal(out, &f)); err != nil {
			b.Fatal(err)
		}
		memory := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
		*total = figures{
			total.Open + f.Open, total.Save + f.Save, total.Ray + f.Ray,
			total.MovePick + f.MovePick, total.memory + memory,
		}
	}
	var small, large figures
	for b.Loop() {
		measure(100_000, &small)
		measure(1_000_000, &large)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(large.Open/small.Open, "x-open")
	b.ReportMetric(large.Save/small.Save, "x-save")
	b.ReportMetric(large.Ray/small.Ray, "x-ray")
	b.ReportMetric(large.MovePick/small.MovePick, "x-move-pick")
	b.ReportMetric(large.memory/small.memory, "x-memory")
}
