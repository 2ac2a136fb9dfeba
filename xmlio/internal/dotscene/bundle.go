package dotscene

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/formats"
	"diorama/xmlio/internal/replace"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl32"
)

// bundle is the files that go beside a DotScene. They lie in one folder, since Ogre finds files by their bare names.
// The names of generated files start with the scene's, and they may replace an earlier export's.
// Copied files never replace anything.
type bundle struct {
	Export
	values
	dir, stem string
	root      *etree.Element
	// there finds meshes from the new scene's folder, as a reader of it will.
	there *formats.OgreResources
	files []replace.File
	// stored holds the content of files by their base names in lower case, for file systems that ignore it.
	stored map[string][]byte
	tried  names
	// meshes has the meshFile of each mesh so far, by what it was made from.
	meshes        map[string]string
	textures      map[string]texture
	materials     map[look]asset.Surface
	materialNames names
	script        []byte
	// borrowed are the textures of the materials that entities name.
	borrowed []string
}

func newBundle(e Export, name string, root *etree.Element) *bundle {
	return &bundle{
		Export:        e,
		values:        values{name: name},
		dir:           slash.Dir(name),
		stem:          plain(strings.TrimSuffix(path.Base(name), path.Ext(name))),
		root:          root,
		there:         newEntities(asset.Disk{}, name, root).resources,
		stored:        map[string][]byte{},
		tried:         names{},
		meshes:        map[string]string{},
		textures:      map[string]texture{},
		materials:     map[look]asset.Surface{},
		materialNames: names{},
	}
}

var awkward = regexp.MustCompile(`[^\pL\pN_-]+`)

// plain returns a name that is one word in a script, and a file's name on any system.
func plain(name string) string {
	runes := []rune(awkward.ReplaceAllString(name, "_"))
	return string(runes[:min(len(runes), 30)])
}

// store adds a generated file under a free name, and returns that name.
func (b *bundle) store(label, extension string, data []byte) string {
	for stem := b.stem + "_" + plain(label); ; {
		// Number the name regardless of letter case, but keep the stem's own case.
		lower := strings.ToLower(stem + extension)
		base := stem + b.tried.unique(lower, "_")[len(lower):] + extension
		if _, taken := b.stored[strings.ToLower(base)]; !taken && !b.IsInput(slash.Join(b.dir, base)) {
			b.add(base, data)
			return base
		}
	}
}

func (b *bundle) add(base string, data []byte) {
	b.stored[strings.ToLower(base)] = data
	b.files = append(b.files, replace.File{Name: slash.Join(b.dir, base), Data: data})
}

// copy puts one of Ogre's files beside the scene under its own name, and reports false if another file has that.
func (b *bundle) copy(name string, data []byte) bool {
	base := path.Base(name)
	if other, taken := b.stored[strings.ToLower(base)]; taken {
		return bytes.Equal(other, data)
	}
	if _, err := os.Lstat(slash.Join(b.dir, base)); err == nil {
		old, err := asset.ReadFile(asset.Disk{}, slash.Join(b.dir, base))
		return err == nil && bytes.Equal(old, data)
	}
	b.add(base, data)
	return true
}

// borrow copies scripts and textures. Those that are missing have been reported when they were looked for.
func (b *bundle) borrow(files []string) {
	slices.Sort(files)
	for _, name := range slices.Compact(files) {
		if data, err := asset.ReadFile(b.FS, name); err == nil && !isOgreMesh(name) && !b.copy(name, data) {
			b.warnf(nil, "%s is not copied, since another file of that name is beside the scene", name)
		}
	}
}

func isOgreMesh(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".xml"), ".mesh")
}

var submeshNumber = regexp.MustCompile(`(~\d+)+$`)

// ogreMesh returns the meshFile for a mesh that came from Ogre and was written as ref, with its own materials.
func (b *bundle) ogreMesh(src, ref string, shapes []asset.Object) string {
	base := path.Base(src)
	if strings.EqualFold(path.Ext(base), ".xml") {
		base = base[:len(base)-len(".xml")]
	}
	if !strings.EqualFold(path.Base(asset.Join(".", ref)), base) {
		// The node has been given another mesh since.
		ref = base
	}
	if len(shapes) == 0 {
		b.warnf(nil, "%s is named, but is missing, unreadable or empty, and is not copied", base)
		return ref
	}
	if file, done := b.meshes[src]; done {
		return file
	}
	data, err := asset.ReadFile(b.FS, src)
	isBinary, isThere := err == nil && base == path.Base(src), b.there.Mesh(ref) == src
	b.meshes[src] = ref
	if isBinary && isThere {
		// Ogre is case-sensitive, and searches only the folders that the game gives it.
		if path.Base(ref) != base || !strings.HasSuffix(src, "/"+ref) {
			b.meshes[src] = base
		}
		return b.meshes[src]
	}
	model, err := formats.ReadModel(b.FS, src, nil)
	if err == nil && !isThere {
		files := model.Files
		for _, s := range model.Objects[0].Surfaces {
			files = append(files, s.Material.Texture.Name)
		}
		b.borrow(files)
		if len(model.Problems) > 0 {
			b.warnf(nil, "%s is copied with only the files that Diorama shows it with, and may need more: %s",
				base, model.Problems[0].Message)
		}
	}
	if err == nil && !isBinary {
		// Ogre cannot load a .mesh.xml, so convert it to binary.
		for i := range model.Objects[0].Surfaces {
			s := &model.Objects[0].Surfaces[i]
			s.MaterialName = submeshNumber.ReplaceAllString(s.MaterialName, "")
			s.Material = asset.Material{Diffuse: mgl32.Vec3{1, 1, 1}, Opacity: 1}
		}
		data, err = formats.EncodeOgreMesh(model)
	}
	b.meshes[src] = base
	if err != nil {
		b.failf(nil, "%v", asset.ProblemOf(src, err))
	} else if !b.copy(base, data) {
		b.meshes[src] = b.store(strings.TrimSuffix(base, path.Ext(base)), ".mesh", data)
	}
	return b.meshes[src]
}

// newMesh returns the meshFile for some shapes. The same shapes get the same file.
func (b *bundle) newMesh(label string, shapes []asset.Object) string {
	var key []byte
	for _, o := range shapes {
		for i := range o.Surfaces {
			o.Surfaces[i] = b.material(o.Surfaces[i])
			key = fmt.Appendf(key, "%p %s %v\n", o.Surfaces[i].Mesh, o.Surfaces[i].MaterialName, o.Local)
		}
	}
	file, done := b.meshes[string(key)]
	if !done && b.err == nil {
		data, err := formats.EncodeOgreMesh(&asset.Model{Objects: shapes})
		if err != nil {
			b.failf(nil, "%s: %v", label, err)
		}
		file = b.store(cmp.Or(label, "mesh"), ".mesh", data)
		b.meshes[string(key)] = file
	}
	return file
}

// finish adds the script of the new materials. If the export goes to another folder than the scene's,
// it also copies the scripts and textures that entities name.
func (b *bundle) finish(scripts []string) {
	if slash.Dir(b.Name) != b.dir {
		b.borrow(slices.Concat(scripts, b.borrowed))
		if part(b.root, "terrain", "terrainGroup") != nil {
			b.warnf(nil, "the pages of Ogre's terrain are named, but not copied")
		}
	}
	if len(b.script) > 0 {
		item := ensure(b.root, "externals").CreateElement("item")
		item.CreateAttr("type", "material")
		item.CreateElement("file").CreateAttr("name", b.store("materials", ".material", b.script))
	}
}
