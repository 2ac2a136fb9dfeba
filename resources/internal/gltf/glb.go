package gltf

import (
	"bytes"
	"encoding/binary"

	"diorama/resources/asset"
)

func isGLB(data []byte) bool { return bytes.HasPrefix(data, []byte("glTF")) }

// splitGLB returns the JSON chunk, and keeps the binary one.
func (r *reader) splitGLB(data []byte) ([]byte, error) {
	const headerSize, chunkHeaderSize = 12, 8
	fail := func(format string, args ...any) ([]byte, error) {
		return nil, asset.Errorf(r.src.Name, 0, format, args...)
	}
	if len(data) < headerSize+chunkHeaderSize {
		return fail("the file ends within its header")
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return fail("this is GLB version %d; Diorama reads version 2", version)
	}
	length := int64(binary.LittleEndian.Uint32(data[8:]))
	if length > int64(len(data)) {
		return fail("the file ends after %d of the %d bytes that its header promises", len(data), length)
	}
	var text []byte
	for rest := data[headerSize:max(headerSize, length)]; len(rest) >= chunkHeaderSize; {
		size, kind := int64(binary.LittleEndian.Uint32(rest)), string(rest[4:chunkHeaderSize])
		rest = rest[chunkHeaderSize:]
		if size > int64(len(rest)) {
			return fail("a chunk of %d bytes reaches past the end of the file", size)
		}
		if kind == "JSON" && text == nil {
			text = rest[:size]
		} else if kind == "BIN\x00" && r.binary == nil {
			r.binary = rest[:size]
		}
		rest = rest[size:]
	}
	if text == nil {
		return fail("the GLB has no JSON chunk")
	}
	// Some exporters pad with zeros where spaces belong.
	text, err := asset.Text(bytes.TrimRight(text, "\x00"))
	return asset.EndLines(text), err
}

// joinGLB returns a file of a binary chunk, which may be empty, and the parts of its JSON.
func joinGLB(data []byte, text ...[]byte) []byte {
	textSize := 0
	for _, part := range text {
		textSize += len(part)
	}
	out := append(make([]byte, 0, textSize+len(data)+36), "glTF\x02\x00\x00\x00size"...)
	chunk := func(kind string, size int, pad byte, parts ...[]byte) {
		padding := bytes.Repeat([]byte{pad}, -size&3)
		out = binary.LittleEndian.AppendUint32(out, uint32(size+len(padding)))
		out = append(out, kind...)
		for _, part := range parts {
			out = append(out, part...)
		}
		out = append(out, padding...)
	}
	chunk("JSON", textSize, ' ', text...)
	if len(data) > 0 {
		chunk("BIN\x00", len(data), 0, data)
	}
	binary.LittleEndian.PutUint32(out[8:], uint32(len(out)))
	return out
}
