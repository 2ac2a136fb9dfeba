package outline

// sequence is a list of distinct small positive numbers that can find an item's
// position, and the item at a position, without counting through it. It is a
// treap whose nodes are the items themselves. Zero is no item.
type sequence struct {
	links []treapLink
	root  int32
	work  int
}

type treapLink struct {
	parent, size int32
	child        [2]int32
}

// priority scatters the items, which keeps the tree shallow in whatever order they come.
func priority(item int32) uint32 {
	x := uint32(item) * 0x9e3779b1
	x = (x ^ x>>15) * 0x85ebca6b
	return x ^ x>>13
}

func (s *sequence) size(item int32) int {
	if item == 0 {
		return 0
	}
	return int(s.links[item].size)
}

func (s *sequence) len() int { return s.size(s.root) }

func (s *sequence) has(item int32) bool { return int(item) < len(s.links) && s.links[item].size > 0 }

func (s *sequence) at(index int) int32 {
	for item := s.root; ; s.work++ {
		left := s.size(s.links[item].child[0])
		switch {
		case index == left:
			return item
		case index < left:
			item = s.links[item].child[0]
		default:
			item, index = s.links[item].child[1], index-left-1
		}
	}
}

func (s *sequence) index(item int32) int {
	index := s.size(s.links[item].child[0])
	for ; item != s.root; item = s.links[item].parent {
		s.work++
		if s.side(item) == 1 {
			index += s.size(s.links[s.links[item].parent].child[0]) + 1
		}
	}
	return index
}

func (s *sequence) side(item int32) int {
	if s.links[s.links[item].parent].child[1] == item {
		return 1
	}
	return 0
}

// hang makes item, which may be none, a child of parent, or else the root.
func (s *sequence) hang(parent int32, side int, item int32) {
	if parent == 0 {
		s.root = item
	} else {
		s.links[parent].child[side] = item
	}
	if item != 0 {
		s.links[item].parent = parent
	}
}

func (s *sequence) grow(item, by int32) {
	for ; item != 0; item = s.links[item].parent {
		s.work++
		s.links[item].size += by
	}
}

// raise rotates an item above its parent.
func (s *sequence) raise(item int32) {
	parent, side := s.links[item].parent, s.side(item)
	s.hang(s.links[parent].parent, s.side(parent), item)
	s.hang(parent, side, s.links[item].child[1-side])
	s.hang(item, 1-side, parent)
	s.links[item].size = s.links[parent].size
	s.links[parent].size = int32(1 + s.size(s.links[parent].child[0]) + s.size(s.links[parent].child[1]))
}

// insertAfter adds an item after another, or first if that is 0.
func (s *sequence) insertAfter(after, item int32) {
	for int(item) >= len(s.links) {
		s.links = append(s.links, treapLink{})
	}
	parent, side, below := after, 1, s.root
	if after != 0 {
		below = s.links[after].child[1]
	}
	for ; below != 0; below = s.links[below].child[0] {
		parent, side = below, 0
	}
	s.hang(parent, side, item)
	s.grow(item, 1)
	for item != s.root && priority(item) > priority(s.links[item].parent) {
		s.raise(item)
	}
}

func (s *sequence) remove(item int32) {
	if !s.has(item) {
		return
	}
	l := &s.links[item]
	for l.child[0] != 0 && l.child[1] != 0 {
		if priority(l.child[0]) > priority(l.child[1]) {
			s.raise(l.child[0])
		} else {
			s.raise(l.child[1])
		}
	}
	s.hang(l.parent, s.side(item), l.child[0]+l.child[1])
	s.grow(l.parent, -1)
	*l = treapLink{}
}
