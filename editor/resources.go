package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"diorama/editor/internal/memo"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// resourcesPanel lists what is in memory, as a table or as a tree of who holds what. resources_memory.go is its right half.
type resourcesPanel struct {
	*bench
	query  string
	tree   bool
	open   map[resources.Key]bool
	chosen *resources.Resource

	rows   []resourceRow
	totals string
	// listed is the state that rows were made from.
	listed listing
	counts map[*resources.Resource]countChange

	memory
}

type listing struct {
	revision, opened int
	query, folder    string
	tree, descending bool
	column           int
}

type resourceRow struct {
	*resources.Resource
	label  string
	depth  int
	branch bool
}

// countChange is a resource's count, and when and which way it last changed.
type countChange struct {
	count, by int
	at        time.Time
}

const flashTime = 1200 * time.Millisecond

var typeIcons = [...]icons.Icon{
	resources.Section: icons.Section, resources.Prefab: icons.Prefab, resources.Model: icons.Model, resources.Brush: icons.Brush,
	resources.Forest: icons.Forest, resources.Mesh: icons.Mesh, resources.Material: icons.Material, resources.Shader: icons.Shader, resources.Texture: icons.Texture,
}

func gpuBytes(r *resources.Resource) int64 { return pick(r.Tier() == resources.OnGPU, r.Bytes(), 0) }

var resourceColumns = []struct {
	title   string
	width   float32
	compare func(a, b resourceRow) int
}{
	{"Name", 0, func(a, b resourceRow) int { return cmp.Compare(a.label, b.label) }},
	{"Type", 56, func(a, b resourceRow) int { return cmp.Compare(a.Key().Type, b.Key().Type) }},
	{"Count", 54, func(a, b resourceRow) int { return cmp.Compare(a.Count(), b.Count()) }},
	{"Tier", 58, func(a, b resourceRow) int { return cmp.Compare(a.Tier(), b.Tier()) }},
	{"       GPU", 74, func(a, b resourceRow) int { return cmp.Compare(gpuBytes(a.Resource), gpuBytes(b.Resource)) }},
	{"       RAM", 74, func(a, b resourceRow) int { return cmp.Compare(a.Bytes(), b.Bytes()) }},
}

func (p *resourcesPanel) show() {
	k := p.kit
	wide := imgui.ContentRegionAvail().X > k.Px(720)
	if !wide {
		p.details(p.list)
		return
	}
	imgui.BeginChildStrV("list", ui.Vec{X: float32(int(imgui.ContentRegionAvail().X * 0.66))}, 0, 0)
	p.list()
	imgui.EndChild()
	imgui.SameLineV(0, k.Px(12))
	imgui.BeginChildStrV("details", ui.Vec{}, 0, 0)
	p.details(nil)
	imgui.EndChild()
}

func (p *resourcesPanel) list() {
	k := p.kit
	k.Search("filter", &p.query, "Filter", min(k.Px(170), imgui.ContentRegionAvail().X/3))
	imgui.SameLineV(0, k.Px(4))
	if k.IconButton(icons.Outliner, "Show as a tree of what holds what", p.tree) {
		p.tree = !p.tree
	}
	imgui.SameLine()
	imgui.AlignTextToFramePadding()
	summary := p.totals
	if freed, ok := p.freedBySelection(); ok {
		summary = memo.Join("Deleting the selection frees ", sizeText(freed), pick(summary == "", "", apart), summary)
	}
	// What does not fit is left out whole, from the end.
	shown := summary
	for k.Width(shown) > imgui.ContentRegionAvail().X && strings.Contains(shown, "·") {
		shown = strings.TrimSpace(shown[:strings.LastIndex(shown, "·")])
	}
	k.Right(k.FitEnd(shown, imgui.ContentRegionAvail().X), k.Theme.TextDim)
	k.Tip("", "", summary)
	if len(p.rows) == 0 && p.query == "" && p.listed.revision == p.library().Revision() && p.listed.query == "" {
		k.Empty(icons.Resources, "Nothing is loaded. Add a model, and its meshes, materials and textures will be counted here.")
		return
	}
	flags := imgui.TableFlagsSortable | imgui.TableFlagsScrollY | imgui.TableFlagsRowBg | imgui.TableFlagsHideable | imgui.TableFlagsNoSavedSettings
	narrow := imgui.ContentRegionAvail().X < k.Px(480)
	if !imgui.BeginTableV("resources", int32(len(resourceColumns)), flags, ui.Vec{}, 0) {
		return
	}
	defer imgui.EndTable()
	for i, c := range resourceColumns {
		flags := pick(c.width == 0, imgui.TableColumnFlagsWidthStretch, imgui.TableColumnFlagsWidthFixed)
		flags |= pick(i == 1, imgui.TableColumnFlagsDefaultSort, 0) | pick(i > 1 && i != 3, imgui.TableColumnFlagsPreferSortDescending, 0)
		imgui.TableSetupColumnV(c.title, flags|pick(narrow && (i == 3 || i == 5), imgui.TableColumnFlagsDisabled, 0), k.Px(c.width), 0)
	}
	imgui.TableSetupScrollFreeze(0, 1)
	ui.Tinted(imgui.ColText, k.Theme.TextDim, imgui.TableHeadersRow)
	wanted := listing{revision: p.library().Revision(), opened: len(p.open), query: p.query, folder: p.doc().Folder(), tree: p.tree}
	if sort := imgui.TableGetSortSpecs(); sort.SpecsCount() > 0 {
		wanted.column, wanted.descending = int(sort.Specs().ColumnIndex()), sort.Specs().SortDirection() == imgui.SortDirectionDescending
	}
	if wanted != p.listed {
		p.relist(wanted)
		p.window.Settle()
	}
	rows := p.rows
	ui.Clipped(len(rows), k.Px(23), func(i int) { p.row(rows[i]) })
}

func (p *resourcesPanel) relist(l listing) {
	all, before := p.library().Resources(), p.counts
	p.listed, p.counts = l, make(map[*resources.Resource]countChange, len(all))
	var matching, roots []resourceRow
	var gpu, ram int64
	for _, r := range all {
		change, known := before[r]
		if change.count != r.Count() {
			change = countChange{r.Count(), r.Count() - change.count, pick(known || before != nil, time.Now(), time.Time{})}
		}
		p.counts[r] = change
		row := resourceRow{Resource: r, label: r.LabelFrom(l.folder)}
		if text := strings.ToLower(fmt.Sprint(row.label, " ", r.Key().Type, " ", r.Tier())); containsAll(text, strings.ToLower(l.query)) {
			matching, gpu, ram = append(matching, row), gpu+gpuBytes(r), ram+r.Bytes()
		}
		if r.Ordered() > 0 {
			roots = append(roots, row)
		}
	}
	p.totals = fmt.Sprintf("%s   ·   GPU %v   ·   RAM %v", counted(len(matching), "resource"), resources.Size(gpu), resources.Size(ram))
	sort := func(rows []resourceRow) []resourceRow {
		slices.SortStableFunc(rows, func(a, b resourceRow) int { return resourceColumns[l.column].compare(a, b) * pick(l.descending, -1, 1) })
		return rows
	}
	if p.rows = sort(matching); !l.tree || l.query != "" {
		return
	}
	p.rows = nil
	var add func(rows []resourceRow, depth int)
	add = func(rows []resourceRow, depth int) {
		for _, row := range sort(rows) {
			var needs []resourceRow
			for _, need := range p.library().Needs(row.Resource) {
				needs = append(needs, resourceRow{Resource: need, label: need.LabelFrom(l.folder)})
			}
			row.depth, row.branch = depth+1, len(needs) > 0
			if p.rows = append(p.rows, row); p.open[row.Key()] {
				add(needs, depth+1)
			}
		}
	}
	add(roots, 0)
}

func (p *resourcesPanel) row(r resourceRow) {
	k, t := p.kit, &p.kit.Theme
	imgui.TableNextRowV(0, k.Px(23))
	imgui.TableNextColumn()
	at, width, list := imgui.CursorScreenPos().Add(ui.Vec{Y: k.Px(19) / 2}), imgui.ContentRegionAvail().X, imgui.WindowDrawList()
	indent := float32(r.depth) * k.Px(16)
	if imgui.SelectableBoolV("##row", p.chosen == r.Resource, imgui.SelectableFlagsSpanAllColumns, ui.Vec{Y: k.Px(19)}) {
		if p.chosen, p.wantChosen = r.Resource, true; r.branch && imgui.MousePos().X < at.X+indent+k.IconSize() {
			p.toggleBranch(r.Key())
		}
	}
	if r.branch {
		k.DrawIcon(list, at.Add(ui.Vec{X: indent - k.Px(8)}), pick(p.open[r.Key()], icons.Expanded, icons.Collapsed), t.TextDim)
	}
	ink := pick(r.Count() > 0, t.Text, t.TextDim)
	k.DrawIcon(list, at.Add(ui.Vec{X: indent + k.Px(10)}), typeIcons[r.Key().Type], pick(r.Key().Type <= resources.Prefab, t.Prefab, pick(r.Key().Type < resources.Mesh, t.Model, t.TextDim)))
	k.DrawText(list, at.Add(ui.Vec{X: indent + k.Px(25)}), k.FitEnd(r.label, width-indent-k.Px(25)), ink)
	size := func(bytes int64) string { return pick(bytes == 0, "", sizeText(bytes)) }
	tier := [...]themes.Colour{resources.OnDisk: t.TextDim, resources.Loading: t.Accent, resources.OnGPU: t.Success, resources.Sidelined: t.Warning, resources.Failed: t.Error}[r.Tier()]
	for i, cell := range []struct {
		text    string
		ink     themes.Colour
		numeric bool
	}{{r.Key().Type.String(), t.TextDim, false}, {thousands(r.Count()), ink, true}, {r.Tier().String(), tier, false}, {size(gpuBytes(r.Resource)), ink, true}, {size(r.Bytes()), t.TextDim, true}} {
		if !imgui.TableNextColumn() {
			continue
		}
		if change := p.counts[r.Resource]; i == 1 && time.Since(change.at) < flashTime {
			imgui.TableSetBgColor(imgui.TableBgTargetCellBg, ui.Ink(pick(change.by > 0, t.Success, t.Error).Fade(0.6*(1-float64(time.Since(change.at))/float64(flashTime)))))
			p.window.WakeAfter(80 * time.Millisecond)
		}
		// Numbers end under the end of their title, before the room for its arrow.
		left := imgui.CursorScreenPos().X + pick(cell.numeric, imgui.ContentRegionAvail().X-k.Width(cell.text)-k.Px(14), 0)
		k.DrawText(imgui.WindowDrawList(), ui.Vec{X: left, Y: at.Y}, cell.text, cell.ink)
	}
}

func (p *resourcesPanel) toggleBranch(key resources.Key) {
	if p.open == nil {
		p.open = map[resources.Key]bool{}
	}
	if p.open[key] = !p.open[key]; !p.open[key] {
		delete(p.open, key)
	}
}
