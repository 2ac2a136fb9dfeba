package xmlio_test

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/go-gl/mathgl/mgl64"
)

func TestAFilePastALimitIsRefusedBeforeItIsParsed(t *testing.T) {
	many := strings.Repeat
	for cause, body := range map[string]func() string{
		"a.xml:2000002: the file holds more than 2000000 nodes": func() string {
			return many("\n<NODE/>", xmlio.MaxNodes+1)
		},
		"more than 8000000 elements and comments": func() string {
			return many("<a/>", 4_000_000) + many("<!---->", 4_000_000)
		},
		"an element has more than 1000 attributes": func() string {
			return "<node" + many(` a=">"`, 1_000_000) + "/>"
		},
		"a tag is longer than 64 MiB": func() string {
			return `<node position="` + many(",", 64<<20) + `"/>`
		},
		"nodes nest more than 1000 deep": func() string {
			return many("<node></node>", 500_000) + many("<node>", 1001)
		},
		"elements nest more than 1024 deep": func() string {
			return many("<node/>", 500_000) + "<own>" + many("<node>", 1023)
		},
	} {
		text := []byte("<diorama>" + body() + "</diorama>")
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := xmlio.Decode("a.xml", text)
		runtime.ReadMemStats(&after)
		allocations := after.Mallocs - before.Mallocs
		if !strings.HasSuffix(fmt.Sprint(err), cause) || allocations > 1000 {
			t.Errorf("got %v after %d allocations, want %s at once", err, allocations, cause)
		}
	}
}

func TestMarkupInCommentsCountsTowardsNoLimit(t *testing.T) {
	deep := strings.Repeat("<node>", 2000)
	s := open(t, `<diorama><node name="a > b"><!--`+deep+`--><own><![CDATA[`+deep+`]]></own><?own `+deep+`?></node></diorama>`)
	same(t, "nodes", s.Len(), 1)
}

func TestManyConflictMarkersAreNotTakenForNesting(t *testing.T) {
	conflict := "<<<<<<< ours\n<node name='a'>\n=======\n<node name='b'>\n>>>>>>> theirs\n</node>\n"
	_, err := xmlio.Decode("a.xml", []byte("<diorama>\n"+strings.Repeat(conflict, 2000)+"</diorama>"))
	same(t, "error", fmt.Sprint(err),
		"a.xml:2: the file holds conflict markers from a merge; resolve the conflict first")
}

func TestFilesWithNoElementsSayWhy(t *testing.T) {
	for text, cause := range map[string]string{
		`<?xml version="1.0" encoding="utf-16"?><diorama/>`:           "the encoding that it declares",
		"version https://git-lfs.github.com/spec/v1\noid sha256:00\n": "Git LFS pointer",
	} {
		if _, err := xmlio.Decode("a.xml", []byte(text)); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func TestAHugeFileIsNotRead(t *testing.T) {
	name := asset.DiskPath(t.TempDir()) + "/a.xml"
	must(t, os.WriteFile(name, nil, 0o666))
	must(t, os.Truncate(name, xmlio.MaxFileSize+1))
	_, err := xmlio.Read(asset.Disk{}, name)
	same(t, "error", fmt.Sprint(err), name+": is 257 MiB; the limit for a scene is 256 MiB")
}

func TestASaveRefusesWhatWouldNotOpenAgain(t *testing.T) {
	name := asset.DiskPath(t.TempDir()) + "/a.xml"
	must(t, os.WriteFile(name, []byte("old"), 0o666))
	// Unknown content that fitted where it was read is too deep under many nodes.
	f := open(t, "<diorama>"+strings.Repeat("<node>", 1000)+strings.Repeat("</node>", 1000)+"</diorama>").File()
	nested := scene.Markup(strings.Repeat("<a>", 30) + strings.Repeat("</a>", 30))
	f.Nodes[999].Foreign = &scene.Foreign{Inside: []scene.Markup{nested}}
	same(t, "error", fmt.Sprint(xmlio.Save(f, name)),
		name+": cannot save what would not open again: elements nest more than 1024 deep")
	same(t, "the file", content(t, name), "old")
}

func BenchmarkDecodeByNodes(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		var f scene.File
		for i := range count {
			f.Nodes = append(f.Nodes, scene.NewRecord(fmt.Sprint("Crate ", i),
				scene.At(mgl64.Vec3{float64(i) / 8, 0, 1}), scene.Model{Src: "crate.ac"}))
		}
		text := xmlio.Encode(&f, ".")
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := xmlio.Decode("a.xml", text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
