// Package thumbnail makes small pictures of files and resources, one at a time.
//
// It has a library of its own, so that looking at an asset never shows among the scene's counts.
package thumbnail

import (
	"fmt"
	"slices"
	"time"

	"diorama/editor/internal/edit"
	"diorama/editor/internal/settings"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/viewport"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

const (
	// side is the width and the height of a model's picture, in pixels.
	side = 160
	// mostKept is how many pictures are kept beyond those that are showing.
	mostKept   = 600
	uploadTime = 6 * time.Millisecond
)

// Picture is a thumbnail on the GPU. Its texture is 0 until it has been made.
type Picture struct {
	Texture uint32
	// aspect is the width over the height.
	aspect float32
}

// Size returns the size at which the picture fills a square.
func (p Picture) Size(side float32) imgui.Vec2 {
	return imgui.Vec2{X: side * min(p.aspect, 1), Y: side / max(p.aspect, 1)}
}

// Maker makes the pictures that panels ask for.
type Maker struct {
	renderer *viewport.Renderer
	settings *settings.Settings
	library  *engine.Library
	// searchPaths are those with which the pictures were made.
	searchPaths []string
	target      viewport.Target

	known map[string]*thumbnail
	// wanted are those that were asked for in this frame and are not made yet.
	wanted []*thumbnail
	// making is the one in hand, and world shows its subject.
	making *thumbnail
	world  *engine.World
}

type thumbnail struct {
	Picture
	// subject is nil for something that cannot be shown.
	subject scene.Component
	made    bool
	// place turns and scales the subject.
	place scene.Transform
	// parts are those of a whole model, once it has been made.
	parts []edit.Part
	// askedIn is the frame in which it was last asked for.
	askedIn int32
}

// NewMaker returns a maker that draws with a renderer. It calls wake, from any goroutine, when it needs a frame.
func NewMaker(renderer *viewport.Renderer, s *settings.Settings, wake func()) *Maker {
	m := &Maker{renderer: renderer, settings: s, known: map[string]*thumbnail{}}
	m.target = viewport.Target{Samples: 4, Progressive: true}
	m.library = engine.NewLibrary(resources.Options{FS: asset.Disk{}, Wake: wake, Textures: resources.StreamedTextures})
	m.library.SetBudgets(resources.Budgets{GPU: 128 << 20, RAM: 32 << 20})
	m.library.SetDevice(renderer)
	return m
}

// OfFile returns the picture of a model, a scene or an image.
func (m *Maker) OfFile(name string) Picture {
	return m.get(name, func() scene.Component {
		if formats.IsImage(name) {
			return flatFile(name)
		}
		c, _ := edit.ComponentFor(name)
		return c
	})
}

// PartsOf returns the parts of a model that has several. They are known once its picture has been made.
func (m *Maker) PartsOf(name string) []edit.Part {
	m.OfFile(name)
	return m.known[name].parts
}

// OfPart returns the picture of one part of a model. The key must be no other picture's.
func (m *Maker) OfPart(key string, part edit.Part) Picture {
	picture := m.get(key, func() scene.Component { return part.Model })
	m.known[key].place = part.Place
	return picture
}

// OfResource returns the picture of something in the editor's own library.
func (m *Maker) OfResource(library *engine.Library, r *resources.Resource) Picture {
	switch {
	case !r.InMemory():
		return Picture{}
	case !r.Embedded() && r.Key().Type != resources.Shader:
		return m.OfFile(r.Key().Name)
	}
	return m.get(fmt.Sprint(r.Key(), r.Version()), func() scene.Component { return specimenOf(library, r) })
}

func (m *Maker) get(key string, subject func() scene.Component) Picture {
	t := m.known[key]
	if t == nil {
		t = &thumbnail{subject: subject(), place: scene.Identity()}
		m.known[key] = t
	}
	t.askedIn = imgui.FrameCount()
	if !t.made && t.subject != nil {
		m.wanted = append(m.wanted, t)
	}
	return t.Picture
}

// Forget has the pictures of files that have changed made again.
func (m *Maker) Forget(names []string) {
	used := m.library.Files()
	m.library.Reload(names...)
	for _, name := range names {
		if t := m.known[name]; t != nil {
			t.made = false
			m.forgetParts(name)
		} else if _, isUsed := slices.BinarySearch(used, name); isUsed {
			// It is a part of some model or scene, and which is not known.
			m.forgetAll()
		}
	}
}

func (m *Maker) forgetParts(file string) {
	for _, t := range m.known {
		if model, ok := t.subject.(scene.Model); ok && string(model.Src) == file {
			t.made = false
		}
	}
}

func (m *Maker) forgetAll() {
	for _, t := range m.known {
		t.made = false
	}
}

// followSearchPaths has every picture made again if the search paths have changed, and reports whether they have.
func (m *Maker) followSearchPaths() bool {
	if slices.Equal(m.searchPaths, m.settings.SearchPaths) {
		return false
	}
	m.searchPaths = slices.Clone(m.settings.SearchPaths)
	m.library.SetSearchPaths(m.searchPaths)
	m.forgetAll()
	return true
}

// Busy reports whether a picture is being made.
func (m *Maker) Busy() bool { return m.making != nil }

// Work goes on with one picture, and reports whether it wants another frame. Call it when drawing.
func (m *Maker) Work() (again bool) {
	again = m.followSearchPaths()
	if m.making == nil && len(m.wanted) > 0 {
		m.begin(m.wanted[0])
	}
	m.wanted = m.wanted[:0]
	if m.making == nil {
		m.library.Upload(uploadTime)
		return again
	}
	m.world.Update()
	m.library.Upload(uploadTime)
	if m.library.Busy() {
		return again // The workers ask for a frame when they have something.
	}
	m.world.Update()
	if !m.world.Busy() && !m.library.Uploading() && !m.library.Sharpening() {
		m.finish()
	}
	return true
}

func (m *Maker) begin(t *thumbnail) {
	alone := &scene.File{Nodes: scene.Tree{scene.NewRecord("", t.place, t.subject)}}
	m.making, m.world = t, engine.NewWorld(m.library, scene.New(alone), "")
	// A level's far sections and cells would cost much, and add little to so small a picture.
	m.world.Follow(mgl64.Vec3{})
}

func (m *Maker) partsOf(subject scene.Component) []edit.Part {
	model, isModel := subject.(scene.Model)
	if !isModel || model.Part != "" {
		return nil
	}
	data, loaded := resources.DataOf[*resources.ModelData](m.library.Find(model.Key()))
	if !loaded {
		return nil
	}
	return edit.PartsOf(model.Src, data)
}

// finish ends the picture in hand, unless drawing it shows that it needs sharper textures.
func (m *Maker) finish() {
	picture, done := m.draw(m.making.subject)
	if !done {
		return
	}
	viewport.DeletePicture(m.making.Texture)
	m.making.Picture, m.making.made = picture, true
	m.making.parts = m.partsOf(m.making.subject)
	m.world.Close()
	m.making, m.world = nil, nil

	for key, t := range m.known {
		showing := t.askedIn >= imgui.FrameCount()-1
		if len(m.known) > mostKept && !showing {
			viewport.DeletePicture(t.Texture)
			delete(m.known, key)
		}
	}
}
