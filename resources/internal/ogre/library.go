package ogre

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"
)

// The limits on scripts. maxSteps limits the statements in one library's materials, inherited ones included.
const (
	maxScriptSize = 16 << 20
	maxScriptText = 4 * maxScriptSize
	maxWords      = 3_000_000
	maxLayers     = 64
	maxSteps      = 20_000_000
)

// scriptFolders are where projects keep their scripts, from the folder of a mesh or a scene.
var scriptFolders = []string{".", "materials", "materials/scripts", "../materials", "../materials/scripts", ".."}

// Library finds materials by name among the scripts near a file. It parses only those that mention a name.
type Library struct {
	src     *source.Source
	folders []string
	// unread are the scripts that have not been looked at, and waiting those that are not parsed yet.
	unread             []string
	waiting            []script
	listed             bool
	size, words, steps int
	blocks             map[blockName]*statement
	globals            map[string]string
	looks              map[string]*Look
}

type script struct{ file, text string }

type blockName struct{ keyword, name string }

// NewLibrary returns the library of the scripts in some folders, and of those near src's file.
func NewLibrary(src *source.Source, folders []string) *Library {
	folders = slices.Clone(folders)
	for _, folder := range scriptFolders {
		folders = append(folders, slash.Join(slash.Dir(src.Name), folder))
	}
	return &Library{
		src: src, folders: append(folders, src.SearchPaths()...),
		blocks: map[blockName]*statement{}, globals: map[string]string{}, looks: map[string]*Look{},
	}
}

// Material returns the material that is named at a place, or else the default one and false.
func (l *Library) Material(at source.Place, name string) (Look, bool) {
	look, known := l.looks[name]
	// The first two are built into Ogre.
	if !known && name != "BaseWhite" && name != "BaseWhiteNoLighting" && name != "" {
		if block := l.find(blockName{"material", name}); block == nil {
			l.src.Warnf(at, `material "%.80s" is in no .material file nearby; others may be missing too`, name)
		} else if resolved, err := l.resolve(block); err != nil {
			l.src.Report(asset.ProblemOf(block.at.File, err))
		} else {
			look = &resolved
		}
		l.looks[name] = look
	}
	if look == nil {
		return Look{Material: asset.DefaultMaterial()}, false
	}
	return *look, true
}

func (l *Library) find(name blockName) *statement {
	if !l.listed {
		l.list(name.name)
	}
	for i := 0; l.blocks[name] == nil && l.steps <= maxSteps && (i < len(l.waiting) || l.readNext()); i++ {
		s := &l.waiting[i]
		l.steps += 1 + len(s.text)/256
		if strings.Contains(s.text, name.name) {
			l.parse(*s)
			s.text = ""
		}
	}
	return l.blocks[name]
}

// list finds the scripts. It puts first those named after the file or the material, which usually define it.
func (l *Library) list(material string) {
	stem, _, _ := strings.Cut(path.Base(l.src.Name), ".")
	var likely, others []string
	seen := map[string]bool{}
	for _, folder := range l.folders {
		for _, name := range l.src.List(folder, ".material") {
			switch base := path.Base(name); {
			case seen[name] || len(seen) >= source.MaxReferences:
			case strings.EqualFold(base, stem+".material") || strings.EqualFold(base, material+".material"):
				likely = append(likely, name)
			default:
				others = append(others, name)
			}
			seen[name] = true
		}
	}
	l.unread = append(likely, others...)
	l.listed = true
}

// readNext moves one script from l.unread to l.waiting, and reports whether there was one.
func (l *Library) readNext() bool {
	for len(l.unread) > 0 {
		name := l.unread[0]
		l.unread = l.unread[1:]
		data, err := l.src.Peek(name, maxScriptSize)
		l.size += len(data)
		if l.size > maxScriptText {
			l.src.Warnf(l.src.At(0), "the .material files nearby hold more than %d MiB; the rest are not searched",
				maxScriptText>>20)
			l.unread = nil
			return false
		}
		if err == nil && len(bytes.TrimSpace(data)) == 0 {
			continue
		} else if err == nil {
			data, err = lines.DecodeWithConflicts(name, data)
		}
		if err == nil {
			l.waiting = append(l.waiting, script{name, string(data)})
			return true
		}
		// This is only a warning, since the model may not use the script.
		p := asset.ProblemOf(name, err)
		l.src.Report(asset.Warnf(p.File, p.Line, "%s", p.Message))
	}
	return false
}

func (l *Library) parse(s script) {
	l.src.Depend(s.file)
	statements, err := parseScript(s.file, s.text, &l.words)
	if conflict, found := lines.Conflict(s.file, []byte(s.text)); found {
		err = conflict
	}
	if err != nil {
		l.src.Report(asset.ProblemOf(s.file, err))
		return
	}
	for _, st := range statements {
		if st.keyword == "abstract" && len(st.values) > 0 {
			st.keyword, st.values = strings.ToLower(st.values[0]), st.values[1:]
		}
		if name := (blockName{st.keyword, strings.Join(st.values, " ")}); st.isBlock && l.blocks[name] == nil {
			l.blocks[name] = st
		} else if st.keyword == "set" && len(st.values) > 1 {
			l.globals[st.values[0]] = strings.Join(st.values[1:], " ")
		}
	}
}
