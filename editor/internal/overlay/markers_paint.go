package overlay

import (
	"cmp"
	"math"
	"slices"

	"diorama/editor/internal/document"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// However many markers are in view, a picture draws a bounded amount. Only the nearest get their icons,
// fewer still their details, and of the rest one in each cell of a grid gets a dot.
const (
	maxIcons    = 200
	maxDetailed = 48
	maxLabels   = 24
	// cellSize is in pixels at a UI scale of 1.
	cellSize = 20
	// A marker is near enough for its label once a metre at its depth covers this many pixels.
	labelPixelsPerMetre = 18
)

// unselectedStrength fades the extents and links of what is not selected.
const unselectedStrength = 0.75

// markerLayout is what PaintMarkers works out for one picture. Its slices are kept from frame to frame.
type markerLayout struct {
	// shown are the markers to draw, nearest first.
	shown []Marker
	// cells has one more than the index in shown of each cell's marker, or 0.
	cells  []int32
	labels []mgl64.Vec2
}

// PaintMarkers draws a document's markers, with a ring around those that are selected or hovered.
func (c *Canvas) PaintMarkers(d *document.Document, hovered scene.Node) {
	c.layOutMarkers(d)
	shown := c.markers.shown
	for i := range shown[:min(len(shown), maxDetailed)] {
		c.paintDetails(d, &shown[i])
	}
	for i := len(shown) - 1; i >= 0; i-- {
		c.paintMarker(d, &shown[i], hovered, i < maxIcons)
	}
	c.markers.labels = c.markers.labels[:0]
	for i := range shown[:min(len(shown), maxDetailed)] {
		c.paintLabel(d, &shown[i])
	}
}

func (c *Canvas) layOutMarkers(d *document.Document) {
	l := &c.markers
	l.shown = l.shown[:0]
	for m := range Markers(d, &c.View) {
		l.shown = append(l.shown, m)
	}
	if len(l.shown) > maxIcons {
		l.thin(c.View.Width, c.View.Height, cellSize*c.Scale)
	}
	slices.SortStableFunc(l.shown, func(a, b Marker) int { return cmp.Compare(a.depth, b.depth) })
}

// thin keeps only the nearest marker in each cell of a picture.
func (l *markerLayout) thin(width, height, cell float64) {
	columns, rows := int(width/cell)+1, int(height/cell)+1
	l.cells = slices.Grow(l.cells[:0], columns*rows)[:columns*rows]
	clear(l.cells)
	kept := l.shown[:0]
	for _, m := range l.shown {
		column, row := mgl64.Clamp(m.Pixel[0], 0, width)/cell, mgl64.Clamp(m.Pixel[1], 0, height)/cell
		place := &l.cells[int(row)*columns+int(column)]
		if *place == 0 {
			kept = append(kept, m)
			*place = int32(len(kept))
		} else if m.depth < kept[*place-1].depth {
			kept[*place-1] = m
		}
	}
	l.shown = kept
}

// paintDetails draws which way a marker faces, its extents and its links. A selected one has the last two as guides.
func (c *Canvas) paintDetails(d *document.Document, m *Marker) {
	if m.component == nil {
		return
	}
	switch m.component.(type) {
	case scene.Start, scene.Declared:
		c.paintFacing(m.object.Matrix(), Tint(m.component, c.Theme))
	}
	if m.object.Expanded() || !d.Selection.Has(m.Node) {
		c.paintExtents(m.object.Entries(), m.object.Matrix(), unselectedStrength)
		c.paintLinks(d, m.object, unselectedStrength)
		c.outlineCut(d, m)
	}
}

func (c *Canvas) paintMarker(d *document.Document, m *Marker, hovered scene.Node, withIcon bool) {
	if m.Radius == 0 {
		return
	}
	colour, selected := c.Theme.TextDim, d.Selection.Covers(m.Node)
	if m.component != nil {
		colour = Tint(m.component, c.Theme)
	}
	if !withIcon {
		if selected || m.Node == hovered {
			colour = c.Theme.Outline
		}
		c.Disc(m.Pixel, 3*c.Scale, colour)
		return
	}
	if selected {
		c.Disc(m.Pixel, (m.Radius+2)*c.Scale, c.Theme.Outline)
	} else if m.Node == hovered {
		c.Disc(m.Pixel, (m.Radius+2)*c.Scale, c.Theme.Hover)
	}
	c.Disc(m.Pixel, m.Radius*c.Scale, c.Theme.Backdrop.Fade(0.85))
	if m.component == nil {
		c.Disc(m.Pixel, m.Radius/2*c.Scale, colour)
	} else {
		c.Icon(m.Pixel, scene.IconOf(m.component), colour)
	}
}

// paintLabel writes a near marker's name under it, unless that would cover the label of a nearer one.
func (c *Canvas) paintLabel(d *document.Document, m *Marker) {
	if len(c.markers.labels) == maxLabels || c.View.PixelSize(m.depth)*labelPixelsPerMetre*c.Scale > 1 {
		return
	}
	switch m.component.(type) {
	case scene.Section, scene.Block: // A section labels itself, and a name in every doorway would be clutter.
		return
	}
	name := d.Label(m.Node)
	if m.component != nil && m.object.Expanded() {
		name = cmp.Or(m.object.Name(), name)
	}
	at := m.Pixel.Add(mgl64.Vec2{m.Radius/2 + 4, m.Radius/2 + 4}.Mul(c.Scale))
	covers := func(other mgl64.Vec2) bool {
		return math.Abs(other[0]-at[0]) < 90*c.Scale && math.Abs(other[1]-at[1]) < 23*c.Scale
	}
	if !slices.ContainsFunc(c.markers.labels, covers) {
		c.markers.labels = append(c.markers.labels, at)
		c.Label(at, name, c.Theme.Text)
	}
}
