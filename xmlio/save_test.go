package xmlio_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"diorama/resources/asset"
	"diorama/xmlio"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func content(t *testing.T, name string) string {
	t.Helper()
	raw, err := os.ReadFile(name)
	must(t, err)
	return string(raw)
}

func TestSavingElsewhereRewritesPaths(t *testing.T) {
	dir := asset.DiskPath(t.TempDir())
	text := strings.Replace(version1, "<light",
		"<model src=\"builtin:cube\"/>\n    <environment faces=\"sky/a.png; b.png\"/>\n    <light", 1)
	f, err := xmlio.Decode(dir+"/a.xml", []byte(text))
	must(t, err)
	must(t, os.Mkdir(dir+"/models", 0o777))
	must(t, xmlio.Save(f, dir+"/models/b.xml"))
	moved := strings.NewReplacer("models/", "", "prefabs/", "../prefabs/", "north", "../north",
		"sky/a.png; ", "../sky/a.png; ../")
	same(t, "in the other folder", content(t, dir+"/models/b.xml"), moved.Replace(text))
	f, err = xmlio.Read(asset.Disk{}, dir+"/models/b.xml")
	must(t, err)
	must(t, xmlio.Save(f, dir+"/a.xml"))
	same(t, "back again", content(t, dir+"/a.xml"), text)
}

func TestASaveIsAtomicAndKeepsPermissionsAndLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	dir := asset.DiskPath(t.TempDir())
	target, link := dir+"/target.xml", dir+"/link.xml"
	must(t, os.WriteFile(target, []byte("old"), 0o600))
	must(t, os.Chmod(target, 0o660))
	must(t, os.Link(target, dir+"/before"))
	must(t, os.Symlink("target.xml", link))
	must(t, xmlio.Save(open(t, "<diorama/>").File(), link))

	same(t, "the target", content(t, target), saved(open(t, "<diorama/>")))
	same(t, "the old file, which must be replaced and not written to", content(t, dir+"/before"), "old")
	to, _ := os.Readlink(link)
	same(t, "the link", to, "target.xml")
	info, err := os.Stat(target)
	must(t, err)
	same(t, "permissions", info.Mode().Perm(), fs.FileMode(0o660))
	left, _ := filepath.Glob(dir + "/*")
	same(t, "files", left, []string{dir + "/before", link, target})
}

func TestASaveThatCannotBeMadeSaysWhy(t *testing.T) {
	dir := asset.DiskPath(t.TempDir())
	must(t, os.WriteFile(dir+"/locked.xml", []byte("old"), 0o444))
	for name, cause := range map[string]string{
		dir:                 "cannot save over a folder, a device or a pipe",
		dir + "/no/a.xml":   "cannot save: its folder does not exist",
		dir + "/locked.xml": "cannot save: the file is read-only",
	} {
		same(t, "error", fmt.Sprint(xmlio.Save(open(t, version1).File(), name)), name+": "+cause)
	}
	same(t, "the read-only file", content(t, dir+"/locked.xml"), "old")
}

// A large scene is written in parts, which may begin and end at any depth.
func TestALargeSceneIsWrittenAsItWasRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	count := 0
	var write func(indent string)
	write = func(indent string) {
		count++
		fmt.Fprintf(&text, `%s<node id="%016x"`, indent, count)
		if random.IntN(3) == 0 {
			text.WriteString("/>\n")
			return
		}
		fmt.Fprintf(&text, ">\n%s  <camera/>\n", indent)
		for len(indent) < 24 && random.IntN(3) > 0 {
			write(indent + "  ")
		}
		fmt.Fprintf(&text, "%s  <!-- %d -->\n%[1]s</node>\n", indent, count)
	}
	text.WriteString("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<diorama version=\"1\">\n")
	for count < 20_000 {
		write("  ")
	}
	text.WriteString("</diorama>\n")
	f, err := xmlio.Decode("a.xml", []byte(text.String()))
	must(t, err)
	if got := string(xmlio.Encode(f, ".")); got != text.String() {
		t.Errorf("%d bytes were written for %d read", len(got), text.Len())
	}
}
