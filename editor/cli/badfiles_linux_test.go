package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestDevicesPipesAndURLsAreRefused(t *testing.T) {
	for name, cause := range map[string]string{
		"pipe": "is a device or a pipe", "device": "is a device or a pipe", "file:///scene": "is a URL",
	} {
		inFolder(t, map[string]string{"good.xml": "<diorama/>"})
		for _, ext := range []string{".xml", ".obj", ".forest", ".brush", ".png", ".glsl", ".terrain"} {
			same(t, "making a pipe", syscall.Mkfifo("pipe"+ext, 0o666), nil)
			same(t, "linking a device", os.Symlink("/dev/zero", "device"+ext), nil)
		}
		for _, line := range []string{
			"info %s.xml", "info %s.obj", "diff good.xml %s.xml", "merge %s.xml good.xml good.xml -o out.xml",
		} {
			if got := printed(fmt.Sprintf(line, name)); !strings.HasPrefix(got, "2 ") || !strings.Contains(got, cause) {
				t.Errorf("%s with %s: got %s", line, name, got)
			}
		}
		for _, component := range []string{
			`<prefab src="%s.xml"/>`, `<section src="%s.xml"/>`, `<model src="%s.obj"/>`, `<model src="%s.forest"/>`,
			`<model src="%s.brush"/>`,
			`<quad texture="%s.png"/>`, `<material shader="%s.glsl"/>`, `<terrain file="%s.terrain"/>`,
			`<terrain source="image" image="%s.png"/>`,
		} {
			text := fmt.Appendf(nil, "<diorama><node>"+component+"</node></diorama>", name)
			same(t, "writing", os.WriteFile("a.xml", text, 0o666), nil)
			if got := printed("check a.xml"); !strings.HasPrefix(got, "1 ") || !strings.Contains(got, cause) {
				t.Errorf("%s with %s: got %s", component, name, got)
			}
		}
	}
}

func TestScenesPastTheLimitsAreRefusedWithin2GB(t *testing.T) {
	const capped = "DIORAMA_TEST_CAPPED"
	if os.Getenv(capped) == "" {
		// The cap is on what the process may write to. One on its address space would count what Go only reserves.
		child := exec.Command("sh", "-c", `ulimit -d 2000000 && exec "$0" "$1"`, os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), capped+"=1")
		if out, err := child.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
		return
	}
	holding := func(text string, count int) string { return "<diorama>" + strings.Repeat(text, count) + "</diorama>" }
	files := map[string]string{
		"huge.xml": "", "many.xml": holding("<node/>", 5_000_000), "deep.xml": holding("<node>", 5_000_000),
		"ground.xml": holding(`<node><terrain resolution="2049" source="noise"/></node>`, 200),
	}
	for _, kind := range []string{"prefab", "section"} {
		for i := range 12 {
			next := fmt.Sprintf(`<node><%s src="%[1]s%d.xml"/></node>`, kind, i+1)
			files[fmt.Sprint(kind, i, ".xml")] = holding(next, 10)
		}
		files[kind+"12.xml"] = holding(`<node><model src="builtin:cube"/></node>`, 1)
	}
	for i := range 101 {
		files[fmt.Sprint("chain", i, ".xml")] = holding(fmt.Sprintf(`<node><prefab src="chain%d.xml"/></node>`, i+1), 1)
	}
	files["chain101.xml"] = holding("<node/>", 1)
	inFolder(t, files)
	same(t, "the deepest nesting", printed("check chain1.xml"), "0 No problems.\n")
	same(t, "growing a file", os.Truncate("huge.xml", 3<<30), nil)
	for name, cause := range map[string]string{
		"huge.xml": "the limit for a scene is 256 MiB", "many.xml": "more than 2000000 nodes",
		"deep.xml":   "more than 1000 deep",
		"chain0.xml": "more than 100 deep",
		"ground.xml": "terrains hold more than", "prefab0.xml": "past the limit of 2000000 nodes",
		"section0.xml": "past the limit of 2000000 nodes",
	} {
		if got := printed("check " + name); strings.HasPrefix(got, "0 ") || !strings.Contains(got, cause) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
