package scene

// Guide draws the distances at which the section loads and unloads.
func (s Section) Guide(g Guides) { g.Streaming(s.Load, max(s.Load, s.Unload)) }
