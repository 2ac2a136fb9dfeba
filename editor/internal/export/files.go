package export

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"diorama/engine"
	"diorama/resources/asset"
	"diorama/xmlio"
)

// Inputs are files that must not be overwritten, by size. Links give a file many names, so names will not do.
type Inputs map[int64][]os.FileInfo

// InputsOf returns the files that a world was read from, and some more.
func InputsOf(w *engine.World, more ...string) Inputs {
	in := Inputs{}
	for _, name := range slices.Concat(w.Library().Files(), w.Files(), w.Scene().File().Sources, []string{w.Name}, more) {
		if info, err := os.Stat(name); err == nil {
			in[info.Size()] = append(in[info.Size()], info)
		}
	}
	return in
}

// Refuse returns an error if a name leads to one of the inputs.
func (in Inputs) Refuse(name string) error {
	info, err := os.Stat(name)
	if err == nil && slices.ContainsFunc(in[info.Size()], func(input os.FileInfo) bool { return os.SameFile(info, input) }) {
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

// add returns the name that a file gets. The user chose none of these names, so a
// texture replaces nothing. A buffer is named after the model, and replaces the last export's.
func (s *sideFiles) add(base string, data []byte) string {
	extension := path.Ext(base)
	for n, try := 2, base; ; n, try = n+1, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(base, extension), n, extension) {
		name := path.Join(s.dir, try)
		if s.taken[strings.ToLower(try)] {
			if slices.ContainsFunc(s.files, func(f xmlio.Output) bool { return f.Name == name && bytes.Equal(f.Data, data) }) {
				return try
			}
			continue
		}
		if old, err := asset.ReadFile(asset.Disk{}, name); err == nil && bytes.Equal(old, data) {
			return try
		}
		if _, err := os.Lstat(name); err != nil || extension == ".bin" && s.inputs.Refuse(name) == nil {
			s.taken[strings.ToLower(try)], s.files = true, append(s.files, xmlio.Output{Name: name, Data: data})
			return try
		}
	}
}
