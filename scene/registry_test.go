package scene_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

// spawner is a game's own component, with the kinds of field that the built-in ones lack.
type spawner struct {
	Count  int           `field:"count" min:"1" max:"9"`
	Area   *mgl64.Vec2   `field:"area" start:"1 1"`
	Delay  *float64      `field:"delay" start:"2"`
	Greets string        `field:"greets"`
	Tags   []string      `field:"tags"`
	Route  scene.Address `field:"route"`
}

func (spawner) Element() string { return "spawner" }

func init() {
	scene.Register(spawner{Count: 3, Delay: new(2.0), Greets: "Hello", Tags: []string{"enemy"}}, scene.Info{})
}

func randomValue(r *rand.Rand, f *scene.Field) (v scene.Value) {
	if f.Optional && r.IntN(4) == 0 {
		return scene.Value{Unset: true}
	}
	number := func() float64 {
		n := []float64{f.Min, f.Max, 0, 1e-9, r.Float64(), r.NormFloat64() * 100}[r.IntN(6)]
		if f.Whole {
			n = math.Round(n)
		}
		return max(f.Min, min(f.Max, n))
	}
	oneOf := func(texts ...string) string { return texts[r.IntN(len(texts))] }
	file := func() string {
		return oneOf("", "/level/a.png", "/level/sub/tür & co.ac", "/other/x.xml", "builtin:cube", "/level/a:/b")
	}
	switch f.Kind {
	case scene.BoolKind:
		v.Bool = r.IntN(2) == 0
	case scene.NumberKind:
		v.Number = number()
	case scene.TextKind:
		v.Text = oneOf("", "plain", ` <a href="x">&amp;'</a> `, "two\nlines\r\n\tand a tab", "家 😀")
	case scene.EnumKind:
		v.Text = oneOf(f.Options...)
	case scene.VectorKind, scene.ColourKind:
		for i := range f.Size {
			v.Vector[i] = number()
		}
	case scene.AssetKind:
		v.Text = file()
	case scene.ReferenceKind:
		v.Node = scene.ID(r.Uint64() >> r.IntN(70))
	case scene.AddressKind:
		v.Address = scene.AddressOf(scene.ID(r.Uint64()), scene.ID(r.Uint64()>>r.IntN(70))).Out(r.IntN(3))
	case scene.ListKind:
		for range r.IntN(4) {
			item := oneOf("", "tint 1 0.5 0", "a<b")
			if f.Asset != "" {
				item = file()
			}
			v.List = append(v.List, item)
		}
	}
	return v
}

func TestEveryFieldSurvivesXMLUndoAndCopy(t *testing.T) {
	for _, typ := range scene.Types() {
		t.Run(typ.Element, func(t *testing.T) {
			r, s := rand.New(rand.NewPCG(7, 7)), scene.New(nil)
			edit(t, s, func(tx *scene.Transaction) { tx.Add(root, "Node", scene.Identity(), typ.Default) })
			same(t, "defaults are left out", strings.Contains(saved(s), "<"+typ.Element+"/>"), true)
			n := at(s, "Node")
			for i := range 40 * len(typ.Fields) {
				field := typ.Fields[i%len(typ.Fields)]
				old, v := s.Entries(n)[0].Component, randomValue(r, field)
				c, serial := field.With(old, v), s.Serial()
				same(t, field.Name, field.Get(c), v)
				edit(t, s, func(tx *scene.Transaction) { tx.SetComponent(n, 0, c) })
				read, err := xmlio.Decode("/level/a.xml", []byte(saved(s)))
				if err != nil {
					t.Fatal(err)
				}
				same(t, "read back", read.Nodes[0].Entries[0].Component, c)
				same(t, "copied", s.Copy(n).Renewed()[0].Entries[0].Component, c)
				if s.Serial() != serial {
					s.Undo()
					same(t, "undone", s.Entries(n)[0].Component, old)
					s.Redo()
				}
				same(t, "redone", s.Entries(n)[0].Component, c)
				if t.Failed() {
					t.FailNow()
				}
			}
		})
	}
}

func TestFieldsReadWhatPeopleType(t *testing.T) {
	for _, c := range []struct{ element, field, typed, want string }{
		{"light", "TYPE", " Sun ", "sun"},
		{"light", "color", "#FF8000", "1 0.502 0"},
		{"light", "colour", "1, .5,0", "1 0.5 0"},
		{"light", "shadows", "No", "false"},
		{"light", "intensity", "+1e1", "10"},
		{"material", "opacity", " ", ""},
		{"material", "parameters", "a 1;\n b 2; ", "a 1; b 2"},
		{"property", "node", "AB", "00000000000000ab"},
		{"property", "node", `..\A/b`, "../000000000000000a/000000000000000b"},
		{"light", "intensity", "1,5", `"1,5" should be one number; if its comma is a decimal mark, write a point`},
		{"light", "colour", "0,5 0,5", `"0,5 0,5" should be 3 numbers; if its comma is a decimal mark, write a point`},
		{"light", "colour", "255 0 0", "255 is more than 1, the most allowed"},
		{"light", "colour", "#f80", "#f80 is not a colour such as #ff8000"},
		{"light", "range", "NaN", `"NaN" is not a finite number`},
		{"quad", "size", "1", `"1" should be 2 numbers, not 1`},
		{"emitter", "seed", "1.5", "1.5 is not a whole number"},
	} {
		field := scene.TypeNamed(c.element).Field(c.field)
		v, err := field.Parse(c.typed)
		got := field.Format(v)
		if err != nil {
			got = err.Error()
		}
		same(t, c.typed, got, c.want)
	}
}

func TestAFieldAppliesByAnothersValue(t *testing.T) {
	angle := scene.TypeNamed("light").Field("angle")
	same(t, "spot, sun", []bool{angle.Applies(scene.NewLight(scene.SpotLight)), angle.Applies(scene.NewLight(scene.Sun))}, []bool{true, false})
}

func TestStorable(t *testing.T) {
	same(t, "name", scene.Storable("t\xfcr\x01 ü\t"), "t%FCr%01 ü\t")
}

type named string

func (n named) Element() string { return string(n) }

// element gives the struct that embeds it an element name.
type element struct{ name string }

func (e element) Element() string { return e.name }

func TestMistakesInARegistrationPanic(t *testing.T) {
	fresh, before := element{"fresh"}, len(scene.Types())
	for i, c := range []struct {
		cause    string
		defaults scene.Component
	}{
		{"must be a struct", named("text")},
		{`not "light"`, element{"light"}},
		{`not "node"`, element{"node"}},
		{`not "Big"`, element{"Big"}},
		{"cannot be of type float32", struct {
			element
			A float32 `field:"a"`
		}{element: fresh}},
		{"must be exported", struct {
			element
			a bool `field:"a"`
		}{fresh, true}},
		{"B: a field must be exported, with a new, lower-case name", struct {
			element
			A bool `field:"a"`
			B bool `field:"b,a"`
		}{element: fresh}},
		{"0 is less than 1", struct {
			element
			A int `field:"a" min:"1"`
		}{element: fresh}},
		{`parsing "one"`, struct {
			element
			A int `field:"a" max:"one"`
		}{element: fresh}},
		{"needs a start tag", struct {
			element
			A *int `field:"a"`
		}{element: fresh}},
		{`no earlier field is named "b"`, struct {
			element
			A int `field:"a" when:"b=1"`
		}{element: fresh}},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, c.cause) {
					t.Errorf("case %d: got %s, want %s", i, got, c.cause)
				}
			}()
			scene.Register(c.defaults, scene.Info{})
		}()
	}
	same(t, "types", len(scene.Types()), before)
}

func TestAnEnvironmentThatNamesNoToneMapHasNone(t *testing.T) {
	air := scene.Environment{Sky: "none"}
	same(t, "the tone map", scene.TypeOf(air).Field("tonemap").Get(air).Text, scene.NoTonemap)
}
