//go:build linux

package editor_test

import (
	"bytes"
	"image"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"diorama/editor/internal/demo"
)

// BenchmarkLaunch times the editor until the whole demo is on the screen, and Blender until anything of its view is.
// Each has been run once before, so that its files and shaders are cached.
func BenchmarkLaunch(b *testing.B) {
	if _, err := exec.LookPath("blender"); err != nil {
		b.Skip("there is no Blender to compare with")
	}
	d := newDesktop(b)
	if err := demo.Write(d.path("demo")); err != nil {
		b.Fatal(err)
	}
	self, _ := os.Executable()
	var ours, theirs time.Duration
	both := func() {
		cmd := d.command(self)
		cmd.Env = append(cmd.Env, asEditor+"="+d.path("demo/demo.xml"))
		_, last := d.launch(cmd)
		first, _ := d.launch(d.command("blender", "--factory-startup", "-noaudio"))
		ours, theirs = ours+last, theirs+first
	}
	both()
	ours, theirs = 0, 0
	for b.Loop() {
		both()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()*1e3/float64(b.N), "ms-diorama")
	b.ReportMetric(theirs.Seconds()*1e3/float64(b.N), "ms-blender")
}

// launch runs a program until the middle of the screen has rested,
// and returns when that first showed a picture, and last changed.
func (d *desktop) launch(cmd *exec.Cmd) (first, last time.Duration) {
	d.send("mousemove", "0", "0")
	// Reading the whole screen at every look would slow the program.
	file, err := os.Open(d.path("Xvfb_screen0"))
	if err != nil {
		d.t.Fatal(err)
	}
	defer file.Close()
	size, _ := file.Seek(0, io.SeekEnd)
	screen, err := syscall.Mmap(int(file.Fd()), 0, int(size), syscall.PROT_READ, syscall.MAP_SHARED)
	if err != nil {
		d.t.Fatal(err)
	}
	defer syscall.Munmap(screen)
	start := time.Now()
	exited := d.spawn(cmd)
	// Both programs have their 3D view here, and Blender cannot be asked where that is.
	picture := image.Rect(300, 110, 930, 520)
	var before []byte
	for first == 0 || time.Since(start) < last+3*time.Second {
		time.Sleep(10 * time.Millisecond)
		pixels, colours, now := pixelsOf(screen), map[[3]byte]bool{}, []byte{}
		for y := picture.Min.Y; y < picture.Max.Y; y += 16 {
			row := pixels[4*(y*screenWidth+picture.Min.X):][:4*picture.Dx()]
			colours[[3]byte(row[4*y%len(row):])], now = true, append(now, row...)
		}
		if !bytes.Equal(now, before) {
			before, last = now, time.Since(start)
		}
		if first == 0 && len(colours) > 3 {
			first = last
		} else if time.Since(start) > patience {
			d.t.Fatal(cmd.Path, "never came to rest")
		}
	}
	_ = cmd.Process.Signal(syscall.SIGKILL)
	<-exited
	return first, last
}
