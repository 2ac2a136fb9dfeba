package xmlio_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := strings.Replace(version1, "Depot", "Depot ±5°", 1)
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	encoded := func(e encoding.Encoding, declared string) string {
		text, err := e.NewEncoder().String(replaced("UTF-8", declared))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"UTF-8 with a BOM":             encoded(unicode.UTF8BOM, "utf-8"),
		"UTF-16LE":                     encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16"),
		"UTF-16BE that declares UTF-8": encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-8"),
		"a BOM against a declaration":  encoded(unicode.UTF8BOM, "ISO-8859-1"),
		"Latin-1":                      encoded(charmap.ISO8859_1, "ISO-8859-1"),
		"Shift JIS":                    encoded(japanese.ShiftJIS, "Shift_JIS"),
		"no declaration or version":    replaced(`<?xml version="1.0" encoding="UTF-8"?>`, "", ` version="1"`, ""),
		"letter case": replaced("diorama", "DIORAMA", "node", "Node", "<light", "<LIGHT", "position",
			"Position", "fov", "FOV", `"sun"`, `"Sun"`, "false", "FALSE", "ceb", "CEB"),
		"backslashes":           replaced("models/", `.\models\`, "prefabs/", `models\..\prefabs\`),
		"absolute paths":        replaced(`src="`, `src="/level/`),
		"one line":              replaced("\n", ""),
		"blank lines and tabs":  replaced("\n", "\n\n", "  ", "\t"),
		"lone carriage returns": replaced("\n", "\r"),
		"single quotes":         replaced(`"`, `'`),
		"numbers":               replaced("0 2 10", " 0.0,+2, 1e1 ", "2 2 2", "2\n2\t2", `"50"`, `"50.000"`),
		"defaults written out": replaced(`name="Bus"`, `hidden="no" scale="1 1 1" name="Bus"`, `far=`,
			`near="0.1" far=`),
	} {
		t.Run(name, func(t *testing.T) { same(t, "saved", saved(open(t, text)), clean) })
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	replaced := func(old, new string) string { return strings.Replace(version1, old, new, 1) }
	bare16, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(version1)
	for _, c := range []struct {
		text  string
		line  int
		cause string
	}{
		{"", 1, "empty"},
		{"Some notes", 1, "not XML"},
		{"\n<svg/>", 2, "root element is <svg>"},
		{bare16, 1, "byte order mark"},
		{replaced(`version="1">`, `version="2"><node position="new"/>`), 2, "version 2 of the scene format"},
		{replaced(`version="1">`, `camera="main" version="2">`), 2, "version 2 of the scene format"},
		{replaced(`version="1">`, `version="one">`), 2, "not a version"},
		{replaced("UTF-8", "Klingon"), 1, "Klingon"},
		{replaced("Depot", "D\xe9p\xf4t"), 9, "not UTF-8"},
		{replaced("<light", "<!-- D\xe9p\xf4t --><light"), 7, "not UTF-8"},
		{replaced("Depot", "R&D"), 9, "&D"},
		{replaced("0 5 0", "0 5"), 14, `position: "0 5" should be 3 numbers`},
		{replaced("0 5 0", "0 5,5 0"), 14, "decimal mark"},
		{replaced("2 2 2", "2 2 inf"), 9, "not a finite number"},
		{replaced("2 2 2", "2 2 1e30"), 9, "beyond the limit"},
		{replaced(`"sun"`, `"moon"`), 7, `light type: "moon" is not one of`},
		{replaced(`mass="20"`, `mass="-20"`), 16, "body mass: -20 is less than 0"},
		{replaced(`mass="20"`, `mass="20" MASS="2"`), 16, "twice"},
		{replaced(`type="sun"`, `colour="1 0 0" color="0 1 0"`), 7, "twice"},
		{replaced("795b929e9a9a80fd", "bus"), 11, "not a node id"},
		{replaced("<body", "<model/>\n<body"), 16, "only one <model>"},
		{replaced(`bus.xml"/>`, "bus.xml\">\n<node/></prefab>"), 13, "cannot be inside a <prefab>"},
		{replaced("</diorama>", "<light/></diorama>"), 22, "must be inside a <node>"},
		{replaced("    </node>\n", "    </nod>\n"), 13, "</nod>"},
		{replaced("    <light", "<<<<<<< HEAD\n    <light"), 7, "conflict markers"},
		{replaced("<body", "<!-- <a>\n<b> --><own><![CDATA[<c>\n]]><d/></own><?e <f>?>\n<body bounce=\"2\""), 19,
			"bounce"},
		{version1[:strings.Index(version1, "<body")], 16, "cut short"},
		{replaced("<body", `<?xml version="1.0" encoding="latin1"?><body`), 16, "only at the start"},
		{version1 + "<diorama/>", 23, "after the end"},
		{"<diorama>" + strings.Repeat("\n<node>", 1001) + strings.Repeat("</node>", 1001) + "</diorama>", 1002,
			"more than 1000 deep"},
		{"<diorama>" + strings.Repeat("\n<a>", 100_000), 1025, "more than 1024 deep"},
	} {
		for _, text := range []string{c.text, crlf(c.text), strings.ReplaceAll(c.text, "\n", "\r")} {
			_, err := xmlio.Decode("a.xml", []byte(text))
			p, ok := errors.AsType[asset.Problem](err)
			if !ok || p.File != "a.xml" || p.Line != c.line || !strings.Contains(p.Message, c.cause) {
				t.Errorf("got %v, want line %d and %q", err, c.line, c.cause)
			}
		}
	}
	_, err := xmlio.Read(fstest.MapFS{}, "gone.xml")
	same(t, "a missing file", err.Error(), "gone.xml: no such file")
}

func TestMissingAndRepeatedIDs(t *testing.T) {
	const nodes = `<node name="A"><node/><node/></node><node id="7" name="First"/><node id="7" name="Second"><node/></node><node name="A"/></diorama>`
	ids := func(s *scene.Scene) (all []scene.ID) {
		for n := range s.All() {
			all = append(all, s.ID(n))
		}
		return all
	}
	s := open(t, "<diorama>"+nodes)
	same(t, "distinct ids", s.Len(), 7)
	same(t, "the first holder's", s.ID(find(s, "First")), 7)
	same(t, "opened again", ids(open(t, "<diorama>"+nodes)), ids(s))
	same(t, "after a node was typed above", ids(open(t, `<diorama><node name="New"/>`+nodes))[1:], ids(s))
	same(t, "after a save", ids(open(t, saved(s))), ids(s))
}
