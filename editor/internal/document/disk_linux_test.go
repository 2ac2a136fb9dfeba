package document_test

import (
	"bufio"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"diorama/resources/asset"
	"diorama/scene"
	"diorama/xmlio"
)

// folderVariable tells a test that it is a child process, and where to work.
const folderVariable = "DIORAMA_TEST_FOLDER"

func childOf(t *testing.T, folder string) *exec.Cmd {
	child := exec.Command("/proc/self/exe", "-test.run=^"+t.Name()+"$", "-test.v")
	child.Env, child.Dir = append(os.Environ(), folderVariable+"="+folder), folder
	return child
}

// inChild runs a test again in a process whose rights it may change, and returns there with a folder.
func inChild(t *testing.T, attributes *syscall.SysProcAttr) (folder string, isChild bool) {
	folder = os.Getenv(folderVariable)
	if folder != "" {
		return folder, true
	}
	folder = asset.DiskPath(t.TempDir())
	desk{TB: t}.ok(os.Chmod(filepath.Dir(folder), 0o755))
	desk{TB: t}.ok(os.Chmod(folder, 0o777))
	child := childOf(t, folder)
	child.SysProcAttr = attributes
	switch out, err := child.CombinedOutput(); {
	case child.ProcessState == nil || strings.Contains(string(out), "--- SKIP"):
		t.Skipf("the system does not allow it: %v\n%s", err, out)
	case err != nil:
		t.Errorf("%v\n%s", err, out)
	}
	return "", false
}

func filesIn(k desk, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	k.ok(err)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// wantFailedSave checks that a save fails for a cause, changes nothing, and works once that is mended.
func wantFailedSave(t *testing.T, folder, cause string, spoil, mend func() error) {
	desk{TB: t}.ok(os.WriteFile(folder+"/level.xml", []byte(storedLevel), 0o666))
	k := deskAt(t, folder+"/level.xml")
	k.flatten(1)
	k.ok(k.save())
	saved := k.doc.Scene.File()
	k.flatten(2)
	k.rename(2, "Coach")
	k.ok(spoil())
	files := fmt.Sprint(filesIn(k, folder))
	if err := k.save(); !strings.HasSuffix(fmt.Sprint(err), ": cannot save: "+cause) {
		t.Errorf("got %v, want %s", err, cause)
	}
	k.want("Ground Coach Van modified")
	differences := scene.Diff(saved, deskAt(t, k.doc.File()).doc.Scene.File())
	if differences != nil || fmt.Sprint(filesIn(k, folder)) != files {
		t.Errorf("the failed save changed %v, and left %v", differences, filesIn(k, folder))
	}
	k.ok(mend())
	k.ok(k.save())
	k.want("Ground Coach Van")
}

func TestSavingOnAFullDisk(t *testing.T) {
	// In namespaces of its own a process may mount a file system, which goes when it does.
	folder, isChild := inChild(t, &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	})
	if !isChild {
		return
	}
	if err := syscall.Mount("none", folder, "tmpfs", 0, "size=512k"); err != nil {
		t.Skip(err)
	}
	fill := func() error {
		if os.WriteFile(folder+"/ballast", make([]byte, 1<<20), 0o666) == nil {
			return fmt.Errorf("the file system is not full")
		}
		return nil
	}
	wantFailedSave(t, folder, "no space left on device", fill, func() error { return os.Remove(folder + "/ballast") })
}

func TestSavingInAReadOnlyFolder(t *testing.T) {
	var attributes syscall.SysProcAttr
	if os.Getuid() == 0 {
		const nobody = 65534 // Root may write anywhere.
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	if folder, isChild := inChild(t, &attributes); isChild {
		folder += "/level"
		desk{TB: t}.ok(os.Mkdir(folder, 0o777))
		wantFailedSave(t, folder, "its folder is read-only, or is someone else's",
			func() error { return os.Chmod(folder, 0o555) }, func() error { return os.Chmod(folder, 0o755) })
	}
}

var levelFiles = []string{"north.xml", "south.xml", "level.xml"}

// saveForEver numbers each save in every scene and terrain, and prints the number when it has been saved.
func saveForEver(t *testing.T, folder string, saves int) {
	desks := []desk{deskAt(t, folder+"/"+levelFiles[0])}
	for _, name := range levelFiles[1:] {
		desks = append(desks, desks[0].with(folder+"/"+name))
	}
	first, _ := strconv.Atoi(desks[0].doc.Scene.Name(desks[0].node(2)))
	for number := first + 1; number <= first+saves; number++ {
		for _, k := range desks {
			k.rename(2, strconv.Itoa(number))
			k.flatten(float64(number))
		}
		desks[0].ok(desks[0].saveAll())
		fmt.Println(number)
	}
}

func TestKillingASaveLeavesWholeFiles(t *testing.T) {
	if folder := os.Getenv(folderVariable); folder != "" {
		saveForEver(t, folder, 10_000)
	}
	folder, k := asset.DiskPath(t.TempDir()), desk{TB: t}
	sections := `<node><section src="north.xml"/></node><node><section src="south.xml"/></node></diorama>`
	k.ok(os.WriteFile(folder+"/level.xml", []byte(strings.Replace(storedLevel, "</diorama>", sections, 1)), 0o666))
	k.ok(os.WriteFile(folder+"/north.xml", []byte(storedLevel), 0o666))
	k.ok(os.WriteFile(folder+"/south.xml", []byte(storedLevel), 0o666))
	saveForEver(t, folder, 1)
	tidy, random := filesIn(k, folder), rand.New(rand.NewPCG(1, 1))
	kills, interrupted, renaming := 200, 0, 0
	if testing.Short() {
		kills = 20
	}
	for range kills {
		saved := killWhileSaving(t, folder, len(tidy), random.Float64())
		if len(filesIn(k, folder)) > len(tidy) {
			interrupted++
		}
		numbers := map[int]bool{}
		for _, name := range levelFiles {
			f, err := xmlio.Read(asset.Disk{}, folder+"/"+name)
			k.ok(err)
			ground, _ := scene.First[scene.Terrain](f.Nodes[0].Entries)
			number, _ := strconv.Atoi(f.Nodes[1].Name)
			height := int(math.Round(ground.HeightAt(0, 0)))
			// A terrain is renamed before its scene, so it may be one save ahead.
			if !ground.HasSculpting() || number < saved || height != number && height != number+1 {
				t.Fatalf("after save %d, %s is from save %d and its terrain from %d", saved, name, number, height)
			}
			numbers[number], numbers[height] = true, true
		}
		if len(numbers) > 1 || !numbers[saved] {
			renaming++
		}
	}
	t.Logf("of %d kills, %d left temporary files and %d came after a rename", kills, interrupted, renaming)
	if interrupted == 0 {
		t.Error("no kill came during a save")
	}
	saveForEver(t, folder, 1)
	if len(filesIn(k, folder)) != len(tidy) {
		t.Errorf("the next save left %v", filesIn(k, folder))
	}
}

// killWhileSaving times one of a process's saves, kills it some fraction into the next,
// and returns the last that it finished.
func killWhileSaving(t *testing.T, folder string, files int, fraction float64) (saved int) {
	child, k := childOf(t, folder), desk{TB: t}
	pipe, err := child.StdoutPipe()
	k.ok(err)
	k.ok(child.Start())
	lines := bufio.NewScanner(pipe)
	nextSave := func() (writing time.Time) {
		for was := saved; (saved == was || saved == 0) && lines.Scan(); {
			saved, _ = strconv.Atoi(lines.Text())
		}
		for start := time.Now(); len(filesIn(k, folder)) == files && time.Since(start) < time.Second; {
			time.Sleep(50 * time.Microsecond)
		}
		return time.Now()
	}
	first := nextSave()
	time.Sleep(time.Duration(fraction * float64(nextSave().Sub(first))))
	k.ok(child.Process.Kill())
	for lines.Scan() {
		saved, err = strconv.Atoi(lines.Text())
		if err != nil {
			t.Errorf("the saving process said: %s", lines.Text())
		}
	}
	if err := child.Wait(); child.ProcessState.Exited() {
		t.Fatalf("the saving process ended by itself: %v", err)
	}
	return saved
}
