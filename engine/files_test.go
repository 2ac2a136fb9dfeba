package engine_test

import (
	"testing"

	"diorama/scene"
)

// jukebox is a game's component that names a file, which the game reads by itself.
type jukebox struct {
	Song scene.Asset `field:"song"`
}

func (jukebox) Element() string { return "jukebox" }

func init() { scene.Register(jukebox{}, scene.Info{}) }

func TestFilesIncludeThoseThatNothingLoads(t *testing.T) {
	r := settledWorld(t, texts{"main.xml": `<node>
		<jukebox song="song.ogg"/><property name="script" type="file" file="door.lua"/><section src="far.xml"/><quad texture="sign.png"/>
	</node>`})
	same(t, "files", r.Files(), []string{"door.lua", "far.xml", "sign.png", "song.ogg"})
}
