package obj

import (
	"bytes"
	"math"
	"strconv"

	"diorama/resources/asset"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

var white = mgl32.Vec3{1, 1, 1}

// vertexData reads the numbers of a v, vt or vn line.
func (r *reader) vertexData(what string, dst []float64, least int) int {
	n := r.Floats(what, dst, least)
	r.checkNotLast()
	return n
}

// checkNotLast refuses vertex data in an unfinished last line. No face can use
// it, so this is how a file looks that stops between two objects.
func (r *reader) checkNotLast() {
	if r.Unfinished() {
		r.Failf("the file ends in the middle of its vertices")
	}
}

// maxDamaged is how many garbled vertices are tolerated before the file is refused.
const maxDamaged = 100

// vertex reads a position, with a weight or a colour. One with a garbled
// exponent, such as 3.1+e2, is an error only if a face uses it.
func (r *reader) vertex() {
	var v [7]float64
	n := 0
	for ; r.More(); n++ {
		f, plain := r.Decimal()
		if !plain {
			if word := r.Peek(); isGarbled(word) && len(r.damaged) < maxDamaged {
				vertex := int32(len(r.set.Positions))
				r.damaged[vertex] = asset.Errorf(r.src.Name, r.Line(), "%.40q is not a number", word)
				r.src.Warnf(r.src.At(r.Line()), "%.40q is not a number, but no face uses its vertex", string(r.Word()))
				continue
			}
			f = r.Float()
		}
		if n < len(v) {
			v[n] = f
		}
	}
	switch n {
	case 3, 4:
	case 6, 7:
		for len(r.colours) < len(r.set.Positions) {
			r.colours = append(r.colours, mgl32.Vec3{-1, -1, -1})
		}
		r.colours = append(r.colours, mgl32.Vec3{float32(max(0, v[3])), float32(max(0, v[4])), float32(max(0, v[5]))})
	default:
		r.Failf("v needs 3 numbers, or 6 with a colour, not %d", n)
	}
	r.checkNotLast()
	r.set.Positions = append(r.set.Positions, mgl64.Vec3{v[0], v[1], v[2]})
}

// isGarbled reports whether word is a number whose exponent has its sign before the e.
func isGarbled(word []byte) bool {
	i := bytes.IndexAny(word, "eE")
	if i < 2 || word[i-1] != '+' && word[i-1] != '-' {
		return false
	}
	_, err := strconv.ParseFloat(string(word[:i-1])+string(word[i:]), 64)
	return err == nil
}

// finishColours converts the vertex colours, which run to 1 or, from some scanners, to 255.
func (r *reader) finishColours() {
	if r.colours == nil {
		return
	}
	scale := float32(255)
	for _, c := range r.colours {
		if max(c[0], c[1], c[2]) >= 2 {
			scale = 1
		}
	}
	r.set.Colours = make([][4]uint8, len(r.set.Positions))
	for i := range r.set.Colours {
		r.set.Colours[i] = [4]uint8{255, 255, 255, 255}
		if i < len(r.colours) && r.colours[i][0] >= 0 {
			for channel, c := range r.colours[i] {
				r.set.Colours[i][channel] = uint8(math.Round(min(255, float64(c)*float64(scale))))
			}
		}
	}
}

func (r *reader) face() {
	r.corners = r.corners[:0]
	// This is the fast path for scans, the largest files, whose corners have only positions.
	var bare [4]int32
	for _, i := range bare[:r.Naturals(bare[:])] {
		r.corners = append(r.corners, polygons.Corner{Position: i - 1, UV: polygons.None, Normal: polygons.None})
		if i == 0 || int(i) > len(r.set.Positions) {
			r.failIndex("vertex", int(i), len(r.set.Positions))
		}
	}
	for r.More() {
		position := r.index("vertex", len(r.set.Positions))
		c := polygons.Corner{Position: position, UV: polygons.None, Normal: polygons.None}
		if !r.EndOfWord() {
			r.cornerAttributes(&c)
		}
		r.corners = append(r.corners, c)
		if len(r.corners) > source.MaxCorners {
			r.Failf("%s", source.TooMany("corners in one polygon", source.MaxCorners))
		}
	}
	r.checkFace()
	if r.Err() != nil {
		return
	}
	start := r.set.Triangles()
	if err := r.set.AddFace(r.corners, r.smoothing); err != nil {
		r.Failf("%v", err)
	}
	if end := r.set.Triangles(); end > start {
		r.currentBatch().spans.Add(start, end)
	}
}

// cornerAttributes reads what follows a corner's position: /uv, /uv/normal or //normal.
func (r *reader) cornerAttributes(c *polygons.Corner) {
	if r.Take('/') {
		second := r.Take('/')
		if !second && !r.EndOfWord() {
			c.UV = r.index("texture coordinate", len(r.set.UVs))
			second = r.Take('/')
		}
		if second && !r.EndOfWord() {
			c.Normal = r.index("normal", len(r.set.Normals))
		}
	}
	if !r.EndOfWord() {
		r.Failf("unexpected %.40q in a face; a corner is written v, v/vt, v//vn or v/vt/vn", r.Peek())
	}
}

// index reads an index into a list that has count entries so far, and returns it counted from 0.
func (r *reader) index(what string, count int) int32 {
	i, ok := r.Digits()
	switch {
	case 0 < i && i <= count:
		return int32(i - 1)
	case i < 0 && -i <= count:
		return int32(count + i)
	case !ok:
		r.Failf("%.40q is not the number of a %s", r.Peek(), what)
	default:
		r.failIndex(what, i, count)
	}
	return 0
}

func (r *reader) failIndex(what string, i, count int) {
	r.Failf("%s %d does not exist; %d come before this line, numbered from 1", what, i, count)
}

func (r *reader) checkFace() {
	n := len(r.corners)
	if n < 3 {
		r.Failf("a face needs at least 3 corners, not %d", n)
		return
	}
	if r.Unfinished() {
		before, last := r.corners[n-2], r.corners[n-1]
		lostUV := last.UV == polygons.None && before.UV != polygons.None
		lostNormal := last.Normal == polygons.None && before.Normal != polygons.None
		if lostUV || lostNormal {
			r.Failf("the file ends in the middle of a face")
		}
	}
	if len(r.damaged) > 0 {
		for _, c := range r.corners {
			if p, ok := r.damaged[c.Position]; ok {
				r.Fail(p)
			}
		}
	}
}
