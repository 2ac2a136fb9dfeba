package viewport_test

import (
	"maps"
	"testing"
	"testing/fstest"

	"diorama/scene"

	"github.com/go-gl/gl/v4.1-core/gl"
)

// liveObjects asks GL itself what exists. Drivers hand out small names, some without ever reusing one.
func liveObjects() map[string]int {
	counts := map[string]int{}
	onGL(func() {
		for kind, exists := range map[string]func(uint32) bool{
			"buffers": gl.IsBuffer, "arrays": gl.IsVertexArray, "textures": gl.IsTexture,
			"programs": gl.IsProgram, "shaders": gl.IsShader,
			"framebuffers": gl.IsFramebuffer, "renderbuffers": gl.IsRenderbuffer, "samplers": gl.IsSampler,
		} {
			for name := range uint32(20000) {
				if exists(name) {
					counts[kind]++
				}
			}
		}
	})
	return counts
}

func TestSidelinedResourcesLeaveTheGPU(t *testing.T) {
	s := newStage(t, `<node>`+headOn+wall(`texture="red.png"`)+`</node>`, nil)
	want(t, "the wall", s.shoot().middle(), red)
	loaded, reads := liveObjects(), s.world.Library().Stats().DiskLoads
	f := s.world.Scene().File()
	s.edit(func(tx *scene.Transaction) { tx.Remove(s.world.Scene().FirstChild(scene.Node{})) })
	want(t, "the empty scene", s.shoot().middle(), backdrop)
	expected := maps.Clone(loaded)
	expected["buffers"] -= 2 // Its vertices, and its indices.
	expected["arrays"]--
	expected["textures"]--
	if got := liveObjects(); !maps.Equal(got, expected) {
		t.Errorf("GL holds %v, want %v", got, expected)
	}
	s.edit(func(tx *scene.Transaction) { tx.Insert(f.Nodes, scene.Node{}, scene.Node{}) })
	want(t, "the revived wall", s.shoot().middle(), red)
	if got := s.world.Library().Stats().DiskLoads; got != reads {
		t.Errorf("reviving read %d files", got-reads)
	}
}

func TestNothingLeaksOverManyLoads(t *testing.T) {
	const textured = `<environment sky="panorama" panorama="grey.png"/><emitter texture="veil.png"/>` +
		`<terrain resolution="9" layer1="quarters.png"/>`
	nodes := `<node>` + textured + headOn + wall(`texture="red.png" shader="a.glsl"`) + `</node>`
	s := newStage(t, nodes, fstest.MapFS{"a.glsl": text(tintShader)})
	f := s.world.Scene().File()
	var after map[string]int
	for round := range 100 {
		s.view.Width = float64(64 + round%3)
		s.shoot().wantQuarters("the wall", red)
		s.edit(func(tx *scene.Transaction) { tx.Remove(s.world.Scene().FirstChild(scene.Node{})) })
		s.shoot()
		if round == 0 {
			after = liveObjects()
		} else if round == 99 && !maps.Equal(liveObjects(), after) {
			t.Errorf("GL holds %v, and held %v after the first round", liveObjects(), after)
		}
		s.edit(func(tx *scene.Transaction) { tx.Insert(f.Nodes, scene.Node{}, scene.Node{}) })
	}
}

func (s *stage) edit(f func(*scene.Transaction)) {
	if err := s.world.Scene().Edit("Edit", f); err != nil {
		s.Fatal(err)
	}
}
