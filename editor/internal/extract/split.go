package extract

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Split moves a saved scene's scenery into a grid of sections, size metres square, in a folder
// beside its file. Cameras, suns, the environment, terrain and whatever is larger than a cell stay.
// It returns the number of sections, and overwrites no file.
func Split(d *document.Document, size float64) (int, error) {
	switch {
	case d.File() == "":
		return 0, errors.New("save the scene first: its sections go in a folder beside it")
	case !(size >= 1 && size <= 1e6):
		return 0, errors.New("a cell must be from 1 m to 1,000 km across")
	case d.Isolated():
		return 0, errors.New("end the isolation first: only what shows can be measured")
	}
	d.World.Settle()
	cells := map[[2]int][]scene.Node{}
	gather(d, scene.Node{}, size, cells)
	if len(cells) == 0 {
		return 0, errors.New("the scene has no scenery that fits in a cell")
	}
	folder := strings.TrimSuffix(d.File(), path.Ext(d.File())) + "-sections"
	for n, base := 2, folder; exists(folder); n++ {
		folder = fmt.Sprint(base, "-", n)
	}
	if err := os.Mkdir(folder, 0o777); err != nil {
		return 0, asset.ProblemOf(folder, err)
	}
	err := d.Edit("Split into sections", func(tx *scene.Transaction) {
		group := tx.Add(scene.Node{}, d.Scene.FreeName("Sections"), scene.Identity())
		for _, cell := range slices.SortedFunc(maps.Keys(cells), func(a, b [2]int) int { return cmp.Or(a[1]-b[1], a[0]-b[0]) }) {
			makeCell(d, tx, group, cell, size, cells[cell], folder)
		}
		d.Selection.Set(group)
	})
	if err != nil {
		return 0, errors.Join(err, os.RemoveAll(folder))
	}
	return len(cells), nil
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// gather sorts the scenery beneath parent into cells. It looks inside plain groups, and takes anything else whole.
func gather(d *document.Document, parent scene.Node, size float64, cells map[[2]int][]scene.Node) {
	for n := range d.Scene.Children(parent) {
		if len(d.Scene.Entries(n)) == 0 {
			if !d.Scene.Hidden(n) {
				gather(d, n, size, cells)
			}
			continue
		}
		if box := d.World.Bounds(n); isScenery(d, n) && max(box.Size()[0], box.Size()[2]) <= size {
			cell := [2]int{int(math.Floor(box.Centre()[0] / size)), int(math.Floor(box.Centre()[2] / size))}
			cells[cell] = append(cells[cell], n)
		}
	}
}

func isScenery(d *document.Document, top scene.Node) bool {
	visible := false
	for n := range d.Scene.Walk(top) {
		for _, e := range d.Scene.Entries(n) {
			switch c := e.Component.(type) {
			case scene.Camera, scene.Environment, scene.Section, scene.Terrain:
				return false
			case scene.Light:
				if visible = true; c.Type == scene.Sun {
					return false
				}
			case scene.Renderable, scene.ChildRenderer, scene.Prefab:
				visible = true
			}
		}
	}
	return visible
}

func makeCell(d *document.Document, tx *scene.Transaction, group scene.Node, cell [2]int, size float64, nodes []scene.Node, folder string) {
	box := geom.EmptyBox()
	for _, n := range nodes {
		box = box.Union(d.World.Bounds(n))
	}
	centre := mgl64.Vec3{(float64(cell[0]) + 0.5) * size, math.Round(box.Centre()[1]) + 0, (float64(cell[1]) + 0.5) * size}
	name := fmt.Sprintf("x%d z%d", cell[0], cell[1])
	file := path.Join(folder, strings.ReplaceAll(name, " ", "_")+".xml")
	section := scene.Section{Src: scene.Asset(file), Load: 2 * size, Unload: 2.5 * size}
	saveContent(d, tx, liftInto(d, nodes, tx.Add(group, name, scene.At(centre), section)), file)
	for _, n := range nodes {
		// A group goes with its last child, unless it carries something of the user's.
		for parent := d.Scene.Parent(n); parent.Slot() != 0 && d.Scene.Foreign(parent) == nil && d.Scene.FirstChild(parent) == d.Scene.LastChild(parent); {
			n, parent = parent, d.Scene.Parent(parent)
		}
		tx.Remove(n)
	}
}
