// Package flightgear reads FlightGear's XML wrappers: a PropertyList that names a model, moves it, and adds
// further models, each of which may be a wrapper too.
package flightgear

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"diorama/internal/slash"
	"diorama/resources/asset"
	"diorama/resources/internal/lines"
	"diorama/resources/internal/source"

	"github.com/beevik/etree"
	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/net/html/charset"
)

const (
	rootTag = "PropertyList"
	// maxDepth is how deep wrappers may name or include wrappers.
	maxDepth = 32
	maxSize  = 16 << 20
)

// decodeAs is the decoder for a declared encoding. UTF-16 has been decoded already, by its byte order mark.
func decodeAs(label string, input io.Reader) (io.Reader, error) {
	if strings.HasPrefix(strings.ToLower(label), "utf-16") {
		return input, nil
	}
	return charset.NewReaderLabel(label, input)
}

// IsWrapper reports whether the start of an XML file is that of a PropertyList.
func IsWrapper(start []byte) bool {
	text, _ := asset.Text(start) // What cannot be decoded is no PropertyList.
	d := xml.NewDecoder(bytes.NewReader(text))
	d.CharsetReader = decodeAs
	for {
		token, err := d.Token()
		if err != nil {
			return false
		}
		if element, ok := token.(xml.StartElement); ok {
			return element.Name.Local == rootTag
		}
	}
}

// ReadModel reads a model that is no wrapper, and looks for its textures in some further folders too.
type ReadModel func(name string, textureFolders []string) (*asset.Model, error)

type reader struct {
	src       *source.Source
	readModel ReadModel
	// A file is read once, however often it is named. These hold nil for one that could not be.
	models   map[[2]string]*asset.Model
	wrappers map[string]*etree.Element
	// found has the file for a wrapper and a path in it, or "" for none.
	found map[[2]string]string
	// placed has the objects that each wrapper gave when it was first placed.
	placed map[string]span
	// open are the wrappers that are being placed, outermost first.
	open                       []string
	surfaces, includedElements int
}

// span is the objects from start up to end.
type span struct{ start, end int }

// Read fills in the model of src from the file's content.
func Read(src *source.Source, data []byte, readModel ReadModel) error {
	r := &reader{
		src:       src,
		readModel: readModel,
		models:    map[[2]string]*asset.Model{},
		wrappers:  map[string]*etree.Element{},
		found:     map[[2]string]string{},
		placed:    map[string]span{},
	}
	root, err := r.parse(src.Name, data, 0)
	if err != nil {
		return err
	}
	if root.SelectElement("path") == nil && root.SelectElement("model") == nil {
		return asset.Errorf(src.Name, 0, "this PropertyList is no model: it has neither a <path> nor a <model>")
	}
	return r.placeWrapper(src.Name, root, -1)
}

// parse returns the root of a wrapper, with what it includes. depth counts the files that include this one.
func (r *reader) parse(name string, data []byte, depth int) (*etree.Element, error) {
	if len(data) > maxSize {
		return nil, asset.Errorf(name, 0, "is larger than the limit of %d MiB", maxSize>>20)
	}
	text, err := lines.Decode(name, data)
	if err != nil {
		return nil, err
	}
	doc := etree.NewDocument()
	doc.ReadSettings.CharsetReader = decodeAs
	err = doc.ReadFromBytes(text)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return nil, asset.Errorf(name, syntax.Line, "bad XML: %.200s", syntax.Msg)
	}
	if err != nil {
		return nil, asset.Errorf(name, 0, "bad XML: %.200v", err)
	}
	root := doc.Root()
	if root == nil || root.Tag != rootTag {
		return nil, asset.Errorf(name, 0,
			"not a model: of XML files, only Ogre meshes and FlightGear's %s are", rootTag)
	}
	r.include(name, root, depth)
	for _, model := range root.SelectElements("model") {
		r.include(name, model, depth)
	}
	return root, nil
}

// include adds to an element the children of the file that it includes. Its own come first, and so prevail.
func (r *reader) include(file string, e *etree.Element, depth int) {
	ref := e.SelectAttrValue("include", "")
	if ref == "" {
		return
	}
	included := r.wrapper(r.find(file, "included file", ref), depth+1)
	if included == nil {
		return
	}
	for _, child := range included.ChildElements() {
		r.includedElements += 1 + len(child.FindElements(".//*"))
		if r.includedElements > source.MaxObjects {
			r.src.Warnf(source.Place{File: file}, "%s", source.TooMany("included elements", source.MaxObjects))
			return
		}
		e.AddChild(child.Copy())
	}
}

// wrapper returns the root of another wrapper, or nil if its name is empty or it cannot be read.
func (r *reader) wrapper(name string, depth int) *etree.Element {
	if root, tried := r.wrappers[name]; tried || name == "" || depth > maxDepth {
		return root
	}
	r.wrappers[name] = nil
	data, err := r.src.Read(name)
	if err == nil {
		r.wrappers[name], err = r.parse(name, data, depth)
	}
	if err != nil {
		r.src.Report(asset.ProblemOf(name, err))
	}
	return r.wrappers[name]
}

// find returns the file that a wrapper names, or reports it and returns "". A path counts from the wrapper, or
// from the root of FlightGear's data or of an aircraft, which is some folder above it.
func (r *reader) find(file, what, ref string) string {
	key, at := [2]string{file, ref}, source.Place{File: file}
	if name, tried := r.found[key]; tried {
		return name
	}
	if len(r.found) == source.MaxReferences {
		r.src.ReportOnce(asset.Errorf(r.src.Name, 0, "%s", source.TooMany("paths", source.MaxReferences)))
		return ""
	}
	r.found[key] = r.src.FindAbove(at, ref)
	if r.found[key] == "" {
		r.src.Report(r.src.Missing(at, what, ref))
	}
	return r.found[key]
}

func textOf(e *etree.Element, tag string) string {
	if child := e.SelectElement(tag); child != nil {
		return strings.TrimSpace(child.Text())
	}
	return ""
}

// offsets returns how an element's <offsets> place what it shows. FlightGear's x, y and z are X, -Z and Y here.
func offsets(file string, e *etree.Element) (matrix mgl64.Mat4, err error) {
	given := e.SelectElement("offsets")
	if given == nil {
		return mgl64.Ident4(), nil
	}
	number := func(tag string) float64 {
		text := cmp.Or(textOf(given, tag), "0")
		value, parseErr := strconv.ParseFloat(text, 64)
		if parseErr != nil || !(math.Abs(value) <= lines.MaxNumber) {
			err = asset.Errorf(file, 0, "<%s> holds %.40q, which is not a finite number", tag, text)
		}
		return value
	}
	move := mgl64.Translate3D(number("x-m"), number("z-m"), -number("y-m"))
	pitch := mgl64.HomogRotate3DZ(-mgl64.DegToRad(number("pitch-deg")))
	roll := mgl64.HomogRotate3DX(mgl64.DegToRad(number("roll-deg")))
	heading := mgl64.HomogRotate3DY(mgl64.DegToRad(number("heading-deg")))
	return move.Mul4(heading).Mul4(roll).Mul4(pitch), err
}

// add adds an object to the model, and returns its index.
func (r *reader) add(o asset.Object) (int, error) {
	objects := &r.src.Model.Objects
	r.surfaces += len(o.Surfaces)
	switch {
	case len(*objects) == source.MaxObjects:
		return 0, asset.Errorf(r.src.Name, 0, "%s", source.TooMany("objects", source.MaxObjects))
	case r.surfaces > source.MaxSurfaces:
		return 0, asset.Errorf(r.src.Name, 0, "%s", source.TooMany("surfaces", source.MaxSurfaces))
	}
	*objects = append(*objects, o)
	return len(*objects) - 1, nil
}

// addGroup adds an object for an element of a file, placed by its offsets. It is named after namesake.
func (r *reader) addGroup(file string, e *etree.Element, namesake string, parent int) (int, error) {
	local, err := offsets(file, e)
	if err != nil {
		return 0, err
	}
	base := path.Base(asset.Join("", namesake))
	name := cmp.Or(textOf(e, "name"), strings.TrimSuffix(base, path.Ext(base)))
	return r.add(asset.Object{Name: name, Parent: parent, Local: local})
}

// placeWrapper adds all that a wrapper shows under the object parent.
func (r *reader) placeWrapper(file string, root *etree.Element, parent int) error {
	if slices.Contains(r.open, file) || len(r.open) == maxDepth {
		r.src.ReportOnce(asset.Errorf(file, 0, "holds itself, or lies more than %d wrappers deep", maxDepth))
		return nil
	}
	if earlier, ok := r.placed[file]; ok {
		return r.addCopy(r.src.Model.Objects[earlier.start:earlier.end], earlier.start, parent)
	}
	r.open = append(r.open, file)
	defer func() { r.open = r.open[:len(r.open)-1] }()
	if root.SelectElement("animation") != nil {
		r.src.Warnf(source.Place{File: file}, "FlightGear's animations are skipped; every part is shown at rest")
	}
	group, err := r.addGroup(file, root, file, parent)
	if err != nil {
		return err
	}
	if err := r.placePath(file, root, group); err != nil {
		return err
	}
	for _, model := range root.SelectElements("model") {
		subgroup, err := r.addGroup(file, model, textOf(model, "path"), group)
		if err != nil {
			return err
		}
		if err := r.placePath(file, model, subgroup); err != nil {
			return err
		}
	}
	r.placed[file] = span{group, len(r.src.Model.Objects)}
	return nil
}

// placePath adds the model or the wrapper that an element's <path> names under the object parent.
func (r *reader) placePath(file string, e *etree.Element, parent int) error {
	ref := textOf(e, "path")
	if ref == "" {
		return nil
	}
	name := r.find(file, "model", ref)
	if strings.EqualFold(path.Ext(name), ".xml") {
		if root := r.wrapper(name, 0); root != nil {
			return r.placeWrapper(name, root, parent)
		}
		return nil
	}
	model := r.model(name, asset.Join(slash.Dir(file), textOf(e, "texture-path")))
	if model == nil {
		return nil
	}
	return r.addCopy(model.Objects, 0, parent)
}

// addCopy adds objects whose indices began at start. Those whose parent is not among them go under parent.
func (r *reader) addCopy(objects []asset.Object, start, parent int) error {
	shift := len(r.src.Model.Objects) - start
	if len(r.src.Model.Objects)+len(objects) > source.MaxObjects {
		return asset.Errorf(r.src.Name, 0, "%s", source.TooMany("objects", source.MaxObjects))
	}
	for _, o := range objects {
		if o.Parent < start {
			o.Parent = parent
		} else {
			o.Parent += shift
		}
		o.Fittings = nil // Their references to objects would need renumbering, and FlightGear shows none.
		if _, err := r.add(o); err != nil {
			return err
		}
	}
	return nil
}

// model returns a model that is no wrapper, or nil if its name is empty or it cannot be read.
func (r *reader) model(name, textureFolder string) *asset.Model {
	key := [2]string{name, textureFolder}
	if model, tried := r.models[key]; tried || name == "" {
		return model
	}
	folders := r.src.SearchPaths()
	if textureFolder != "" {
		folders = append([]string{textureFolder}, folders...)
	}
	r.src.Depend(name)
	model, err := r.readModel(name, folders)
	r.models[key] = model
	if err != nil {
		r.src.ReportOnce(asset.ProblemOf(name, err))
		return nil
	}
	for _, file := range model.Files {
		r.src.Depend(file)
	}
	for _, p := range model.Problems {
		r.src.ReportOnce(p)
	}
	if r.src.Model.Images == nil {
		r.src.Model.Images = map[string]asset.Embedded{}
	}
	maps.Copy(r.src.Model.Images, model.Images)
	return model
}
