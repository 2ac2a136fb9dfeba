package scene

// RegisterYieldingUntil adds a built-in type that yields, and returns what removes whichever type then has its name.
func RegisterYieldingUntil(defaults Component) (remove func()) {
	registerYielding(defaults, Info{})
	return func() { unregister(TypeNamed(defaults.Element())) }
}
