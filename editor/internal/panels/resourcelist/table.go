package resourcelist

import (
	"strings"
	"time"

	"diorama/editor/internal/label"
	"diorama/editor/internal/memo"
	"diorama/editor/internal/panels"
	"diorama/editor/internal/ui"
	"diorama/icons"
	"diorama/resources"
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

const (
	fixed        = imgui.TableColumnFlagsWidthFixed
	largestFirst = imgui.TableColumnFlagsPreferSortDescending
)

// columns describes the table. The spaces push a title to the right, over its numbers.
var columns = [...]struct {
	title string
	width float32
	flags imgui.TableColumnFlags
	// needsRoom leaves the column out of a narrow table.
	needsRoom bool
}{
	nameColumn:  {"Name", 0, imgui.TableColumnFlagsWidthStretch, false},
	typeColumn:  {"Type", 56, fixed | imgui.TableColumnFlagsDefaultSort, false},
	countColumn: {"Count", 54, fixed | largestFirst, false},
	tierColumn:  {"Tier", 58, fixed, true},
	gpuColumn:   {"       GPU", 74, fixed | largestFirst, false},
	ramColumn:   {"       RAM", 74, fixed | largestFirst, true},
}

func (p *Panel) showList() {
	k, l := p.Kit, &p.list
	k.Search("filter", &l.query, "Filter", min(k.Px(170), imgui.ContentRegionAvail().X/3))
	imgui.SameLineV(0, k.Px(4))
	if k.IconButton(icons.Outliner, "Show as a tree of what holds what", l.asTree) {
		l.asTree = !l.asTree
	}
	imgui.SameLine()
	p.showTotals()

	asAsked := l.madeFor.query == l.query && l.madeFor.asTree == l.asTree
	upToDate := asAsked && l.madeFor.library == p.View.Library().Revision()
	if len(l.rows) == 0 && l.query == "" && upToDate {
		k.Empty(icons.Resources,
			"Nothing is loaded. Add a model, and its meshes, materials and textures will be counted here.")
	} else {
		p.showTable()
	}
}

func (p *Panel) showTotals() {
	k, room := p.Kit, imgui.ContentRegionAvail().X
	totals := p.list.totals
	if p.View.Document().Selection.Len() > 0 && !p.View.Playing() {
		freed := memo.Join("Deleting the selection frees ", label.Size(p.freedBySelection()))
		totals = strings.TrimSuffix(memo.Join(freed, label.Separator, totals), label.Separator)
	}
	// What does not fit is left out whole, from the end.
	shown := totals
	for k.Width(shown) > room && strings.Contains(shown, label.Separator) {
		shown = shown[:strings.LastIndex(shown, label.Separator)]
	}
	imgui.AlignTextToFramePadding()
	k.Right(k.FitEnd(shown, room), k.Theme.TextDim)
	k.Tip("", "", totals)
}

func (p *Panel) showTable() {
	const flags = imgui.TableFlagsSortable | imgui.TableFlagsScrollY | imgui.TableFlagsRowBg |
		imgui.TableFlagsHideable | imgui.TableFlagsNoSavedSettings
	k, l := p.Kit, &p.list
	narrow := imgui.ContentRegionAvail().X < k.Px(480)
	if !imgui.BeginTableV("resources", int32(len(columns)), flags, ui.Vec{}, 0) {
		return
	}
	defer imgui.EndTable()
	for _, c := range columns {
		if narrow && c.needsRoom {
			c.flags |= imgui.TableColumnFlagsDisabled
		}
		imgui.TableSetupColumnV(c.title, c.flags, k.Px(c.width), 0)
	}
	imgui.TableSetupScrollFreeze(0, 1)
	ui.Tinted(imgui.ColText, k.Theme.TextDim, imgui.TableHeadersRow)

	wanted := listing{
		library: p.View.Library().Revision(), expanded: len(l.expanded),
		query: l.query, folder: p.View.Document().Folder(), asTree: l.asTree, memory: p.View.Memory(),
	}
	if sort := imgui.TableGetSortSpecs(); sort.SpecsCount() > 0 {
		wanted.column = column(sort.Specs().ColumnIndex())
		wanted.descending = sort.Specs().SortDirection() == imgui.SortDirectionDescending
	}
	if wanted != l.madeFor {
		l.make(p.View.Library(), wanted)
		k.Redraw()
	}
	ui.Clipped(len(l.rows), k.Px(23), func(i int) { p.showRow(l.rows[i]) })
}

func (p *Panel) showRow(r row) {
	theme := &p.Kit.Theme
	ink := panels.Ink(r.Count() > 0, theme)
	imgui.TableNextRowV(0, p.Kit.Px(23))
	imgui.TableNextColumn()
	middle := imgui.CursorScreenPos().Y + p.Kit.Px(19)/2
	p.nameCell(r, middle, ink)
	p.textCell(r.Key().Type.String(), middle, theme.TextDim)
	if p.numberCell(label.Thousands(r.Count()), middle, ink) {
		p.flash(p.list.counts[r.Resource])
	}
	p.textCell(r.Tier().String(), middle, tierColour(r.Tier(), theme))
	memory := r.Memory()
	p.numberCell(sizeOrBlank(memory.GPU), middle, ink)
	p.numberCell(sizeOrBlank(memory.RAM), middle, theme.TextDim)
}

func (p *Panel) nameCell(r row, middle float32, ink themes.Colour) {
	k, list := p.Kit, imgui.WindowDrawList()
	indent := float32(r.depth) * k.Px(16)
	left := ui.Vec{X: imgui.CursorScreenPos().X + indent, Y: middle}
	room := imgui.ContentRegionAvail().X - indent
	size := ui.Vec{Y: k.Px(19)}
	if imgui.SelectableBoolV("##row", p.chosen == r.Resource, imgui.SelectableFlagsSpanAllColumns, size) {
		p.chosen, p.wantedTab = r.Resource, whyTab
		if r.isBranch && imgui.MousePos().X < left.X+k.IconSize() {
			p.list.toggleBranch(r.Key())
		}
	}
	if r.isBranch {
		k.DrawIcon(list, left.Sub(ui.Vec{X: k.Px(8)}), panels.Arrow(p.list.expanded[r.Key()]), k.Theme.TextDim)
	}
	k.DrawIcon(list, left.Add(ui.Vec{X: k.Px(10)}), typeIcons[r.Key().Type], typeColour(r.Key().Type, &k.Theme))
	k.DrawText(list, left.Add(ui.Vec{X: k.Px(25)}), k.FitEnd(r.label, room-k.Px(25)), ink)
}

func (p *Panel) textCell(text string, middle float32, ink themes.Colour) {
	if imgui.TableNextColumn() {
		p.Kit.DrawText(imgui.WindowDrawList(), ui.Vec{X: imgui.CursorScreenPos().X, Y: middle}, text, ink)
	}
}

// numberCell ends its text under the end of the column's title, before the room for the sorting arrow.
func (p *Panel) numberCell(text string, middle float32, ink themes.Colour) (visible bool) {
	if !imgui.TableNextColumn() {
		return false
	}
	left := imgui.CursorScreenPos().X + imgui.ContentRegionAvail().X - p.Kit.Width(text) - p.Kit.Px(14)
	p.Kit.DrawText(imgui.WindowDrawList(), ui.Vec{X: left, Y: middle}, text, ink)
	return true
}

const flashTime = 1200 * time.Millisecond

// flash tints the current cell for a moment after a count has changed.
func (p *Panel) flash(change countChange) {
	left := 1 - float64(time.Since(change.at))/float64(flashTime)
	if left <= 0 {
		return
	}
	imgui.TableSetBgColor(imgui.TableBgTargetCellBg, ui.Ink(changeColour(change.by, &p.Kit.Theme).Fade(0.6*left)))
	p.Kit.RedrawAfter(80 * time.Millisecond)
}

func sizeOrBlank(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return label.Size(bytes)
}

func changeColour(by int, theme *themes.Theme) themes.Colour {
	if by > 0 {
		return theme.Success
	}
	return theme.Error
}

func typeColour(t resources.Type, theme *themes.Theme) themes.Colour {
	switch t {
	case resources.Section, resources.Prefab:
		return theme.Prefab
	case resources.Model, resources.Brush, resources.Forest:
		return theme.Model
	}
	return theme.TextDim
}

func tierColour(tier resources.Tier, theme *themes.Theme) themes.Colour {
	switch tier {
	case resources.Loading:
		return theme.Accent
	case resources.OnGPU:
		return theme.Success
	case resources.Sidelined:
		return theme.Warning
	case resources.Failed:
		return theme.Error
	}
	return theme.TextDim
}
