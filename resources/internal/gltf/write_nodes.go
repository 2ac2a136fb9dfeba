package gltf

import (
	"encoding/json"
	"errors"
	"math"
	"runtime"
	"slices"
	"strconv"

	"diorama/resources/asset"
	"diorama/resources/internal/pose"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/sync/errgroup"
)

// Nodes are nearly all of a large level's JSON, and a level is exported at every save. So they are encoded
// on every core, and without reflection.

// writtenNode is a node of the document that is being written.
type writtenNode struct {
	object *asset.Object
	// suffix is empty for the object's own node. For an extra one, it follows the object's name.
	suffix       string
	transform    pose.Transform
	children     []int
	mesh, camera optionalIndex
	// extensions are the members of a JSON object.
	extensions string
}

// optionalIndex is one more than an index, so that its zero value is none.
type optionalIndex int32

func some(index int) optionalIndex { return optionalIndex(index + 1) }

// nodesInRun is how many nodes one worker encodes at a time.
const nodesInRun = 4096

// encodeNodes returns the elements of the JSON array of some nodes, in parts.
func encodeNodes(nodes []writtenNode) ([][]byte, error) {
	runs := slices.Collect(slices.Chunk(nodes, nodesInRun))
	parts := make([][]byte, len(runs))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, run := range runs {
		workers.Go(func() error {
			const usualNodeSize = 256
			e := encoder{text: make([]byte, 0, usualNodeSize*len(run)), nodes: nodes}
			for n := range run {
				if i > 0 || n > 0 {
					e.raw(",")
				}
				e.node(&run[n])
			}
			parts[i] = e.text
			return e.err
		})
	}
	return parts, workers.Wait()
}

// encoder appends JSON to a text.
type encoder struct {
	text []byte
	// nodes are all of the document's.
	nodes []writtenNode
	err   error
}

func (e *encoder) raw(text string) { e.text = append(e.text, text...) }

// key starts a member of the object that is open.
func (e *encoder) key(name string) {
	if e.text[len(e.text)-1] != '{' {
		e.raw(",")
	}
	e.string(name)
	e.raw(":")
}

func (e *encoder) string(s string) {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			quoted, _ := json.Marshal(s) // A string always encodes.
			e.text = append(e.text, quoted...)
			return
		}
	}
	e.text = append(append(append(e.text, '"'), s...), '"')
}

// exactly stands for as many digits as it takes to read back the same number.
const exactly = -1

// number appends x with some significant digits.
func (e *encoder) number(x float64, digits int) {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		e.err = errors.New("cannot be written: a node has a number that is not finite")
	}
	format := byte('g')
	if size := math.Abs(x); digits == exactly && size >= 1e-6 && size < 1e21 {
		format = 'f'
	}
	e.text = strconv.AppendFloat(e.text, x, format, digits, 64)
}

func (e *encoder) numbers(all []float64, digits int) {
	e.raw("[")
	for i, x := range all {
		if i > 0 {
			e.raw(",")
		}
		e.number(x, digits)
	}
	e.raw("]")
}

func (e *encoder) index(name string, i optionalIndex) {
	if i != 0 {
		e.key(name)
		e.text = strconv.AppendInt(e.text, int64(i-1), 10)
	}
}

func (e *encoder) node(n *writtenNode) {
	e.raw("{")
	if n.object.Name != "" || n.suffix != "" {
		e.key("name")
		e.string(n.object.Name + n.suffix)
	}
	if len(n.children) > 0 {
		e.key("children")
		separator := byte('[')
		for _, child := range n.children {
			e.text = strconv.AppendInt(append(e.text, separator), int64(child), 10)
			separator = ','
		}
		e.raw("]")
	}
	e.index("mesh", n.mesh)
	e.index("camera", n.camera)
	if n.extensions != "" {
		e.key("extensions")
		e.raw("{")
		e.raw(n.extensions)
		e.raw("}")
	}
	// Amending an export finds a transform by the address that directly follows it.
	e.transform(&n.transform)
	if n.suffix == "" && n.object.Fittings != nil {
		e.extras(n.object.Fittings.Properties)
	}
	e.raw("}")
}

// transform appends the parts that differ from their defaults. It writes no matrix, since glTF forbids shear
// even there. The last digits of rotation and scale are the noise of splitting a matrix.
func (e *encoder) transform(t *pose.Transform) {
	const rotationDigits, scaleDigits = 15, 14
	if t.Translation != (mgl64.Vec3{}) {
		e.key("translation")
		e.numbers(t.Translation[:], exactly)
	}
	if t.Rotation.Vec3() != (mgl64.Vec3{}) {
		turn := t.Rotation.Normalize()
		e.key("rotation")
		e.numbers(turn[:], rotationDigits)
	}
	isScaled := func(x float64) bool { return !(math.Abs(x-1) < 5e-15) }
	if slices.ContainsFunc(t.Scale[:], isScaled) {
		e.key("scale")
		e.numbers(t.Scale[:], scaleDigits)
	}
}
