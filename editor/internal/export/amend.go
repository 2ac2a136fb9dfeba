package export

import (
	"bytes"
	"context"
	"encoding/binary"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// Most saves of a large level only move a few things, which changes a few numbers of its export. To find those,
// the moved part of the level is exported alone, as it was and as it is. Each of the two excerpts has a passage for
// each node, which says where the node is. If they differ in nothing else, neither would two whole exports, and
// exchanging those passages in the last export gives the very bytes that Write would.

// nodesToMoved is how many nodes a level must have for each one of the moved part, for amending to save time.
const nodesToMoved = 8

// The passages of a GLB and of a list. Each has its node's address, and no index that depends on other nodes.
var (
	glbPassage  = regexp.MustCompile(`(?:"(?:translation|rotation|scale)":\[[^\]]*\],)*"extras":\{"diorama_id":"[^"]*"`)
	listPassage = regexp.MustCompile(`\n  \{"id":.*?,"components":`)
)

// Amend brings an export up to date without loading the whole level, if nodes have only been moved since.
// The file must be what [Write] made of the scene before, with the same options and from the same other files.
// Its problems stay the same. If Amend returns false it has changed nothing, and the level must be written anew.
func Amend(ctx context.Context, before *scene.File, now *Snapshot, name string, o Options) bool {
	isGLB := strings.EqualFold(path.Ext(name), ".glb")
	// With instancing, where a node is may be told in the buffer.
	if !isList(name) && (!isGLB || traitsFor(o).instances) {
		return false
	}
	part, ok := movedPart(before.Nodes, now.File.Nodes)
	if !ok || len(part)*nodesToMoved > len(now.File.Nodes) {
		return false
	}
	var excerpts [2]excerpt
	for i, f := range []*scene.File{before, now.File} {
		source := *now
		source.File = excerptOf(f, part)
		if excerpts[i], ok = exportExcerpt(ctx, &source, name, o); !ok {
			return false
		}
	}
	if !excerpts[0].differsOnlyInPassages(&excerpts[1]) {
		return false
	}
	data, err := asset.ReadFile(asset.Disk{}, name)
	if err != nil {
		return false
	}
	exchangeIn := exchangeInList
	if isGLB {
		exchangeIn = exchangeInGLB
	}
	data, ok = exchangeIn(data, excerpts[0].passages, excerpts[1].passages)
	return ok && ctx.Err() == nil && xmlio.WriteFiles([]xmlio.Output{{Name: name, Data: data}}) == nil
}

// excerpt is the export of a part of a level.
type excerpt struct {
	// passages are in the file's order. rest is the text around them, and buffer a GLB's binary chunk.
	passages     [][]byte
	rest, buffer []byte
	problems     []asset.Problem
	// stretches counts those of the colliders. A whole export shows more of their digits than an excerpt may.
	stretches map[mgl64.Mat3]int
}

// exportExcerpt returns false if the part cannot be exported, or may shape or be shaped by the rest of the level.
func exportExcerpt(ctx context.Context, part *Snapshot, name string, o Options) (x excerpt, ok bool) {
	quiet := func(done, total int) {}
	w, err := part.Load(ctx, quiet)
	if err != nil {
		return x, false
	}
	defer w.Close()
	for _, r := range treeOf(w, part.File).nodes {
		if slices.ContainsFunc(r.Entries, is[scene.Deriver]) || slices.ContainsFunc(r.Entries, is[scene.Influencer]) {
			return x, false
		}
	}
	j := &job{ctx: ctx, progress: quiet, world: w, name: name, options: o}
	files, err := j.encode()
	if err != nil || len(files) != 1 {
		return x, false
	}
	text, passage := files[0].Data, listPassage
	if !isList(name) {
		text, x.buffer, _ = chunksOf(text)
		passage = glbPassage
	}
	x.passages, x.rest = passage.FindAll(text, -1), passage.ReplaceAll(text, nil)
	x.problems, x.stretches = j.problems, map[mgl64.Mat3]int{}
	for c := range engine.Colliders(w) {
		x.stretches[c.Shape.Stretch]++
	}
	return x, true
}

func (x *excerpt) differsOnlyInPassages(other *excerpt) bool {
	return len(x.passages) == len(other.passages) && bytes.Equal(x.rest, other.rest) &&
		bytes.Equal(x.buffer, other.buffer) && slices.Equal(x.problems, other.problems) &&
		maps.Equal(x.stretches, other.stretches)
}

// exchange returns the parts of a text in which each stale passage has given way to the fresh one.
// It returns false unless it finds them all, in their order.
func exchange(text []byte, stale, fresh [][]byte) (parts [][]byte, ok bool) {
	for i := range stale {
		before, after, found := bytes.Cut(text, stale[i])
		if !found {
			return nil, false
		}
		parts, text = append(parts, before, fresh[i]), after
	}
	return append(parts, text), true
}

func exchangeInList(list []byte, stale, fresh [][]byte) ([]byte, bool) {
	parts, ok := exchange(list, stale, fresh)
	return bytes.Join(parts, nil), ok
}

// Where a GLB has its own length, that of its JSON, and that JSON.
const glbLengthAt, glbTextLengthAt, glbTextAt = 8, 12, 20

// chunksOf returns a GLB's JSON without its padding, and all that follows.
func chunksOf(glb []byte) (text, buffer []byte, ok bool) {
	if len(glb) < glbTextAt {
		return nil, nil, false
	}
	end := glbTextAt + int(binary.LittleEndian.Uint32(glb[glbTextLengthAt:]))
	if end > len(glb) {
		return nil, nil, false
	}
	return bytes.TrimRight(glb[glbTextAt:end], " "), glb[end:], true
}

func exchangeInGLB(glb []byte, stale, fresh [][]byte) ([]byte, bool) {
	text, buffer, isGLB := chunksOf(glb)
	parts, found := exchange(text, stale, fresh)
	if !isGLB || !found {
		return nil, false
	}
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	padding := bytes.Repeat([]byte(" "), -length&3)
	out := bytes.Join(slices.Concat([][]byte{glb[:glbTextAt]}, parts, [][]byte{padding, buffer}), nil)
	binary.LittleEndian.PutUint32(out[glbLengthAt:], uint32(len(out)))
	binary.LittleEndian.PutUint32(out[glbTextLengthAt:], uint32(length+len(padding)))
	return out, true
}
