package scene

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/beevik/etree"
)

// ErrOrphaned is in the error of an override whose target is gone.
var ErrOrphaned = errors.New("its target is gone")

// Misfit is an override that could not be applied, and so does nothing.
type Misfit struct {
	Override Override
	Err      error
}

// Overridden returns the nodes of a prefab or section as one instance shows them. instance is the id of that
// instance's node, and entries are its components, of which later overrides win over earlier ones.
//
// An override that reaches into a further instance is passed on: it is added after that instance's own.
// Nodes keep their order, and references count from the top of t, as they did.
func (t Tree) Overridden(instance ID, entries []Entry) (Tree, []Misfit) {
	p := patcher{original: t, nodes: slices.Clone(t), instance: instance}
	// Searching the tree is quicker than making a map, unless there are many overrides.
	if len(entries) > 16 {
		p.indexByID = make(map[ID]int, len(t))
		for i := range t {
			p.indexByID[t[i].ID] = i
		}
	}
	var misfits []Misfit
	for _, e := range entries {
		o, isOverride := e.Component.(Override)
		if !isOverride {
			continue
		}
		if err := p.apply(o); err != nil {
			misfits = append(misfits, Misfit{o, err})
		}
	}
	if p.removed != nil {
		return p.nodes.Without(func(i int) bool { return p.removed[i] }), misfits
	}
	return p.nodes, misfits
}

// Without returns a copy that lacks the nodes at some indexes, and their descendants.
func (t Tree) Without(drop func(index int) bool) Tree {
	kept := make(Tree, 0, len(t))
	newIndex := make([]int32, len(t))
	for i := 0; i < len(t); {
		if drop(i) {
			i = t.End(i)
			continue
		}
		r := t[i]
		if r.Parent >= 0 {
			r.Parent = newIndex[r.Parent]
		}
		newIndex[i] = int32(len(kept))
		kept = append(kept, r)
		i++
	}
	return kept
}

// patcher is one call of [Tree.Overridden].
type patcher struct {
	original Tree
	nodes    Tree
	instance ID
	// indexByID may be nil, and removed is nil until a node is removed.
	indexByID map[ID]int
	removed   []bool
}

// find returns the index of a node that has not been removed, or -1.
func (p *patcher) find(id ID) int {
	index, found := p.indexByID[id]
	for i := 0; p.indexByID == nil && !found && i < len(p.nodes); i++ {
		index, found = i, p.nodes[i].ID == id
	}
	if !found || p.removed != nil && p.removed[index] {
		return -1
	}
	return index
}

func (p *patcher) apply(o Override) error {
	id, within := o.Node.Split()
	index := p.find(id)
	if index < 0 {
		return ErrOrphaned
	}
	r := &p.nodes[index]
	switch {
	case !within.IsZero():
		return p.passOn(o, index)
	case o.Component != "":
		return p.applyToComponent(o, index)
	case o.Remove:
		p.remove(index)
		return nil
	}
	return setAttribute(r, o.Field, o.Value)
}

func (p *patcher) remove(index int) {
	if p.removed == nil {
		p.removed = make([]bool, len(p.nodes))
	}
	end := p.nodes.End(index)
	for i := index; i < end; i++ {
		p.removed[i] = true
	}
}

// inward rewrites a reference of the override's file for the file that its instance shows.
func (p *patcher) inward(target Address) Address { return target.From(AddressOf(p.instance)) }

// passOn gives an override to the further instance that it reaches into.
func (p *patcher) passOn(o Override, node int) error {
	to := &p.nodes[node]
	if instancerOf(to.Entries) == nil {
		return ErrOrphaned
	}
	_, o.Node = o.Node.Split()
	passed := Entry{Component: o}
	if o.Component != "" {
		passed = MapReferences([]Entry{passed}, p.inward)[0]
	}
	to.Entries = append(p.ownEntries(node), passed)
	return nil
}

func (p *patcher) applyToComponent(o Override, node int) error {
	r := &p.nodes[node]
	t := o.typeAmong(r.Entries)
	index := o.indexIn(r.Entries, t)
	switch {
	case t == TypeOf(o):
		return errors.New("an override cannot itself be overridden")
	case index < 0 && o.Remove:
		return fmt.Errorf("%w: %q has no such component", ErrOrphaned, r.Name)
	case o.Remove:
		r.Entries = slices.Concat(r.Entries[:index], r.Entries[index+1:])
		return nil
	case index < 0 && t == nil:
		return fmt.Errorf("%w: %q has no <%s>, and no type has that name", ErrOrphaned, r.Name, o.Component)
	}
	var c Component
	if index >= 0 {
		c = r.Entries[index].Component
	} else if name := t.nameField(); name != nil {
		c = name.With(t.Default, Value{Text: addedName(o.Name, r.Entries, t)})
	} else if o.Name == "" || o.Name == strconv.Itoa(countOfType(r.Entries, t)+1) {
		c = t.Default
	} else {
		return fmt.Errorf("%w: %q has no such component", ErrOrphaned, r.Name)
	}
	c, err := p.withValue(o, t, c)
	if err != nil {
		return err
	}
	if index < 0 {
		r.Entries = append(slices.Clip(r.Entries), Entry{Component: c})
	} else {
		p.ownEntries(node)[index].Component = c
	}
	return nil
}

// ownEntries returns the components of a node that has some, in a slice that the original does not share.
func (p *patcher) ownEntries(node int) []Entry {
	r, original := &p.nodes[node], p.original[node].Entries
	if len(original) > 0 && &r.Entries[0] == &original[0] {
		r.Entries = slices.Clone(original)
	}
	return r.Entries
}

// withValue returns a component with the override's value. t is its type, or nil if it is an [Unknown].
func (p *patcher) withValue(o Override, t *Type, c Component) (Component, error) {
	if o.Field == "" {
		return c, nil
	}
	if t == nil {
		return c.(Unknown).withAttribute(o.Field, o.Value)
	}
	field := t.Field(o.Field)
	if field == nil {
		return nil, fmt.Errorf("%w: <%s> has no such field", ErrOrphaned, t.Element)
	}
	text := o.Value
	if field.Refers() {
		target, err := ParseAddress(text)
		if err != nil {
			return nil, err
		}
		text = p.inward(target).String()
	}
	v, err := field.Parse(text)
	if err != nil {
		return nil, err
	}
	return field.With(c, v), nil
}

// indexIn returns the index of the component that the override names, or -1. t is its type, or nil if unknown.
func (o Override) indexIn(entries []Entry, t *Type) int {
	for i, e := range entries {
		if t == nil {
			unknown, isUnknown := e.Component.(Unknown)
			if isUnknown && strings.EqualFold(unknown.Name, o.Component) && unknown.isNamed(o.Name) {
				return i
			}
		} else if TypeOf(e.Component) == t && (!t.Repeats || o.Name == nameAmong(entries, i)) {
			return i
		}
	}
	return -1
}

// nameField returns the field that tells apart the components of a type that repeats, or nil.
func (t *Type) nameField() *Field {
	if !t.Repeats {
		return nil
	}
	if f := t.Field("name"); f != nil && f.Kind == TextKind {
		return f
	}
	return nil
}

// nameAmong returns the Name with which an override chooses one of a node's components.
func nameAmong(entries []Entry, index int) string {
	t := TypeOf(entries[index].Component)
	if name := t.nameField(); name != nil {
		text := name.Get(entries[index].Component).Text
		if earlier := countNamed(entries[:index], t, text); earlier > 0 {
			return text + "#" + strconv.Itoa(earlier+1)
		}
		return text
	}
	if earlier := countOfType(entries[:index], t); earlier > 0 {
		return strconv.Itoa(earlier + 1)
	}
	return ""
}

// addedName returns the name of the component that an override's Name adds. "fuel#2" adds a second "fuel".
func addedName(chosen string, entries []Entry, t *Type) string {
	mark := strings.LastIndexByte(chosen, '#')
	if mark < 0 {
		return chosen
	}
	if earlier := countNamed(entries, t, chosen[:mark]); earlier > 0 && chosen[mark+1:] == strconv.Itoa(earlier+1) {
		return chosen[:mark]
	}
	return chosen
}

// countNamed counts the components with a name, of a type that has a name field.
func countNamed(entries []Entry, t *Type, name string) (count int) {
	for _, e := range entries {
		if TypeOf(e.Component) == t && t.nameField().Get(e.Component).Text == name {
			count++
		}
	}
	return count
}

func countOfType(entries []Entry, t *Type) (count int) {
	for _, e := range entries {
		if TypeOf(e.Component) == t {
			count++
		}
	}
	return count
}

// setAttribute sets one of a node's own attributes from its text in a file.
func setAttribute(r *Record, name, text string) (err error) {
	changed := *r
	switch strings.ToLower(name) {
	case "name":
		changed.Name = text
	case "position":
		err = ParseNumbers(text, changed.Transform.Position[:])
	case "rotation":
		err = ParseNumbers(text, changed.Transform.Rotation[:])
	case "scale":
		err = ParseNumbers(text, changed.Transform.Scale[:])
	case "shear":
		err = ParseNumbers(text, changed.Transform.Shear[:])
	case "hidden":
		changed.Hidden, err = ParseBool(text)
	case "locked":
		changed.Locked, err = ParseBool(text)
	default:
		err = fmt.Errorf("a node has no attribute %q that can be overridden", name)
	}
	if err == nil {
		*r = changed
	}
	return err
}

// isNamed reports whether the element has a name attribute with some text. Any element has the empty name.
func (u Unknown) isNamed(name string) bool {
	if name == "" {
		return true
	}
	doc := etree.NewDocument()
	err := doc.ReadFromString(string(u.Markup))
	return err == nil && doc.Root() != nil && doc.Root().SelectAttrValue("name", "") == name
}

// withAttribute returns the element with an attribute set, so that a game's component takes its overrides along
// when a program that does not know it unpacks the instance.
func (u Unknown) withAttribute(name, value string) (Component, error) {
	doc := etree.NewDocument()
	doc.WriteSettings = etree.WriteSettings{CanonicalAttrVal: true, CanonicalText: true}
	err := doc.ReadFromString(string(u.Markup))
	if err != nil || doc.Root() == nil || !validName.MatchString(strings.ToLower(name)) {
		return nil, fmt.Errorf("<%s> cannot have the attribute %q", u.Name, name)
	}
	for _, a := range doc.Root().Attr {
		if strings.EqualFold(a.FullKey(), name) {
			name = a.FullKey()
		}
	}
	doc.Root().CreateAttr(name, value)
	text, err := doc.WriteToString()
	u.Markup = Markup(text)
	return u, err
}
