package resources

import (
	"diorama/internal/texel"
	"diorama/resources/asset"
	"diorama/resources/internal/mipmap"
)

// Memory is what resources really take, in bytes. Unlike [Resource.Bytes] it counts mipmaps, detail levels and
// picking trees, and a streamed texture by the file and the levels that are held.
type Memory struct {
	// GPU is what the device holds now, and FullGPU what it would hold of all that is in use, at full detail.
	GPU, FullGPU int64
	RAM          int64
}

// Bookkeeping cannot be counted, yet is most of what a small model takes. These sizes were measured in the editor,
// on thousands of such models.
const (
	// recordBytes is what the manager, a world and the editor's lists keep for each resource.
	recordBytes = 3 << 10
	// The driver keeps arrayBytes for each mesh, and bufferBytes for its vertices and for each list of its indices.
	arrayBytes, bufferBytes = 5 << 10, 1536
)

// Memory returns what the resource takes. That of a mesh can grow with no change of [Manager.Revision].
func (r *Resource) Memory() Memory {
	if !r.InMemory() && r.Encoded() == nil {
		return Memory{}
	}
	m := Memory{RAM: recordBytes + r.bytes}
	switch data := r.data.(type) {
	case *asset.Mesh:
		levels, tree := data.DerivedBytes()
		const verticesAndIndices = 2
		buffers := int64(verticesAndIndices + len(data.Levels) + len(data.Simplified()))
		m.FullGPU = r.bytes + levels + arrayBytes + buffers*bufferBytes
		m.RAM += levels + tree
	case *asset.Image:
		m.FullGPU = wholeImageBytes(data.Width, data.Height, data.Floats != nil)
	case *packedTexture:
		m.FullGPU, m.RAM = data.fullGPU(), recordBytes+data.ram()
	}
	// A model's images stay in memory for as long as their records do. A streamed one has counted its own.
	if image := r.Encoded(); image != nil && r.levels() == nil {
		m.RAM += int64(len(image.Encoded))
	}
	switch {
	case r.tier != OnGPU:
		m.FullGPU = 0
	case r.shown != [2]*shown{}:
		for _, s := range r.shown {
			if s != nil {
				m.GPU += s.bytesAt(s.level)
			}
		}
	case r.handle != 0:
		m.GPU = m.FullGPU
	}
	return m
}

// wholeImageBytes returns what a GPU holds for an image with its mipmaps. It has 16 bits for a channel of floats.
func wholeImageBytes(width, height int, floats bool) int64 {
	size := mipmap.Bytes(width, height, texel.RGBA)
	if floats {
		return 2 * size
	}
	return size
}

func (p *packedTexture) fullGPU() int64 {
	if p.coding != texel.RGBA {
		return mipmap.Bytes(p.Width, p.Height, p.coding)
	}
	return wholeImageBytes(p.Width, p.Height, p.floats)
}

func (p *packedTexture) ram() int64 {
	size := p.fileBytes
	if p.levels != nil {
		size += p.levels.Bytes()
	}
	if whole := p.decoded.Load(); whole != nil {
		size += whole.Bytes()
	}
	return size
}

// MemoryOf returns what some resources take together.
func MemoryOf(all []*Resource) Memory {
	t := tally{meshes: map[*asset.Mesh]bool{}}
	for _, r := range all {
		t.add(r)
	}
	return t.Memory
}

// Memory returns what all the resources take. It visits each of them.
func (m *Manager) Memory() Memory {
	t := tally{meshes: m.counted}
	for _, r := range m.resources {
		t.add(r)
	}
	clear(m.counted)
	return t.Memory
}

// tally adds up memory. Mesh resources that differ only in their material share one mesh in RAM.
type tally struct {
	Memory
	meshes map[*asset.Mesh]bool
}

func (t *tally) add(r *Resource) {
	own := r.Memory()
	t.GPU += own.GPU
	t.FullGPU += own.FullGPU
	if mesh, ok := r.data.(*asset.Mesh); ok {
		if t.meshes[mesh] {
			t.RAM += recordBytes
			return
		}
		t.meshes[mesh] = true
	}
	t.RAM += own.RAM
}
