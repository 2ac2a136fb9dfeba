package xmlio_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"golang.org/x/text/encoding/unicode"
)

// site is a folder with a scene whose first node is a terrain.
type site struct {
	*testing.T
	dir   string
	scene *scene.Scene
}

func newSite(t *testing.T) site {
	ground := scene.NewRecord("Ground", scene.Identity(), scene.NewTerrain())
	ground.ID = 0xa
	return site{t, asset.DiskPath(t.TempDir()), scene.New(&scene.File{Nodes: scene.Tree{ground}})}
}

const groundFile = "level.000000000000000a.terrain"

func (s site) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// raise lifts the middle of the last node's terrain by 2 m.
func (s site) raise() {
	n := s.scene.LastChild(scene.Node{})
	t, _ := scene.Get[scene.Terrain](s.scene, n)
	t = t.Sculpted(nil, scene.Dab{Radius: 8, Strength: 1})
	s.must(s.scene.Edit("Raise", func(tx *scene.Transaction) { tx.SetComponent(n, 0, t) }))
}

func (s site) save(name string) { s.Helper(); s.must(xmlio.Save(s.scene.File(), s.dir+"/"+name)) }

func (s site) open(name string) site {
	f, err := xmlio.Read(asset.Disk{}, s.dir+"/"+name)
	s.must(err)
	s.scene = scene.New(f)
	return s
}

func (s site) wantHeights(name, want string) {
	s.Helper()
	var got []float64
	for _, r := range s.open(name).scene.File().Nodes {
		t, _ := scene.First[scene.Terrain](r.Entries)
		got = append(got, t.HeightAt(0, 0))
	}
	if fmt.Sprint(got) != want {
		s.Errorf("%s has heights %v, want %s", name, got, want)
	}
}

// wantWritten checks which files of the folder an action makes or replaces.
func (s site) wantWritten(want string, action func()) {
	s.Helper()
	list := func() (infos []os.FileInfo) {
		entries, err := os.ReadDir(s.dir)
		s.must(err)
		for _, e := range entries {
			info, err := os.Stat(filepath.Join(s.dir, e.Name()))
			s.must(err)
			os.SameFile(info, info) // Windows looks a file's identity up only when it is first compared.
			infos = append(infos, info)
		}
		return infos
	}
	before := map[string]os.FileInfo{}
	for _, info := range list() {
		before[info.Name()] = info
	}
	action()
	var got []string
	for _, info := range list() {
		if !os.SameFile(before[info.Name()], info) {
			got = append(got, info.Name())
		}
	}
	if strings.Join(got, " ") != want {
		s.Errorf("wrote %q, want %q", got, want)
	}
}

func TestTerrainSaveWritesOnlyWhatChanged(t *testing.T) {
	s := newSite(t)
	save := func() { s.save("level.xml") }
	s.wantWritten("level.xml", save)
	s.raise()
	s.wantWritten(groundFile+" level.xml", save)
	s.wantWritten("", save)
	s.raise()
	s.wantWritten(groundFile+" level.xml", save)
	s = s.open("level.xml")
	s.wantWritten("", save)
	s.must(s.scene.Edit("Rename", func(tx *scene.Transaction) { tx.SetName(s.scene.FirstChild(scene.Node{}), "Hill") }))
	s.wantWritten("level.xml", save)
	s.wantHeights("level.xml", "[4]")

	s.must(os.Rename(s.dir+"/level.xml", s.dir+"/renamed.xml"))
	s, save = s.open("renamed.xml"), func() { s.save("renamed.xml") }
	s.wantWritten("", save)
	s.must(s.scene.Edit("Rename", func(tx *scene.Transaction) { tx.SetName(s.scene.FirstChild(scene.Node{}), "Dale") }))
	s.wantWritten("renamed.xml", save)
	s.raise()
	s.wantWritten(groundFile+" renamed.xml", save)
}

func TestTerrainUndoAcrossASave(t *testing.T) {
	s := newSite(t)
	s.raise()
	s.raise()
	for _, want := range []string{"[4]", "[2]", "[0]"} {
		s.save("level.xml")
		s.wantHeights("level.xml", want)
		s.scene.Undo()
	}
}

func (s site) text(name string) string {
	raw, err := os.ReadFile(s.dir + "/" + name)
	s.must(err)
	return string(raw)
}

func (s site) write(name, text string) {
	s.must(os.MkdirAll(filepath.Dir(s.dir+"/"+name), 0o777))
	s.must(os.WriteFile(s.dir+"/"+name, []byte(text), 0o666))
}

// savedSite returns a site whose scene, called name, has ground at 2 m in a side file that it calls sideFile.
// As in the first release, the scene gives no revision.
func savedSite(t *testing.T, name, sideFile string) site {
	s := newSite(t)
	s.raise()
	s.save("level.xml")
	text, sculpting := s.text("level.xml"), s.text(groundFile)
	s.must(os.Remove(s.dir + "/level.xml"))
	s.must(os.Remove(s.dir + "/" + groundFile))
	s.write(name, regexp.MustCompile(`file=.*/>`).ReplaceAllString(text, `file="`+sideFile+`"/>`))
	s.write(path.Join(path.Dir(name), sideFile), sculpting)
	return s.open(name)
}

func TestSculptingLeavesTheGroundOfACopiedScene(t *testing.T) {
	unchanged := func(text string) string { return text }
	inUTF16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	for backup, convert := range map[string]func(string) string{
		"backup.xml": unchanged, "level.xml.bak": unchanged, "wide.xml": inUTF16,
		"quotes.xml": func(text string) string { return strings.ReplaceAll(text, `"`, `'`) },
		"case.xml":   func(text string) string { return strings.ReplaceAll(text, ".terrain", ".TERRAIN") },
	} {
		for _, sideFile := range []string{groundFile, "ground.terrain", "art/ground.terrain"} {
			s := savedSite(t, "level.xml", sideFile)
			s.write(backup, convert(s.text("level.xml")))
			s.raise()
			s.save("level.xml")
			s.wantHeights("level.xml", "[4]")
			s.wantHeights(backup, "[2]")
		}
	}
}

func TestASceneThatPartedFromItsCopyKeepsItsNewSideFile(t *testing.T) {
	const second = "level.000000000000000a.2.terrain"
	s := savedSite(t, "level.xml", groundFile)
	s.write("backup.xml", "<<<<<<< HEAD\n"+s.text("level.xml"))
	sculptAndSave := func() {
		s.raise()
		s.save("level.xml")
	}
	s.wantWritten(second+" level.xml", sculptAndSave)
	s.must(os.Remove(s.dir + "/backup.xml"))
	s.wantWritten(second+" level.xml", sculptAndSave)
}

func TestSculptingACopyLeavesTheGroundOfItsOriginal(t *testing.T) {
	s := savedSite(t, "level.xml", groundFile)
	s.write("copy.xml", s.text("level.xml"))
	s = s.open("copy.xml")
	s.wantWritten("", func() { s.save("copy.xml") })
	s.raise()
	s.wantWritten("copy.000000000000000a.terrain copy.xml", func() { s.save("copy.xml") })
	s.wantHeights("level.xml", "[2]")
}

func TestASideFileOutsideTheScenesFolderIsNeverWritten(t *testing.T) {
	s := savedSite(t, "north/level.xml", "../shared.terrain")
	s.raise()
	s.wantWritten("", func() { s.save("north/level.xml") })
	s.wantHeights("north/level.xml", "[4]")
}

func TestUndoingPastASaveRenamesNoSideFile(t *testing.T) {
	remove := func(s site) {
		s.must(s.scene.Edit("Delete", func(tx *scene.Transaction) { tx.Remove(s.scene.FirstChild(scene.Node{})) }))
	}
	duplicate := func(s site) {
		s.must(s.scene.Edit("Duplicate", func(tx *scene.Transaction) {
			tx.Insert(s.scene.File().Nodes.Renewed(), scene.Node{}, s.scene.FirstChild(scene.Node{}))
		}))
	}
	for _, sideFile := range []string{groundFile, "ground.terrain", "art/ground.terrain"} {
		for _, edits := range [][]func(site){{site.raise}, {remove}, {site.raise, remove}, {duplicate, site.raise}} {
			s := savedSite(t, "level.xml", sideFile)
			original := s.text("level.xml")
			for _, edit := range edits {
				edit(s)
				s.save("level.xml")
			}
			for range edits {
				s.scene.Undo()
				s.save("level.xml")
			}
			if got := s.text("level.xml"); got != original {
				t.Errorf("got\n%swant\n%s", got, original)
			}
			s.wantHeights("level.xml", "[2]")
		}
	}
}

func TestTerrainCopiesGetTheirOwnFiles(t *testing.T) {
	s := newSite(t)
	s.raise()
	s.save("level.xml")
	s = s.open("level.xml")
	s.wantWritten("b.000000000000000a.terrain b.xml", func() { s.save("b.xml") })

	s.must(s.scene.Edit("Duplicate", func(tx *scene.Transaction) {
		tx.Insert(s.scene.File().Nodes.Renewed(), scene.Node{}, scene.Node{})
	}))
	s.raise()
	s.save("level.xml")
	s.raise()
	s.must(os.Mkdir(s.dir+"/far", 0o777))
	s.wantWritten("", func() { s.save("far/level.xml") })
	s.wantHeights("level.xml", "[2 4]")
	s.wantHeights("b.xml", "[2]")

	s.must(os.Rename(s.dir+"/far", s.dir+"/moved"))
	s.wantHeights("moved/level.xml", "[2 6]")
}

func TestTerrainsThatShareAFileByHandPartWhenSaved(t *testing.T) {
	s := newSite(t)
	s.raise()
	s.save("level.xml")
	const terrain = `<terrain file="` + groundFile + `"/>`
	s.write("level.xml", `<diorama><node id="b">`+terrain+`</node><node id="a">`+terrain+`</node></diorama>`)
	s = s.open("level.xml")
	s.raise()
	s.save("level.xml")
	s.wantHeights("level.xml", "[2 4]")
}

func TestTerrainSaveReplacesNothingIfAnyFileIsRefused(t *testing.T) {
	for _, refused := range []string{"level.xml", groundFile} {
		s := newSite(t)
		s.raise()
		s.save("level.xml")
		s.must(s.scene.Edit("Copy first", func(tx *scene.Transaction) {
			tx.Insert(s.scene.File().Nodes.Renewed(), scene.Node{}, s.scene.FirstChild(scene.Node{}))
		}))
		s.raise()
		s.must(os.Chmod(filepath.Join(s.dir, refused), 0o444))
		s.wantWritten("", func() {
			err := xmlio.Save(s.scene.File(), s.dir+"/level.xml")
			if err == nil || !strings.Contains(err.Error(), refused+": cannot save: the file is read-only") {
				t.Errorf("the error is %v", err)
			}
		})
	}
}

const sampleScene = `<diorama><node name="Ground">
<terrain size="96" resolution="97" file="ground.terrain"/>
</node></diorama>`

// version1.terrain is frozen: every later Diorama must read it, whatever becomes of the brushes that made it.
func TestTerrainReadsTheFrozenSample(t *testing.T) {
	sample, err := os.ReadFile("testdata/version1.terrain")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"a/level.xml": {Data: []byte(sampleScene)}, "a/Ground.Terrain": {Data: sample}}
	w, err := engine.Load(files, "a/level.xml")
	if err != nil {
		t.Fatal(err)
	}
	o, got, _ := engine.First[scene.Terrain](w, nil)
	heights := map[[2]float64]float64{{16, -10}: 3, {22, -10}: 1.5, {10, -8}: 1.378, {16, -1}: 0.469, {-20, -10}: 0}
	for at, want := range heights {
		if height := got.HeightAt(at[0], at[1]); math.Abs(height-want) > 1e-3 {
			t.Errorf("the height at %v is %v, want %v", at, height, want)
		}
	}
	found := false
	for id := range o.Solids() {
		mesh := w.Solids().Solid(id).Mesh
		for v, p := range mesh.Positions {
			found = found || p[0] == -30 && p[2] == 40 && mesh.Colours[v][0] > 180
		}
	}
	if !found {
		t.Error("the sample's sand is missing")
	}
}

func TestTerrainWithABadFileOpensAndKeepsIt(t *testing.T) {
	good, err := os.ReadFile("testdata/version1.terrain")
	if err != nil {
		t.Fatal(err)
	}
	with := func(at int, b byte) []byte { return bytes.Join([][]byte{good[:at], {b}, good[at+1:]}, nil) }
	for cause, content := range map[string][]byte{
		"no such file": nil, "not a Diorama terrain": []byte("<html>"),
		"is cut short": good[:len(good)-1], "cut short": good[:9],
		"checksum": with(99, ^good[99]), "version 2": with(8, 2),
	} {
		s := newSite(t)
		s.must(os.WriteFile(s.dir+"/level.xml", []byte(sampleScene), 0o666))
		if content != nil {
			s.must(os.WriteFile(s.dir+"/ground.terrain", content, 0o666))
		}
		s = s.open("level.xml")
		w := engine.NewWorld(engine.NewLibrary(resources.Options{FS: asset.Disk{}}), s.scene, s.dir+"/level.xml")
		w.Placeholders = true
		w.Settle()
		p := w.Problems()
		if len(p) != 1 || !strings.Contains(p[0].Error(), "ground.terrain") || !strings.Contains(p[0].Message, cause) {
			t.Errorf("the problems are %v, want %q", p, cause)
		}
		if w.Solids().Len() != 1 || !w.LookOf(0).Placeholder() {
			t.Errorf("%s: there is no placeholder", cause)
		}
		s.raise()
		s.wantWritten("level.xml", func() { s.save("level.xml") })

		s.must(os.WriteFile(s.dir+"/ground.terrain", good, 0o666))
		w.Library().Reload(s.dir + "/ground.terrain")
		w.Settle()
		if len(w.Problems()) > 0 || w.Measure().Bounds.Max[1] != 3 {
			t.Errorf("%s: the restored file gives %v, with problems %v", cause, w.Measure(), w.Problems())
		}
		saved, _ := scene.First[scene.Terrain](s.open("level.xml").scene.File().Nodes[0].Entries)
		if saved.HeightAt(16, -10) != 3 {
			t.Errorf("%s: the save lost the reference", cause)
		}
	}
}
