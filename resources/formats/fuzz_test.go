package formats_test

import (
	"errors"
	"io/fs"
	"path"
	"testing"

	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/resources/internal/picture"
)

// fuzzFile fuzzes the file called name, which model is or names. Any content
// must give a well-formed model, or a problem that names a file.
func fuzzFile(f *testing.F, model, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	samples, _ := fs.Glob(cases, "*"+path.Ext(name)+"*")
	for _, sample := range samples {
		data, err := fs.ReadFile(cases, sample)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		fsys := files("m.obj", wallOBJ, "m.mtl", wallMTL, "m.bin", quadBin, "brick.png", "x", name, string(data))
		m, err := formats.ReadModel(fsys, model, nil)
		if err == nil {
			checkModel(t, m)
		} else if p, ok := errors.AsType[asset.Problem](err); !ok || p.File == "" {
			t.Errorf("%#v is no problem with a file", err)
		}
	})
}

func FuzzAC3D(f *testing.F) { fuzzFile(f, "m.ac", "m.ac", roofAC) }

func FuzzOBJ(f *testing.F) {
	fuzzFile(f, "m.obj", "m.obj", wallOBJ, roofVertices+"v 1 1 1 0 1 0\ng a\ns 1\nf 1 2 \\\n3 4 -1 2\n"+roofFaces)
}

func FuzzMTL(f *testing.F) {
	fuzzFile(f, "m.obj", "m.mtl", wallMTL+"Ke 1\nTr 0\nbump -bm 1 n_norm.png -o 1 2\n")
}

func FuzzGLTF(f *testing.F) { fuzzFile(f, "m.gltf", "m.gltf", quadGLTF) }

func FuzzGLB(f *testing.F) { fuzzFile(f, "m.glb", "m.glb", quadGLB) }

// fuzzImage fuzzes an image format, starting from the samples that have an extension.
func fuzzImage(f *testing.F, extensions []string, seeds ...[]byte) {
	for name, data := range imageFiles(f) {
		for _, extension := range extensions {
			if path.Ext(name) == extension {
				f.Add(data)
			}
		}
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		name := "a" + extensions[0]
		mayHaveAlpha := picture.MayHaveAlpha(name, data)
		img, err := formats.DecodeImage(name, data)
		if err == nil && (len(img.Pix) != 4*img.Width*img.Height || img.Alpha != asset.AlphaOpaque && !mayHaveAlpha) {
			t.Errorf("%d by %d has %d bytes and alpha %v; its header says %v",
				img.Width, img.Height, len(img.Pix), img.Alpha, mayHaveAlpha)
		}
	})
}

func FuzzTGA(f *testing.F) { fuzzImage(f, []string{".tga"}, tgaFile(11, 2, 2, 8, 0x30, 0x82, 7, 0, 9)) }

func FuzzSGI(f *testing.F) { fuzzImage(f, []string{".sgi"}) }

func FuzzDDS(f *testing.F) {
	dxt5 := ddsFile("DXT5", 5, 3, make([]byte, 32)...)
	extended := ddsFile("DX10", 1, 1, []byte{71, 27: 0}...)
	fuzzImage(f, []string{".dds"}, dxt5, extended, []byte(assetFile(f, "dds_bc5.dds")),
		ddsFile("DX10", 4, 4, []byte{98, 20: 1, 35: 0}...))
}

// FuzzLibraryImages covers what is read of these formats' headers, and the conversion of their texels.
func FuzzLibraryImages(f *testing.F) { fuzzImage(f, []string{".png", ".jpg", ".bmp", ".webp"}) }
