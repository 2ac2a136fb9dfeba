package export

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"diorama/resources/asset"
)

// engineTraits are how an engine's reader of glTF departs from the specification. The zero value does not.
type engineTraits struct {
	// lightFactor is what makes lights look as they do here. 0 counts as 1.
	lightFactor float64
	// shortIndices says that it cuts indices to 16 bits, and instances that it reads EXT_mesh_gpu_instancing.
	shortIndices, instances bool
	lacksJPEG               bool
	// misread returns what it would wrongly do with an object because of a name, or "". It may be nil.
	misread func(*asset.Object) string
}

var engines = map[string]engineTraits{
	"any": {},
	// Godot, and Unity's URP and HDRP, copy lux to a scale on which white is 1 and not π.
	"godot": {lightFactor: 1 / math.Pi, misread: misreadByGodot},
	"unity": {lightFactor: 1 / math.Pi, instances: true},
	// Bevy's camera is exposed for about a thousand times our light.
	"bevy":    {lightFactor: 1000},
	"threejs": {instances: true, misread: misreadByThree},
	"raylib":  {shortIndices: true, lacksJPEG: true},
}

func traitsFor(o Options) engineTraits {
	traits := engines[o.Engine]
	traits.lightFactor = cmp.Or(o.LightFactor, traits.lightFactor, 1)
	return traits
}

// warnOfNames reports the names that mean something to the engine.
func (e *exporter) warnOfNames() {
	if e.traits.misread == nil {
		return
	}
	for i := range e.out.Objects {
		if what := e.traits.misread(&e.out.Objects[i]); what != "" {
			e.lose(what, e.out.Objects[i].Name)
		}
	}
}

func misreadByThree(o *asset.Object) string {
	for i := 0; o.Fittings != nil && i < len(o.Fittings.Properties); i++ {
		switch o.Fittings.Properties[i].Name {
		case "pivot":
			return "three.js takes a property or type called pivot for a transform"
		case "name":
			return "three.js puts a property or type called name in the place of userData.name"
		}
	}
	return ""
}

// godotSuffix is a word that makes Godot's importer change what has it at the end of its name.
type godotSuffix struct{ word, effect string }

var (
	godotNodeSuffixes = []godotSuffix{
		{"noimp", "deletes the node"},
		{"colonly", "replaces the node with a collider"},
		{"convcolonly", "replaces the node with a collider"},
		{"col", "adds a collider"},
		{"convcol", "adds a collider"},
		{"rigid", "makes a rigid body"},
		{"navmesh", "replaces the node with a navigation region"},
		{"occonly", "replaces the node with an occluder"},
		{"occ", "adds an occluder"},
		{"vehicle", "makes a vehicle body"},
		{"wheel", "makes a vehicle's wheel"},
	}
	godotMaterialSuffixes = []godotSuffix{
		{"alpha", "makes the material transparent"},
		{"vcol", "makes the material show vertex colours"},
	}
)

func misreadByGodot(o *asset.Object) string {
	if s, found := suffixOf(o.Name, godotNodeSuffixes); found {
		return fmt.Sprintf("Godot takes %q in a name for a suffix, and %s", s.word, s.effect)
	}
	for i := range o.Surfaces {
		material := o.Surfaces[i].MaterialName
		if s, found := suffixOf(material, godotMaterialSuffixes); found {
			return fmt.Sprintf("Godot takes %q in %q for a suffix, and %s", s.word, material, s.effect)
		}
	}
	return ""
}

// godotSeparators are those that a suffix follows. Godot turns all but the first into underscores in a node's name.
const godotSeparators = `-_.:@/"%`

func suffixOf(name string, suffixes []godotSuffix) (godotSuffix, bool) {
	name = strings.TrimRightFunc(name, func(r rune) bool {
		return r <= ' ' || '0' <= r && r <= '9' || strings.ContainsRune(godotSeparators[1:], r)
	})
	if !strings.ContainsAny(name, godotSeparators+"$") {
		return godotSuffix{}, false
	}
	name = strings.ToLower(name)
	lastWord := name[strings.LastIndexAny(name, godotSeparators)+1:]
	at := slices.IndexFunc(suffixes, func(s godotSuffix) bool {
		return lastWord == s.word || strings.Contains(name, "$"+s.word)
	})
	if at < 0 {
		return godotSuffix{}, false
	}
	return suffixes[at], true
}
