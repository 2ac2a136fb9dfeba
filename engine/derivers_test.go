package engine_test

import (
	"fmt"
	"testing"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// magnet influences what lies within a metre of its children.
type magnet struct{}

// gauge notes the X of its children, and of the children of each magnet that reaches it.
// It loads a texture only while a magnet does.
type gauge struct {
	children, magnets string
}

func init() {
	scene.Register(magnet{}, scene.Info{})
	scene.Register(gauge{}, scene.Info{})
}

func (magnet) Element() string { return "magnet" }
func (gauge) Element() string  { return "gauge" }

func (magnet) Reach(at scene.Site) geom.Box {
	reach, metre := geom.EmptyBox(), mgl64.Vec3{1, 1, 1}
	for child := range at.Children() {
		p := child.Matrix().Col(3).Vec3()
		reach = reach.Extend(p.Sub(metre)).Extend(p.Add(metre))
	}
	return reach
}

func childrenX(at scene.Site) (text string) {
	for child := range at.Children() {
		text += fmt.Sprint(child.Local()[12], ";")
	}
	return text
}

func (gauge) Derive(at scene.Site) scene.Component {
	g := gauge{children: childrenX(at)}
	here := geom.EmptyBox().Extend(at.Matrix().Col(3).Vec3())
	for _, near := range at.Near(scene.TypeOf(magnet{}), here) {
		g.magnets += childrenX(near)
	}
	return g
}

func (g gauge) Load(list *resources.List) {
	if g.magnets != "" {
		list.Add(resources.Texture, "fence.png", 1)
	}
}

func (r *worldRig) gauge(name string) gauge {
	o, _ := r.Find(name)
	g, _ := scene.First[gauge](o.Entries())
	return g
}

func (r *worldRig) moveTo(name string, x float64) {
	r.edit(func(tx *scene.Transaction) {
		place := scene.Identity()
		place.Position[0] = x
		tx.SetTransform(r.node(name), place)
	})
}

func TestADeriverFollowsItsChildren(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": `<node name="G"><gauge/>
		<node name="A" position="1 0 0"/><node name="B" position="2 0 0"/></node><node name="Other"/>`})
	same(t, "at first", r.gauge("G").children, "1;2;")
	r.moveTo("A", 3)
	same(t, "moved", r.gauge("G").children, "3;2;")
	r.edit(func(tx *scene.Transaction) { tx.Reparent(r.node("B"), r.node("G"), r.node("A")) })
	same(t, "reordered", r.gauge("G").children, "2;3;")
	r.edit(func(tx *scene.Transaction) { tx.Reparent(r.node("B"), r.node("Other"), scene.Node{}) })
	same(t, "put elsewhere", r.gauge("G").children, "3;")
	r.edit(func(tx *scene.Transaction) { tx.Remove(r.node("A")) })
	same(t, "removed", r.gauge("G").children, "")
	r.edit(func(tx *scene.Transaction) { tx.Add(r.node("G"), "C", scene.Identity()) })
	same(t, "added", r.gauge("G").children, "0;")

	before := r.Derived()
	r.moveTo("B", 9)
	same(t, "derived for a former child", r.Derived()-before, 0)
	if stored, _ := scene.Get[gauge](r.Scene(), r.node("G")); stored != (gauge{}) {
		t.Errorf("the derived copy entered the scene: %v", stored)
	}
}

func TestOnlyDeriversWithinReachAreDerivedAgain(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": `<node name="M"><magnet/><node name="Pole"/></node>
		<node name="G0"><gauge/></node><node name="G10" position="10 0 0"><gauge/></node>
		<node name="G20" position="20 0 0"><gauge/></node>`})
	same(t, "at first", r.gauge("G0").magnets, "0;")
	before := r.Derived()
	r.moveTo("Pole", 10)
	same(t, "left", r.gauge("G0").magnets, "")
	same(t, "reached", r.gauge("G10").magnets, "10;")
	same(t, "derived", r.Derived()-before, 2)
	r.edit(func(tx *scene.Transaction) { tx.Remove(r.node("M")) })
	same(t, "removed", r.gauge("G10").magnets, "")
	same(t, "held", countsOf(r.World, resources.Texture), map[string]int{})
}

func TestDeriversWorkInsideInstances(t *testing.T) {
	for _, element := range []string{"prefab", "section"} {
		t.Run(element, func(t *testing.T) {
			r := settledWorld(t, texts{
				"main.xml": `<node name="I"><` + element + ` src="inner.xml"/></node>
					<node name="M" position="50 0 0"><magnet/><node position="0.5 0 0"/></node>`,
				"inner.xml": `<node name="G"><gauge/><node position="1 0 0"><node position="7 0 0"/></node></node>`,
			})
			textures := func() int { return countsOf(r.World, resources.Texture)["fence.png"] }
			same(t, "children", r.gauge("G").children, "1;")
			r.moveTo("I", 50)
			same(t, "magnets", r.gauge("G").magnets, "0.5;")
			same(t, "holders of what it needs", textures(), 1)
			r.change("inner.xml", `<node name="G"><gauge/><node position="4 0 0"/></node>`)
			same(t, "reloaded", r.gauge("G").children, "4;")
			same(t, "holders after a reload", textures(), 1)
			r.edit(func(tx *scene.Transaction) { tx.Remove(r.node("I")) })
			same(t, "holders after a removal", textures(), 0)
			for range engine.Each[gauge](r.World) {
				t.Error("a gauge is left")
			}
		})
	}
}
