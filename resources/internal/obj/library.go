package obj

import (
	"path"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/polygons"
	"diorama/resources/internal/source"
)

// library is the materials of all the MTL files that a model names.
type library struct {
	src       *source.Source
	materials map[string]*material
	// folded has the same materials by their names in lower case.
	folded map[string]*material
	read   map[string]bool
	// complete is set if the model names libraries and all were read. Only then is an unknown material reported.
	complete bool
	// normalMaps says which of the bump maps so far hold normals.
	normalMaps map[string]bool
	// masked has the name of the embedded image for a colour map and a mask.
	masked map[[2]string]string
}

// readLibraries reads MTL files. One that is missing or bad is a problem, not
// an error: the shape is still worth showing.
func readLibraries(src *source.Source, refs []reference) *library {
	l := &library{
		src:        src,
		materials:  map[string]*material{},
		folded:     map[string]*material{},
		read:       map[string]bool{},
		complete:   len(refs) > 0,
		normalMaps: map[string]bool{},
		masked:     map[[2]string]string{},
	}
	seen := map[string]bool{"": true}
	for _, ref := range refs {
		at := src.At(ref.line)
		if seen[ref.name] {
			continue
		}
		for _, name := range LibraryNames(src, at, ref.name) {
			if len(seen) > source.MaxReferences {
				l.fail(asset.Errorf(at.File, at.Line, "%s", source.TooMany("material libraries", source.MaxReferences)))
				return l
			}
			if !seen[name] {
				seen[name] = true
				l.load(at, name)
			}
		}
		seen[ref.name] = true
	}
	return l
}

// LibraryNames splits what follows mtllib. A name may hold spaces, and ends at ".mtl".
func LibraryNames(src *source.Source, at source.Place, line string) []string {
	// Try the whole line as one name, unless it has a folder: Find would then match just the last of several names.
	if whole := unquote(line); !strings.ContainsAny(whole, `/\`) && src.Find(at, whole) != "" {
		return []string{whole}
	}
	var names []string
	start, end := 0, 0
	for word := range strings.FieldsSeq(line) {
		end += strings.Index(line[end:], word) + len(word)
		if strings.EqualFold(path.Ext(strings.Trim(word, `"`)), ".mtl") || end == len(line) {
			names = append(names, unquote(strings.TrimSpace(line[start:end])))
			start = end
		}
	}
	return names
}

func unquote(name string) string {
	if len(name) >= 2 && name[0] == '"' && name[len(name)-1] == '"' {
		return name[1 : len(name)-1]
	}
	return name
}

func (l *library) load(at source.Place, ref string) {
	name := l.src.Find(at, ref)
	if name == "" {
		missing := l.src.Missing(at, "material library", ref)
		// Renaming a pair of files leaves the old name inside the OBJ.
		twin := strings.TrimSuffix(path.Base(at.File), path.Ext(at.File)) + ".mtl"
		name = l.src.Find(at, twin)
		if name == "" || l.read[name] {
			l.fail(missing)
			return
		}
		l.src.Warnf(at, `%s; "%s" is used instead`, missing.Message, path.Base(name))
	}
	if l.read[name] {
		return
	}
	l.read[name] = true
	data, err := l.src.Read(name)
	if err == nil {
		err = l.parse(name, data)
	}
	if err != nil {
		l.fail(asset.ProblemOf(name, err))
	}
}

func (l *library) fail(p asset.Problem) {
	l.src.Report(p)
	l.complete = false
}

// resolve returns a material with its textures found, and whether the library has it.
func (l *library) resolve(ref reference) (asset.Material, polygons.Mapping, bool) {
	m := l.materials[ref.name]
	if m == nil {
		m = l.folded[strings.ToLower(ref.name)]
	}
	if m == nil {
		// Blender writes these two for faces with no material.
		if l.complete && ref.name != "" && ref.name != "(null)" && ref.name != "None" {
			l.src.Warnf(l.src.At(ref.line), `material "%.80s" is in no material library`, ref.name)
		}
		return asset.DefaultMaterial(), polygons.Unmapped, false
	}
	if m.resolved == nil {
		m.resolved = l.resolveMaps(m)
	}
	return m.resolved.look, m.resolved.mapping, true
}
