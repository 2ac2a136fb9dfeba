package xmlio

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio/internal/mentions"
)

// readSideFiles has the bulky components of f take in their files. One that cannot be read keeps
// its name and does not stop the scene from opening: the world that shows it reports why.
func readSideFiles(fsys fs.FS, f *scene.File) {
	f.Nodes.ReplaceBulky(func(_ *scene.Record, c scene.Bulky) scene.Bulky {
		c, _ = c.ReadFiles(fsys)
		return c
	})
}

// StraySideFiles returns the side files in a folder on [asset.Disk] that no scene in that folder names.
func StraySideFiles(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // A folder that cannot be listed shows no files.
	for _, t := range scene.Types() {
		c, ok := t.Default.(scene.Bulky)
		if !ok {
			continue
		}
		named := sync.OnceValue(func() mentions.Set { return mentions.InFolder(folder, extensionOf(c), "") })
		for _, entry := range entries {
			name := slash.Join(folder, entry.Name())
			if !entry.IsDir() && strings.EqualFold(path.Ext(name), extensionOf(c)) && !named().Has(name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func extensionOf(c scene.Bulky) string { return "." + c.Element() }

// owner identifies a bulky component within its scene.
type owner struct {
	node    scene.ID
	element string
}

// sidePlan chooses the side files' names for one save. An open scene never learns them, so the plan
// starts from what the scene on disk says. A side file keeps its name, so that version control can follow it,
// unless writing to it would change another node or another scene.
type sidePlan struct {
	file *scene.File
	// name is the scene's, and stem is what the names of its own side files start with.
	name, stem string
	// earlier is the scene's version on disk, or nil. Parsing it is slow, and seldom needed.
	earlier func() *scene.File
	// mentioned has, by extension, the side files that the version on disk names.
	mentioned map[string][]string
	// claimed has the side files that other scenes name.
	claimed map[folderSearch]mentions.Set

	chosen map[owner]scene.SideFile
	// taken has the chosen names in lower case, for file systems that ignore case.
	taken  map[string]bool
	writes []Output
}

type folderSearch struct{ folder, extension string }

// withSideFiles returns f as it is saved under a name, and the side files that must be written for that.
func withSideFiles(f *scene.File, name string) (*scene.File, []Output) {
	p := newSidePlan(f, name)
	// Files that stay as they are come first, so that no other node's content is written over them.
	var changed []owned
	for r, c := range f.Nodes.Bulky() {
		item := owned{owner{r.ID, c.Element()}, withContent(c)}
		if !p.keep(item) {
			changed = append(changed, item)
		}
	}
	for _, item := range changed {
		p.write(item)
	}
	return p.result(), p.writes
}

// owned is a bulky component with its place in the scene.
type owned struct {
	owner
	scene.Bulky
}

func newSidePlan(f *scene.File, name string) *sidePlan {
	base := path.Base(name)
	if strings.EqualFold(path.Ext(base), ".xml") {
		base = base[:len(base)-len(".xml")]
	}
	return &sidePlan{
		file: f, name: name, stem: slash.Join(slash.Dir(name), scene.Storable(base)+"."),
		earlier:   sync.OnceValue(func() *scene.File { return earlierVersion(f, name) }),
		mentioned: map[string][]string{}, claimed: map[folderSearch]mentions.Set{},
		chosen: map[owner]scene.SideFile{}, taken: map[string]bool{},
	}
}

// earlierVersion returns the scene on disk that f replaces, or nil if there is none or it is unrelated to f.
func earlierVersion(f *scene.File, name string) *scene.File {
	raw, _ := ReadText(asset.Disk{}, name)
	old, err := Decode(name, raw)
	if err != nil {
		return nil
	}
	ids := make(map[scene.ID]bool, len(old.Nodes))
	for i := range old.Nodes {
		ids[old.Nodes[i].ID] = true
	}
	if len(ids) > 0 && !slices.ContainsFunc(f.Nodes, func(r scene.Record) bool { return ids[r.ID] }) {
		return nil
	}
	return old
}

// withContent reads a side file that has come back, or been chosen, since the scene was read.
func withContent(c scene.Bulky) scene.Bulky {
	if side := c.SideFile(); side.Content == nil && side.Name != "" {
		c, _ = c.ReadFiles(asset.Disk{})
	}
	return c
}

// keep chooses a file that holds a component's content already, and reports whether it found one.
func (p *sidePlan) keep(item owned) bool {
	current := string(item.SideFile().Name)
	if item.SideFile().Content == nil || p.isOwnName(item, current) && item.isStoredIn(current) {
		p.choose(item, current)
		return true
	}
	name := p.formerName(item)
	if name == "" || !item.isStoredIn(name) {
		return false
	}
	p.choose(item, name)
	return true
}

// write chooses a file for content that has changed: the one that it had if possible, or else a name of its own.
func (p *sidePlan) write(item owned) {
	name := p.formerName(item)
	for n := 1; !p.mayWrite(item, name); n++ {
		name = p.ownName(item, n)
	}
	p.choose(item, name)
	if !item.isStoredIn(name) {
		stored, _ := asset.Locate(asset.Disk{}, name)
		p.writes = append(p.writes, Output{Name: stored, Data: item.SideFile().Content.Encode()})
	}
}

func (p *sidePlan) choose(item owned, name string) {
	side := item.SideFile()
	side.Name = scene.Asset(name)
	p.chosen[item.owner] = side
	p.taken[strings.ToLower(name)] = true
}

// ownName returns the nth name that is made from a component's scene and node.
func (p *sidePlan) ownName(item owned, n int) string {
	if n == 1 {
		return p.stem + item.node.String() + extensionOf(item)
	}
	return p.stem + item.node.String() + "." + strconv.Itoa(n) + extensionOf(item)
}

func (p *sidePlan) isOwnName(item owned, name string) bool {
	return strings.HasPrefix(name, p.stem+item.node.String()+".")
}

// formerName returns the side file that a component has had in this scene, or "" if it is new here.
func (p *sidePlan) formerName(item owned) string {
	extension := extensionOf(item)
	if _, done := p.mentioned[extension]; !done {
		p.mentioned[extension] = mentions.In(p.name, extension)
	}
	var own []string
	for _, name := range p.mentioned[extension] {
		if p.isOwnName(item, name) {
			own = append(own, name)
		}
	}
	if len(own) == 1 {
		return own[0]
	}
	if p.earlier() == nil {
		return ""
	}
	// A node that undo has brought back is not on disk, and still knows its file. So does a duplicate,
	// but that file is its original's.
	current := item.SideFile().Name
	for r, c := range p.earlier().Nodes.Bulky() {
		switch name := c.SideFile().Name; {
		case name != "" && item.owner == owner{r.ID, c.Element()}:
			return string(name)
		case name == current:
			current = ""
		}
	}
	if p.taken[strings.ToLower(string(current))] {
		return ""
	}
	return string(current)
}

// mayWrite reports whether writing a component's content to a file would harm nothing else.
func (p *sidePlan) mayWrite(item owned, name string) bool {
	if name == "" || p.taken[strings.ToLower(name)] {
		return false
	}
	if !p.isOwnName(item, name) {
		// Someone chose this name. It may be a file of another kind, or be shared with scenes anywhere.
		outside := strings.HasPrefix(asset.Relative(slash.Dir(p.name), name), "../")
		if outside || !strings.EqualFold(path.Ext(name), extensionOf(item)) || item.readFrom(name).Content == nil {
			return false
		}
	}
	if _, exists := asset.Locate(asset.Disk{}, name); !exists {
		return true
	}
	return !p.isClaimed(name, slash.Dir(p.name)) && !p.isClaimed(name, slash.Dir(name))
}

// isClaimed reports whether another scene in a folder, such as a copy of this one, names a side file.
func (p *sidePlan) isClaimed(name, folder string) bool {
	search := folderSearch{folder, strings.ToLower(path.Ext(name))}
	if _, done := p.claimed[search]; !done {
		p.claimed[search] = mentions.InFolder(folder, search.extension, p.name)
	}
	return p.claimed[search].Has(name)
}

// result returns the scene with the chosen side files. It copies the nodes only if that changes any.
func (p *sidePlan) result() *scene.File {
	differs := false
	for r, c := range p.file.Nodes.Bulky() {
		side := p.chosen[owner{r.ID, c.Element()}]
		differs = differs || side.Name != c.SideFile().Name || !side.SameContent(c.SideFile())
	}
	if !differs {
		return p.file
	}
	out := new(*p.file)
	out.Nodes = slices.Clone(out.Nodes)
	out.Nodes.ReplaceBulky(func(r *scene.Record, c scene.Bulky) scene.Bulky {
		return c.WithSideFile(p.chosen[owner{r.ID, c.Element()}])
	})
	return out
}

// readFrom returns a file as the component would read it. Its content is nil if it cannot.
func (item owned) readFrom(name string) scene.SideFile {
	stored, _ := item.WithSideFile(scene.SideFile{Name: scene.Asset(name)}).ReadFiles(asset.Disk{})
	return stored.SideFile()
}

// isStoredIn reports whether a file holds the component's content. Bytes could differ with the compressor.
func (item owned) isStoredIn(name string) bool {
	return item.readFrom(name).SameContent(item.SideFile())
}
