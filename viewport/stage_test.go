package viewport_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"testing"
	"testing/fstest"
	"time"

	"diorama/engine"
	"diorama/geom"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/viewport"
	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Pieces of scenes.
const (
	dark     = `<node><environment ambient="0 0 0" sky="none"/></node>`
	headOn   = dark + `<node><light type="sun" shadows="false"/></node>`
	plane    = `<model src="builtin:plane"/>`
	cube     = `<model src="builtin:cube"/>`
	sphere   = `<model src="builtin:sphere"/>`
	matte    = `<material diffuse="1 1 1" specular="0 0 0"/>`
	twoByTwo = ` size="2 2" unlit="true"`
)

// wall is two metres square about the origin, facing +Z.
func wall(material string) string {
	return `<node rotation="90 0 0" scale="2 2 2">` + plane + matte + `<material ` + material + `/></node>`
}

func at(position, components string) string {
	return `<node position="` + position + `">` + components + `</node>`
}

// rgb is a colour in sRGB.
type rgb [3]uint8

var (
	black, white     = rgb{}, rgb{255, 255, 255}
	red, green, blue = rgb{255, 0, 0}, rgb{0, 255, 0}, rgb{0, 0, 255}
	// backdrop is where nothing is drawn.
	backdrop = blue
)

func encoded(r, g, b float32) (c rgb) {
	for i, linear := range [3]float32{r, g, b} {
		c[i] = uint8(255*asset.SRGB(linear) + 0.5)
	}
	return c
}

func grey(linear float32) rgb { return encoded(linear, linear, linear) }

func (c rgb) with(alpha uint8) color.NRGBA { return color.NRGBA{c[0], c[1], c[2], alpha} }

func (c rgb) distance(o rgb) (d int) {
	for i := range c {
		d = max(d, int(max(c[i], o[i])-min(c[i], o[i])))
	}
	return d
}

// painted returns a PNG, given its colour at fractions of the way right and down.
func painted(width, height int, colour func(u, v float64) color.NRGBA) *fstest.MapFile {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetNRGBA(x, y, colour((float64(x)+0.5)/float64(width), (float64(y)+0.5)/float64(height)))
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func plain(c color.NRGBA) *fstest.MapFile {
	return painted(4, 4, func(_, _ float64) color.NRGBA { return c })
}

func text(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(s)} }

// commonFiles are in every stage. The quarters are red and green above, and white and a hole below.
func commonFiles() fstest.MapFS {
	return fstest.MapFS{
		"grey.png": plain(rgb{128, 128, 128}.with(255)),
		"red.png":  plain(red.with(255)),
		"veil.png": plain(red.with(128)),
		"quarters.png": painted(32, 32, func(u, v float64) color.NRGBA {
			quarters := [2][2]color.NRGBA{{red.with(255), green.with(255)}, {white.with(255), white.with(0)}}
			return quarters[int(2*v)][int(2*u)]
		}),
	}
}

// stage is a world on the GPU, and a way of looking at it.
type stage struct {
	*testing.T
	files   fstest.MapFS
	world   *engine.World
	view    geom.View
	options draw.Options
	target  viewport.Target
}

// newStage looks at the origin from +Z, with no perspective. It sees four metres each way.
func newStage(t *testing.T, nodes string, files fstest.MapFS) *stage {
	t.Helper()
	all := commonFiles()
	maps.Copy(all, files)
	all["a.xml"] = text("<diorama>" + nodes + "</diorama>")
	w, err := engine.NewLibrary(resources.Options{FS: all}).Load("a.xml")
	if err != nil {
		t.Fatal(err)
	}
	s := stageOf(t, w)
	s.files = all
	return s
}

func stageOf(t *testing.T, w *engine.World) *stage {
	t.Helper()
	for _, p := range w.Problems() {
		if p.Severity == asset.Error {
			t.Fatal(p.Problem)
		}
	}
	return anyStageOf(t, w)
}

// anyStageOf is stageOf for a world that may have problems.
func anyStageOf(t *testing.T, w *engine.World) *stage {
	s := &stage{T: t, world: w, options: draw.Options{Top: mgl32.Vec3{0, 0, 1}, Bottom: mgl32.Vec3{0, 0, 1}}}
	s.view = geom.View{Pose: mgl64.Translate3D(0, 0, 10), Span: 4, Near: 0.1, Far: 5000, Width: 96, Height: 96}
	onGL(func() { s.world.Library().SetDevice(renderer) })
	t.Cleanup(func() {
		onGL(func() {
			s.world.Library().SetDevice(nil)
			s.target.Delete()
		})
	})
	return s
}

// look gives the view a perspective, from a point and with some pitch and yaw.
func (s *stage) look(from mgl64.Vec3, pitch, yaw float64) *stage {
	pose := scene.At(from)
	pose.Rotation = mgl64.Vec3{pitch, yaw, 0}
	s.view.Pose, s.view.FOV = pose.Matrix(), 60
	return s
}

// shot is a picture of a stage.
type shot struct {
	*testing.T
	*image.NRGBA
	view geom.View
	// list is set by shoot, and stats by draw.
	list  *draw.List
	stats viewport.Stats
}

func (s *stage) shoot() shot {
	s.Helper()
	s.world.Settle()
	p := shot{T: s.T, view: s.view, list: new(draw.Builder).Build(s.world, s.view, &s.options)}
	var err error
	onGL(func() {
		s.world.Library().Upload(time.Hour)
		err = renderer.DrawList(&s.target, p.list)
		p.NRGBA = s.target.Image()
		if code := gl.GetError(); err == nil && code != gl.NO_ERROR {
			err = fmt.Errorf("GL error %#x", code)
		}
	})
	if err != nil {
		s.Fatal(err)
	}
	return p
}

func shoot(t *testing.T, nodes string) shot {
	t.Helper()
	return newStage(t, nodes, nil).shoot()
}

func (p shot) pixel(x, y int) rgb {
	c := p.NRGBAAt(x, y)
	return rgb{c.R, c.G, c.B}
}

// of returns the colour where a point of the world appears.
func (p shot) of(x, y, z float64) rgb {
	p.Helper()
	at, ok := p.view.Project(mgl64.Vec3{x, y, z})
	if !ok || !image.Pt(int(at[0]), int(at[1])).In(p.Rect) {
		p.Fatalf("%v %v %v is out of view", x, y, z)
	}
	return p.pixel(int(at[0]), int(at[1]))
}

func (p shot) middle() rgb { return p.pixel(p.Rect.Dx()/2, p.Rect.Dy()/2) }

func (p shot) count(match func(rgb) bool) (n int) {
	for y := range p.Rect.Dy() {
		for x := range p.Rect.Dx() {
			if match(p.pixel(x, y)) {
				n++
			}
		}
	}
	return n
}

func (p shot) covered() int { return p.count(func(c rgb) bool { return c != backdrop }) }

func want(t *testing.T, what string, got, want rgb) {
	t.Helper()
	if got.distance(want) > 3 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func wantBrighter(t *testing.T, what string, bright, dim rgb) {
	t.Helper()
	if int(bright[1]) < int(dim[1])+20 {
		t.Errorf("%s: %v is not clearly brighter than %v", what, bright, dim)
	}
}

// wantQuarters checks the top left, top right, bottom left and bottom right of a wall.
func (p shot) wantQuarters(what string, colours ...rgb) {
	p.Helper()
	for i, c := range colours {
		want(p.T, fmt.Sprintf("%s: quarter %d", what, i), p.of(float64(i%2)-0.5, 0.5-float64(i/2), 0), c)
	}
}
