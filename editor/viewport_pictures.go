package editor

import (
	"bytes"
	"image/png"
	"iter"
	"time"

	"diorama/editor/internal/document"
	"diorama/editor/internal/ui"
	"diorama/engine"
	"diorama/geom"
	"diorama/scene"
	"diorama/themes"
	"diorama/viewport"
	"diorama/xmlio"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// pictures are what the viewport shows. One is drawn again only when something in it has changed.
type pictures struct {
	panes [4]picture
	// preview shows previewed, the selected camera, if that has a width.
	preview   picture
	previewed document.Pane
	marks     []viewport.Mark
	// stats are of the first pane's picture, and took is the time of the frame that drew it. fresh says that is this frame.
	stats viewport.Stats
	took  time.Duration
	fresh bool
	// seen is the state of the scene that the panels last saw.
	seen content
}

type picture struct {
	target viewport.Target
	drawn  pictureKey
	// kept is until when the picture stays while its scene arrives. blank says that there is none yet.
	kept  time.Time
	blank bool
}

// content is the state of what is drawn, apart from how it is looked at.
type content struct {
	world                      *engine.World
	revision, outer, selection int
}

// pictureKey is all that a picture depends on.
type pictureKey struct {
	content
	view     geom.View
	hovered  scene.Node
	mode     viewport.Mode
	grid     int
	theme    themes.Theme
	moment   scene.Moment
	overlays bool
	// compared is the revision of the comparison that tints the picture, or 0.
	compared int
}

const samples = 4

// The marks, from the one that lies lowest.
const (
	addedMark = iota + 1
	changedMark
	hoveredMark
	selectedMark
)

func (p *picture) show(list *imgui.DrawList, at, size ui.Vec) {
	list.AddImageV(imgui.TextureID(p.target.Texture()), at, at.Add(size), ui.Vec{Y: 1}, ui.Vec{X: 1}, 0xffffffff)
}

func (v *viewportPanel) content() content {
	c := content{world: v.world(), revision: v.world().Revision(), selection: v.doc().Selection.Revision()}
	if outer := v.doc().Outer; outer != nil {
		c.outer = outer.World.Revision()
	}
	return c
}

// noticeChange reports whether the scene or its resources have changed since it was last called.
func (v *viewportPanel) noticeChange() bool {
	before := v.pictures.seen
	v.pictures.seen = v.content()
	return before != v.pictures.seen
}

// running reports whether an emitter runs: only while it is selected or previewed, so that the editor can idle.
func (v *viewportPanel) running(o engine.Object) bool {
	return v.preview || v.doc().Selection.Covers(o.Node())
}

// animated reports whether the picture changes with time.
func (v *viewportPanel) animated() bool {
	if v.shown == 0 || v.preview || v.doc().Selection.Len() == 0 {
		return v.shown > 0 && v.preview
	}
	for t := range scene.ChildRenderers() {
		for o := range v.world().With(t) {
			if o.Shown() && v.running(o) {
				return true
			}
		}
	}
	return false
}

func (v *viewportPanel) key(p *document.Pane, overlays bool) pictureKey {
	key := pictureKey{content: v.content(), view: v.doc().Views.View(p), mode: v.mode, grid: -1, theme: v.kit.Theme}
	if v.player != nil {
		key.view, key.moment = v.player.session.View(p.Width, p.Height), v.player.session.Moment()
		return key
	}
	if key.overlays = overlays; overlays {
		key.compared = v.comparison.revision()
		if key.hovered = v.tools.Hovered.Node; v.settings.Grid {
			key.grid = p.GridAxis()
		}
	}
	if v.animated() {
		key.moment = scene.Moment{Step: v.steps, Fraction: v.frame.Fraction, Seconds: v.loop.Logic.Period()}
	}
	return key
}

// each visits every picture that is showing, with what it should show.
func (v *viewportPanel) each(visit func(*picture, pictureKey)) {
	for i := range v.shown {
		visit(&v.pictures.panes[i], v.key(&v.doc().Views.Panes[i], true))
	}
	if v.shown > 0 && v.player == nil && v.pictures.previewed.Width > 0 {
		visit(&v.pictures.preview, v.key(&v.pictures.previewed, false))
	}
}

func (v *viewportPanel) outdated() (outdated bool) {
	v.each(func(p *picture, key pictureKey) { outdated = outdated || p.drawn != key })
	return outdated
}

// arriving reports whether the picture would soon be out of date, because the scene is still loading.
func (v *viewportPanel) arriving() bool {
	return v.player == nil && (v.world().Busy() || v.library().Uploading())
}

// Drawing a slow picture at every stage of its scene's arrival would only hold the scene up. So a
// picture then stays for patience times as long as it took, and a new scene gets firstWait to load.
const (
	patience  = 8
	firstWait = 600 * time.Millisecond
)

// showPicture shows a pane's picture, or a blank in place of another scene's while this one arrives.
func (v *viewportPanel) showPicture(p *picture, list *imgui.DrawList, at, size ui.Vec) {
	if p.drawn.world != v.world() && v.arriving() {
		p.drawn, p.blank, p.kept = pictureKey{content: content{world: v.world()}}, true, time.Now().Add(firstWait)
	}
	if p.blank = p.blank && v.arriving() && time.Now().Before(p.kept); p.blank {
		list.AddRectFilled(at, at.Add(size), ui.Ink(v.kit.Theme.SkyBottom))
	} else {
		p.show(list, at, size)
	}
}

func (v *viewportPanel) draw() {
	v.each(func(p *picture, key pictureKey) {
		before, start := p.drawn, time.Now()
		before.selection, before.hovered = key.selection, key.hovered
		steered := before.view != key.view && !v.doc().Views.Unframed()
		switch {
		case p.drawn == key:
			return
		case p.blank && !v.arriving():
			v.window.Wake() // This frame has already shown the blank.
			return
		case p.blank || !steered && before.world == key.world && v.arriving() && start.Before(p.kept):
			v.window.WakeAfter(max(p.kept.Sub(start), time.Millisecond))
			return
		case before == key && key.compared == 0:
			v.notices.report(v.window.Renderer().DrawMarks(&p.target, key.world, key.view, v.options(new(key)), v.markedSolids(key.hovered)))
		default:
			v.notices.report(v.render(&p.target, new(key), p == &v.pictures.panes[0]))
			p.kept = time.Now().Add(patience * time.Since(start))
		}
		p.drawn = key
	})
}

// markedSolids yields what the selection and the hovered node draw.
func (v *viewportPanel) markedSolids(hovered scene.Node) iter.Seq[int32] {
	d := v.doc()
	return func(yield func(int32) bool) {
		for solid := range d.World.SolidsOf(hovered) {
			if !d.Selection.Covers(hovered) && !yield(solid) {
				return
			}
		}
		for _, top := range d.Selection.Tops() {
			for n := range d.Scene.Walk(top) {
				for solid := range d.World.SolidsOf(n) {
					if !yield(solid) {
						return
					}
				}
			}
		}
	}
}

func linear(c themes.Colour) mgl32.Vec3 {
	return scene.Colour{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}.Linear()
}

func markOf(c themes.Colour, fill float32) viewport.Mark {
	return viewport.Mark{Colour: mgl32.Vec3{float32(c.R), float32(c.G), float32(c.B)}.Mul(1.0 / 255), Fill: fill}
}

func (v *viewportPanel) options(key *pictureKey) *viewport.Options {
	d, theme := v.doc(), &key.theme
	o := viewport.Options{Mode: key.mode, Top: linear(theme.SkyTop), Bottom: linear(theme.SkyBottom), Moment: key.moment}
	if v.player == nil {
		o.Running = v.running
		if matrix, ok := d.FromOuter(); ok {
			instance, _ := d.Outer.Scene.ByID(d.Instance)
			o.Around = &viewport.Surroundings{World: d.Outer.World, Instance: instance, Matrix: matrix}
		}
	}
	if key.grid >= 0 {
		o.Grid = &viewport.Grid{Normal: key.grid, Colour: linear(theme.Grid), Axes: [3]mgl32.Vec3{linear(theme.AxisX), linear(theme.AxisY), linear(theme.AxisZ)}}
	}
	if key.overlays && (d.Selection.Len() > 0 || key.hovered.Slot() != 0 || key.compared != 0) {
		v.pictures.marks = append(v.pictures.marks[:0], markOf(addedTint, 0.4), markOf(changedTint, 0.4), markOf(theme.Hover, 0.08), markOf(theme.Outline, 0))
		o.Marks, o.MarkOf = v.pictures.marks, func(object engine.Object) int {
			switch n := object.Node(); {
			case d.Selection.Covers(n):
				return selectedMark
			case n == key.hovered:
				return hoveredMark
			case key.compared != 0:
				return v.comparison.markOf(n)
			}
			return 0
		}
	}
	if key.compared != 0 && v.comparison.removed != nil {
		o.Around = &viewport.Surroundings{World: v.comparison.removed, Matrix: mgl64.Ident4()}
	}
	return &o
}

func (v *viewportPanel) render(target *viewport.Target, key *pictureKey, counted bool) error {
	density := imgui.CurrentIO().DisplayFramebufferScale().X
	target.Samples, target.Scale, target.Outline = samples, float64(density), v.kit.Px(2)*density
	stats, err := v.window.Renderer().Draw(target, key.world, key.view, v.options(key))
	if counted {
		v.pictures.stats, v.pictures.fresh = stats, true
	}
	return err
}

// askScreenshot draws the picture now, and then asks where it should go.
func (v *viewportPanel) askScreenshot() error {
	var target viewport.Target
	defer target.Delete()
	if err := v.render(&target, new(v.key(v.pane(), false)), false); err != nil {
		return err
	}
	picture := target.Image()
	v.files.askWhere("Save Screenshot", "PNG images", []string{"png"}, engine.NameOf(v.doc().Title()), func(name string) error {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, picture); err != nil {
			return err
		}
		v.notices.say("Saved " + name)
		return xmlio.WriteFile(name, encoded.Bytes())
	})
	return nil
}
