package editor

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"diorama/editor/internal/document"
	"diorama/editor/internal/edit"
	"diorama/editor/internal/picker"
	"diorama/engine"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/AllenDang/cimgui-go/imgui"
	"github.com/go-gl/mathgl/mgl64"
)

// This file has the actions that need more than a document: a file dialog, the clipboard, a worker or physics.

func clipboard() string { return imgui.ClipboardText() }

func (b *bench) toClipboard(command func(*document.Document) (string, error)) func() error {
	return func() error {
		text, err := command(b.doc())
		if err == nil {
			imgui.SetClipboardText(text)
		}
		return err
	}
}

var errClosed = errors.New("the scene has been closed meanwhile")

// still returns a function that runs then only if the active document is still open by that time.
func (b *bench) still(then func(d *document.Document, name string) error) func(name string) error {
	d := b.doc()
	return func(name string) error {
		if !slices.Contains(b.workspace.Documents, d) {
			return errClosed
		}
		return then(d, name)
	}
}

// askFile asks for a file to use in the active document.
func (b *bench) askFile(title, kind string, extensions []string, then func(d *document.Document, name string) error) {
	folder := b.assets.lastFolder
	if folder == "" {
		folder = b.files.folder()
	}
	b.picker.Ask(picker.Request{Title: title, Kind: kind, Extensions: extensions, Folder: folder}, b.still(func(d *document.Document, name string) error {
		b.assets.lastFolder = path.Dir(name)
		return then(d, name)
	}))
}

func (b *bench) askImport(title, kind string, extensions []string) {
	at := b.viewport.placement()
	b.askFile(title, kind, extensions, func(d *document.Document, name string) error { return b.bring(d, []string{name}, at) })
}

func (b *bench) askSection() {
	at := b.viewport.placement()
	b.askFile("Add Section", "Scenes", sceneExtensions(), func(d *document.Document, name string) error {
		return edit.Add(d, engine.NameOf(name), scene.At(at), scene.NewSection(scene.Asset(name)))
	})
}

func (b *bench) askReplace() {
	b.askFile("Replace Model", "Models and scenes", append(modelExtensions(), sceneExtensions()...), edit.Replace)
}

// fileNameFor proposes a file's name for what is selected.
func (b *bench) fileNameFor() string {
	if name := b.doc().Scene.Name(b.active()); name != "" {
		return strings.Map(func(r rune) rune {
			if r < ' ' || strings.ContainsRune(`/\:*?"<>| `, r) {
				return '-'
			}
			return r
		}, strings.ToLower(name))
	}
	return engine.NameOf(b.doc().Title())
}

func (b *bench) askExtract(title string, into func(*document.Workspace, *document.Document, string) error) {
	extract := func(d *document.Document, name string) error { return into(&b.workspace, d, name) }
	b.files.askWhere(title, "Diorama scenes", []string{"xml"}, b.fileNameFor(), b.still(extract))
}

func (b *bench) addCamera() error {
	view := b.doc().Views.View(b.viewport.pane())
	camera, t := scene.NewCamera(), scene.Decompose(view.Pose, scene.Identity())
	if camera.FOV = b.viewport.pane().Camera.FOV; view.FOV == 0 {
		camera.Projection, camera.Size = "orthographic", view.Span
	}
	for i, degrees := range t.Rotation {
		t.Rotation[i] = mgl64.Round(degrees, 2) + 0
	}
	return edit.Add(b.doc(), "Camera", t, camera)
}

// enter edits a node's prefab or section in place, and selects the node of that with the id inner, if there is one.
func (b *bench) enter(n scene.Node, inner scene.ID) {
	outer := b.doc()
	name, ok := outer.InstanceFile(n)
	if !ok {
		return
	}
	instance := outer.Scene.ID(n)
	b.files.open(asset.Resolve(asset.Disk{}, name), func(d *document.Document) error {
		if selected, ok := d.Scene.ByID(inner); ok {
			d.Selection.Set(selected)
		}
		if !slices.Contains(b.workspace.Documents, outer) {
			return nil
		}
		return b.workspace.Enter(d, outer, instance)
	})
}

// settleSeconds is the longest that things are left to fall.
const settleSeconds = 20

func (b *bench) settle() error {
	physics, err := b.physics()
	if err != nil {
		return err
	}
	d := b.doc()
	nodes := slices.DeleteFunc(slices.Clone(d.Selection.Tops()), func(n scene.Node) bool { return !d.Selectable(n) })
	d.World.Settle()
	rests := engine.SettleBodies(d.World, physics, nodes, settleSeconds)
	if len(rests) == 0 {
		return errors.New("nothing selected can fall: it must be unlocked, show a model, and have something beneath it")
	}
	return d.Edit("Settle", func(tx *scene.Transaction) {
		for _, rest := range rests {
			tx.SetWorld(rest.Node, rest.Matrix)
		}
	})
}

func (b *bench) askRelink() error {
	missing := edit.MissingFiles(b.doc())
	if len(missing) == 0 && len(b.problems.missingTextures()) == 0 {
		return errors.New("none of the scene's files is missing")
	}
	b.picker.Ask(picker.Request{Mode: picker.Folder, Title: "Find Missing Assets", Folder: b.files.folder()}, b.still(func(d *document.Document, folder string) error {
		textures := b.problems.missingTextures()
		b.jobs.start("Searching "+path.Base(folder), func(ctx context.Context, _ func(int, int)) (func() error, error) {
			found, foundTextures := edit.FindIn(folder, missing), edit.FindIn(folder, textures)
			return func() error {
				b.notices.say(fmt.Sprintf("Found %d of %s in %s", len(found)+len(foundTextures), counted(len(missing)+len(textures), "missing file"), folder))
				// A model names its own textures, so those are found by adding to the search paths.
				for _, name := range foundTextures {
					b.addSearchPath(path.Dir(name))
				}
				return edit.Relink(d, found)
			}, ctx.Err()
		})
		return nil
	}))
	return nil
}

func (b *bench) addSearchPath(folder string) {
	if !slices.Contains(b.settings.SearchPaths, folder) {
		b.settings.SearchPaths = append(b.settings.SearchPaths, folder)
		b.library().SetSearchPaths(b.settings.SearchPaths)
	}
}
