package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// pngKind is a colour type at one of the depths that it allows.
type pngKind struct{ colourType, channels, depth int }

const paletted = 3

var pngKinds = []pngKind{
	{0, 1, 1}, {0, 1, 2}, {0, 1, 4}, {0, 1, 8}, {0, 1, 16}, {2, 3, 8}, {2, 3, 16},
	{paletted, 1, 1}, {paletted, 1, 2}, {paletted, 1, 4}, {paletted, 1, 8},
	{4, 2, 8}, {4, 2, 16}, {6, 4, 8}, {6, 4, 16},
}

func chunkOf(kind string, content []byte) []byte {
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(content)))
	chunk = append(append(chunk, kind...), content...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// pngParts are what a file is made from, so that a test can damage one and leave the checksums right.
type pngParts struct {
	header []byte
	// before has whole chunks, which come before the texels.
	before []byte
	lines  []byte
}

func randomBytes(random *rand.Rand, n int) []byte {
	out := make([]byte, n)
	for i := range out {
		out[i] = byte(random.Uint32())
	}
	return out
}

// randomPNG has random bytes in each line, under a random filter.
func randomPNG(random *rand.Rand, k pngKind, interlaced, listsClear bool) pngParts {
	width, height := 1+random.IntN(20), 1+random.IntN(20)
	p := pngParts{header: []byte{3: byte(width), 7: byte(height), byte(k.depth), byte(k.colourType), 12: 0}}
	// A pass has a first column and row, and a step across and down.
	passes := [][4]int{{0, 0, 1, 1}}
	if interlaced {
		p.header[12] = 1
		passes = [][4]int{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}
	}
	for _, pass := range passes {
		across := (width - pass[0] + pass[2] - 1) / pass[2]
		for y := pass[1]; y < height && across > 0; y += pass[3] {
			p.lines = append(p.lines, byte(random.IntN(5)))
			p.lines = append(p.lines, randomBytes(random, (across*k.channels*k.depth+7)/8)...)
		}
	}
	if k.colourType == paletted {
		p.before = chunkOf("PLTE", randomBytes(random, 3<<k.depth))
	}
	if listsClear && k.channels%2 == 1 {
		p.before = append(p.before, chunkOf("tRNS", make([]byte, 2*k.channels))...)
	}
	return p
}

func (p pngParts) compressed() []byte {
	var out bytes.Buffer
	w, _ := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	w.Write(p.lines)
	w.Close()
	return out.Bytes()
}

// fileWith cuts compressed texels into many chunks, as some programs do.
func (p pngParts) fileWith(compressed []byte) []byte {
	file := slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunkOf("IHDR", p.header), p.before)
	for part := range slices.Chunk(compressed, 50) {
		file = append(file, chunkOf("IDAT", part)...)
	}
	return slices.Concat(file, chunkOf("tEXt", []byte("Title\x00a")), chunkOf("IEND", nil))
}

func (p pngParts) file() []byte { return p.fileWith(p.compressed()) }

// agreesWithLibrary fails unless a file gives the texels that image/png does, or an error where that gives one.
func agreesWithLibrary(t *testing.T, what string, data []byte) (readable bool) {
	t.Helper()
	got, err := Decode("a.png", data)
	want, libraryErr := png.Decode(bytes.NewReader(data))
	if (err == nil) != (libraryErr == nil) {
		t.Fatalf("%s: the error is %v, and that of image/png %v", what, err, libraryErr)
	}
	if err == nil && !bytes.Equal(got.Pix, texels(want)) {
		t.Fatalf("%s: the texels are not those of image/png", what)
	}
	return err == nil
}

func TestEveryKindOfPNGIsReadAsTheLibraryReadsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, k := range pngKinds {
		for i := range 24 {
			what := fmt.Sprintf("%+v, file %d", k, i)
			if !agreesWithLibrary(t, what, randomPNG(random, k, i%4 == 1, i%4 == 2).file()) {
				t.Fatalf("%s is not readable", what)
			}
		}
	}
}

func TestADamagedPNGFailsAsInTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for colourType, channels := range map[int]int{0: 1, 2: 3, 4: 2, 6: 4} {
		p := randomPNG(random, pngKind{colourType, channels, 8}, false, false)
		file, compressed := p.file(), p.compressed()
		flipped := func(data []byte, at int) []byte {
			data = slices.Clone(data)
			data[at] ^= 1 << (at % 8)
			return data
		}
		for at := range file {
			agreesWithLibrary(t, fmt.Sprint("cut at ", at), file[:at:at])
			agreesWithLibrary(t, fmt.Sprint("a wrong bit at ", at), flipped(file, at))
		}
		for at := range compressed {
			agreesWithLibrary(t, fmt.Sprint("texels cut at ", at), p.fileWith(compressed[:at]))
			agreesWithLibrary(t, fmt.Sprint("a wrong bit of the texels at ", at), p.fileWith(flipped(compressed, at)))
		}
		for what, lines := range map[string][]byte{
			"too few lines":     p.lines[:len(p.lines)-1],
			"too many lines":    append(slices.Clone(p.lines), 0),
			"an unknown filter": append([]byte{5}, p.lines[1:]...),
		} {
			if agreesWithLibrary(t, what, pngParts{p.header, p.before, lines}.file()) {
				t.Errorf("a file with %s was read", what)
			}
		}
	}
}

func TestPaethGuessIsTheNearestNeighbour(t *testing.T) {
	for i := range 1 << 24 {
		left, up, corner := i&255, i>>8&255, i>>16
		want, aim := left, left+up-corner
		for _, other := range [2]int{up, corner} {
			if max(aim-other, other-aim) < max(aim-want, want-aim) {
				want = other
			}
		}
		if got := paethGuess(left, up, corner); got != want {
			t.Fatalf("of %d, %d and %d it chose %d, want %d", left, up, corner, got, want)
		}
	}
}

// BenchmarkPNG compares reading by rows with image/png, on a noisy picture and on one that repeats.
func BenchmarkPNG(b *testing.B) {
	const side = 2048
	random := rand.New(rand.NewPCG(5, 6))
	tile := randomBytes(random, 512)
	for name, value := range map[string]func(i int) byte{
		"noisy":     func(i int) byte { return byte(120 + 100*math.Sin(float64(i%(4*side))/300) + 9*random.Float64()) },
		"repeating": func(i int) byte { return tile[i%len(tile)] },
	} {
		img := image.NewRGBA(image.Rect(0, 0, side, side))
		for i := range img.Pix {
			img.Pix[i] = 255
			if i%4 != 3 {
				img.Pix[i] = value(i)
			}
		}
		var file bytes.Buffer
		if err := png.Encode(&file, img); err != nil {
			b.Fatal(err)
		}
		b.Run(name+"/rows", func(b *testing.B) {
			for b.Loop() {
				f, _ := Open("a.png", file.Bytes())
				f.EachRow(func([]byte) {})
			}
		})
		b.Run(name+"/library", func(b *testing.B) {
			for b.Loop() {
				png.Decode(bytes.NewReader(file.Bytes()))
			}
		})
	}
}
