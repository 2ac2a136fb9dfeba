package formats

import (
	"bytes"
	"io/fs"
	"regexp"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/internal/gltf"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/obj"
	"diorama/resources/internal/source"
)

// The statements that name a file. The first group that matches is the name.
var (
	ac3dTexture = regexp.MustCompile(`(?i)^\s*texture\s+(?:"(.*)"|(.+?)(?:\s+base)?\s*$)`)
	objLibrary  = regexp.MustCompile(`(?i)^\s*mtllib\s+(.+?)` + objLineEnd)
	mtlMap      = regexp.MustCompile(`(?i)^\s*(?:map_\w+|bump|norm)\s+` +
		`(?:` + mtlOption + `\s+)*(.+?)(?:\s+` + mtlOption + `)*` + objLineEnd)
)

// objLineEnd matches the end of a line and any comment there. After a name, only a # between spaces starts one.
const objLineEnd = `\s*(?: # .*\s*)?$`

// The options of a texture map, which take either up to three numbers or one word.
const (
	mtlNumbersOption = `(?:s|o|t|mm)(?:\s+[-+]?[.\d]+(?:e[-+]?\d+)?){1,3}`
	mtlWordOption    = `(?:clamp|bm|blendu|blendv|boost|cc|imfchan|texres|type|colorspace)\s+\S+`
	mtlOption        = `-(?:` + mtlNumbersOption + `|` + mtlWordOption + `)`
)

// CanRelink reports whether [Relink] can rewrite a model's format.
func CanRelink(name string) bool {
	switch extension(name) {
	case "ac", "acc", "obj", "gltf", "glb":
		return true
	}
	return false
}

// Relink prepares a model for being copied with the files that it needs. moved returns the name of a file's
// copy, or "" if it has none. If paths in the model or in its material libraries must change to reach the
// copies, the result has that file's new content under the original's name. Apart from paths, only the form
// of the text changes: it becomes UTF-8, and a glTF's JSON is laid out anew.
func Relink(fsys fs.FS, name string, searchPaths []string, moved func(name string) string) (map[string][]byte, error) {
	r := relinker{fsys, source.New(fsys, name, searchPaths), moved, map[string][]byte{}}
	var err error
	switch extension(name) {
	case "ac", "acc":
		err = r.text(name, ac3dTexture, r.texture)
	case "obj":
		err = r.obj(name)
	case "gltf", "glb":
		var data []byte
		data, err = r.src.Read(name)
		if err != nil {
			return nil, err
		}
		data, err = gltf.Relink(r.src, data, func(ref, found string) string { return r.refer(name, ref, found) })
		if data != nil {
			r.rewritten[name] = data
		}
	}
	return r.rewritten, err
}

type relinker struct {
	fsys      fs.FS
	src       *source.Source
	moved     func(string) string
	rewritten map[string][]byte
}

// refer returns what ref should become in the copy of file. found is the file that ref resolved to, or "".
func (r relinker) refer(file, ref, found string) string {
	if found == "" {
		return ref
	}
	dir, to := slash.Dir(r.moved(file)), r.moved(found)
	if direct := asset.Relative(dir, to); to != "" && asset.Join("", ref) != direct {
		return direct
	}
	return ref
}

func (r relinker) texture(file, ref string) string {
	return r.refer(file, ref, r.src.Texture(source.Place{File: file}, ref))
}

func (r relinker) obj(name string) error {
	model, err := ReadModel(r.fsys, name, nil)
	if err != nil {
		return err
	}
	for _, library := range model.Files {
		// Ignore errors: model.Files also lists missing files, and a bad library is copied as it is.
		if !IsImage(library) {
			_ = r.text(library, mtlMap, r.texture)
		}
	}
	return r.text(name, objLibrary, func(file, line string) string {
		at := source.Place{File: file}
		refs, changed := obj.LibraryNames(r.src, at, line), false
		for i, ref := range refs {
			refs[i] = r.refer(file, ref, r.src.Find(at, ref))
			changed = changed || refs[i] != ref
		}
		if !changed {
			return line
		}
		return strings.Join(refs, " ")
	})
}

// text replaces the file name in each line of file that matches statement.
func (r relinker) text(file string, statement *regexp.Regexp, replace func(file, ref string) string) error {
	data, err := r.src.Read(file)
	if err == nil {
		data, err = lines.DecodeWithConflicts(file, data)
	}
	if err != nil {
		return err
	}
	var out []byte
	copied, end := 0, 0
	for line := range bytes.Lines(data) {
		start := end
		end += len(line)
		groups := statement.FindSubmatchIndex(line)
		if groups == nil {
			continue
		}
		groups = groups[2:]
		if groups[0] < 0 {
			groups = groups[2:]
		}
		from, to := start+groups[0], start+groups[1]
		if to-from > 2 && data[from] == '"' && bytes.IndexByte(data[from+1:to], '"') == to-from-2 {
			from, to = from+1, to-1
		}
		if ref := string(data[from:to]); ref != "" {
			if changed := replace(file, ref); changed != ref {
				out = append(out, data[copied:from]...)
				out = append(out, changed...)
				copied = to
			}
		}
	}
	if out != nil {
		r.rewritten[file] = append(out, data[copied:]...)
	}
	return nil
}
