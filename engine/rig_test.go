package engine_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"diorama/engine"
	"diorama/picking"
	"diorama/resources"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/google/go-cmp/cmp"
)

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// texts are files by name. Scene files leave out their root element, so that their first node is on line 1.
type texts map[string]string

// panelOBJ is a one-metre square that faces +Z, with the material "paint".
const panelOBJ = "mtllib paint.mtl\no Panel\nusemtl paint\nv -.5 -.5 0\nv .5 -.5 0\nv .5 .5 0\nv -.5 .5 0\nf 1 2 3 4\n"

// fencePNG is a texture whose left half is a hole.
func fencePNG() string {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	img.Pix[7] = 255
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, img)
	return encoded.String()
}

// worldRig is the world of main.xml, over files in memory. Its workers run at once, and their results wait for an update.
type worldRig struct {
	*engine.World
	t       testing.TB
	files   fstest.MapFS
	reads   []string
	written time.Time
}

// Open and ReadFile make the rig a file system that lists what is read.
func (r *worldRig) Open(name string) (fs.File, error) { return r.files.Open(name) }

func (r *worldRig) ReadFile(name string) ([]byte, error) {
	r.reads = append(r.reads, name)
	return r.files.ReadFile(name)
}

func (r *worldRig) write(name, text string) {
	if strings.HasSuffix(name, ".xml") {
		text = "<diorama>" + text + "</diorama>"
	}
	r.written = r.written.Add(time.Second)
	r.files[name] = &fstest.MapFile{Data: []byte(text), ModTime: r.written}
}

func (r *worldRig) newLibrary() *engine.Library {
	return engine.NewLibrary(resources.Options{FS: r, Start: func(job func()) { job() }})
}

// newWorld returns a world that has not been updated. When the test ends, closing it must release everything.
func newWorld(t testing.TB, files texts) *worldRig {
	t.Helper()
	r := &worldRig{t: t, files: fstest.MapFS{}}
	for _, set := range []texts{{"panel.obj": panelOBJ, "paint.mtl": "newmtl paint\nKd 1 1 1\n", "fence.png": fencePNG()}, files} {
		for name, text := range set {
			r.write(name, text)
		}
	}
	r.World = engine.NewWorld(r.newLibrary(), scene.New(r.read("main.xml")), "main.xml")
	t.Cleanup(func() {
		r.Close()
		r.Update()
		same(t, "counts after closing", countsOf(r.World, resources.Texture), map[string]int{})
		same(t, "solids after closing", r.Solids().Len(), 0)
	})
	return r
}

func settledWorld(t testing.TB, files texts) *worldRig {
	t.Helper()
	r := newWorld(t, files)
	r.Settle()
	return r
}

func (r *worldRig) read(name string) *scene.File {
	r.t.Helper()
	f, err := xmlio.Read(r.files, name)
	if err != nil {
		r.t.Fatal(err)
	}
	return f
}

func (r *worldRig) change(name, text string) {
	r.write(name, text)
	r.Library().Reload(name)
	r.Settle()
}

func (r *worldRig) edit(f func(*scene.Transaction)) {
	r.t.Helper()
	if err := r.Scene().Edit("Edit", f); err != nil {
		r.t.Fatal(err)
	}
	r.Settle()
}

func (r *worldRig) node(name string) scene.Node {
	n, _ := r.Scene().Find(name)
	return n
}

// countsOf returns the count of each held resource, down to a type, by label.
func countsOf(w *engine.World, last resources.Type) map[string]int {
	counts := map[string]int{}
	for _, resource := range w.Library().Resources() {
		if resource.Count() > 0 && resource.Key().Type <= last {
			counts[resource.Label()] += resource.Count()
		}
	}
	return counts
}

func (r *worldRig) counts() map[string]int { return countsOf(r.World, resources.Forest) }

func messagesOf(w *engine.World) (messages []string) {
	for _, p := range w.Problems() {
		messages = append(messages, p.Error())
	}
	return messages
}

func (r *worldRig) takeReads() []string {
	reads := slices.Sorted(slices.Values(r.reads))
	r.reads = nil
	return reads
}

// seenAt returns the names and distances of what lies on a ray along -Z from z = 10.
func (r *worldRig) seenAt(x, y float64) string {
	var seen []string
	for _, hit := range r.PickAll(picking.Along(mgl64.Vec3{x, y, 10}, mgl64.Vec3{0, 0, -1})) {
		seen = append(seen, fmt.Sprintf("%s %.6g", hit.Object.Name(), hit.Distance))
	}
	return strings.Join(seen, ", ")
}

// line returns a node's line for a scene file.
func line(name, position, components string) string {
	return fmt.Sprintf("<node name=%q position=%q>%s</node>\n", name, position, components)
}

const (
	origin = "0 0 0"
	panel  = `<model src="panel.obj"/>`
)

func prefab(src string) string { return fmt.Sprintf("<prefab src=%q/>", src) }

func section(src string) string { return fmt.Sprintf(`<section src=%q load="10" unload="20"/>`, src) }
