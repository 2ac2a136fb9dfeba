//go:build linux && wine

package editor_test

import (
	"bytes"
	"debug/pe"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"diorama/editor/cli"
	"diorama/engine/physics"
	_ "diorama/resources/draco"
	_ "diorama/resources/exr"
	_ "diorama/resources/meshoptimizer"
)

// The files with this tag try the package for Windows, under the Wine that .ci/windows has made.

var (
	packageFolder = flag.String("package", "", "the folder into which the package for Windows was unpacked")
	driveFolder   = flag.String("drive", "", "the folder that Wine shows as D:")
	shareFolder   = flag.String("share", "", `the folder that Wine shows as \\server\share`)
)

const launcher = "Diorama Editor.exe"

func inPackage(name string) string { return filepath.Join(*packageFolder, name) }

// place is one folder, by its names on both systems.
type place struct{ linux, windows string }

func drive() place { return place{*driveFolder, `D:`} }
func share() place { return place{*shareFolder, `\\server\share`} }

func (p place) join(name string) place {
	return place{filepath.Join(p.linux, name), p.windows + `\` + strings.ReplaceAll(name, "/", `\`)}
}

// newFolder makes a folder with a space and accents in its name, for the length of a test.
func (p place) newFolder(t testing.TB) place {
	made, err := os.MkdirTemp(p.linux, "Forêt d'été ")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(made) })
	return p.join(filepath.Base(made))
}

func (p place) read(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile(p.linux)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (p place) write(t testing.TB, data []byte) {
	t.Helper()
	if err := os.WriteFile(p.linux, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// outcome is what a command did.
type outcome struct {
	status        int
	out, messages string
}

func onLinux(args ...string) outcome {
	var out, messages strings.Builder
	status := cli.Run(args, &out, &messages, cli.Hands{Physics: physics.New})
	return outcome{status, out.String(), messages.String()}
}

// onWindows runs diorama.exe in the working folder.
func onWindows(t *testing.T, args ...string) outcome {
	t.Helper()
	// Wine's services outlive the program that started them, and would hold a pipe open.
	folder := place{linux: t.TempDir()}
	out, _ := os.Create(folder.join("out").linux)
	defer out.Close()
	messages, _ := os.Create(folder.join("messages").linux)
	defer messages.Close()
	cmd := exec.Command("wine", append([]string{inPackage("diorama.exe")}, args...)...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "DISPLAY="), out, messages
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	written := func(name string) string { return string(folder.join(name).read(t)) }
	return outcome{cmd.ProcessState.ExitCode(), written("out"), written("messages")}
}

func mustSucceed(t *testing.T, o outcome) outcome {
	t.Helper()
	if o.status != 0 {
		t.Fatalf("the command ended with %+v", o)
	}
	return o
}

// wide returns a text as the resources of a program hold it.
func wide(text string) (data []byte) {
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return data
}

func TestWineProgramsNeedOnlyWindows(t *testing.T) {
	version := strings.Fields(mustSucceed(t, onWindows(t, "--version")).out)[1]
	if name := filepath.Base(*packageFolder); name != "diorama_"+version+"_windows_amd64" {
		t.Errorf("version %s is packaged as %s", version, name)
	}
	system := strings.Fields("gdi32 imm32 kernel32 msvcrt opengl32 shell32 user32")
	for name, subsystem := range map[string]uint16{
		"diorama.exe": pe.IMAGE_SUBSYSTEM_WINDOWS_CUI,
		launcher:      pe.IMAGE_SUBSYSTEM_WINDOWS_GUI,
	} {
		program, err := pe.Open(inPackage(name))
		if err != nil {
			t.Fatal(err)
		}
		defer program.Close()
		if got := program.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != subsystem {
			t.Errorf("%s is for subsystem %d, want %d", name, got, subsystem)
		}
		symbols, err := program.ImportedSymbols()
		if err != nil || len(symbols) == 0 {
			t.Fatalf("%s imports nothing: %v", name, err)
		}
		for _, symbol := range symbols {
			_, library, _ := strings.Cut(strings.ToLower(symbol), ":")
			if !slices.Contains(system, strings.TrimSuffix(library, ".dll")) {
				t.Errorf("%s needs %s", name, symbol)
			}
		}
		resources, _ := program.Section(".rsrc").Data()
		for what, mark := range map[string][]byte{
			"icon": []byte("\x89PNG"), "version": wide(version), "DPI manifest": []byte("PerMonitorV2"),
		} {
			if !bytes.Contains(resources, mark) {
				t.Errorf("%s has no %s", name, what)
			}
		}
	}
}

// No command prints anything that depends on meshoptimizer. A program holds the names of its functions, though.
func TestWineProgramHasMeshoptimizer(t *testing.T) {
	program := place{linux: inPackage("diorama.exe")}.read(t)
	if !bytes.Contains(program, []byte("diorama/resources/meshoptimizer._Cfunc_meshopt_simplify")) {
		t.Error("meshoptimizer is not linked")
	}
}

func TestWinePackageCarriesItsLicences(t *testing.T) {
	text := string(place{linux: inPackage("LICENCES.txt")}.read(t))
	for _, work := range []string{
		"bullet,", "draco,", "meshoptimizer,", "tinyexr,", "libz-mingw-w64,", "gcc-mingw-w64-base,", "mingw-w64-common,",
		"Go 1.", "github.com/AllenDang/giu ", "github.com/TheTitanrain/w32 ", "Dear ImGui", "GLFW", "The Go fonts",
	} {
		if !strings.Contains(text, "=\r\n"+work) {
			t.Errorf("there is no licence of %s", work)
		}
	}
}

func TestWineCommandsAnswerAsOnLinux(t *testing.T) {
	folder := drive().newFolder(t)
	for _, name := range []string{"gltf_draco.glb", "gltf_draco_sequential.glb", "gltf_meshopt.glb", "sky_exr.exr"} {
		folder.join(name).write(t, place{linux: "../resources/formats/testdata/assets/" + name}.read(t))
	}
	folder.join("sky.xml").write(t, []byte(`<diorama><node><environment panorama="sky_exr.exr"/></node></diorama>`))
	folder.join("égaré.xml").write(t, []byte(`<diorama><node><model src="où.obj"/></node></diorama>`))
	folder.join("torn.xml").write(t, []byte("<diorama>\n<node>"))
	t.Chdir(folder.linux)
	mustSucceed(t, onLinux("demo", "."))
	for line, status := range map[string]int{
		"info demo.xml --json": 0, "check demo.xml": 0, "pick demo.xml --ray=0,50,0,0,-1,0": 0, "--help": 0,
		"check égaré.xml": 1, "diff sky.xml sky.xml": 0, "info torn.xml": 2, "gone.xml": 2, "info --what": 2,
		"info gltf_draco.glb": 0, "info gltf_draco_sequential.glb": 0, "info gltf_meshopt.glb": 0, "check sky.xml": 0,
	} {
		got, want := onWindows(t, strings.Fields(line)...), onLinux(strings.Fields(line)...)
		got.messages = strings.ReplaceAll(got.messages, `\`, "/")
		if got != want || got.status != status {
			t.Errorf("%s:\non Windows %+v\non Linux   %+v\nwant status %d", line, got, want, status)
		}
	}
}

// A shell waits for the program, and shows its messages. The editor's command must not leave that console.
func TestWineTerminalShowsMessagesAndStatuses(t *testing.T) {
	folder := drive().newFolder(t)
	if err := os.Symlink(inPackage("diorama.exe"), folder.join("diorama.exe").linux); err != nil {
		t.Fatal(err)
	}
	folder.join("try.bat").write(t, []byte("@diorama --version\r\n@echo first=%errorlevel%\r\n"+
		"@diorama\r\n@echo second=%errorlevel%\r\n"))
	// script gives its command a terminal, which Wine makes into a console.
	cmd := exec.Command("script", "--quiet", "--command", "stty cols 200 rows 50; wine cmd /c try.bat", "shown")
	cmd.Dir, cmd.Env = folder.linux, append(os.Environ(), "DISPLAY=")
	keyboard, _ := cmd.StdinPipe() // At the end of its input, the console would close.
	defer keyboard.Close()
	if err := cmd.Run(); err != nil {
		t.Fatal(err)
	}
	want := regexp.MustCompile(`(?s)diorama \d+\.\d+\.\d+.*first=0.*diorama: cannot open a window.*second=2`)
	if shown := folder.join("shown").read(t); !want.Match(shown) {
		t.Errorf("the terminal showed %q", shown)
	}
}

// sameFiles compares the files below a folder with those of the same names below another.
func sameFiles(t *testing.T, got, want place) {
	t.Helper()
	compared := 0
	err := fs.WalkDir(os.DirFS(want.linux), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			compared++
			if !bytes.Equal(got.join(name).read(t), want.join(name).read(t)) {
				t.Errorf("%s is not as Linux wrote it", got.join(name).windows)
			}
		}
		return err
	})
	if err != nil || compared == 0 {
		t.Fatalf("compared %d files: %v", compared, err)
	}
}

func TestWineWritesTheSameBytes(t *testing.T) {
	write := func(run func(...string) outcome, name func(string) string) {
		mustSucceed(t, run("demo", name(".")))
		mustSucceed(t, run("convert", name("demo.xml"), name("copié.xml")))
		mustSucceed(t, run("pack", name("demo.xml"), name("packed level")))
		mustSucceed(t, run("convert", name("demo.xml"), name("packed level/from above.xml")))
	}
	want := drive().newFolder(t)
	write(onLinux, func(name string) string { return want.join(name).linux })
	for _, got := range []place{drive(), share(), drive().newFolder(t), share().newFolder(t)} {
		run := func(args ...string) outcome { return onWindows(t, args...) }
		write(run, func(name string) string { return got.join(name).windows })
		sameFiles(t, got, want)
	}
}

func TestWineExportsAndCompilesTheSameBytes(t *testing.T) {
	folder := share().newFolder(t)
	mustSucceed(t, onLinux("demo", folder.linux))
	for _, c := range []struct{ command, from, extension string }{
		{"convert", "sections/village.xml", ".glb"},
		{"compile brush", "demo.xml", ".brush"},
	} {
		from, got, want := folder.join(c.from), folder.join("windows"+c.extension), folder.join("linux"+c.extension)
		mustSucceed(t, onWindows(t, append(strings.Fields(c.command), from.windows, got.windows)...))
		mustSucceed(t, onLinux(append(strings.Fields(c.command), from.linux, want.linux)...))
		if !bytes.Equal(got.read(t), want.read(t)) {
			t.Errorf("%s is not as Linux wrote it", got.windows)
		}
	}
}

// In single precision, positions 300 km out are 3 cm apart.
func TestWinePhysicsHasDoublePrecision(t *testing.T) {
	folder := drive().newFolder(t)
	folder.join("far.xml").write(t, []byte(`<diorama>
  <node name="Near"><model src="builtin:cube"/><body mass="0"/></node>
  <node name="Floor" position="300000 0 0" scale="9 1 9"><model src="builtin:cube"/><body mass="0"/></node>
  <node name="Crate" position="300000.01 2 0"><model src="builtin:cube"/><body mass="1"/></node>
  <node name="Other" position="0 2 0"><model src="builtin:cube"/><body mass="1"/></node>
</diorama>`))
	out := folder.join("rested.xml")
	mustSucceed(t, onWindows(t, "simulate", folder.join("far.xml").windows, "--seconds", "3", "-o", out.windows))
	at := position(t, out.scene(t), "Crate")
	if at[0] < 300000.005 || at[0] > 300000.015 || at[1] < 0.99 || at[1] > 1.01 {
		t.Errorf("the crate came to rest at %v, want 300000.01 1 0", at)
	}
}
