package viewport_test

import (
	"testing"

	"diorama/resources"
	"diorama/viewport"
)

func TestARejectedVariantIsNotCompiledAgainUntilReload(t *testing.T) {
	user := &resources.ShaderData{Name: "a.glsl", Source: "nonsense;"}
	ask, unload := viewport.VariantOf(user)
	var first, second, reloaded error
	onGL(func() {
		first = ask()
		// Only a second compilation would notice this.
		user.Source = "void surface(inout Surface s) {}"
		second = ask()
		unload()
		reloaded = ask()
		unload()
	})
	if first == nil || second != first || reloaded != nil {
		t.Errorf("got %v, then %v, and after a reload %v", first, second, reloaded)
	}
}
