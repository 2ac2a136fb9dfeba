package viewport_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	imagedraw "image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"diorama/viewport/internal/draw"

	"github.com/go-gl/mathgl/mgl64"
)

const ball = `<node scale="3 3 3">` + sphere + `</node>`

func ballOf(material string) string {
	return `<node scale="3 3 3">` + sphere + `<material ` + material + `/></node>`
}

// Under an even sky, a white surface neither gains nor loses light, whatever its finish.
func TestAWhiteBallVanishesInAnEvenSky(t *testing.T) {
	const sky = `<node><environment zenith="0.7 0.7 0.7" horizon="0.7 0.7 0.7" ground="0.7 0.7 0.7" ` +
		`sky-light="true"/></node>`
	for _, finish := range []string{
		`shininess="0"`, `shininess="500"`, `metallic="1" shininess="0"`, `metallic="1" shininess="30"`,
	} {
		p := shoot(t, sky+ballOf(`diffuse="1 1 1" `+finish))
		if n := p.count(func(c rgb) bool { return c.distance(rgb{179, 179, 179}) > 2 }); n > 0 {
			t.Errorf("with %s, %d pixels stand out; the middle is %v", finish, n, p.middle())
		}
	}
}

// sunnySky is a black panorama, but for a small patch straight behind the stage's camera that is 256 times white.
func sunnySky() (file *fstest.MapFile, solidAngle float64) {
	const width, height, patch = 256, 128, 4
	data := fmt.Appendf(nil, "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n", height, width)
	for y := range height {
		for x := range width {
			texel := []byte{0, 0, 0, 0}
			if (x+patch/2)%width < patch && y >= (height-patch)/2 && y < (height+patch)/2 {
				texel = []byte{128, 128, 128, 137}
			}
			data = append(data, texel...)
		}
	}
	return &fstest.MapFile{Data: data}, math.Pow(patch*math.Pi/height, 2)
}

func TestTheSunOfAnHDRSkyLightsTheScene(t *testing.T) {
	file, solidAngle := sunnySky()
	picture := func(environment, material string) shot {
		sky := `<node><environment sky="panorama" panorama="sun.hdr" sky-light="true" ` + environment + `/></node>`
		return newStage(t, sky+ballOf(`diffuse="1 1 1" `+material), fstest.MapFS{"sun.hdr": file}).shoot()
	}
	headOn := float32(256 * solidAngle / math.Pi)
	matte := picture(``, `specular="0 0 0"`)
	for x, share := range map[float64]float32{0: 1, 0.9: 0.8, -1.2: 0.6} {
		if got, want := matte.of(x, 0, 0), grey(headOn*share); got.distance(want) > 10 {
			t.Errorf("a matte ball at %v is %v, want %v", x, got, want)
		}
	}
	dimmed := picture(`sky-strength="0.25"`, `specular="0 0 0"`)
	if got, want := dimmed.middle(), grey(headOn/4); got.distance(want) > 6 {
		t.Errorf("at a quarter of the strength it is %v, want %v", got, want)
	}
	smooth, rough := picture(``, `metallic="1" shininess="100000"`), picture(``, `metallic="1" shininess="30"`)
	want(t, "the sun in smooth metal", smooth.middle(), white)
	want(t, "smooth metal well beside it", smooth.of(0.9, 0, 0), black)
	wantBrighter(t, "rough metal beside it", rough.of(0.5, 0, 0), rgb{0, smooth.of(0.5, 0, 0)[1] + 40, 0})
}

func TestCornersDimOnlyTheAmbientLight(t *testing.T) {
	const corner = `<node scale="20 1 20">` + plane + matte + `</node>` +
		`<node position="0 2 -1" scale="20 4 2">` + cube + matte + `</node>`
	for _, fov := range []float64{60, 0} {
		picture := func(ambient, reach, sun string) shot {
			air := `<node rotation="-45 0 0"><environment sky="none" ambient="` + ambient + `" ambient-occlusion="` +
				reach + `"/><light type="sun" shadows="false" intensity="` + sun + `"/></node>`
			s := newStage(t, air+corner, nil).look(mgl64.Vec3{0, 3, 4}, -35, 0)
			s.view.FOV, s.view.Width, s.view.Height = fov, 129, 129
			return s.shoot()
		}
		with, without := picture("0.8 0.8 0.8", "1", "0"), picture("0.8 0.8 0.8", "0", "0")
		wantBrighter(t, "the floor by the wall", without.of(0, 0, 0.1), with.of(0, 0, 0.1))
		want(t, "the open floor", with.of(0, 0, 1.8), without.of(0, 0, 1.8))
		want(t, "the open wall", with.of(0, 1.8, 0), without.of(0, 1.8, 0))
		if n := differing(picture("0 0 0", "1", "1"), picture("0 0 0", "0", "1"), 0); n > 0 {
			t.Errorf("%d sunlit pixels are dimmed", n)
		}
	}
}

func TestTheDefaultLightShowsStairsFromEverySide(t *testing.T) {
	for yaw := 0.0; yaw < 360; yaw += 90 {
		for _, pitch := range []float64{-15, -45} {
			steps := at("0 -0.5 0.5", cube) + at("0 0.5 -0.5", cube)
			stairs := fmt.Sprintf(`<node rotation="0 %v 0">%s</node>`, yaw, steps)
			s := newStage(t, stairs, nil).look(mgl64.Vec3{}, pitch, yaw)
			s.view.Pose = s.view.Pose.Mul4(mgl64.Translate3D(0, 0, 4))
			p, turn := s.shoot(), mgl64.Rotate3DY(mgl64.DegToRad(yaw))
			tread, riser := turn.Mul3x1(mgl64.Vec3{0.3, 0, 0.5}), turn.Mul3x1(mgl64.Vec3{0.3, 0.5, 0})
			what := fmt.Sprintf("a tread and a riser, at a yaw of %v and a pitch of %v", yaw, pitch)
			if bright, dim := p.of(tread.Elem()), p.of(riser.Elem()); int(bright[1]) < int(dim[1])+35 {
				t.Errorf("%s are %v and %v", what, bright, dim)
			}
		}
	}
}

func TestTheDefaultLightModeShowsADarkLevel(t *testing.T) {
	const night = `<node><environment ambient="0 0 0" fog="1" fog-colour="0 0 0" exposure="-5"/></node>` +
		`<node><light intensity="0"/></node>`
	s := newStage(t, night+ball, nil)
	want(t, "the ball, shaded", s.shoot().middle(), black)
	s.options.Mode = draw.DefaultLight
	want(t, "the ball in the default light", s.shoot().middle(), shoot(t, ball).middle())
}

var cyclesFolder = flag.String("cycles", "", "the folder that testdata/spheres.py has written")

// The difference is in sRGB, as a share of white, over the pixels that the spheres cover wholly.
// Our picture is left in the folder, to look at.
func TestSpheresMatchCycles(t *testing.T) {
	if *cyclesFolder == "" {
		t.Skip("it needs Blender's picture: run testdata/spheres.py, and name its folder with -cycles")
	}
	files := fstest.MapFS{}
	for _, name := range []string{"spheres.glb", "sky.hdr", "cycles.png"} {
		data, err := os.ReadFile(filepath.Join(*cyclesFolder, name))
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	decoded, err := png.Decode(bytes.NewReader(files["cycles.png"].Data))
	if err != nil {
		t.Fatal(err)
	}
	theirs := image.NewNRGBA(decoded.Bounds())
	imagedraw.Draw(theirs, theirs.Rect, decoded, image.Point{}, imagedraw.Src)
	const sky = `<node><environment sky="panorama" panorama="sky.hdr" sky-light="true" exposure="-1"/></node>`
	s := newStage(t, sky+`<node><model src="spheres.glb"/></node>`, files)
	width, height := theirs.Rect.Dx(), theirs.Rect.Dy()
	s.target.Samples, s.view.Span, s.view.Width, s.view.Height = 4, 4.4, float64(width), float64(height)
	ours := s.shoot()
	var file bytes.Buffer
	if err := png.Encode(&file, ours.NRGBA); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(*cyclesFolder, "diorama.png"), file.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}

	const columns = 6
	var sums, counts [2 * columns]float64
	for y := range height {
		for x := range width {
			if c := theirs.NRGBAAt(x, y); c.A == 255 {
				sphere := y*2/height*columns + x*columns/width
				for i, channel := range [3]uint8{c.R, c.G, c.B} {
					sums[sphere] += math.Abs(float64(channel)-float64(ours.pixel(x, y)[i])) / 255
					counts[sphere]++
				}
			}
		}
	}
	var percents []float64
	var mean float64
	for i := range sums {
		percents = append(percents, 100*sums[i]/counts[i])
		mean += percents[i] / float64(len(sums))
	}
	t.Logf("the mean difference is %.2f%%; from rough to smooth, %.1f for dielectrics and %.1f for metals",
		mean, percents[:columns], percents[columns:])
	if mean > 3 || slices.Max(percents) > 6 {
		t.Error("want at most 3% in the mean, and 6% for each sphere")
	}
}
