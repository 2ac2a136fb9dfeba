package formats_test

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/resources/internal/picture"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

var cases = os.DirFS("testdata/cases")

func readCase(t *testing.T, name string) *asset.Model {
	t.Helper()
	model, err := formats.ReadModel(cases, name, nil)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "problems of "+name, problems(model), nil)
	return model
}

// checkTable compares each model that expected.tsv lists with its row. Readers
// differ on degenerate triangles, so counts may be off by a fraction.
func checkTable(t *testing.T, fsys fs.FS, countSlack float64) {
	table, err := fs.ReadFile(fsys, "expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		row := strings.Split(line, "\t")
		t.Run(row[0], func(t *testing.T) {
			var want measures
			lo, hi := &want.Bounds.Min, &want.Bounds.Max
			numbers := strings.Join(row[1:4], " ")
			_, err := fmt.Sscan(numbers, &want.Triangles, &lo[0], &lo[1], &lo[2], &hi[0], &hi[1], &hi[2])
			if err != nil {
				t.Fatal(err)
			}
			model, err := formats.ReadModel(fsys, row[0], nil)
			if err != nil {
				t.Fatal(err)
			}
			checkModel(t, model)
			got := measure(model)
			if math.Abs(float64(got.Triangles-want.Triangles)) > countSlack*float64(want.Triangles) {
				t.Errorf("%d triangles, want %d", got.Triangles, want.Triangles)
			}
			if area, err := strconv.ParseFloat(row[4], 64); err == nil && math.Abs(got.Area-area) > 1e-3*area {
				t.Errorf("area %v, want %v", got.Area, area)
			}
			if got.Bounds.Min.Sub(*lo).Len()+got.Bounds.Max.Sub(*hi).Len() > 1e-4*want.Bounds.Size().Len() {
				t.Errorf("bounds %v, want %v", got.Bounds, want.Bounds)
			}
		})
	}
}

func TestCases(t *testing.T) { checkTable(t, cases, 0) }

func corpus(t *testing.T) fs.FS {
	const dir = "../../../shared/corpus"
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no corpus beside the checkout")
	}
	return os.DirFS(dir)
}

func TestCorpus(t *testing.T) { checkTable(t, corpus(t), 0.02) }

func TestCorpusTexturesAreFoundAndDecode(t *testing.T) {
	fsys := corpus(t)
	var failures []string
	decoded := map[string]bool{"": true}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !formats.IsModel(name) {
			return err
		}
		model, err := formats.ReadModel(fsys, name, nil)
		if err != nil {
			return err
		}
		for _, p := range model.Problems {
			// The Ogre scenes were collected without their textures.
			isOgreTexture := path.Ext(p.File) == ".material" && strings.HasSuffix(p.Message, "was not found")
			if p.Severity == asset.Error && !isOgreTexture {
				failures = append(failures, path.Base(p.File))
			}
		}
		for _, o := range model.Objects {
			for _, s := range o.Surfaces {
				if texture := s.Material.Texture.Name; !decoded[texture] {
					decoded[texture] = true
					checkTexture(t, fsys, model, texture)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	// The first's texture is missing upstream, and the second was published with a merge conflict.
	same(t, "models with errors", failures, []string{"droptank_300_gal.ac", "cirrus_alt2.ac"})
}

func checkTexture(t *testing.T, fsys fs.FS, model *asset.Model, name string) {
	encoded := model.Images[name].Encoded
	if encoded == nil {
		encoded, _ = fs.ReadFile(fsys, name) // A missing file fails to decode.
	}
	img, err := formats.DecodeImage(name, encoded)
	if err != nil {
		t.Error(err)
	} else if img.Alpha != asset.AlphaOpaque && !picture.MayHaveAlpha(name, encoded) {
		t.Errorf("%s has alpha that its header denies", name)
	}
}

func TestCaseNotes(t *testing.T) {
	same(t, "base layer", firstSurface(readCase(t, "acc_layers_kids.acc")).Material.Texture.Name, "red.png")
	same(t, "two-sided", firstSurface(readCase(t, "ac_two_sided.ac")).Material.TwoSided, true)
	same(t, "UTF-16 name", names(readCase(t, "ac_utf16le.ac")), []string{"tür"})
	same(t, "dead Windows path", firstSurface(readCase(t, "ac_field_quirks.ac")).Material.Texture.Name, "red.png")
	escaped := readCase(t, "gltf_percent_uri.gltf")
	same(t, "percent URI", firstSurface(escaped).Material.Texture.Name, "tex/red brick.png")
	same(t, "buffer file", escaped.Files, []string{"gltf data+1.bin"})
	interleaved := firstSurface(readCase(t, "gltf_interleaved.gltf")).Mesh
	same(t, "interleaved normal", interleaved.Normals[2], mgl32.Vec3{0, 0, 1})

	glass := firstSurface(readCase(t, "ac_version_c.ac"))
	same(t, "material name", glass.MaterialName, "blue glass")
	same(t, "opacity", glass.Material.Opacity, 0.5)

	roof := firstSurface(readCase(t, "ac_flat_shading.ac")).Mesh
	for k, i := range roof.Indices {
		same(t, "flat normal", roof.Normals[i], mgl32.Vec3{float32(k/6*2-1) * math.Sqrt2 / 2, math.Sqrt2 / 2, 0})
	}

	wall := firstSurface(readCase(t, "obj_map_options.obj"))
	clamped := asset.Texture{Name: "tex/red brick.png", WrapU: asset.Clamp, WrapV: asset.Clamp}
	same(t, "map", wall.Material.Texture, clamped)
	same(t, "scaled and shifted UVs", wall.Mesh.UVs, []mgl32.Vec2{{0.5, 1}, {2.5, 1}, {0.5, -1}})

	for _, ray := range []struct {
		file, want string
		at         mgl64.Vec2
	}{
		{"acc_layers_kids.acc", "road", mgl64.Vec2{0.1, 0.5}},
		{"acc_layers_kids.acc", "road", mgl64.Vec2{0.9, 0.5}},
		{"ac_concave.ac", "", mgl64.Vec2{1.5, 2}},
		{"ac_concave.ac", "u", mgl64.Vec2{0.5, 2}},
		{"pick_bounds_vs_mesh.obj", "back", mgl64.Vec2{3.5, 3}},
		{"pick_bounds_vs_mesh.obj", "front", mgl64.Vec2{1, 1}},
		{"pick_far_origin.gltf", "right", mgl64.Vec2{300002.01, 0.5}},
		{"pick_far_origin.gltf", "", mgl64.Vec2{300001.99, 0.5}},
	} {
		same(t, fmt.Sprint(ray.file, ray.at), seenAt(readCase(t, ray.file), ray.at[0], ray.at[1]), ray.want)
	}
}
