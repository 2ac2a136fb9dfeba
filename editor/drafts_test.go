//go:build linux

package editor_test

import "testing"

func TestASlowLevelMovesInDraftsAndEndsInTheFullPicture(t *testing.T) {
	d, square := openSlowLevel(t)
	d.move(centre(square))
	zoom := func(wanted int) {
		t.Helper()
		before := d.picturesDrawn()
		d.do("click", "4")
		d.await("the pictures of a zoom", func() bool { return d.picturesDrawn() >= before+wanted })
		d.rest()
		if drawn := d.picturesDrawn() - before; drawn != wanted {
			t.Fatalf("a zoom drew %d pictures, want %d", drawn, wanted)
		}
	}
	// Tests start without drafts.
	zoom(1)
	zoom(1)
	d.run("drafts while moving")
	// The first move shows that the level is slow.
	zoom(1)
	zoom(2)
}
