package geom

import "testing"

func TestMeetNodeWithoutAVX(t *testing.T) {
	defer func(had bool) { hasAVX = had }(hasAVX)
	hasAVX = false
	TestEveryProcessorMeetsTheSameSlots(t)
}
