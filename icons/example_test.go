package icons_test

import (
	"fmt"

	"diorama/icons"
)

func ExampleIcon_Mask() {
	mask := icons.Move.Mask(36)
	fmt.Println(icons.Move, mask.Bounds(), mask.AlphaAt(18, 18).A)
	// Output: Move (0,0)-(36,36) 255
}
