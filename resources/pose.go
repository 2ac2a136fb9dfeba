package resources

import (
	"fmt"
	"maps"
	"slices"

	"diorama/geom"
	"diorama/resources/asset"
)

// pose is a moment of a model's clip. As a resource it is made from the model in memory, without a worker, so that
// dragging the time shows each pose in the frame that asks for it.
type pose struct {
	model   Key
	clip    string
	seconds float64
}

// animated is what a model keeps so that it can be posed.
type animated struct {
	file   string
	model  *asset.Model
	meshes map[*asset.Mesh]namedMesh
}

// PoseEntry returns the list entry for a model file as it stands at a time of a clip. Order the file too.
//
// The resource is a [ModelData]. It has no objects while the file is not loaded, or if that has no such clip.
// The pieces of each object are placed so that they show the pose even if the object is left where it rests.
func PoseEntry(file, clip string, seconds float64) Entry {
	label := fmt.Sprintf("%s#%s at %g s", file, clip, seconds)
	source := &Source{Label: label, Quick: true, Transient: true, pose: &pose{Key{Model, file}, clip, seconds}}
	return Entry{Key: Key{Model, label}, Change: 1, Source: source}
}

// loadPose makes the pose that r stands for, from its model as that is now.
func (m *Manager) loadPose(r *Resource) Loaded {
	m.poses[r] = struct{}{}
	p := r.source.pose
	rest, _ := DataOf[*ModelData](m.Find(p.model))
	clip := -1
	if rest != nil {
		clip = slices.IndexFunc(rest.Clips, func(c asset.Clip) bool { return c.Name == p.clip })
	}
	if clip < 0 {
		return Loaded{Data: &ModelData{}}
	}
	a := rest.animated
	posed := &asset.Model{Objects: a.model.Poser.Pose(clip, p.seconds), Images: a.model.Images}
	// Levels of detail and BVHs would cost far more than the pose. A pick builds the BVH that it needs.
	quick := m.loader
	quick.headless = true
	loaded := quick.modelWith(a.file, posed, maps.Clone(a.meshes))
	moveFromRest(loaded.Data.(*ModelData), a.model.Placements(), posed.Placements())
	// The meshes of the poses that a drag passes through are not worth keeping.
	for e := range loaded.Needs.All() {
		e.Source.Transient = true
	}
	return loaded
}

// moveFromRest puts into the pieces of each object how far the object has moved from its place at rest.
func moveFromRest(data *ModelData, rest, posed []asset.Placement) {
	for i, o := range data.Objects {
		fromRest, ok := geom.Invert(&rest[i].Matrix)
		if !ok || rest[i] == posed[i] {
			continue
		}
		for k := range o.Pieces {
			o.Pieces[k].Matrix = fromRest.Mul4(posed[i].Matrix).Mul4(o.Pieces[k].Matrix)
		}
	}
}

// repose makes the poses of a model again, now that it has loaded.
func (m *Manager) repose(model *Resource, f *fill) {
	var stale []*Resource
	for r := range m.poses {
		if m.Find(r.source.pose.model) == model {
			stale = append(stale, r)
		}
	}
	slices.SortFunc(stale, compareResources)
	for _, r := range stale {
		m.start(r, f)
	}
}
