// Package icons holds the editor's icons and its logo.
//
// Icons are vector drawings, rasterised at the size asked for, so they are
// sharp at any UI scale. They come as masks with no colour, for a theme to
// tint. The common ones are Google's Material icons (Apache 2.0); those that a
// 3D editor needs besides are drawn here on the same 24-unit grid, with the
// same two-unit line.
package icons

import (
	"fmt"
	"image"
)

// Icon names one icon. The zero value is None.
type Icon uint8

// All returns every icon but None, in order.
func All() []Icon {
	all := make([]Icon, len(table)-1)
	for i := range all {
		all[i] = Icon(i + 1)
	}
	return all
}

// String returns the name of the icon's constant.
func (i Icon) String() string {
	if int(i) >= len(table) {
		return fmt.Sprintf("Icon(%d)", i)
	}
	return table[i].name
}

// Mask draws the icon in a new square of size pixels. An unknown icon is blank,
// and a size below 1 gives an empty image.
func (i Icon) Mask(size int) *image.Alpha {
	size = max(size, 0)
	mask := image.NewAlpha(image.Rect(0, 0, size, size))
	if size > 0 && int(i) < len(table) {
		large := image.NewAlpha(image.Rect(0, 0, size*oversample, size*oversample))
		table[i].draw(pen{canvas: large, ink: opaque, width: 2})
		shrink(mask.Pix, large.Pix, size, 1)
	}
	return mask
}
