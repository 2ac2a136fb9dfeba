package resources_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"diorama/resources"
	"diorama/resources/asset"

	"github.com/google/go-cmp/cmp"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// disk is a file system that may change while workers read it, and that lists what they read.
type disk struct {
	mu    sync.Mutex
	files fstest.MapFS
	reads []string
}

func (d *disk) Open(name string) (fs.File, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.files.Open(name)
}

func (d *disk) ReadFile(name string) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.reads = append(d.reads, name)
	return d.files.ReadFile(name)
}

// write replaces a file, or removes it if content is empty.
func (d *disk) write(name, content string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.files[name] = (&fstest.MapFile{Data: []byte(content)})
	if content == "" {
		delete(d.files, name)
	}
}

// takeReads returns the files read since the last call, in order.
func (d *disk) takeReads() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	reads := d.reads
	d.reads = nil
	return strings.Join(reads, " ")
}

// triangles returns an AC3D model with a triangle of each width.
func triangles(texture string, widths ...int) string {
	text := "AC3Db\nMATERIAL \"m\" rgb 1 1 1 amb 1 1 1 emis 0 0 0 spec 0 0 0 shi 1 trans 0\n"
	text += fmt.Sprintf("OBJECT world\nkids %d\n", len(widths))
	for _, width := range widths {
		text += fmt.Sprintf("OBJECT poly\nname \"w%d\"\ntexture %q\n", width, texture)
		text += fmt.Sprintf("numvert 3\n0 0 0\n%d 0 0\n0 1 0\n", width)
		text += "numsurf 1\nSURF 0\nmat 0\nrefs 3\n0 0 0\n1 1 0\n2 0 1\nkids 0\n"
	}
	return text
}

// picture returns a PNG that decodes to 4·side² bytes.
func picture(side int) string {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, image.NewGray(image.Rect(0, 0, side, side)))
	return encoded.String()
}

// keyOf tells a file's type from its extension.
func keyOf(name string) resources.Key {
	types := map[string]resources.Type{
		".section": resources.Section,
		".prefab":  resources.Prefab,
		".ac":      resources.Model,
		".gltf":    resources.Model,
		".png":     resources.Texture,
	}
	return resources.Key{Type: types[strings.ToLower(path.Ext(name))], Name: name}
}

// listed is a prefab or a section, whose file is the names of what it needs.
type listed struct{ text string }

func (l *listed) Bytes() int64 { return int64(len(l.text)) }

// device is a GPU that fails the test if it is asked to delete what it does not hold.
type device struct {
	t       *testing.T
	held    map[resources.Handle]resources.Data
	uploads resources.Handle
	refuses bool
}

func (d *device) Upload(data resources.Data) (resources.Handle, error) {
	if d.refuses {
		return 0, errors.New("out of video memory")
	}
	d.uploads++
	d.held[d.uploads] = data
	return d.uploads, nil
}

func (d *device) Delete(h resources.Handle) {
	if d.held[h] == nil {
		d.t.Errorf("handle %d was deleted twice", h)
	}
	delete(d.held, h)
}

// rig is a manager over a fake disk and device. Unless it has real workers, its jobs wait to be stepped.
type rig struct {
	*resources.Manager
	t       *testing.T
	disk    *disk
	device  *device
	jobs    []func()
	ordered map[string]int
}

type rigOptions struct {
	realWorkers, headless bool
	textures              resources.TextureMode
}

func newRig(t *testing.T, o rigOptions) *rig {
	r := &rig{
		t:       t,
		disk:    &disk{files: fstest.MapFS{}},
		device:  &device{t: t, held: map[resources.Handle]resources.Data{}},
		ordered: map[string]int{},
	}
	for name, content := range map[string]string{
		"town.section": "bus.prefab truck.prefab sign.ac",
		"bus.prefab":   "wheel.ac wheel.ac",
		"truck.prefab": "wheel.ac",
		"wheel.ac":     triangles("tyre.png", 1, 2),
		"sign.ac":      triangles("sign.png", 3),
		"spare.ac":     triangles("tyre.png", 2, 4),
		"tyre.png":     picture(16),
		"sign.png":     picture(16),
		"sky.png":      picture(16),
	} {
		r.disk.write(name, content)
	}
	options := resources.Options{FS: r.disk, Headless: o.headless, Textures: o.textures}
	options.Scenes = func(k resources.Key) (loaded resources.Loaded, err error) {
		raw, err := asset.ReadFile(r.disk, k.Name)
		for _, name := range strings.Fields(string(raw)) {
			if name == "panic" {
				panic("index out of range")
			}
			loaded.Needs.Add(keyOf(name).Type, name, 1)
		}
		loaded.Data = &listed{string(raw)}
		return loaded, err
	}
	if !o.realWorkers {
		options.Start = func(job func()) { r.jobs = append(r.jobs, job) }
	}
	r.Manager = resources.NewManager(options)
	r.SetDevice(r.device)
	return r
}

// order hands in one list, written as "+bus.prefab -truck.prefab".
func (r *rig) order(changes string) {
	var list resources.List
	for _, word := range strings.Fields(changes) {
		change := map[byte]int{'+': 1, '-': -1}[word[0]]
		list.Add(keyOf(word).Type, word[1:], change)
		r.ordered[word[1:]] = max(0, r.ordered[word[1:]]+change)
	}
	r.Order(changes, &list)
}

// step runs one of the waiting jobs, and does not pump.
func (r *rig) step(i int) {
	job := r.jobs[i]
	r.jobs = slices.Delete(r.jobs, i, i+1)
	job()
}

// settle finishes every load and upload, as World.Settle does, and checks the counts.
func (r *rig) settle() {
	r.t.Helper()
	for r.Pump(); len(r.jobs) > 0; r.Pump() {
		r.step(0)
	}
	r.Wait()
	r.Upload(math.MaxInt64)
	r.recount()
}

func (r *rig) fill(changes string) {
	r.t.Helper()
	r.order(changes)
	r.settle()
}

func (r *rig) change(name, content string) {
	r.disk.write(name, content)
	r.Reload(name)
}

func (r *rig) get(name string) *resources.Resource { return r.Find(keyOf(name)) }

func (r *rig) tiers(names ...string) string {
	var tiers []string
	for _, name := range names {
		tier := resources.OnDisk
		if resource := r.get(name); resource != nil {
			tier = resource.Tier()
		}
		tiers = append(tiers, tier.String())
	}
	return strings.Join(tiers, " ")
}

func (r *rig) problems(name string) string { return fmt.Sprint(r.get(name).Problems()) }

// counts returns the count of everything that is held, by type and label.
func (r *rig) counts() map[string]int {
	counts := map[string]int{}
	for _, resource := range r.Resources() {
		if resource.Count() > 0 {
			counts[fmt.Sprint(resource.Key().Type, " ", resource.Label())] = resource.Count()
		}
	}
	return counts
}

// recount works out every count and total from the orders and the loaded data alone, and compares
// them with the manager's. They must agree even while loads are under way.
func (r *rig) recount() {
	r.t.Helper()
	counts := map[*resources.Resource]int{}
	var hold func(resource *resources.Resource, n int)
	hold = func(resource *resources.Resource, n int) {
		counts[resource] += n
		if counts[resource] == n {
			for _, need := range r.Needs(resource) {
				hold(need, 1)
			}
		}
	}
	for name, n := range r.ordered {
		if n > 0 {
			hold(r.get(name), n)
		}
	}
	bytesIn, onDevice := map[resources.Tier]int64{}, map[resources.Handle]resources.Data{}
	for _, resource := range r.Resources() {
		tier := resource.Tier()
		unheld := tier == resources.Sidelined || tier == resources.OnDisk
		if resource.Count() != counts[resource] || unheld != (counts[resource] == 0) {
			r.t.Fatalf("%s counts %d in the tier %v; a recount gives %d",
				resource.Label(), resource.Count(), tier, counts[resource])
		}
		for _, holder := range resource.Holders() {
			if holder.Tier() != resources.OnGPU || !slices.Contains(r.Needs(holder), resource) {
				r.t.Fatalf("%s does not hold %s", holder.Label(), resource.Label())
			}
		}
		bytesIn[tier] += resource.Bytes()
		if resource.Handle() != 0 {
			onDevice[resource.Handle()] = r.device.held[resource.Handle()]
		}
		uploaded := tier == resources.OnGPU && !r.Uploading() && len(resource.Problems()) == 0
		if uploaded && r.device.held[resource.Handle()] != resource.Data() {
			r.t.Fatalf("the device does not have the data of %s", resource.Label())
		}
	}
	stats := r.Stats()
	overBudget := !r.Busy() && stats.RAMBytes > r.Budgets().RAM
	if stats.GPUBytes != bytesIn[resources.OnGPU] || stats.RAMBytes != bytesIn[resources.Sidelined] || overBudget {
		r.t.Fatalf("the totals are %+v, for a budget of %d; a recount gives %v", stats, r.Budgets().RAM, bytesIn)
	}
	if !r.Uploading() && !maps.Equal(onDevice, r.device.held) {
		r.t.Fatalf("the device holds %d things, and the manager knows of %d", len(r.device.held), len(onDevice))
	}
}
