package scene

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"strings"
)

// MaxAddressDepth is how many steps an [Address] may have, counting those that lead out.
const MaxAddressDepth = 128

// Address names an object, also inside prefabs and sections: the ids of the instances around it, outermost first,
// and then its own. In a file it counts from that file's top, and may first lead out to the scenes that show the
// file. Addresses are comparable, and the zero one names nothing.
type Address struct {
	// up is the number of files that the address leads out of.
	up int
	// ids holds idSize bytes for each id. It is a string so that addresses can be keys of a map.
	ids string
}

const idSize = 8

// AddressOf returns the address with some ids, outermost first. If any is zero, it names nothing.
func AddressOf(ids ...ID) Address {
	packed := make([]byte, 0, 4*idSize)
	for _, id := range ids {
		if id == 0 {
			return Address{}
		}
		packed = binary.BigEndian.AppendUint64(packed, uint64(id))
	}
	return Address{ids: string(packed)}
}

// ParseAddress is the reverse of [Address.String].
func ParseAddress(text string) (Address, error) {
	text = strings.ReplaceAll(strings.TrimSpace(text), `\`, "/")
	if text == "" {
		return Address{}, nil
	}
	if steps := strings.Count(text, "/") + 1; steps > MaxAddressDepth {
		return Address{}, fmt.Errorf("the address has %d steps, and the limit is %d", steps, MaxAddressDepth)
	}
	up := 0
	for strings.HasPrefix(text, "../") {
		text = text[len("../"):]
		up++
	}
	ids := make([]ID, 0, 4)
	for step := range strings.SplitSeq(text, "/") {
		id, err := ParseID(step)
		if err != nil {
			return Address{}, err
		}
		ids = append(ids, id)
	}
	return AddressOf(ids...).Out(up), nil
}

// String returns the ids joined by slashes, after a "../" for each step out. It is empty for the zero address.
func (a Address) String() string {
	var text strings.Builder
	text.WriteString(strings.Repeat("../", a.up))
	for i := range a.Len() {
		if i > 0 {
			text.WriteByte('/')
		}
		text.WriteString(a.ID(i).String())
	}
	return text.String()
}

// IsZero reports whether the address names nothing.
func (a Address) IsZero() bool { return a.ids == "" }

// Up returns the number of files that the address leads out of, before its first id.
func (a Address) Up() int { return a.up }

// Len returns the number of ids.
func (a Address) Len() int { return len(a.ids) / idSize }

// ID returns one of the ids. The first is that of the outermost instance, and the last the object's own.
func (a Address) ID(i int) ID {
	return ID(binary.BigEndian.Uint64([]byte(a.ids[i*idSize : (i+1)*idSize])))
}

// Split returns the node of the address's own file that it starts at, and the address within that node's prefab or
// section, which is zero if it names the node itself. For an address that leads out, or is zero, both are zero.
func (a Address) Split() (first ID, within Address) {
	if a.up > 0 || a.IsZero() {
		return 0, Address{}
	}
	return a.ID(0), Address{ids: a.ids[idSize:]}
}

// Instance returns the address of the instance that shows the object's file, or zero if the address has one id.
func (a Address) Instance() Address {
	if a.Len() <= 1 {
		return Address{}
	}
	return Address{a.up, a.ids[:len(a.ids)-idSize]}
}

// Out returns the address with further steps out before it.
func (a Address) Out(steps int) Address {
	if !a.IsZero() {
		a.up += steps
	}
	return a
}

// Join turns an address that is written in the file of the instance at a into one that counts from where a does.
// With a zero a it returns b. It is the reverse of [Address.From].
func (a Address) Join(b Address) Address {
	if b.IsZero() {
		return Address{}
	}
	left := min(b.up, a.Len())
	return Address{a.up + b.up - left, a.ids[:len(a.ids)-left*idSize] + b.ids}
}

// From returns the address as it is written in the file of an instance, which must not itself lead out.
// Both count from the same place, and a zero instance is that place.
func (a Address) From(instance Address) Address {
	if a.IsZero() {
		return Address{}
	}
	shared := 0
	for a.up == 0 && shared < min(a.Len()-1, instance.Len()) && a.ID(shared) == instance.ID(shared) {
		shared++
	}
	return Address{a.up + instance.Len() - shared, a.ids[shared*idSize:]}
}

// Contains reports whether b names the same object as a, or one inside its prefab or section.
func (a Address) Contains(b Address) bool {
	return !a.IsZero() && a.up == b.up && strings.HasPrefix(b.ids, a.ids)
}

// Equal is ==, for libraries that compare values and cannot look into an Address.
func (a Address) Equal(b Address) bool { return a == b }

// Compare orders addresses, with an instance before what is inside it.
func (a Address) Compare(b Address) int {
	return cmp.Or(cmp.Compare(a.up, b.up), strings.Compare(a.ids, b.ids))
}

func (a Address) check() error {
	if steps := a.up + a.Len(); steps > MaxAddressDepth {
		return fmt.Errorf("the address has %d steps, and the limit is %d", steps, MaxAddressDepth)
	}
	return nil
}
