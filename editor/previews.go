package editor

import (
	"fmt"
	"image"
	"slices"

	"diorama/editor/internal/edit"
	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/scene"
	"diorama/viewport"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl32"
	xdraw "golang.org/x/image/draw"
)

// previews makes small pictures of files and resources, one at a time. It has a
// library of its own, so that looking at an asset never shows among the scene's counts.
type previews struct {
	app     *app
	library *engine.Library
	target  viewport.Target
	made    map[string]*preview
	// wanted are those that were asked for in this frame and are not made yet. making is the one in hand, in world.
	wanted []*preview
	making *preview
	world  *engine.World
}

type preview struct {
	subject scene.Component
	texture uint32
	aspect  float32
	done    bool
	// used is the frame in which it was last asked for.
	used int32
}

const (
	previewSize = 160
	maxPreviews = 600
)

func (p *previews) start(a *app) {
	p.app, p.made, p.target.Samples = a, map[string]*preview{}, samples
	p.library = engine.NewLibrary(resources.Options{FS: asset.Disk{}, Wake: a.window.Wake})
	p.library.SetBudgets(resources.Budgets{RAM: 32 << 20})
	p.library.SetSearchPaths(a.settings.SearchPaths)
	p.library.SetDevice(a.window.Renderer())
}

func (p *previews) get(key string, subject func() scene.Component) *preview {
	found := p.made[key]
	if found == nil {
		found = &preview{subject: subject(), aspect: 1}
		found.done, p.made[key] = found.subject == nil, found
	}
	if found.used = imgui.FrameCount(); !found.done {
		p.wanted = append(p.wanted, found)
	}
	return found
}

// ofFile returns the picture of a model, scene or image and its width over its height, or 0 until there is one.
func (p *previews) ofFile(name string) (texture uint32, aspect float32) {
	found := p.get(name, func() scene.Component {
		c, _ := edit.ComponentFor(name)
		return c
	})
	return found.texture, found.aspect
}

// ofResource is ofFile for something in the editor's own library.
func (p *previews) ofResource(r *resources.Resource) (texture uint32, aspect float32) {
	switch {
	case r.Data() == nil:
		return 0, 1
	case !r.Embedded() && r.Key().Type != resources.Shader:
		return p.ofFile(r.Key().Name)
	}
	found := p.get(fmt.Sprint(r.Key(), r.Version()), func() scene.Component { return p.specimenOf(r) })
	return found.texture, found.aspect
}

// specimen shows a mesh with a material whose textures are already decoded.
type specimen struct {
	needs []resources.Entry
	piece *resources.Piece
}

func (specimen) Element() string { return "specimen" }

func (s specimen) Load(list *resources.List) {
	for _, e := range s.needs {
		list.Put(e)
	}
}

func (s specimen) Render(c scene.Canvas) { c.Draw(scene.DrawItem{Piece: s.piece}) }

func (p *previews) specimenOf(r *resources.Resource) scene.Component {
	own, s := p.app.library(), specimen{}
	lend := func(name string) {
		if image, ok := resources.DataOf[*asset.Image](own.Find(resources.Key{Type: resources.Texture, Name: name})); ok && asset.IsContentName(name) {
			source := &resources.Source{Label: name, Quick: true, Load: func() (resources.Loaded, error) { return resources.Loaded{Data: image}, nil }}
			s.needs = append(s.needs, resources.Entry{Key: resources.Key{Type: resources.Texture, Name: name}, Change: 1, Source: source})
		}
	}
	ball, _ := formats.ReadModel(nil, string(scene.Sphere), nil)
	mesh, material := ball.Objects[0].Surfaces[0].Mesh, asset.DefaultMaterial()
	switch data := r.Data().(type) {
	case *asset.Image:
		lend(r.Key().Name)
		return s
	case *asset.Mesh:
		mesh = data
		if held := own.Needs(r); len(held) > 0 {
			r = held[0]
		}
	case *resources.MaterialData:
	default:
		return nil
	}
	if data, ok := resources.DataOf[*resources.MaterialData](r); ok {
		material = data.Material
	}
	for _, t := range material.Textures() {
		lend(t.Name)
	}
	entry, piece := resources.GeneratedMesh("preview", mesh, material)
	s.needs, s.piece = append(s.needs, entry), &piece
	return s
}

// forget drops the pictures of files that have changed. A scene or model may use any of them, so all those go.
func (p *previews) forget(names []string) {
	used := p.library.Files()
	all := slices.ContainsFunc(names, func(name string) bool { _, ok := slices.BinarySearch(used, name); return ok && p.made[name] == nil })
	p.library.Reload(names...)
	for key, made := range p.made {
		made.done = made.done && (made.subject == nil || !all && !slices.Contains(names, key))
	}
}

// work goes on with one picture, and reports whether it wants another frame.
func (p *previews) work() bool {
	wanted := p.wanted
	if p.wanted = p.wanted[:0]; p.making == nil && len(wanted) > 0 {
		p.making = wanted[0]
		p.world = engine.NewWorld(p.library, scene.New(&scene.File{Nodes: scene.Tree{scene.NewRecord("", scene.Identity(), p.making.subject)}}), "")
		// A level's far sections and cells would cost much, and add little to so small a picture.
		p.world.Follow([3]float64{})
	}
	if p.making == nil {
		p.library.Upload(uploadTime)
		return false
	}
	p.world.Update()
	if p.library.Upload(uploadTime); p.library.Busy() {
		return false
	}
	if p.world.Update(); !p.world.Busy() && !p.library.Uploading() {
		p.finish()
		p.trim()
	}
	return true
}

func (p *previews) finish() {
	made := p.making
	viewport.DeletePicture(made.texture)
	made.texture, made.done = 0, true
	var image *asset.Image
	switch subject := made.subject.(type) {
	case scene.Quad:
		image, _ = resources.DataOf[*asset.Image](p.library.Find(resources.Key{Type: resources.Texture, Name: string(subject.Texture)}))
	case specimen:
		if subject.piece == nil && len(subject.needs) > 0 {
			image, _ = resources.DataOf[*asset.Image](p.library.Find(subject.needs[0].Key))
		}
	}
	if _, isImage := made.subject.(scene.Quad); image != nil {
		made.texture, made.aspect = uploadThumbnail(image), float32(image.Width)/float32(image.Height)
	} else if !isImage && p.world.Solids().Len() > 0 {
		backdrop := mgl32.Vec3{0.045, 0.05, 0.065}
		view := engine.Framing(p.world.Bounds(scene.Node{}), previewSize, previewSize)
		if _, err := p.app.window.Renderer().Draw(&p.target, p.world, view, &viewport.Options{Top: backdrop.Mul(2), Bottom: backdrop}); err == nil {
			made.texture = viewport.UploadPicture(previewSize, previewSize, p.target.Image().Pix)
		}
	}
	p.world.Close()
	p.making, p.world = nil, nil
}

func uploadThumbnail(full *asset.Image) uint32 {
	source := &image.NRGBA{Pix: full.Pix, Stride: 4 * full.Width, Rect: image.Rect(0, 0, full.Width, full.Height)}
	small := image.NewNRGBA(image.Rect(0, 0, min(full.Width, 2*previewSize), min(full.Height, 2*previewSize)))
	xdraw.ApproxBiLinear.Scale(small, small.Rect, source, source.Rect, xdraw.Src, nil)
	return viewport.UploadPicture(small.Rect.Dx(), small.Rect.Dy(), small.Pix)
}

// trim drops the pictures that are not showing, once there are many.
func (p *previews) trim() {
	for key, made := range p.made {
		if len(p.made) > maxPreviews && made.used < imgui.FrameCount()-1 {
			viewport.DeletePicture(made.texture)
			delete(p.made, key)
		}
	}
}
