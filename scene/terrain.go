package scene

import (
	"fmt"
	"io/fs"

	"diorama/icons"
	"diorama/resources"
	"diorama/resources/asset"
	"diorama/scene/internal/relief"

	"github.com/go-gl/mathgl/mgl32"
)

// Terrain is a square height field, centred on its node. Its ground is its source, with
// whatever has been sculpted and painted on top. Changing its fields keeps the sculpting.
type Terrain struct {
	Size       float64 `field:"size" unit:"m" min:"0.1" max:"100000" step:"0.5" help:"The length of a side. Sculpting stretches with it."`
	Resolution int     `field:"resolution" min:"2" max:"2049" step:"1" help:"The number of heights along a side, such as 129, 257, 513 or 1025."`
	Source     string  `field:"source" options:"flat,noise,image" help:"What the ground is before it is sculpted."`
	Height     float64 `field:"height" unit:"m" min:"0" max:"100000" step:"0.1" when:"source=noise|image" help:"The source lies between the node and this height above it."`
	Seed       int     `field:"seed" min:"0" max:"2147483647" step:"0.1" when:"source=noise"`
	Roughness  float64 `field:"roughness" min:"0" max:"1" when:"source=noise" help:"From rolling hills to crags."`
	Image      Asset   `field:"image" asset:"heights" when:"source=image" help:"A grey PNG, best with 16 bits, or a raw .r16. Its top is towards -Z."`
	Layer1     Asset   `field:"layer1" label:"Layer 1" asset:"texture" help:"What unpainted ground shows. Empty is grass."`
	Layer2     Asset   `field:"layer2" label:"Layer 2" asset:"texture" help:"Empty is earth."`
	Layer3     Asset   `field:"layer3" label:"Layer 3" asset:"texture" help:"What unpainted cliffs show. Empty is rock."`
	Layer4     Asset   `field:"layer4" label:"Layer 4" asset:"texture" help:"Empty is sand."`
	Tiling     float64 `field:"tiling" unit:"m" min:"0.01" step:"0.05" help:"The distance after which the layers' textures repeat."`
	Cliff      float64 `field:"cliff" unit:"°" min:"0" max:"90" step:"0.25" help:"Unpainted ground that is steeper than this shows layer 3."`
	File       Asset   `field:"file" label:"Sculpting" help:"Where the sculpting and paint are kept. Saving the scene names it."`
	// No source is called "none", so the inspector never shows Revision.
	Revision string `field:"revision" when:"source=none" help:"Changes with the sculpting, so that version control sees it."`

	sculpt *relief.Sculpt
	// picture is the height map that was read from the file pictureName. It is stale if Image has changed since.
	pictureName Asset
	picture     *relief.Picture
	// surface is derived. It is nil where the fields above say all that there is to know.
	surface *terrainSurface
}

// NewTerrain returns level ground, 256 m square with a height every metre.
func NewTerrain() Terrain {
	return Terrain{Size: 256, Resolution: 257, Source: "flat", Height: 30, Roughness: 0.5, Tiling: 4, Cliff: 35}
}

func init() {
	Register(NewTerrain(), Info{Icon: icons.Terrain, Help: "Ground that can be sculpted and painted."})
}

// Element implements [Component].
func (Terrain) Element() string { return "terrain" }

func (t Terrain) ground() *relief.Ground {
	g := &relief.Ground{Sculpt: t.sculpt, Recipe: relief.Recipe{
		Size: max(t.Size, 0.1), Resolution: max(2, min(t.Resolution, relief.MaxResolution)),
		Height: t.Height, Cliff: t.Cliff,
		Noise: t.Source == "noise", Seed: t.Seed, Roughness: t.Roughness,
	}}
	if t.usesImage() && !t.lacksImage() {
		g.Picture = t.picture
	}
	return g
}

// HeightAt returns the height of the ground at a point, all in the node's space. Beyond
// the edge it is that of the edge. An image counts once [Terrain.Read] or [Terrain.Sculpted] has taken it in.
// The terrain of an object in a world has that image, and also the grades of paths.
func (t Terrain) HeightAt(x, z float64) float64 { return t.shownGround().HeightAt(x, z) }

// Load implements [Loadable].
func (t Terrain) Load(list *resources.List) {
	for _, texture := range t.layers() {
		list.Add(resources.Texture, texture, 1)
	}
	if t.fromFiles() {
		source := &resources.Source{Label: t.label(), Reads: true, Read: t.loadFiles}
		list.Put(resources.Entry{Key: t.key(), Change: 1, Source: source})
		if t.surface == nil {
			return
		}
	}
	for _, chunk := range t.shownGround().Chunks() {
		// A chunk that a dab has replaced is not worth keeping: undo builds it again from the sculpting.
		source := *chunk.Entry.Source
		source.Transient = true
		entry := chunk.Entry
		entry.Source = &source
		list.Put(entry)
	}
}

// Render implements [Renderable].
func (t Terrain) Render(c Canvas) {
	var chunks []*relief.Chunk
	if t.surface != nil {
		complain(c, t.surface.fault)
	}
	if !t.fromFiles() || t.surface != nil {
		chunks = t.shownGround().Chunks()
	} else if data, ok := resources.DataOf[*terrainData](c.Resource(t.key())); ok {
		chunks = data.chunks
	}
	for _, chunk := range chunks {
		c.Draw(DrawItem{Piece: &chunk.Piece})
	}
}

// Layers are textures that a mesh blends by its [asset.Mesh.Weights], instead of showing its colours.
// The zero value is none.
type Layers struct {
	Textures [4]string
	// Colours, in linear light, stand in for the textures that are empty or missing.
	Colours [4]mgl32.Vec3
	// Tiling is the span of texture coordinates after which the textures repeat.
	Tiling float32
}

func (t Terrain) layers() [relief.Layers]string {
	return [...]string{string(t.Layer1), string(t.Layer2), string(t.Layer3), string(t.Layer4)}
}

var layerColours = func() (linear [relief.Layers]mgl32.Vec3) {
	for l, colour := range relief.Colours {
		linear[l] = Colour(colour).Linear()
	}
	return linear
}()

// SetMaterial implements [HasMaterial]. The layers are no part of the meshes, so changing one rebuilds none.
func (t Terrain) SetMaterial(name string, s *Shading) {
	if name == relief.MaterialName && t.layers() != [relief.Layers]string{} {
		s.Layers = Layers{t.layers(), layerColours, float32(t.Tiling)}
	}
}

func (t Terrain) usesImage() bool   { return t.Source == "image" && t.Image != "" }
func (t Terrain) lacksImage() bool  { return t.usesImage() && t.pictureName != t.Image }
func (t Terrain) lacksSculpt() bool { return t.File != "" && t.sculpt == nil }

// fromFiles reports whether the ground is a resource that a worker reads, so that its files
// are watched and their faults reported. Sculpted ground cannot wait for a worker at each dab.
func (t Terrain) fromFiles() bool {
	return t.lacksImage() || t.lacksSculpt() || t.usesImage() && t.sculpt == nil
}

func (t Terrain) key() resources.Key {
	identity := fmt.Appendf(nil, "%v %q %q %q %x", t.ground().Recipe, t.Source, t.Image, t.File, t.sculpt.Sum())
	return resources.Key{Type: resources.Model, Name: asset.ContentName(identity)}
}

func (t Terrain) label() string {
	if t.lacksSculpt() {
		return string(t.File) + "#terrain"
	}
	return string(t.Image) + "#terrain"
}

// terrainData is a terrain with its files read.
type terrainData struct {
	whole  Terrain
	chunks []*relief.Chunk
}

// Bytes implements [resources.Data]. The chunks are resources with sizes of their own.
func (d *terrainData) Bytes() int64 { return d.whole.picture.Bytes() }

func (t Terrain) loadFiles(fsys fs.FS) (loaded resources.Loaded, err error) {
	if t.usesImage() {
		t.pictureName = "" // The image is read again, since this may be a reload.
		loaded.Files = []string{string(t.Image)}
	}
	if t.lacksSculpt() {
		loaded.Files = append(loaded.Files, string(t.File))
	}
	t, err = t.Read(fsys)
	if err != nil {
		return loaded, err
	}
	data := &terrainData{t, t.ground().Chunks()}
	for _, chunk := range data.chunks {
		loaded.Needs.Put(chunk.Entry)
	}
	loaded.Data = data
	return loaded, nil
}
