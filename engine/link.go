package engine

import (
	"cmp"
	"path"
	"slices"

	"diorama/geom"
	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// link ties an object, its owner, to one prefab, section or forest cell that it shows.
type link struct {
	owner objectID
	// request names the resource, as an order for it would.
	request resources.Entry
	// A streamed link holds its resource only while it is on. A prefab's is always on, and its owner holds it.
	streamed, on bool
	reach
	streamID int32
	// onIndex and watchIndex are a streamed link's places in streams.on and watch.links, while it is on.
	onIndex, watchIndex int32

	// overrides are the owner's, if this is its first prefab or section, and misfits those of them that do nothing.
	overrides []scene.Entry
	misfits   []scene.Misfit

	// source is the resource's data, and content the nodes that it gives this link, or nil if they were refused.
	source  resources.Data
	content *SceneData
	// awaited is set while content is only the file's nodes, and the link's own are on their way.
	awaited awaited
	// resolved is the one name of that resource, however request spells it.
	resolved string
	// inner has an object for each node of content that is attached so far.
	inner []objectID
	// queued is set while the link is in links.attaching.
	queued bool
	// refusal says why the resource is not expanded, although it has loaded.
	refusal string
	// repeat is set if the content is the copies along a path.
	repeat *repetition
}

// reach is where a streamed link lies, and how near the viewer must be.
type reach struct {
	// local is a cell's bounds, or for a section the origin.
	local, world geom.Box
	load, unload float64
}

func (l *link) label() string { return path.Base(l.request.Label()) }

// setSource forgets all that the link made of its last source.
func (l *link) setSource(source resources.Data) {
	l.source, l.content, l.awaited = source, nil, awaited{}
	l.refusal, l.misfits = "", nil
}

func (l *link) isRefused() bool { return l.refusal != "" }

// unfinished reports whether some of the link's nodes have no object yet.
func (l *link) unfinished() bool { return l.content != nil && len(l.inner) < len(l.content.Nodes) }

// takeOut removes the link at an index, and returns the last one, which takes its place.
func takeOut(list *[]*link, index int32) *link {
	end := len(*list) - 1
	last := (*list)[end]
	(*list)[index] = last
	*list = slices.Delete(*list, end, end+1)
	return last
}

// linksFor returns new links, with no owner yet, for all that some components show.
func linksFor(entries []scene.Entry, library *Library) (wanted []*link) {
	overrides := overridesIn(entries)
	for _, e := range entries {
		if instancer, ok := e.Component.(scene.Instancer); ok {
			l := instanceLink(instancer)
			l.overrides, overrides = overrides, nil
			wanted = append(wanted, l)
		} else if model, ok := e.Component.(scene.Model); ok && model.Key().Type == resources.Forest {
			wanted = append(wanted, cellLinks(model, library)...)
		}
	}
	wanted = append(wanted, repeatLinks(entries)...)
	return slices.DeleteFunc(wanted, func(l *link) bool { return l.request.Name == "" })
}

func instanceLink(instancer scene.Instancer) *link {
	file, load, unload := instancer.Instance()
	l := &link{request: resources.Entry{Key: file}}
	if file.Type == resources.Section {
		l.streamed, l.load, l.unload = true, load, max(load, unload)
	} else {
		l.on = true
	}
	return l
}

// defaultCellRange is how near the viewer must come to a forest's cell, unless its model says.
const defaultCellRange = 250

// cellLinks returns a link for each cell of a forest, once its index has loaded.
func cellLinks(model scene.Model, library *Library) (cells []*link) {
	forest, ok := resources.DataOf[*resources.ForestData](library.Find(model.Key()))
	if !ok {
		return nil
	}
	load := cmp.Or(model.Range, defaultCellRange)
	for i := range forest.Cells {
		c := &forest.Cells[i]
		near := reach{local: c.Bounds, load: load, unload: load * 1.25}
		cells = append(cells, &link{request: c.Entry, streamed: true, reach: near})
	}
	return cells
}

// cell is the component that draws one loaded cell of a forest.
type cell struct{ data *resources.ModelData }

func (cell) Element() string { return "cell" }

func (c cell) Render(canvas scene.Canvas) {
	for i := range c.data.Whole {
		canvas.Draw(scene.DrawItem{Piece: &c.data.Whole[i]})
	}
}

// cellContent returns a scene whose one node draws a forest's cell.
func cellContent(name string, data *resources.ModelData) *SceneData {
	node := scene.NewRecord(name, scene.Identity(), cell{data})
	node.ID = scene.IDFrom(name) // Its address is in exports, which must be the same every time.
	return &SceneData{Nodes: scene.Tree{node}, locals: []mgl64.Mat4{mgl64.Ident4()}}
}
