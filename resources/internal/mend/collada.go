package mend

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"diorama/geom"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/net/html/charset"
)

// withoutColladaHoles returns a Collada file with triangles in place of each polygon that has holes,
// or nil if it has no such polygon.
func withoutColladaHoles(data []byte) ([]byte, error) {
	if !bytes.Contains(data, []byte("<ph>")) {
		return nil, nil
	}
	doc := etree.NewDocument()
	doc.ReadSettings.CharsetReader = charset.NewReaderLabel
	if doc.ReadFromBytes(data) != nil || doc.Root() == nil {
		return nil, nil // assimp says what is wrong with it.
	}
	for _, list := range doc.FindElements("//mesh/polygons[ph]") {
		if err := fillAroundHoles(list); err != nil {
			return nil, fmt.Errorf("has a polygon with holes that cannot be read: %w; export it as triangles", err)
		}
	}
	// The declaration is left out, since the text is now UTF-8 whatever that said.
	return etree.NewDocumentWithRoot(doc.Root()).WriteToBytes()
}

// polygonList is a <polygons> element. Each corner there is stride indices, of which one picks its position.
type polygonList struct {
	stride, positionOffset int
	positions              []mgl64.Vec3
}

// corner is a corner of a polygon, with its indices as they are written.
type corner struct {
	indices  []string
	position mgl64.Vec3
}

func fillAroundHoles(element *etree.Element) error {
	list, err := readPolygonList(element)
	if err != nil {
		return err
	}
	for _, polygon := range element.SelectElements("ph") {
		var rings [][]corner
		for _, e := range slices.Concat(polygon.SelectElements("p"), polygon.SelectElements("h")) {
			ring, err := list.ring(e.Text())
			if err != nil {
				return err
			}
			rings = append(rings, ring)
		}
		outline, err := joinHoles(rings)
		if err != nil {
			return err
		}
		for triangle := range slices.Chunk(geom.Triangulate(nil, positionsOf(outline)), 3) {
			a, b, c := outline[triangle[0]], outline[triangle[1]], outline[triangle[2]]
			p := etree.NewElement("p")
			p.SetText(strings.Join(slices.Concat(a.indices, b.indices, c.indices), " "))
			element.InsertChildAt(polygon.Index(), p)
		}
		element.RemoveChild(polygon)
	}
	element.CreateAttr("count", strconv.Itoa(len(element.SelectElements("p"))))
	return nil
}

func readPolygonList(element *etree.Element) (*polygonList, error) {
	list := &polygonList{}
	for _, input := range element.SelectElements("input") {
		offset, err := strconv.ParseUint(input.SelectAttrValue("offset", "0"), 10, 8)
		if err != nil {
			return nil, errors.New("an offset is not a small number")
		}
		list.stride = max(list.stride, int(offset)+1)
		if input.SelectAttrValue("semantic", "") == "VERTEX" {
			list.positionOffset = int(offset)
		}
	}
	mesh := element.Parent()
	input := mesh.FindElement("vertices/input[@semantic='POSITION']")
	if input == nil || list.stride == 0 {
		return nil, errors.New("its mesh has no positions")
	}
	id := strings.TrimPrefix(input.SelectAttrValue("source", ""), "#")
	for _, source := range mesh.SelectElements("source") {
		numbers := source.SelectElement("float_array")
		if numbers == nil || source.SelectAttrValue("id", "") != id {
			continue
		}
		for words := range slices.Chunk(strings.Fields(numbers.Text()), 3) {
			var position mgl64.Vec3
			for axis, word := range words {
				position[axis], _ = strconv.ParseFloat(word, 64) // assimp refuses a bad number.
			}
			list.positions = append(list.positions, position)
		}
	}
	return list, nil
}

// ring returns the corners of an outline or of a hole.
func (l *polygonList) ring(text string) ([]corner, error) {
	words := strings.Fields(text)
	if len(words) < 3*l.stride || len(words)%l.stride != 0 {
		return nil, errors.New("it has too few indices")
	}
	var ring []corner
	for indices := range slices.Chunk(words, l.stride) {
		i, err := strconv.Atoi(indices[l.positionOffset])
		if err != nil || i < 0 || i >= len(l.positions) {
			return nil, fmt.Errorf("there is no position %.20q", indices[l.positionOffset])
		}
		ring = append(ring, corner{indices, l.positions[i]})
	}
	return ring, nil
}

func positionsOf(ring []corner) []mgl64.Vec3 {
	positions := make([]mgl64.Vec3, len(ring))
	for i, c := range ring {
		positions[i] = c.position
	}
	return positions
}

// normalOf returns a vector that stands on a ring, on the side from which that runs counter-clockwise.
func normalOf(ring []corner) (normal mgl64.Vec3) {
	for i := 2; i < len(ring); i++ {
		first := ring[0].position
		normal = normal.Add(ring[i-1].position.Sub(first).Cross(ring[i].position.Sub(first)))
	}
	return normal
}

// maxRingCorners bounds the search for cuts, whose time can grow with the cube of the corners.
const maxRingCorners = 2000

// joinHoles returns one outline for a polygon: the first ring, with a cut that leads to each hole and back.
func joinHoles(rings [][]corner) ([]corner, error) {
	if count := len(slices.Concat(rings...)); count == 0 || count > maxRingCorners {
		return nil, fmt.Errorf("it has %d corners, and the limit is %d", count, maxRingCorners)
	}
	outline, holes := rings[0], rings[1:]
	normal := normalOf(outline)
	for _, hole := range holes {
		if normalOf(hole).Dot(normal) > 0 {
			slices.Reverse(hole)
		}
	}
	// From the corner that lies furthest in some direction, no hole that is still to join hides all of the outline.
	direction := outline[1].position.Sub(outline[0].position)
	furthestFirst := func(a, b corner) int { return cmp.Compare(b.position.Dot(direction), a.position.Dot(direction)) }
	for i, hole := range holes {
		furthest := slices.MinFunc(hole, furthestFirst)
		start := slices.IndexFunc(hole, func(c corner) bool { return c.position == furthest.position })
		holes[i] = slices.Concat(hole[max(start, 0):], hole[:max(start, 0)])
	}
	slices.SortStableFunc(holes, func(a, b []corner) int { return furthestFirst(a[0], b[0]) })
	for i, hole := range holes {
		at := nearestInSight(outline, holes[i:], hole[0].position, normal)
		outline = slices.Concat(outline[:at+1], hole, hole[:1], outline[at:])
	}
	return outline, nil
}

// nearestInSight returns the index of the nearest corner of an outline that a cut from a point can reach
// from the inside, without crossing the outline or a hole.
func nearestInSight(outline []corner, holes [][]corner, from, normal mgl64.Vec3) int {
	// side is positive if p lies to the left of the line from a to b.
	side := func(a, b, p mgl64.Vec3) float64 { return b.Sub(a).Cross(p.Sub(a)).Dot(normal) }
	blocks := func(ring []corner, to mgl64.Vec3) bool {
		for i := range ring {
			a, b := ring[i].position, ring[(i+1)%len(ring)].position
			sharesEnd := a == from || b == from || a == to || b == to
			if !sharesEnd && side(from, to, a)*side(from, to, b) <= 0 && side(a, b, from)*side(a, b, to) < 0 {
				return true
			}
		}
		return false
	}
	order := make([]int, len(outline))
	for i := range order {
		order[i] = i
	}
	distance := func(i int) float64 { return outline[i].position.Sub(from).LenSqr() }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	for _, i := range order {
		before, to := outline[(i+len(outline)-1)%len(outline)].position, outline[i].position
		after := outline[(i+1)%len(outline)].position
		insideBefore, insideAfter := side(before, to, from) > 0, side(to, after, from) > 0
		isReflex := side(before, to, after) < 0
		facesPoint := insideBefore && insideAfter || isReflex && (insideBefore || insideAfter)
		holeBlocks := func(hole []corner) bool { return blocks(hole, to) }
		if facesPoint && !blocks(outline, to) && !slices.ContainsFunc(holes, holeBlocks) {
			return i
		}
	}
	return order[0]
}
