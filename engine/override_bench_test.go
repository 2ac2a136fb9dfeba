package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/scene"
)

// BenchmarkOpenInstances opens 10,000 torches, with no overrides and with three each, all of different values.
// The overrides cost much the same in any prefab, so their share falls as it grows.
func BenchmarkOpenInstances(b *testing.B) {
	b.Run("4 nodes", func(b *testing.B) { benchmarkOpen(b, torchXML) })
	rivets := strings.Repeat(line("Rivet", origin, panel), 12)
	b.Run("16 nodes", func(b *testing.B) { benchmarkOpen(b, torchXML+rivets) })
}

func benchmarkOpen(b *testing.B, torch string) {
	for _, overrides := range []int{0, 3} {
		var main strings.Builder
		for i := range 10_000 {
			all := []string{
				fmt.Sprintf(`node="f1" component="light" field="colour" value="0 0.%d 1"`, i),
				fmt.Sprintf(`node="f1" component="property" name="fuel" field="number" value="%d"`, i),
				fmt.Sprintf(`node="f2/c3" field="position" value="0 0.%d 0"`, i),
			}
			text := instance(fmt.Sprintf("%016x", 0x1000+i), "torch.xml", all[:overrides]...)
			main.WriteString(strings.Replace(text, ">", fmt.Sprintf(` position="%d 0 %d">`, i%100, i/100), 1))
		}
		b.Run(fmt.Sprint(overrides, " overrides"), func(b *testing.B) {
			benchmarkLoad(b, texts{"main.xml": main.String(), "torch.xml": torch, "bracket.xml": bracketXML})
		})
	}
}

// BenchmarkChangeOneOverride should take the same time among few instances and many.
func BenchmarkChangeOneOverride(b *testing.B) {
	for _, count := range []int{100, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var main strings.Builder
			for i := range count {
				main.WriteString(instance(fmt.Sprintf("%x", 0x1000+i), "torch.xml", blue))
			}
			r := settledWorld(b, texts{"main.xml": main.String(), "torch.xml": torchXML, "bracket.xml": bracketXML})
			first := r.Scene().FirstChild(scene.Node{})
			moved := scene.Override{Node: scene.AddressOf(0xf1), Field: "position"}
			for i := 0; b.Loop(); i++ {
				moved.Value = fmt.Sprint(i, " 0 0")
				r.edit(func(tx *scene.Transaction) { tx.SetComponent(first, 1, moved) })
			}
		})
	}
}

// BenchmarkTenTimesTheOverrides should take about ten times the time and memory for the larger count,
// whether the overrides are spread over many instances, crowd on one, or reach through it into another.
func BenchmarkTenTimesTheOverrides(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		var instances, rivets strings.Builder
		var moves, deepMoves []string
		for i := range count {
			id := fmt.Sprintf("%x", 0x1000+i)
			instances.WriteString(instance(id, "torch.xml", fmt.Sprintf(`node="f1" field="position" value="%d 0 0"`, i)))
			fmt.Fprintf(&rivets, `<node id="%s">%s</node>`, id, panel)
			moves = append(moves, fmt.Sprintf(`node="%s" field="position" value="%d 0 0"`, id, i))
			deepMoves = append(deepMoves, fmt.Sprintf(`node="b2/%s" field="position" value="%d 0 0"`, id, i))
		}
		b.Run(fmt.Sprint("one on each of ", count), func(b *testing.B) {
			benchmarkLoad(b, texts{"main.xml": instances.String(), "torch.xml": torchXML, "bracket.xml": bracketXML})
		})
		b.Run(fmt.Sprint(count, " on one"), func(b *testing.B) {
			benchmarkLoad(b, texts{"main.xml": instance("a1", "hull.xml", moves...), "hull.xml": rivets.String()})
		})
		b.Run(fmt.Sprint(count, " through one"), func(b *testing.B) {
			benchmarkLoad(b, texts{
				"main.xml": instance("a1", "ship.xml", deepMoves...),
				"ship.xml": instance("b2", "hull.xml"), "hull.xml": rivets.String(),
			})
		})
	}
}

// benchmarkLoad loads main.xml. Every solid in it must be a panel, and share one mesh.
func benchmarkLoad(b *testing.B, scenes texts) {
	files := fstest.MapFS{"panel.obj": {Data: []byte(panelOBJ)}, "paint.mtl": {Data: []byte("newmtl paint\n")}}
	for name, text := range scenes {
		files[name] = &fstest.MapFile{Data: []byte("<diorama>" + text + "</diorama>")}
	}
	b.ReportAllocs()
	for b.Loop() {
		w, err := engine.Load(files, "main.xml")
		if err != nil {
			b.Fatal(err)
		}
		if first, last := w.LookOf(0), w.LookOf(int32(w.Solids().Len()-1)); first != last {
			b.Fatal("the instances do not share their mesh")
		}
	}
}
