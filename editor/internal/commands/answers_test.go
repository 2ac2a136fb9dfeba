package commands_test

import (
	"os"
	"strings"
	"testing"

	"diorama/editor/internal/headless"
	"diorama/editor/internal/rig"
	"diorama/engine"
	"diorama/internal/exporttest"

	"github.com/go-gl/mathgl/mgl64"
)

// The window goes on working behind the system's file dialog, and jobs end behind a question.

func TestAFileChosenDuringPlayIsStillSaved(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Box", "0 0 0"))
	e := headless.New(r)
	e.Do("save-as", nil)
	e.Play.Start(r.Document, nil, mgl64.Ident4(), engine.Iterator{Frequency: 60})
	defer e.Play.Stop()
	r.OK(e.ChooseFile(r.Path("copy.xml")))
	r.Same("the copy has the box", strings.Contains(r.Read("copy.xml"), "Box"), true)
}

func TestAnExportHasWhatWasSelectedWhenItAsked(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Crate", "0 0 0")+rig.Cube("Barrel", "3 0 0"))
	e := headless.New(r)
	r.Choose("Crate")
	e.Do("export-selection-gltf", nil)
	r.Choose("Barrel")
	r.OK(e.ChooseFile(r.Path("crate.gltf")))
	r.OK(exporttest.Validate(r.Path("crate.gltf")))
	r.Same("the file has the crate", strings.Contains(r.Read("crate.gltf"), "Crate"), true)
	r.Same("the file has the barrel", strings.Contains(r.Read("crate.gltf"), "Barrel"), false)
}

func TestTheMenuExportsAListOfObjects(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Crate", "1 2 3"))
	e := headless.New(r)
	e.Do("export-list", nil)
	r.OK(e.ChooseFile(r.Path("level.json")))
	r.Same("the crate is listed", strings.Contains(r.Read("level.json"), `"name":"Crate","position":[1,2,3]`), true)
}

func TestNoPrefabIsMadeFromASceneThatHasClosed(t *testing.T) {
	r := rig.NewRig(t, rig.Cube("Door", "0 0 0", "id='1'")+
		rig.Element("Lever", "", `<lever opens="1"/>`))
	e := headless.New(r)
	r.Choose("Door")
	e.Do("make-prefab", nil)
	r.OK(e.ChooseFile(r.Path("door.xml")))
	e.Files.Closer.Discard(r.Document)
	e.Answer("Make Prefab anyway")
	r.Same("the message", e.Question(), "That did not work")
	if _, err := os.Stat(r.Path("door.xml")); err == nil {
		t.Error("the prefab was written")
	}
}

func TestTheAssetsDialogStartsInTheFolderThatIsShown(t *testing.T) {
	r := rig.NewRig(t, "")
	e := headless.New(r)
	e.View.AssetsFolder = r.Path("models")
	e.Do("assets-folder", nil)
	r.Same("the folder", e.FileDialog().Folder, r.Path("models"))
}
