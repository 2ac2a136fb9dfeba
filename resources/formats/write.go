package formats

import (
	"maps"
	"slices"
	"strings"

	"diorama/resources/asset"
	"diorama/resources/internal/ac3d"
	"diorama/resources/internal/gltf"
	"diorama/resources/internal/sink"
)

var exporters = map[string]func(*sink.Sink) ([]byte, error){"ac": ac3d.Write, "glb": gltf.WriteGLB, "gltf": gltf.Write}

// CanWrite reports whether [EncodeModel] has a format for a name's extension.
func CanWrite(name string) bool { return exporters[extension(name)] != nil }

// EncodeModel returns the content of a model file called name, and what that format could not carry.
// Every texture must be among the model's Images, or it is left out. No object may be hidden.
//
// It calls beside for each further file that belongs in the same folder, such as a
// texture. beside returns the name that the file was given, which may differ from base.
func EncodeModel(
	m *asset.Model, name string, beside func(base string, data []byte) string,
) ([]byte, []asset.Problem, error) {
	if !CanWrite(name) {
		known := strings.Join(slices.Sorted(maps.Keys(exporters)), ", .")
		return nil, nil, asset.Errorf(name, 0, "not a model that Diorama writes (.%s)", known)
	}
	s := &sink.Sink{Name: name, Model: m, Beside: beside}
	data, err := exporters[extension(name)](s)
	if err != nil {
		return nil, nil, asset.ProblemOf(name, err)
	}
	return data, s.Problems, nil
}
