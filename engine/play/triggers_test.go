//go:build cgo && !nobullet

package play_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"diorama/engine"
	"diorama/engine/physics"
	"diorama/engine/play"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// fromStart begins a level of a project at its start.
func fromStart(t *testing.T, settings, nodes string) *play.Session {
	t.Helper()
	w, err := engine.Load(fstest.MapFS{
		"diorama.project": {Data: []byte("<project>" + settings + "</project>")},
		"level.xml":       sceneFile(floor + nodes),
		"door.xml":        sceneFile(`<node name="Inner"><trigger shape="sphere"/></node>`),
	}, "level.xml")
	if err != nil {
		t.Fatal(err)
	}
	from, ok := play.StartPose(w)
	if !ok {
		t.Fatal("the level has no start")
	}
	p, _ := physics.New()
	s := play.Start(w.Library(), w.Scene().File(), w.Name, p, from)
	t.Cleanup(s.Close)
	s.World().Settle()
	return s
}

// expectCrossings plays for some steps, and checks the notes that they give.
func expectCrossings(t *testing.T, s *play.Session, in engine.Input, steps int, want ...string) {
	t.Helper()
	var got []string
	for range steps {
		s.Feed(in)
		s.Step(1.0 / 60)
		s.Update(0.5)
		got = append(got, s.Notes()[len(s.Notes())-len(s.Crossings()):]...)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the crossings are %q, not %q", got, want)
	}
}

func TestThePlayerBeginsAtTheStartWithTheProjectsSize(t *testing.T) {
	s := fromStart(t, `<player height="0.9" radius="0.2" stair="0.2"/>`,
		`<node hidden="true"><start/></node><node position="5 0 7" rotation="0 90 0"><start/></node>`+
			block("2 1.5 7", "1 1 9")) // A beam that only someone small fits under.
	view := s.View(1, 1)
	near(t, "the distance from the start", view.Eye().Sub(mgl64.Vec3{5, 0.825, 7}).Len(), 0, 1e-9)
	expectCrossings(t, s, forward, 120)
	view = s.View(1, 1)
	near(t, "the distance from the goal", view.Eye().Sub(mgl64.Vec3{-2.8, 0.825, 7}).Len(), 0, 0.2)
}

func TestTriggersReportThePlayer(t *testing.T) {
	s := fromStart(t, "", `<node><start/></node>
		<node name="Mat" position="0 0 -2"><trigger size="1 0.1 1"/></node>
		<node name="Off" position="0 1 -3" hidden="true"><trigger/></node>
		<node name="Beside" position="1 1 -3"><trigger/></node>
		<node position="0 1 -5"><prefab src="door.xml"/></node>
		<node name="Film" position="0 1 -50"><trigger size="9 9 0"/></node>`)
	expectCrossings(t, s, forward, 120,
		"Player entered Mat", "Player left Mat", "Player entered Inner", "Player left Inner")
	s.SetFlying(true)
	s.Feed(engine.Input{Move: forward.Move, Run: true})
	s.Step(2) // That is right through the film.
	if c := s.Crossings(); len(c) != 2 || !c[0].Entered || c[1].Entered || c[0].Visitor != play.Player {
		t.Errorf("passing through gave %v", c)
	}
}

func TestTriggersReportBodiesAndRideOnThem(t *testing.T) {
	s := fromStart(t, "", `<node position="0 0 9"><start/></node>
		<node name="Hoop" position="0 3 0"><trigger size="2 0.1 2"/></node>
		<node name="Pit"><trigger size="2 0.2 2"/></node>`+crate("Crate", "0 5 0")+`
		<node name="Bomb" position="1 20 9">`+cube+`<body mass="1"/>
			<node name="Blast"><trigger shape="sphere" size="3 3 3"/></node>
		</node>`)
	expectCrossings(t, s, engine.Input{}, 150,
		"Crate entered Hoop", "Crate left Hoop", "Crate entered Pit", "Player entered Blast")
	level := s.World().Scene()
	removed, _ := level.Find("Crate")
	if err := level.Edit("Remove", func(tx *scene.Transaction) { tx.Remove(removed) }); err != nil {
		t.Fatal(err)
	}
	expectCrossings(t, s, engine.Input{}, 2, "Crate left Pit")
}
