// Package exporttest has Khronos's validator check the glTF files that tests export.
package exporttest

import (
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// modulesVariable names a node_modules folder that has gltf-validator. .ci/web sets it.
const modulesVariable = "DIORAMA_NODE_MODULES"

//go:embed validate.cjs
var script string

// HasValidator reports whether [Validate] checks anything.
func HasValidator() bool { return os.Getenv(modulesVariable) != "" }

// Validate returns the errors that the validator finds in a file, if it is a glTF and there is a validator.
func Validate(name string) error {
	extension := strings.ToLower(filepath.Ext(name))
	if !HasValidator() || extension != ".glb" && extension != ".gltf" {
		return nil
	}
	node := exec.Command("node", "--eval", script, "--", name)
	node.Env = append(os.Environ(), "NODE_PATH="+os.Getenv(modulesVariable))
	if out, err := node.CombinedOutput(); err != nil {
		return fmt.Errorf("the glTF validator refuses %s (%w):\n%s", name, err, out)
	}
	return nil
}
