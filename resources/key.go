package resources

import (
	"path"
	"strings"
)

// Type is a kind of resource. Types are in loading order: one holds only later ones,
// except that a prefab may hold prefabs.
type Type uint8

// The types of resource.
const (
	Section Type = iota
	Prefab
	Model
	Brush
	Forest
	Mesh
	Material
	Shader
	Texture
)

var types = [...]struct {
	name  string
	level int
}{
	Section: {"section", 0}, Prefab: {"prefab", 1},
	Model: {"model", 2}, Brush: {"brush", 2}, Forest: {"forest", 2},
	Mesh: {"mesh", 3}, Material: {"material", 4}, Shader: {"shader", 5}, Texture: {"texture", 5},
}

// String returns the name that lists and commands print, such as "prefab".
func (t Type) String() string { return types[t].name }

func (t Type) level() int { return types[t].level }

// Key identifies a resource: a file by its path, embedded data by its content.
type Key struct {
	Type Type
	Name string
}

// ModelKey returns the key of a file that a scene shows as a model: a compiled brush or forest, or any other.
func ModelKey(name string) Key {
	switch ext := path.Ext(name); {
	case strings.EqualFold(ext, ".brush"):
		return Key{Brush, name}
	case strings.EqualFold(ext, ".forest"):
		return Key{Forest, name}
	}
	return Key{Model, name}
}

func isBuiltin(name string) bool { return strings.HasPrefix(name, "builtin:") }
