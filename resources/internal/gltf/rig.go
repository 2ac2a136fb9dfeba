package gltf

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"diorama/resources/asset"
	"diorama/resources/internal/pose"
	"diorama/resources/internal/source"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"
)

// jointsUse is what messages call any of the attributes JOINTS_0, JOINTS_1 and so on.
const jointsUse = "JOINTS"

// deformer returns how joints and morph targets move the used vertices of a primitive, which may be nil.
// It returns nil if they do not, or cannot be read.
func (r *reader) deformer(data vertexData, p *primitive, used []uint32) *pose.Deformer {
	if p == nil {
		return nil
	}
	// Primitives may share their accessors, so what each one keeps of them counts again.
	read := func(attributes gltf.PrimitiveAttributes, name, use string, kind gltf.AccessorType) attribute {
		index, ok := attributes[name]
		if !ok || data.err != nil {
			return attribute{}
		}
		data.err = r.spend(data.at, &r.values, len(used)*kind.Components(), maxValues, "numbers in vertex attributes")
		return data.read(index, use, kind)
	}
	toVec4 := func(v []float32) mgl32.Vec4 { return mgl32.Vec4(v) }
	d := &pose.Deformer{}
	for set := 0; ; set++ {
		joints := read(p.Attributes, "JOINTS_"+strconv.Itoa(set), jointsUse, gltf.AccessorVec4)
		weights := read(p.Attributes, "WEIGHTS_"+strconv.Itoa(set), "WEIGHTS", gltf.AccessorVec4)
		if joints.values == nil || weights.values == nil {
			break
		}
		influence := pose.Influence{Joints: gather(joints, used, toVec4), Weights: gather(weights, used, toVec4)}
		d.Influences = append(d.Influences, influence)
	}
	for _, target := range p.Targets {
		offsets := func(name string) []mgl32.Vec3 {
			return gather(read(target, name, "a morph target's "+name, gltf.AccessorVec3), used, toVec3)
		}
		d.Targets = append(d.Targets, pose.Target{
			Positions: offsets(gltf.POSITION),
			Normals:   offsets(gltf.NORMAL),
			Tangents:  offsets(gltf.TANGENT),
		})
	}
	if data.err != nil {
		r.skip("the mesh is shown as it was modelled", data.err)
		return nil
	}
	return d
}

type skin struct {
	InverseBindMatrices *int
	Joints              []int
}

func (r *reader) skin(from item, index int) (*pose.Skin, error) {
	if s, ok := r.skins[index]; ok {
		return s, nil
	}
	// A skin that cannot be read is reported once.
	r.skins[index] = nil
	given, at, err := decodeItem[skin](r, from, "skins", r.Skins, index)
	if err != nil {
		return nil, err
	}
	s := &pose.Skin{Joints: given.Joints, InverseBinds: slices.Repeat([]mgl64.Mat4{mgl64.Ident4()}, len(given.Joints))}
	for _, joint := range given.Joints {
		if _, _, err := follow(r, at, "nodes", r.Nodes, joint); err != nil {
			return nil, err
		}
	}
	if given.InverseBindMatrices != nil {
		matrices, err := r.attribute(at, *given.InverseBindMatrices, "inverseBindMatrices", gltf.AccessorMat4)
		if err != nil {
			return nil, err
		}
		if count := len(matrices.values) / 16; count < len(s.Joints) {
			return nil, r.errorf(at, "has %d joints, but %d inverseBindMatrices", len(s.Joints), count)
		}
		for i := range s.InverseBinds {
			for k, x := range matrices.at(uint32(i)) {
				s.InverseBinds[i][k] = float64(x)
			}
			s.InverseBinds[i].SetRow(3, mgl64.Vec4{0, 0, 0, 1})
		}
	}
	r.skins[index] = s
	return s, nil
}

// show tells the rig that the object at index shows a node's shape.
func (r *reader) show(at item, n *node, s *shape, object int) error {
	if err := r.spend(at, &r.shown, len(s.surfaces), source.MaxSurfaces, "surfaces"); err != nil {
		return err
	}
	r.src.Model.Objects[object].Surfaces = s.surfaces
	if !slices.ContainsFunc(s.deformers, func(d *pose.Deformer) bool { return d != nil }) {
		return nil
	}
	deformed := pose.Deformed{Object: object, Node: at.index, Deformers: s.deformers}
	r.rig.Nodes[at.index].Weights = s.weights
	if n.Weights != nil {
		r.rig.Nodes[at.index].Weights = n.Weights
	}
	if n.Skin != nil {
		var err error
		deformed.Skin, err = r.skin(at, *n.Skin)
		if err != nil {
			r.skip("the mesh is shown as it was bound", err)
		}
	}
	r.rig.Deformed = append(r.rig.Deformed, deformed)
	// Each node that deforms a mesh needs a copy of its own.
	return r.spend(at, &r.deformedValues, deformed.Work(s.surfaces), maxValues, "numbers in deformed meshes")
}

// animate poses the model as its nodes stand, and gives it its clips.
func (r *reader) animate() {
	model := &r.src.Model
	var names []string
	for i := range r.Animations {
		name, channels, err := r.clip(i)
		if err != nil {
			r.skip("the animation is skipped", err)
			continue
		}
		r.rig.Clips = append(r.rig.Clips, channels)
		names = append(names, cmp.Or(printable(name), fmt.Sprint("Clip ", i+1)))
	}
	uses := map[string]int{}
	for i, given := range names {
		name := given
		for uses[name] > 0 {
			uses[given]++
			name = given + "~" + strconv.Itoa(uses[given])
		}
		uses[name]++
		model.Clips = append(model.Clips, asset.Clip{Name: name, Duration: r.rig.Clips[i].Duration()})
	}
	if model.Clips == nil && r.rig.Deformed == nil {
		return
	}
	rig := r.rig // A copy, so that the model does not keep the whole reader alive.
	rig.Objects = model.Objects
	model.Objects = rig.Rest()
	if model.Clips != nil {
		model.Poser = &rig
	}
}

// printable returns a name that a scene file can hold as it is.
func printable(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }), " ")
}

type animation struct {
	Name     string
	Samplers []*animationSampler
	Channels []struct {
		Sampler int
		Target  struct {
			Node *int
			Path string
		}
	}
}

type animationSampler struct {
	Input, Output int
	Interpolation string
}

// animatedProperties has what a channel's path moves, and the type of its values.
var animatedProperties = map[string]struct {
	property pose.Property
	kind     gltf.AccessorType
}{
	"translation": {pose.Translation, gltf.AccessorVec3},
	"rotation":    {pose.Rotation, gltf.AccessorVec4},
	"scale":       {pose.Scale, gltf.AccessorVec3},
	"weights":     {pose.Weights, gltf.AccessorScalar},
}

var interpolations = map[string]pose.Interpolation{"STEP": pose.Step, "CUBICSPLINE": pose.CubicSpline}

func (r *reader) clip(index int) (name string, clip pose.Clip, err error) {
	given, at, err := decodeItem[animation](r, item{}, "animations", r.Animations, index)
	if err != nil {
		return "", nil, err
	}
	for _, channel := range given.Channels {
		animated, known := animatedProperties[channel.Target.Path]
		if !known || channel.Target.Node == nil {
			continue // It belongs to an extension.
		}
		if _, _, err := follow(r, at, "nodes", r.Nodes, *channel.Target.Node); err != nil {
			return "", nil, err
		}
		sampler, _, err := follow(r, at, "samplers", given.Samplers, channel.Sampler)
		if err != nil {
			return "", nil, err
		}
		times, timesErr := r.attribute(at, sampler.Input, "a key's time", gltf.AccessorScalar)
		values, valuesErr := r.attribute(at, sampler.Output, "a key's "+channel.Target.Path, animated.kind)
		if err := cmp.Or(timesErr, valuesErr); err != nil {
			return "", nil, err
		}
		c := pose.Channel{
			Node:          *channel.Target.Node,
			Property:      animated.property,
			Interpolation: interpolations[sampler.Interpolation],
			Times:         times.values,
			Values:        values.values,
		}
		if width := c.Width(); width == 0 || c.Property != pose.Weights && width != values.width {
			return "", nil, r.errorf(at, "%d times do not match %d values", len(c.Times), len(c.Values)/values.width)
		}
		clip = append(clip, c)
	}
	return given.Name, clip, nil
}
