package sceneview

import (
	"image"
	"time"

	"diorama/editor/internal/compare"
	"diorama/editor/internal/document"
	"diorama/editor/internal/notice"
	"diorama/editor/internal/settings"
	"diorama/editor/internal/tools"
	"diorama/editor/internal/ui"
	"diorama/editor/internal/view"
	"diorama/engine"
	"diorama/scene"
	"diorama/viewport"
	"diorama/viewport/window"

	"github.com/AllenDang/cimgui-go/imgui"
)

// Pictures draws what the panes show. A picture is drawn again only when something in it has changed.
type Pictures struct {
	Kit        *ui.Kit
	Window     *window.Window
	View       *view.View
	Notices    *notice.Board
	Settings   *settings.Settings
	Comparison *compare.Comparison
	Hovered    *tools.Candidate

	// showing is how many of panes are on the screen.
	panes   [4]picture
	showing int
	// preview shows previewed, the selected camera, if that has a width.
	preview   picture
	previewed document.Pane
	// moment is the time for emitters and shaders.
	moment scene.Moment
	// seen is the state of the scene that the panels last saw.
	seen  content
	marks []viewport.Mark

	// stats are of the first pane's picture, and took is the work of the frame that drew it.
	stats          viewport.Stats
	took           time.Duration
	drawnThisFrame bool
}

type picture struct {
	target  viewport.Target
	drawn   pictureKey
	drafter window.Drafter
	// keptUntil is how long the picture stays while its scene arrives. blank says that there is none yet.
	keptUntil time.Time
	blank     bool
}

// Drawing a slow picture at every stage of its scene's arrival would only hold the scene up. So a
// picture then stays for patience times as long as it took, and a new scene gets firstWait to load.
const (
	patience  = 8
	firstWait = 600 * time.Millisecond
)

// isOutdated reports whether a picture shows something other than a key, or is a draft whose camera has stopped.
func (p *picture) isOutdated(key pictureKey) bool { return p.drawn != key || p.isDueInFull() }

func (p *picture) isDueInFull() bool {
	at, owed := p.drafter.FullAt()
	return owed && !time.Now().Before(at)
}

func (p *picture) show(at, size ui.Vec) {
	const white = 0xffffffff
	// OpenGL's rows run upwards.
	topLeft, bottomRight := ui.Vec{Y: 1}, ui.Vec{X: 1}
	imgui.WindowDrawList().AddImageV(imgui.TextureID(p.target.Texture()), at, at.Add(size), topLeft, bottomRight, white)
}

// showPane shows a pane's picture, or a blank in place of another scene's while this one arrives.
func (s *Pictures) showPane(n pane) {
	p, world := &s.panes[n.index], s.View.World()
	if p.drawn.world != world && s.arriving() {
		p.drawn = pictureKey{content: content{world: world}}
		p.blank, p.keptUntil = true, time.Now().Add(firstWait)
	}
	p.blank = p.blank && s.arriving() && time.Now().Before(p.keptUntil)
	if p.blank {
		imgui.WindowDrawList().AddRectFilled(n.origin, n.origin.Add(n.size), ui.Ink(s.Kit.Theme.SkyBottom))
	} else {
		p.show(n.origin, n.size)
	}
}

// arriving reports whether a picture would soon be out of date, because the scene is still loading.
func (s *Pictures) arriving() bool {
	library := s.View.Library()
	return !s.View.Playing() && (s.View.World().Busy() || library.Uploading() || library.Sharpening())
}

// Step moves emitters and shaders on by one logic step.
func (s *Pictures) Step(seconds float64) {
	s.moment.Step++
	s.moment.Seconds = seconds
}

// Update asks for the frames that the pictures need. Call it after the edited world has been updated.
func (s *Pictures) Update(f *engine.Frame) {
	s.moment.Fraction = f.Fraction
	f.Again = f.Again || s.animated() || !f.Draw && s.outdated()
	// What the panels show was read before the update.
	if now := s.content(); now != s.seen {
		s.seen = now
		s.Kit.Redraw()
	}
}

// each visits every picture that is showing, with what it should show.
func (s *Pictures) each(visit func(*picture, pictureKey)) {
	for i := range s.showing {
		visit(&s.panes[i], s.key(&s.View.Document().Views.Panes[i], true))
	}
	if s.showing > 0 && !s.View.Playing() && s.previewed.Width > 0 {
		visit(&s.preview, s.key(&s.previewed, false))
	}
}

func (s *Pictures) outdated() (outdated bool) {
	s.each(func(p *picture, key pictureKey) { outdated = outdated || p.isOutdated(key) })
	return outdated
}

// Draw draws the pictures that are out of date.
func (s *Pictures) Draw() {
	s.each(func(p *picture, key pictureKey) {
		if p.isOutdated(key) {
			if s.putOff(p, key) {
				return
			}
			s.Notices.Report(s.redraw(p, key))
			p.drawn = key
		}
		if at, owed := p.drafter.FullAt(); owed {
			s.Window.WakeAfter(time.Until(at))
		}
	})
}

// putOff reports whether a picture should stay as it is for now, and if so asks for the frame that will draw it.
func (s *Pictures) putOff(p *picture, key pictureKey) bool {
	steered := p.drawn.view != key.view && !s.View.Document().Views.Unframed()
	dragged := s.View.Document().Scene.Editing()
	kept := !steered && !dragged && p.drawn.world == key.world && s.arriving() && time.Now().Before(p.keptUntil)
	switch {
	case p.blank && !s.arriving():
		s.Window.Wake() // This frame has already shown the blank.
	case p.blank || kept:
		s.Window.WakeAfter(max(time.Until(p.keptUntil), time.Millisecond))
	default:
		return false
	}
	return true
}

func (s *Pictures) redraw(p *picture, key pictureKey) error {
	if p.drawn.differsOnlyInMarks(key) && !p.isDueInFull() {
		marked := s.markedSolids(key.hovered)
		return s.Window.Renderer().DrawMarks(&p.target, key.world, key.view, s.options(key), marked)
	}
	if p.isDueInFull() {
		s.Kit.Redraw() // This frame's statistics are still those of the draft.
	}
	if p.drawn.world != key.world || !s.Settings.Drafts {
		p.drafter = window.Drafter{} // With no past, it draws in full.
	}
	start := time.Now()
	p.target.Progressive = true
	s.prepare(&p.target)
	stats, err := p.drafter.Draw(s.Window, &p.target, key.world, key.view, s.options(key))
	p.keptUntil = time.Now().Add(patience * time.Since(start))
	s.Kit.RedrawAfter(view.RecountAfter) // The picture may have put more on the GPU.
	if p == &s.panes[0] {
		s.stats, s.drawnThisFrame = stats, true
	}
	return err
}

func (s *Pictures) prepare(target *viewport.Target) {
	density := imgui.CurrentIO().DisplayFramebufferScale().X
	target.Samples, target.Scale, target.Outline = 4, float64(density), s.Kit.Px(2)*density
}

// Screenshot draws the current pane without the editor's overlays.
func (s *Pictures) Screenshot() (image.Image, error) {
	var target viewport.Target
	defer target.Delete()
	s.prepare(&target)
	key := s.key(s.View.Pane(), false)
	if _, err := s.Window.Renderer().Draw(&target, key.world, key.view, s.options(key)); err != nil {
		return nil, err
	}
	return target.Image(), nil
}

// FrameTook implements [panels.Timed]. The panes count as hidden until the next frame has shown them.
func (p *Panel) FrameTook(_ *engine.Frame, work time.Duration) {
	s := p.Pictures
	if s.drawnThisFrame {
		s.took = work
	}
	s.showing, s.drawnThisFrame = 0, false
}
