package scene_test

import (
	"strings"
	"testing"

	"diorama/scene"
)

func address(text string) scene.Address {
	a, err := scene.ParseAddress(text)
	if err != nil {
		panic(err)
	}
	return a
}

func TestAnAddressIsWrittenFromAnInstanceAndJoinedBack(t *testing.T) {
	for _, c := range []struct{ instance, target, written string }{
		{"", "a/b", "a/b"},
		{"a", "a/b", "b"},
		{"a", "b", "../b"},
		{"a", "a", "../a"},
		{"a/b", "a/c/d", "../c/d"},
		{"a/b", "c", "../../c"},
		{"a", "../a/c", "../../a/c"},
		{"a", "", ""},
	} {
		instance := address(c.instance)
		same(t, c.target+" from "+c.instance, address(c.target).From(instance), address(c.written))
		same(t, c.written+" in "+c.instance, instance.Join(address(c.written)), address(c.target))
		same(t, "as text", address(address(c.written).String()), address(c.written))
	}
}

func TestBadAddressesAreRefused(t *testing.T) {
	tooDeep := strings.Repeat("a/", scene.MaxAddressDepth) + "a"
	for _, text := range []string{"a//b", "/a", "a/", "a/../b", "..", "../", "torch", tooDeep} {
		if a, err := scene.ParseAddress(text); err == nil {
			t.Errorf("%q was read as %v", text, a)
		}
	}
}

func TestACopysAddressesFollowItsInstances(t *testing.T) {
	instance := scene.NewRecord("Torch", scene.Identity(), scene.Prefab{Src: "/torch.xml"})
	inside, outside := scene.AddressOf(instance.ID, 7), scene.AddressOf(instance.ID).Out(1)
	lever := scene.NewRecord("Lever", scene.Identity(),
		scene.Property{Type: "node", Address: inside}, spawner{Count: 1, Route: outside})
	copied := scene.Tree{instance, lever}.Renewed()
	same(t, "inside", copied[1].Entries[0].Component.(scene.Property).Target(), scene.AddressOf(copied[0].ID, 7))
	same(t, "outside", copied[1].Entries[1].Component.(spawner).Route, outside)
}
