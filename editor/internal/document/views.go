package document

import (
	"errors"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Views are the ways in which the user looks at a document. Changing them is no edit.
type Views struct {
	// Panes are the viewport's cameras. The first is the one of the single-pane layout.
	Panes     [4]Pane
	Bookmarks []Bookmark
	// LoadAll loads every section, instead of those around the camera.
	LoadAll bool

	doc *Document
	// unframed is true while the first view still follows the scene as that loads.
	unframed bool
}

// Pane is one picture of the viewport.
type Pane struct {
	Camera Camera
	// Through is the scene's camera that the pane looks through, or 0. Moving the view ends that.
	Through       scene.ID
	Width, Height float64
}

func defaultPanes() (panes [4]Pane) {
	camera := Camera{Rotation: mgl64.Vec3{-25, 35, 0}, Distance: 10, FOV: DefaultFOV}
	camera.Eye = camera.forward().Mul(-camera.Distance)
	for i := range panes {
		panes[i] = Pane{Camera: camera, Width: 1000, Height: 750}
	}
	alignPanes(&panes)
	return panes
}

// alignPanes turns the other panes to the first's point of interest, from the top, the front and the right.
func alignPanes(panes *[4]Pane) {
	for i, side := range []Side{Top, Front, Right} {
		panes[i+1].Camera, panes[i+1].Through = panes[0].Camera, 0
		panes[i+1].Camera.Face(side)
	}
}

// AlignPanes turns the three orthographic panes to what the first looks at.
func (v *Views) AlignPanes() { alignPanes(&v.Panes) }

// View returns what a pane shows.
func (v *Views) View(p *Pane) geom.View {
	if n, ok := v.doc.Scene.ByID(p.Through); ok {
		if camera, ok := scene.Get[scene.Camera](v.doc.Scene, n); ok {
			return camera.View(v.doc.Scene.World(n), max(p.Width, 1), max(p.Height, 1))
		}
	}
	return p.Camera.View(p.Width, p.Height)
}

// Steer returns a pane's own camera, for moving. If the pane looked through one of the scene's, it starts from there.
func (v *Views) Steer(p *Pane) *Camera {
	v.unframed = false
	if p.Through != 0 {
		v.adopt(p, v.View(p))
	}
	return &p.Camera
}

// adopt gives a pane's camera a view, interested in whatever is in the middle of it.
func (v *Views) adopt(p *Pane, view geom.View) {
	distance := 10.0
	query := picking.Under(&view, mgl64.Vec2{view.Width / 2, view.Height / 2})
	if hit, ok := v.doc.World.Pick(query, nil); ok {
		distance = view.Depth(hit.Point)
	} else if bounds := v.doc.World.Solids().Bounds(); !bounds.Empty() {
		distance = max(1, bounds.Distance(view.Eye()), min(view.Depth(bounds.Centre()), 50))
	}
	p.Camera.adopt(&view, distance)
	p.Through = 0
}

// firstView shows a scene from its active camera, or else framed. It keeps doing so until all has loaded.
func (v *Views) firstView() {
	p, busy := &v.Panes[0], v.doc.World.Busy()
	if camera, ok := v.doc.World.ActiveCamera(); ok {
		v.adopt(p, camera.View(p.Width, p.Height))
	} else if !busy && v.doc.Scene.Len() > 0 {
		p.Camera.Frame(v.doc.World.Bounds(scene.Node{}), p.Width, p.Height)
	}
	v.unframed = busy
	v.AlignPanes()
}

// Frame fills a pane with the selection, or with the whole scene if nothing is selected.
func (v *Views) Frame(p *Pane) {
	box := v.doc.SelectionBounds()
	if box.Empty() {
		box = v.doc.World.Bounds(scene.Node{})
	}
	if box.Empty() {
		box = geom.Box{}
	}
	v.Steer(p).Frame(box, p.Width, p.Height)
}

// LookThrough makes a pane look through the selected camera, or else the active one. Used again, it goes back.
func (v *Views) LookThrough(p *Pane) error {
	through, _ := v.doc.Scene.ByID(p.Through)
	if _, isCamera := scene.Get[scene.Camera](v.doc.Scene, through); !isCamera {
		p.Through = 0 // The camera has gone.
	}
	n, ok := v.doc.SelectedCamera()
	if active, found := v.doc.World.ActiveCamera(); !ok && p.Through == 0 && found && !active.Expanded() {
		n, ok = active.Node(), true
	}
	v.unframed = false
	switch {
	case p.Through != 0 && (!ok || p.Through == v.doc.Scene.ID(n)):
		p.Through = 0
	case ok:
		p.Through = v.doc.Scene.ID(n)
	default:
		return errors.New("the scene has no camera")
	}
	return nil
}

// Surface returns the point under a pixel: on a mesh, else on the grid, else at the
// distance of the point of interest. take may be nil, or leave nodes out.
func (v *Views) Surface(p *Pane, pixel mgl64.Vec2, take func(scene.Node) bool) engine.Hit {
	view := v.View(p)
	query := picking.Under(&view, pixel)
	if hit, ok := v.doc.World.Pick(query, take); ok {
		return hit
	}
	var normal mgl64.Vec3
	normal[p.GridAxis()] = 1
	point := view.Unproject(pixel, p.Camera.Distance)
	if t, ok := (geom.Plane{Normal: normal}).Meet(query.Ray); ok && view.Depth(query.Ray.At(t)) < 10*p.Camera.Distance {
		point = query.Ray.At(t)
		point[p.GridAxis()] = 0
	}
	return engine.Hit{Point: point, Normal: mgl64.Vec3{0, 1, 0}, Corners: [3]mgl64.Vec3{point, point, point}}
}

// GridAxis returns the axis that the pane's grid is perpendicular to: Y, unless it looks from the front or a side.
func (p *Pane) GridAxis() int {
	if side, ok := p.Camera.Side(); ok && p.Through == 0 {
		return int(side) / 2
	}
	return 1
}

// Unframed reports whether the first view still follows the scene as that loads, because the user has not moved it.
func (v *Views) Unframed() bool { return v.unframed }

// Stream loads sections around a pane's camera, or all of them if LoadAll is set.
func (v *Views) Stream(p *Pane) {
	view := v.View(p)
	switch {
	case v.LoadAll:
		v.doc.World.LoadAll()
	case v.unframed:
		// New has told the world where the first view will be.
	case view.FOV == 0 && p.Through == 0:
		v.doc.World.Follow(p.Camera.Target())
	default:
		v.doc.World.Follow(view.Eye())
	}
}

func firstCamera(s *scene.Scene) (scene.Node, bool) {
	if n, ok := s.ByID(s.Camera()); ok {
		if _, ok := scene.Get[scene.Camera](s, n); ok {
			return n, true
		}
	}
	for n := range s.All() {
		if _, ok := scene.Get[scene.Camera](s, n); ok {
			return n, true
		}
	}
	return scene.Node{}, false
}

// Restore brings back an earlier view, at the pane's present size.
func (p *Pane) Restore(earlier Pane) { p.Camera, p.Through = earlier.Camera, earlier.Through }
