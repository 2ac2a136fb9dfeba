package picture

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// radiance is an image of RGBE texels: three mantissas and their shared exponent.
type radiance struct {
	// The file holds its texels as scanlines. Each is a row, unless the first axis is X.
	across, along radianceAxis
	// exposure has been multiplied into every texel.
	exposure float64
	body     []byte
}

// radianceAxis is half of the line that gives the size and the order of texels, such as "-Y 512".
type radianceAxis struct {
	name string
	size int
}

// offset returns how many texels into the image step i along the axis leads.
func (a radianceAxis) offset(i, width int) int {
	// Y points up in the file, and down in the image.
	if a.name == "-X" || a.name == "+Y" {
		i = a.size - 1 - i
	}
	if a.name[1] == 'Y' {
		return i * width
	}
	return i
}

func openRadiance(data []byte) (header, error) {
	r := &radiance{exposure: 1, body: data}
	for line := r.line(); line != ""; line = r.line() {
		switch key, value, _ := strings.Cut(line, "="); key {
		case "FORMAT":
			if strings.TrimSpace(value) != "32-bit_rle_rgbe" {
				return header{}, fmt.Errorf("its format is %.40q; save it as RGBE", value)
			}
		case "EXPOSURE":
			factor, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
			if err == nil && factor > 0 {
				r.exposure *= factor
			}
		}
	}
	_, err := fmt.Sscan(r.line(), &r.across.name, &r.across.size, &r.along.name, &r.along.size)
	switch axes := strings.ReplaceAll(r.across.name+r.along.name, "-", "+"); {
	case len(r.body) == 0:
		return header{}, errCut
	case err != nil || len(r.across.name) != 2 || axes != "+Y+X" && axes != "+X+Y":
		return header{}, errors.New(`its size is not given in a line such as "-Y 512 +X 1024"`)
	}
	width, height := r.size()
	// A run takes two bytes for 127 samples, and a texel has four samples.
	return header{width: width, height: height, leastBytes: width * height / 16, decodeFloats: r.decode}, nil
}

// line returns the next line of the header, or "" at its end.
func (r *radiance) line() string {
	line, rest, _ := bytes.Cut(r.body, []byte("\n"))
	r.body = rest
	return strings.TrimSpace(string(line[:min(len(line), 200)]))
}

func (r *radiance) size() (width, height int) {
	if r.across.name[1] == 'X' {
		return r.across.size, r.along.size
	}
	return r.along.size, r.across.size
}

func (r *radiance) decode() ([]float32, error) {
	width, height := r.size()
	var scales [256]float32
	for exponent := 1; exponent < len(scales); exponent++ {
		scales[exponent] = float32(math.Ldexp(1, exponent-128-8) / r.exposure)
	}
	floats := make([]float32, 3*width*height)
	scanline := make([][4]byte, r.along.size)
	for i := range r.across.size {
		if err := r.readScanline(scanline); err != nil {
			return nil, err
		}
		start := r.across.offset(i, width)
		for k, texel := range scanline {
			at := 3 * (start + r.along.offset(k, width))
			for c := range 3 {
				floats[at+c] = (float32(texel[c]) + 0.5) * scales[texel[3]]
			}
		}
	}
	return floats, nil
}

var errScanline = errors.New("a scanline is not as long as the header says")

// readScanline reads either kind: one that starts with 2, 2 and its length has runs in each channel.
func (r *radiance) readScanline(texels [][4]byte) error {
	head := r.body
	if len(texels) < 8 || len(head) < 4 || head[0] != 2 || head[1] != 2 || head[2] >= 128 {
		return r.readFlat(texels)
	}
	if int(head[2])<<8|int(head[3]) != len(texels) {
		return errScanline
	}
	r.body = r.body[4:]
	for channel := range 4 {
		if err := r.readRuns(texels, channel); err != nil {
			return err
		}
	}
	return nil
}

func (r *radiance) readRuns(texels [][4]byte, channel int) error {
	for len(texels) > 0 {
		if len(r.body) == 0 {
			return errCut
		}
		run := int(r.body[0])
		stored := run
		if run > 128 {
			run, stored = run-128, 1
		}
		if run == 0 || run > len(texels) {
			return errScanline
		}
		if len(r.body) <= stored {
			return errCut
		}
		for i := range run {
			texels[i][channel] = r.body[1+min(i, stored-1)]
		}
		texels, r.body = texels[run:], r.body[1+stored:]
	}
	return nil
}

// readFlat reads whole texels. In old files, 1, 1, 1, n repeats the texel before it n times, and each such
// mark that follows another gives the next higher byte of the count.
func (r *radiance) readFlat(texels [][4]byte) error {
	shift := 0
	for i := 0; i < len(texels); {
		if len(r.body) < 4 {
			return errCut
		}
		texel, run := [4]byte(r.body), 1
		r.body = r.body[4:]
		if i > 0 && [3]byte(texel[:]) == [3]byte{1, 1, 1} {
			texel, run = texels[i-1], int(texel[3])<<shift
			shift += 8
		} else {
			shift = 0
		}
		if run > len(texels)-i || shift > 16 {
			return errScanline
		}
		for range run {
			texels[i] = texel
			i++
		}
	}
	return nil
}
