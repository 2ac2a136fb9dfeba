package export

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/xmlio"
)

// Inputs are files that must not be overwritten, grouped by size. They are compared with os.SameFile,
// not by name, since links give a file many names.
type Inputs map[int64][]os.FileInfo

// InputsOf returns the files that a world was read from, and some more.
func InputsOf(w *engine.World, more ...string) Inputs {
	in := Inputs{}
	names := slices.Concat(w.Library().Files(), w.Files(), w.Scene().File().Sources, []string{w.Name}, more)
	for _, name := range names {
		if info, err := os.Stat(name); err == nil {
			in[info.Size()] = append(in[info.Size()], info)
		}
	}
	return in
}

// Refuse returns an error if a name leads to one of the inputs.
func (in Inputs) Refuse(name string) error {
	info, err := os.Stat(name)
	isSame := func(input os.FileInfo) bool { return os.SameFile(info, input) }
	if err == nil && slices.ContainsFunc(in[info.Size()], isSame) {
		return asset.Errorf(name, 0, "is one of the inputs, and will not be overwritten")
	}
	return nil
}

// sideFiles names the files that go beside an exported model.
type sideFiles struct {
	dir    string
	inputs Inputs
	// taken has the names in lower case, for file systems that ignore case.
	taken map[string]bool
	files []xmlio.Output
}

// add returns the name that a file gets: base, or base with a number. The user did not choose these names, so
// a texture never replaces another file. A .bin is named after the model, and replaces that of the last export.
func (s *sideFiles) add(base string, data []byte) string {
	extension := path.Ext(base)
	for n := 1; ; n++ {
		try := base
		if n > 1 {
			try = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(base, extension), n, extension)
		}
		name := slash.Join(s.dir, try)
		if s.taken[strings.ToLower(try)] {
			isSame := func(f xmlio.Output) bool { return f.Name == name && bytes.Equal(f.Data, data) }
			if slices.ContainsFunc(s.files, isSame) {
				return try
			}
			continue
		}
		if old, err := asset.ReadFile(asset.Disk{}, name); err == nil && bytes.Equal(old, data) {
			return try
		}
		if _, err := os.Lstat(name); err != nil || extension == ".bin" && s.inputs.Refuse(name) == nil {
			s.taken[strings.ToLower(try)] = true
			s.files = append(s.files, xmlio.Output{Name: name, Data: data})
			return try
		}
	}
}
