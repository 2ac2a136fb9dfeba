package viewport

import (
	"unsafe"

	"diorama/viewport/internal/draw"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"
)

// lampRows are a lamp as direct.glsl reads it.
type lampRows struct{ place, direction, colour, shadow mgl32.Vec4 }

func rowsOf(lamp *draw.Light) lampRows {
	rows := lampRows{
		place:     lamp.Position.Vec4(1 / (lamp.Range * lamp.Range)),
		direction: lamp.Direction.Vec4(lamp.Outer),
		colour:    lamp.Colour.Vec4(lamp.Inner),
		shadow:    mgl32.Vec4{lamp.Shadow.Strength, float32(lamp.Shadow.Layer), lamp.Shadow.Zoom, 0},
	}
	if lamp.Shadow.Single {
		rows.shadow[3] = 1
	}
	return rows
}

// table is a buffer that shaders read as a texture. OpenGL 4.1 has no other way to give them a long array.
type table struct{ buffer, texture uint32 }

func newTable(format uint32) (t table) {
	gl.GenBuffers(1, &t.buffer)
	gl.GenTextures(1, &t.texture)
	gl.BindBuffer(gl.TEXTURE_BUFFER, t.buffer)
	gl.BindTexture(gl.TEXTURE_BUFFER, t.texture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, format, t.buffer)
	return t
}

// sendTable replaces a table's content with items, of which there must be some, and binds it to a unit.
func sendTable[T any](t table, unit uint32, items []T) {
	gl.BindBuffer(gl.TEXTURE_BUFFER, t.buffer)
	gl.BufferData(gl.TEXTURE_BUFFER, len(items)*int(unsafe.Sizeof(items[0])), unsafe.Pointer(&items[0]), gl.STREAM_DRAW)
	bindTexture(unit, gl.TEXTURE_BUFFER, t.texture, 0)
}

// sendLamps sends the list's lamps and their clusters, and returns the shader features that they need.
func (r *Renderer) sendLamps() (f features) {
	if len(r.list.Lamps) == 0 {
		return 0
	}
	r.lamps = r.lamps[:0]
	for i := range r.list.Lamps {
		lamp := &r.list.Lamps[i]
		r.lamps = append(r.lamps, rowsOf(lamp))
		f |= when(lamp.Shadow.Strength > 0, withLampShadows)
	}
	c := &r.list.Clusters
	r.frame.clusterCounts = mgl32.Vec4{float32(c.Across), float32(c.Up), float32(c.Deep)}
	r.frame.slicing = mgl32.Vec4{float32(c.Start), float32(c.Stretch), float32(c.Scale)}
	sendTable(r.lampTable, unitLamps, r.lamps)
	sendTable(r.clusterTable, unitClusters, c.Table)
	return f | withLamps
}
