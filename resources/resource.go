package resources

import (
	"cmp"
	"container/list"
	"maps"
	"slices"

	"diorama/resources/asset"
)

// Data is a decoded resource. It never changes once loaded.
type Data interface {
	// Bytes returns the decoded size.
	Bytes() int64
}

// Loaded is what a loader returns.
type Loaded struct {
	Data Data
	// Needs lists the resources that this one holds. Each entry is held once, whatever its change.
	Needs List
	// Files are the files, other than the resource's own, whose change calls for a reload.
	// They count even if the load fails.
	Files []string
	// Problems did not stop the load.
	Problems []asset.Problem
	// LineOf may be nil. It returns the line of the resource's file that names another file, or 0.
	LineOf func(name string) int
}

// Resource is the manager's record of one key.
type Resource struct {
	key     Key
	label   string
	source  *Source
	tier    Tier
	count   int
	holders map[*Resource]struct{}

	data     Data
	bytes    int64
	needs    []Entry
	files    []string
	problems []asset.Problem
	refusal  *asset.Problem // why the last load or upload failed
	version  int
	opaque   bool // an undecoded texture whose header shows no alpha

	// ticket names the load whose result is wanted, or is 0 if none is under way.
	ticket   uint64
	handle   Handle
	uploaded bool
	// shown has those uses of a streamed texture that are on the device.
	shown [2]*shown
	lru   *list.Element
	// sidelinedAfter is the number of the last order before the resource was sidelined.
	sidelinedAfter int
}

// Key returns what identifies the resource.
func (r *Resource) Key() Key { return r.key }

// Label returns a file's path, or for embedded data the file and the place in it.
func (r *Resource) Label() string { return r.label }

// Embedded reports whether the resource has no file of its own.
func (r *Resource) Embedded() bool { return r.source != nil }

// Count returns the number of direct holders.
func (r *Resource) Count() int { return r.count }

// Tier returns where the resource is.
func (r *Resource) Tier() Tier { return r.tier }

// Data returns the decoded resource, or nil if it is not in memory.
// For a texture that is not kept whole, see [TextureMode].
func (r *Resource) Data() Data {
	if packed, ok := r.data.(*packedTexture); ok {
		return packed.unpack()
	}
	return r.data
}

// InMemory reports whether the resource has data, without decoding any.
func (r *Resource) InMemory() bool { return r.data != nil }

// Bytes returns the decoded size, or 0 if the resource is not in memory.
func (r *Resource) Bytes() int64 { return r.bytes }

// Handle returns the device's name for the resource, or 0 if it is not on the device.
func (r *Resource) Handle() Handle { return r.handle }

// Version changes whenever the data does, and when a resource with none fails to load.
func (r *Resource) Version() int { return r.version }

// Problems returns what is wrong with the resource's files.
func (r *Resource) Problems() []asset.Problem {
	if r.refusal != nil {
		return append([]asset.Problem{*r.refusal}, r.problems...)
	}
	return r.problems
}

// Holders returns the resources that hold this one. Its other holders are those who ordered it.
func (r *Resource) Holders() []*Resource {
	return slices.SortedFunc(maps.Keys(r.holders), compareResources)
}

func compareResources(a, b *Resource) int {
	return cmp.Or(
		cmp.Compare(a.key.Type, b.key.Type),
		cmp.Compare(a.label, b.label),
		cmp.Compare(a.key.Name, b.key.Name),
	)
}

// DataOf returns the data of r if it is in memory and of type T. r may be nil.
func DataOf[T Data](r *Resource) (data T, ok bool) {
	// A texture is decoded only for a caller who can take an image.
	_, takesImage := Data((*asset.Image)(nil)).(T)
	switch {
	case r == nil:
	case takesImage:
		data, ok = r.Data().(T)
	default:
		data, ok = r.data.(T)
	}
	return data, ok
}

// Encoded returns the bytes of a texture that is embedded in a model, or nil for any other resource.
func (r *Resource) Encoded() *asset.Embedded {
	if r.source == nil {
		return nil
	}
	return r.source.image
}

// Ordered returns how many of the holders are not resources.
func (r *Resource) Ordered() int { return r.count - len(r.holders) }
