package sceneview

import (
	"diorama/editor/internal/document"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"
)

// content is the state of what is drawn, apart from how it is looked at.
type content struct {
	world                      *engine.World
	revision, outer, selection int
}

// pictureKey is all that a picture depends on.
type pictureKey struct {
	content
	view    geom.View
	shading view.Shading
	theme   themes.Theme
	moment  scene.Moment

	// overlays says whether the picture has what follows, and the selection's outline.
	overlays bool
	hovered  scene.Node
	// gridAxis is the axis that the grid faces, or noGrid.
	gridAxis int
	// compared is the revision of the comparison that tints the picture, or 0.
	compared int
	// ghost is the world of the piece that is about to be placed, or nil.
	ghost         *engine.World
	ghostRevision int
}

const noGrid = -1

// differsOnlyInMarks reports whether a picture needs only its outlines drawn again to become another.
func (k pictureKey) differsOnlyInMarks(other pictureKey) bool {
	k.selection, k.hovered = other.selection, other.hovered
	return k == other && k.compared == 0
}

func (s *Pictures) content() content {
	d, world := s.View.Document(), s.View.World()
	c := content{world: world, revision: world.Revision(), selection: d.Selection.Revision()}
	if d.Outer != nil {
		c.outer = d.Outer.World.Revision()
	}
	return c
}

func (s *Pictures) key(p *document.Pane, overlays bool) pictureKey {
	key := pictureKey{content: s.content(), shading: s.View.Shading, theme: s.Kit.Theme, gridAxis: noGrid}
	if session := s.View.Play.Session; session != nil {
		key.view, key.moment = session.View(p.Width, p.Height), session.Moment()
		return key
	}
	key.view = s.View.Document().Views.View(p)
	if s.animated() {
		key.moment = s.moment
	}
	if overlays {
		key.overlays, key.hovered, key.compared = true, s.Hovered.Node, s.Comparison.Revision()
	}
	if ghost := s.View.Document().Ghost.World(); overlays && ghost != nil {
		key.ghost, key.ghostRevision = ghost, ghost.Revision()
	}
	if overlays && s.Settings.Grid {
		key.gridAxis = p.GridAxis()
	}
	return key
}

// running reports whether an emitter runs. Unless all are to, only a selected one does, so that the editor can idle.
func (s *Pictures) running(o engine.Object) bool {
	return s.View.Animate || s.View.Document().Selection.Covers(o.InnerNode())
}

// animated reports whether the pictures change with time.
func (s *Pictures) animated() bool {
	switch {
	case s.showing == 0:
		return false
	case s.View.Animate:
		return true
	case s.View.Document().Selection.Len() == 0:
		return false
	}
	for t := range scene.ChildRenderers() {
		for o := range s.View.World().With(t) {
			if o.Shown() && s.running(o) {
				return true
			}
		}
	}
	return false
}
