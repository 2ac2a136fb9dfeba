package engine_test

import (
	"testing"

	"diorama/resources"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

// room is a game's own kind of section.
type room struct {
	File scene.Asset `field:"file" asset:"scene"`
}

func (room) Element() string { return "room" }

func (r room) Instance() (file resources.Key, load, unload float64) {
	return resources.Key{Type: resources.Section, Name: string(r.File)}, 10, 20
}

func init() { scene.Register(room{}, scene.Info{Repeats: true}) }

func TestAGamesComponentCanShowAScene(t *testing.T) {
	r := settledWorld(t, texts{
		"main.xml": line("Twins", "3 0 0", `<room file="cell.xml"/><room file="cell.xml"/>`),
		"cell.xml": line("Wall", "1 0 0", panel),
	})
	same(t, "seen", r.seenAt(4, 0), "Wall 10, Wall 10")
	r.edit(func(tx *scene.Transaction) { tx.RemoveComponent(r.node("Twins"), 0) })
	same(t, "seen with one room", r.seenAt(4, 0), "Wall 10")
	same(t, "holders of the room", r.counts()["cell.xml"], 1)
	r.Follow(mgl64.Vec3{24, 0, 0})
	r.Settle()
	same(t, "seen from afar", r.seenAt(4, 0), "")
}
