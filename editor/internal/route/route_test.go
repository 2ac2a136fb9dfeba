package route_test

import (
	"fmt"
	"testing"

	"diorama/editor/internal/route"
	"diorama/scene"
	"diorama/xmlio"

	"github.com/google/go-cmp/cmp"
)

func TestAWalkVisitsEveryStop(t *testing.T) {
	f, err := xmlio.Decode("main.xml", []byte(`<diorama><node name="Route" position="0 1 0">
		<node name="A"/>
		<node name="B" position="3 0 0"/>
		<node name="B again" position="3 0 0"/>
		<node name="C" position="3 0 4"/>
	</node></diorama>`))
	if err != nil {
		t.Fatal(err)
	}
	s := scene.New(f)
	top, _ := s.Find("Route")
	r := route.Through(s, top)
	var visited []string
	for distance := range r.Walk(2) {
		visited = append(visited, fmt.Sprint(r.At(distance), " ", r.Place(distance)))
	}
	if diff := cmp.Diff([]string{
		`[0 1 0] at the stop "A"`,
		`[2 1 0] 2 m after the stop "A", on the way to "B"`,
		`[3 1 0] at the stop "B"`,
		`[3 1 0] at the stop "B"`,
		`[3 1 2] 2 m after the stop "B again", on the way to "C"`,
		`[3 1 4] at the stop "C"`,
	}, visited); diff != "" {
		t.Error(diff)
	}
	if route.Through(s, s.FirstChild(top)) != nil {
		t.Error("a node with no children has a route")
	}
}

func TestARouteFollowsAPath(t *testing.T) {
	f, err := xmlio.Decode("main.xml", []byte(`<diorama><node name="Ring" position="0 1 0" scale="2 2 2">
		<path closed="true"/>
		<node name="A" position="5 0 0"/><node position="0 0 5"/>
		<node position="-5 0 0"/><node name="D" position="0 0 -5"/>
	</node></diorama>`))
	if err != nil {
		t.Fatal(err)
	}
	s := scene.New(f)
	top, _ := s.Find("Ring")
	r := route.Through(s, top)
	// Straight legs would cut the corners by 3 m.
	for distance := range r.Walk(1) {
		if at := r.At(distance); at[1] != 1 || at.Len() < 8.8 || at.Len() > 10.1 {
			t.Fatalf("after %v m the route is at %v", distance, at)
		}
	}
	got := []string{r.Place(r.Length() - 5), r.Place(r.Length())}
	if diff := cmp.Diff([]string{`10 m after the stop "D", on the way to "A"`, `at the stop "A"`}, got); diff != "" {
		t.Error(diff)
	}
}
