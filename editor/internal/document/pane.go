package document

import (
	"errors"

	"diorama/engine"
	"diorama/geom"
	"diorama/picking"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// Pane is one picture of the viewport.
type Pane struct {
	Camera Camera
	// Through is the scene's camera that the pane looks through, or 0. Moving the view ends that.
	Through       scene.ID
	Width, Height float64
}

func defaultPanes() (panes [4]Pane) {
	for i := range panes {
		panes[i] = Pane{Camera: Camera{Rotation: mgl64.Vec3{-25, 35, 0}, Distance: 10, FOV: defaultFOV}, Width: 1000, Height: 750}
		panes[i].Camera.Eye = panes[i].Camera.forward().Mul(-10)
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
func (d *Document) AlignPanes() { alignPanes(&d.Panes) }

// View returns what a pane shows.
func (d *Document) View(p *Pane) geom.View {
	if n, ok := d.Scene.ByID(p.Through); ok {
		if camera, ok := scene.Get[scene.Camera](d.Scene, n); ok {
			return camera.View(d.Scene.World(n), max(p.Width, 1), max(p.Height, 1))
		}
	}
	return p.Camera.View(p.Width, p.Height)
}

// Steer returns a pane's own camera, for moving. If the pane looked through one of the scene's, it starts from there.
func (d *Document) Steer(p *Pane) *Camera {
	if d.unframed = false; p.Through != 0 {
		d.adopt(p, d.View(p))
	}
	return &p.Camera
}

// adopt gives a pane's camera a view, interested in whatever is in the middle of it.
func (d *Document) adopt(p *Pane, view geom.View) {
	distance := 10.0
	query := picking.Under(&view, mgl64.Vec2{view.Width / 2, view.Height / 2})
	if hit, ok := d.World.Pick(query, nil); ok {
		distance = view.Depth(hit.Point)
	} else if bounds := d.World.Solids().Bounds(); !bounds.Empty() {
		distance = max(1, bounds.Distance(view.Eye()), min(view.Depth(bounds.Centre()), 50))
	}
	p.Camera.adopt(&view, distance)
	p.Through = 0
}

// firstView shows a scene from its active camera, or else framed. It keeps doing so until all has loaded.
func (d *Document) firstView() {
	p, busy := &d.Panes[0], d.World.Busy()
	if camera, ok := d.World.ActiveCamera(); ok {
		d.adopt(p, camera.View(p.Width, p.Height))
	} else if !busy && d.Scene.Len() > 0 {
		p.Camera.Frame(d.World.Bounds(scene.Node{}), p.Width, p.Height)
	}
	d.unframed = busy
	d.AlignPanes()
}

// Frame fills a pane with the selection, or with the whole scene if nothing is selected.
func (d *Document) Frame(p *Pane) {
	box := d.SelectionBounds()
	if box.Empty() {
		box = d.World.Bounds(scene.Node{})
	}
	if box.Empty() {
		box = geom.Box{}
	}
	d.Steer(p).Frame(box, p.Width, p.Height)
}

// SelectionBounds returns bounds around all that the selection shows.
func (d *Document) SelectionBounds() geom.Box {
	d.World.Update()
	box := geom.EmptyBox()
	for _, n := range d.Selection.Tops() {
		box = box.Union(d.World.Bounds(n))
	}
	return box
}

var errNoCamera = errors.New("select a camera first")

// SelectedCamera returns the active node if it has a camera.
func (d *Document) SelectedCamera() (scene.Node, bool) {
	n, _ := d.Selection.Active()
	_, ok := scene.Get[scene.Camera](d.Scene, n)
	return n, ok
}

// LookThrough makes a pane look through the selected camera, or else the active one. Used again, it goes back.
func (d *Document) LookThrough(p *Pane) error {
	if through, _ := d.Scene.ByID(p.Through); entryIndex(d.Scene.Entries(through), scene.TypeOf(scene.Camera{}), 0) < 0 {
		p.Through = 0 // The camera has gone.
	}
	n, ok := d.SelectedCamera()
	if active, found := d.World.ActiveCamera(); !ok && p.Through == 0 && found && !active.Expanded() {
		n, ok = active.Node(), true
	}
	switch d.unframed = false; {
	case p.Through != 0 && (!ok || p.Through == d.Scene.ID(n)):
		p.Through = 0
	case ok:
		p.Through = d.Scene.ID(n)
	default:
		return errors.New("the scene has no camera")
	}
	return nil
}

// MoveToView gives the active node, usually a camera or a light, the place and direction of a pane's view.
func (d *Document) MoveToView(p *Pane) error {
	n, ok := d.Selection.Active()
	if !ok {
		return errNoSelection
	}
	if !d.Scene.Free(n) {
		return errLocked
	}
	from, world := d.poseOf(n), d.View(p).Pose
	x, y, z := mgl64.Extract3DScale(from.world)
	if geom.Mirrors(&from.world) {
		x = -x
	}
	world.SetCol(3, micrometres(geom.Origin(&world)).Vec4(1))
	return d.Edit("Move to view", func(tx *scene.Transaction) { d.place(tx, n, &from, world.Mul4(mgl64.Scale3D(x, y, z))) })
}

// MakeCameraActive makes the selected camera the one that the scene is played and rendered from.
func (d *Document) MakeCameraActive() error {
	n, ok := d.SelectedCamera()
	if !ok {
		return errNoCamera
	}
	return d.Edit("Set active camera", func(tx *scene.Transaction) { tx.SetCamera(d.Scene.ID(n)) })
}

// Surface returns the point under a pixel: on a mesh, else on the grid, else at the
// distance of the point of interest. take may be nil, or leave nodes out.
func (d *Document) Surface(p *Pane, pixel mgl64.Vec2, take func(scene.Node) bool) engine.Hit {
	view := d.View(p)
	query := picking.Under(&view, pixel)
	if hit, ok := d.World.Pick(query, take); ok {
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
func (d *Document) Unframed() bool { return d.unframed }
