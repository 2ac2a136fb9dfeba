package scene

import (
	"cmp"
)

// Guide lists the material's name and colour.
func (m Material) Guide(g Guides) { g.Tag(cmp.Or(m.Name, "All materials"), m.Diffuse) }
