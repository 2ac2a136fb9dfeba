package compiled_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/geom"
	"diorama/resources/asset"
	"diorama/resources/compiled"

	"github.com/go-gl/mathgl/mgl64"
)

func checkProblem(t *testing.T, err error, file, cause string) {
	t.Helper()
	if p, ok := errors.AsType[asset.Problem](err); !ok || p.File != file || !strings.Contains(p.Message, cause) {
		t.Fatalf("got %v, want a problem in %s with %q", err, file, cause)
	}
}

// resealed returns a file with its length and checksums put right, as docs/compiled-formats.md describes them.
func resealed(data []byte) []byte {
	data = slices.Clone(data)
	if len(data) < 36 {
		return data
	}
	le := binary.LittleEndian
	le.PutUint64(data[16:], uint64(len(data)))
	if end := 36 + 8*uint64(le.Uint32(data[24:])); end <= uint64(len(data)) {
		rest := data[end:]
		for row := range slices.Chunk(data[36:end], 8) {
			size := min(uint64(le.Uint32(row)), uint64(len(rest)))
			le.PutUint32(row[4:], crc32.ChecksumIEEE(rest[:size]))
			rest = rest[size:]
		}
		le.PutUint32(data[28:], crc32.ChecksumIEEE(data[36:end]))
	}
	le.PutUint32(data[32:], crc32.ChecksumIEEE(data[:32]))
	return data
}

// checkHarmless reads a file. It must be refused with a problem, or be fit to pick and draw.
func checkHarmless(t *testing.T, name string, data []byte) (refused bool) {
	model, err := readAll(name, data)
	if err != nil {
		checkProblem(t, err, name, "")
		return true
	}
	s := sceneryOf(model)
	s.totals()
	for _, p := range s {
		s.pick(geom.Ray{Origin: p.corners(0)[0].Add(mgl64.Vec3{0.1, 1, 0.1}), Dir: mgl64.Vec3{0, -1, 0}})
		size := p.Mesh.Bounds().Size().Len()
		if math.IsNaN(size) || math.IsInf(size, 0) || !p.Mesh.BVH().Touches(&geom.Frustum{}) {
			t.Fatalf("accepted a mesh with bounds %v", p.Mesh.Bounds())
		}
	}
	return false
}

func TestEveryCutAndEveryChangedByteIsRefused(t *testing.T) {
	for name, write := range writers {
		data := compile(t, write, sample(), sampleOptions)
		if !bytes.Equal(resealed(data), data) {
			t.Fatalf("%s is not sealed as documented", name)
		}
		for at := range data {
			if at > 0 {
				_, err := readAll(name, data[:at])
				checkProblem(t, err, name, "cut short")
			}
			damaged := slices.Clone(data)
			damaged[at] ^= 1 << (at % 8)
			_, err := readAll(name, damaged)
			checkProblem(t, err, name, "damaged")
		}
	}
}

func TestNonsenseUnderGoodChecksums(t *testing.T) {
	for name, write := range writers {
		data, refusals := compile(t, write, sample(), sampleOptions), 0
		for at := range data {
			for _, b := range []byte{0, data[at] + 1, 255} {
				damaged := slices.Clone(data)
				damaged[at] = b
				if checkHarmless(t, name, resealed(damaged)) {
					refusals++
				}
			}
		}
		// Most bytes are coordinates and colours, which may have any value.
		if refusals < len(data)/4 {
			t.Errorf("%s: only %d refusals", name, refusals)
		}
	}
}

func TestWhyAFileIsRefused(t *testing.T) {
	good := compile(t, compiled.WriteForest, sample(), sampleOptions)
	newer := slices.Clone(good)
	newer[8] = 3
	for cause, data := range map[string][]byte{
		"the file is version 3, newer":    resealed(newer),
		"damaged, or is version 3, newer": newer,
		"this is a brush, not a forest":   compile(t, compiled.WriteBrush, sample(), sampleOptions),
		"not a Diorama forest":            []byte("AC3Db\n"),
		"the file is empty":               nil,
		"git lfs pull":                    []byte("version https://git-lfs.github.com/spec/v1\n"),
		"its line ends were converted":    bytes.ReplaceAll(good, []byte("\r\n"), []byte("\n")),
		"converted, as if it were text":   bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n")),
		"and should have":                 append(slices.Clone(good), 0),
	} {
		_, err := compiled.OpenForest(holding("a.forest", data), "a.forest")
		checkProblem(t, err, "a.forest", cause)
	}
	dir := asset.DiskPath(t.TempDir())
	_, err := compiled.OpenForest(asset.Disk{}, dir)
	checkProblem(t, err, dir, "is a folder")
	missing := filepath.ToSlash(filepath.Join(dir, "none.brush"))
	if _, err := compiled.ReadBrush(asset.Disk{}, missing); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("missing file: %v", err)
	}
}

func TestMessagesCountCellsFromOne(t *testing.T) {
	data := compile(t, compiled.WriteForest, modelOf(object(ground(2), mgl64.Ident4())), compiled.Options{})
	data[len(data)-1]++
	f := must(compiled.OpenForest(holding("f", data), "f"))
	_, err := f.ReadCell(0)
	checkProblem(t, err, "f", "cell 1 is damaged")
	_, err = f.ReadCell(1)
	checkProblem(t, err, "f", "there is no cell 2; the forest has 1")
}

func TestAForestThatChangesAfterOpening(t *testing.T) {
	disk := holding("f", compile(t, compiled.WriteForest, sample(), sampleOptions))
	f := must(compiled.OpenForest(disk, "f"))
	moved := sample()
	moved.Objects[0].Local = mgl64.Translate3D(-3, 1, 1)
	for _, data := range [][]byte{compile(t, compiled.WriteForest, moved, sampleOptions), nil} {
		disk["f"] = &fstest.MapFile{Data: data}
		_, err := f.ReadCell(0)
		checkProblem(t, err, "f", "changed since it was opened")
	}
	delete(disk, "f")
	if _, err := f.ReadCell(0); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("deleted file: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, write := range writers {
		f.Add(compile(f, write, sample(), sampleOptions))
		f.Add(compile(f, write, modelOf(object(ground(2), mgl64.Ident4())), compiled.Options{}))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for name := range writers {
			checkHarmless(t, name, resealed(data))
		}
	})
}
