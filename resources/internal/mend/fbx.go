package mend

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"
)

// fbxAxes returns the matrix that turns an FBX file's axes into X to the right, Y up and Z to the front.
func fbxAxes(data []byte) mgl64.Mat4 {
	axis := func(name string, usual int) (direction mgl64.Vec3) {
		index := fbxSetting(data, name, usual)
		if index < 0 || index > 2 {
			index = usual
		}
		direction[index] = 1
		if fbxSetting(data, name+"Sign", 1) < 0 {
			direction[index] = -1
		}
		return direction
	}
	right, up, front := axis("CoordAxis", 0), axis("UpAxis", 1), axis("FrontAxis", 2)
	// Some exporters change only the axis that is up.
	if right.Dot(up) != 0 {
		right = mgl64.Vec3{up[2], up[0], up[1]}
	}
	if front.Dot(up) != 0 || front.Dot(right) != 0 {
		front = right.Cross(up)
	}
	return mgl64.Mat3FromRows(right, up, front).Mat4()
}

// fbxSetting returns an integer among a file's global settings, or usual if it has none of that name.
func fbxSetting(data []byte, name string, usual int) int {
	if bytes.HasPrefix(data, []byte("Kaydara FBX Binary")) {
		_, settings, _ := bytes.Cut(data, []byte("\x0eGlobalSettings"))
		return binarySetting(settings, name, usual)
	}
	// The settings are a few lines, and may be followed by a gigabyte.
	const longestSettings = 1 << 16
	_, settings, _ := bytes.Cut(data, []byte("GlobalSettings:"))
	line := regexp.MustCompile(`"` + name + `"(?:\s*,\s*"[^"]*")+\s*,\s*(-?\d)`)
	match := line.FindSubmatch(settings[:min(len(settings), longestSettings)])
	if match == nil {
		return usual
	}
	value, _ := strconv.Atoi(string(match[1])) // It is one digit.
	return value
}

// binarySetting reads a property: its name and further strings, each as S, a length and the text, and then I and
// its value.
func binarySetting(settings []byte, name string, usual int) int {
	const headSize = 5
	start := binary.LittleEndian.AppendUint32([]byte("S"), uint32(len(name)))
	_, rest, _ := bytes.Cut(settings, append(start, name...))
	for len(rest) >= headSize {
		number := int(int32(binary.LittleEndian.Uint32(rest[1:])))
		if rest[0] == 'I' {
			return number
		}
		if rest[0] != 'S' || number < 0 || number > len(rest)-headSize {
			break
		}
		rest = rest[headSize+number:]
	}
	return usual
}
