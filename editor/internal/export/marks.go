package export

import (
	"bytes"
	"path"
	"regexp"
	"strings"
)

// AC3D and DotScene files do not say what made them, so a project's exports get these.
const (
	ac3dMark     = "OBJECT world\nname \"Exported by Diorama\"\n"
	dotSceneMark = "<!-- Exported by Diorama -->"
)

var gltfMark = regexp.MustCompile(`"generator"\s*:\s*"Diorama"`)

// marks tell Diorama's exports from other files, by extension. git may have changed the ends of their lines.
var marks = map[string]*regexp.Regexp{
	".glb":   gltfMark,
	".gltf":  gltfMark,
	".json":  regexp.MustCompile(`^\s*\{\s*"version"\s*:\s*\d+\s*,(?s:.*?)"objects"\s*:`),
	".ac":    regexp.MustCompile(strings.ReplaceAll(ac3dMark, "\n", `\r?\n`)),
	".scene": regexp.MustCompile(dotSceneMark),
}

// IsMarked reports whether a file's content is that of an export with [Options.Marked].
func IsMarked(name string, content []byte) bool {
	mark := marks[strings.ToLower(path.Ext(name))]
	return mark != nil && mark.Match(content)
}

// withMark returns an export's content in a form that [IsMarked] knows. glTF and the list are that already.
func withMark(name string, content []byte) []byte {
	switch strings.ToLower(path.Ext(name)) {
	case ".ac":
		return bytes.Replace(content, []byte("\nOBJECT world\n"), []byte("\n"+ac3dMark), 1)
	case ".scene":
		return append(content, dotSceneMark+"\n"...)
	}
	return content
}
