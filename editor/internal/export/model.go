package export

import (
	"fmt"
	"sync"

	"diorama/internal/gameplay"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// exporter makes a neutral model that has a world's hierarchy, with its prefabs and sections expanded.
type exporter struct {
	*job
	*tree
	traits engineTraits
	// withExtras gives each node its address and its components, and withImages gives the model its textures.
	withExtras, withImages bool

	out asset.Model
	// addresses and objects have an element for each node. An object is an index into out.Objects.
	addresses []string
	objects   []int
	nodeAt    func() map[scene.Address]int
	// physics is nil unless there are colliders, and batches unless there is instancing.
	physics *physics
	batches *batches
	// linked are the fittings with node properties. Until all objects have been added, those hold nodes' indices.
	linked []*asset.Fittings
	losses []*loss

	// What has been made, so that all the nodes that have it share it.
	figures    map[scene.Model]*figure
	components map[scene.Component]string
	sized      map[sizedMesh]*asset.Mesh
	moved      map[movedMesh]*asset.Mesh
	pieces     map[*asset.Mesh][]*asset.Mesh
	terrains   map[string]*bakedTerrain
	tried      map[string]bool
}

// loss counts the nodes that had something which the file cannot hold.
type loss struct {
	what, first string
	count       int
}

func newExporter(j *job) *exporter {
	t := shownTreeOf(j.world)
	e := &exporter{
		job:        j,
		tree:       t,
		traits:     traitsFor(Options{}),
		withExtras: isGLTF(j.name),
		withImages: !isList(j.name),
		out:        asset.Model{Images: map[string]asset.Embedded{}},
		addresses:  t.addressTexts(),
		objects:    make([]int, len(t.nodes)),
		nodeAt:     sync.OnceValue(t.nodesByAddress),
		figures:    map[scene.Model]*figure{},
		components: map[scene.Component]string{},
		sized:      map[sizedMesh]*asset.Mesh{},
		moved:      map[movedMesh]*asset.Mesh{},
		pieces:     map[*asset.Mesh][]*asset.Mesh{},
		terrains:   map[string]*bakedTerrain{},
		tried:      map[string]bool{},
	}
	if isGLTF(j.name) || isList(j.name) {
		e.traits = traitsFor(j.options)
	}
	e.loseHidden()
	return e
}

// model returns what the world shows.
func (e *exporter) model() *asset.Model {
	objects := len(e.nodes)
	if e.options.Colliders && isGLTF(e.name) {
		e.physics = e.findPhysics()
		objects *= 2
	}
	if e.traits.instances {
		e.batches = e.findBatches()
	}
	e.out.Objects = make([]asset.Object, 0, objects)
	for node := 0; node < len(e.nodes) && e.reach(node, e.tree); node++ {
		e.addNode(node)
	}
	e.addBatches()
	e.linkProperties()
	return &e.out
}

func (e *exporter) lose(what, node string) {
	for _, l := range e.losses {
		if l.what == what {
			l.count++
			return
		}
	}
	e.losses = append(e.losses, &loss{what, node, 1})
}

func (e *exporter) loseHidden() {
	for _, name := range e.hidden {
		e.lose("hidden nodes are left out", name)
	}
}

// loseUnknown reports the elements of a node that are of no registered or declared type.
func (e *exporter) loseUnknown(node int) {
	for _, entry := range e.nodes[node].Entries {
		if is[scene.Unknown](entry) {
			e.loseComponent(node, entry.Component)
		}
	}
}

func (e *exporter) loseComponent(node int, c scene.Component) {
	e.lose(fmt.Sprintf("<%s> is left out", c.Element()), e.nodes[node].Name)
}

// reportLosses adds a problem to the job's for each kind of loss.
func (e *exporter) reportLosses() {
	for _, l := range e.losses {
		others := ""
		if l.count > 1 {
			others = fmt.Sprintf(" and %d more", l.count-1)
		}
		e.problems = append(e.problems, asset.Warnf(e.name, 0, "%s: %q%s", l.what, l.first, others))
	}
}

func (e *exporter) add(name string, parent int, local mgl64.Mat4) int {
	e.out.Objects = append(e.out.Objects, asset.Object{Name: name, Parent: parent, Local: local})
	return len(e.out.Objects) - 1
}

// objectOf returns the object of a node that has been added, or -1 for -1.
func (e *exporter) objectOf(node int32) int {
	if node < 0 {
		return -1
	}
	return e.objects[node]
}

// addNode adds a node's object, and those of what it draws.
func (e *exporter) addNode(node int) {
	r := &e.nodes[node]
	local := r.Transform.Matrix()
	if e.physics != nil {
		local = e.physics.places[node].local
	}
	object := e.add(r.Name, e.objectOf(r.Parent), local)
	e.objects[node] = object
	fittings := e.fittings(node)
	e.out.Objects[object].Fittings = fittings
	usesChildren := e.physics != nil && e.physics.needsChildren(node)
	if usesChildren {
		e.movePhysicsIn(node, fittings)
	}
	f := e.figureOf(node)
	for _, what := range f.losses {
		e.lose(what, r.Name)
	}
	if f.isEmpty() || e.batches.has(node) {
		return
	}
	if usesChildren {
		object = e.addHelper(node, " mesh")
	}
	e.attach(f, object, r.Name)
}

// addHelper adds a child to a node's object, with the scale that the node has handed down.
func (e *exporter) addHelper(node int, suffix string) int {
	return e.add(e.nodes[node].Name+suffix, e.objects[node], e.physics.stretchOf(int32(node)))
}

// movePhysicsIn gives a node's fittings its body and trigger, and moves its camera and light to new children.
func (e *exporter) movePhysicsIn(node int, f *asset.Fittings) {
	f.Body, f.Trigger = e.physics.bodies[node], e.physics.triggers[node]
	stretch := e.physics.places[node].stretch
	if scale := tidied(stretch.Diag()); scale != (mgl64.Vec3{1, 1, 1}) {
		extra := asset.Property{Name: gameplay.ScaleExtra, Kind: asset.VectorProperty, Vector: scale}
		f.Properties = append(f.Properties, extra)
	}
	if f.Camera != nil {
		child := e.addHelper(node, " camera")
		e.out.Objects[child].Fittings, f.Camera = &asset.Fittings{Camera: f.Camera}, nil
	}
	if f.Light != nil {
		child := e.addHelper(node, " light")
		e.out.Objects[child].Fittings, f.Light = &asset.Fittings{Light: f.Light}, nil
	}
}
