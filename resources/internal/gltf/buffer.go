package gltf

import (
	"encoding/base64"
	"errors"
	"net/url"
	"slices"
	"strings"

	"diorama/resources/asset"
)

// view returns the bytes of a buffer view, and its stride.
func (r *reader) view(from item, index int) ([]byte, int, error) {
	view, at, err := follow(r, from, "bufferViews", r.BufferViews, index)
	if err != nil {
		return nil, 0, err
	}
	if data, ok := r.views[index]; ok {
		return data, view.ByteStride, nil
	}
	for _, name := range []string{extMeshopt, extOldMeshopt} {
		if view.Extensions[name] != nil {
			data, err := r.meshoptView(at, view, name)
			return data, view.ByteStride, err
		}
	}
	data, err := r.bytesOf(at, view.Buffer, view.ByteOffset, view.ByteLength)
	return data, view.ByteStride, err
}

// bytesOf returns a part of a buffer.
func (r *reader) bytesOf(at item, buffer, offset, length int) ([]byte, error) {
	data, err := r.buffer(at, buffer)
	if err != nil {
		return nil, err
	}
	if offset < 0 || length < 0 || length > len(data)-offset {
		return nil, r.errorf(at, "%d bytes from offset %d do not fit in a buffer of %d", length, offset, len(data))
	}
	return data[offset:][:length], nil
}

func (r *reader) buffer(from item, index int) ([]byte, error) {
	if data, ok := r.buffers[index]; ok {
		return data, nil
	}
	buffer, at, err := follow(r, from, "buffers", r.Buffers, index)
	if err != nil {
		return nil, err
	}
	var data []byte
	switch {
	case buffer.URI == "" && (index > 0 || r.binary == nil):
		return nil, r.errorf(at, "has no uri, and is not the binary chunk of a GLB")
	case buffer.URI == "":
		data = r.binary
	case isData(buffer.URI):
		data, err = r.decodeData(at, buffer.URI)
	default:
		data, err = r.bufferFile(at, buffer.URI)
	}
	if err != nil {
		return nil, err
	}
	if len(data) < buffer.ByteLength {
		return nil, r.errorf(at, "its data ends after %d of the %d bytes that byteLength promises",
			len(data), buffer.ByteLength)
	}
	r.buffers[index] = data
	return data, nil
}

func (r *reader) bufferFile(at item, uri string) ([]byte, error) {
	refs := spellings(uri)
	for _, ref := range refs {
		name := r.src.Find(r.src.At(0), ref)
		if name == "" {
			continue
		}
		if data, ok := r.files[name]; ok {
			return data, nil
		}
		data, err := r.src.Read(name)
		if err != nil {
			return nil, err
		}
		r.files[name] = data
		return data, r.spend(at, &r.bufferBytes, len(data), asset.MaxFileSize, "bytes in buffer files")
	}
	return nil, r.src.Missing(r.src.At(r.line(at)), "buffer", refs[0])
}

// spellings returns the paths that a URI may mean: decoded, as the format asks, and as written.
func spellings(uri string) []string {
	decoded, err := url.PathUnescape(uri)
	if err != nil {
		return []string{uri}
	}
	return slices.Compact([]string{decoded, uri})
}

func isData(uri string) bool { return len(uri) >= 5 && strings.EqualFold(uri[:5], "data:") }

func (r *reader) decodeData(at item, uri string) ([]byte, error) {
	header, payload, _ := strings.Cut(uri, ",")
	if !strings.HasSuffix(strings.ToLower(header), ";base64") {
		return nil, r.errorf(at, "its data URI is not base64")
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "=\r\n"))
	if offset, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return nil, r.errorf(at, "its base64 data is damaged at character %d", int64(offset))
	}
	return data, err
}
