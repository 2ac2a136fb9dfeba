package mend

import (
	"bytes"
	"encoding/binary"
	"slices"

	"diorama/resources/asset"
	"diorama/resources/internal/gltf"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/sink"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
)

// A binary STL has a header, a count, and its faces: a normal, three corners and 16 spare bits each.
const (
	stlHeaderSize = 80
	stlFacesStart = 84
	stlFaceSize   = 50
	stlColourFlag = 1 << 15
)

// stlFaces returns the faces of a binary STL, or nil if it is none.
func stlFaces(data []byte) []byte {
	if len(data) < stlFacesStart {
		return nil
	}
	count := int64(binary.LittleEndian.Uint32(data[stlHeaderSize:]))
	if count > source.MaxVertices/3 || int64(len(data)) != stlFacesStart+count*stlFaceSize {
		return nil
	}
	return data[stlFacesStart:]
}

func spareBits(face []byte) uint16 { return binary.LittleEndian.Uint16(face[stlFaceSize-2:]) }

// headerColour returns the colour of the whole object, which files in Materialise's convention have.
func headerColour(data []byte) (colour [4]uint8, ok bool) {
	_, rest, _ := bytes.Cut(data[:stlHeaderSize], []byte("COLOR="))
	if len(rest) < 3 {
		return [4]uint8{204, 204, 204, 255}, false
	}
	return [4]uint8{rest[0], rest[1], rest[2], 255}, true
}

func hasSTLColours(data []byte) bool {
	faces := stlFaces(data)
	if len(faces) == 0 {
		return false
	}
	_, isMaterialise := headerColour(data)
	return isMaterialise || anySpareBits(faces, stlColourFlag)
}

func anySpareBits(faces []byte, mask uint16) bool {
	for face := range slices.Chunk(faces, stlFaceSize) {
		if spareBits(face)&mask != 0 {
			return true
		}
	}
	return false
}

// stlMesh returns the faces of a binary STL with their sRGB colours. In Materialise's convention a face has its
// own colour if the flag is clear, with red lowest. In VisCAM's it has if the flag is set, with blue lowest.
func stlMesh(data []byte) *asset.Mesh {
	faces := stlFaces(data)
	usual, isMaterialise := headerColour(data)
	// A file that leaves the bits of every face at zero does not mean black.
	usesBits := anySpareBits(faces, 0xffff)
	mesh := &asset.Mesh{}
	for face := range slices.Chunk(faces, stlFaceSize) {
		colour, bits := usual, spareBits(face)
		if isFlagged := bits&stlColourFlag != 0; usesBits && isFlagged != isMaterialise {
			for channel := range 3 {
				colour[channel] = uint8((int(bits>>(5*channel)&31)*255 + 15) / 31)
			}
			if !isMaterialise {
				slices.Reverse(colour[:3])
			}
		}
		var corners [9]float32
		_, _ = binary.Decode(face[12:], binary.LittleEndian, corners[:]) // The face is long enough.
		for corner := range slices.Chunk(corners[:], 3) {
			mesh.Indices = append(mesh.Indices, uint32(len(mesh.Positions)))
			mesh.Positions = append(mesh.Positions, mgl32.Vec3(corner))
			mesh.Colours = append(mesh.Colours, colour)
		}
	}
	polygons.Recentre(mesh)
	return mesh
}

// withSTLColours returns glb with the STL's coloured faces as its geometry. Its names stay, since scenes use them.
func withSTLColours(src *source.Source, glb, original []byte) ([]byte, error) {
	if err := gltf.Read(src, glb); err != nil {
		return nil, err
	}
	objects := src.Model.Objects
	i := slices.IndexFunc(objects, func(o asset.Object) bool { return len(o.Surfaces) > 0 })
	if i < 0 {
		return nil, nil
	}
	surface := objects[i].Surfaces[0]
	surface.Mesh = stlMesh(original)
	surface.Material.Diffuse = mgl32.Vec3{1, 1, 1}
	objects[i].Surfaces = []asset.Surface{surface}
	return gltf.WriteGLB(&sink.Sink{Name: src.Name, Model: &src.Model})
}
