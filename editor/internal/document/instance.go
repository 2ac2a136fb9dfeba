package document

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

	"diorama/engine"
	"diorama/geom"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// MakePrefab moves the selection into a new scene file, and puts an instance of that in its place.
func (w *Workspace) MakePrefab(d *Document, file string) error {
	return w.extract(d, "Make prefab", file, scene.Prefab{Src: scene.Asset(file)})
}

// MakeSection moves the selection into a new scene file, which streams in when the viewer comes near.
func (w *Workspace) MakeSection(d *Document, file string) error {
	return w.extract(d, "Make section", file, sectionAround(file, d.SelectionBounds().Size().Len()/2))
}

// sectionAround returns a section whose content, of some radius, has loaded well before the viewer reaches it.
func sectionAround(file string, radius float64) scene.Section {
	section := scene.NewSection(scene.Asset(file))
	section.Load = max(section.Load, math.Ceil(radius*3/10)*10)
	section.Unload = section.Load * 1.25
	return section
}

func (w *Workspace) extract(d *Document, step, file string, c scene.Component) error {
	if w.Find(file) != nil || w.used(file) {
		return asset.Errorf(file, 0, "is in use by an open scene; choose another name")
	}
	footing := d.footing()
	return d.editSelection(step, func(tx *scene.Transaction, tops []scene.Node) {
		instance := d.standFor(tx, tops, engine.NameOf(file), footing, c)
		if !d.Scene.Has(instance) {
			return
		}
		content := d.liftInto(tops, instance)
		if _, isPrefab := c.(scene.Prefab); isPrefab && len(tops) == 1 {
			// The instance takes the node's own place. A section must stay by its content, since it loads by distance.
			top := &content[0]
			tx.SetTransform(instance, d.Scene.Transform(tops[0]))
			tx.SetHidden(instance, top.Hidden)
			tx.SetLocked(instance, top.Locked)
			top.Transform, top.Hidden, top.Locked = scene.Identity(), false, false
		} else if _, ok := geom.Invert(new(d.Scene.World(instance))); !ok {
			tx.Fail(errFlat(d.Label(d.Scene.Parent(instance))))
			return
		}
		for _, n := range tops {
			tx.Remove(n)
		}
		d.Selection.Set(instance)
		d.saveContent(tx, content, file)
	})
}

// liftInto returns a copy of nodes for the file that instance shows. What the parents they leave did to them goes along.
func (d *Document) liftInto(nodes []scene.Node, instance scene.Node) scene.Tree {
	tree := d.lift(nodes, d.Scene.World(instance))
	for i, top := 0, 0; i < len(tree); i, top = tree.End(i), top+1 {
		for n := d.Scene.Parent(nodes[top]); !d.Scene.Within(instance, n); n = d.Scene.Parent(n) {
			tree[i].Hidden, tree[i].Locked = tree[i].Hidden || d.Scene.Hidden(n), tree[i].Locked || d.Scene.Locked(n)
		}
	}
	return tree
}

func (d *Document) saveContent(tx *scene.Transaction, content scene.Tree, file string) {
	tx.Fail(xmlio.Save(&scene.File{Nodes: content}, file))
	// The library may remember an earlier file of that name.
	d.World.Library().Reload(file)
}

// Split moves a saved scene's scenery into a grid of sections, size metres square, in a folder
// beside its file. Cameras, suns, the environment, terrain and whatever is larger than a cell stay.
// It returns the number of sections, and overwrites no file.
func (d *Document) Split(size float64) (int, error) {
	switch {
	case d.file == "":
		return 0, errors.New("save the scene first: its sections go in a folder beside it")
	case !(size >= 1 && size <= 1e6):
		return 0, errors.New("a cell must be from 1 m to 1,000 km across")
	case d.Isolated():
		return 0, errors.New("end the isolation first: only what shows can be measured")
	}
	d.World.Settle()
	cells := map[[2]int][]scene.Node{}
	d.gather(scene.Node{}, size, cells)
	if len(cells) == 0 {
		return 0, errors.New("the scene has no scenery that fits in a cell")
	}
	folder := strings.TrimSuffix(d.file, path.Ext(d.file)) + "-sections"
	for n, base := 2, folder; exists(folder); n++ {
		folder = fmt.Sprint(base, "-", n)
	}
	if err := os.Mkdir(folder, 0o777); err != nil {
		return 0, asset.ProblemOf(folder, err)
	}
	err := d.Edit("Split into sections", func(tx *scene.Transaction) {
		group := tx.Add(scene.Node{}, d.Scene.FreeName("Sections"), scene.Identity())
		for _, cell := range slices.SortedFunc(maps.Keys(cells), func(a, b [2]int) int { return cmp.Or(a[1]-b[1], a[0]-b[0]) }) {
			d.makeCell(tx, group, cell, size, cells[cell], folder)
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
func (d *Document) gather(parent scene.Node, size float64, cells map[[2]int][]scene.Node) {
	for n := range d.Scene.Children(parent) {
		if len(d.Scene.Entries(n)) == 0 {
			if !d.Scene.Hidden(n) {
				d.gather(n, size, cells)
			}
			continue
		}
		if box := d.World.Bounds(n); d.isScenery(n) && max(box.Size()[0], box.Size()[2]) <= size {
			cell := [2]int{int(math.Floor(box.Centre()[0] / size)), int(math.Floor(box.Centre()[2] / size))}
			cells[cell] = append(cells[cell], n)
		}
	}
}

func (d *Document) isScenery(top scene.Node) bool {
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

func (d *Document) makeCell(tx *scene.Transaction, group scene.Node, cell [2]int, size float64, nodes []scene.Node, folder string) {
	box := geom.EmptyBox()
	for _, n := range nodes {
		box = box.Union(d.World.Bounds(n))
	}
	centre := mgl64.Vec3{(float64(cell[0]) + 0.5) * size, math.Round(box.Centre()[1]) + 0, (float64(cell[1]) + 0.5) * size}
	name := fmt.Sprintf("x%d z%d", cell[0], cell[1])
	file := path.Join(folder, strings.ReplaceAll(name, " ", "_")+".xml")
	section := scene.Section{Src: scene.Asset(file), Load: 2 * size, Unload: 2.5 * size}
	d.saveContent(tx, d.liftInto(nodes, tx.Add(group, name, scene.At(centre), section)), file)
	for _, n := range nodes {
		// A group goes with its last child, unless it carries something of the user's.
		for parent := d.Scene.Parent(n); parent.Slot() != 0 && d.Scene.Foreign(parent) == nil && d.Scene.FirstChild(parent) == d.Scene.LastChild(parent); {
			n, parent = parent, d.Scene.Parent(parent)
		}
		tx.Remove(n)
	}
}
