package xmlio

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
)

// everyCut has something at every place where a file can be cut.
const everyCut = `<?xml version="1.0" encoding="%s"?>
<!-- top --><diorama version="1"><!-- before a -->
  <node name="a>b"><!-- before the light --><light/><node name="%s"/><!-- <node/> --><node name='"'><model src="m.ac"/></node>text
    <game><node/></game><NODE/><node><node><node/></node ><!-- inside --></node><?pi <node>?><![CDATA[<node>]]><camera/><node/>
  </node>
  <!--> <node/> --><game/><node id="1"/><node id="1"/><node><quad/></node>
  <node> text 
 <game> <a/> </game> </node> <node> text <game/> </node><!-- last -->
</diorama><!-- after -->`

// everyOverride has overrides in the saved form, among others that are nearly so.
const everyOverride = `<node><override node="1" field="name" value="a"/><override/><override /><overrides a="1"/></node>
<node><override node='2'/><override node="3" value="a&amp;b"/><override value="a/>b" node="4"/><Override node="5"/></node>
<node><override node="6" value="é"/><override node="x"/><override node="7" node="8"/><override node="9" odd="1"/></node>
<node><a:override node="a"/><override
 node="b"/><override node="c" remove="true"/></node>`

// everyTag has tags in the saved form, and then in each node one that is nearly so.
const everyTag = `<node id="1" name="a b"><light/><game-2_x a-1="" b="'/"/><node>
  <node/>
</node></node><node name="a	b"/><node name="]]>"/><node  name="a"/><node name ="a"/><node name="a" /><node xmlns="a"/>
<node><game a="1"><node/></game></node><node>text</node><node Name="a" name="b"/>`

func FuzzRunsReadAsTheWhole(f *testing.F) {
	clean := fmt.Sprintf(everyCut, "UTF-8", "é")
	for _, seed := range []string{
		clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), fmt.Sprintf(everyCut, "windows-1252", "\xe9"),
		fmt.Sprintf(everyCut, "UTF-8", "\xe9"), strings.Replace(clean, "<quad/>", "<quad>", 1),
		strings.Replace(clean, `id="1"`, `scale="x"`, 1),
		strings.Replace(clean, "<!-- top -->", `<!DOCTYPE diorama [<!ENTITY a "<node><node/>">]>`, 1),
		clean + "<node/>", clean[:300],
		"<diorama>" + strings.Repeat(everyOverride, 2) + "</diorama>",
		"<diorama><node/><node><override node=\"1\"field=\"a\"/><override node=\"1/></node></diorama>",
		"<diorama>" + everyTag + "</diorama>", "<diorama>" + strings.Replace(everyTag, "Name=", "a=", 1) + "</diorama>",
		"<diorama><node><1a/></node></diorama>", `<diorama><node 1="a"/><node a="1"//></diorama>`,
		"<><NODE", "<diorama><node></node",
	} {
		for length := range 24 {
			f.Add([]byte(seed), uint16(length*length))
		}
	}
	f.Fuzz(func(t *testing.T, raw []byte, length uint16) {
		whole, wholeErr := decode(t.Context(), "a.xml", raw, nil, 0, nil)
		cut, cutErr := decode(t.Context(), "a.xml", raw, nil, int(length), nil)
		if fmt.Sprint(cutErr) != fmt.Sprint(wholeErr) || !reflect.DeepEqual(cut, whole) {
			t.Errorf("in runs of %d bytes: %+v, %v\nwhole: %+v, %v", length, cut, cutErr, whole, wholeErr)
		}
	})
}

func TestWhatWasSavedNeedsNoParser(t *testing.T) {
	f, err := Decode("a.xml", []byte(`<diorama><node name="a" position="1 2 3"><light/><node><prefab src="b.xml"/>
		<override node="1" field="name" value="it's"/></node></node></diorama>`))
	if err != nil {
		t.Fatal(err)
	}
	for _, f.CRLF = range []bool{false, true} {
		src, err := scan("a.xml", Encode(f, "."), runLength)
		if err != nil || len(src.runs) != 1 {
			t.Fatalf("%d runs: %v", len(src.runs), err)
		}
		text := src.text[src.runs[0].start:src.runs[0].end]
		if tops, ok := new(splitter).split(text); !ok || len(tops) != 1 {
			t.Errorf("split into %d nodes, %v:\n%s", len(tops), ok, text)
		}
	}
}

func TestASoundFileIsNeverReadTwice(t *testing.T) {
	for length := len("<node/>"); length < 600; length++ {
		src, err := scan("a.xml", fmt.Appendf(nil, everyCut, "windows-1252", "\xe9"), length)
		if err == nil {
			_, err = readInRuns(t.Context(), src, nil)
		}
		if err != nil || len(src.runs) == 0 {
			t.Fatalf("%d runs of up to %d bytes: %v", len(src.runs), length, err)
		}
	}
}

func TestACancelledReadStopsEarly(t *testing.T) {
	const runs = 400
	text := "<diorama>" + strings.Repeat(`<node name="`+strings.Repeat("x", runLength*2/3)+`"/>`, runs) + "</diorama>"
	ctx, cancel := context.WithCancel(t.Context())
	var read atomic.Int32
	_, err := ReadContext(ctx, fstest.MapFS{"a.xml": {Data: []byte(text)}}, "a.xml", func(int, int) {
		read.Add(1)
		cancel()
	})
	if !errors.Is(err, context.Canceled) || read.Load() == 0 || read.Load() >= runs {
		t.Errorf("%d of %d runs were read: %v", read.Load(), runs, err)
	}
}
